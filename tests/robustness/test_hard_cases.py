"""Known ways in which converters go wrong, each at default options and against onnxruntime."""

import numpy as np
import pytest

from tests.oracles import check, noise, onnx_model

F = np.float32
LOWEST = np.finfo(F).min
I64 = np.int64


def case(text, *feeds, opset=17, **weights):
    return onnx_model(text, opset, **weights), feeds


CASES = {
    "ties in TopK go to the earlier position": case(
        "(float[N, 20] x) => (a, b, c, d) { a, b = TopK(x, k) c, d = TopK <axis = 0, largest = 0> (x, k) }",
        *({"x": np.sign(noise(rows, 20))} for rows in (9, 50)), k=[9]),
    "k is fed": case(
        "(float[3, 5] x, int64[1] k) => (a, b) { a, b = TopK(x, k) }",
        *({"x": noise(3, 5), "k": I64([k])} for k in (1, 5, 2))),
    "no axes are all axes, or none": case(
        """(float[N, 2] x) => (a, b) {
            a = ReduceMin <keepdims = 0> (x, e) b = ReduceSum <noop_with_empty_axes = 1> (x, e) }""",
        {"x": noise(1, 2)}, {"x": noise(4, 2)}, opset=18, e=I64([])),
    "0 in Reshape copies its own input's size": case(
        "(float[N, 4, 3] x) => (y) { t = Reshape(x, a) y = Reshape(t, b) }",
        {"x": noise(1, 4, 3)}, {"x": noise(5, 4, 3)}, a=[0, 2, -1], b=[-1, 0, 3]),
    "0 in Reshape is 0 under allowzero": case(
        """(float[N, 3] x) => (y) {
            n = Shape <end = 1> (x) s = Concat <axis = 0> (three, n) y = Reshape <allowzero = 1> (x, s) }""",
        {"x": noise(0, 3)}, {"x": noise(2, 3)}, three=[3]),
    "sizes keep following the input": case(
        """(float[A, B] x) => (y, r) {
            s = Shape(x) t = Gather(s, swap) y = Reshape(x, t) n = Size(x) r = Range(n, zero, back) }""",
        {"x": noise(1, 4)}, {"x": noise(3, 2)}, swap=[-1, 0], zero=0, back=-1),
    "one name, two sizes": case(
        "(float[n] a, float[n] b) => (y, d) { y = Concat <axis = 0> (a, b) p = Shape(a) q = Shape(b) d = Sub(p, q) }",
        {"a": noise(2), "b": noise(2)}, {"a": noise(1), "b": noise(6)}),
    "a huge constant made of small ones": case(
        """(int64[2] at) => (y) {
            f = ConstantOfShape <value = float[1] {2}> (size) t = Tile(v, times) s = Mul(f, t) y = Gather(s, at) }""",
        {"at": I64([1, -1])}, size=[3_000_000], v=[1.0, 2, 3], times=[1_000_000]),
    "signs in integer division": case(
        """(int64[4] x) => (q, f, m, t) {
            q = Div(x, d) c = Div(n, d) f = Mul(x, c) m = Mod(x, d) t = Mod <fmod = 1> (x, d) }""",
        {"x": I64([7, -7, 7, -7])}, d=[3, 3, -3, -3], n=[8, -8, 8, -8]),
    "weights beyond f16": case(
        "(float[4] x) => (y) { y = Mul(x, w) }", {"x": F([1, 1e-6, 1e10, 1e-30])}, w=[1, -2e6, 1e-10, 1e30]),
    "an epsilon and a frequency": case(
        "(float[2] x) => (r, s) { e = Add(x, epsilon) r = Div(x, e) p = Mul(x, f) s = Sin(p) }",
        {"x": F([0, 3000])}, epsilon=1e-12, f=[0.7, 0.3]),
    "a mask with a padded row": case(
        "(float[40, 40] x) => (y) { s = Add(x, mask) y = Softmax(s) }", {"x": noise(40, 40)},
        mask=np.vstack([np.triu(np.full((39, 40), -np.inf, F), 1), np.full((1, 40), LOWEST)])),
    "Resize on listed axes": case(
        '(float[1, 1, 2, 3] x) => (y) { y = Resize <axes = [3, 2]> (x, "", "", sizes) }',
        {"x": noise(1, 1, 2, 3)}, opset=18, sizes=[9, 4]),
    "no window starts in the padding": case(
        """(float[1, 1, W] x) => (y) {
            y = MaxPool <kernel_shape = [3], strides = [3], pads = [1, 1], ceil_mode = 1> (x) }""",
        *({"x": noise(1, 1, width)} for width in (5, 6, 7, 8)), opset=19),
    "a fusion leaves other readers alone": case(
        """(float[1, 2, 4] x) => (c, n, m) {
            c = Conv(x, w) n = BatchNormalization(c, a, b, a, v)
            d = Conv(n, w) m = BatchNormalization(d, b, a, b, v) }""",
        {"x": noise(1, 2, 4)}, w=noise(2, 2, 1), a=[2.0, -1], b=[0.5, 3], v=[1.0, 9]),
    "weights listed as inputs": case(
        "(float[3, 2] w, float[1, 3] x) => (y) { y = MatMul(x, w) }", {"x": noise(1, 3)}, w=noise(3, 2)),
    "unsorted nodes": case("(float[3] x) => (y) { y = Mul(b, a) b = Abs(a) a = Sin(x) }", {"x": noise(3)}),
    "a function called with two attributes": case(
        """(float[N] x) => (y) { t = com.microsoft.Mine <a = 2.0> (x) y = com.microsoft.Mine <a = 0.5> (t) }
        <domain: "com.microsoft", opset_import: ["": 17]> Mine <a> (x) => (y) { y = Elu <alpha: float = @a> (x) }""",
        {"x": noise(7)}),
}  # fmt: skip


@pytest.mark.parametrize("name", CASES)
def test_hard_case(name):
    model, feeds = CASES[name]
    converted = check(model, *feeds, tolerance=1e-3, compress_to_fp16=True)
    assert len(converted.to_ir()[1]) < 10_000
