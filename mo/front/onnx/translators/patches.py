"""Images as columns of patches, and back: Col2Im, and the convolutions that the runtime has no kernel for."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.windows import Window, pad_spatially, read_window, spatial_sizes
from mo.graph.port import Tensor
from mo.lowering.operands import positions, product_of, reshaped, with_length, with_unit_axes
from mo.ops.builder import Builder
from mo.ops.shape_rules import length
from mo.utils import shape


def _covered(b: Builder, window: Window, sizes: Tensor, kernel: Tensor, counts: Tensor) -> Tensor:
    """Which pixel of a flattened image each kernel element meets in each window: [kernel elements, windows]."""
    pixels = b.const(0)
    for axis in range(window.rank):
        taps = b.Multiply(positions(b, b.Gather(kernel, axis, 0)), window.dilations[axis])
        starts = b.Multiply(positions(b, b.Gather(counts, axis, 0)), window.strides[axis])
        later = window.rank - 1 - axis
        coordinates = b.Add(with_unit_axes(b, taps, later + window.rank), with_unit_axes(b, starts, later))
        pixels = b.Add(b.Multiply(pixels, b.Gather(sizes, axis, 0)), coordinates)
    return reshaped(b, pixels, product_of(b, kernel), product_of(b, counts))


def _unfold(b: Builder, x: Tensor, window: Window, kernel: Tensor) -> tuple[Tensor, Tensor]:
    """The patches as [batch, channels, kernel elements, windows], and the count of windows on each axis."""
    x = pad_spatially(b, x, *window.padding(b, spatial_sizes(b, x), kernel))
    sizes = spatial_sizes(b, x)
    counts = window.counts(b, sizes, kernel)
    flat = reshaped(b, x, shape.sizes_of(b, x, [0, 1]), product_of(b, sizes))
    return b.Gather(flat, _covered(b, window, sizes, kernel, counts), 2), counts


def _fold(b: Builder, patches: Tensor, leading: Tensor, window: Window, sizes: Tensor, kernel: Tensor) -> Tensor:
    """Add patches up into images of these sizes. `leading` holds the batch size and the channel count."""
    pixels = shape.as_vector(b, _covered(b, window, sizes, kernel, window.counts(b, sizes, kernel)))
    updates = reshaped(b, patches, leading, b.ShapeOf(pixels))
    blank = b.Broadcast(b.const(0, patches.dtype), shape.join(b, leading, product_of(b, sizes)))
    sums = b.ScatterElementsUpdate(blank, b.Broadcast(pixels, b.ShapeOf(updates)), updates, 2, reduction="sum")
    return reshaped(b, sums, leading, sizes)


@translator("Col2Im")
def col2im(
    b: Translation,
    columns: Tensor,
    image: Tensor,
    block: Tensor,
    *,
    dilations: list[int] | None = None,
    pads: list[int] | None = None,
    strides: list[int] | None = None,
) -> Tensor:
    window = read_window(length(image), strides=strides, dilations=dilations, pads=pads)
    block, (before, after) = with_length(b, block, window.rank), window.padding(b, image, block)
    leading = shape.join(
        b, shape.sizes_of(b, columns, 0), b.Divide(shape.sizes_of(b, columns, 1), product_of(b, block))
    )
    padded = _fold(b, columns, leading, window, b.Add(image, b.Add(before, after)), block)
    return pad_spatially(b, padded, b.Negative(before), b.Negative(after))


def convolve_patches(b: Builder, x: Tensor, weights: Tensor, group: int, window: Window) -> Tensor:
    patches, counts = _unfold(b, x, window, spatial_sizes(b, weights))
    batch, outputs, depth = (
        shape.sizes_of(b, x, 0),
        shape.sizes_of(b, weights, 0),
        product_of(b, shape.sizes_between(b, weights, 1)),
    )
    rows = reshaped(b, weights, group, b.Divide(outputs, group), depth)
    return reshaped(
        b, b.MatMul(rows, reshaped(b, patches, batch, group, depth, product_of(b, counts))), batch, outputs, counts
    )


def spread_patches(b: Builder, x: Tensor, weights: Tensor, group: int, window: Window) -> Tensor:
    """A transposed convolution, with no padding taken off."""
    sizes, kernel, batch = spatial_sizes(b, x), spatial_sizes(b, weights), shape.sizes_of(b, x, 0)
    depth = b.Divide(shape.sizes_of(b, weights, 0), group)
    rows = reshaped(b, weights, group, depth, product_of(b, shape.sizes_between(b, weights, 1)))
    patches = b.MatMul(rows, reshaped(b, x, batch, group, depth, product_of(b, sizes)), transpose_a=True)
    leading = shape.join(b, batch, b.Multiply(shape.sizes_of(b, weights, 1), group))
    return _fold(b, patches, leading, window, window.span(b, sizes, kernel), kernel)
