"""Works out how the frames that the IR takes differ from a model's images, in size and in colour."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from mo.error import Error, about
from mo.front.boundary.layouts import IMAGE_CHANNELS, channel_axis
from mo.front.boundary.places import fed_inputs, input_named
from mo.front.common.source import Input, Source
from mo.graph.dim import Shape, is_static
from mo.graph.types import STRING, is_integer, short_name
from mo.options import LayoutMap
from mo.options.frames import mode_and_fill
from mo.options.layouts import Layout, at_rank

CHANNEL_COUNTS = {"NV12": 1, "I420": 1, "GRAY": 1, "RGB": 3, "BGR": 3, "RGBA": 4, "BGRA": 4}
YUV_FORMATS = ("NV12", "I420")
USUAL_FILL = 114  # the gray that YOLO models are trained with


@dataclass
class Frames:
    """What an input takes in place of the model's images. Axes and sizes are the model's.

    axes      those of the height and the width
    color     the frames' format; None if it is the model's
    channels  how many the model takes, where there is a `color`
    mode      how they are brought to `sizes`; None if they have those already
    fill      what a letterbox's margins hold, if the user has said
    """

    axes: tuple[int, int]
    channel_axis: int | None
    color: str | None = None
    channels: int = 0
    mode: str | None = None
    sizes: tuple[int, int] = (0, 0)
    fill: float | None = None

    @property
    def is_yuv(self) -> bool:
        return self.color in YUV_FORMATS


def by_image(
    source: Source, layouts: Mapping[str, LayoutMap], flag: str, given: Mapping[str | None, str]
) -> dict[str, str]:
    """An option's values by input tensor. One without a name is for the only input, or else for all that are images."""
    with about(flag):
        found = {input_named(name, source).tensor: value for name, value in given.items() if name is not None}
        if len(found) < len(given) - (None in given):
            raise Error("an input is given twice")
        if None not in given:
            return found
        inputs = fed_inputs(source)
        images = [fed for fed in inputs if len(inputs) == 1 or _is_image(fed, layouts.get(fed.tensor))]
        if not images:
            raise Error(f"it is not clear which input is an image; name it, as in NAME({given[None]})")
        return {fed.tensor: given[None] for fed in images} | found


def _is_image(fed: Input, layouts: LayoutMap | None) -> bool:
    if layouts and {"H", "W"} <= set(layouts.source_layout):
        return True
    return len(fed.shape or ()) > 3 and channel_axis(fed, layouts) is not None


def frames_of(fed: Input, layouts: LayoutMap | None, resize: str | None, color: str | None) -> Frames:
    if fed.shape is None:
        raise Error("its rank is not known: give its shape with --input_shape")
    if fed.dtype == STRING:
        raise Error("it holds strings, not an image")
    channels = channel_axis(fed, layouts, IMAGE_CHANNELS)
    frames = Frames(_spatial_axes(len(fed.shape), channels, layouts), channels)
    if color:
        _set_color(frames, fed.shape, color)
    if resize:
        _set_resize(frames, fed, resize)
    elif frames.is_yuv and any(isinstance(size := fed.shape[axis], int) and size % 2 for axis in frames.axes):
        raise Error(f"{color} frames have an even height and width; add --resize")
    return frames


def _spatial_axes(rank: int, channels: int | None, layouts: LayoutMap | None) -> tuple[int, int]:
    """Those that the layout names, or else the last two beside the channels."""
    names = at_rank(layouts.source_layout, rank) if layouts else ("?",) * rank
    if "H" in names and "W" in names:
        return names.index("H"), names.index("W")
    others = [axis for axis, name in enumerate(names) if axis != channels and name != "N"]
    if channels is None or len(others) < 2:
        raise Error("it is not clear which axes are an image's height and width; name them H and W in --layout")
    return others[-2], others[-1]


def _set_color(frames: Frames, shape: Shape, color: str) -> None:
    if frames.channel_axis is None:
        raise Error("--color_format needs an axis of channels; name it C in --layout")
    if (channels := shape[frames.channel_axis]) not in (1, 3):
        raise Error(f"--color_format makes 1 channel or 3, and the model takes {channels}")
    frames.color, frames.channels = color, 1 if channels == 1 else 3
    if frames.is_yuv and len(shape) not in (3, 4):
        raise Error(f"{color} is for one image or a batch of images, which has 3 axes or 4")


def _set_resize(frames: Frames, fed: Input, resize: str) -> None:
    height, width = sizes = tuple((fed.shape or ())[axis] for axis in frames.axes)
    if not is_static(sizes) or 0 in sizes:
        raise Error("--resize needs the height and width that the model is to work at: give them with --input_shape")
    frames.sizes = int(height), int(width)  # type: ignore[arg-type]
    frames.mode, frames.fill = mode_and_fill(resize)
    if frames.fill and is_integer(fed.dtype) and not np.iinfo(fed.dtype).min <= frames.fill <= np.iinfo(fed.dtype).max:
        raise Error(f"the model takes it as {short_name(fed.dtype)}, so its margins cannot hold {frames.fill:g}")


def yuv_layouts(frames: Frames, rank: int, layouts: LayoutMap | None) -> LayoutMap:
    """A YUV frame is one plane, with a last axis of 1, whichever layout the model has."""
    names = {frames.axes[0]: "H", frames.axes[1]: "W", frames.channel_axis: "C"}
    in_model: Layout = tuple(names.get(axis, "N") for axis in range(rank))
    in_ir = ("N", "H", "W", "C")[-rank:]
    if layouts and layouts.target_layout != layouts.source_layout and at_rank(layouts.target_layout, rank)[-1] != "C":
        raise Error(f"{frames.color} frames have the layout {''.join(in_ir).lower()}, and can be given no other")
    return LayoutMap(in_model, in_ir)
