"""numpy's indexing by tensors. An index is a tensor of integers, a mask over some axes, or None for a whole axis."""

from __future__ import annotations

from collections.abc import Sequence

from mo.error import ShapeError
from mo.graph.port import Tensor
from mo.graph.types import BOOL, U8
from mo.lowering.broadcasting import broadcast_together
from mo.lowering.operands import cast, from_front, moved, stacked, with_unit_axes
from mo.ops.builder import Builder
from mo.utils import shape

Indices = Sequence["Tensor | None"]


def read(b: Builder, x: Tensor, indices: Indices) -> Tensor:
    """`x[indices]`"""
    x, by_axis = _as_integers(b, x, indices)
    if len(by_axis) == 1:
        ((axis, index),) = by_axis.items()
        return b.Gather(x, index, axis)
    axes, points = list(by_axis), _points(b, x, by_axis)
    y = b.GatherND(moved(b, x, axes, range(len(axes))), points)
    return moved(b, y, range(points.rank - 1), _places_in_result(axes, points))


def write(b: Builder, x: Tensor, indices: Indices, values: Tensor, accumulate: bool = False) -> Tensor:
    """`x` after `x[indices] = values`. With `accumulate` they are added, as often as an index repeats."""
    given = [(axis, index) for axis, index in enumerate(indices) if index]
    if len(given) == 1 and given[0][1].dtype == BOOL:
        ((axis, mask),) = given
        if values.rank <= (later_axes := x.rank - axis - mask.rank):  # all chosen places get the same values
            return b.Select(with_unit_axes(b, mask, later_axes), b.Add(x, values) if accumulate else values, x)
    whole, by_axis = _as_integers(b, x, indices)
    axes, points = list(by_axis), _points(b, whole, by_axis)
    places, front = _places_in_result(axes, points), moved(b, whole, axes, range(len(axes)))
    cut = len(axes) + places.start
    before, after = shape.sizes_between(b, front, len(axes), cut), shape.sizes_between(b, front, cut)
    sizes = shape.join(b, before, shape.sizes_between(b, points, 0, -1), after)
    if (spare := values.rank - (front.rank - len(axes) + len(places))) > 0:
        values = b.Squeeze(values, list(range(spare)))
    updates = moved(b, b.Broadcast(values, sizes), places, range(len(places)))
    y = b.ScatterNDUpdate(front, points, updates, reduction="sum" if accumulate else "none")
    y = moved(b, y, range(len(axes)), axes)
    return y if whole is x else b.Reshape(y, b.ShapeOf(x), special_zero=False)


def masks_as_booleans(b: Builder, indices: Indices) -> Indices:
    """PyTorch also takes bytes as a mask."""
    return [cast(b, index, BOOL) if index and index.dtype == U8 else index for index in indices]


def _as_integers(b: Builder, x: Tensor, indices: Indices) -> tuple[Tensor, dict[int, Tensor]]:
    """The indices by their axes, with a mask as its coordinates. For a scalar mask, `x` gets a further axis."""
    by_axis, axis = dict[int, Tensor](), 0
    for index in indices:
        if index is None or index.dtype != BOOL:
            by_axis |= {axis: index} if index else {}
            axis += 1
            continue
        if not index.rank:
            x, index = b.Unsqueeze(x, [axis]), shape.as_vector(b, index)
        found = b.NonZero(index)
        by_axis |= {axis + row: b.Gather(found, row, 0) for row in range(index.rank)}
        axis += index.rank
    if axis > x.rank or not by_axis:
        raise ShapeError(f"indices for {axis} axes do not fit rank {x.rank}")
    return x, by_axis


def _points(b: Builder, x: Tensor, by_axis: dict[int, Tensor]) -> Tensor:
    """The indices broadcast together, as coordinates along a last axis."""
    counted = [from_front(b, shape.as_int64(b, index), shape.sizes_of(b, x, axis)) for axis, index in by_axis.items()]
    return stacked(b, broadcast_together(b, counted), -1)


def _places_in_result(axes: list[int], points: Tensor) -> range:
    """The indices' axes stand where the indexed ones did, if those are neighbours, and else first."""
    first = axes[0] if axes[-1] - axes[0] == len(axes) - 1 else 0
    return range(first, first + points.rank - 1)
