import numpy as np
import pytest

import mo
from mo.error import UnsupportedError
from tests.front.onnx.translators.single_ops import Single, floats, ints
from tests.oracles import check, layers, noise, onnx_model

INF = np.inf
_random = np.random.default_rng(0)
LARGE = np.concatenate([_random.integers(-(2**31) + 1, 2**31, 300), [2**31 - 1, 2**24 + 1, 0]])
DIVISORS = (_random.integers(1, 2**31, LARGE.size) >> _random.integers(0, 31, LARGE.size) | 1) * np.sign(
    LARGE[::-1] | 1
)
BYTES = np.arange(-128, 128, dtype=np.int8)


@pytest.mark.parametrize(
    "single",
    [
        Single("Div", 14, LARGE, DIVISORS),
        Single("Div", 14, LARGE, 3),
        Single("Mod", 13, LARGE, DIVISORS),
        Single("Mod", 13, LARGE, -1000, fmod=1),
        Single("Mod", 13, floats(1, -1, INF, 7), floats(INF, -INF, INF, 2), fmod=1),
        Single("Pow", 15, ints(9, -7, 1, -1, 0, 2), ints(9, 11, 40, 33, 32, 0)),
        Single("Pow", 15, ints(46339, -5), 2),
        Single("Mul", 14, BYTES, BYTES[::-1].copy()),
        Single("Div", 14, BYTES[1:], BYTES[:0:-1] | 1),
        Single("Sub", 14, BYTES.view(np.uint8), np.array(200, np.uint8)),
        Single("Pad", 13, noise(2, 5), [1, -2, -1, 3], np.array(7, np.float32)),
        Single("Pad", 13, noise(2, 5), ints(1, -2, -1, 3)),
        Single("Pad", 13, ints(1), [1, 0], 2**24 + 1),
        Single("GatherElements", 13, noise(3, 4), ints([2], [-1]), axis=1),
        Single("TopK", 11, noise(2, 3), ints(0), outputs=2),
        Single("Where", 16, LARGE % 3 == 0, LARGE, DIVISORS),
        Single("Tile", 13, noise(2, 3, 4, 5), ints(2, 2, 2, 2)),
    ],
    ids=repr,
)
def test_agrees_with_onnxruntime(single):
    single.check()


def test_fused_tests_for_nan_and_infinity():
    model = onnx_model("""(float[4] x) => (y, z) {
        sum = Add(x, x)
        is_nan = IsNaN(sum)
        is_inf = IsInf(sum)
        y = Where(is_nan, one, sum)
        z = Where(is_inf, one, sum)
    }""", one=1.0)  # fmt: skip
    check(model, {"x": floats(np.nan, INF, -INF, 2)})


def test_large_integers_pass_through_a_fused_select():
    model = onnx_model("(bool[N] c, int64[N] x) => (y) { other = Not(c) y = Where(other, x, most) }", most=2**31 - 1)
    check(model, {"c": np.array([True, False]), "x": ints(1, 2**24 + 1)})


def test_a_constant_output_that_would_be_clamped_is_refused():
    with pytest.raises(UnsupportedError, match="'y0' is a constant beyond"):
        Single("Neg", 13, [2**40]).convert()


def test_whole_quotients_survive_rounding():
    model = onnx_model("(float[N] x, float[N] d) => (y, z) { q = Div(x, d) y = Floor(q) z = Cast<to = 7>(q) }")
    divisors = np.arange(1, 500, dtype=np.float32)
    check(model, {"x": 41 * divisors, "d": divisors})


def test_gemm_pins_the_rank_after_a_squeeze():
    model = onnx_model("(float[N, 3, 1] x) => (y) { rows = Squeeze(x) y = Gemm(rows, w) }", w=noise(3, 2))
    check(model, {"x": noise(4, 3, 1)})


def test_an_integer_sum_over_an_inner_axis_with_a_reader():
    model = onnx_model("(int64[2, 2, 3] x) => (y) { total = ReduceSum(x, axes) y = Sub(total, one) }", axes=[1], one=1)
    check(model, {"x": np.arange(12).reshape(2, 2, 3)})


def test_positions_are_divided_plainly():
    model = onnx_model("(float[9] x) => (y) { top, at = TopK(x, k) y = Div(at, width) }", k=[2], width=3)
    assert layers(check(model, {"x": noise(9)})) == {"TopK": 1, "Divide": 1}


def test_ops_that_cannot_take_strings_are_refused():
    with pytest.raises(UnsupportedError, match=r"'node'.*strings"):
        Single("Tile", 13, np.array(["a"], object), [2]).convert()


@pytest.mark.parametrize(
    "step",
    [
        "MaxPool<kernel_shape = [2]>(x)",
        "Expand(x, target)",
        "Expand(x, whole)",
        "NonZero(x)",
        'Pad<mode = "reflect">(x, pads)',
        "Gather<axis = 2>(x, pads)",
    ],
)
def test_an_input_that_is_declared_empty(step):
    operands = {"target": [2, 1, 1, 1], "whole": [2, 0, 3, 4], "pads": [0, 0, 1] * 2}
    model = onnx_model(f"(float[0, 3, 4] x) => (y) {{ y = {step} }}", **operands)
    check(model, {"x": noise(0, 3, 4)})


def test_an_input_that_is_an_output_may_shrink():
    model = onnx_model("(float[N, 3, 4] x) => (x, y) { y = Relu(x) }")
    check(model, *({"x": noise(count, 3, 4)} for count in (3, 1, 5)))


@pytest.mark.parametrize(
    "steps",
    [
        "offsets = Mul(i, vocabulary) y = Add(offsets, j)",
        "planes = Mul(i, side) rows = Add(planes, j) cells = Mul(rows, side) y = Add(cells, j)",
        "penalty = Mul(i, low) y = Add(penalty, j)",
        "count = CumSum(i, zero) places = Mul(count, i) y = Mul(places, side)",
    ],
)
def test_offsets_and_masks_are_not_taken_for_hashes(steps):
    model = onnx_model(
        f"(int64[N] i, int64[N] j) => (y) {{ {steps} }}", vocabulary=128256, side=512, low=-(10**6), zero=0
    )
    check(model, {"i": ints(1, 0, 1), "j": ints(5, 500, 7)})


def test_a_sum_of_sizes_may_decide_a_shape():
    model = onnx_model("""(float[3, 5] x) => (y) {
        sizes = Shape(x) count = Gather(sizes, one) steps = Range(zero, count, one) squares = Pow(steps, two)
        length = ReduceSum<keepdims = 0>(squares) ramp = Range(zero, length, one) factors = Cast<to = 1>(ramp)
        total = ReduceSum(x) y = Mul(total, factors)
    }""", zero=0, one=1, two=2)  # fmt: skip
    check(model, {"x": noise(3, 5)})


@pytest.mark.parametrize("outer, inner", [("Conv", "ConvTranspose"), ("ConvTranspose", "Conv")])
def test_filters_that_are_tied_across_a_branch(outer, inner):
    text = f"""(float[1,8,3,3] x, bool k) => (y) {{
        h = {outer}(x, w)
        y = If(k) <then_branch = t () => (a) {{ a = {inner}(h, w) }}, else_branch = e () => (b) {{ b = Abs(h) }}>
    }}"""
    check(onnx_model(text, w=noise(8, 8, 1, 1)), {"x": noise(1, 8, 3, 3), "k": np.array(True)})


def test_strings_are_gathered_without_a_transpose():
    model = onnx_model("(string[N,M] x, int64[K] at) => (y) { y = Gather<axis = 1>(x, at) }")
    assert layers(mo.convert_model(model)) == {"Gather": 1}
