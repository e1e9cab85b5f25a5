"""Ops that change a tensor's shape, repeat it or join several."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from mo.error import UnsupportedError
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.paddle.operands import Integers, Tensors, ints, is_channels_last, listed, one_int, scalar, vector
from mo.graph.dim import hinted, low
from mo.graph.port import Tensor
from mo.graph.types import F64, I32, I64
from mo.lowering import grids, padding, reshaping
from mo.lowering.broadcasting import broadcast_together
from mo.lowering.list_splitting import concat_list
from mo.lowering.operands import cast, product_of, reshaped, stacked
from mo.lowering.ragged_lists import Packed
from mo.lowering.windows import from_channels_first, to_channels_first
from mo.ops.shape_rules import axis_index, axis_indices, length
from mo.utils import shape

_PAD_MODES = {"constant": "constant", "reflect": "reflect", "replicate": "edge", "edge": "edge", "circular": "wrap"}


@translator("shape", "shape64")
def shape_of(b: Translation, x: Tensor) -> Tensor:
    return cast(b, b.ShapeOf(x), I32 if b.record.op == "shape" else I64)


@translator("numel")
def numel(b: Translation, x: Tensor) -> Tensor:
    return shape.as_scalar(b, product_of(b, b.ShapeOf(x)))


@translator("is_empty")
def is_empty(b: Translation, x: Tensor) -> Tensor:
    return b.Equal(numel(b, x), 0)


@translator("atleast_1d")
def at_least_a_vector(b: Translation, x: Tensor) -> Tensor:
    """Before 2.5, Paddle had no scalars."""
    return shape.as_vector(b, x) if x.shape == () else x


@translator("reshape")
def reshape(b: Translation, x: Tensor, sizes: Integers) -> Tensor:
    """A 0 copies the input's size, unless it is the size of something empty."""
    target = vector(b, sizes)
    copies = target.elements is None or 0 in target.elements
    return b.Reshape(x, target, special_zero=True) if copies else reshaping.reshape(b, x, target)


@translator("flatten")
def flatten(b: Translation, x: Tensor, *, start_axis: int = 1, stop_axis: int = 1) -> Tensor:
    if x.shape == ():
        return shape.as_vector(b, x)
    start, stop = axis_index(start_axis, x.rank), axis_index(stop_axis, x.rank) + 1
    merged = product_of(b, shape.sizes_between(b, x, start, stop))
    return reshaped(b, x, shape.sizes_between(b, x, 0, start), merged, shape.sizes_between(b, x, stop))


@translator("flatten_to_matrix")
def flatten_to_matrix(b: Translation, x: Tensor, *, axis: int = 1) -> Tensor:
    return reshaping.flatten(b, x, axis)


@translator("unsqueeze")
def unsqueeze(b: Translation, x: Tensor, axes: Integers) -> Tensor:
    """The axes are inserted one after the other."""
    is_new = [False] * x.rank
    for axis in ints(b, axes, "axes"):
        is_new.insert(axis_index(axis, len(is_new) + 1), True)
    return b.Unsqueeze(x, [axis for axis, new in enumerate(is_new) if new]) if any(is_new) else x


@translator("transpose")
def transpose(b: Translation, x: Tensor, *, perm: list[int]) -> Tensor:
    return b.Transpose(x, axis_indices(perm, len(perm))) if perm else x


@translator("expand")
def expand(b: Translation, x: Tensor, sizes: Integers) -> Tensor:
    """A size of -1 keeps the input's, as 1 does."""
    return b.Broadcast(x, _kept_as_ones(b, vector(b, sizes)), mode="bidirectional")


def _kept_as_ones(b: Translation, sizes: Tensor) -> Tensor:
    if sizes.elements is None or any(low(size) < 0 and not isinstance(size, int) for size in sizes.elements):
        return b.Abs(sizes)
    return b.Multiply(sizes, b.const([-1 if size == -1 else 1 for size in sizes.elements], I64))


@translator("expand_as")
def expand_as(b: Translation, x: Tensor, like: Tensor | None = None, *, target_shape: Sequence[int] = ()) -> Tensor:
    return expand(b, x, b.ShapeOf(like) if like else b.const(target_shape, I64))


@translator("broadcast_tensors")
def broadcast_tensors(b: Translation, tensors: Tensors) -> Tensors:
    return tuple(broadcast_together(b, listed(tensors)))


