"""The rules for attention as PyTorch's exports have it: decomposed, and with a guard for masked rows."""

import numpy as np

from tests.golden.case import Case
from tests.oracles import noise

CASES = {
    "cancel_reshapes_around_batches": Case(
        """(float[N,24] flat) => (y) {
            x = Reshape(flat, heads)
            t = Transpose<perm = [0,1,3,2]>(x)  r = Relu(x)  a = Reshape(r, rows)  c = Reshape(t, columns)
            p = MatMul(a, c)  y = Reshape(p, whole) }""",
        {"heads": [0, 2, 3, 4], "rows": [-1, 3, 4], "columns": [-1, 4, 3], "whole": [-1, 2, 3, 3]},
    ),
    "move_nan_guard-by_logits": Case(
        """(float[B,2,S,4] x, bool[B,1,1,S] keep) => (y) <int64[1] last = {-1}> {
            q = Relu(x)  v = Neg(x)  k = Transpose<perm = [0,1,3,2]>(x)  scores = MatMul(q, k)
            mask = Where(keep, zero, hidden)  logits = Add(scores, mask)  p = Softmax(logits)
            masked = Equal(logits, hidden)  finite = Not(masked)  seen = ReduceMax(finite, last)
            safe = Where(seen, p, zero)  y = MatMul(safe, v) }""",
        {"zero": 0.0, "hidden": -np.inf},
        feed={"x": noise(2, 2, 3, 4), "keep": [[[[1, 1, 0]]], [[[0, 0, 0]]]]},
        opset=20,
    ),
    "keep_row_factors_out_of_attention": Case(
        """(float[B,2,S,128] x, float[B,1,S,1] f) => (y) {
            q = Tanh(x)  v = Neg(x)  k = Transpose<perm = [0,1,3,2]>(x)  scores = MatMul(q, k)
            p = Softmax(scores)  a = MatMul(p, v)  y = Mul(a, f) }""",
        feed={"x": noise(2, 2, 13, 128) / 4, "f": noise(2, 1, 13, 1)},
    ),
}
