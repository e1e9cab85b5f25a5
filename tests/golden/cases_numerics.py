"""The work-arounds for reductions, indexing, computed axes, and functions that lose digits."""

import numpy as np

from tests.golden.case import Case

CASES = {
    "raise_stacked_weights": Case(
        "(float[N,4] x) => (y) { y = MatMul(x, w) }", {"w": np.arange(24, dtype=np.float32).reshape(3, 4, 2)}
    ),
    "reach_infinite_extremes": Case(
        "(float[2,2] x) => (y) { r = Relu(x) y = ReduceMin<axes=[1]>(r) }", feed={"x": [[np.inf, np.inf], [3, 1]]}
    ),
    "reduce_booleans_as_integers": Case(
        "(bool[N,3] x, int64[1] axes) => (y) { y = ReduceMax(x, axes) }", opset=20, feed={"axes": [1]}
    ),
    "fill_empty_products": Case("(float[N,0] x) => (y) { y = MatMul(x, w) }", {"w": np.ones((0, 3), np.float32)}),
    "pad_empty_operands_to_gather": Case(
        "(float[2,2,3] x) => (y) { rest = Slice(x, from, to, last) y = Gather<axis=1>(rest, i) }",
        {"from": [3], "to": [9], "last": [2], "i": 1},
    ),
    "reorder_sorted_unique": Case("(float[4] x) => (y) { y = Unique<sorted=0>(x) }", feed={"x": [5, 2, 5, 1]}),
    "reverse_integers_by_gathering": Case(
        "(int32[2,2] x, int64[2] n) => (y) { y = ReverseSequence(x, n) }",
        feed={"x": [[2**24 + 1, 5], [3, 4]], "n": [2, 1]},
    ),
    "count_indices_from_the_front": Case(
        "(float[2,4,N] x, int64[2,1] i) => (y) { y = GatherND<batch_dims=1>(x, i) }", feed={"i": [[-1], [2]]}
    ),
    "use_plain_einsum_labels": Case('(float[3,N,3,2] x) => (y) { y = Einsum<equation="i...ij->j...i">(x) }'),
    "keep_computed_axes": Case(
        "(float[N,3,2] x, int64[2] axes) => (y) { y = ReduceSum<keepdims=0>(x, axes) }", feed={"axes": [0, -1]}
    ),
    "reshape_for_computed_axes": Case(
        "(float[N,3] x, int64[1] axes) => (y) { y = Unsqueeze(x, axes) }", feed={"axes": [-2]}
    ),
    "keep_softplus_positive": Case("(float[3] x) => (y) { s = Softplus(x) y = Log(s) }", feed={"x": [-20, -6, 1]}),
    "expand_erfc": Case(
        "(float[N] x) => (y) { e = Erf(x) y = Sub(one, e) }", {"one": 1.0}, source="(float[N] x) => (y) { y = Erfc(x) }"
    ),
    "transform_parts_separately": Case("(float[N,6,2] x) => (y) { y = DFT<inverse=1>(x) }"),
    "invert_the_whole_spectrum": Case(
        "(float[1,4,2] x, int64 n) => (y) { y = DFT<inverse=1, onesided=1>(x, n) }", opset=20, feed={"n": 7}
    ),
}
