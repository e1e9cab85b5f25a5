"""Complex numbers and Fourier transforms."""

from __future__ import annotations

from typing import Any

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.pytorch import complex_numbers
from mo.front.pytorch.complex_numbers import Complex, takes_complex
from mo.front.pytorch.operands import Size, aten, axis_of, index_tensor, result_type
from mo.front.pytorch.translators.movement import padded
from mo.graph.port import Tensor
from mo.graph.types import F32
from mo.lowering import patches, signal
from mo.lowering.broadcasting import broadcast_together
from mo.lowering.operands import cast, moved, rolled, slice_axis
from mo.lowering.windows import Window
from mo.utils import shape

_TRANSFORMS = [f"fft_{kind}fft{rank}" for kind in ("", "i", "r", "ir", "h", "ih") for rank in ("", "2", "n")]
# By which power of its length a transform is divided.
_NORMALIZATIONS = {0: 0.0, 1: 0.5, 2: 1.0, None: 0.0, "backward": 0.0, "ortho": 0.5, "forward": 1.0}


@aten("view_as_complex")
@takes_complex
def as_complex(b: Translation, x: Tensor) -> Complex:
    return Complex.of(b, x)


@aten("view_as_real")
@takes_complex
def as_real(b: Translation, x: Complex) -> Tensor:
    return x.pairs(b)


@aten("imag")
@takes_complex
def imaginary_part(b: Translation, x: Complex) -> Tensor:
    return x.imag


@aten("complex")
@takes_complex
def from_parts(b: Translation, real: Tensor, imag: Tensor) -> Complex:
    return Complex(*broadcast_together(b, [real, imag]))


@aten("polar")
@takes_complex
def polar(b: Translation, length: Tensor, angle: Tensor) -> Complex:
    return complex_numbers.polar(b, length, angle)


def _transform(
    b: Translation, x: Tensor | Complex, lengths: dict[int, Tensor], kind: str, inverse: bool, power: float
) -> Tensor | Complex:
    """A transform on the axes in `lengths`, divided by a power of their product.

    The `kind` is `whole`, `to_half` or `from_half`: the last axis of a real signal needs only half a spectrum.
    """
    *others, last = lengths
    count = cast(b, b.ReduceProd(shape.join(b, *lengths.values()), [0]), F32)
    # Each of OpenVINO's transforms turns one way. The other way is the conjugate, and the inverse ones also divide.
    turn = b.const([1, -1] if inverse != (kind == "from_half") else [1, 1], F32)
    if isinstance(x, Complex):
        y = b.Multiply(cast(b, x.pairs(b), F32), turn) if turn.ints != [1, 1] else cast(b, x.pairs(b), F32)
    else:
        y = cast(b, x, F32)
    for axis, length in lengths.items():
        y = signal.fitted(b, y, axis, signal.half_length(b, length) if (kind, axis) == ("from_half", last) else length)
    if kind == "from_half":
        y = y if isinstance(x, Complex) else Complex(y, b.Multiply(y, 0)).pairs(b)
        y = signal.inverse_real_dft(b, b.IDFT(y, others) if others else y, last, lengths[last])
        return b.Multiply(y, b.Power(count, 1 - power)) if power != 1 else y
    if not isinstance(x, Complex):
        y = signal.real_dft(b, y, last, onesided=kind == "to_half")
    if axes := [*others, last] if isinstance(x, Complex) else others:
        y = b.DFT(y, axes)
    y = b.Multiply(y, b.Multiply(turn, b.Power(count, -power))) if inverse or power else y
    return Complex.of(b, cast(b, y, result_type(b)))


def _like(x: Tensor | Complex) -> Tensor:
    return x.real if isinstance(x, Complex) else x


@aten(*_TRANSFORMS)
@takes_complex
def fourier(
    b: Translation, x: Tensor | Complex, n: Size | None = None, s: Any = None, dim: Any = None, norm: str | None = None
) -> Tensor | Complex:
    (prefix, _, rank), like = b.record.op.removeprefix("fft_").partition("fft"), _like(x)
    if dim is None:
        dim = -1 if not rank else list(range(-(2 if rank == "2" else len(s or like.dims)), 0))
    axes = [axis_of(like, axis) for axis in (dim if isinstance(dim, list) else [dim])]
    kind = {"r": "to_half", "ih": "to_half", "ir": "from_half", "h": "from_half"}.get(prefix, "whole")
    lengths = {axis: shape.sizes_of(b, like, axis) for axis in axes}
    if kind == "from_half":
        lengths[axes[-1]] = b.Multiply(b.Subtract(lengths[axes[-1]], 1), 2)
    asked = zip(axes, s or [n], strict=False)
    lengths |= {axis: index_tensor(b, size) for axis, size in asked if size is not None and size != -1}
    inverse, power = prefix.startswith("i"), _NORMALIZATIONS[norm]
    return _transform(b, x, lengths, kind, inverse, 1 - power if inverse else power)


