"""Pools an image of any size into a fixed number of equal tiles, as spatial pyramids do."""

from __future__ import annotations

from mo.error import ShapeError
from mo.graph.port import Tensor
from mo.lowering.operands import reshaped
from mo.lowering.windows import pad_spatially, spatial_sizes
from mo.ops.builder import Builder
from mo.ops.casts import limits
from mo.utils import shape


def pool_into_tiles(b: Builder, x: Tensor, count: int, largest: bool) -> Tensor:
    """The maximum or mean of each of `count` by `count` tiles, of channels-first images.

    The images are padded evenly until the tiles fit, with an odd unit at the beginning. A mean counts the padding.
    """
    if x.rank != 4:
        raise ShapeError("the images must have rank 4")
    sizes = spatial_sizes(b, x)
    tile = b.Divide(b.Add(sizes, count - 1), count)
    missing = b.Subtract(b.Multiply(tile, count), sizes)
    after = b.Divide(missing, 2)
    x = pad_spatially(b, x, b.Subtract(missing, after), after, float(limits(x.dtype).min) if largest else 0)
    tiles = reshaped(b, x, shape.sizes_of(b, x, [0, 1]), count, b.Gather(tile, 0, 0), count, b.Gather(tile, 1, 0))
    return b.make("ReduceMax" if largest else "ReduceMean", tiles, [3, 5], keep_dims=False)[0]
