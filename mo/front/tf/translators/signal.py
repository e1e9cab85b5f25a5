"""Fourier transforms of real signals, and the parts of their spectra."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering.signal import Complex, inverse_real_dft, parts_of, real_spectrum
from mo.lowering.special import atan2
from mo.utils import shape


@translator("RFFT", "RFFT2D")
def rfft(b: Translation, x: Tensor, sizes: Tensor) -> Complex:
    return real_spectrum(b, x, sizes)


@translator("IRFFT")
def irfft(b: Translation, spectrum: Complex, size: Tensor) -> Tensor:
    x = parts_of(spectrum)
    return inverse_real_dft(b, x, x.rank - 2, shape.as_int64(b, shape.as_scalar(b, size)))


@translator("Complex")
def complex_(b: Translation, real: Tensor, imaginary: Tensor, *, Tout: int = 0) -> Complex:
    pair = ((real, imaginary), (imaginary, real))
    parts = (b.Broadcast(part, b.ShapeOf(other), mode="bidirectional") for part, other in pair)
    return Complex(b.Concat(*(b.Unsqueeze(part, [-1]) for part in parts), axis=-1))


@translator("Real", "Imag")
def part(b: Translation, z: Complex, *, Tout: int = 0) -> Tensor:
    return b.Gather(parts_of(z), int(b.record.op == "Imag"), -1)


@translator("ComplexAbs")
def magnitude(b: Translation, z: Complex, *, Tout: int = 0) -> Tensor:
    return b.ReduceL2(parts_of(z), [-1])


@translator("Angle")
def angle(b: Translation, z: Complex, *, Tout: int = 0) -> Tensor:
    return atan2(b, b.Gather(parts_of(z), 1, -1), b.Gather(parts_of(z), 0, -1))
