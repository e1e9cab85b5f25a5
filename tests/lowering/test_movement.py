"""Reshapes, slices, padding, and the bands and diagonals of matrices."""

import numpy as np
import pytest

from mo.lowering import matrices, padding, reshaping, slicing
from tests.lowering.formulas import check_formula
from tests.oracles import noise

X = noise(2, 3, 4)


@pytest.mark.parametrize(
    ("mode", "amount"), [("constant", 5), ("edge", 5), ("reflect", 2), ("symmetric", 3), ("wrap", 9)]
)
def test_padding(mode, amount):
    want = np.pad(X[:, 1:], [(0, 0), (0, 1), (amount, 0)], mode)
    before, after = [0, -1, amount], [0, 1, 0]
    check_formula(lambda b, x: padding.crop_then_pad(b, x, b.const(before), b.const(after), mode), X, want=want)


def test_an_op_over_flattened_axes():
    want = np.exp(X) / np.exp(X).sum((1, 2), keepdims=True)
    check_formula(
        lambda b, x: reshaping.over_flattened_axes(b, x, 1, lambda x, axis: b.Softmax(x, axis=axis)), X, want=want
    )


def test_python_indexing():
    masks = slicing.Masks(begin=0b1000, ellipsis=0b10, new_axis=0b100, shrink_axis=0b1)
    bounds = [-1, 0, 0, 0], [0, 0, 0, 0], [1, 1, 1, -2]
    check_formula(
        lambda b, x: slicing.strided_slice(b, x, *map(b.const, bounds), masks), X, want=X[-1, ..., None, :0:-2]
    )


def test_bands_and_diagonals():
    check_formula(matrices.band, X, -1, 1, want=np.tril(np.triu(X, -1), 1))
    check_formula(matrices.main_diagonal, X, want=X.diagonal(0, 1, 2))
    check_formula(lambda b, n, m: matrices.eye(b, n, m, X.dtype, 1), 2, 3, want=np.eye(2, 3, 1))
    want = [[7, 9, 9], [9, 8, 9]]
    check_formula(matrices.with_diagonal, np.float32([7, 8]), np.float32(9), 2, 3, want=want)


def test_products_and_determinants():
    x, y, bias = noise(3, 2), noise(3, 4), noise(4)
    want = 2 * x.T @ y - bias
    check_formula(lambda b, *xs: matrices.gemm(b, *xs, alpha=2, beta=-1, transpose_x=True), x, y, bias, want=want)
    check_formula(matrices.determinant, noise(2, 4, 4), want=np.linalg.det(noise(2, 4, 4)))


def test_the_ellipsis_of_an_einsum_broadcasts():
    x, y = noise(5, 1, 3), noise(2, 3)
    want = np.einsum("...i,...i->...", x, y)
    check_formula(lambda b, *xs: b.Einsum(*xs, equation="...i,...i->..."), x, y, want=want)
