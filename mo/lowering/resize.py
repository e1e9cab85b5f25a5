"""Resizes any axes of a tensor: by Interpolate where that means the same, and else axis by axis."""

from __future__ import annotations

import math

import numpy as np

from mo.error import Error
from mo.graph.dim import Dim, Shape, hinted, low, quotient
from mo.graph.port import Tensor
from mo.graph.types import F32, I8, I32, U8, is_float
from mo.lowering.operands import as_float, cast
from mo.lowering.precision import in_full_precision
from mo.lowering.resampling import Goal, Method, resample_axis
from mo.lowering.windows import from_channels_first, to_channels_first
from mo.ops.builder import Builder
from mo.ops.image import SCALE_SLACK, Interpolate
from mo.utils import shape

_NATIVE_MODES = {"nearest": "nearest", "linear": "linear_onnx", "cubic": "cubic"}
_MAX_DENOMINATOR = 64
_MAX_IMAGE_SIDE = 16384
_MAX_MARGIN = 64


def to_scales(b: Builder, x: Tensor, axes: list[int], scales: Tensor) -> Goal:
    """The goal of an f32 vector of scales: each size times its scale, in f32, rounded down."""
    old, factors = shape.sizes_of(b, x, axes), scales.value
    if factors is not None and not (np.isfinite(factors) & (factors > 0)).all():
        raise Error(f"its scales must be positive, and are {factors.tolist()}")
    ratios = [] if factors is None else [ratio for scale in factors if (ratio := _as_ratio(scale, x.rank < 4))]
    if len(ratios) == len(axes):
        numerators, denominators = np.transpose(ratios)
        sizes = b.Multiply(old, numerators)
        sizes = b.Divide(sizes, denominators) if (denominators > 1).any() else sizes
    else:
        (sizes,) = in_full_precision(b, lambda b: [cast(b, b.Multiply(cast(b, old, F32), scales), I32)])
    return Goal(axes, shape.as_int64(b, sizes), scales, is_floored=True)


