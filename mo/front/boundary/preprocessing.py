"""Works out the steps between each input that the IR takes and the one that the model needs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mo.error import Error, about
from mo.front.boundary.layouts import layouts_of
from mo.front.boundary.places import fed_inputs, input_named, label, positional_inputs
from mo.front.common.source import Input, Source
from mo.graph.dim import may_be, show
from mo.graph.types import DType, is_float, short_name
from mo.options import ChannelValues, LayoutMap, Options
from mo.options.layouts import Layout, at_rank, axis_of, permutation

_COLOURS = 3
# By rank, where an image without a layout may have its channels.
_CHANNEL_AXES = {3: (0, 2), 4: (1, 3), 5: (1, 4)}


@dataclass
class Steps:
    """An input is converted from `dtype`, put in the model's layout, reversed, less `mean`, and over `scale`.

    order         the Transpose from the model's axes to the IR's, where they differ
    layout        as the IR shows it
    channel_axis  among the model's axes, where a step needs it
    """

    dtype: DType | None = None
    order: list[int] | None = None
    layout: Layout | None = None
    channel_axis: int | None = None
    reverse: bool = False
    mean: Sequence[float] = ()
    scale: Sequence[float] = ()


@dataclass
class Plan:
    """The steps for each input that is not frozen, in order, and the layouts of the outputs by their positions."""

    inputs: list[Steps]
    outputs: dict[int, LayoutMap]
    warnings: list[str]


def plan(source: Source, options: Options) -> Plan:
    inputs = fed_inputs(source)
    input_layouts, output_layouts = layouts_of(source, options)
    means = _by_input(source, options, "--mean_values", options.mean_values)
    scales = _by_input(source, options, "--scale_values", options.scale_values)
    all_steps = []
    for fed in inputs:
        scale = scales.get(fed.tensor, () if options.scale is None else (options.scale,))
        steps = Steps(fed.fed_dtype, mean=means.get(fed.tensor, ()), scale=scale)
        with about(f"the input '{label(fed)}' {show(fed.shape)}"):
            _complete(steps, fed, input_layouts.get(fed.tensor), options.reverse_input_channels)
        all_steps.append(steps)
    outputs = {at: output_layouts[out.name] for at, out in enumerate(source.outputs) if out.name in output_layouts}
    left = [f"'{label(fed)}' {show(fed.shape)}" for fed, own in zip(inputs, all_steps, strict=True) if not own.reverse]
    if not options.reverse_input_channels or not left:
        return Plan(all_steps, outputs, [])
    complaint = f"--reverse_input_channels finds no axis of 3 channels in {', '.join(left)}"
    if len(left) == len(inputs):
        raise Error(f"{complaint}; name it with --layout")
    return Plan(all_steps, outputs, [f"{complaint}, and reverses only the other inputs"])


def layout_change(layouts: LayoutMap, rank: int | None) -> list[int] | None:
    """The Transpose order from the model's layout to the IR's, or None if they agree."""
    old, new = layouts
    if old == new:
        if rank is not None:
            at_rank(old, rank)
        return None
    order = permutation(old, new, rank)
    return None if order == sorted(order) else order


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


def _complete(steps: Steps, fed: Input, layouts: LayoutMap | None, reverse: bool) -> None:
    if layouts:
        steps.order = layout_change(layouts, None if fed.shape is None else len(fed.shape))
        steps.layout = layouts.target_layout
    _check_values(steps, fed.dtype)
    counts = {len(values) for values in (steps.mean, steps.scale) if len(values) > 1}
    if not counts and not reverse:
        return
    if layouts and fed.shape is None and "C" in layouts.source_layout:
        raise Error("its rank is not known: give its shape with --input_shape")
    axis = steps.channel_axis = _channel_axis(fed, layouts)
    size = None if axis is None or fed.shape is None else fed.shape[axis]
    steps.reverse = reverse and size is not None and may_be(size, _COLOURS)
    for count in counts:
        if size is None or (not layouts and count != _COLOURS):
            raise Error(f"it is not clear which axis the {count} mean or scale values are for; name it C in --layout")
        if not may_be(size, count) or len(counts) > 1:
            raise Error(f"it has {size} channels, and {' and '.join(map(str, counts))} mean or scale values are given")


def _check_values(steps: Steps, dtype: DType) -> None:
    if not steps.mean and not steps.scale:
        return
    if not is_float(dtype):
        raise Error(f"the model takes it as {short_name(dtype)}, so it can have no mean or scale")
    with np.errstate(all="ignore"):
        mean, scale = (np.array(values).astype(dtype) for values in (steps.mean, steps.scale))
        if not (np.isfinite(mean).all() and np.isfinite(scale).all() and np.isfinite(1 / scale).all()):
            raise Error(f"its mean or scale is beyond the range of {short_name(dtype)}")


def _channel_axis(fed: Input, layouts: LayoutMap | None) -> int | None:
    shape = fed.shape or ()
    if layouts:
        axis = axis_of(layouts.source_layout, "C")
        return None if axis is None else axis % len(shape)
    axes = [axis for axis in _CHANNEL_AXES.get(len(shape), ()) if shape[axis] == _COLOURS]
    if len(axes) > 1:
        raise Error(f"its channels may be on axis {axes[0]} or on axis {axes[1]}; say which with --layout")
    return axes[0] if axes else None
