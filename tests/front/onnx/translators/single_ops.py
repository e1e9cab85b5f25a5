"""Models of one op, made from its operands' values."""

from collections import Counter
from typing import NamedTuple

import numpy as np
from onnx import helper, numpy_helper

from tests.oracles import check, compile_ir


class Stored(NamedTuple):
    """An operand that is an initializer."""

    value: np.ndarray


def codes(dtype, *shape, seed=0):
    """Integers from the whole range of a type."""
    span = np.iinfo(dtype)
    return np.random.default_rng([seed, *shape]).integers(span.min, span.max, shape, dtype, endpoint=True)


def op_model(op, *operands, outputs="y", opset=23, dynamic=False, **attributes):
    """The model and its feed. `op` may start with `ms.` for com.microsoft; `outputs` are names between commas."""
    names = ["" if operand is None else f"in{idx}" for idx, operand in enumerate(operands)]
    given = [(name, operand) for name, operand in zip(names, operands, strict=True) if name]
    feed = {name: np.asarray(operand) for name, operand in given if not isinstance(operand, Stored)}
    stored = [numpy_helper.from_array(np.asarray(x.value), name) for name, x in given if isinstance(x, Stored)]
    inputs = [
        helper.make_tensor_value_info(
            name, helper.np_dtype_to_tensor_dtype(x.dtype), [None] * x.ndim if dynamic else x.shape
        )
        for name, x in feed.items()
    ]
    domain = "com.microsoft" if op.startswith("ms.") else ""
    node = helper.make_node(op.removeprefix("ms."), names, outputs.split(","), domain=domain, **attributes)
    results = [helper.make_empty_tensor_value_info(name) for name in node.output if name]
    opsets = [helper.make_opsetid("", opset), helper.make_opsetid("com.microsoft", 1)]
    graph = helper.make_graph([node], "g", inputs, results, stored)
    return helper.make_model(graph, opset_imports=opsets, ir_version=10), feed


def check_op(op, *operands, tolerance=1e-4, **options):
    """Require onnxruntime's answers with every size unknown, then with all known. Returns the last conversion."""
    for dynamic in (True, False):
        converted = check(*op_model(op, *operands, dynamic=dynamic, **options), tolerance=tolerance)
    return converted


def stored_types(converted):
    """The types of the constants that hold more than a few numbers."""
    return {node.output.dtype.name for node in converted.graph.of_type("Const") if node.value.size > 64}


def kernels(converted):
    """The layers that the CPU plugin runs, each with the types of its first two operands."""
    return Counter(
        (op.rt_info["layerType"].astype(str), *(x.get_element_type().get_type_name() for x in op.inputs()[:2]))
        for op in compile_ir(converted).get_runtime_model().get_ops()
    )
