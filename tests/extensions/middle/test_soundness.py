"""Graphs that look as if a rewrite applied, and whose answers it would change."""

import numpy as np
import pytest

import mo
from tests.oracles import check, layers, noise, onnx_model


def test_axes_of_one_name_stay_distinct():
    model = onnx_model("(float[n] a, float[n] b) => (y) { s = Shape(b)  y = Expand(a, s) }")
    check(model, {"a": noise(1), "b": noise(4)}, {"a": noise(3), "b": noise(1)})


def test_a_computed_zero_in_a_target_still_copies():
    model = onnx_model(
        "(float[N,M] x, float[K] z) => (y) { k = Shape(z)  t = Concat<axis = 0>(k, rest)  y = Reshape(x, t) }",
        rest=[-1],
    )
    check(model, {"x": noise(2, 6), "z": noise(3)}, {"x": noise(2, 6), "z": noise(0)})


def test_minus_one_is_not_used_beside_a_size_that_may_be_zero():
    text = """(float[B,S,4] x) => (y) {
        s = Shape(x)  t = Gather(s, order)  y = Reshape<allowzero = 1>(x, t) }"""
    check(onnx_model(text, order=[1, 0, 2]), {"x": noise(2, 3, 4)}, {"x": noise(2, 0, 4)}, {"x": noise(0, 3, 4)})


def test_attention_over_an_empty_cache():
    text = """(float[B,2,S,4] x, float[B,2,P,4] past) => (y) {
        k = Concat<axis = 2>(past, x)  kt = Transpose<perm = [0,1,3,2]>(k)
        scores = MatMul(x, kt)  p = Softmax(scores)  y = MatMul(p, k) }"""
    feeds = ({"x": noise(2, 2, 3, 4), "past": noise(2, 2, past, 4)} for past in (5, 0))
    assert layers(check(onnx_model(text), *feeds))["ScaledDotProductAttention"] == 1


def test_attention_that_broadcasts_its_keys_is_not_fused():
    text = """(float[B,2,3,4] q, float[C,2,3,4] k) => (y) {
        kt = Transpose<perm = [0,1,3,2]>(k)  scores = MatMul(q, kt)  p = Softmax(scores)  y = MatMul(p, k) }"""
    converted = check(onnx_model(text), {"q": noise(1, 2, 3, 4), "k": noise(2, 2, 3, 4)})
    assert not layers(converted)["ScaledDotProductAttention"]


def test_a_fusion_keeps_an_intermediate_that_is_an_output():
    model = onnx_model("(float[N] x) => (y, s) { s = Sigmoid(x)  y = Mul(x, s) }")
    check(model, {"x": noise(5)})


@pytest.mark.parametrize(("root", "half"), [(1.3, 0.5), (2**0.5, 0.6), (-(2**0.5), 0.5)])
def test_near_misses_of_gelu_stay(root, half):
    text = "(float[N] x) => (y) { a = Div(x, root)  e = Erf(a)  g = Add(e, one)  p = Mul(x, g)  y = Mul(p, half) }"
    assert not layers(check(onnx_model(text, root=root, half=half, one=1.0), {"x": noise(7)}))["Gelu"]


def test_a_normalization_over_two_different_axes_stays():
    text = """(float[4,4] x) => (y) {
        m = ReduceMean<axes = [0]>(x)  d = Sub(x, m)  s = Mul(d, d)  v = ReduceMean<axes = [1]>(s)
        g = Add(v, eps)  r = Sqrt(g)  y = Div(d, r) }"""
    assert not layers(check(onnx_model(text, eps=1e-5), {"x": noise(4, 4)}))["MVN"]


@pytest.mark.parametrize("shape", [(3,), (3, 1), (2, 1, 1, 1), (2, 1, 3, 1, 1)])
def test_a_scale_that_is_not_per_channel_stays_out_of_the_weights(shape):
    model = onnx_model(
        "(float[1,2,3,3] x) => (y) { c = Conv(x, w)  y = Mul(c, scale) }", w=noise(3, 2, 1, 1), scale=noise(*shape)
    )
    assert layers(check(model, {"x": noise(1, 2, 3, 3)}))["Multiply"] == 1


