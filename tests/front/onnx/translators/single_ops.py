"""Models of one op, made from its operands' values."""

from collections import Counter
from typing import NamedTuple

import numpy as np
from onnx import helper, numpy_helper

import mo
from mo.testing import assert_invariants
from tests.oracles import assert_same, check, compile_ir, onnxruntime_answers

FORMS = ("static", "dynamic", "constant")


class Stored(NamedTuple):
    """An operand that is an initializer."""

    value: np.ndarray


def codes(dtype, *shape, seed=0):
    """Integers from the whole range of a type."""
    span = np.iinfo(dtype)
    return np.random.default_rng([seed, *shape]).integers(span.min, span.max, shape, dtype, endpoint=True)


def op_model(op, *operands, outputs="y", opset=23, dynamic=False, domain="", **attributes):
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
    domain = "com.microsoft" if op.startswith("ms.") else domain
    node = helper.make_node(op.removeprefix("ms."), names, outputs.split(","), domain=domain, **attributes)
    results = [helper.make_empty_tensor_value_info(name) for name in node.output if name]
    opsets = [helper.make_opsetid("", opset), helper.make_opsetid(domain or "com.microsoft", 1)]
    graph = helper.make_graph([node], "g", inputs, results, stored)
    return helper.make_model(graph, opset_imports=opsets, ir_version=10), feed


def check_op(op, *operands, tolerance=1e-4, **options):
    """Require onnxruntime's answers with every size unknown, then with all known. Returns the last conversion."""
    for dynamic in (True, False):
        converted = check(*op_model(op, *operands, dynamic=dynamic, **options), tolerance=tolerance)
    return converted


def check_against(answers, op, *operands, tolerance=1e-4, **options):
    """`check_op` for an op that onnxruntime cannot run. `answers` are arrays, or a function of the model and feed."""
    for dynamic in (False, True):
        model, feed = op_model(op, *operands, dynamic=dynamic, **options)
        answers = answers(model, feed) if callable(answers) else answers
        converted = mo.convert_model(model, compress_to_fp16=False)
        assert_invariants(converted.graph)
        got = compile_ir(converted)(feed)
        for output, want in zip(model.graph.output, answers, strict=True):
            assert_same(got[output.name], np.asarray(want), tolerance, output.name)


def twin(op, *operands, **options):
    """onnxruntime's answers to another op, which means the same."""
    return list(onnxruntime_answers(*op_model(op, *operands, **options)).values())


def stored_types(converted):
    """The types of the constants that hold more than a few numbers."""
    return {node.output.dtype.name for node in converted.graph.of_type("Const") if node.value.size > 64}


def kernels(converted):
    """The layers that the CPU plugin runs, each with the types of its first two operands."""
    return Counter(
        (op.rt_info["layerType"].astype(str), *(x.get_element_type().get_type_name() for x in op.inputs()[:2]))
        for op in compile_ir(converted).get_runtime_model().get_ops()
    )


class Single:
    """An operand that is an array is fed. A list, a number or a `fixed` array is a constant. None is left out."""

    def __init__(self, op, opset, *operands, outputs=1, **attributes):
        self.op, self.opset, self.operands, self.attributes = op, opset, operands, attributes
        self.outputs = [f"y{position}" for position in range(outputs)]

    def __repr__(self):
        operands = (f"{x.dtype}{list(x.shape)}" if isinstance(x, np.ndarray) else x for x in self.operands)
        settings = (f"{name}={value}" for name, value in self.attributes.items())
        return f"{self.op}-{self.opset}({','.join(map(str, (*operands, *settings)))})".replace(" ", "")

    def model(self, form):
        """The model and its feed."""
        operands = (
            x if x is None or (type(x) is np.ndarray and form != "constant") else Stored(_constant(x))
            for x in self.operands
        )
        settings = {"outputs": ",".join(self.outputs), "opset": self.opset, "dynamic": form == "dynamic"}
        return op_model(self.op, *operands, name="node", **settings, **self.attributes)

    def convert(self, form="static"):
        return mo.convert_model(self.model(form)[0], compress_to_fp16=False)

    def answers(self, form):
        got = compile_ir(self.convert(form))(self.model(form)[1])
        return [got[name] for name in self.outputs]

    def onnxruntime_answers(self):
        return list(onnxruntime_answers(*self.model("static")).values())

    def check(self, *answers, forms=FORMS):
        """Require these answers from the IR, by default onnxruntime's."""
        answers = answers or self.onnxruntime_answers()
        for form in forms:
            for name, got, want in zip(self.outputs, self.answers(form), answers, strict=True):
                assert_same(got, np.asarray(want), name=f"{name}, {form}")


class _Fixed(np.ndarray):
    pass


def fixed(array):
    return np.asarray(array).view(_Fixed)


def _constant(operand):
    array = np.asarray(operand)
    if hasattr(operand, "dtype") or array.dtype != np.float64:
        return array
    return array.astype(np.float32 if array.size else np.int64)


def floats(*values):
    return np.array(values, np.float32)


def ints(*values, dtype=np.int64):
    return np.array(values, dtype)
