"""Tensors of coordinates and positions, and the unpooling that counts by them."""

from __future__ import annotations

from collections.abc import Sequence

from mo.graph.port import Tensor
from mo.lowering.operands import positions, product_of, reshaped, with_unit_axes
from mo.lowering.pooling import max_unpool
from mo.ops.builder import Builder
from mo.utils import shape


def meshgrid(b: Builder, lines: Sequence[Tensor]) -> list[Tensor]:
    """Each vector or scalar along an axis of its own, and repeated along those of the others."""
    lines = [shape.as_vector(b, x) for x in lines]
    sizes = shape.join(b, *map(b.ShapeOf, lines))
    return [b.Broadcast(with_unit_axes(b, x, len(lines) - 1 - axis), sizes) for axis, x in enumerate(lines)]


def element_positions(b: Builder, sizes: Tensor) -> Tensor:
    """0, 1, ... in a tensor of these sizes."""
    return reshaped(b, positions(b, b.ReduceProd(sizes, [0])), sizes)


def max_unpool_planes(b: Builder, x: Tensor, indices: Tensor, plane: Tensor, rank: int) -> Tensor:
    """`max_unpool`, where the indices count within each plane, whose `rank` axes get the sizes `plane`."""
    leading = shape.sizes_between(b, x, 0, -rank)
    starts = b.Multiply(element_positions(b, shape.join(b, leading, [1] * rank)), product_of(b, plane))
    return max_unpool(b, x, b.Add(shape.as_int64(b, indices), starts), shape.join(b, leading, plane))