@pytest.mark.parametrize(
    ("pads", "fill"), [([0, 0, 1, 0, 0, 1], 2.0), ([0, 0, -1, 0, 0, 1], 0.0), ([1, 0, 0] * 2, 0.0)]
)
def test_padding_that_a_convolution_cannot_do_stays(pads, fill):
    text = "(float[1,2,5] x) => (y) { p = Pad(x, pads, fill)  y = Conv(p, w) }"
    assert layers(check(onnx_model(text, pads=pads, fill=fill, w=noise(3, 2, 2)), {"x": noise(1, 2, 5)}))["Pad"] == 1


@pytest.mark.parametrize("middle", [6, 9])
def test_a_cast_that_loses_something_stays(middle):
    model = onnx_model(f"(float[N] x) => (y) {{ a = Cast<to = {middle}>(x)  y = Cast<to = 1>(a) }}")
    check(model, {"x": noise(9) * 3})


def test_transposes_move_only_where_fewer_remain():
    text = "(float[2,3] a, float[3,2] b) => (y) { t = Transpose(a)  y = Add(t, b) }"
    assert layers(check(onnx_model(text), {"a": noise(2, 3), "b": noise(3, 2)}))["Transpose"] == 1


def test_a_large_fill_is_not_folded():
    model = onnx_model(
        "(int64[N] at) => (y) { c = ConstantOfShape<value = float[1] {2}>(size)  y = Gather(c, at) }", size=[1_000_000]
    )
    assert layers(check(model, {"at": np.array([0, -1])}))["Broadcast"] == 1


@pytest.mark.parametrize("step", ["Relu(x)", "Pad(x, pads)"])
def test_a_transpose_after_ops_on_a_single_element(step):
    model = onnx_model(f"(float[1,1] x) => (y) {{ r = {step}  y = Transpose(r) }}", pads=[1, 1, 1, 1])
    check(model, {"x": noise(1, 1)})


def test_rows_of_no_width_say_nothing_of_their_number():
    text = """(float[A,B,4] x, float[4,N] w, float[C,D] z) => (y) {
        r = Reshape(x, rows)  m = MatMul(r, w)  s = Shape(z)  n = Shape<start = 1>(w)  t = Concat<axis = 0>(s, n)
        y = Reshape<allowzero = 1>(m, t) }"""
    feeds = ({"x": noise(2, 3, 4), "w": noise(4, n), "z": noise(c, 1)} for n, c in ((2, 6), (0, 5)))
    check(onnx_model(text, rows=[-1, 4]), *feeds)


def test_a_chain_of_concats_is_flattened_in_one_step():
    steps = " ".join(f"c{i + 1} = Concat<axis = {-(i % 2)}>(c{i}, c0)" for i in range(50))
    converted = check(onnx_model(f"(float[N] c0) => (c50) {{ {steps} }}"), {"c0": noise(2)})
    assert layers(converted) == {"Concat": 1}


def test_a_size_may_be_narrowed_more_often_than_python_recurses():
    steps = " ".join(f"c{i + 1} = Conv(c{i}, w)" for i in range(600))
    converted = mo.convert_model(onnx_model(f"(float[1,1,L] c0) => (c600) {{ {steps} }}", w=noise(1, 1, 3)))
    assert layers(converted) == {"Convolution": 600}


def test_rows_are_not_spread_over_more_than_four_axes():
    text = "(float[2,2,2,2,3] x) => (y) { r = Reshape(x, rows)  m = MatMul(r, w)  y = Reshape(m, back) }"
    model = onnx_model(text, rows=[-1, 3], w=noise(3, 3), back=[2, 2, 2, 2, 3])
    assert layers(check(model, {"x": noise(2, 2, 2, 2, 3)}))["Reshape"] == 2


def test_sizes_recomputed_from_the_input_are_matched_with_a_convolution():
    text = """(float[1,1,H] x) => (y) {
        c = Conv<strides = [4], pads = [3,3]>(x, w)
        h = Shape<start = 2>(x)  less = Sub(h, one)  steps = Div(less, four)  count = Add(steps, one)
        y = Reshape<allowzero = 1>(c, count) }"""
    model = onnx_model(text, w=noise(1, 1, 7), one=[1], four=[4])
    converted = check(model, *({"x": noise(1, 1, size)} for size in (1, 4, 5, 18)))
    assert layers(converted) == {"Convolution": 1, "Reshape": 1}
