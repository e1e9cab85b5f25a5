"""Reductions, orderings and segments."""

import numpy as np
import pytest

from mo.lowering import indexing, ordering, reductions
from tests.lowering.formulas import check_formula, layers_of
from tests.oracles import noise

X, INF, LARGEST = noise(2, 5, 3), np.inf, np.finfo(np.float32).max
TIES = np.float32([[1, 3, 3, 1], [2, 2, 2, 2]])


@pytest.mark.parametrize(
    ("before", "want"),
    [
        (lambda b, x: x, [INF, LARGEST, 1]),
        (lambda b, x: b.Relu(x), [INF, LARGEST, 1]),
        (lambda b, x: b.Clamp(x, min=2.0), [INF, LARGEST, 2]),
        (lambda b, x: b.MatMul(x, np.full((2, 2), 2, np.float32)), [INF, INF, 8]),
    ],
)
def test_extremes_may_be_infinite(before, want):
    x = np.float32([[INF, INF], [LARGEST, INF], [1, 3]])
    check_formula(lambda b, x: b.ReduceMin(before(b, x), [1]), x, want=want)
    check_formula(
        lambda b, x: b.Multiply(b.ReduceMax(b.Negative(before(b, x)), [1]), -0.25), x, want=np.divide(want, 4)
    )


@pytest.mark.parametrize(
    "formula",
    [lambda b, x: b.ReduceMax(b.Relu(x), [1]), lambda b, x: b.Minimum(b.ReduceMin(x, [1]), 0)],
)
def test_extremes_that_cannot_show_an_infinity_take_no_further_layer(formula):
    assert len(layers_of(formula, X)) == 2


@pytest.mark.parametrize(
    ("op", "x", "want"),
    [
        ("ReduceMean", np.int32([[1, 2, 2], [-1, -2, -2]]), [1, -1]),
        ("ReduceL2", np.int32([[2, 2], [3, 4]]), [2, 5]),
        ("ReduceMin", [[True, False], [True, True]], [False, True]),
        ("ReduceMax", np.zeros((1, 0), np.float32), [-INF]),
    ],
)
def test_reduced(op, x, want):
    check_formula(lambda b, x: reductions.reduced(b, op, x, b.const([1]), keep=False), x, want=want)


def test_composed_reductions():
    want = np.logaddexp.reduce(100 * X, 1)
    check_formula(lambda b, x: reductions.log_sum_exp(b, x, b.const([1]), False), 100 * X, want=want)
    check_formula(lambda b, x: reductions.lp_norm(b, x, 3, b.const([1]), False), X, want=np.linalg.norm(X, 3, 1))


@pytest.mark.parametrize("length", [1, 4, 11])
def test_running_products(length):
    x = 1 + noise(2, length, 2) / 4
    check_formula(lambda b, x: reductions.running_product(b, x, b.const(1)), x, want=np.cumprod(x, 1))
    want = np.cumprod(x[:, ::-1], 1)[:, ::-1] / x
    check_formula(lambda b, x, axis: reductions.running_product(b, x, axis, True, True), x, -2, want=want)


@pytest.mark.parametrize(
    ("formula", "want"),
    [
        (lambda b, x: ordering.top_k(b, x, b.const(3))[1], [[1, 2, 0], [0, 1, 2]]),
        (lambda b, x: ordering.top_k(b, x, b.const(2), largest=False)[1], [[0, 3], [0, 1]]),
        (lambda b, x: ordering.arg_extreme(b, x, 1), [1, 0]),
        (lambda b, x: ordering.arg_extreme(b, x, -1, last=True, keep=True, index_type=np.dtype("i4")), [[2], [3]]),
        (lambda b, x: ordering.arg_extreme(b, b.Greater(x, 2), 1), [1, 0]),
        (lambda b, x: ordering.hardmax(b, x, 1), [[0, 1, 0, 0], [1, 0, 0, 0]]),
    ],
)
def test_ties(formula, want):
    check_formula(formula, TIES, want=want)


def test_segments():
    x, ids = np.float32([1, 2, 4, 8, 16]), [2, 0, -1, 2, 7]
    check_formula(lambda b, x, ids: indexing.segment_reduce(b, "sum", x, ids, b.const(3)), x, ids, want=[2, 0, 9])
    check_formula(lambda b, ids: indexing.segment_sizes(b, ids, b.const(3)), ids, want=[1, 0, 2])


def test_one_hot():
    check_formula(indexing.one_hot, [1, -1, 2], 2, np.float32(5), np.float32(3), want=[[3, 5], [3, 3], [3, 3]])
