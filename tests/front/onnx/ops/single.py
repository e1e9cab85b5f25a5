"""Models of one node, in which the inputs have fixed sizes, have open sizes, or are constants."""

import numpy as np
import onnx
from onnx import helper, numpy_helper

import mo
from tests.oracles import assert_same, compile_ir, onnxruntime_answers

FORMS = ("static", "dynamic", "constant")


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
        names = ["" if x is None else f"x{position}" for position, x in enumerate(self.operands)]
        node = helper.make_node(self.op, names, self.outputs, "node", **self.attributes)
        graph = helper.make_graph([node], "g", [], [onnx.ValueInfoProto(name=name) for name in self.outputs])
        feed = {}
        for name, operand in zip(names, self.operands, strict=True):
            if type(operand) is np.ndarray and form != "constant":
                sizes = operand.shape if form == "static" else [None] * operand.ndim
                code = helper.np_dtype_to_tensor_dtype(operand.dtype)
                graph.input.append(helper.make_tensor_value_info(name, code, sizes))
                feed[name] = operand
            elif operand is not None:
                graph.initializer.append(numpy_helper.from_array(_constant(operand), name))
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", self.opset)], ir_version=10), feed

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