def _as_ratio(scale: np.float32, is_signal: bool) -> tuple[int, int] | None:
    """A small fraction that gives the sizes that the scale does: on a signal at any length, else at an image's."""
    denominator = next(
        (n for n in range(1, _MAX_DENOMINATOR + 1) if np.float32(round(float(scale) * n) / n) == scale), None
    )
    if denominator is None or (numerator := round(float(scale) * denominator)) >= 2**24:
        return None
    if denominator.bit_count() == 1:
        return numerator, denominator
    sizes = np.arange(_MAX_IMAGE_SIDE)
    is_alike = not is_signal and (np.floor(sizes.astype(F32) * scale) == sizes * numerator // denominator).all()
    return (numerator, denominator) if is_alike else None


def sizes_behind(b: Builder, x: Tensor, axes: list[int], scales: Tensor) -> Tensor | None:
    """The new sizes, if the model computes the scales as their ratios to the old ones, after some constant ones."""
    *ones, ratios = scales.node.inputs if scales.node.type == "Concat" else [scales]
    kept = [scale for part in ones for scale in part.ints or [0]]
    if ratios.node.type != "Divide" or set(kept) - {1}:
        return None
    new, old = (part.node.inputs[0] if part.node.type == "Convert" else part for part in ratios.node.inputs)
    if new.shape != old.shape or (is_float(new.dtype) and (new.value is None or (new.value % 1).any())):
        return None
    if old.elements != tuple(x.dims[axis] for axis in axes[len(kept) :]):
        return None
    return shape.join(b, shape.sizes_of(b, x, axes[: len(kept)]), new)


def to_fit(b: Builder, x: Tensor, axes: list[int], box: Tensor, covers: bool) -> Goal:
    """The goal that scales all `axes` alike, until `x` just fits into the sizes `box`, or else just covers them."""
    old = shape.sizes_of(b, x, axes)

    def fit(b: Builder) -> list[Tensor]:
        ratios = b.Divide(cast(b, box, F32), cast(b, old, F32))
        scale = b.ReduceMax(ratios, [0]) if covers else b.ReduceMin(ratios, [0])
        return [cast(b, b.Add(b.Multiply(cast(b, old, F32), scale), 0.5), I32), b.Broadcast(scale, [len(axes)])]

    sizes, scales = in_full_precision(b, fit)
    return Goal(axes, shape.as_int64(b, sizes), scales)


def resize(b: Builder, x: Tensor, goal: Goal, method: Method) -> Tensor:
    """`x` at its new sizes, in its own element type. Filtered integers are rounded and saturated."""
    # The new shape is Interpolate's own, since the builder may put another batch into that op's sizes.
    new = b.Interpolate(x, goal.sizes, goal.axes).dims
    changed = _changed_axes(b, x, new, goal)
    if not changed:
        return x
    y = x if method.mode == "nearest" or is_float(x.dtype) else as_float(b, x)
    if _is_native(y, new, goal, changed, method):
        y = _interpolate(b, y, goal, changed, method)
    else:
        for axis in changed:
            y = resample_axis(b, y, goal, axis, method)
    if y.dtype == x.dtype:
        return y
    limits = np.iinfo(x.dtype)
    return cast(b, b.Clamp(b.Round(y), min=float(limits.min), max=float(limits.max)), x.dtype)


def _changed_axes(b: Builder, x: Tensor, new: Shape, goal: Goal) -> list[int]:
    def may_change(at: int, axis: int) -> bool:
        if goal.shifts is not None:
            return True
        if goal.region is not None and b.Gather(goal.region, [at, at + len(goal.axes)], 0).ints != [0, 1]:
            return True
        return new[axis] != x.dims[axis] if goal.scales is None else _scale(goal, axis) != 1

    def is_spelled_out(axis: int) -> bool:
        is_by_size = goal.scales is None and goal.region is None and len(goal.axes) == x.rank > 2
        return is_by_size and hinted(new[axis]) == hinted(x.dims[axis])

    # Exporters spell out the sizes of the batch and the channels, and do not mean to resample them.
    kept = [0, 3] if x.rank == 4 and 1 in goal.axes and not is_spelled_out(1) else [0, 1]
    listed = (axis for at, axis in enumerate(goal.axes) if may_change(at, axis))
    return sorted(axis for axis in listed if not (axis in kept and is_spelled_out(axis)))


def _scale(goal: Goal, axis: int) -> float | None:
    """An axis's scale, if it is constant. Exporters join constants for the batch and the channels to computed ones."""
    at, scales = goal.axes.index(axis), goal.scales
    for part in () if scales is None else scales.node.inputs if scales.node.type == "Concat" else [scales]:
        if not isinstance(count := part.dims[0], int):
            break
        if at < count:
            return None if part.value is None else float(part.value[at])
        at -= count
    return None


def _is_native(x: Tensor, new: Shape, goal: Goal, axes: list[int], method: Method) -> bool:
    """Whether Interpolate samples as the method does. It takes wide integers through f32."""
    if method.mode not in _NATIVE_MODES or goal.region or goal.shifts or method.antialias or method.phases:
        return False
    if method.coordinates not in Interpolate.choices["coordinate_transformation_mode"]:
        return False
    if not (is_float(x.dtype) or x.dtype in (I8, U8)) or (method.mode == "cubic" and method.exclude_outside):
        return False
    scales = {axis: _scale(goal, axis) for axis in axes}
    is_by_sizes = goal.scales is None or method.coordinates == "align_corners"
    if method.mode == "nearest" and method.by_step:
        if is_by_sizes or all(s and s % 1 == 0 for s in scales.values()):
            return all(_breaks_ties_alike(x.dims[axis], new[axis], method) for axis in axes)
        if not all(s and math.log2(s) % 1 == 0 for s in scales.values()):  # only these have an exact reciprocal
            return False
    if is_by_sizes:
        return True
    return goal.is_floored and all(s and _margin(x.dims[axis], s) <= _MAX_MARGIN for axis, s in scales.items())


def _breaks_ties_alike(old: Dim, new: Dim, method: Method) -> bool:
    """Whether a quotient by new / old, which is Interpolate's way, picks the pixels that multiples of old / new do."""
    if method.rounding != ("round_prefer_ceil" if method.coordinates == "align_corners" else "floor"):
        return False
    if method.coordinates == "align_corners":  # Interpolate multiplies too
        return True
    half = {"asymmetric": 0.0, "tf_half_pixel_for_nn": 0.5}.get(method.coordinates)
    if half is None:
        return False
    old, new = hinted(old), hinted(new)
    if isinstance(old, int) and isinstance(new, int) and old > 0 and 0 < new <= _MAX_IMAGE_SIDE:
        places, before, after = np.arange(new, dtype=F32) + half, np.float32(old), np.float32(new)
        return bool((np.floor(places * (before / after)) == np.floor(places / (after / before))).all())
    return isinstance(ratio := quotient(new, old), int) and (half > 0 or ratio.bit_count() == 1)


def _interpolate(b: Builder, x: Tensor, goal: Goal, axes: list[int], method: Method) -> Tensor:
    channels_last = x.rank == 4 and axes[0] == 1 and axes[-1] <= 2
    sizes = b.Gather(goal.sizes, [goal.axes.index(axis) for axis in axes], 0)
    scales = [scale for axis in axes if (scale := _scale(goal, axis))]
    x, axes = to_channels_first(b, x, 2, channels_last), [axis + channels_last for axis in axes]
    settings = {
        "mode": _NATIVE_MODES[method.mode],
        "coordinate_transformation_mode": method.coordinates,
        "nearest_mode": method.rounding,
        "cube_coeff": method.cubic_coeff_a,
        "pads_begin": [0] * x.rank,
        "pads_end": [0] * x.rank,
    }
    if not goal.is_floored or len(scales) < len(axes):
        return from_channels_first(b, b.Interpolate(x, sizes, axes, **settings), 2, channels_last)
    is_signal = x.rank < 4 or (len(axes) == 1 and 1 in map(hinted, x.dims[2:]))
    margins = {axis: _margin(x.dims[axis], scale) for axis, scale in zip(axes, scales, strict=True)}
    is_exact = not any(margins.values()) and not any(
        _may_overshoot(x.dims[axis], scale, is_signal) for axis, scale in zip(axes, scales, strict=True)
    )
    if not is_exact and (method.coordinates == "align_corners" or all(scale % 1 == 0 for scale in scales)):
        y = b.Interpolate(x, sizes, axes, **settings)
    else:
        padded = b.Pad(x, [0] * x.rank, [margins.get(axis, 0) for axis in range(x.rank)], pad_mode="edge")
        y = b.Interpolate(padded, scales, axes, shape_calculation_mode="scales", **settings)
        y = y if is_exact else b.Slice(y, [0] * len(axes), sizes, [1] * len(axes), axes)
    return from_channels_first(b, y, 2, channels_last)


def _margin(size: Dim, scale: float) -> int:
    """By how much an axis must be padded for the scale to lengthen it: Interpolate copies one that keeps its size."""
    if not 1 < scale < 1.5 or size == 1:
        return 0
    return max(math.ceil(1 / (scale - 1)) - int(low(size)), 0)


def _may_overshoot(size: Dim, scale: float, is_signal: bool) -> bool:
    """Whether the slack that Interpolate adds to a scale may give an axis another sample."""
    if is_signal and not isinstance(size, int):
        return True
    sizes = np.array([size] if isinstance(size, int) else [low(hinted(size))], F32)
    if not isinstance(size, int):
        sizes = np.append(sizes, np.arange(_MAX_IMAGE_SIDE, dtype=F32))
    factor = np.float32(scale)
    return bool((np.floor(sizes * factor) != np.floor(sizes * (factor + SCALE_SLACK))).any())
