"""Preprocessing and layouts, done in numpy. Only the reading of the options is shared with the passes under test."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from mo.front.boundary.outputs import OutputSteps
from mo.front.boundary.preprocessing import Steps
from mo.graph.types import U8, Array, DType, bits, is_float, is_integer
from mo.tools.verify.frames import as_image

_LARGEST_UNIT_VALUE = 8


def takes_pixels(steps: Steps) -> bool:
    """Whether the steps are those for values from 0 to 255."""
    is_yuv = steps.frames is not None and steps.frames.is_yuv
    return is_yuv or max(map(abs, (*steps.mean, *steps.scale)), default=0) > _LARGEST_UNIT_VALUE


def rounds_pixels(steps: Steps, dtype: DType) -> bool:
    """Whether computed pixels become integers on their way to a model that takes `dtype`. A tie may go either way."""
    if (frames := steps.frames) is None:
        return False
    is_blended = frames.mode not in (None, "nearest") or (frames.channels == 1 and frames.color != "GRAY")
    if (frames.mode or "").endswith("pillow") and (dtype if steps.dtype is None else steps.dtype) == U8:
        return True
    return (frames.is_yuv and frames.channels > 1) or (is_blended and is_integer(dtype))


def preprocessed(value: Array, steps: Steps, dtype: DType) -> tuple[Array, dict[str, Array]]:
    """What the original should get when the IR gets `value`, and the outputs that the steps add."""
    placement: list[Array] = []
    if layouts := steps.layouts:
        value = rearranged(value, layouts.target_layout, layouts.source_layout)
    if steps.frames:
        value, placement = as_image(value, steps.frames)
        if is_float(value.dtype) and is_integer(dtype):
            value = _saturated(value.round(), dtype)
    if steps.reverse:
        value = np.flip(value, steps.channel_axis)
    per_channel = [-1 if axis == steps.channel_axis else 1 for axis in range(value.ndim)]
    if steps.mean:
        value = value - np.array(steps.mean, float).reshape(per_channel)
    if steps.scale:
        value = value / np.array(steps.scale, float).reshape(per_channel)
    return np.array(value, dtype, order="C"), dict(zip(steps.outputs, placement, strict=True))


def postprocessed(value: Array, steps: OutputSteps) -> Array:
    """What the IR should give, when the original gives `value`."""
    if steps.layouts:
        value = rearranged(value, *steps.layouts)
    if steps.dtype is None:
        return value
    with np.errstate(all="ignore"):
        is_limited = is_float(value.dtype) and is_integer(steps.dtype) and bits(steps.dtype) <= 16
        return (_saturated(value, steps.dtype) if is_limited else value).astype(steps.dtype)


def _saturated(value: Array, dtype: DType) -> Array:
    return value.clip(np.iinfo(dtype).min, np.iinfo(dtype).max)


def rearranged(value: Array, old: Sequence[str], new: Sequence[str]) -> Array:
    """Move each axis that both layouts name to its new place. The others keep their order."""
    old, new = _spelled_out(old, value.ndim), _spelled_out(new, value.ndim)
    shared = [name for name in old if name != "?" and name in new]
    return np.moveaxis(value, [old.index(name) for name in shared], [new.index(name) for name in shared])


def _spelled_out(layout: Sequence[str], rank: int) -> list[str]:
    return [name for axis in layout for name in (["?"] * (rank - len(layout) + 1) if axis == "..." else [axis])]
