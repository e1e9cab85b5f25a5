"""Preprocessing and layouts, done in numpy. Only the reading of the options is shared with the passes under test."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from mo.front.boundary.preprocessing import Steps
from mo.graph.types import Array
from mo.options import LayoutMap

_LARGEST_UNIT_VALUE = 8


def takes_pixels(steps: Steps) -> bool:
    """Whether the steps are those for values from 0 to 255."""
    return max(map(abs, (*steps.mean, *steps.scale)), default=0) > _LARGEST_UNIT_VALUE


def preprocessed(value: Array, steps: Steps, layouts: LayoutMap | None) -> Array:
    """What the original should get, when the IR gets `value`."""
    if layouts:
        value = rearranged(value, layouts.target_layout, layouts.source_layout)
    if steps.reverse:
        value = np.flip(value, steps.channel_axis)
    per_channel = [-1 if axis == steps.channel_axis else 1 for axis in range(value.ndim)]
    if steps.mean:
        value = value - np.array(steps.mean, float).reshape(per_channel)
    if steps.scale:
        value = value / np.array(steps.scale, float).reshape(per_channel)
    return value


def rearranged(value: Array, old: Sequence[str], new: Sequence[str]) -> Array:
    """Move each axis that both layouts name to its new place. The others keep their order."""
    old, new = _spelled_out(old, value.ndim), _spelled_out(new, value.ndim)
    shared = [name for name in old if name != "?" and name in new]
    return np.moveaxis(value, [old.index(name) for name in shared], [new.index(name) for name in shared])


def _spelled_out(layout: Sequence[str], rank: int) -> list[str]:
    return [name for axis in layout for name in (["?"] * (rank - len(layout) + 1) if axis == "..." else [axis])]
