"""Fourier transforms of real signals, and the parts of their spectra."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering.operands import resized
from mo.lowering.signal import inverse_real_dft
from mo.lowering.special import atan2
from mo.ops.shape_rules import length
from mo.utils import shape


@dataclass
class Complex:
    """OpenVINO has no complex type: `parts` has a last axis for the real and the imaginary part."""

    parts: Tensor

    def __array__(self, *_: Any, **__: Any) -> Any:
        raise UnsupportedError("it is not supported on complex numbers")


def _parts(value: Any) -> Tensor:
    if not isinstance(value, Complex):
        raise UnsupportedError("its complex input must come from RFFT or Complex")
    return value.parts


@translator("RFFT", "RFFT2D")
def rfft(b: Translation, x: Tensor, sizes: Tensor) -> Complex:
    axes = list(range(x.rank - length(sizes), x.rank))
    return Complex(b.RDFT(resized(b, x, axes, sizes), axes))


@translator("IRFFT")
def irfft(b: Translation, spectrum: Complex, size: Tensor) -> Tensor:
    x = _parts(spectrum)
    return inverse_real_dft(b, x, x.rank - 2, shape.as_int64(b, shape.as_scalar(b, size)))


@translator("Complex")
def complex_(b: Translation, real: Tensor, imaginary: Tensor, *, Tout: int = 0) -> Complex:
    pair = ((real, imaginary), (imaginary, real))
    parts = (b.Broadcast(part, b.ShapeOf(other), mode="bidirectional") for part, other in pair)
    return Complex(b.Concat(*(b.Unsqueeze(part, [-1]) for part in parts), axis=-1))


@translator("Real", "Imag")
def part(b: Translation, z: Complex, *, Tout: int = 0) -> Tensor:
    return b.Gather(_parts(z), int(b.record.op == "Imag"), -1)


@translator("ComplexAbs")
def magnitude(b: Translation, z: Complex, *, Tout: int = 0) -> Tensor:
    return b.ReduceL2(_parts(z), [-1])


@translator("Angle")
def angle(b: Translation, z: Complex, *, Tout: int = 0) -> Tensor:
    return atan2(b, b.Gather(_parts(z), 1, -1), b.Gather(_parts(z), 0, -1))
