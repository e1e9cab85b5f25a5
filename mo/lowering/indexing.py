"""Reading and writing at indices: one-hot vectors, scatters and segment reductions."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mo.graph.port import Tensor
from mo.graph.types import BOOL, F32, I32, I64, is_float
from mo.lowering.broadcasting import aligned_left
from mo.lowering.operands import cast, slice_axis, with_unit_axes
from mo.ops.builder import Builder
from mo.ops.casts import limits
from mo.utils import shape


def one_hot(b: Builder, indices: Tensor, depth: Tensor, on: Tensor, off: Tensor, axis: int = -1) -> Tensor:
    """An index outside the depth, a negative one too, gives `off` everywhere. Any numeric types will do."""
    depth, on, off = (shape.as_scalar(b, x) for x in (shape.as_int64(b, depth), on, off))
    return b.OneHot(indices if indices.dtype == I32 else shape.as_int64(b, indices), depth, on, off, axis=axis)


def scatter_mean(b: Builder, add: Callable[[Tensor, Tensor], Tensor], x: Tensor, updates: Tensor) -> Tensor:
    """The mean of each element and its updates. `add(x, updates)` is the scatter that sums them."""
    # The sums of narrow types would overflow.
    wide = x.dtype if x.dtype.itemsize >= 4 else F32 if is_float(x.dtype) else I32
    counts = add(_ones_like(b, x), _ones_like(b, updates))
    return cast(b, b.Divide(add(cast(b, x, wide), cast(b, updates, wide)), cast(b, counts, wide)), x.dtype)


def scatter_sums(b: Builder, indices: Tensor, updates: Tensor, sizes: Tensor) -> Tensor:
    """Zeros of these sizes, with each update added at its coordinates."""
    return b.ScatterNDUpdate(b.Broadcast(b.const(0, updates.dtype), sizes), indices, updates, reduction="sum")


def sparse_to_dense(b: Builder, indices: Tensor, sizes: Tensor, values: Tensor, default: Tensor) -> Tensor:
    """`values`, or one value, at these coordinates, and `default` elsewhere."""
    if indices.rank < 2:
        indices = b.Reshape(indices, [-1, 1])
    return b.ScatterNDUpdate(b.Broadcast(default, sizes), indices, b.Broadcast(values, shape.sizes_of(b, indices, [0])))


def segment_count(b: Builder, ids: Tensor) -> Tensor:
    """One more than the highest id, and 0 if there are none."""
    return b.Add(b.ReduceMax(shape.join(b, -1, shape.as_vector(b, ids)), [0]), 1)


def scatter_elements(
    b: Builder,
    x: Tensor,
    axis: int,
    indices: Tensor,
    updates: Tensor,
    reduction: str = "none",
    include_old: bool = True,
) -> Tensor:
    """`x` with each update combined into the element that its index names along an axis. Booleans count as 0 and 1."""
    if reduction == "none":
        return b.ScatterElementsUpdate(x, indices, updates, axis)
    if x.dtype == BOOL:
        x, updates = cast(b, x, I32), cast(b, updates, I32)
        return cast(b, scatter_elements(b, x, axis, indices, updates, reduction, include_old), BOOL)
    if not include_old:  # an element that gets updates starts from what changes nothing
        start = updates if reduction in ("min", "max") else b.const(int(reduction == "prod"), x.dtype)
        x = b.ScatterElementsUpdate(x, indices, b.Broadcast(start, b.ShapeOf(updates)), axis)
    if reduction != "mean":
        return b.ScatterElementsUpdate(x, indices, updates, axis, reduction=reduction)
    counts = b.Broadcast(b.const(int(include_old), I32), b.ShapeOf(x))
    counts = b.Maximum(b.ScatterElementsUpdate(counts, indices, _ones_like(b, updates), axis, reduction="sum"), 1)
    return b.Divide(b.ScatterElementsUpdate(x, indices, updates, axis, reduction="sum"), cast(b, counts, x.dtype))


def scatter_slices(b: Builder, x: Tensor, axis: int, indices: Tensor, updates: Tensor, *how: Any) -> Tensor:
    """`scatter_elements` with a vector of indices, one for each slice of the updates."""
    spread = b.Broadcast(with_unit_axes(b, indices, x.rank - 1 - axis), b.ShapeOf(updates))
    return scatter_elements(b, x, axis, spread, updates, *how)


def run_numbers(b: Builder, lengths: Tensor) -> Tensor:
    """For runs of these lengths, the number of the run that each element is in."""
    lengths = cast(b, lengths, I32)
    blank = b.Broadcast(b.const(0, I32), shape.join(b, b.Add(b.ReduceSum(lengths, [0]), 1)))
    ends = b.ScatterElementsUpdate(blank, b.CumSum(lengths, 0), _ones_like(b, lengths), 0, reduction="sum")
    return slice_axis(b, b.CumSum(ends, 0), 0, 0, -1)


def segment_reduce(b: Builder, reduction: str, x: Tensor, ids: Tensor, count: Tensor) -> Tensor:
    """The `sum`, `prod`, `min` or `max` of the rows with equal ids, as `count` rows.

    Rows with an id out of range are dropped. An empty segment gives the reduction's neutral number.
    """
    span = limits(I32 if x.dtype == I64 else x.dtype)
    neutral = b.const({"sum": 0, "prod": 1, "min": span.max, "max": span.min}[reduction], x.dtype)
    ids, count = shape.as_int64(b, ids), shape.as_int64(b, shape.as_scalar(b, count))
    with_spare_row = b.Broadcast(neutral, shape.join(b, b.Add(count, 1), shape.sizes_between(b, x, ids.rank)))
    places = b.Unsqueeze(b.Select(b.Less(ids, 0), count, b.Minimum(ids, count)), [-1])
    return b.Slice(b.ScatterNDUpdate(with_spare_row, places, x, reduction=reduction), [0], [-1], [1], [0])


def segment_sizes(b: Builder, ids: Tensor, count: Tensor, like: Tensor | None = None) -> Tensor:
    """How many rows each segment has, as int32: a vector, or shaped to broadcast over the rows of `like`."""
    sizes = segment_reduce(b, "sum", _ones_like(b, ids), ids, count)
    return sizes if like is None else aligned_left(b, sizes, like)


def _ones_like(b: Builder, x: Tensor) -> Tensor:
    """For counting, which bf16 could do only up to 256."""
    return b.Broadcast(b.const(1, I32), b.ShapeOf(x))
