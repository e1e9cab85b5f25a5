"""Matches the layout options to a model's inputs and outputs."""

from __future__ import annotations

from collections.abc import Sequence

from mo.error import Error, about
from mo.front.boundary.places import inputs_by_name, label, lookup, positional_inputs, suggestions
from mo.front.common.source import Input, Source
from mo.graph.dim import Shape
from mo.graph.rt_info import Element, attribute
from mo.options import LayoutMap, Options
from mo.options.layouts import Layout, at_rank, axis_of, permutation, show

IMAGE_CHANNELS = (3, 1, 4)
# By rank, where an image without a layout may have its channels.
_CHANNEL_AXES = {3: (0, 2), 4: (1, 3), 5: (1, 4)}


def layouts_of(source: Source, options: Options) -> tuple[dict[str, LayoutMap], dict[str, LayoutMap]]:
    """The layouts of the inputs by tensor, and of the outputs by name. Where one half is given, it is both."""
    inputs = inputs_by_name(source)
    outputs = {output.name: output for output in source.outputs}
    halves: dict[tuple[bool, str], list[Layout | None]] = {}
    for flag in ("layout", "source_layout", "target_layout"):
        for name, layouts in getattr(options, flag).items():
            with about(f"--{flag}"):
                if name is None:
                    key = True, positional_inputs(source, options, 1, "NAME(LAYOUT)")[0].tensor
                elif fed := lookup(name, inputs):
                    key = True, fed.tensor
                elif output := lookup(name, outputs):
                    key = False, output.name
                else:
                    raise Error(f"the model has no input or output '{name}'{suggestions(name, [*inputs, *outputs])}")
            known = halves.get(key, [None, None])
            halves[key] = [new or old for new, old in zip(layouts, known, strict=True)]
    found: dict[bool, dict[str, LayoutMap]] = {True: {}, False: {}}
    for (is_input, name), (old, new) in halves.items():
        found[is_input][name] = LayoutMap(old or new, new or old)
    return found[True], found[False]


def batch_axis(layouts: dict[str, LayoutMap], fed: Input, rank: int) -> tuple[int | None, bool]:
    """An input's batch axis, and whether a layout names it. Without a layout it is taken to be the first."""
    if fed.tensor not in layouts:
        return (0 if rank else None), False
    with about(f"the input '{label(fed)}'"):
        axes = at_rank(layouts[fed.tensor].source_layout, rank)
    return (axes.index("N") if "N" in axes else None), True


def channel_axis(fed: Input, layouts: LayoutMap | None, counts: Sequence[int] = (3,)) -> int | None:
    """The axis that a layout names C, or without a layout the one that has the earliest of these `counts`."""
    shape = fed.shape or ()
    if layouts:
        axis = axis_of(layouts.source_layout, "C")
        return None if axis is None else axis % len(shape)
    for count in counts:
        axes = [axis for axis in _CHANNEL_AXES.get(len(shape), ()) if shape[axis] == count]
        if len(axes) > 1:
            raise Error(f"its channels may be on axis {axes[0]} or on axis {axes[1]}; say which with --layout")
        if axes:
            return axes[0]
    return None


def layout_change(layouts: LayoutMap, rank: int | None) -> list[int] | None:
    """The Transpose order from the model's layout to the IR's, or None if they agree."""
    old, new = layouts
    if old == new:
        if rank is not None:
            at_rank(old, rank)
        return None
    order = permutation(old, new, rank)
    return None if order == sorted(order) else order


def layout_note(layout: Layout) -> Element:
    return attribute("layout", layout=show(layout))


def in_model_layout(given: Shape, in_file: Shape, layouts: LayoutMap) -> Shape | None:
    """The `given` shape in the model's layout, if it suits the file's better as one in the IR's layout."""
    if given == in_file or len(given) != len(in_file):
        return None
    try:
        order = permutation(layouts.target_layout, layouts.source_layout, len(given))
    except Error:  # that is a fault of its own
        return None
    meant, channels = tuple(given[axis] for axis in order), axis_of(layouts.source_layout, "C")

    def fit(shape: Shape) -> tuple[int, bool]:
        kept = sum(size == own for size, own in zip(shape, in_file, strict=True))
        return kept, channels is not None and shape[channels] in IMAGE_CHANNELS

    return meant if fit(meant) > fit(given) else None
