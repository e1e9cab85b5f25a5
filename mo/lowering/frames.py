"""Brings frames of any size to a model's size, sampling as OpenCV or Pillow does.

Whole rows are gathered from the frame as it is, and then whole columns, so only the pixels that count are read.
Interpolate would copy the frame twice, and takes several times as long for Pillow's filters. Nothing here
rounds a position or compares floats: that would need a Loop to stay exact in bf16, as in `resampling`, and OpenVINO
2024.6 may lose a Loop's results when the frame's size changes.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.graph.types import F32, I64, U8
from mo.lowering.operands import cast, moved, polynomial, reshaped, with_unit_axes
from mo.ops.builder import Builder
from mo.utils import shape

_CUBIC_SLOPES = {"cubic": -0.75, "cubic_pillow": -0.5}


class Letterbox(NamedTuple):
    """The frame's point (x, y) lies at `(x, y) * scale + offsets` in the image."""

    image: Tensor
    scale: Tensor
    offsets: Tensor


def stretch(b: Builder, x: Tensor, axes: tuple[int, int], sizes: tuple[int, int], mode: str) -> Tensor:
    """`x` with these `sizes` on the `axes` of its height and width. Only the nearest pixels keep their type."""
    if mode.endswith("_pillow"):
        return _as_pillow(b, x, axes, sizes, mode)

    def resize_side(y: Tensor, axis: int, side: int) -> Tensor:
        pixels = b.const(np.arange(sizes[side], dtype=I64))
        return _Side(b, y, axis, shape.sizes_of(b, x, axes[side]), b.const(sizes[side])).sampled(pixels, mode)

    if mode == "nearest" and max(axes) < x.rank - 1 and hinted(x.dims[-1]) in (3, 4):  # copy whole pixels in place
        return resize_side(resize_side(x, axes[0], 0), axes[1], 1)
    y = _each_side(b, x, axes, resize_side)
    return b.Clamp(y, min=0.0, max=255.0) if mode == "cubic" and x.dtype == U8 else y


def _as_pillow(b: Builder, x: Tensor, axes: tuple[int, int], sizes: tuple[int, int], mode: str) -> Tensor:
    """Pillow resizes the width first, and brings 8-bit pixels back to whole levels after each side."""

    def resize_side(y: Tensor, axis: int, side: int) -> Tensor:
        old, new = shape.sizes_of(b, x, axes[side]), b.const(sizes[side])
        y = _Side(b, cast(b, y, F32), axis, old, new).smoothed(b.const(np.arange(sizes[side], dtype=I64)), mode)
        return b.Round(b.Clamp(y, min=0.0, max=255.0), mode="half_away_from_zero") if x.dtype == U8 else y

    width_first = x.rank - 1, x.rank - 2
    return moved(b, _each_side(b, moved(b, x, axes, width_first), width_first, resize_side), width_first, axes)


def letterbox(b: Builder, x: Tensor, axes: tuple[int, int], sizes: tuple[int, int], fill: float) -> Letterbox:
    """`x` as large as fits without distortion, in the middle of margins that hold `fill`."""
    old, box = shape.sizes_of(b, x, axes), b.const(sizes)
    # Each side's length if the other fills the box.
    fitting = _rounded_quotient(b, b.Multiply(old, b.const(sizes[::-1])), shape.sizes_of(b, x, axes[::-1]))
    new = b.Maximum(b.Minimum(fitting, box), 1)
    starts = b.Divide(b.Subtract(box, new), 2)

    def resize_side(y: Tensor, axis: int, side: int) -> Tensor:
        pixels = b.Subtract(np.arange(sizes[side], dtype=I64), b.Gather(starts, side, 0))
        return _Side(b, y, axis, b.Gather(old, side, 0), b.Gather(new, side, 0)).with_margins(pixels, fill)

    scale = b.ReduceMin(b.Divide(cast(b, box, F32), cast(b, old, F32)), [0], keep_dims=True)
    return Letterbox(_each_side(b, x, axes, resize_side), scale, cast(b, b.Gather(starts, [1, 0], 0), F32))


def _rounded_quotient(b: Builder, dividend: Tensor, divisor: Tensor) -> Tensor:
    """To the nearest integer, and a tie to the even one, as Python rounds."""
    is_odd = b.BitwiseAnd(b.Divide(dividend, divisor), 1)
    return b.Divide(b.Add(b.Add(b.Multiply(dividend, 2), divisor), b.Subtract(is_odd, 1)), b.Multiply(divisor, 2))


def _radius(mode: str) -> int:
    return 2 if mode in _CUBIC_SLOPES else 1


def _weights(b: Builder, distance: Tensor, mode: str) -> Tensor:
    """A cubic filter is the sum of two pieces, each of which is 0 at the ends of its range and beyond."""
    nearness = b.Relu(b.Subtract(1, distance))
    if (slope := _CUBIC_SLOPES.get(mode)) is None:
        return nearness
    near = b.Multiply(nearness, polynomial(b, distance, (-2 - slope, 1, 1)))
    rest = b.Clamp(b.Subtract(2, distance), min=0.0, max=1.0)
    return b.Add(near, b.Multiply(b.Multiply(rest, rest), b.Multiply(b.Subtract(1, rest), slope)))


