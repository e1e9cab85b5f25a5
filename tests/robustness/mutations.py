"""Small faults to put in a valid ONNX model: wrong ranks, types, values, attributes and counts."""

import numpy as np
from onnx import helper, numpy_helper

NUMBERS = [0, 1, -1, 2, 3, -7, 100, 2**31, -(2**63), 2**63 - 1]
ATTRIBUTES = [*NUMBERS, 0.5, float("nan"), "", "what", [1], [0, 0], [-1, 5, 2], [1] * 9, [0.5], ["a"]]
TYPES = [0, 1, 2, 6, 7, 8, 9, 10, 11, 14, 16, 22, 99]


def input_rank(model, node, random):
    dims = random.choice(model.graph.input).type.tensor_type.shape.dim
    dims.pop() if dims and random.random() < 0.5 else dims.add(dim_value=2)


def input_scalar(model, node, random):
    del random.choice(model.graph.input).type.tensor_type.shape.dim[:]


def input_unranked(model, node, random):
    random.choice(model.graph.input).type.tensor_type.ClearField("shape")


def input_size(model, node, random):
    dim = random.choice(random.choice(model.graph.input).type.tensor_type.shape.dim)
    dim.dim_value = random.choice([0, 1, 7, -1, 2**40])


def input_type(model, node, random):
    random.choice(model.graph.input).type.tensor_type.elem_type = random.choice(TYPES)


def constant_value(model, node, random):
    tensor = random.choice(model.graph.initializer)
    value = numpy_helper.to_array(tensor).copy()
    number = np.array(random.choice(NUMBERS)).astype(str if value.dtype == object else value.dtype)
    value.flat[random.randrange(max(value.size, 1))] = number.item()
    tensor.CopyFrom(numpy_helper.from_array(value, tensor.name))


def constant_shape(model, node, random):
    tensor = random.choice(model.graph.initializer)
    shape = random.choice([(), (0,), (1,), (2,), (7,), (2, 2), (1, 1, 3)])
    tensor.CopyFrom(numpy_helper.from_array(np.resize(numpy_helper.to_array(tensor), shape), tensor.name))


def constant_type(model, node, random):
    tensor = random.choice(model.graph.initializer)
    value = np.ones(tensor.dims, random.choice([np.float32, np.int64, np.uint8, bool]))
    tensor.CopyFrom(numpy_helper.from_array(value if random.random() < 0.8 else value.astype(str), tensor.name))


def attribute_value(model, node, random):
    attribute = random.choice(node.attribute)
    attribute.CopyFrom(helper.make_attribute(attribute.name, random.choice(ATTRIBUTES)))


def attribute_number(model, node, random):
    attribute = random.choice(node.attribute)
    attribute.i = random.choice(NUMBERS)
    attribute.ints[:] = [random.choice([size, size, attribute.i]) for size in attribute.ints]


def attribute_missing(model, node, random):
    node.attribute.remove(random.choice(node.attribute))


def operand_count(model, node, random):
    node.input.pop() if node.input and random.random() < 0.5 else node.input.append(node.input[0])


def operand_missing(model, node, random):
    node.input[random.choice(range(len(node.input)))] = ""


def operand_order(model, node, random):
    node.input[:] = random.sample(node.input[:], len(node.input))


def result_count(model, node, random):
    node.output.append("extra")
    model.graph.output.add(name="extra")


def opset(model, node, random):
    model.opset_import[0].version = random.choice([1, 6, 9, 11, 13, 18, 99])


FAULTS = [
    input_rank, input_scalar, input_unranked, input_size, input_type, constant_value, constant_shape, constant_type,
    attribute_value, attribute_number, attribute_missing, operand_count, operand_missing, operand_order, result_count,
    opset,
]  # fmt: skip


def mutate(model, random):
    """Put one fault in `model`, and return its name."""
    while True:
        fault = random.choice(FAULTS)
        try:
            fault(model, random.choice(model.graph.node), random)
        except IndexError:  # the model has nothing of that kind
            continue
        return fault.__name__
