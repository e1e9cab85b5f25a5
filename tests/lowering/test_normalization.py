import numpy as np
import pytest

from mo.lowering import normalization as n
from mo.lowering.broadcasting import aligned_left, along_axis
from tests.lowering.formulas import check_formula
from tests.oracles import noise

X = noise(2, 4, 4, 4)
SCALE, SHIFT, MEAN, VARIANCE = noise(4), noise(4, seed=1), noise(4, seed=2), noise(4, seed=3) ** 2 + 0.1


def on(axis, vector):
    return np.moveaxis(vector.reshape(-1, 1, 1, 1), 0, axis)


def standardized(x, axes):
    return (x - x.mean(axes, keepdims=True)) / np.sqrt(x.var(axes, keepdims=True) + 0.01)


@pytest.mark.parametrize("axis", [1, 3, -1, -3])
def test_a_vector_along_an_axis(axis):
    check_formula(lambda b, x, v: b.Add(x, along_axis(b, v, x, axis)), X, SHIFT, want=X + on(axis, SHIFT))


def test_a_matrix_along_the_first_axes():
    rows = noise(2, 4)
    check_formula(lambda b, x, m: b.Add(x, aligned_left(b, m, x)), X, rows, want=X + rows[..., None, None])


@pytest.mark.parametrize("axis", [1, -1])
def test_batch_norm(axis):
    terms = (SCALE, SHIFT, MEAN, VARIANCE)
    want = (X - on(axis, MEAN)) / np.sqrt(on(axis, VARIANCE) + 0.01) * on(axis, SCALE) + on(axis, SHIFT)
    check_formula(lambda b, x: n.batch_norm(b, x, *map(b.const, terms), 0.01, axis), X, want=want)
    check_formula(lambda b, *inputs: n.batch_norm(b, *inputs, 0.01, axis), X, *terms, want=want)


@pytest.mark.parametrize(
    ("formula", "want"),
    [
        (lambda b, x, s, t: n.layer_norm(b, x, s, t, 0.01, -2), standardized(X, (2, 3)) * SCALE + SHIFT),
        (lambda b, x, s, t: n.layer_norm(b, x, None, None, 0.01), standardized(X, 3)),
        (lambda b, x, s, t: n.rms_norm(b, x, s, 0.01), X / np.sqrt((X**2).mean(3, keepdims=True) + 0.01) * SCALE),
        (lambda b, x, s, t: n.instance_norm(b, x, s, None, 0.01), standardized(X, (2, 3)) * on(1, SCALE)),
        (
            lambda b, x, s, t: n.group_norm(b, x, s, t, 2, 0.01),
            standardized(X.reshape(2, 2, -1), 2).reshape(X.shape) * on(1, SCALE) + on(1, SHIFT),
        ),
        (lambda b, x, s, t: n.divide_by_norm(b, x, "ReduceL1", 1), X / abs(X).sum(1, keepdims=True)),
    ],
)
def test_by_own_statistics(formula, want):
    check_formula(formula, X, SCALE, SHIFT, want=want)


@pytest.mark.parametrize("size", [2, 3])
def test_local_response_norm(size):
    sums = np.stack([(X[:, max(c - (size - 1) // 2, 0) : c + size // 2 + 1] ** 2).sum(1) for c in range(4)], 1)
    want = X / (2 + 0.5 * sums / size) ** 0.75
    check_formula(lambda b, x: n.local_response_norm(b, x, size, 0.5, 0.75, 2), X, want=want)
