"""Reductions, running totals and orderings."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.paddle.operands import Integers, one_int, scalar, vector
from mo.front.paddle.program import element_type
from mo.graph.port import Tensor
from mo.graph.types import BOOL, I32, I64
from mo.lowering import normalization, ordering, reductions
from mo.lowering.operands import cast, product_of, reshaped
from mo.utils import shape

_REDUCTIONS = {
    "sum": "ReduceSum", "mean": "ReduceMean", "mean_all": "ReduceMean", "prod": "ReduceProd", "max": "ReduceMax",
    "amax": "ReduceMax", "min": "ReduceMin", "amin": "ReduceMin", "all": "ReduceLogicalAnd", "any": "ReduceLogicalOr",
    "frobenius_norm": "ReduceL2",
}  # fmt: skip


def _axes(b: Translation, x: Tensor, axes: Integers | Sequence[int] | None, reduce_all: bool = False) -> Tensor:
    """No axes mean all."""
    given = vector(b, axes) if isinstance(axes, Tensor) or (isinstance(axes, tuple) and axes) else b.const(axes or [])
    return shape.axes_between(b, x) if reduce_all or given.shape == (0,) or x.shape == () else given


@translator(*_REDUCTIONS)
def reduce_(
    b: Translation,
    x: Tensor,
    axes: Integers | None = None,
    *,
    axis: list[int] | None = None,
    keepdim: bool = False,
    keep_dim: bool = False,
    reduce_all: bool = False,
    dtype: str | None = None,
) -> Tensor:
    op = _REDUCTIONS[b.record.op]
    if op == "ReduceSum":
        x = cast(b, x, element_type(dtype) if dtype else I64 if x.dtype in (BOOL, I32) else x.dtype)
    x = cast(b, x, BOOL) if op.startswith("ReduceLogical") else x
    return reductions.reduced(b, op, x, _axes(b, x, axes or axis, reduce_all), keepdim or keep_dim)


@translator("logsumexp")
def log_sum_exp(
    b: Translation, x: Tensor, *, axis: list[int] | None = None, keepdim: bool = False, reduce_all: bool = False
) -> Tensor:
    return reductions.log_sum_exp(b, x, _axes(b, x, axis, reduce_all), keepdim)


@translator("var", "std")
def variance(
    b: Translation,
    x: Tensor,
    *,
    axis: list[int] | None = None,
    keepdim: bool = False,
    unbiased: bool = True,
    correction: float = 1,
) -> Tensor:
    axes = _axes(b, x, axis)
    count = cast(b, product_of(b, shape.sizes_of(b, x, axes)), x.dtype)
    factor = shape.as_scalar(b, b.Divide(count, b.Subtract(count, correction if unbiased or correction != 1 else 0)))
    y = b.Multiply(cast(b, normalization.moments(b, x, axes)[1], x.dtype), factor)
    y = y if keepdim else b.Squeeze(y, axes)
    return b.Sqrt(y) if b.record.op == "std" else y


@translator("p_norm")
def p_norm(
    b: Translation,
    x: Tensor,
    *,
    porder: float = 2,
    axis: int = -1,
    epsilon: float = 0,
    keepdim: bool = False,
    asvector: bool = False,
) -> Tensor:
    """The epsilon serves only the gradient."""
    axes = _axes(b, x, [axis], asvector)
    if math.isinf(porder):
        return reductions.reduced(b, "ReduceMax" if porder > 0 else "ReduceMin", b.Abs(x), axes, keepdim)
    if porder == 0:
        return reductions.reduced(b, "ReduceSum", cast(b, b.NotEqual(x, 0), x.dtype), axes, keepdim)
    return reductions.lp_norm(b, x, porder, axes, keepdim)


@translator("dist")
def distance(b: Translation, x: Tensor, y: Tensor, *, p: float = 2) -> Tensor:
    return p_norm(b, b.Subtract(x, y), porder=p, asvector=True)


@translator("cumsum")
def cumsum(
    b: Translation, x: Tensor, axis: Tensor, *, flatten: bool = False, exclusive: bool = False, reverse: bool = False
) -> Tensor:
    x = shape.as_vector(b, x) if flatten else x
    return b.CumSum(x, scalar(b, axis, I64), exclusive=exclusive, reverse=reverse)


@translator("cumprod")
def cumprod(b: Translation, x: Tensor, *, dim: int, exclusive: bool = False, reverse: bool = False) -> Tensor:
    return reductions.running_product(b, x, b.const(dim), exclusive, reverse)


@translator("argmax", "argmin")
def arg_extreme(
    b: Translation, x: Tensor, axis: Tensor, *, keepdims: bool = False, flatten: bool = False, dtype: str | None = None
) -> Tensor:
    find = partial(ordering.arg_extreme, largest=b.record.op == "argmax", index_type=element_type(dtype or "int64"))
    if flatten:
        return reshaped(b, find(b, shape.as_vector(b, x), 0), [1] * (x.rank if keepdims else 0))
    return find(b, x, one_int(b, axis, "axis"), keep=keepdims)


@translator("topk")
def top_k(
    b: Translation, x: Tensor, k: Tensor, *, axis: int = -1, largest: bool = True, sorted: bool = True
) -> list[Tensor]:
    return ordering.top_k(b, x, scalar(b, k, I64), axis, largest)


@translator("kthvalue")
def kth_smallest(b: Translation, x: Tensor, *, k: int = 1, axis: int = -1, keepdim: bool = False) -> list[Tensor]:
    return [b.Gather(y, [-1] if keepdim else -1, axis) for y in ordering.top_k(b, x, b.const(k), axis, largest=False)]


@translator("argsort")
def argsort(
    b: Translation, x: Tensor, *, axis: int = -1, descending: bool = False, stable: bool = False
) -> list[Tensor]:
    return ordering.top_k(b, x, shape.sizes_of(b, x, axis), axis, descending)


@translator("unique")
def unique(
    b: Translation,
    x: Tensor,
    *,
    axis: list[int] | None = None,
    dtype: str = "int64",
    is_sorted: bool = True,
    return_index: bool = False,
    return_inverse: bool = False,
    return_counts: bool = False,
) -> list[Tensor]:
    if not is_sorted:
        raise UnsupportedError("only the sorted form is supported")
    values, *numbers = b.make("Unique", x, *(axis or ())[:1], sorted=True)
    return [values, *(cast(b, y, element_type(dtype)) for y in numbers)]


@translator("searchsorted")
def search_sorted(b: Translation, bounds: Tensor, x: Tensor, *, out_int32: bool = False, right: bool = False) -> Tensor:
    return cast(b, ordering.count_below(b, bounds, x, right), I32 if out_int32 else I64)
