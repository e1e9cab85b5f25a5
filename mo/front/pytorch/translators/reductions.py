"""Reductions, statistics and norms."""

from __future__ import annotations

import math
from typing import Any

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.pytorch.calls import refs_in
from mo.front.pytorch.operands import (
    Scalar,
    Size,
    as_result,
    aten,
    axes_of,
    axis_of,
    promoted,
    scalars_as_vectors,
    typed,
    vector,
)
from mo.graph.port import Tensor
from mo.graph.types import BOOL, I64, is_float
from mo.lowering import reductions
from mo.lowering.broadcasting import broadcast_together
from mo.lowering.operands import as_float, cast, positions, reshaped
from mo.lowering.reductions import reduced
from mo.utils import shape

Dims = int | list[int] | None
_DIRECT = {"sum": "ReduceSum", "prod": "ReduceProd", "mean": "ReduceMean", "amax": "ReduceMax", "amin": "ReduceMin"}


def over(b: Translation, op: str, x: Tensor, dim: Dims, keepdim: bool) -> Tensor:
    """As in PyTorch, the mean of nothing is NaN, and so is an extreme among NaNs."""
    axes = b.const(axes_of(x, dim), I64)
    if op == "ReduceMean" and any(ref.may_be_empty() for ref in refs_in(b.record.payload.arguments.values())):
        return b.Divide(reduced(b, "ReduceSum", x, axes, keepdim), count_of(b, x, dim))
    y = reduced(b, op, x, axes, keepdim)
    return _passing_nans(b, x, y, axes, keepdim) if op in ("ReduceMax", "ReduceMin") else y


def _passing_nans(b: Translation, x: Tensor, y: Tensor, axes: Tensor, keepdim: bool) -> Tensor:
    if not is_float(x.dtype):
        return y
    return b.Select(reduced(b, "ReduceLogicalOr", b.IsNaN(x), axes, keepdim), math.nan, y)


def count_of(b: Translation, x: Tensor, dim: Dims) -> Tensor:
    """How many elements make one result, in the type of `x`."""
    return cast(b, b.ReduceProd(shape.sizes_of(b, x, axes_of(x, dim)), [0]), x.dtype)


@aten(*_DIRECT)
def direct(b: Translation, x: Tensor, dim: Dims = None, keepdim: bool = False) -> Tensor:
    return over(b, _DIRECT[b.record.op], as_result(b, x), dim, keepdim)


@aten("aminmax")
def extremes(b: Translation, x: Tensor, dim: Dims = None, keepdim: bool = False) -> list[Tensor]:
    return [over(b, op, x, dim, keepdim) for op in ("ReduceMin", "ReduceMax")]


@aten("any", "all")
def logical(b: Translation, x: Tensor, dim: Dims = None, keepdim: bool = False) -> Tensor:
    x = typed(b, x, BOOL)
    return (
        x if dim == [] else over(b, "ReduceLogicalOr" if b.record.op == "any" else "ReduceLogicalAnd", x, dim, keepdim)
    )


@aten("count_nonzero")
def count_nonzero(b: Translation, x: Tensor, dim: Dims = None) -> Tensor:
    return over(b, "ReduceSum", cast(b, typed(b, x, BOOL), I64), dim, False)


@aten("nansum", "nanmean")
def without_nans(b: Translation, x: Tensor, dim: Dims = None, keepdim: bool = False) -> Tensor:
    is_number = b.Equal(x, x)
    total = over(b, "ReduceSum", as_result(b, b.Select(is_number, x, 0)), dim, keepdim)
    if b.record.op == "nansum":
        return total
    return b.Divide(total, over(b, "ReduceSum", cast(b, is_number, total.dtype), dim, keepdim))


@aten("sum_to_size")
def sum_to_size(b: Translation, x: Tensor, size: list[Size]) -> Tensor:
    spare = x.rank - len(size)
    axes = [axis for axis in range(x.rank) if axis < spare or size[axis - spare] == 1]
    return reshaped(b, reduced(b, "ReduceSum", as_result(b, x), b.const(axes, I64), True), vector(b, size))


@aten("logsumexp", "special_logsumexp")
def log_sum_exp(b: Translation, x: Tensor, dim: Dims, keepdim: bool = False) -> Tensor:
    x, axes = as_result(b, x), b.const(axes_of(x, dim), I64)
    return _passing_nans(b, x, reductions.log_sum_exp(b, x, axes, keepdim), axes, keepdim)


@aten("var", "std", "var_mean", "std_mean")
def spread(
    b: Translation,
    x: Tensor,
    dim: Dims = None,
    unbiased: bool = True,
    correction: Scalar | None = None,
    keepdim: bool = False,
) -> list[Tensor]:
    x, lost = as_float(b, x), int(unbiased) if correction is None else correction
    squares = b.SquaredDifference(x, over(b, "ReduceMean", x, dim, True))
    if lost == 0:
        y = over(b, "ReduceMean", squares, dim, keepdim)
    else:
        freedom = b.Maximum(b.Subtract(count_of(b, x, dim), typed(b, lost, x.dtype)), 0)
        y = b.Divide(over(b, "ReduceSum", squares, dim, keepdim), freedom)
    return [b.Sqrt(y) if b.record.op.startswith("std") else y, over(b, "ReduceMean", x, dim, keepdim)]


