"""R-FCN's pooling, in which each bin of a region is the mean over a channel of its own."""

from __future__ import annotations

import numpy as np

from mo.error import Error
from mo.graph.port import Tensor
from mo.graph.types import I32
from mo.lowering.operands import cast, positions, reshaped
from mo.lowering.precision import in_full_precision
from mo.ops.builder import Builder
from mo.utils.shape import sizes_of

_LEAST_EXTENT = 0.1


def position_sensitive_pool(b: Builder, x: Tensor, regions: Tensor, outputs: int, bins: int, scale: float) -> Tensor:
    """[regions, outputs, bins, bins]. `x` is channels-first, and a region is (image, x1, y1, x2, y2) before `scale`."""
    if not min(outputs, bins, scale) > 0:
        raise Error("its numbers of outputs and bins, and its scale, must be positive")
    return b.annotated(precise=True).PSROIPooling(x, regions, output_dim=outputs, group_size=bins, spatial_scale=scale)


def pool_by_masks(b: Builder, x: Tensor, regions: Tensor, outputs: int, bins: int, scale: float) -> Tensor:
    """The same from elementary ops: a product sums each bin's rows, and a mask picks its columns."""
    images, height, width = (sizes_of(b, x, axis) for axis in (0, 2, 3))
    count = sizes_of(b, regions, 0)

    def edges(b: Builder) -> list[Tensor]:
        sides = [edge for column in (2, 1) for edge in _bin_edges(b, regions, column, bins, scale)]
        return [cast(b, found, I32) for found in (b.Gather(regions, [0], 1), *sides)]

    def covered(start: Tensor, stop: Tensor, size: Tensor) -> Tensor:
        """[regions, bins, size]: each pixel's share in a bin's mean along one axis."""
        pixels = cast(b, positions(b, size), I32)
        is_inside = b.LogicalAnd(
            b.GreaterEqual(pixels, b.Unsqueeze(start, [2])), b.Less(pixels, b.Unsqueeze(stop, [2]))
        )
        inside = cast(b, is_inside, x.dtype)
        return b.Divide(inside, b.Maximum(b.ReduceSum(inside, [2], keep_dims=True), 1))

    owners, top, bottom, left, right = in_full_precision(b, edges)
    is_owner = cast(b, b.Equal(owners, cast(b, positions(b, images), I32)), x.dtype)
    rows = b.Multiply(b.Unsqueeze(is_owner, [1, 3]), b.Unsqueeze(covered(top, bottom, height), [2]))
    rows = reshaped(b, b.Transpose(rows, [1, 0, 2, 3]), bins, count, b.Multiply(images, height))
    planes = b.Transpose(reshaped(b, x, images, outputs, bins, bins, height, width), [2, 0, 4, 1, 3, 5])
    means = b.MatMul(rows, reshaped(b, planes, bins, b.Multiply(images, height), -1))
    means = reshaped(b, means, bins, count, outputs, bins, width)
    y = b.ReduceSum(b.Multiply(means, b.Unsqueeze(covered(left, right, width), [0, 2])), [4], keep_dims=False)
    return b.Transpose(y, [1, 2, 0, 3])


def _bin_edges(b: Builder, regions: Tensor, column: int, bins: int, scale: float) -> list[Tensor]:
    """The first pixel of each bin along an axis, and the one after its last."""
    first, last = (b.Round(b.Gather(regions, [at], 1), mode="half_away_from_zero") for at in (column, column + 2))
    start = b.Multiply(first, scale)
    step = b.Divide(b.Maximum(b.Subtract(b.Multiply(b.Add(last, 1), scale), start), _LEAST_EXTENT), bins)
    before, after = (b.Add(b.Multiply(np.arange(bins, dtype=regions.dtype) + side, step), start) for side in (0, 1))
    return [b.Floor(before), b.Ceiling(after)]
