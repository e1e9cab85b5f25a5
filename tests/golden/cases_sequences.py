"""The work-arounds for recurrent layers, attention and loops."""

import numpy as np

from tests.golden.case import Case
from tests.oracles import noise

GRU = {"w": noise(1, 6, 3), "r": noise(1, 6, 2)}

CASES = {
    "stop_at_sequence_lengths": Case(
        """(float[4,3,3] x, int32[3] n) => (y, h, c) {
            y, h, c = LSTM<hidden_size=2, direction="reverse">(x, w, r, , n) }""",
        {"w": noise(1, 8, 3), "r": noise(1, 8, 2)},
        feed={"n": [4, 0, 2]},
    ),
    "zero_states_after_no_step": Case("(float[T,N,3] x) => (h) { y, h = GRU<hidden_size=2>(x, w, r) }", GRU),
    "unshare_time_major_input": Case(
        """(float[4,2,3] x) => (y, z) {
            y = GRU<hidden_size=2>(x, w, r) z = GRU<hidden_size=2, direction="reverse">(x, w, r) }""",
        GRU,
    ),
    "skip_empty_recurrence": Case(
        "(float[0,2,3] x) => (h) { h = Identity(zeros) }",
        {**GRU, "zeros": np.zeros((1, 2, 2), np.float32)},
        source="(float[0,2,3] x) => (h) { y, h = GRU<hidden_size=2>(x, w, r) }",
    ),
    "spell_out_recurrent_weights": Case(
        "(float[4,2,3] x, float[D,G,F] w) => (y) { y = GRU<hidden_size=2>(x, w, r) }",
        {"r": GRU["r"]},
        feed={"w": GRU["w"]},
    ),
    "keep_loop_from_folding": Case(
        """(float[3] x) => (y) {
            n = Size(x)
            y = Loop(n, yes) <body = g (int64 i, bool go) => (bool more, float[?] row) {
                more = Identity(go) start = Unsqueeze(i, zero) stop = Add(start, one) row = Slice(table, start, stop) }>
        }""",
        {"yes": True, "zero": [0], "one": [1], "table": noise(8)},
    ),
    "pad_state_that_starts_empty": Case(
        """(float[N] x) => (y) {
            y = Loop(n, yes, none) <body = g (int64 i, bool go, float[?] s) => (bool more, float[?] longer) {
                more = Identity(go) longer = Concat<axis=0>(s, x) }>
        }""",
        {"n": 3, "yes": True, "none": noise(0)},
    ),
    "tell_branch_shapes_apart": Case(
        """(float[N] x, bool c) => (y) {
            y = If<then_branch = a () => (r) { r = Relu(x) }, else_branch = b () => (e) { e = Exp(x) }>(c) }"""
    ),
    "spell_out_softsign": Case("(float[N] x) => (y) { y = Softsign(x) }"),
    "zero_attention_without_keys": Case(
        """(float[2,Q,4] q, float[2,4,K] k, float[2,K,4] v) => (y) {
            scores = MatMul(q, k) weights = Softmax(scores) y = MatMul(weights, v) }"""
    ),
}