@aten("_fft_r2c", "_fft_c2c", "_fft_c2r")
@takes_complex
def plain_fourier(
    b: Translation,
    x: Tensor | Complex,
    dim: list[int],
    normalization: int,
    onesided: bool = False,
    forward: bool = True,
    last_dim_size: Size | None = None,
) -> Tensor | Complex:
    lengths = {axis_of(_like(x), axis): shape.sizes_of(b, _like(x), axis) for axis in dim}
    kind = "to_half" if onesided else "whole"
    if last_dim_size is not None:
        lengths[axis_of(_like(x), dim[-1])], kind, forward = index_tensor(b, last_dim_size), "from_half", False
    return _transform(b, x, lengths, kind, not forward, _NORMALIZATIONS[normalization]) if dim else x


@aten("fft_fftshift", "fft_ifftshift")
def centre(b: Translation, x: Tensor, dim: list[int] | None = None) -> Tensor:
    for axis in range(x.rank) if dim is None else dim:
        size = b.Add(shape.sizes_of(b, x, axis), int(b.record.op == "fft_ifftshift"))
        x = rolled(b, x, axis_of(x, axis), b.Divide(size, 2))
    return x


def _centred_window(b: Translation, window: Tensor | None, length: int | None, n_fft: int) -> Tensor:
    length = length or n_fft
    weights = cast(b, window, F32) if window else b.Broadcast(1.0, [length])
    return b.Pad(weights, [(n_fft - length) // 2], [(n_fft - length + 1) // 2], 0)


@aten("stft")
@takes_complex
def short_time_fourier(
    b: Translation,
    x: Tensor,
    n_fft: int,
    hop_length: int | None = None,
    win_length: int | None = None,
    window: Tensor | None = None,
    center: bool | None = None,
    pad_mode: str = "reflect",
    normalized: bool = False,
    onesided: bool | None = None,
    return_complex: bool | None = None,
    align_to_window: bool | None = None,
) -> Tensor | Complex:
    if isinstance(x, Complex) or isinstance(window, Complex) or align_to_window:
        raise UnsupportedError("it needs a real signal and window, and frames that are not aligned to the window")
    if center or (center is None and b.record.payload.overload == "center"):
        x = padded(b, x, [n_fft // 2] * 2, pad_mode)
    frames = signal.frames(b, cast(b, x, F32), x.rank - 1, b.const(n_fft), b.const(hop_length or n_fft // 4))
    frames = b.Multiply(frames, _centred_window(b, window, win_length, n_fft))
    y = b.Multiply(signal.real_dft(b, frames, x.rank, onesided=onesided is not False), n_fft**-0.5 if normalized else 1)
    y = cast(b, moved(b, y, [x.rank], [x.rank - 1]), result_type(b))
    return Complex.of(b, y) if return_complex else y


@aten("istft")
@takes_complex
def inverse_short_time_fourier(
    b: Translation,
    x: Complex,
    n_fft: int,
    hop_length: int | None = None,
    win_length: int | None = None,
    window: Tensor | None = None,
    center: bool = True,
    normalized: bool = False,
    onesided: bool | None = None,
    length: Size | None = None,
    return_complex: bool = False,
) -> Tensor:
    """The frames are added up where they overlap, and divided by what the window makes of a signal of ones."""
    if return_complex:
        raise UnsupportedError("only a real signal can be made")
    spectra, hop = cast(b, x.pairs(b), F32), Window.of(1, [hop_length or n_fft // 4])
    spectra = spectra if x.real.rank == 3 else b.Unsqueeze(spectra, [0])
    weights = b.Unsqueeze(_centred_window(b, window, win_length, n_fft), [1])
    frames = signal.inverse_real_dft(b, spectra, 1, b.const(n_fft))
    kernel, count = b.const([n_fft]), shape.sizes_of(b, spectra, [2])

    def overlap(rows: Tensor) -> Tensor:
        leading = shape.join(b, shape.sizes_of(b, rows, 0), 1)
        return b.Squeeze(patches.fold(b, rows, leading, hop.span(b, count, kernel), kernel, hop), [1])

    envelope = overlap(b.Broadcast(b.Multiply(weights, weights), shape.join(b, 1, n_fft, count)))
    y = b.Divide(overlap(b.Multiply(frames, b.Multiply(weights, n_fft**0.5 if normalized else 1))), envelope)
    if center:
        y = slice_axis(b, y, 1, n_fft // 2, *([-(n_fft // 2)] if length is None else []))
    y = signal.fitted(b, y, 1, None if length is None else index_tensor(b, length))
    return y if x.real.rank == 3 else b.Squeeze(y, [0])
