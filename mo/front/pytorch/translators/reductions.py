"""Reductions, statistics and running totals."""

from __future__ import annotations

import math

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
    scalars_as_vectors,
    typed,
    vector,
)
from mo.graph.port import Tensor
from mo.graph.types import BOOL, I64, is_float
from mo.lowering import reductions
from mo.lowering.operands import as_float, cast, positions_along, reshaped, with_unit_axes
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


# Running reductions


@aten("cumsum")
@scalars_as_vectors
def running_sum(b: Translation, x: Tensor, dim: int) -> Tensor:
    return b.CumSum(as_result(b, x), axis_of(x, dim))


@aten("cumprod")
@scalars_as_vectors
def running_product(b: Translation, x: Tensor, dim: int) -> Tensor:
    return reductions.running_product(b, as_result(b, x), b.const(axis_of(x, dim)))


@aten("logcumsumexp", "_logcumsumexp")
@scalars_as_vectors
def running_log_sum_exp(b: Translation, x: Tensor, dim: int) -> Tensor:
    """Each result is a reduction of its own, since one shift for all would lose the early ones."""
    axis = axis_of(x, dim)
    rows = b.Unsqueeze(x, [axis])
    is_past = b.LessEqual(positions_along(b, rows, axis + 1), with_unit_axes(b, positions_along(b, x, axis), 1))
    return log_sum_exp(b, b.Select(is_past, rows, -math.inf), axis + 1)
