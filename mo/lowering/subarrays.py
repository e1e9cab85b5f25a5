"""Reads, writes and reduces windows that have the rank of their tensor, and may start anywhere in it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mo.error import Error, UnsupportedError
from mo.graph.dim import declared_alike
from mo.graph.port import Tensor
from mo.graph.types import BOOL, I64
from mo.lowering.operands import positions, positions_along, reshaped, slice_axis, stacked, with_unit_axes
from mo.lowering.reductions import reduced
from mo.ops.builder import Builder
from mo.utils import shape

# For each reduction: the op along an axis, the op on two numbers, and that on two booleans.
_REDUCTIONS = {
    "sum": ("ReduceSum", "Add", "LogicalOr"),
    "prod": ("ReduceProd", "Multiply", "LogicalAnd"),
    "min": ("ReduceMin", "Minimum", "LogicalAnd"),
    "max": ("ReduceMax", "Maximum", "LogicalOr"),
}
_MAX_WINDOW = 1 << 24


class WindowAxes(NamedTuple):
    """How a batch of windows lies in one tensor, and where each starts in the tensor `x` that it belongs to.

    within   the axes of the batch that run within a window; the others tell the windows apart
    dropped  the axes of `x` on which a window has one element, and no axis
    indexed  the axis of `x` that each coordinate of a start is on; on the others a window starts at 0
    vector   the axis of the starts that holds the coordinates; their rank if there is one coordinate and no axis
    """

    within: Sequence[int]
    dropped: Sequence[int]
    indexed: Sequence[int]
    vector: int

    def starts(self, b: Builder, x: Tensor, given: Tensor) -> Tensor:
        """The starts with their coordinates last, once these axes are seen to fit."""
        others = [axis for axis in range(given.rank) if axis != self.vector]
        rank = len(others) + len(self.within)
        ranges = ((self.within, rank), (self.dropped, x.rank), (self.indexed, x.rank), ([self.vector], given.rank + 1))
        are_axes = all(len(set(axes) & set(range(count))) == len(axes) for axes, count in ranges)
        if not are_axes or len(self.within) + len(self.dropped) != x.rank:
            raise Error("the axes of its windows do not fit its inputs")
        given = shape.as_int64(b, given)
        return b.Unsqueeze(given, [-1]) if self.vector == given.rank else b.Transpose(given, [*others, self.vector])


def gather_windows(b: Builder, x: Tensor, starts: Tensor, axes: WindowAxes, sizes: Sequence[int]) -> Tensor:
    """Windows of these sizes. One that would reach beyond `x` is moved inside."""
    starts, rest = axes.starts(b, x, starts), [axis for axis in range(x.rank) if axis not in axes.indexed]
    if len(sizes) != x.rank or min(sizes, default=0) < 0 or math.prod(sizes[i] for i in axes.indexed) > _MAX_WINDOW:
        raise Error(f"its windows cannot have the sizes {list(sizes)}")
    extents, batch = [sizes[axis] for axis in axes.indexed], starts.rank - 1
    starts = b.Minimum(b.Maximum(starts, 0), b.Subtract(shape.sizes_of(b, x, axes.indexed), extents))
    steps = np.moveaxis(np.indices(extents, I64), 0, -1)
    coordinates = b.Add(b.Unsqueeze(starts, list(range(batch, batch + len(extents)))), steps)
    for axis in rest:
        x = slice_axis(b, x, axis, 0, sizes[axis])
    order = [*axes.indexed, *rest]
    y = b.GatherND(b.Transpose(x, order), coordinates)
    places = [batch + order.index(axis) for axis in range(x.rank)]
    kept, apart = (place for axis, place in enumerate(places) if axis not in axes.dropped), iter(range(batch))
    wanted = [next(kept if axis in axes.within else apart) for axis in range(batch + len(axes.within))]
    y = b.Transpose(y, [*wanted, *(places[axis] for axis in axes.dropped)])
    return b.Squeeze(y, list(range(len(wanted), y.rank))) if axes.dropped else y


def scatter_windows(b: Builder, x: Tensor, starts: Tensor, updates: Tensor, axes: WindowAxes, reduction: str) -> Tensor:
    """`x` with the windows in `updates` written by ScatterNDUpdate's reduction. Elements beyond `x` are left out."""
    starts, within = axes.starts(b, x, starts), iter(axes.within)
    starts = b.Unsqueeze(starts, list(axes.within)) if axes.within else starts
    place, is_inside = b.const(0), b.const(True)
    for axis in range(x.rank):
        at = b.const(0) if axis in axes.dropped else positions_along(b, updates, next(within))
        at = b.Add(at, b.Gather(starts, axes.indexed.index(axis), -1)) if axis in axes.indexed else at
        size = shape.sizes_of(b, x, axis)
        place = b.Add(b.Multiply(place, size), at)
        is_inside = b.LogicalAnd(is_inside, b.LogicalAnd(b.GreaterEqual(at, 0), b.Less(at, size)))
    flat = shape.as_vector(b, x)
    place = b.Broadcast(b.Select(is_inside, place, shape.sizes_of(b, flat, 0)), b.ShapeOf(updates))
    with_spare = b.ScatterNDUpdate(b.Pad(flat, [0], [1]), b.Unsqueeze(place, [-1]), updates, reduction=reduction)
    return reshaped(b, slice_axis(b, with_spare, 0, 0, -1), b.ShapeOf(x))


