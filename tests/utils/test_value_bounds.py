"""Conditions that the bounds of sizes prove, through floats too."""

import pytest

from mo.graph.types import F32, I64
from mo.testing import graph_of
from mo.utils.value_bounds import proved_truth
from tests.oracles import check, layers, noise, onnx_model


@pytest.mark.parametrize(
    ("condition", "truth"),
    [
        (lambda b, n, x: b.Greater(b.Convert(b.Round(b.Multiply(n, -0.5)), destination_type=I64), 0), False),
        (lambda b, n, x: b.GreaterEqual(b.Convert(b.Round(b.Multiply(n, -0.5)), destination_type=I64), 0), None),
        (lambda b, n, x: b.LessEqual(b.Divide(n, -2.0), 0.0), True),
        (lambda b, n, x: b.Less(b.Divide(n, -2.0), 0.0), None),
        (lambda b, n, x: b.LogicalNot(b.Equal(b.Ceiling(b.Add(n, 1.5)), 0.0)), True),
        (lambda b, n, x: b.NotEqual(b.Floor(b.Add(n, 0.5)), 0.0), None),
        (lambda b, n, x: b.Greater(b.Add(b.Add(n, 1.0), 1e-9), 1.0), None),  # the sum is rounded
        (lambda b, n, x: b.GreaterEqual(b.Abs(x), 0.0), None),  # it may be NaN
        (lambda b, n, x: b.GreaterEqual(b.Abs(b.Divide(n, n)), 0.0), None),
    ],
)
def test_what_bounds_prove(condition, truth):
    graph = graph_of(lambda b, x: condition(b, b.Convert(b.ShapeOf(x), destination_type=F32), x), x="f32[N]")
    assert proved_truth(graph.results[0].inputs[0]) is truth


def test_a_branch_that_bounds_rule_out_may_have_another_rank():
    text = """(float[N] x) => (y) { n = Shape(x)  f = Cast<to = 1>(n)  h = Mul(f, factor)  r = Round(h)
        i = Cast<to = 7>(r)  m = Mod(one, n)  most = Max(i, m)  never = Greater(most, one)
        y = If(never) <then_branch = t () => (a) { a = Unsqueeze(x, one) },
            else_branch = e () => (b) { b = Neg(x) }> }"""
    assert layers(check(onnx_model(text, factor=-0.5, one=[1]), {"x": noise(3)})) == {"Negative": 1}
