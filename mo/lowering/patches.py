"""Channels-first images as columns of patches, and back. The kernel's sizes may be computed."""

from __future__ import annotations

from mo.graph.port import Tensor
from mo.lowering.operands import positions, product_of, reshaped, with_unit_axes
from mo.lowering.windows import Window, pad_spatially, spatial_sizes
from mo.ops.builder import Builder
from mo.utils import shape


def unfold(b: Builder, x: Tensor, kernel: Tensor, window: Window, fill: float = 0) -> tuple[Tensor, Tensor]:
    """The patches as [batch, channels, kernel elements, windows], and the count of windows on each axis."""
    x = pad_spatially(b, x, *window.padding(b, spatial_sizes(b, x), kernel), fill)
    sizes = spatial_sizes(b, x)
    flat = reshaped(b, x, shape.sizes_of(b, x, [0, 1]), product_of(b, sizes))
    return b.Gather(flat, _covered(b, window, sizes, kernel), 2), window.counts(b, sizes, kernel)


def fold(b: Builder, patches: Tensor, leading: Tensor, sizes: Tensor, kernel: Tensor, window: Window) -> Tensor:
    """Add patches up into images of the shape [*leading, *sizes]. Their elements come in the order of `unfold`."""
    before, after = window.padding(b, sizes, kernel)
    padded = b.Add(sizes, b.Add(before, after))
    pixels = shape.as_vector(b, _covered(b, window, padded, kernel))
    updates = reshaped(b, patches, leading, b.ShapeOf(pixels))
    blank = b.Broadcast(b.const(0, patches.dtype), shape.join(b, leading, product_of(b, padded)))
    sums = b.ScatterElementsUpdate(blank, b.Broadcast(pixels, b.ShapeOf(updates)), updates, 2, reduction="sum")
    return pad_spatially(b, reshaped(b, sums, leading, padded), b.Negative(before), b.Negative(after))


def _covered(b: Builder, window: Window, sizes: Tensor, kernel: Tensor) -> Tensor:
    """Which pixel of a flattened image each kernel element meets in each window: [kernel elements, windows]."""
    pixels, counts = b.const(0), window.counts(b, sizes, kernel)
    for axis in range(window.rank):
        taps = b.Multiply(positions(b, b.Gather(kernel, axis, 0)), window.dilations[axis])
        starts = b.Multiply(positions(b, b.Gather(counts, axis, 0)), window.strides[axis])
        later = window.rank - 1 - axis
        coordinates = b.Add(with_unit_axes(b, taps, later + window.rank), with_unit_axes(b, starts, later))
        pixels = b.Add(b.Multiply(pixels, b.Gather(sizes, axis, 0)), coordinates)
    return reshaped(b, pixels, product_of(b, kernel), product_of(b, counts))
