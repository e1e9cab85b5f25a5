"""The passes that carry out options, and those that prepare the graph for the writer."""

import numpy as np

from tests.golden.case import Case
from tests.oracles import noise

IMAGE = "(float[N,3,4,4] x) => (y) { %s }"
WEIGHTS = noise(32, 33)

CASES = {
    "add_preprocessing": Case(
        IMAGE % "c = Sub(x, mean) s = Div(c, scale) y = Relu(s)",
        {"mean": np.float32([1, 2, 3]).reshape(3, 1, 1), "scale": 4.0},
        source=IMAGE % "y = Relu(x)",
        options={"mean_values": "[1,2,3]", "scale": 4},
    ),
    "fold_channel_reversal": Case(
        IMAGE % "r = Gather<axis=1>(x, order) y = Conv(r, w)",
        {"order": [2, 1, 0], "w": noise(2, 3, 1, 1)},
        source=IMAGE % "y = Conv(x, w)",
        options={"reverse_input_channels": True},
    ),
    "declare_pinned_sizes": Case(
        "(float[2,3,4,4] x) => (y) { y = Relu(x) }", source=IMAGE % "y = Relu(x)", options={"batch": 2}
    ),
    "separate_aliased_outputs": Case("(float[N] x) => (y, z) { y = Relu(x) z = Identity(y) }"),
    "choose_fp16_weights": Case(
        "(float[N,32] x) => (y) { y = MatMul(x, w) }",
        {"w": WEIGHTS},
        options={"compress_to_fp16": True},
        tolerance=0.05,
    ),
    "unshare_fp16_matrices": Case(
        "(float[N,32] x) => (y, z) { y = MatMul(x, w) r = Relu(x) z = MatMul(r, w) }",
        {"w": WEIGHTS},
        options={"compress_to_fp16": True},
        tolerance=0.05,
    ),
    "flag_transposed_views": Case("(float[N,33] x) => (y) { t = Transpose(w) y = MatMul(x, t) }", {"w": WEIGHTS}),
    "separate_opposed_weights": Case(
        "(float[N,32] x) => (y) { h = MatMul(x, w) r = Relu(h) y = Gemm<transB = 1>(r, w) }", {"w": WEIGHTS[:, :32]}
    ),
    "share_transposed_weights": Case(
        "(int64[N] i) => (y) { e = Gather(w, i) y = MatMul(e, t) }", {"w": WEIGHTS, "t": WEIGHTS.T.copy()}
    ),
    "refuse_what_cannot_run": Case("(float[N,3] x) => (y) { y = Squeeze(x) }", refusal="rank"),
}
