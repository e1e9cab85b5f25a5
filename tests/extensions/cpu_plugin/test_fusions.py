"""Valid graphs that the CPU plugin gets wrong as they stand."""

import numpy as np
import pytest

from tests.oracles import check, noise, onnx_model


@pytest.mark.parametrize("width", [1, 3, 4])
@pytest.mark.parametrize(
    "step", ["Add(m, c)", "Mul(m, c)", "Tanh(m)  z = Sub(y, c)", "PRelu(m, c)", "BatchNormalization(m, v, v, v, v)"]
)
def test_a_channel_term_after_a_linear_layer_stays_on_its_axis(step, width):
    text = f"(float[N,3,2,5] x) => ({'z' if 'z =' in step else 'y'}) {{ m = MatMul(x, w)  y = {step} }}"
    check(onnx_model(text, w=noise(5, width), c=noise(3, 1, 1), v=abs(noise(3))), {"x": noise(2, 3, 2, 5)})


def test_a_scale_for_each_head_stays_on_its_axis():
    text = "(float[N,2,3,3] p, float[N,2,3,5] x) => (y) { v = MatMul(x, w)  m = MatMul(p, v)  y = Mul(m, c) }"
    check(onnx_model(text, w=noise(5, 2), c=noise(2, 1, 1)), {"p": noise(2, 2, 3, 3), "x": noise(2, 2, 3, 5)})


@pytest.mark.parametrize(
    "steps", ["y = Conv<strides = [2,3], pads = [1,0,1,2]>(r, w)", "p = Pad(r, pads)  y = Conv<strides = [2,2]>(p, w)"]
)
def test_a_strided_pointwise_convolution_keeps_its_padding(steps):
    text = f"(float[1,2,5,5] x) => (y) {{ r = Relu(x)  {steps} }}"
    check(onnx_model(text, w=noise(3, 2, 1, 1), pads=[0, 0, 1, 1] * 2), {"x": noise(1, 2, 5, 5)})


@pytest.mark.parametrize("op", ["ReduceMean", "ReduceL2"])
@pytest.mark.parametrize(("axis", "keep", "term"), [(-1, 1, (3, 1)), (2, 0, (3,)), (0, 1, (1, 3, 1))])
def test_a_channel_term_after_a_reduction_stays_on_its_axis(op, axis, keep, term):
    text = f"(float[N,3,2] x) => (y) {{ r = {op}<axes = [{axis}], keepdims = {keep}>(x)  y = Mul(r, c) }}"
    check(onnx_model(text, c=noise(*term)), {"x": noise(4, 3, 2)})


@pytest.mark.parametrize("bias", [(1, 1, 3), (1, 1, 1, 1), (2, 1, 3)])
def test_a_bias_may_raise_the_rank(bias):
    model = onnx_model("(float[N,2] x) => (y) { m = MatMul(x, w)  y = Sub(m, c) }", w=noise(2, 3), c=noise(*bias))
    check(model, {"x": noise(4, 2)})


def test_attention_straight_from_a_convolution():
    text = """(float[5,21,8] x) => (y) {
        k = Conv(x, w)  q = Transpose<perm = [0,2,1]>(k)  m = MatMul(q, k)  s = Mul(m, scale)  p = Softmax(s)
        y = MatMul(p, q) }"""
    check(onnx_model(text, w=noise(21, 21, 1) / 5, scale=0.3), {"x": noise(5, 21, 8)}, tolerance=1e-3)


@pytest.mark.parametrize("term", [(1, 1, 1, 1), (2, 1, 1, 1)])
def test_a_scale_may_raise_the_rank_for_a_convolution(term):
    text = "(float[2,4,L] x) => (y) { d = Div(x, c)  y = Conv<group = 2>(d, w) }"
    check(onnx_model(text, c=noise(*term), w=noise(6, 1, 3, 1)), {"x": noise(2, 4, 5)})


ATTENTION = "k = Transpose<perm = [0,2,1]>(x)  m = MatMul(x, k)  s = Mul(m, scale)  p = Softmax(s)  a = MatMul(p, v)"


@pytest.mark.parametrize(
    "move",
    [
        "r = Unsqueeze(a, last)",
        "r = Gather<axis = 1>(a, zero)",
        "t = Transpose(a)  u = Unsqueeze(t, last)  r = Add(u, scale)",
    ],
)
def test_mish_behind_attention_and_a_move(move):
    text = f"""(float[N,T,8] x, float[N,T,W] v) => (y) {{
        {ATTENTION}  {move}  e = Softplus(r)  h = Tanh(e)  y = Mul(r, h) }}"""
    check(onnx_model(text, scale=0.3, last=[-1], zero=0), {"x": noise(2, 5, 8), "v": noise(2, 5, 3)})


@pytest.mark.parametrize("measured", ["m", "s"])
def test_the_shape_of_the_scores_in_a_quantized_model(measured):
    text = f"""(float[N,T,8] x, float[M,T,8] z, float[1,T,W] w) => (a, sizes) {{
        c = QuantizeLinear(w, step, middle)  v = DequantizeLinear(c, step, middle)
        k = Transpose<perm = [0,2,1]>(z)  m = MatMul(x, k)  s = Mul(m, scale)  t = Add(s, step)  p = Softmax(t)
        a = MatMul(p, v)  sizes = Shape({measured}) }}"""
    feed = {"x": noise(2, 5, 8), "z": noise(1, 5, 8), "w": noise(1, 5, 3)}
    check(onnx_model(text, scale=0.3, step=0.25, middle=np.uint8(128)), feed)


@pytest.mark.parametrize(("kernel", "pads"), [((3, 1), [1, 2, 3, 2]), ((2, 2), [0, 0, 1, 3]), ((3, 2), [0, 3, 0, 1])])
def test_a_window_may_lie_in_the_padding(kernel, pads):
    model = onnx_model(f"(float[N,1,H,W] x) => (y) {{ y = Conv<pads = {pads}>(x, w) }}", w=noise(1, 1, *kernel))
    check(model, {"x": noise(2, 1, 6, 3)}, {"x": noise(1, 1, 5, 2)}, {"x": noise(1, 1, 4, 4)})
