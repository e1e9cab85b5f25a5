"""Ops that find, sort and count values. Ties go to the lower index."""

from __future__ import annotations

import math

from mo.front.common.translation import Translation
from mo.front.pytorch.operands import (
    Scalar,
    Size,
    alike,
    as_result,
    aten,
    axis_of,
    countable,
    index_tensor,
    promoted,
    scalars_as_vectors,
)
from mo.front.pytorch.translators.reductions import over
from mo.graph.port import Tensor
from mo.graph.types import F32, I64, is_float
from mo.lowering.indexing import segment_reduce, segment_sizes
from mo.lowering.operands import cast, positions, positions_along, reshaped, slice_axis
from mo.lowering.ordering import arg_extreme, count_below, top_k
from mo.lowering.reductions import running_extremes
from mo.ops.casts import limits
from mo.utils import shape


def _place(b: Translation, x: Tensor, axis: int, is_max: bool, keepdim: bool) -> Tensor:
    """Where the extreme is. The first NaN beats all numbers, so it alone becomes infinite."""
    if is_float(x.dtype):
        sign, most = 1 if is_max else -1, float(limits(x.dtype).max)
        x = b.Select(b.IsNaN(x), sign * math.inf, (b.Minimum if is_max else b.Maximum)(x, sign * most))
    return arg_extreme(b, x, axis, is_max, keep=keepdim)


@aten("max", "min")
def extreme(
    b: Translation, x: Tensor, other: Tensor | None = None, dim: int | None = None, keepdim: bool = False
) -> list[Tensor]:
    is_max = b.record.op == "max"
    if other:
        return [(b.Maximum if is_max else b.Minimum)(*promoted(b, x, other))]
    if dim is None or not x.rank or not b.is_read(1):
        return [over(b, "ReduceMax" if is_max else "ReduceMin", x, dim, keepdim), b.const(0)]
    axis = axis_of(x, dim)
    places = _place(b, x, axis, is_max, True)
    return [y if keepdim else b.Squeeze(y, [axis]) for y in (b.GatherElements(x, places, axis=axis), places)]


@aten("argmax", "argmin")
@scalars_as_vectors
def place_of_extreme(b: Translation, x: Tensor, dim: int | None = None, keepdim: bool = False) -> Tensor:
    is_max = b.record.op == "argmax"
    if dim is not None:
        return _place(b, x, axis_of(x, dim), is_max, keepdim)
    return reshaped(b, _place(b, shape.as_vector(b, x), 0, is_max, False), [1] * x.rank if keepdim else [])


@aten("topk")
@scalars_as_vectors
def top(b: Translation, x: Tensor, k: Size, dim: int = -1, largest: bool = True, sorted: bool = True) -> list[Tensor]:
    return top_k(b, countable(b, x), index_tensor(b, k), axis_of(x, dim), largest)


@aten("sort", "argsort", "msort")
@scalars_as_vectors
def sort(
    b: Translation, x: Tensor, dim: int = -1, descending: bool = False, stable: bool | None = None
) -> list[Tensor]:
    axis = 0 if b.record.op == "msort" else axis_of(x, dim)
    values, indices = top_k(b, countable(b, x), shape.sizes_of(b, x, axis), axis, descending)
    return [indices] if b.record.op == "argsort" else [values, indices]


@aten("kthvalue")
@scalars_as_vectors
def kth_smallest(b: Translation, x: Tensor, k: Size, dim: int = -1, keepdim: bool = False) -> list[Tensor]:
    axis = axis_of(x, dim)
    smallest = top_k(b, countable(b, x), index_tensor(b, k), axis, largest=False)
    return [b.Gather(y, [-1] if keepdim else -1, axis) for y in smallest]


@aten("median")
def median(b: Translation, x: Tensor, dim: int | None = None, keepdim: bool = False) -> list[Tensor]:
    """The lower of the two middle values."""
    if dim is None or not x.rank:
        x, dim, keepdim = shape.as_vector(b, x), 0, False
    return kth_smallest(b, x, b.Divide(b.Add(shape.sizes_of(b, x, axis_of(x, dim)), 1), 2), dim, keepdim)


