"""The rules for quantized products, and those that steer around what the CPU plugin computes wrongly."""

import numpy as np

import mo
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
    "lower_quantization-integer_sums": Case("(uint8[N,600] x) => (y) { y = MatMulInteger(x, w) }", {"w": BYTES}),
    "divide_to_the_last_bit": Case("(float[N,4] x) => (y, scale, zero) { y, scale, zero = DynamicQuantizeLinear(x) }"),
    "widen_byte_arithmetic": Case("(uint8[2] x) => (y) { y = Add(x, x) }", feed={"x": [3, 200]}),
    "divide_large_integers": Case(
        "(int32[2] x, int32[2] d) => (y) { y = Div(x, d) }", feed={"x": [2**30 + 1, -(2**29) - 3], "d": [3, 7]}
    ),
    "multiply_integer_powers": Case(
        "(int32[2] x) => (y) { y = Pow(x, n) }", {"n": np.int32(3)}, feed={"x": [1001, -7]}
    ),
    "reduce_three_joined_parts": Case(
        "(int32[N] x, int32[1] least) => (y) { j = Concat<axis=0>(x, least) y = ReduceMax<axes=[0]>(j) }"
    ),
    "reduce_inner_axes_as_floats": Case("(int32[N,3,2] x) => (y) { s = ReduceMax<axes=[1]>(x) y = Neg(s) }"),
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
    "spell_out_length_of_sizes": Case(
        """(float[T] x) => (a, b) { n = Shape(x) small = Div(n, two) large = Add(small, one) odd = Mod(n, two)
        even = Sub(two, odd) first = Tile(large, odd) rest = Tile(small, even) sizes = Concat<axis = 0>(first, rest)
        a, b = Split(x, sizes) }""",
        {"one": [1], "two": [2]},
    ),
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
    "raise_rank_before_broadcasting": Case(
        "(float[N,M] x) => (y) { r = Erf(x) y = Expand(r, target) }", {"target": [2, 1, 1]}
    ),
    "normalize_bf16_groups_in_f32": Case(
        "(float[N,4,3] x) => (y) { y = GroupNormalization<num_groups = 2>(x, w, w) }",
        {"w": [1.0, 2, 1, 2]},
        opset=21,
        source="""(float[N,4,3] x) => (y) { h = Cast<to = 16>(x)  s = Cast<to = 16>(w)
            n = GroupNormalization<num_groups = 2>(h, s, s)  y = Cast<to = 1>(n) }""",
        tolerance=0.2,
    ),
    "pad_wide_borders_explicitly": Case(
        "(float[1,2,5] x) => (y) { r = Relu(x) y = Conv<strides = [2], pads = [1,1]>(r, w) }", {"w": noise(3, 2, 1)}
    ),
    "pad_wide_borders_explicitly-unstrided": Case(
        "(float[N,1,H,W] x) => (y) { y = Conv<pads = [1,2,3,2]>(x, w) }", {"w": noise(1, 1, 3, 1)}
    ),
    "gather_without_a_batch_of_one": Case("(float[2,2] x) => (y) { y = Det(x) }", options=FOLDED),
    "gather_without_a_batch_of_one-declared": Case("(float[1,2,2] x) => (y) { y = Det(x) }"),
    "compare_floats_by_less": Case("(float[4] x) => (y) { y = Greater(x, one) }", {"one": 1.0}, feed={"x": SPECIALS}),
    "keep_large_integers_whole": Case("(int32[2] x) => (y) { y = Relu(x) }", feed={"x": [2**24 + 1, -3]}),
    "sum_integers_cumulatively": Case("(int64[N,M] x) => (y) { y = ReduceSum(x) }", feed={"x": [[2**24, 1], [2, 4]]}),
    "reduce_before_overflow": Case(
        "(int64[3] x) => (y) { p = Mul(x, prime) s = Add(p, x) y = Mod(s, buckets) }",
        {"prime": 2654435761, "buckets": 1000003},
        feed={"x": [250000, -29000, 7]},
    ),
    "scale_integers_as_floats": Case("(int64[N] x) => (y) { p = Mul(x, c) y = Cast<to=1>(p) }", {"c": -(10**9)}),
    "refuse_what_cannot_run-hash": Case("(int64[N] x) => (y) { y = Mul(x, c) }", {"c": 1000003}, refusal="32 bits"),
    "refuse_what_cannot_run-wide": Case("(int64[N] x) => (y) { y = Equal(x, c) }", {"c": 2**40}, refusal="32 bits"),
    "stop_range_at_its_start": Case("(float[N] x) => (y) { n = Size(x) y = Range(a, n, one) }", {"a": 2, "one": 1}),
    "slice_forwards": Case(
        "(float[N,2] x) => (y) { n = Shape<end=1>(x) stop = Sub(back, n) y = Slice(x, one, stop, one, back) }",
        {"back": [-1], "one": [1]},
    ),
    "tile_by_stretching-one_channel": Case("(float[N,1,H,W] x) => (y) { y = Tile(x, r) }", {"r": [1, 3, 2, 1]}),
    "keep_attention_unfused": Case(
        """(float[1,4,32] x) => (y) { s = Reshape(x, split) q = Transpose<perm=[0,2,1,3]>(s)
            k = Transpose<perm=[0,2,3,1]>(s) m = MatMul(q, k) p = Softmax(m) y = MatMul(p, q) }""",
        {"split": [1, 4, 4, 8]},
    ),
    "keep_attention_unfused-mish": Case(
        """(float[N,T,8] x) => (y) { k = Transpose<perm=[0,2,1]>(x) m = MatMul(x, k) p = Softmax(m) a = MatMul(p, x)
            r = Gather<axis=1>(a, zero) s = Softplus(r) t = Tanh(s) y = Mul(r, t) }""",
        {"zero": 0},
    ),
    "keep_attention_unfused-measured": Case(
        """(float[N,T,8] x, float[M,8,T] k) => (y, z) { c = QuantizeLinear(x, step) v = DequantizeLinear(c, step)
            m = MatMul(x, k) s = Mul(m, step) p = Softmax(s) y = MatMul(p, v) z = Shape(m) }""",
        {"step": 0.25},
        feed={"x": noise(2, 5, 8), "k": noise(1, 8, 5)},
    ),
    "convolve_a_spare_column": Case(
        "(float[N,1,H,2] x) => (y) { y = Conv<pads=[1,1,1,1], strides=[1,2]>(x, w) }", {"w": noise(8, 1, 3, 3)}
    ),
    "shield_transposed_convolution_from_padding": Case(
        "(float[N,1,3] x) => (y) { p = Pad(x, pads) y = ConvTranspose<strides=[2], pads=[1,1]>(p, w) }",
        {"pads": [0, 0, 1, 0, 0, 1], "w": noise(1, 2, 3)},
    ),
    "shield_convolution_from_spatial_scale": Case(
        "(float[N,2,3] x) => (y) { m = Mul(x, c) y = Conv<pads=[1,1]>(m, w) }", {"c": noise(3), "w": noise(1, 2, 3)}
    ),
    "shield_convolution_from_stretching_scale": Case(
        "(float[N,1,2] x) => (y) { m = Mul(x, c) y = Conv(m, w) }", {"c": noise(3, 1), "w": noise(1, 3, 1)}
    ),
    "restore_reduced_axes_afterwards": Case(
        "(float[2,3,4] x) => (y) { u = Unsqueeze(x, added) y = ReduceSum(u, axes) }", {"added": [2], "axes": [0]}
    ),
    "shield_products_from_broadcasts": Case(
        "(float[N,3] x) => (y) { m = MatMul(x, w) y = Expand(m, target) }", {"w": noise(3, 1), "target": [1, 4]}
    ),
    "multiply_by_a_column": Case(
        "(float[N,T,4] x) => (y) { m = MatMul(x, v) y = Div(m, c) }", {"v": noise(4), "c": 4.0}
    ),
    "multiply_by_a_single_weight": Case(
        "(float[1,1] x) => (y) { m = Gemm(x, w, c) y = Gemm(m, w, c) }", {"w": noise(1, 1), "c": noise(1)}
    ),
    "shield_matmul_from_stretching_terms": Case(
        "(float[2,4] q, float[4,S] k) => (y) { m = MatMul(q, k) y = Add(m, c) }",
        {"c": noise(6)},
        feed={"k": noise(4, 1)},
    ),
    "read_growing_state": Case(
        """(float[N,1,4] x) => (y) {
            all, y = Loop<body = g (int64 i, bool go, float[?,?,4] seen) => (bool more, longer, next) {
            more = Identity(go) next = ReduceMean<axes=[1]>(seen) longer = Concat<axis=1>(seen, next) }>(n, on, x) }""",
        {"n": 3, "on": True},
    ),
    "skip_gather_of_an_added_axis": Case(
        "(float[N,2] x) => (y) { s = Add(x, c) y = Gather(s, first) }", {"c": [[[2.0]]], "first": [0]}
    ),
    "gather_many_along_the_first_axis": Case(
        "(float[N,H,W,3] x) => (y) { y = Gather<axis=3>(x, order) }", {"order": [[2, 0], [1, -1]]}
    ),
    "negate_tied_filters": Case(
        "(float[N,4,H,W] x) => (y) { c = Conv(x, k) r = Relu(c) y = ConvTranspose(r, k) }", {"k": noise(4, 4, 1, 1)}
    ),
    "copy_branch_results-of_a_precise_loop": Case(
        '(float[1,1,H] x) => (y) { y = Resize<mode="linear", antialias=1, axes=[2]>(x, "", "", size) }',
        {"size": [2]},
        opset=19,
    ),
    "trim_data_to_indices-after_a_slice": Case(
        "(float[2,6] x) => (y) { s = Slice(x, zero, three, one) y = GatherElements<axis=0>(s, at) }",
        {"zero": [0], "three": [3], "one": [1], "at": [[0, 1, 1], [1, 0, 0]]},
    ),
    "round_negative_quotients_down": Case(
        "(int8[4] x) => (y) { f = Cast<to=1>(x) q = Div(f, sixteen) r = Floor(q) y = Cast<to=7>(r) }",
        {"sixteen": 16.0},
        source="(int8[4] x) => (y) { d = Cast<to=7>(x) y = Neg(d) }",
        feed={"x": [-6, -32, -33, 17]},
        options={"extensions": [mo.rule("Negative")(lambda b, node: b.Divide(node.inputs[0], 16))]},
    ),
    "spell_out_distance_of_sizes-in_floats": Case(
        "(float[N] x) => (y) { n = Shape(x) f = Cast<to=1>(n) d = Sub(f, far) y = Abs(d) }", {"far": 20.0}
    ),
    "spell_out_distance_of_sizes": Case(
        "(float[N] x) => (y) { n = Shape(x) d = Sub(n, two) a = Abs(d) f = Cast<to=1>(a) y = Add(x, f) }", {"two": [2]}
    ),
    "slice_for_top_none": Case("(float[N,4] x) => (v, i) { v, i = TopK(x, k) }", {"k": [0]}),
}
