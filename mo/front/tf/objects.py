"""Takes the graph and the variables of an object of TensorFlow or Keras. A Keras file is loaded as one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.common.origin import Origin
from mo.front.common.runner import complaint
from mo.front.common.wire import WireFile
from mo.front.tf.boundary import Port, Signature
from mo.front.tf.files import parse_binary
from mo.front.tf.framework import import_tensorflow
from mo.front.tf.keras_files import load_keras
from mo.front.tf.signatures import chosen
from mo.front.tf.stored import Stored
from mo.front.tf.tracing import traced
from mo.graph.types import U8, Array


def read_object(origin: Origin, example: Any, signature: str | None) -> Stored:
    if origin.object is None:
        origin.object = load_keras(origin)
    model, tf = origin.object, import_tensorflow("converting this object")
    is_called = example is not None and signature is None
    key = None if is_called else chosen(getattr(model, "signatures", ()), signature)
    try:
        if isinstance(model, tf.compat.v1.Session):
            return _of_session(model, tf)
        if isinstance(model, tf.Graph):
            return _stored(model)
        function = traced(model.signatures[key] if key else model, example, tf)
        return _of_function(function, getattr(model, "output_names", None) or (), tf)
    except Error:
        raise
    except Exception as error:  # the model's own code runs here
        hint = "" if example is not None else ". If it was given the wrong inputs, pass example_input"
        raise Error(f"TensorFlow cannot trace it: {complaint(error)}{hint}") from error


def _stored(graph: Any) -> Stored:
    data = np.frombuffer(graph.as_graph_def().SerializeToString(), U8)
    message = parse_binary(file := WireFile(data), data, "Graph")
    return Stored(data, "Graph", file, message, message.node)


def _of_session(session: Any, tf: Any) -> Stored:
    keys = tf.compat.v1.GraphKeys
    found = [x for key in (keys.GLOBAL_VARIABLES, keys.LOCAL_VARIABLES) for x in session.graph.get_collection(key)]
    readers = {variable.op.name: lambda variable=variable: session.run(variable) for variable in found}
    return _stored(session.graph)._replace(variables=_values(readers))


def _of_function(function: Any, output_names: Any, tf: Any) -> Stored:
    """Its last inputs are what it has captured: the handles of variables, and tensors."""
    count = len(function.inputs) - len(function.captured_inputs)
    variables = {id(variable.handle): variable for variable in function.variables}
    captured = dict(zip((x.op.name for x in function.inputs[count:]), function.captured_inputs, strict=True))
    tensors = {name: x for name, x in captured.items() if x.dtype not in (tf.resource, tf.variant, tf.string)}
    held = tensors | {name: variables[id(x)] for name, x in captured.items() if id(x) in variables}
    readers = {name: x.numpy for name, x in held.items()}
    inputs = _ports([_given_name(x) for x in function.inputs[:count]], function.inputs[:count], "input")
    if isinstance(function.structured_outputs, Mapping):
        output_names = list(_paths(function.structured_outputs))
    if not function.outputs:
        raise Error("it returns no tensor")
    signature = Signature(inputs, _ports(list(output_names), function.outputs, "output"))
    stored = _stored(function.graph)
    for node in stored.nodes:
        if node.name in held:  # as a variable's own node does, it is to tell which sizes a write may change
            node.attr["shape"].shape.ParseFromString(held[node.name].shape.as_proto().SerializeToString())
    return stored._replace(signature=signature, variables=_values(readers), captured=captured.keys())


def _paths(results: Any, path: str = "") -> Iterator[str]:
    """The keys that lead to each tensor, as in `boxes/0`, in the order in which TensorFlow flattens them."""
    if isinstance(results, Mapping | list | tuple):
        for key in sorted(results) if isinstance(results, Mapping) else range(len(results)):
            yield from _paths(results[key], f"{path}/{key}" if path else str(key))
    elif results is not None:
        yield path


def _given_name(placeholder: Any) -> str:
    """The name of an argument or of its TensorSpec, which the node's may have had to respell."""
    return placeholder.op.node_def.attr["_user_specified_name"].s.decode() or placeholder.op.name


def _ports(names: list[str], tensors: list[Any], what: str) -> list[Port]:
    """Unless each tensor has a name of its own, they are numbered."""
    if not len(names) == len(set(names)) == len(tensors):
        names = [f"{what}_{place}" for place in range(len(tensors))]
    return [Port(name, x.name) for name, x in zip(names, tensors, strict=True)]


def _values(readers: Mapping[str, Callable[..., Any]]) -> Callable[[Any], Array]:
    """Each variable is copied when it is first needed, so later training does not change the converted model."""

    @cache
    def value(name: str) -> Array:
        if name not in readers:
            raise UnsupportedError("it is a lookup table, or belongs to a loaded TF1 model, whose folder converts")
        try:
            return np.asarray(readers[name]())
        except Exception as error:
            raise Error(f"TensorFlow cannot read its value: {complaint(error)}") from error

    return lambda variable: value(variable.name)