def _is_within(b: Builder, positions: Tensor, size: Tensor) -> Tensor:
    """1 or 0, as a factor."""
    return cast(b, b.LogicalAnd(b.GreaterEqual(positions, 0), b.Less(positions, size)), F32)


def _each_side(
    b: Builder, x: Tensor, axes: tuple[int, int], resize_side: Callable[[Tensor, int, int], Tensor]
) -> Tensor:
    """Apply `resize_side(y, axis, 0 or 1)` to both `axes`, with a long last axis each time.

    That is fast, and it is right: along a last axis, the CPU plugin gathers wrongly beyond 2^24 values.
    """
    first, second = sorted(axes)
    lines = b.Reshape(x, [0] * (first + 1) + [-1], special_zero=True)
    lines = moved(b, resize_side(lines, first, axes.index(first)), [first], [first + 1])
    sizes = (
        shape.sizes_between(b, x, 0, first),
        shape.sizes_between(b, x, first + 1),
        shape.sizes_of(b, lines, first + 1),
    )
    y = resize_side(reshaped(b, lines, *sizes), second - 1, axes.index(second))
    return moved(b, y, [x.rank - 1], [first])


class _Side(NamedTuple):
    """The `axis` of `x`, whose `old` pixels become `new` ones. Positions are in integers, which bf16 cannot round."""

    b: Builder
    x: Tensor
    axis: int
    old: Tensor
    new: Tensor

    def sampled(self, pixels: Tensor, mode: str) -> Tensor:
        b = self.b
        if mode == "nearest":
            return self._gathered(b.Divide(b.Multiply(pixels, self.old), self.new))
        below, rest = self._places(pixels)
        return self._filtered(below, b.Divide(cast(b, rest, F32), cast(b, b.Multiply(self.new, 2), F32)), mode)

    def smoothed(self, pixels: Tensor, mode: str) -> Tensor:
        """The filter widens by the factor that the side shrinks by, and leaves out what lies beyond the frame."""
        b, longer = self.b, self.b.Maximum(self.old, self.new)
        support = b.Multiply(longer, _radius(mode))
        reach = b.Divide(b.Add(support, b.Subtract(self.new, 1)), self.new)
        offsets = b.Range(b.Subtract(1, reach), b.Add(reach, 1), b.const(1), output_type=I64)
        below, rest = (with_unit_axes(b, own, 1) for own in self._places(pixels))
        taps, gaps = b.Add(below, offsets), b.Subtract(b.Multiply(offsets, b.Multiply(self.new, 2)), rest)
        distance = b.Divide(b.Abs(cast(b, gaps, F32)), cast(b, b.Multiply(longer, 2), F32))
        weights = b.Multiply(_weights(b, distance, mode), _is_within(b, taps, self.old))
        weights = b.Divide(weights, b.ReduceSum(weights, [1], keep_dims=True))
        return b.ReduceSum(b.Multiply(self._gathered(taps), self._along(weights)), [self.axis + 1])

    def with_margins(self, pixels: Tensor, fill: float) -> Tensor:
        b = self.b
        inside = self._along(_is_within(b, pixels, self.new))
        return b.Add(b.Multiply(self.sampled(pixels, "linear"), inside), b.Multiply(b.Subtract(1, inside), fill))

    def _places(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        """The old pixel at or before each new one, and the way from there in parts of `2 * new`.

        New pixel i lies at (i + 1/2) * old / new - 1/2. Counting from -1 leaves nothing negative to divide, which
        OpenVINO 2024.6 may round up.
        """
        b = self.b
        numerators = b.Add(b.Multiply(b.Add(b.Multiply(pixels, 2), 1), self.old), self.new)
        denominator = b.Multiply(self.new, 2)
        above = b.Divide(numerators, denominator)
        return b.Subtract(above, 1), b.Subtract(numerators, b.Multiply(above, denominator))

    def _filtered(self, below: Tensor, phase: Tensor, mode: str) -> Tensor:
        """One tap, plus shares of the others' differences from it. So an even area stays even under rounded weights."""
        b, radius = self.b, _radius(mode)
        y = base = cast(b, self._gathered(below), F32)
        for offset in filter(None, range(1 - radius, radius + 1)):
            distance = b.Subtract(offset, phase) if offset > 0 else b.Subtract(phase, offset)
            weights = phase if radius == 1 else _weights(b, distance, mode)
            tap = cast(b, self._gathered(b.Add(below, offset)), F32)
            y = b.Add(b.Multiply(b.Subtract(tap, base), self._along(weights)), y)
        return y

    def _gathered(self, taps: Tensor) -> Tensor:
        """Taps beyond the frame repeat its edge."""
        b = self.b
        return b.Gather(self.x, b.Maximum(b.Minimum(taps, b.Subtract(self.old, 1)), 0), self.axis)

    def _along(self, factors: Tensor) -> Tensor:
        return with_unit_axes(self.b, factors, self.x.rank - 1 - self.axis)
