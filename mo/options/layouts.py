"""Layouts: their grammar, and the order of axes that leads from one to another."""

from __future__ import annotations

import re
from typing import Any, TypeAlias

from mo.error import Error
from mo.options import LayoutMap
from mo.options.simple import unquoted
from mo.options.text import by_name, split_group, words

# The axes' names in upper case. "?" is an axis without a name, and "..." is any number of those.
Layout: TypeAlias = "tuple[str, ...]"
Layouts: TypeAlias = "dict[str | None, LayoutMap]"

_LETTERS = {"BATCH": "N", "CHANNELS": "C", "DEPTH": "D", "HEIGHT": "H", "WIDTH": "W", "*": "..."}


def parse_layout(value: Any) -> Layouts:
    found: Layouts = {}
    for name, layouts in by_name(value, "layout").items():
        halves = layouts if isinstance(layouts, tuple) else unquoted(str(layouts)).split("->")
        if len(halves) > 2:
            raise Error(f"'{layouts}' is not LAYOUT or LAYOUT->LAYOUT")
        found[name] = LayoutMap(*(None if half is None else _axes(half) for half in halves))
    return found


def parse_source_layout(value: Any) -> Layouts:
    found = parse_layout(value)
    if any(layouts.target_layout is not None for layouts in found.values()):
        raise Error("it takes one layout for each tensor; -> belongs in --layout")
    return found


def parse_target_layout(value: Any) -> Layouts:
    return {name: LayoutMap(None, layouts.source_layout) for name, layouts in parse_source_layout(value).items()}


def _axes(value: Any) -> Layout:
    """`nchw`, `n...c`, `?c??` or `[n,c,h,w]`. OpenVINO's Layout prints in the last way."""
    text = unquoted(str(value))
    name, inside = split_group(text)
    body = (text if inside is None or name else inside).upper()
    names = words(body) if re.search(r"[,\s]", body) else re.findall(r"\.\.\.|.", body)
    axes = tuple(_LETTERS.get(name, name) for name in names)
    if text.endswith("-"):
        raise Error(f"'{text}' is cut short: put the layouts in quotes, or the shell takes > as a redirection")
    if not axes or not all(re.fullmatch(r"[A-Z][A-Z0-9_]*|\?|\.\.\.", axis) for axis in axes):
        raise Error(f"'{text}' is not a layout, such as nchw, n...c or [n,c,h,w]")
    for axis in axes:
        if axis != "?" and axes.count(axis) > 1:
            raise Error(f"the layout '{text}' has {axis} twice")
    return axes


def show(layout: Layout) -> str:
    """As the IR spells it."""
    return f"[{','.join(layout)}]"


def at_rank(layout: Layout, rank: int) -> Layout:
    """`layout` with one entry for each axis."""
    if "..." in layout and rank >= len(layout) - 1:
        at = layout.index("...")
        return layout[:at] + ("?",) * (rank - len(layout) + 1) + layout[at + 1 :]
    if len(layout) != rank:
        raise Error(f"the layout {show(layout)} does not fit its {rank} axes")
    return layout


def axis_of(layout: Layout, name: str) -> int | None:
    """Where an axis is; counted from the end, if it follows a `...`."""
    if name not in layout:
        return None
    at = layout.index(name)
    return at - len(layout) if "..." in layout[:at] else at


def permutation(source: Layout, target: Layout, rank: int | None) -> list[int]:
    """The Transpose order from `source` to `target`. The axes that only one of them names keep their order."""
    if rank is None:
        rank = next((len(layout) for layout in (source, target) if "..." not in layout), None)
        if rank is None:
            raise Error(f"to turn {show(source)} into {show(target)}, its rank must be known")
    old, new = at_rank(source, rank), at_rank(target, rank)
    shared = (set(old) & set(new)) - {"?"}
    others = iter([axis for axis, name in enumerate(old) if name not in shared])
    order = [old.index(name) if name in shared else next(others) for name in new]
    if any(old[axis] != name and "?" not in (old[axis], name) for axis, name in zip(order, new, strict=True)):
        raise Error(f"the layouts {show(source)} and {show(target)} do not name the same axes")
    return order
