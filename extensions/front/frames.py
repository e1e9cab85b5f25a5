"""Builds colour conversion and resizing into the graph, in the layout that the frames have."""

from __future__ import annotations

import numpy as np

from mo.front.boundary.frames import CHANNEL_COUNTS, USUAL_FILL, Frames
from mo.graph.dim import Dim, Shape, Symbol, hinted
from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.graph.types import F32, U8, DType, is_float, is_integer
from mo.lowering.frames import letterbox, stretch
from mo.lowering.operands import cast, slice_axis, with_unit_axes
from mo.middle.input_sizes import as_symbols
from mo.ops.builder import Builder
from mo.utils import shape

_LUMA = {"R": 0.299, "G": 0.587, "B": 0.114}


def frame_shape(graph: Graph, frames: Frames, in_model: Shape) -> Shape:
    """The shape of the frames, with its axes in the model's order."""
    sizes, (height, width) = list(in_model), frames.axes
    if frames.mode:
        sizes[height], sizes[width] = Symbol("rows" if frames.is_yuv else "height"), Symbol("width")
    elif frames.is_yuv:
        sizes[height] = _with_chroma(graph, sizes[height])
    if frames.color and frames.channel_axis is not None:
        sizes[frames.channel_axis] = CHANNEL_COUNTS[frames.color]
    return tuple(sizes)


def _with_chroma(graph: Graph, height: Dim) -> Dim:
    if not isinstance(number := hinted(height), int):
        return Symbol("rows")
    rows = (number * 3 // 2,)
    return (rows if isinstance(height, int) else as_symbols(rows, graph.meta.fixed_sizes) or rows)[0]


def as_image(b: Builder, x: Tensor, frames: Frames, order: list[int], dtype: DType) -> tuple[Tensor, list[Tensor]]:
    """The image in the model's size, channels and type, and the outputs that say where a letterbox has put it.

    `order` lists the model's axes as the frames have them. BGR stays so, since a later reversal may fold.
    """
    axes, outputs = (order.index(frames.axes[0]), order.index(frames.axes[1])), list[Tensor]()
    if frames.is_yuv:
        x = _decoded(b, x, frames)
    if frames.mode == "letterbox":
        x, *outputs = letterbox(b, x, axes, frames.sizes, USUAL_FILL if frames.fill is None else frames.fill)
    elif frames.mode:
        x = stretch(b, x, axes, frames.sizes, frames.mode)
    if frames.color and frames.channel_axis is not None and not frames.is_yuv:
        x = _with_channels(b, x, frames.color, frames.channels, order.index(frames.channel_axis))
    if is_float(x.dtype) and is_integer(dtype):
        x = b.Clamp(b.Round(x), min=float(np.iinfo(dtype).min), max=float(np.iinfo(dtype).max))
    return cast(b, x, dtype), outputs


def _decoded(b: Builder, x: Tensor, frames: Frames) -> Tensor:
    if frames.channels == 1:
        return slice_axis(b, x, x.rank - 3, 0, b.Multiply(b.Divide(shape.sizes_of(b, x, x.rank - 3), 3), 2))
    batch = x if x.dtype == U8 else cast(b, x, F32)
    (rgb,) = b.make(f"{frames.color}toRGB", batch if x.rank == 4 else b.Unsqueeze(batch, [0]))
    return rgb if x.rank == 4 else b.Squeeze(rgb, [0])


def _with_channels(b: Builder, x: Tensor, color: str, count: int, axis: int) -> Tensor:
    if color == "GRAY":
        return b.Concat(*[x] * count, axis=axis)
    if color.endswith("A"):
        x = slice_axis(b, x, axis, 0, 3)
    if count == 3:
        return x
    shares = with_unit_axes(b, b.const([_LUMA[letter] for letter in color[:3]]), x.rank - 1 - axis)
    return b.ReduceSum(b.Multiply(cast(b, x, F32), shares), [axis], keep_dims=True)
