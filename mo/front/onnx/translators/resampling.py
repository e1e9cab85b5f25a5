"""Resize from elementary ops, one axis at a time, for the forms that the runtime's Interpolate lacks."""

from __future__ import annotations

from typing import NamedTuple

from mo.graph.port import Tensor
from mo.graph.types import F32, I64
from mo.lowering.operands import cast, polynomial, positions, with_unit_axes
from mo.ops.builder import Builder
from mo.utils import shape

_DIVISION_ERROR = 2.5e-7


class Method(NamedTuple):
    """How Resize samples, in the words of its attributes."""

    mode: str
    coordinates: str
    rounding: str
    cubic_coeff_a: float = -0.75
    antialias: bool = False
    exclude_outside: bool = False
    extrapolation_value: float = 0


def resample_axis(
    b: Builder, x: Tensor, axis: int, size: Tensor, scale: Tensor, region: tuple[Tensor, Tensor] | None, method: Method
) -> Tensor:
    """`size`, `scale` and the two ends of `region` are scalars."""
    old_size, later_axes = cast(b, shape.sizes_of(b, x, axis), F32), x.rank - 1 - axis
    last = b.Subtract(old_size, 1)
    sources = _sources(b, old_size, size, scale, region, method)
    if method.mode == "nearest":
        y = b.Gather(x, _clamped_index(b, _nearest(b, sources, scale, method.rounding), last), axis)
    else:
        taps, weights = _filter(b, sources, scale, last, method)
        samples = b.Gather(x, _clamped_index(b, taps, last), axis)
        y = b.ReduceSum(b.Multiply(samples, with_unit_axes(b, cast(b, weights, x.dtype), later_axes)), [axis + 1])
    if region is None:
        return y
    is_outside = with_unit_axes(
        b, b.LogicalOr(b.Less(sources, 0), b.Greater(sources, b.Multiply(last, 1 + _DIVISION_ERROR))), later_axes
    )
    return b.Select(is_outside, cast(b, b.const(float(method.extrapolation_value)), x.dtype), y)


def _sources(
    b: Builder, old: Tensor, size: Tensor, scale: Tensor, region: tuple[Tensor, Tensor] | None, method: Method
) -> Tensor:
    """Where in the input each output element lies. Picking the nearest hangs on the last bit of a quotient."""
    coordinates, divide = method.coordinates, b.annotated(correctly_rounded=method.mode == "nearest").Divide
    at, new, last = cast(b, positions(b, size), F32), cast(b, size, F32), b.Subtract(old, 1)
    steps, is_single = b.Maximum(b.Subtract(new, 1), 1), b.Equal(size, 1)
    if region is not None:
        start, end = region
        spread = divide(b.Multiply(b.Multiply(at, b.Subtract(end, start)), last), steps)
        return b.Select(
            is_single, b.Multiply(b.Multiply(b.Add(start, end), 0.5), last), b.Add(b.Multiply(start, last), spread)
        )
    if coordinates == "align_corners":
        return divide(b.Multiply(at, last), steps)
    if coordinates == "asymmetric":
        return divide(at, scale)
    centres = divide(b.Add(at, 0.5), scale)
    if coordinates == "tf_half_pixel_for_nn":
        return b.Select(b.Equal(scale, 1), at, centres)
    if coordinates == "half_pixel_symmetric":
        lost = b.Subtract(1, b.Divide(new, b.Multiply(scale, old)))
        centres = b.Add(centres, b.Multiply(b.Multiply(old, 0.5), lost))
    sources = b.Subtract(centres, 0.5)
    return b.Select(is_single, 0, sources) if coordinates == "pytorch_half_pixel" else sources


def _nearest(b: Builder, sources: Tensor, scale: Tensor, rounding: str) -> Tensor:
    half = 0.5 if rounding.startswith("round") else 0
    down, up = b.Floor(b.Add(sources, half)), b.Ceiling(b.Subtract(sources, half))
    if rounding == "simple":
        return b.Select(b.Less(scale, 1), up, down)
    return down if rounding in ("floor", "round_prefer_ceil") else up


def _clamped_index(b: Builder, at: Tensor, last: Tensor) -> Tensor:
    return cast(b, b.Minimum(b.Maximum(at, 0), last), I64)


def _filter(b: Builder, sources: Tensor, scale: Tensor, last: Tensor, method: Method) -> tuple[Tensor, Tensor]:
    """The positions that each output element reads, and their weights: both [outputs, taps]."""
    # An axis that shrinks to nothing has the scale 0.
    sharpness = b.Select(b.Greater(scale, 0), b.Minimum(scale, 1), 1) if method.antialias else b.const(1.0)
    radius = cast(b, b.Ceiling(b.Divide(1.0 if method.mode == "linear" else 2.0, sharpness)), I64)
    sources = with_unit_axes(b, sources, 1)
    taps = b.Add(b.Floor(sources), cast(b, b.Range(b.Subtract(1, radius), b.Add(radius, 1), 1), F32))
    distance = b.Multiply(b.Abs(b.Subtract(taps, sources)), sharpness)
    weights = b.Relu(b.Subtract(1, distance)) if method.mode == "linear" else cubic(b, distance, method.cubic_coeff_a)
    if method.exclude_outside:
        weights = b.Select(b.LogicalOr(b.Less(taps, 0), b.Greater(taps, last)), 0, weights)
    if method.exclude_outside or method.antialias:
        weights = b.Divide(weights, b.ReduceSum(weights, [1], keep_dims=True))
    return taps, weights


def cubic(b: Builder, distance: Tensor, a: float) -> Tensor:
    """Keys' cubic convolution kernel."""
    far = b.Select(b.Less(distance, 2), polynomial(b, distance, (a, -5 * a, 8 * a, -4 * a)), 0)
    return b.Select(b.LessEqual(distance, 1), polynomial(b, distance, (a + 2, -a - 3, 0, 1)), far)
