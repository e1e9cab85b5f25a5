"""The parsers that mo has of its own, each with valid samples. Whatever bytes they get, only a refusal may come out."""

import re
from contextlib import contextmanager
from functools import cache

import numpy as np
import onnx.parser
from google.protobuf import text_format
from onnx import numpy_helper

import mo
from mo.error import Error, InternalError
from mo.front.tf.proto import GraphDef
from mo.options import Options
from tests.front.caffe import samples as caffe
from tests.front.caffe2 import samples as caffe2
from tests.front.paddle import samples as paddle
from tests.front.pytorch.record import recorded
from tests.front.tf import saved, test_old_graphs
from tests.front.tflite import samples as tflite

ONNX_TEXTS = [
    """(float[N, 2, 8, 8] x) => (y) <int64[2] s = {0, -1}> {
        c = Conv <pads = [1, 1, 1, 1]> (x, w) p = MaxPool <kernel_shape = [2, 2], strides = [2, 2]> (c)
        f = Reshape(p, s) y = Softmax(f) }""",
    """(float[N, 3] x, int64 n, bool b) => (y, z) {
        y = If <then_branch = t () => (float[N, 3] p) { p = Relu(x) },
                else_branch = e () => (float[N, 3] q) { q = Neg(x) }> (b)
        z = Loop <body = l (int64 i, bool go, float[N, 3] h) => (bool more, float[N, 3] r) {
            more = Identity(go) r = Add(h, x) }> (n, b, x) }""",
    """(float[N, 6] x) => (y, at) <int64[1] k = {2}, int64[1] a = {1}> {
        u, v = Split <axis = 1> (x) j = Concat <axis = 0> (u, v) t = Transpose(j) m = ReduceSum(t, a)
        s = Slice(x, a, k) c = Cast <to = 7> (s) g = Gather(m, c) y, at = TopK(g, a) }""",
]
TF_TEXT = b"""node { name: "x" op: "Placeholder" attr { key: "dtype" value { type: DT_FLOAT } }
  attr { key: "shape" value { shape { dim { size: -1 } dim { size: 4 } dim { size: 4 } dim { size: 1 } } } } }
node { name: "w" op: "Const" attr { key: "dtype" value { type: DT_FLOAT } } attr { key: "value" value { tensor {
  dtype: DT_FLOAT tensor_shape { dim { size: 1 } dim { size: 1 } dim { size: 1 } dim { size: 2 } }
  float_val: 0.5 float_val: -1.5 } } } }
node { name: "c" op: "Conv2D" input: "x" input: "w" attr { key: "padding" value { s: "SAME" } }
  attr { key: "strides" value { list { i: 1 i: 1 i: 1 i: 1 } } } }
node { name: "a" op: "Const" attr { key: "dtype" value { type: DT_INT32 } }
  attr { key: "value" value { tensor { dtype: DT_INT32 tensor_shape { } int_val: 1 } } } }
node { name: "y" op: "Mean" input: "c:0" input: "a" input: "^w" attr { key: "keep_dims" value { b: true } } }
"""
FLAGS = {
    "input": ["x[1,?,2..5]{f32},n:0->3,b->True", "0:x[1 3] , y{i32}->[1 2]"], "input_shape": ["[1,3,..9],(2,-1)"],
    "output": ["y,z:1"], "batch": ["1..8"], "dims": ["N=3,M=1..4"], "freeze_placeholder_with_value": ["b->[1.5 2]"],
    "mean_values": ["x[1,2.5,3],y(1e3)"], "scale_values": ["(1,2),(3)"], "scale": ["255"],
    "layout": ["x(nhwc->nchw),y([N,...,C])"], "source_layout": ["n?c"], "target_layout": ["x(n...c)"],
}  # fmt: skip


@contextmanager
def only_refusals():
    try:
        yield
    except InternalError:
        raise
    except Error:
        pass


@cache
def onnx_samples():
    models = [onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 17]> g {text}') for text in ONNX_TEXTS]
    weight = np.arange(288, dtype=np.float32).reshape(16, 2, 3, 3)  # large enough for the wire walk to cut out
    models[0].graph.initializer.append(numpy_helper.from_array(weight, "w"))
    return [model.SerializeToString() for model in models]


@cache
def ir_samples():
    """The .xml, a NUL byte, and the .bin."""
    return [b"\0".join(mo.convert_model(sample).to_ir()) for sample in onnx_samples()]


def tf_samples():
    return [TF_TEXT, text_format.Parse(TF_TEXT, GraphDef()).SerializeToString()]


def tf1_samples():
    return [text.encode() for text in test_old_graphs.SAMPLES]


def flag_samples():
    return [f"{flag}={text}".encode() for flag, texts in FLAGS.items() for text in texts]


def read_model(data, folder):
    mo.convert_model(data).to_ir()


def read_ir(data, folder):
    xml, _, weights = data.partition(b"\0")
    for name, content in (("m.xml", xml), ("m.bin", weights)):
        (folder / name).unlink(missing_ok=True)  # an earlier model may still map it
        (folder / name).write_bytes(content)
    mo.convert_model(folder / "m.xml").to_ir()


def read_flag(data, folder):
    flag, _, text = data.decode(errors="surrogateescape").partition("=")
    Options.from_keywords(**{flag if flag in FLAGS else "input": text})


TARGETS = {
    "onnx": (read_model, onnx_samples),
    "tf": (read_model, tf_samples),
    "saved_model": (saved.read, saved.samples),
    "tf1": (read_model, tf1_samples),
    "tflite": (read_model, tflite.samples),
    "caffe": (caffe.read, caffe.samples),
    "caffe2": (caffe2.read, caffe2.samples),
    "paddle": (paddle.read, paddle.samples),
    "pytorch": (read_model, lambda: [recorded(name)[0] for name in ("buffers_become_state", "branches")]),
    "ir": (read_ir, ir_samples),
    "flags": (read_flag, flag_samples),
}
_WORDS = [b"", b"0", b"1", b"-1", b"7", b"99999999999999999999", b"4294967296", b"1e999", b"nan", b"?", b"..", b"\xff"]


def damaged(data, random):
    """`data` with one fault: a byte, a stretch, or a word or number that is changed."""
    start = random.randrange(len(data) or 1)
    words = list(re.finditer(rb"[\w.-]+", data))
    values = list(re.finditer(rb'(?<=")[\w.,?-]*(?=")|(?<=>)[\d-]+|(?<=: )\w+', data)) or words
    kind = random.randrange(6 if words else 3)
    if kind == 0:
        return data[:start] + bytes([random.randrange(256)]) + data[start + 1 :]
    if kind == 1:
        return data[:start] + data[start + random.choice([1, 4, 50, len(data)]) :]
    if kind == 2:
        return data[:start] + data[random.randrange(len(data) or 1) :][: random.randrange(40)] + data[start:]
    chosen = random.choice(words if kind == 3 else values)
    other = random.choice(_WORDS) if kind == 4 else random.choice(values)[0]
    return data[: chosen.start()] + other + data[chosen.end() :]
