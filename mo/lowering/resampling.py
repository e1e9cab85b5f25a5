"""Resizing from elementary ops, one axis at a time, for the forms that Interpolate cannot express."""

from __future__ import annotations

import math
from typing import NamedTuple

from mo.graph.port import Tensor
from mo.graph.types import BOOL, F32, I32
from mo.lowering.operands import cast, polynomial, positions, with_unit_axes
from mo.lowering.precision import in_full_precision
from mo.ops.builder import Builder
from mo.utils import shape

_DIVISION_ERROR = 2.5e-7
# How far from its centre each filter reaches.
FILTER_RADII = {"linear": 1, "cubic": 2, "mitchell": 2, "gaussian": 1.5, "lanczos1": 1, "lanczos3": 3, "lanczos5": 5}


class Method(NamedTuple):
    """How a resize samples.

    mode             `nearest`, `area`, or one of the filters
    coordinates      where a new pixel lies: as Interpolate names it, or `half_pixel_symmetric`
    rounding         which pixel is the nearest, as Interpolate names it
    antialias        the filter widens by the factor that an axis shrinks by
    exclude_outside  taps outside the image are left out, and do not repeat its edge
    fill             the value of a pixel that a region or a shift puts outside the image
    by_step          a position is a multiple of 1 / scale and not a quotient by the scale, which decides ties
    phases           if not 0, a position is rounded to this many steps in a pixel, as by a table of weights
    """

    mode: str
    coordinates: str = "half_pixel"
    rounding: str = "round_prefer_floor"
    cubic_coeff_a: float = -0.75
    antialias: bool = False
    exclude_outside: bool = False
    fill: float = 0
    by_step: bool = False
    phases: int = 0


class Goal(NamedTuple):
    """What becomes of each of `axes`. The tensors are vectors with an entry for each: `sizes` int64, the others f32.

    scales      by default, the ratios of the new sizes to the old
    region      the part that is resized: all beginnings, then all ends, where 0 and 1 are the outermost pixels
    shifts      by how many new pixels the result is moved
    is_floored  the sizes are the scaled ones, rounded down
    """

    axes: list[int]
    sizes: Tensor
    scales: Tensor | None = None
    region: Tensor | None = None
    shifts: Tensor | None = None
    is_floored: bool = False


def resample_axis(b: Builder, x: Tensor, goal: Goal, axis: int, method: Method) -> Tensor:
    """`x`, resized along one of the goal's axes."""
    at, later_axes = goal.axes.index(axis), x.rank - 1 - axis
    sizes = shape.sizes_of(b, x, axis), b.Gather(goal.sizes, at, 0)
    pixels = positions(b, sizes[1])
    taps, *rest = in_full_precision(b, lambda b: _Sampler(b, goal, at, method, *sizes).reads(pixels))
    y = b.Gather(x, taps, axis)
    if method.mode != "nearest":
        y = b.ReduceSum(b.Multiply(y, with_unit_axes(b, cast(b, rest[0], x.dtype), later_axes)), [axis + 1])
    if not rest or rest[-1].dtype != BOOL:
        return y
    return b.Select(with_unit_axes(b, rest[-1], later_axes), cast(b, b.const(float(method.fill)), x.dtype), y)