def with_subarray(b: Builder, x: Tensor, update: Tensor, starts: Tensor) -> Tensor:
    """`x` with one window replaced. If that would reach beyond `x`, it is moved inside."""
    if update.rank != x.rank:
        raise Error("the update must have the rank of the tensor")
    partial = [axis for axis in range(x.rank) if not declared_alike((x.dims[axis],), (update.dims[axis],))]
    if not partial:
        return update
    starts = b.Minimum(b.Maximum(shape.as_int64(b, starts), 0), b.Subtract(b.ShapeOf(x), b.ShapeOf(update)))
    count = partial[-1] + 1
    sizes = shape.sizes_between(b, update, 0, count)
    steps = (with_unit_axes(b, positions(b, b.Gather(sizes, axis, 0)), count - 1 - axis) for axis in range(count))
    grid = stacked(b, [b.Broadcast(step, sizes) for step in steps], -1)
    return b.ScatterNDUpdate(x, b.Add(grid, slice_axis(b, starts, 0, 0, count)), update)


def dilated(b: Builder, x: Tensor, dilations: Sequence[int], fill: Tensor) -> Tensor:
    """`x` with its elements so many places apart on each axis, and `fill` between them."""
    if len(dilations) != x.rank or min(dilations, default=1) < 1:
        raise Error(f"it needs a positive dilation for each of {x.rank} axes")
    for axis, step in enumerate(dilations):
        if step > 1:
            gaps = [(step - 1) * (other == axis + 1) for other in range(x.rank + 1)]
            spread = b.Pad(b.Unsqueeze(x, [axis + 1]), [0] * len(gaps), gaps, shape.as_scalar(b, fill))
            sizes = b.Multiply(b.ShapeOf(x), [step if other == axis else 1 for other in range(x.rank)])
            x = slice_axis(b, reshaped(b, spread, sizes), axis, 0, 1 - step)
    return x


def reduce_windows(b: Builder, reduction: str, x: Tensor, first: Tensor, *settings: Sequence[int]) -> Tensor:
    """The `sum`, `prod`, `min` or `max` of `first` and each whole window, given its sizes, strides and dilations."""
    if reduction not in _REDUCTIONS:
        raise UnsupportedError("its windows must be reduced to a sum, a product, a minimum or a maximum")
    if any(len(values) != x.rank or not all(0 < value <= _MAX_WINDOW for value in values) for values in settings):
        raise Error(f"its windows need a positive size, stride and dilation for each of {x.rank} axes")
    along, *pairwise = _REDUCTIONS[reduction]
    for axis, (size, stride, dilation) in enumerate(zip(*settings, strict=True)):
        if (size, stride) != (1, 1):
            starts = b.Range(0, b.Subtract(shape.sizes_of(b, x, axis), (size - 1) * dilation), stride)
            windows = b.Gather(x, b.Add(b.Unsqueeze(starts, [1]), np.arange(size) * dilation), axis)
            x = reduced(b, along, windows, b.const([axis + 1]), keep=False)
    return b.make(pairwise[x.dtype == BOOL], x, shape.as_scalar(b, first))[0]
