"""Fourier transforms, windows and the mel filter bank.

A complex tensor has a last axis of 2, for the real and the imaginary part. Axes count from the front, and lengths are
int64 scalars.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mo.error import UnsupportedError
from mo.graph.port import Tensor
from mo.graph.types import F32
from mo.lowering.operands import cast, positions, resized, slice_axis
from mo.ops import shape_rules
from mo.ops.builder import Builder
from mo.utils.shape import as_vector, join, sizes_of


@dataclass
class Complex:
    """OpenVINO has no complex type: `parts` has a last axis for the real and the imaginary part."""

    parts: Tensor

    def __array__(self, *_: Any, **__: Any) -> Any:
        raise UnsupportedError("it is not supported on complex numbers")


def parts_of(value: Any) -> Tensor:
    if not isinstance(value, Complex):
        raise UnsupportedError("its complex input must come from a Fourier transform, or from two real parts")
    return value.parts


def real_spectrum(b: Builder, x: Tensor, sizes: Tensor) -> Complex:
    """The one-sided transform over the last axes of `x`, which are first cropped or padded to these sizes."""
    axes = list(range(x.rank - shape_rules.length(sizes), x.rank))
    return Complex(b.RDFT(resized(b, x, axes, sizes), axes))


def fitted(b: Builder, x: Tensor, axis: int, length: Tensor | None) -> Tensor:
    """`x` cropped, or padded with zeros, at the end of an axis."""
    if length is None or length.elements == (x.dims[axis],):
        return x
    return resized(b, slice_axis(b, x, axis, 0, length), [axis], length)


def half_length(b: Builder, length: Tensor) -> Tensor:
    """How many frequencies say all about a real signal of this length."""
    return b.Add(b.Divide(length, 2), 1)


def whole_spectrum(b: Builder, half: Tensor, axis: int, length: Tensor) -> Tensor:
    """A real signal's spectrum from its first half: the other is that one, reversed and conjugated."""
    rest = b.Gather(half, b.Range(b.Divide(b.Subtract(length, 1), 2), 0, -1), axis)
    return b.Concat(half, b.Multiply(rest, [1, -1]), axis=axis)


def real_dft(b: Builder, x: Tensor, axis: int, *, onesided: bool = True, inverse: bool = False) -> Tensor:
    """The transform of a real signal, which has no axis of parts."""
    y, length = b.RDFT(x, [axis]), sizes_of(b, x, axis)
    y = y if onesided else whole_spectrum(b, y, axis, length)
    return b.Divide(b.Multiply(y, [1, -1]), cast(b, length, x.dtype)) if inverse else y


def inverse_real_dft(b: Builder, half: Tensor, axis: int, length: Tensor | None = None) -> Tensor:
    """The real signal with this half of a spectrum. By default its length is even."""
    if length is None:
        return b.IRDFT(half, [axis])
    return b.IRDFT(fitted(b, half, axis, half_length(b, length)), [axis], as_vector(b, length))


def frames(b: Builder, x: Tensor, axis: int, length: Tensor, step: Tensor) -> Tensor:
    """The whole frames of a signal: its axis becomes one for the frames and one within them."""
    starts = b.Range(0, b.Add(b.Subtract(sizes_of(b, x, axis), length), 1), step)
    return b.Gather(x, b.Add(b.Unsqueeze(starts, [1]), positions(b, length)), axis)


def cosine_window(b: Builder, length: Tensor, weights: Sequence[float], periodic: bool) -> Tensor:
    """The sum of `weights[k] * cos(k * phase)` over one turn, in f32. Hann's weights are (0.5, -0.5)."""
    b = b.annotated(precise=True)
    period = cast(b, length if periodic else b.Subtract(length, 1), F32)
    phases = b.Multiply(cast(b, positions(b, length), F32), b.Divide(math.tau, period))
    window = b.const(weights[0], F32)
    for turns, weight in enumerate(weights[1:], 1):
        window = b.Add(b.Multiply(b.Cos(b.Multiply(phases, turns)), weight), window)
    return window


def mel_filters(b: Builder, bands: Tensor, length: Tensor, rate: Tensor, lowest: Tensor, highest: Tensor) -> Tensor:
    """The f32 matrix from a one-sided spectrum to mel bands between two frequencies.

    Each band is a triangle between three bins of the spectrum, and those are spaced evenly in mels.
    """
    b = b.annotated(precise=True)

    def real(x: Tensor) -> Tensor:
        return cast(b, x, F32)

    first, last = (b.Log(b.Add(b.Divide(real(x), 700), 1)) for x in (lowest, highest))
    points = b.Add(bands, 2)
    mels = b.Add(b.Multiply(real(positions(b, points)), b.Divide(b.Subtract(last, first), real(points))), first)
    hertz = b.Multiply(b.Subtract(b.Exp(mels), 1), 700)
    edges = b.Floor(b.Divide(b.Multiply(real(b.Add(length, 1)), hertz), real(rate)))
    left, peak, right = (b.Slice(edges, [i], join(b, b.Add(bands, i)), [1], [0]) for i in range(3))
    bins = b.Unsqueeze(real(positions(b, half_length(b, length))), [1])
    reach = b.Select(b.Less(bins, peak), b.Subtract(peak, left), b.Subtract(right, peak))
    return b.Maximum(b.Subtract(1, b.Divide(b.Abs(b.Subtract(bins, peak)), b.Maximum(reach, 1))), 0)