class _Sampler:
    """The arithmetic of one axis, in the frameworks' own f32: the nearest pixel hangs on the last bit."""

    def __init__(self, b: Builder, goal: Goal, at: int, method: Method, old: Tensor, new: Tensor) -> None:
        self.b, self.goal, self.at, self.method = b, goal, at, method
        self.divide = b.annotated(correctly_rounded=method.mode == "nearest").Divide
        self.old, self.new = cast(b, old, F32), cast(b, new, F32)
        self.last = b.Subtract(self.old, 1)
        self.scale = self.divide(self.new, self.old) if goal.scales is None else b.Gather(goal.scales, at, 0)

    def reads(self, pixels: Tensor) -> list[Tensor]:
        """The old pixels that the new ones read; their weights, if any; and which lie outside, if any may."""
        b, goal = self.b, self.goal
        sources = self._sources(cast(b, pixels, F32))
        taps, *rest = [self._nearest(sources)] if self.method.mode == "nearest" else self._filter(sources)
        if goal.region is not None or goal.shifts is not None:
            margin = 0.5 if goal.region is None else 0
            end = b.Multiply(b.Add(self.last, margin), 1 + _DIVISION_ERROR)
            rest.append(b.LogicalOr(b.Less(sources, -margin), b.Greater(sources, end)))
        return [cast(b, b.Minimum(b.Maximum(taps, 0), self.last), I32), *rest]

    def _step(self) -> Tensor:
        """How many old pixels go to a new one."""
        b = self.b
        if self.goal.scales is not None and self.method.coordinates != "align_corners":
            return self.divide(1, self.scale)
        shortening = b.Minimum(b.Subtract(self.new, 1), 1) if self.method.coordinates == "align_corners" else 0
        return self.divide(b.Subtract(self.old, shortening), b.Subtract(self.new, shortening))

    def _unscaled(self, places: Tensor) -> Tensor:
        return self.b.Multiply(places, self._step()) if self.method.by_step else self.divide(places, self.scale)

    def _sources(self, pixels: Tensor) -> Tensor:
        """Where among the old pixels each new one lies."""
        b, goal, last = self.b, self.goal, self.last
        coordinates = "half_pixel" if self.method.mode == "area" else self.method.coordinates
        steps, is_single = b.Maximum(b.Subtract(self.new, 1), 1), b.Equal(self.new, 1)
        if goal.region is not None:
            start, end = (b.Gather(goal.region, self.at + side, 0) for side in (0, len(goal.axes)))
            spread = self.divide(b.Multiply(b.Multiply(pixels, b.Subtract(end, start)), last), steps)
            middle = b.Multiply(b.Multiply(b.Add(start, end), 0.5), last)
            return b.Select(is_single, middle, b.Add(b.Multiply(start, last), spread))
        if goal.shifts is not None:
            pixels = b.Subtract(pixels, b.Gather(goal.shifts, self.at, 0))
        if coordinates == "align_corners" and not self.method.by_step:
            return self.divide(b.Multiply(pixels, last), steps)
        if coordinates in ("asymmetric", "align_corners"):
            return self._unscaled(pixels)
        centres = self._unscaled(b.Add(pixels, 0.5))
        if coordinates == "tf_half_pixel_for_nn":
            return b.Select(b.Equal(self.scale, 1), pixels, centres)
        if coordinates == "half_pixel_symmetric":
            lost = b.Subtract(1, b.Divide(self.new, b.Multiply(self.scale, self.old)))
            centres = b.Add(centres, b.Multiply(b.Multiply(self.old, 0.5), lost))
        sources = b.Subtract(centres, 0.5)
        return b.Select(is_single, 0, sources) if coordinates == "pytorch_half_pixel" else sources

    def _nearest(self, sources: Tensor) -> Tensor:
        b, rounding = self.b, self.method.rounding
        half = 0.5 if rounding.startswith("round") else 0
        down, up = b.Floor(b.Add(sources, half)), b.Ceiling(b.Subtract(sources, half))
        if rounding == "simple":
            return b.Select(b.Less(self.scale, 1), up, down)
        return down if rounding in ("floor", "round_prefer_ceil") else up

    def _filter(self, sources: Tensor) -> list[Tensor]:
        """The positions that each new pixel reads, and their weights: both [new pixels, taps]."""
        b, method, is_area = self.b, self.method, self.method.mode == "area"
        width = b.const(1.0)
        if is_area or method.antialias:  # an axis that shrinks to nothing has the scale 0
            step = self._step() if is_area else b.Divide(1, self.scale)
            width = b.Select(b.Greater(self.new, 0), step if is_area else b.Maximum(step, 1), 1)
        reach = b.Multiply(b.Add(width, 1), 0.5) if is_area else b.Multiply(width, FILTER_RADII[method.mode])
        radius, sources = cast(b, b.Ceiling(reach), I32), with_unit_axes(b, sources, 1)
        offsets = cast(b, b.Range(b.Subtract(1, radius), b.Add(radius, 1), b.const(1, I32), output_type=I32), F32)
        below = b.Floor(sources)
        taps, phase = b.Add(below, offsets), b.Subtract(sources, below)
        if method.phases:
            phase = b.Divide(b.Round(b.Multiply(phase, method.phases)), method.phases)
        distance = b.Abs(b.Subtract(offsets, phase))
        if is_area:  # the share of the new pixel that an old one covers
            return [taps, b.Divide(b.Relu(b.Minimum(b.Subtract(reach, distance), b.Minimum(width, 1))), width)]
        weights = filter_weights(b, b.Divide(distance, width), method)
        if method.exclude_outside:
            weights = b.Select(b.LogicalOr(b.Less(taps, 0), b.Greater(taps, self.last)), 0, weights)
        if method.exclude_outside or method.antialias:
            total = b.ReduceSum(weights, [1], keep_dims=True)
            weights = b.Divide(weights, b.Select(b.Equal(total, 0), 1, total))
        return [taps, weights]


def filter_weights(b: Builder, distance: Tensor, method: Method) -> Tensor:
    """The weights that the method's filter gives to taps at these distances."""
    radius, a = FILTER_RADII[method.mode], method.cubic_coeff_a
    if method.mode == "linear":
        return b.Relu(b.Subtract(1, distance))
    if method.mode == "gaussian":
        weights = b.Exp(b.Multiply(b.Multiply(distance, distance), -2))
    elif method.mode.startswith("lanczos"):
        angle = b.Multiply(distance, math.pi)
        lobes = b.Multiply(b.Multiply(b.Sin(angle), b.Sin(b.Divide(angle, radius))), radius)
        weights = b.Select(b.Greater(distance, 1e-3), b.Divide(lobes, b.Multiply(angle, angle)), 1)
    else:
        keys = (a + 2, -a - 3, 0, 1), (a, -5 * a, 8 * a, -4 * a)
        near, far = keys if method.mode == "cubic" else ((7 / 6, -2, 0, 8 / 9), (-7 / 18, 2, -10 / 3, 16 / 9))
        weights = b.Select(b.LessEqual(distance, 1), polynomial(b, distance, near), polynomial(b, distance, far))
    return b.Select(b.Less(distance, radius), weights, 0)
