"""Small GraphDefs in text format, for the tests that need no TensorFlow."""

from google.protobuf import text_format

import mo
from mo.front.tf.proto import GraphDef
from tests.oracles import compile_ir


def node(name, op, *inputs, kind="node", **attributes):
    """An attribute is the text of its value, or a list of integers."""
    values = {key: f"list {{ i: {value} }}" if type(value) is list else value for key, value in attributes.items()}
    entries = " ".join(f'attr {{ key: "{key}" value {{ {value} }} }}' for key, value in values.items())
    return f'{kind} {{ name: "{name}" op: "{op}" input: {list(inputs)} {entries} }}\n'


def dims(shape):
    return " ".join(f"dim {{ size: {size} }}" for size in shape)


def placeholder(name, shape, dtype="FLOAT"):
    return node(name, "Placeholder", dtype=f"type: DT_{dtype}", shape=f"shape {{ {dims(shape)} }}")


def stored(name, shape, values, *controls, dtype="FLOAT"):
    """A Const. `values` is the text of the field that holds them."""
    tensor = f"tensor {{ dtype: DT_{dtype} tensor_shape {{ {dims(shape)} }} {values} }}"
    return node(name, "Const", *controls, dtype=f"type: DT_{dtype}", value=tensor)


def weights(name, array):
    return stored(name, array.shape, f"float_val: {array.ravel().tolist()}")


def binary(text):
    return text_format.Parse(text, GraphDef()).SerializeToString()


def convert(text, **options):
    return mo.convert_model(binary(text), compress_to_fp16=False, **options)


def answers(converted, feed):
    """The outputs in the runtime, by their names."""
    return {name: value for port, value in compile_ir(converted)(feed).items() for name in port.get_names()}


def names(converted):
    """The names of the inputs, and of the outputs."""
    graph = converted.graph
    inputs = [name for node in graph.parameters for name in node.output.names]
    return inputs, [name for node in graph.results for name in node.output_names]
