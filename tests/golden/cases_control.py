"""The passes on bodies, random draws and boxes."""

import mo
from tests.golden.case import Case

BODY = "body = g (int64 i, bool go, float[2] p, float[2] q) => (bool more, float[2] r, float[2] s)"
LOOP = (
    "(int64 n, float[2] a, float[2] b) => (y, z) { y, z = Loop<" + BODY + " { more = Identity(go) %s }>(n, on, a, b) }"
)


@mo.rule("Greater")
def assume_true(b, node):
    return b.const(True)


CASES = {
    "inline_decided_if": Case(
        "(float[N] x, float t) => (y) { y = Relu(x) }",
        {"zero": 0.0},
        source="""(float[N] x, float t) => (y) { c = Greater(t, zero)
            y = If<then_branch = a () => (r) { r = Relu(x) }, else_branch = b () => (e) { e = Exp(x) }>(c) }""",
        options={"extensions": [assume_true]},
    ),
    "skip_idle_loops": Case(LOOP % "r = Tanh(p) s = Add(p, q)", {"on": True}, feed={"n": 0}),
    "copy_moved_state": Case(LOOP % "r = Add(p, q) s = Identity(p)", {"on": True}, feed={"n": 3}),
    "copy_branch_results": Case(
        """(float[N] x, bool c) => (y) {
            z = If<then_branch = a () => (r) { r = Relu(x) }, else_branch = b () => (e) { e = Exp(x) }>(c)
            y = Sin(z) }"""
    ),
    "shield_random_bounds": Case(
        "(float[N] x) => (y) { r = RandomUniformLike<low=0.1, high=0.4>(x) m = Mul(r, factor) y = Floor(m) }",
        {"factor": -2.0},
    ),
    "spell_out_box_sizes": Case(
        "(float[1,N,4] boxes, float[1,1,N] scores) => (y) { y = NonMaxSuppression(boxes, scores, most, overlap) }",
        {"most": [2], "overlap": [0.5]},
        feed={"boxes": [[[0, 0, 1, 1], [0, 0, 1, 1.1], [2, 2, 3, 3]]], "scores": [[[0.9, 0.8, 0.7]]]},
    ),
}
