"""The passes that choose the forms which the runtime has faster kernels for."""

import numpy as np

from tests.golden.case import Case
from tests.oracles import noise

CASES = {
    "convolve_by_phases": Case(
        "(float[N,3,T] x) => (y) { y = ConvTranspose<strides = [4], pads = [2, 5], output_padding = [1]>(x, w) }",
        {"w": noise(3, 4, 11)},
    ),
    "add_bias_before_interleaving": Case(
        "(float[N,3,T] x) => (y) { y = ConvTranspose<strides = [4], pads = [2, 2]>(x, w, bias) }",
        {"w": noise(3, 4, 8), "bias": noise(4)},
    ),
    "pick_token_early": Case(
        """(float[B,S,4] x) => (y) {
            mixed = Softmax<axis = 1>(x)  p = MatMul(mixed, w)  r = Relu(p)  q = MatMul(r, v)  sum = Add(q, p)
            y = Gather<axis = 1>(sum, first) }""",
        {"w": noise(4, 4), "v": noise(4, 4, seed=1), "first": 0},
    ),
    "join_rows_of_batch": Case(
        """(float[B,S,512] x) => (y, heads) {
            p = MatMul(x, w)  r = Relu(p)  sum = Add(r, x)  y = MatMul(sum, w)  heads = Reshape(sum, parted) }""",
        {"w": np.roll(np.eye(512, dtype=np.float32), 1, 0), "parted": [0, 0, 8, 64]},
        options={"compress_to_fp16": True},
    ),
}
