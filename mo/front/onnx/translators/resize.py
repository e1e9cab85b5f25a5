"""Resize and Upsample."""

from __future__ import annotations

from mo.error import Error
from mo.front.common.attributes import input_or_attribute, parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import BOOL, F32
from mo.lowering import resize as lowered
from mo.lowering.operands import cast, reshaped, with_length
from mo.lowering.resampling import Goal, Method
from mo.ops.image import Interpolate
from mo.ops.shape_rules import axis_indices, length

_MODES = dict.fromkeys(("nearest", "linear", "cubic"))
_COORDINATES = dict.fromkeys(
    (*Interpolate.choices["coordinate_transformation_mode"], "half_pixel_symmetric", "tf_crop_and_resize")
)
_ROUNDINGS = dict.fromkeys(("round_prefer_floor", "round_prefer_ceil", "floor", "ceil"))
_COVERS = {"stretch": None, "not_larger": False, "not_smaller": True}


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
    return lowered.resize(b, x, goal, Method(mode, "asymmetric", "simple"))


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
    if x.dtype == BOOL and mode != "nearest":
        raise Error("booleans cannot be interpolated")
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
    if target is not sizes:
        goal = _scaled(b, x, listed, target)
    elif (covers := parse_enum("keep_aspect_ratio_policy", keep_aspect_ratio_policy, _COVERS)) is None:
        goal = Goal(listed, with_length(b, target, len(listed)))
    else:
        goal = lowered.to_fit(b, x, listed, with_length(b, target, len(listed)), covers)
    if method.coordinates == "tf_crop_and_resize":
        whole = b.const([0.0] * len(listed) + [1.0] * len(listed))
        goal = goal._replace(region=whole if roi is None or roi.shape == (0,) else _floats(b, roi, 2 * len(listed)))
    return lowered.resize(b, x, goal, method)


def _with_rank_of(b: Translation, x: Tensor, target: Tensor) -> Tensor:
    """A target with an entry for each axis tells a rank that is otherwise unknown."""
    return x if x.shape is not None else reshaped(b, x, with_length(b, b.ShapeOf(x), length(target)))


def _floats(b: Translation, vector: Tensor, count: int) -> Tensor:
    exact = b.annotated(precise=True)
    return reshaped(exact, cast(exact, vector, F32), count)


def _scaled(b: Translation, x: Tensor, axes: list[int], scales: Tensor) -> Goal:
    if (sizes := lowered.sizes_behind(b, x, axes, scales)) is not None:  # before opset 11 no op took sizes
        return Goal(axes, sizes)
    return lowered.to_scales(b, x, axes, _floats(b, scales, len(axes)))
