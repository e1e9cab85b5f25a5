"""Brings frames of any size to a model's size, sampling as OpenCV does.

Positions are fractions of integers, which no inference precision can round. Rows and columns are gathered in the
frame's own type and layout, so only the pixels that count are read. Interpolate would copy the whole frame twice, and
round 8-bit pixels.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.graph.types import F32, I64, U8
from mo.lowering.operands import cast, with_unit_axes
from mo.lowering.resampling import FILTER_RADII, Method, filter_weights
from mo.ops.builder import Builder
from mo.utils import shape


class Span(NamedTuple):
    """Along `axis` the result has `size` pixels. The frame takes up `length` of them, from `start` on."""

    axis: int
    size: int
    length: Tensor | int
    start: Tensor | int = 0


class Letterbox(NamedTuple):
    """The frame's point (x, y) lies at `(x, y) * scale + offsets` in the image."""

    image: Tensor
    scale: Tensor
    offsets: Tensor


def stretch(b: Builder, x: Tensor, axes: tuple[int, int], sizes: tuple[int, int], mode: str) -> Tensor:
    """`x` with these `sizes` on the `axes` of its height and width. Only the nearest pixels keep their type."""
    y = _resized(b, x, [Span(axis, size, size) for axis, size in zip(axes, sizes, strict=True)], mode)
    return b.Clamp(y, min=0.0, max=255.0) if mode == "cubic" and x.dtype == U8 else y


def letterbox(b: Builder, x: Tensor, axes: tuple[int, int], sizes: tuple[int, int], fill: float) -> Letterbox:
    """`x` as large as fits without distortion, in the middle of margins that hold `fill`."""
    old, box = shape.sizes_of(b, x, axes), b.const(sizes)
    # Each side's length if the other fills the box.
    fitting = _rounded_quotient(b, b.Multiply(old, b.const(sizes[::-1])), shape.sizes_of(b, x, axes[::-1]))
    lengths = b.Maximum(b.Minimum(fitting, box), 1)
    starts = b.Divide(b.Subtract(box, lengths), 2)
    spans = [Span(axes[at], sizes[at], b.Gather(lengths, at, 0), b.Gather(starts, at, 0)) for at in (0, 1)]
    image = _resized(b, x, spans, "linear", fill)
    scale = b.ReduceMin(b.Divide(cast(b, box, F32), cast(b, old, F32)), [0], keep_dims=True)
    return Letterbox(image, scale, cast(b, b.Gather(starts, [1, 0], 0), F32))


def _rounded_quotient(b: Builder, dividend: Tensor, divisor: Tensor) -> Tensor:
    """To the nearest integer, and a tie to the even one, as Python rounds."""
    is_odd = b.BitwiseAnd(b.Divide(dividend, divisor), 1)
    return b.Divide(b.Add(b.Add(b.Multiply(dividend, 2), divisor), b.Subtract(is_odd, 1)), b.Multiply(divisor, 2))


def _resized(b: Builder, x: Tensor, spans: list[Span], mode: str, fill: float | None = None) -> Tensor:
    """The runtime is quick to gather long rows or single values, so channels that come last join their row."""
    outer, inner = sorted(spans, key=lambda span: span.axis)
    channels = hinted(x.dims[-1])
    if inner.axis != x.rank - 2 or not isinstance(channels, int):
        return _Axis(b, x, inner).resized(_Axis(b, x, outer).resized(x, mode, fill), mode, fill)
    kept = [0] * inner.axis
    rows = _Axis(b, x, outer).resized(b.Reshape(x, [*kept, -1], special_zero=True), mode, fill)
    y = _Axis(b, x, inner, channels).resized(rows, mode, fill)
    return b.Reshape(y, [*kept, inner.size, channels], special_zero=True)


class _Axis:
    """Resizes one axis of a frame, along which each pixel has `channels` values."""

    def __init__(self, b: Builder, frame: Tensor, span: Span, channels: int = 1) -> None:
        self.b, self.axis, self.channels = b, span.axis, channels
        self.old, self.new = shape.sizes_of(b, frame, span.axis), shape.join(b, span.length)
        self.pixels = b.Subtract(np.arange(span.size, dtype=I64), span.start)

    def resized(self, x: Tensor, mode: str, fill: float | None) -> Tensor:
        b = self.b
        if mode == "nearest":
            return self._gathered(x, b.Divide(b.Multiply(self.pixels, self.old), self.new))
        y = self._filtered(x, mode)
        if fill is None:
            return y
        is_inside = b.LogicalAnd(b.GreaterEqual(self.pixels, 0), b.Less(self.pixels, self.new))
        inside = self._along(x, cast(b, is_inside, F32))
        return b.Add(b.Multiply(y, inside), b.Multiply(b.Subtract(1, inside), fill))

    def _filtered(self, x: Tensor, mode: str) -> Tensor:
        """One tap, plus shares of the others' differences from it. So an even area stays even under rounded weights."""
        b, radius = self.b, int(FILTER_RADII[mode])
        # The centre of new pixel i lies at (i + 1/2) * old / new - 1/2.
        numerators = b.Subtract(b.Multiply(b.Add(b.Multiply(self.pixels, 2), 1), self.old), self.new)
        denominator = b.Multiply(self.new, 2)
        below = b.Divide(numerators, denominator)
        rest = b.Subtract(numerators, b.Multiply(below, denominator))
        phase = b.Divide(cast(b, rest, F32), cast(b, denominator, F32))
        y = base = cast(b, self._gathered(x, below), F32)
        for offset in filter(None, range(1 - radius, radius + 1)):
            distance = b.Subtract(offset, phase) if offset > 0 else b.Subtract(phase, offset)
            weights = phase if radius == 1 else filter_weights(b, distance, Method(mode))
            tap = cast(b, self._gathered(x, b.Add(below, offset)), F32)
            y = b.Add(b.Multiply(b.Subtract(tap, base), self._along(x, weights)), y)
        return y

    def _gathered(self, x: Tensor, taps: Tensor) -> Tensor:
        """Taps beyond the frame repeat its edge."""
        b = self.b
        taps = b.Maximum(b.Minimum(taps, b.Subtract(self.old, 1)), 0)
        if self.channels > 1:
            values = b.Add(with_unit_axes(b, b.Multiply(taps, self.channels), 1), list(range(self.channels)))
            taps = shape.as_vector(b, values)
        return b.Gather(x, taps, self.axis)

    def _along(self, x: Tensor, factors: Tensor) -> Tensor:
        """A factor for each new pixel, shaped to broadcast against `x`."""
        b = self.b
        if self.channels > 1:
            factors = shape.as_vector(b, b.Concat(*[with_unit_axes(b, factors, 1)] * self.channels, axis=1))
        return with_unit_axes(b, factors, x.rank - 1 - self.axis)
