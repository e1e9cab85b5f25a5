"""Shapes an operand so that it broadcasts against the intended axes of a tensor."""

from __future__ import annotations

from collections.abc import Sequence

from mo.graph.port import Tensor
from mo.lowering.operands import cast, reshaped, with_unit_axes
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_index, length
from mo.utils import shape


def along_axis(b: Builder, values: Tensor, x: Tensor, axis: int) -> Tensor:
    """`values`, such as a bias or a scale, shaped to broadcast against `x` with its first axis on `axis`.

    It gets the rank of `x`, unless the axis is negative: then that rank may be unknown. A scalar stays one, and so
    does any operand of a vector `x`.
    """
    if values.shape == () or (x.shape is not None and x.rank <= 1):
        return values
    if axis < 0:
        if x.shape is not None:
            axis_index(axis, x.rank)
        return values if axis == -1 else with_unit_axes(b, values, -axis - values.rank)
    others = [*range(axis_index(axis, x.rank)), *range(axis + values.rank, x.rank)]
    return b.Unsqueeze(values, others) if others else values


def aligned_left(b: Builder, values: Tensor, x: Tensor) -> Tensor:
    """`values` with trailing axes of size 1, up to the rank of `x`. Either rank may be unknown."""
    if values.shape is not None and x.shape is not None:
        return with_unit_axes(b, values, x.rank - values.rank)
    ones = b.Broadcast(1, shape.join(b, b.Subtract(shape.rank_of(b, x), shape.rank_of(b, values))))
    return reshaped(b, values, b.ShapeOf(values), ones)


def broadcast_sizes(b: Builder, first: Tensor, second: Tensor) -> Tensor:
    """The shape that two shapes broadcast to."""
    count = max(length(first), length(second))
    x, y = (shape.join(b, [1] * (count - length(sizes)), sizes) for sizes in (first, second))
    return cast(b, b.Select(b.Equal(x, 1), y, x), first.dtype)


def broadcast_together(b: Builder, tensors: Sequence[Tensor]) -> list[Tensor]:
    """The tensors, each in the shape that all broadcast to."""
    widest = tensors[0]
    for x in tensors[1:]:
        widest = b.Broadcast(widest, b.ShapeOf(x), mode="bidirectional")
    return [widest, *(b.Broadcast(x, b.ShapeOf(widest)) for x in tensors[1:])]
