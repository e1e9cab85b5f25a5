"""Matches the layout options to a model's inputs and outputs."""

from __future__ import annotations

from mo.error import Error, about
from mo.front.boundary.places import inputs_by_name, label, lookup, positional_inputs, suggestions
from mo.front.common.source import Input, Source
from mo.options import LayoutMap, Options
from mo.options.layouts import Layout, at_rank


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