@translator("meshgrid")
def meshgrid(b: Translation, vectors: Tensors) -> Tensors:
    return tuple(grids.meshgrid(b, listed(vectors)))


@translator("tile")
def tile(b: Translation, x: Tensor, repeats: Integers) -> Tensor:
    counts = vector(b, repeats)
    missing = x.rank - length(counts)
    return b.Tile(b.Unsqueeze(x, list(range(-missing))) if missing < 0 else x, shape.join(b, [1] * missing, counts))


@translator("concat")
def concat(b: Translation, parts: Any, axis: Tensor) -> Tensor:
    return concat_list(b, parts if isinstance(parts, Packed) else listed(parts), one_int(b, axis, "axis"))


@translator("stack")
def stack(b: Translation, parts: Tensors, *, axis: int = 0) -> Tensor:
    return stacked(b, listed(parts), axis)


@translator("pad")
def pad(b: Translation, x: Tensor, fill: Tensor, *, paddings: list[int]) -> Tensor:
    return padding.pad(b, x, b.const(paddings[::2]), b.const(paddings[1::2]), fill=scalar(b, fill, x.dtype))


@translator("pad2d", "pad3d")
def pad_image(
    b: Translation,
    x: Tensor,
    paddings: Integers,
    *,
    mode: str = "constant",
    pad_value: float = 0,
    data_format: str = "NCHW",
) -> Tensor:
    """pad3d lists its axes from the last."""
    order = [4, 2, 0] if b.record.op == "pad3d" else [0, 2]
    leading, trailing = ([0], [0]) if is_channels_last(data_format) else ([0, 0], [])
    before, after = (
        shape.join(b, leading, b.Gather(vector(b, paddings), np.add(order, side), 0), trailing) for side in (0, 1)
    )
    fill = scalar(b, b.const(pad_value, F64), x.dtype)
    return padding.pad(b, x, before, after, parse_enum("mode", mode, _PAD_MODES), fill)


@translator("pixel_shuffle")
def pixel_shuffle(b: Translation, x: Tensor, *, upscale_factor: int = 1, data_format: str = "NCHW") -> Tensor:
    last = is_channels_last(data_format)
    y = b.DepthToSpace(to_channels_first(b, x, 2, last), block_size=upscale_factor, mode="depth_first")
    return from_channels_first(b, y, 2, last)


@translator("pixel_unshuffle")
def pixel_unshuffle(b: Translation, x: Tensor, *, downscale_factor: int = 1, data_format: str = "NCHW") -> Tensor:
    last = is_channels_last(data_format)
    y = b.SpaceToDepth(to_channels_first(b, x, 2, last), block_size=downscale_factor, mode="depth_first")
    return from_channels_first(b, y, 2, last)


@translator("channel_shuffle", "shuffle_channel")
def channel_shuffle(b: Translation, x: Tensor, *, groups: int = 0, group: int = 1, data_format: str = "NCHW") -> Tensor:
    return reshaping.shuffle_channels(b, x, groups or group, -1 if is_channels_last(data_format) else 1)


@translator("temporal_shift")
def temporal_shift(
    b: Translation, x: Tensor, *, seg_num: int, shift_ratio: float = 0.25, data_format: str = "NCHW"
) -> Tensor:
    """A share of the channels comes from the frame before, and the next share from the frame after."""
    x = to_channels_first(b, x, 2, last := is_channels_last(data_format))
    if not isinstance(channels := hinted(x.dims[1]), int) or not 0 <= shift_ratio <= 0.5:
        raise UnsupportedError("it needs a fixed number of channels, and a ratio from 0 to 0.5")
    clips = reshaped(b, x, -1, seg_num, shape.sizes_between(b, x, 1))
    first, second = (int(np.float32(channels * shares * shift_ratio)) for shares in (1, 2))  # in f32, as Paddle counts
    parts = zip(b.make("VariadicSplit", clips, 2, [first, second - first, -1]), (1, -1, 0), strict=True)
    moved = (b.Pad(part, [0, delay, 0, 0, 0], [0, -delay, 0, 0, 0], 0) for part, delay in parts)
    return from_channels_first(b, reshaped(b, b.Concat(*moved, axis=2), b.ShapeOf(x)), 2, last)