@aten("cummax", "cummin")
@scalars_as_vectors
def running_extreme(b: Translation, x: Tensor, dim: int) -> list[Tensor]:
    """Here a tie goes to the higher index: the last place so far that holds the extreme up to itself."""
    axis, x = axis_of(x, dim), countable(b, x)
    values = running_extremes(b, x, axis, b.record.op == "cummax")
    records = b.Select(b.Equal(x, values), positions_along(b, x, axis), 0)
    return [values, running_extremes(b, records, axis, True)]


@aten("searchsorted")
def search(
    b: Translation,
    sequence: Tensor,
    x: Scalar,
    right: bool = False,
    side: str | None = None,
    sorter: Tensor | None = None,
) -> Tensor:
    """A count needs no order, and so no sorter."""
    bounds, values = alike(b, sequence, x)
    return count_below(b, bounds, values, or_equal=right or side == "right")


@aten("bucketize")
def bucketize(b: Translation, x: Scalar, boundaries: Tensor, right: bool = False) -> Tensor:
    return search(b, boundaries, x, right)


@aten("_unique2", "_unique", "unique_dim")
def unique(b: Translation, x: Tensor, dim: int | None = None, **wanted: bool) -> list[Tensor]:
    numbers = countable(b, x)
    if dim is not None:
        values, _, inverse, counts = b.make("Unique", numbers, axis_of(x, dim))
        return [values, inverse, counts]
    values, _, inverse, counts = b.make("Unique", shape.as_vector(b, numbers))
    return [values, reshaped(b, inverse, b.ShapeOf(x)), counts]


@aten("unique_consecutive")
def unique_runs(b: Translation, x: Tensor, dim: int | None = None, **wanted: bool) -> list[Tensor]:
    rows, axis = (shape.as_vector(b, x), 0) if dim is None or not x.rank else (x, axis_of(x, dim))
    places = positions(b, shape.sizes_of(b, rows, axis))
    differs = b.NotEqual(*alike(b, rows, b.Gather(rows, b.Maximum(b.Subtract(places, 1), 0), axis)))
    others = [other for other in range(rows.rank) if other != axis]
    begins = b.LogicalOr(b.ReduceLogicalOr(differs, others) if others else differs, b.Equal(places, 0))
    starts, inverse = b.Gather(b.NonZero(begins), 0, 0), b.Subtract(b.CumSum(cast(b, begins, I64), 0), 1)
    counts = b.Subtract(slice_axis(b, shape.join(b, starts, b.ShapeOf(places)), 0, 1), starts)
    return [b.Gather(rows, starts, axis), reshaped(b, inverse, b.ShapeOf(x)) if dim is None else inverse, counts]


@aten("bincount")
def count_bins(b: Translation, x: Tensor, weights: Tensor | None = None, minlength: Size = 0) -> Tensor:
    count = b.ReduceMax(shape.join(b, index_tensor(b, minlength), b.Add(shape.as_int64(b, x), 1)), [0])
    return segment_reduce(b, "sum", as_result(b, weights), x, count) if weights else segment_sizes(b, x, count)


@aten("histc")
def histogram(b: Translation, x: Tensor, bins: int = 100, min: float = 0, max: float = 0) -> Tensor:
    """Without limits, the bins span the data."""
    b = b.annotated(precise=True)
    x = cast(b, shape.as_vector(b, x), F32)
    least, most = b.const(min, F32), b.const(max, F32)
    if min == max:
        least, most = b.ReduceMin(x, [0]), b.ReduceMax(x, [0])
        margin = cast(b, b.Equal(least, most), F32)
        least, most = b.Subtract(least, margin), b.Add(most, margin)
    scaled = b.annotated(correctly_rounded=True).Divide(b.Multiply(b.Subtract(x, least), bins), b.Subtract(most, least))
    is_inside = b.LogicalAnd(b.GreaterEqual(x, least), b.LessEqual(x, most))
    return segment_sizes(b, b.Select(is_inside, b.Minimum(cast(b, scaled, I64), bins - 1), -1), b.const(bins))
