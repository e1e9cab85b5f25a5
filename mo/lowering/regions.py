"""Pools or resizes regions of images, each to one size."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from mo.graph.port import Tensor
from mo.graph.types import F32, I32
from mo.lowering.operands import as_float, cast, positions, reshaped
from mo.lowering.precision import in_full_precision
from mo.ops.builder import Builder
from mo.utils.shape import sizes_of


def roi_pool(b: Builder, x: Tensor, regions: Tensor, bins: Sequence[int], scale: float) -> Tensor:
    """The maximum in each bin. `x` is channels-first, and a region is (image, x1, y1, x2, y2), divided by `scale`."""
    return b.annotated(precise=True).ROIPooling(x, regions, pooled_h=bins[0], pooled_w=bins[1], spatial_scale=scale)


def roi_align(
    b: Builder,
    x: Tensor,
    regions: Tensor,
    owners: Tensor,
    bins: Sequence[int],
    scale: float,
    *,
    samples: int = 0,
    half_pixel: bool = False,
    largest: bool = False,
) -> Tensor:
    """The mean of each bin's bilinear samples, or with `largest` the largest weighted pixel among them.

    `x` is channels-first. A region is (x1, y1, x2, y2), divided by `scale`, in the image that `owners` names.
    A bin has `samples` on each axis, by default one for each pixel.
    """
    if not largest:
        settings = {"pooled_h": bins[0], "pooled_w": bins[1], "sampling_ratio": samples, "spatial_scale": scale}
        mode = "half_pixel_for_nn" if half_pixel else "asymmetric"
        return b.annotated(precise=True).ROIAlign(x, regions, owners, aligned_mode=mode, **settings)
    sizes = [sizes_of(b, x, axis) for axis in (2, 3)]

    def taps(b: Builder) -> list[Tensor]:
        corners, found = b.Subtract(b.Multiply(as_float(b, regions), scale), 0.5 * half_pixel), []
        for column, size, count in zip((1, 0), sizes, bins, strict=True):
            start, end = (b.Unsqueeze(b.Gather(corners, [side], 1), [2]) for side in (column, column + 2))
            extent = b.Subtract(end, start)
            found += _bin_taps(b, start, extent if half_pixel else b.Maximum(extent, 1), size, count, samples)
        return found

    # No weight is negative, so the rows can be reduced before the columns.
    rows, row_weights, columns, column_weights = in_full_precision(b, taps)
    y = b.Gather(b.Gather(x, owners, 0), rows, 2, batch_dims=1)
    y = b.ReduceMax(b.Multiply(y, b.Unsqueeze(cast(b, row_weights, x.dtype), [1, 4])), [3])
    y = b.Gather(y, columns, 3, batch_dims=1)
    return b.ReduceMax(b.Multiply(y, b.Unsqueeze(cast(b, column_weights, x.dtype), [1, 2])), [4])


def _bin_taps(b: Builder, start: Tensor, extent: Tensor, size: Tensor, bins: int, samples: int) -> list[Tensor]:
    """The pixels along an axis that a bin's samples lie between, and their weights, as [regions, bins, pixels].

    A region with fewer samples than others repeats its last.
    """
    dtype, width = start.dtype, b.Divide(extent, bins)
    count = b.const(samples, dtype) if samples else b.Ceiling(width)
    most = b.ReduceMax(b.Concat([1], b.Reshape(count, [-1], special_zero=False), axis=0), [0])
    steps = b.Minimum(cast(b, positions(b, cast(b, most, I32)), dtype), b.Subtract(count, 1))
    within = b.Divide(b.Multiply(b.Add(steps, 0.5), width), b.Maximum(count, 1))
    place, size = (
        b.Add(b.Add(start, b.Multiply(np.arange(bins, dtype=dtype)[:, None], width)), within),
        cast(b, size, dtype),
    )
    is_inside = b.LogicalAnd(b.LogicalAnd(b.GreaterEqual(place, -1), b.LessEqual(place, size)), b.Greater(count, 0))
    last = b.Subtract(size, 1)
    place = b.Minimum(b.Maximum(place, 0), last)
    below = b.Floor(place)
    past = b.Subtract(place, below)
    weights = (b.Select(is_inside, weight, 0) for weight in (b.Subtract(1, past), past))
    return [cast(b, b.Concat(below, b.Minimum(b.Add(below, 1), last), axis=2), I32), b.Concat(*weights, axis=2)]


def crop_and_resize(
    b: Builder, images: Tensor, boxes: Tensor, owners: Tensor, sizes: Tensor, *, nearest: bool = False, fill: float = 0
) -> Tensor:
    """The boxes of channels-last images at these two `sizes`, in f32. What lies outside its image becomes `fill`.

    A box is (y1, x1, y2, x2), where 0 and 1 are the centres of the first and last pixels.
    """
    height, width = (cast(b, sizes_of(b, images, axis), I32) for axis in (1, 2))
    counts = [b.Gather(sizes, axis, 0) for axis in (0, 1)]
    axes = list(zip((0, 1), (height, width), counts, [positions(b, count) for count in counts], strict=True))
    found = in_full_precision(b, lambda b: [x for axis in axes for x in _crop_taps(b, boxes, nearest, *axis)])
    rows_inside, *rows = (b.Unsqueeze(x, [2]) for x in found[: len(found) // 2])
    columns_inside, *columns = (b.Unsqueeze(x, [1]) for x in found[len(found) // 2 :])
    pixels = reshaped(b, cast(b, images, F32), -1, sizes_of(b, images, 3))
    first_row = b.Multiply(b.Unsqueeze(cast(b, owners, I32), [1, 2]), height)

    def at(row: Tensor, column: Tensor) -> Tensor:
        return b.Gather(pixels, b.Add(b.Multiply(b.Add(first_row, row), width), column), 0)

    def between(low: Tensor, high: Tensor, share: Tensor) -> Tensor:
        return b.Add(low, b.Multiply(b.Subtract(high, low), b.Unsqueeze(share, [3])))

    if nearest:
        crops = at(rows[0], columns[0])
    else:
        top, bottom = (between(at(row, columns[0]), at(row, columns[1]), columns[2]) for row in rows[:2])
        crops = between(top, bottom, rows[2])
    return b.Select(b.Unsqueeze(b.LogicalAnd(rows_inside, columns_inside), [3]), crops, fill)


def _crop_taps(
    b: Builder, boxes: Tensor, nearest: bool, axis: int, size: Tensor, count: Tensor, pixels: Tensor
) -> list[Tensor]:
    """For each box and new pixel along an axis: whether it is inside, then the nearest old pixel, or else the two
    around it and the share of the second. A single new pixel lies in the middle.
    """
    low, high = (b.Gather(boxes, [axis + side], 1) for side in (0, 2))
    end, count = b.Subtract(cast(b, size, F32), 1), cast(b, count, F32)
    step = b.Divide(b.Multiply(b.Subtract(high, low), end), b.Maximum(b.Subtract(count, 1), 1))
    places = b.Add(b.Multiply(low, end), b.Multiply(cast(b, pixels, F32), step))
    if count.scalar is None or count.scalar <= 1:
        places = b.Select(b.Greater(count, 1), places, b.Multiply(b.Multiply(b.Add(low, high), 0.5), end))
    clamped = b.Minimum(b.Maximum(places, 0), end)
    is_inside, below = b.Equal(clamped, places), b.Floor(clamped)
    if nearest:
        return [is_inside, cast(b, b.Add(clamped, 0.5), I32)]
    return [is_inside, cast(b, below, I32), cast(b, b.Ceiling(clamped), I32), b.Subtract(clamped, below)]