@translator("var", domain="prims")
def primitive_variance(b: Translation, x: Tensor, dims: Dims, correction: Scalar = 1) -> Tensor:
    return spread(b, x, dims, correction=correction)[0]


# Norms


@aten("linalg_vector_norm")
def vector_norm(b: Translation, x: Tensor, ord: float = 2, dim: Dims = None, keepdim: bool = False) -> Tensor:
    x = as_float(b, as_result(b, x))
    if ord == 0:
        return over(b, "ReduceSum", cast(b, b.NotEqual(x, 0), x.dtype), dim, keepdim)
    if math.isinf(ord):
        return over(b, "ReduceMax" if ord > 0 else "ReduceMin", b.Abs(x), dim, keepdim)
    return reductions.lp_norm(b, x, ord, b.const(axes_of(x, dim), I64), keepdim)


@aten("norm", "frobenius_norm")
def norm(b: Translation, x: Tensor, p: float | None = 2, dim: Dims = None, keepdim: bool = False) -> Tensor:
    return vector_norm(b, x, 2 if p is None else p, dim, keepdim)


@aten("linalg_matrix_norm")
def matrix_norm(
    b: Translation, x: Tensor, ord: float | str = "fro", dim: Any = (-2, -1), keepdim: bool = False
) -> Tensor:
    if ord == "fro":
        return vector_norm(b, x, 2, list(dim), keepdim)
    if isinstance(ord, str) or abs(ord) == 2:
        raise UnsupportedError("it needs singular values")
    sums = vector_norm(b, x, 1, dim[math.isinf(ord)], True)
    return over(b, "ReduceMax" if ord > 0 else "ReduceMin", sums, list(dim), keepdim)


@aten("linalg_norm")
def any_norm(b: Translation, x: Tensor, ord: Any = None, dim: Any = None, keepdim: bool = False) -> Tensor:
    if ord is not None and len(dim or x.dims) == 2:
        return matrix_norm(b, x, ord, dim or (0, 1), keepdim)
    return norm(b, x, ord, dim, keepdim)


@aten("renorm")
def renormalize(b: Translation, x: Tensor, p: float, dim: int, maxnorm: float) -> Tensor:
    norms = vector_norm(b, x, p, [axis for axis in range(x.rank) if axis != axis_of(x, dim)], True)
    return b.Multiply(as_float(b, x), b.Select(b.Greater(norms, maxnorm), b.Divide(maxnorm, b.Add(norms, 1e-7)), 1))


# Distances


@aten("dist")
def distance(b: Translation, x: Tensor, other: Tensor, p: float = 2) -> Tensor:
    return vector_norm(b, b.Subtract(*promoted(b, x, other)), p)


@aten("pairwise_distance")
def row_distances(
    b: Translation, x: Tensor, x2: Tensor, p: float = 2, eps: float = 1e-6, keepdim: bool = False
) -> Tensor:
    return vector_norm(b, b.Add(b.Subtract(*promoted(b, x, x2)), eps), p, -1, keepdim)


@aten("cdist", "_cdist_forward", "_euclidean_dist")
def all_distances(b: Translation, x: Tensor, x2: Tensor, p: float = 2) -> Tensor:
    return vector_norm(b, b.Subtract(b.Unsqueeze(x, [-2]), b.Unsqueeze(x2, [-3])), p, -1)


@aten("pdist", "_pdist_forward")
def distances_between_rows(b: Translation, x: Tensor, p: float = 2) -> Tensor:
    rows = positions(b, shape.sizes_of(b, x, 0))
    count = b.Divide(b.Multiply(shape.sizes_of(b, x, 0), b.Subtract(shape.sizes_of(b, x, 0), 1)), 2)
    pairs = reshaped(b, b.NonZero(b.Less(b.Unsqueeze(rows, [1]), rows)), 2, count)
    return vector_norm(b, b.Subtract(*(b.Gather(x, b.Gather(pairs, side, 0), 0) for side in (0, 1))), p, -1)


@aten("cosine_similarity")
def cosine_similarity(b: Translation, x: Tensor, x2: Tensor, dim: int = 1, eps: float = 1e-8) -> Tensor:
    sides = [as_float(b, side) for side in broadcast_together(b, promoted(b, x, x2))]
    units = [b.Divide(side, b.Maximum(over(b, "ReduceL2", side, dim, True), eps)) for side in sides]
    return over(b, "ReduceSum", b.Multiply(*units), dim, False)


# Running reductions


@aten("cumsum")
@scalars_as_vectors
def running_sum(b: Translation, x: Tensor, dim: int) -> Tensor:
    return b.CumSum(as_result(b, x), axis_of(x, dim))


@aten("cumprod")
@scalars_as_vectors
def running_product(b: Translation, x: Tensor, dim: int) -> Tensor:
    return reductions.running_product(b, as_result(b, x), b.const(axis_of(x, dim)))
