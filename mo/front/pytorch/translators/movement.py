"""Ops that move elements by their places: padding, flips, shuffles, windows and strides."""

from __future__ import annotations

from functools import reduce

from mo.error import UnsupportedError
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.pytorch.operands import (
    Scalar,
    Size,
    aten,
    axis_of,
    index_tensor,
    per_axis,
    stated_argument,
    typed,
    vector,
    with_batch,
)
from mo.graph.port import Tensor
from mo.lowering import padding, patches, reshaping, signal
from mo.lowering.operands import flipped, moved, positions, product_of, reshaped, rolled, with_unit_axes
from mo.lowering.windows import Window
from mo.utils import shape

_PAD_MODES = {"constant": "constant", "reflect": "reflect", "replicate": "edge", "circular": "wrap"}


@aten("pad", "constant_pad_nd")
def padded(b: Translation, x: Tensor, pad: list[Size], mode: str = "constant", value: Scalar | None = None) -> Tensor:
    """The amounts come in pairs, from the last axis on. A negative one crops."""
    if not pad:
        return x
    before, after = (vector(b, [0] * (x.rank - len(pad) // 2) + pad[side::2][::-1]) for side in (0, 1))
    fill, how = typed(b, value or 0, x.dtype), parse_enum("mode", mode, _PAD_MODES)
    return (padding.crop_then_pad if how == "wrap" else padding.pad)(b, x, before, after, how, fill)


@aten(*(f"{kind}_pad{rank}d" for kind in ("reflection", "replication") for rank in (1, 2, 3)))
def padded_from_itself(b: Translation, x: Tensor, padding: list[Size]) -> Tensor:
    return padded(b, x, padding, "reflect" if b.record.op.startswith("reflection") else "replicate")


@aten("flip", "flipud", "fliplr")
def flip(b: Translation, x: Tensor, dims: list[int] | None = None) -> Tensor:
    axes = [int(b.record.op == "fliplr")] if dims is None else dims
    return reduce(lambda y, axis: flipped(b, y, axis_of(x, axis)), axes, x) if x.rank else x


@aten("rot90")
def rotate(b: Translation, x: Tensor, k: int = 1, dims: list[int] | None = None) -> Tensor:
    first, second = (axis_of(x, dim) for dim in dims or (0, 1))
    y = flip(b, x, [[], [second], [first, second], [first]][k % 4])
    return moved(b, y, [first, second], [second, first]) if k % 2 else y


@aten("roll")
def roll(b: Translation, x: Tensor, shifts: list[Size], dims: list[int] | None = None) -> Tensor:
    if not dims or not x.rank:
        return reshaped(b, rolled(b, shape.as_vector(b, x), 0, index_tensor(b, shifts[0])), b.ShapeOf(x))
    for shift, dim in zip(shifts, dims, strict=True):
        x = rolled(b, x, axis_of(x, dim), index_tensor(b, shift))
    return x


@aten("pixel_shuffle", "pixel_unshuffle")
def shuffle_pixels(b: Translation, x: Tensor, upscale_factor: int = 0, downscale_factor: int = 0) -> Tensor:
    leading = shape.sizes_between(b, x, 0, -3)
    images = reshaped(b, x, product_of(b, leading), shape.sizes_between(b, x, -3))
    op = b.DepthToSpace if upscale_factor else b.SpaceToDepth
    y = op(images, block_size=upscale_factor or downscale_factor, mode="depth_first")
    return reshaped(b, y, leading, shape.sizes_between(b, y, 1))


@aten("channel_shuffle", "native_channel_shuffle")
def shuffle_channels(b: Translation, x: Tensor, groups: int) -> Tensor:
    return reshaping.shuffle_channels(b, x, groups)


@aten("unfold")
def windows(b: Translation, x: Tensor, dimension: int, size: Size, step: Size) -> Tensor:
    length = index_tensor(b, size)
    if not x.rank:
        return b.Broadcast(x, shape.join(b, length))
    axis = axis_of(x, dimension)
    return moved(b, signal.frames(b, x, axis, length, index_tensor(b, step)), [axis + 1], [x.rank])


def _patch_window(stride: list[int], dilation: list[int], padding: list[int]) -> Window:
    margins = per_axis(padding, 2, "padding")
    return Window.of(2, per_axis(stride, 2, "stride"), per_axis(dilation, 2, "dilation"), margins, margins)


@aten("im2col")
def to_patches(b: Translation, x: Tensor, kernel_size: list[int], **window: list[int]) -> list[Tensor]:
    def unfold(images: Tensor) -> Tensor:
        y, _ = patches.unfold(b, images, b.const(per_axis(kernel_size, 2, "kernel")), _patch_window(**window))
        return reshaped(
            b, y, shape.sizes_of(b, y, 0), product_of(b, shape.sizes_of(b, y, [1, 2])), shape.sizes_of(b, y, 3)
        )

    return with_batch(b, x, 2, unfold)


@aten("col2im")
def from_patches(
    b: Translation, x: Tensor, output_size: list[Size], kernel_size: list[int], **window: list[int]
) -> list[Tensor]:
    kernel = per_axis(kernel_size, 2, "kernel")

    def fold(columns: Tensor) -> Tensor:
        channels = b.Divide(shape.sizes_of(b, columns, 1), kernel[0] * kernel[1])
        leading = shape.join(b, shape.sizes_of(b, columns, 0), channels)
        return patches.fold(b, columns, leading, vector(b, output_size), b.const(kernel), _patch_window(**window))

    return with_batch(b, x, 1, fold)


# Strides. `mo.front.pytorch.aliasing` has put the tensor that owns the memory in the place of a view.


def _strided_places(
    b: Translation, size: list[Size], stride: list[Size], offset: Size | None
) -> tuple[list[int], Tensor]:
    """The order of the operand's axes in memory, and where in that memory each element of the view lies."""
    order = stated_argument(b).memory_order()
    if offset is None or order is None:
        raise UnsupportedError("it reads memory whose layout the archive does not tell")
    places = index_tensor(b, offset)
    for axis, (count, step) in enumerate(zip(size, stride, strict=True)):
        steps = b.Multiply(positions(b, index_tensor(b, count)), index_tensor(b, step))
        places = b.Add(with_unit_axes(b, steps, len(size) - 1 - axis), places)
    return order, places


@aten("as_strided")
def strided(b: Translation, x: Tensor, size: list[Size], stride: list[Size], storage_offset: Size | None) -> Tensor:
    order, places = _strided_places(b, size, stride, storage_offset)
    return b.Gather(shape.as_vector(b, b.Transpose(x, order)), places, 0)


@aten("as_strided_scatter")
def with_strided(
    b: Translation, x: Tensor, src: Tensor, size: list[Size], stride: list[Size], storage_offset: Size | None
) -> Tensor:
    order, places = _strided_places(b, size, stride, storage_offset)
    memory = b.Transpose(x, order)
    flat = b.ScatterElementsUpdate(*(shape.as_vector(b, y) for y in (memory, places, typed(b, src, x.dtype))), 0)
    return moved(b, reshaped(b, flat, b.ShapeOf(memory)), list(range(x.rank)), order)
