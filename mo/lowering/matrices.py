"""Ops on the last two axes: scaled products, bands and diagonals, and determinants."""

from __future__ import annotations

from collections.abc import Sequence

from mo.error import Error
from mo.graph.port import Tensor
from mo.graph.types import DType, is_float
from mo.lowering.control_flow import Iteration, build_loop
from mo.lowering.operands import (
    as_float,
    cast,
    moved,
    positions,
    positions_along,
    product_of,
    reshaped,
    slice_axis,
    zero_like,
)
from mo.lowering.ordering import arg_extreme
from mo.ops.builder import Builder
from mo.utils import shape


def gemm(
    b: Builder,
    x: Tensor,
    y: Tensor,
    bias: Tensor | None = None,
    *,
    alpha: float = 1,
    beta: float = 1,
    transpose_x: bool = False,
    transpose_y: bool = False,
) -> Tensor:
    """alpha * x @ y + beta * bias"""
    result = b.MatMul(x, y, transpose_a=transpose_x, transpose_b=transpose_y)
    if not is_float(x.dtype) and (alpha % 1 or beta % 1):
        b = b.annotated(precise=True)
        result = as_float(b, result)
    result = b.Multiply(result, alpha)
    if bias is not None and beta:
        result = b.Add(result, b.Multiply(cast(b, bias, result.dtype), beta))
    return cast(b, result, x.dtype)


def _require_matrices(x: Tensor) -> None:
    if x.shape is not None and x.rank < 2:
        raise Error(f"its input must have two axes or more, and has {x.rank}")


def band(b: Builder, x: Tensor, lowest: Tensor | None, highest: Tensor | None) -> Tensor:
    """`x` on the diagonals from `lowest` to `highest`, and 0 elsewhere. The main one is 0, and None is no limit."""
    _require_matrices(x)
    rows, columns = positions_along(b, x, -2), positions_along(b, x, -1)
    tests = [
        compare(columns, b.Add(rows, shape.as_int64(b, shape.as_scalar(b, limit))))
        for compare, limit in ((b.GreaterEqual, lowest), (b.LessEqual, highest))
        if limit is not None
    ]
    return b.Select(b.LogicalAnd(*tests) if len(tests) > 1 else tests[0], x, zero_like(b, x)) if tests else x


def diagonal_mask(b: Builder, rows: Tensor, columns: Tensor, offset: int = 0) -> Tensor:
    """A matrix of these scalar sizes that is true on one diagonal, `offset` above the main one."""
    return b.Equal(b.Add(b.Unsqueeze(positions(b, rows), [1]), offset), positions(b, columns))


def eye(b: Builder, rows: Tensor, columns: Tensor, dtype: DType, offset: int = 0) -> Tensor:
    return cast(b, diagonal_mask(b, rows, columns, offset), dtype)


def with_diagonal(b: Builder, diagonal: Tensor, rest: Tensor, rows: Tensor, columns: Tensor) -> Tensor:
    """Matrices of these sizes with a given main diagonal. Their other elements come from `rest`, which broadcasts."""
    picks = b.Minimum(positions(b, columns), b.Subtract(shape.sizes_of(b, diagonal, -1), 1))
    return b.Select(diagonal_mask(b, rows, columns), b.Gather(diagonal, b.Unsqueeze(picks, [0]), -1), rest)


def main_diagonal(b: Builder, x: Tensor) -> Tensor:
    rows, columns = shape.sizes_of(b, x, -2), shape.sizes_of(b, x, -1)
    flat = reshaped(b, x, shape.sizes_between(b, x, 0, -2), b.Multiply(rows, columns))
    return b.Gather(flat, b.Multiply(positions(b, b.Minimum(rows, columns)), b.Add(columns, 1)), -1)


def diagonal(b: Builder, x: Tensor, offset: int, axes: Sequence[int]) -> Tensor:
    """A diagonal of the matrices on two axes, which count from the front, as the last axis."""
    x = moved(b, x, axes, [x.rank - 2, x.rank - 1])
    return main_diagonal(b, slice_axis(b, x, x.rank - 2 + (offset > 0), abs(offset)))


def determinant(b: Builder, x: Tensor) -> Tensor:
    """By Gaussian elimination with row pivoting, whose differences a narrow type would cancel."""
    _require_matrices(x)
    if x.shape is not None:
        b.graph.facts.equate(x.dims[-2], x.dims[-1], "the sides of the matrix")
    b = b.annotated(precise=True)
    batch, size = shape.sizes_between(b, x, 0, -2), shape.sizes_of(b, x, -1)
    matrices = reshaped(b, as_float(b, x), product_of(b, batch), size, size)
    product = b.Broadcast(b.const(1, matrices.dtype), shape.join(b, product_of(b, batch), 1, 1))
    if 0 not in matrices.dims:
        product, _ = build_loop(b, size, None, [product, matrices], _eliminate)
    return cast(b, reshaped(b, product, batch), x.dtype)


def _eliminate(b: Builder, index: Tensor, state: list[Tensor]) -> Iteration:
    """Clear one column below the diagonal. The rows above are not read again."""
    (product, matrices), at = state, shape.as_vector(b, index)
    rows = positions_along(b, matrices, 1)
    best = arg_extreme(b, b.Select(b.Less(rows, index), -1, b.Abs(b.Gather(matrices, at, 2))), 1, keep=True)
    row = b.Gather(matrices, b.Squeeze(best, [2]), 1, batch_dims=1)
    pivot = b.Gather(row, at, 2)
    swapped = b.Select(b.Equal(rows, best), b.Gather(matrices, at, 1), matrices)
    factors = b.Divide(b.Gather(swapped, at, 2), b.Select(b.Equal(pivot, 0), 1, pivot))
    product = b.Multiply(product, b.Select(b.Equal(best, index), pivot, b.Negative(pivot)))
    return Iteration(None, [product, b.Subtract(swapped, b.Multiply(factors, row))])
