"""Indexing by tensors, scatters, searches and running extremes, against numpy."""

import numpy as np
import pytest

from mo.graph.types import named
from mo.lowering import fancy_indexing, indexing, operands, ordering, reductions
from mo.lowering.scaled_sizes import floored_product
from tests.lowering.formulas import check_formula
from tests.oracles import noise

X = noise(3, 4, 5)
ROWS, PAIRS = np.array([[2], [-3]]), np.array([0, -1])
INDICES = {
    "one": [None, PAIRS],
    "neighbours": [None, ROWS, PAIRS],
    "apart": [ROWS, None, PAIRS],
    "mask": [None, X[0] > 0],
    "mask and integers": [np.array([True, False, True]), None, PAIRS],
}


def with_indices(indices, tensors):
    given = iter(tensors)
    return [None if index is None else next(given) for index in indices]


@pytest.mark.parametrize("indices", INDICES.values(), ids=INDICES)
def test_reading_and_writing_at_indices(indices):
    key, arrays = tuple(slice(None) if i is None else i for i in indices), [i for i in indices if i is not None]
    check_formula(lambda b, x, *at: fancy_indexing.read(b, x, with_indices(indices, at)), X, *arrays, want=X[key])
    values, want = noise(*X[key].shape), X.copy()
    want[key] = values
    check_formula(
        lambda b, x, new, *at: fancy_indexing.write(b, x, with_indices(indices, at), new), X, values, *arrays, want=want
    )


@pytest.mark.parametrize(
    ("reduction", "include_old", "want"),
    [("sum", True, [7, 2, 9]), ("mean", False, [3, 2, 6]), ("prod", False, [5, 2, 6]), ("min", False, [1, 2, 6])],
)
def test_a_scatter_that_reduces(reduction, include_old, want):
    operands = np.float32([1, 2, 3]), np.array([0, 2, 0]), np.float32([5, 6, 1])
    check_formula(
        lambda b, x, at, new: indexing.scatter_elements(b, x, 0, at, new, reduction, include_old), *operands, want=want
    )


def test_run_numbers():
    check_formula(indexing.run_numbers, np.array([0, 2, 0, 1, 0]), want=[1, 1, 3])


@pytest.mark.parametrize("side", ["left", "right"])
def test_count_below(side):
    bounds, x = np.float32([0, 1, 1, 3]), np.float32([[-1, 1], [2, np.nan]])
    want = np.searchsorted(bounds, x, side)
    check_formula(lambda b, bounds, x: ordering.count_below(b, bounds, x, side == "right"), bounds, x, want=want)


def test_running_extremes():
    check_formula(lambda b, x: reductions.running_extremes(b, x, 2, True), X, want=np.maximum.accumulate(X, 2))


@pytest.mark.parametrize("shift", [0, 2, -7])
def test_rolling(shift):
    check_formula(lambda b, x: operands.rolled(b, x, 1, b.const(shift)), X, want=np.roll(X, shift, 1))


@pytest.mark.parametrize(("size", "factor"), [(90, 0.7), (10, 0.7), (100, 0.29), (9, 1 / 3), (7, 1.5), (7, 2.0)])
def test_a_scaled_size_is_python_s(size, factor):
    check_formula(
        lambda b, x: floored_product(b, b.Gather(b.ShapeOf(x), 0, 0), factor), noise(size), want=int(size * factor)
    )


def test_segments_of_bf16_rows():
    def largest(b, x, ids):
        rows = operands.cast(b, x, named("bfloat16"))
        return operands.cast(b, indexing.segment_reduce(b, "max", rows, ids, b.const(2)), x.dtype)

    check_formula(largest, np.float32([1, -2, 3]), [0, 1, 0], want=np.float32([3, -2]))
