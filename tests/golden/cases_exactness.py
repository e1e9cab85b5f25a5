"""The rules for quantized products, and those that steer around what the CPU plugin computes wrongly."""

import numpy as np

from tests.golden.case import FOLDED, Case
from tests.oracles import noise

# Within 7 bits, since on AVX2 onnxruntime saturates the sums of pairs of larger products.
BYTES = (noise(600, 2) * 30).clip(-63, 63).astype(np.int8)
SPECIALS = [0.5, np.inf, -np.inf, np.nan]

CASES = {
    "scale_quantized_weights": Case(
        """(float[N,16] x) => (y) {
            q, scale, zero = DynamicQuantizeLinear(x) p = MatMulInteger(q, w, zero) f = Cast<to=1>(p)
            both = Mul(scale, w_scale) y = Mul(f, both) }""",
        {"w": BYTES[:128].reshape(16, 16), "w_scale": 0.01},
        tolerance=1e-3,
    ),
    "sum_integer_products_exactly": Case("(uint8[N,600] x) => (y) { y = MatMulInteger(x, w) }", {"w": BYTES}),
    "divide_to_the_last_bit": Case("(float[N,4] x) => (y, scale, zero) { y, scale, zero = DynamicQuantizeLinear(x) }"),
    "widen_byte_arithmetic": Case("(uint8[2] x) => (y) { y = Add(x, x) }", feed={"x": [3, 200]}),
    "divide_large_integers": Case(
        "(int32[2] x, int32[2] d) => (y) { y = Div(x, d) }", feed={"x": [2**30 + 1, -(2**29) - 3], "d": [3, 7]}
    ),
    "multiply_integer_powers": Case(
        "(int32[2] x) => (y) { y = Pow(x, n) }", {"n": np.int32(3)}, feed={"x": [1001, -7]}
    ),
    "reduce_inner_axes_as_floats": Case("(int32[N,3,2] x) => (y) { s = ReduceSum(x, axes) y = Neg(s) }", {"axes": [1]}),
    "allow_infinite_divisors": Case(
        "(float[2] x, float[2] d) => (y) { y = Mod<fmod=1>(x, d) }", feed={"x": [5, -5], "d": [np.inf, 3]}
    ),
    "classify_floats_by_comparison": Case("(float[4] x) => (y, z) { y = IsNaN(x) z = IsInf(x) }", feed={"x": SPECIALS}),
    "crop_by_slicing": Case("(float[N,4] x) => (y) { y = Pad(x, pads) }", {"pads": [0, -1, 0, 2]}),
    "select_padding_value": Case(
        "(float[N,2] x, float fill) => (y) { y = Pad(x, pads, fill) }", {"pads": [0, 1, 0, 1]}
    ),
    "trim_data_to_indices": Case("(float[3,4] x) => (y) { y = GatherElements<axis=1>(x, i) }", {"i": [[3, 0], [1, 1]]}),
    "select_large_integers_by_arithmetic": Case(
        "(float[2] x, int32[2] a, int32[2] b) => (y) { c = Less(x, zero) y = Where(c, a, b) }",
        {"zero": 0.0},
        feed={"x": [-1, 1], "a": [2**30 + 1] * 2, "b": [2**29 + 1] * 2},
    ),
    "divide_exactly_before_rounding": Case(
        "(float[2] x, float[2] d) => (y) { q = Div(x, d) y = Floor(q) }", feed={"x": [41, 7], "d": [41, 2]}
    ),
    "reshape_past_unknown_rank": Case("(float[N,3] x) => (y) { s = Squeeze(x) y = Reshape(s, flat) }", {"flat": [-1]}),
    "rebuild_what_is_always_empty": Case("(float[N,0] x) => (y) { y = Unsqueeze(x, axes) }", {"axes": [1]}),
    "shield_matmul_from_channel_terms": Case(
        "(float[N,3,2,4] x) => (y) { p = MatMul(x, w) y = Mul(p, c) }", {"w": noise(4, 3), "c": noise(1, 3, 1, 1)}
    ),
    "shield_reduction_from_channel_terms": Case(
        "(float[N,3,2] x) => (y) { r = ReduceMean<axes = [2]>(x) y = Mul(r, c) }", {"c": noise(3, 1)}
    ),
    "raise_rank_explicitly": Case(
        "(float[N,2] x) => (y) { p = MatMul(x, w) y = Add(p, c) }", {"w": noise(2, 3), "c": noise(1, 1, 3)}
    ),
    "sample_before_pointwise_convolution": Case(
        "(float[1,2,5] x) => (y) { r = Relu(x) y = Conv<strides = [2], pads = [1,1]>(r, w) }", {"w": noise(3, 2, 1)}
    ),
    "gather_without_a_batch_of_one": Case("(float[2,2] x) => (y) { y = Det(x) }", options=FOLDED),
    "slice_for_top_none": Case("(float[N,4] x) => (v, i) { v, i = TopK(x, k) }", {"k": [0]}),
}
