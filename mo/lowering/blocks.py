"""Moves blocks of pixels into the batch, and back. The spatial axes follow the batch, one for each size of a block."""

from __future__ import annotations

from mo.graph.port import Tensor
from mo.lowering.operands import reshaped
from mo.lowering.padding import sides
from mo.ops.builder import Builder
from mo.ops.shape_rules import length
from mo.utils import shape


def space_to_batch(b: Builder, x: Tensor, block: Tensor, paddings: Tensor) -> Tensor:
    """An image for each place within a block. `paddings` has a pair for each spatial axis."""
    count, block = length(block), shape.as_int64(b, block)
    x = _pad_spatial(b, x, *sides(b, paddings))
    batch, rest = shape.sizes_of(b, x, 0), shape.sizes_between(b, x, count + 1)
    coarse = b.Divide(shape.sizes_between(b, x, 1, count + 1), block)
    pairs = (b.Gather(sizes, i, 0) for i in range(count) for sizes in (coarse, block))
    cut = reshaped(b, x, batch, *pairs, rest)
    end = 2 * count + 1
    moved = b.Transpose(cut, [*range(2, end, 2), 0, *range(1, end, 2), *range(end, cut.rank)])
    return reshaped(b, moved, b.Multiply(batch, b.ReduceProd(block, [0])), coarse, rest)


def batch_to_space(b: Builder, x: Tensor, block: Tensor, crops: Tensor) -> Tensor:
    """The reverse of `space_to_batch`, with `crops` taken off."""
    count, block = length(block), shape.as_int64(b, block)
    batch = b.Divide(shape.sizes_of(b, x, 0), b.ReduceProd(block, [0]))
    cut = reshaped(b, x, block, batch, shape.sizes_between(b, x, 1))
    pairs = (axis for i in range(count) for axis in (count + 1 + i, i))
    moved = b.Transpose(cut, [count, *pairs, *range(2 * count + 1, cut.rank)])
    fine = b.Multiply(shape.sizes_between(b, x, 1, count + 1), block)
    joined = reshaped(b, moved, batch, fine, shape.sizes_between(b, x, count + 1))
    before, after = sides(b, crops)
    return b.Slice(joined, before, b.Subtract(fine, after), [1] * count, list(range(1, count + 1)))


def _pad_spatial(b: Builder, x: Tensor, before: Tensor, after: Tensor) -> Tensor:
    rest = [0] * (x.rank - 1 - length(before))
    return b.Pad(x, shape.join(b, 0, before, rest), shape.join(b, 0, after, rest), 0)
