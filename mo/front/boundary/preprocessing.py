"""Works out the steps between each input that the IR takes and the one that the model needs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from mo.error import Error, about
from mo.front.boundary.frames import USUAL_FILL, Frames, by_image, frames_of, yuv_layouts
from mo.front.boundary.layouts import channel_axis, layout_change, layouts_of
from mo.front.boundary.outputs import OutputSteps, plan_outputs
from mo.front.boundary.places import fed_inputs, input_named, label, positional_inputs
from mo.front.common.source import Input, Source
from mo.graph.dim import may_be, show
from mo.graph.types import I8, STRING, U8, DType, is_float, short_name
from mo.options import ChannelValues, LayoutMap, Options

_COLOURS = 3


@dataclass
class Steps:
    """An input's `frames` become images of the model's type and layout, reversed, less `mean`, and over `scale`.

    dtype         the type that the IR takes, if the options say
    layouts       the model's and the IR's
    order         the Transpose from the model's axes to the IR's, where they differ
    channel_axis  among the model's axes, where a step needs it
    reverse       the model takes BGR where `frames` have a colour, and else the reverse of what it is fed
    outputs       the names of a letterbox's scale and offsets
    """

    dtype: DType | None = None
    layouts: LayoutMap | None = None
    frames: Frames | None = None
    order: list[int] | None = None
    channel_axis: int | None = None
    reverse: bool = False
    mean: Sequence[float] = ()
    scale: Sequence[float] = ()
    outputs: Sequence[str] = ()

    @property
    def is_bgr(self) -> bool:
        """Whether the frames are BGR, and stay in colour."""
        return bool(self.frames and self.frames.color in ("BGR", "BGRA") and self.frames.channels == _COLOURS)


@dataclass
class Plan:
    """The steps for each input that is not frozen, and for each output. Those that the inputs add come last."""

    inputs: list[Steps]
    outputs: list[OutputSteps]
    warnings: list[str]


def plan(source: Source, options: Options) -> Plan:
    inputs = fed_inputs(source)
    input_layouts, output_layouts = layouts_of(source, options)
    means = _by_input(source, options, "--mean_values", options.mean_values)
    scales = _by_input(source, options, "--scale_values", options.scale_values)
    resizes = by_image(source, input_layouts, "--resize", options.resize)
    colors = by_image(source, input_layouts, "--color_format", options.color_format)
    letterboxes = {tensor for tensor, resize in resizes.items() if resize.startswith("letterbox")}
    types = _stated_types(source, options)
    all_steps, warnings = [], list[str]()
    for fed in inputs:
        scale = scales.get(fed.tensor, () if options.scale is None else (options.scale,))
        steps = Steps(types.get(fed.tensor), input_layouts.get(fed.tensor), mean=means.get(fed.tensor, ()), scale=scale)
        with about(f"the input '{label(fed)}' {show(fed.shape)}"):
            if fed.tensor in resizes or fed.tensor in colors:
                _add_frames(steps, fed, frames_of(fed, steps.layouts, resizes.get(fed.tensor), colors.get(fed.tensor)))
            _complete(steps, fed, options.reverse_input_channels)
        if fed.tensor in letterboxes:
            prefix = f"{label(fed)}/" * (len(letterboxes) > 1)
            steps.outputs = f"{prefix}letterbox_scale", f"{prefix}letterbox_offsets"
        all_steps.append(steps)
        warnings += _doubts(steps, fed)
    if options.reverse_input_channels:
        warnings += _unreversed([fed for fed, own in zip(inputs, all_steps, strict=True) if not own.reverse], inputs)
    added = [name for steps in all_steps for name in steps.outputs]
    return Plan(all_steps, plan_outputs(source, options, output_layouts, added), warnings)


def _stated_types(source: Source, options: Options) -> dict[str, DType | None]:
    """Those that are the model's own too, since they overrule a colour format's."""
    items = options.listed_inputs or [item for item in options.input if not item.name]
    inputs = positional_inputs(source, options, len(items), "item") if items else ()
    return {fed.tensor: item.type for fed, item in zip(inputs, items, strict=True)}


def _unreversed(left: Sequence[Input], inputs: Sequence[Input]) -> list[str]:
    listed = ", ".join(f"'{label(fed)}' {show(fed.shape)}" for fed in left)
    complaint = f"--reverse_input_channels finds no axis of 3 channels in {listed}"
    if left and len(left) == len(inputs):
        raise Error(f"{complaint}; name it with --layout")
    return [f"{complaint}, and reverses only the other inputs"] if left else []


def _doubts(steps: Steps, fed: Input) -> Iterator[str]:
    if steps.is_bgr and steps.reverse:
        yield f"'{label(fed)}' stays BGR: beside --color_format, --reverse_input_channels says that the model takes BGR"
    dtype = fed.dtype if steps.dtype is None else steps.dtype
    is_unscaled = (is_float(dtype) or dtype == I8) and not steps.mean and not steps.scale
    if is_unscaled and steps.frames and steps.outputs and steps.frames.fill is None:
        yield f"the margins of '{label(fed)}' hold {USUAL_FILL}; unless its pixels go up to 255, use letterbox:VALUE"


def _by_input(
    source: Source, options: Options, flag: str, lists: Sequence[ChannelValues]
) -> dict[str, Sequence[float]]:
    with about(flag):
        if lists and lists[0].name is None:
            inputs = positional_inputs(source, options, len(lists), "list")
        else:
            inputs = [input_named(name or "", source) for name, _ in lists]
        found: dict[str, Sequence[float]] = {fed.tensor: own.values for fed, own in zip(inputs, lists, strict=True)}
        if len(found) < len(lists):
            raise Error("an input is given twice")
    return found


def _add_frames(steps: Steps, fed: Input, frames: Frames) -> None:
    steps.frames, steps.channel_axis = frames, frames.channel_axis
    if frames.is_yuv:
        steps.layouts = yuv_layouts(frames, len(fed.shape or ()), steps.layouts)
        steps.dtype = U8 if steps.dtype is None else steps.dtype
    if steps.dtype == U8 and fed.dtype == I8:
        raise Error("the model takes it as i8, which cannot hold the pixels of u8 frames")


def _complete(steps: Steps, fed: Input, reverse: bool) -> None:
    if layouts := steps.layouts:
        steps.order = layout_change(layouts, None if fed.shape is None else len(fed.shape))
    _check_values(steps, fed.dtype)
    counts = {len(values) for values in (steps.mean, steps.scale) if len(values) > 1}
    if not counts and not reverse:
        return
    if layouts and fed.shape is None and "C" in layouts.source_layout:
        raise Error("its rank is not known: give its shape with --input_shape")
    axis = steps.channel_axis = steps.frames.channel_axis if steps.frames else channel_axis(fed, layouts)
    size = None if axis is None or fed.shape is None else fed.shape[axis]
    steps.reverse = reverse and size is not None and may_be(size, _COLOURS)
    for count in counts:
        if size is None or (not layouts and count != _COLOURS):
            raise Error(f"it is not clear which axis the {count} mean or scale values are for; name it C in --layout")
        if not may_be(size, count) or len(counts) > 1:
            raise Error(f"it has {size} channels, and {' and '.join(map(str, counts))} mean or scale values are given")


def _check_values(steps: Steps, dtype: DType) -> None:
    if steps.dtype is not None and (steps.dtype == STRING) != (dtype == STRING):
        raise Error(f"{short_name(steps.dtype)} cannot be converted to {short_name(dtype)}")
    if not steps.mean and not steps.scale:
        return
    if not is_float(dtype):
        raise Error(f"the model takes it as {short_name(dtype)}, so it can have no mean or scale")
    with np.errstate(all="ignore"):
        mean, scale = (np.array(values).astype(dtype) for values in (steps.mean, steps.scale))
        if not (np.isfinite(mean).all() and np.isfinite(scale).all() and np.isfinite(1 / scale).all()):
            raise Error(f"its mean or scale is beyond the range of {short_name(dtype)}")
