"""Resize and Upsample."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from mo.error import Error
from mo.front.common.attributes import input_or_attribute, parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.resampling import Method, resample_axis
from mo.graph.dim import Dim, hinted
from mo.graph.port import Tensor
from mo.graph.types import F32, I8, I64, U8, is_float
from mo.lowering.operands import as_float, cast, reshaped, with_length
from mo.ops.image import Interpolate, scaled_size
from mo.ops.shape_rules import axis_indices, length
from mo.utils import shape

_MODES = {"nearest": "nearest", "linear": "linear_onnx", "cubic": "cubic"}
_NATIVE_COORDINATES = ("half_pixel", "pytorch_half_pixel", "asymmetric", "align_corners", "tf_half_pixel_for_nn")
_COORDINATES = dict.fromkeys((*_NATIVE_COORDINATES, "half_pixel_symmetric", "tf_crop_and_resize"))
_ROUNDINGS = dict.fromkeys(("round_prefer_floor", "round_prefer_ceil", "floor", "ceil"))


class _Goal(NamedTuple):
    """What becomes of each of `axes`. Without `scales`, they are the ratios of the new sizes to the old."""

    axes: list[int]
    sizes: Tensor
    scales: Tensor | None = None
    rounds: bool = False  # the sizes are the scaled ones rounded to the nearest, not down

    def only(self, b: Translation, axes: list[int]) -> _Goal:
        picks = b.const([self.axes.index(axis) for axis in axes])
        return _Goal(axes, b.Gather(self.sizes, picks, 0), self.scales and b.Gather(self.scales, picks, 0), self.rounds)


@translator("Upsample")
def upsample_image(
    b: Translation,
    x: Tensor,
    *,
    height_scale: float = 1,
    width_scale: float = 1,
    mode: str = "nearest",
    scales: list[float] | None = None,
) -> Tensor:
    return upsample(b, x, scales=scales or [1.0, 1.0, height_scale, width_scale], mode=mode)


@translator("Upsample", since=7)
@translator("Resize")
def upsample(
    b: Translation,
    x: Tensor,
    factors: Tensor | None = None,
    *,
    scales: list[float] | None = None,
    mode: str = "nearest",
) -> Tensor:
    mode = parse_enum("mode", mode, {"nearest": "nearest", "linear": "linear", "bilinear": "linear"})
    factors = input_or_attribute(b, factors, scales, "scales")
    x = _with_rank_of(b, x, factors)
    goal = _scaled(b, x, list(range(x.rank)), factors)
    return _resize(b, x, goal, Method(mode, "asymmetric", "simple"))


@translator("Resize", since=11)
def resize(
    b: Translation,
    x: Tensor,
    roi: Tensor | None = None,
    scales: Tensor | None = None,
    sizes: Tensor | None = None,
    *,
    antialias: int = 0,
    axes: list[int] | None = None,
    coordinate_transformation_mode: str = "half_pixel",
    cubic_coeff_a: float = -0.75,
    exclude_outside: int = 0,
    extrapolation_value: float = 0,
    keep_aspect_ratio_policy: str = "stretch",
    mode: str = "nearest",
    nearest_mode: str = "round_prefer_floor",
) -> Tensor:
    parse_enum("mode", mode, _MODES)
    parse_enum("coordinate_transformation_mode", coordinate_transformation_mode, _COORDINATES)
    parse_enum("nearest_mode", nearest_mode, _ROUNDINGS)
    filters = bool(antialias) and mode != "nearest"
    method = Method(
        mode,
        coordinate_transformation_mode,
        nearest_mode,
        cubic_coeff_a,
        filters,
        bool(exclude_outside),
        extrapolation_value,
    )
    target = next((operand for operand in (sizes, scales) if operand is not None and operand.shape != (0,)), None)
    if target is None:
        raise Error("it needs either scales or sizes")
    x = x if axes else _with_rank_of(b, x, target)
    listed = axis_indices(axes or range(x.rank), x.rank)
    goal = _fitted(b, x, listed, target, keep_aspect_ratio_policy) if target is sizes else _scaled(b, x, listed, target)
    if method.coordinates != "tf_crop_and_resize":
        return _resize(b, x, goal, method)
    whole = b.const([0.0] * len(listed) + [1.0] * len(listed))
    region = reshaped(b, whole if roi is None or roi.shape == (0,) else cast(b, roi, F32), 2, len(listed))
    return _resize(b, x, goal, method, region)


def _with_rank_of(b: Translation, x: Tensor, target: Tensor) -> Tensor:
    """A target with an entry for each axis tells a rank that is otherwise unknown."""
    return x if x.shape is not None else reshaped(b, x, with_length(b, b.ShapeOf(x), length(target)))


def _old_sizes(b: Translation, x: Tensor, axes: list[int]) -> Tensor:
    return cast(b, shape.sizes_of(b, x, axes), F32)


def _scaled(b: Translation, x: Tensor, axes: list[int], scales: Tensor) -> _Goal:
    scales = reshaped(b, cast(b, scales, F32), len(axes))
    factors = scales.value
    if factors is not None and not (np.isfinite(factors) & (factors > 0)).all():
        raise Error(f"its scales must be positive, and are {factors.tolist()}")
    if factors is not None and not (factors % 1).any():
        return _Goal(axes, b.Multiply(shape.sizes_of(b, x, axes), factors.astype(I64)), scales)
    return _Goal(axes, cast(b, b.Floor(b.Multiply(_old_sizes(b, x, axes), scales)), I64), scales)


def _fitted(b: Translation, x: Tensor, axes: list[int], sizes: Tensor, policy: str) -> _Goal:
    pick = parse_enum(
        "keep_aspect_ratio_policy", policy, {"stretch": "", "not_larger": "ReduceMin", "not_smaller": "ReduceMax"}
    )
    sizes = with_length(b, sizes, len(axes))
    if b.graph.amend:  # before the sizes decide which axes change: they may hard-code a batch that is being replaced
        sizes = b.graph.amend(b, Interpolate, [x, sizes, b.const(axes)], {"shape_calculation_mode": "sizes"})[1]
    if not pick:
        return _Goal(axes, sizes)
    old = _old_sizes(b, x, axes)
    (scale,) = b.make(pick, b.Divide(cast(b, sizes, F32), old), [0])
    return _Goal(
        axes, cast(b, b.Floor(b.Add(b.Multiply(old, scale), 0.5)), I64), b.Broadcast(scale, [len(axes)]), rounds=True
    )


def _resize(b: Translation, x: Tensor, goal: _Goal, method: Method, region: Tensor | None = None) -> Tensor:
    changed = sorted(axis for axis in goal.axes if _may_change(b, x, goal, axis, region))
    if not changed:
        return x
    y = x if method.mode == "nearest" or is_float(x.dtype) else as_float(b, x)
    is_channels_last = x.rank == 4 and changed[0] == 1 and changed[-1] <= 2
    spatial = changed if is_channels_last else [axis for axis in changed if axis >= 2]
    native = _native_goal(b, y, goal.only(b, spatial), method) if spatial else None
    for axis in changed:
        if native is None or axis not in spatial:
            y = _resample(b, y, goal, axis, region, method)
    if native and is_channels_last:
        planes = _interpolate(b, b.Transpose(y, [0, 3, 1, 2]), native._replace(axes=[a + 1 for a in spatial]), method)
        y = b.Transpose(planes, [0, 2, 3, 1])
    elif native:
        y = _interpolate(b, y, native, method)
    if y.dtype == x.dtype:
        return y
    limits = np.iinfo(x.dtype)
    return cast(b, b.Clamp(b.Round(y), min=float(limits.min), max=float(limits.max)), x.dtype)


def _may_change(b: Translation, x: Tensor, goal: _Goal, axis: int, region: Tensor | None) -> bool:
    at = goal.axes.index(axis)
    if region is not None and b.Gather(region, at, 1).ints != [0, 1]:
        return True
    if goal.scales is not None:
        return _constant_entry(goal.scales, at) != 1
    (size,) = b.Gather(goal.sizes, at, 0).elements or (None,)
    # Exporters spell out the batch and the channels, and do not mean to resample them.
    return size != x.dims[axis] and not (axis < 2 and size == hinted(x.dims[axis]))


def _constant_entry(vector: Tensor, at: int) -> float | None:
    """Exporters join constant scales for the batch and the channels to computed ones."""
    for part in vector.node.inputs if vector.node.type == "Concat" else [vector]:
        if not isinstance(count := part.dims[0], int):
            break
        if at < count:
            return None if (values := part.ints) is None else values[at]
        at -= count
    return None


def _resample(b: Translation, x: Tensor, goal: _Goal, axis: int, region: Tensor | None, method: Method) -> Tensor:
    at = goal.axes.index(axis)
    size = b.Gather(goal.sizes, at, 0)
    if goal.scales is None:
        scale = b.annotated(correctly_rounded=method.mode == "nearest").Divide(
            cast(b, size, F32), cast(b, shape.sizes_of(b, x, axis), F32)
        )
    else:
        scale = b.Gather(goal.scales, at, 0)
    if region is None:
        return resample_axis(b, x, axis, size, scale, None, method)
    start, end = (b.Gather(b.Gather(region, side, 0), at, 0) for side in (0, 1))
    return resample_axis(b, x, axis, size, scale, (start, end), method)


def _native_goal(b: Translation, x: Tensor, goal: _Goal, method: Method) -> _Goal | None:
    """The goal in a form that the runtime's Interpolate computes rightly, if there is one."""
    if method.coordinates not in _NATIVE_COORDINATES or method.antialias or not 3 <= x.rank <= 5:
        return None
    if not is_float(x.dtype) and x.dtype not in (I8, U8):
        return None
    if method.mode == "cubic" and (x.rank != 4 or method.exclude_outside):
        return None
    if goal.scales is None:
        return goal
    scales = None if goal.rounds else goal.scales.value
    sizes = [x.dims[axis] for axis in goal.axes]
    # Interpolate stretches a scale by a millionth, which adds samples to a long signal.
    is_signal = x.rank == 3 or (len(sizes) == 1 and 1 in x.dims[2:])
    if scales is not None and not is_signal and all(map(_scales_rightly, sizes, scales)):
        return goal
    if method.coordinates == "align_corners" or (scales is not None and not (scales % 1).any()):
        return goal._replace(scales=None)
    return None


def _scales_rightly(size: Dim, scale: float) -> bool:
    """Interpolate may reach another size than ONNX, and takes an axis that keeps its size as unscaled."""
    reached = scaled_size(size, scale)
    if isinstance(size, int):
        return reached == int(np.float32(size) * np.float32(scale)) and (reached != size or size == 1)
    return reached is not None and not 1 < scale < 1.5


def _interpolate(b: Translation, x: Tensor, goal: _Goal, method: Method) -> Tensor:
    settings = {
        "mode": _MODES[method.mode],
        "coordinate_transformation_mode": method.coordinates,
        "nearest_mode": method.rounding,
        "cube_coeff": method.cubic_coeff_a,
        "pads_begin": [0] * x.rank,
        "pads_end": [0] * x.rank,
    }
    if goal.scales is None:
        return b.Interpolate(x, goal.sizes, goal.axes, **settings)
    return b.Interpolate(x, goal.scales, goal.axes, shape_calculation_mode="scales", **settings)
