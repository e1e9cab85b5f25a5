"""Brings frames of any size to a model's size, sampling as OpenCV or Pillow does.

Whole rows are gathered from the frame as it is, and then whole columns, so only the pixels that count are read.
Interpolate would copy the frame twice, and takes several times as long for Pillow's filters.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from mo.graph.port import Tensor
from mo.graph.types import F32, I64, U8
from mo.lowering.operands import cast, moved, reshaped, with_unit_axes
from mo.lowering.resampling import FILTER_RADII, Goal, Method, filter_weights, resample_axis
from mo.ops.builder import Builder
from mo.utils import shape

_PILLOW = {
    f"{mode}_pillow": Method(mode, cubic_coeff_a=-0.5, antialias=True, exclude_outside=True)
    for mode in ("linear", "cubic")
}


class Letterbox(NamedTuple):
    """The frame's point (x, y) lies at `(x, y) * scale + offsets` in the image."""

    image: Tensor
    scale: Tensor
    offsets: Tensor


def stretch(b: Builder, x: Tensor, axes: tuple[int, int], sizes: tuple[int, int], mode: str) -> Tensor:
    """`x` with these `sizes` on the `axes` of its height and width. Only the nearest pixels keep their type."""
    if mode in _PILLOW:
        return _as_pillow(b, x, axes, sizes, _PILLOW[mode])

    def resize_side(y: Tensor, axis: int, side: int) -> Tensor:
        pixels = b.const(np.arange(sizes[side], dtype=I64))
        return _Side(b, y, axis, shape.sizes_of(b, x, axes[side]), b.const(sizes[side])).sampled(pixels, mode)

    y = _each_side(b, x, axes, resize_side)
    return b.Clamp(y, min=0.0, max=255.0) if mode == "cubic" and x.dtype == U8 else y


def _as_pillow(b: Builder, x: Tensor, axes: tuple[int, int], sizes: tuple[int, int], method: Method) -> Tensor:
    """Pillow resizes the width first, and brings 8-bit pixels back to whole levels after each side."""

    def resize_side(y: Tensor, axis: int, side: int) -> Tensor:
        y = resample_axis(b, cast(b, y, F32), Goal([axis], b.const([sizes[side]])), axis, method)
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
        # New pixel i lies at (i + 1/2) * old / new - 1/2. Counting from -1 leaves nothing negative to divide,
        # which OpenVINO 2024.6 may round up.
        numerators = b.Add(b.Multiply(b.Add(b.Multiply(pixels, 2), 1), self.old), self.new)
        denominator = b.Multiply(self.new, 2)
        above = b.Divide(numerators, denominator)
        rest = b.Subtract(numerators, b.Multiply(above, denominator))
        return self._filtered(b.Subtract(above, 1), b.Divide(cast(b, rest, F32), cast(b, denominator, F32)), mode)

    def with_margins(self, pixels: Tensor, fill: float) -> Tensor:
        b = self.b
        inside = self._along(cast(b, b.LogicalAnd(b.GreaterEqual(pixels, 0), b.Less(pixels, self.new)), F32))
        return b.Add(b.Multiply(self.sampled(pixels, "linear"), inside), b.Multiply(b.Subtract(1, inside), fill))

    def _filtered(self, below: Tensor, phase: Tensor, mode: str) -> Tensor:
        """One tap, plus shares of the others' differences from it. So an even area stays even under rounded weights."""
        b, radius = self.b, int(FILTER_RADII[mode])
        y = base = cast(b, self._gathered(below), F32)
        for offset in filter(None, range(1 - radius, radius + 1)):
            distance = b.Subtract(offset, phase) if offset > 0 else b.Subtract(phase, offset)
            weights = phase if radius == 1 else filter_weights(b, distance, Method(mode))
            tap = cast(b, self._gathered(b.Add(below, offset)), F32)
            y = b.Add(b.Multiply(b.Subtract(tap, base), self._along(weights)), y)
        return y

    def _gathered(self, taps: Tensor) -> Tensor:
        """Taps beyond the frame repeat its edge."""
        b = self.b
        return b.Gather(self.x, b.Maximum(b.Minimum(taps, b.Subtract(self.old, 1)), 0), self.axis)

    def _along(self, factors: Tensor) -> Tensor:
        return with_unit_axes(self.b, factors, self.x.rank - 1 - self.axis)
