"""Fourier transforms, windows and the mel filter bank."""

from __future__ import annotations

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.tensors import element_type
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.graph.types import F32, F64
from mo.lowering import signal
from mo.lowering.control_flow import build_if
from mo.lowering.operands import cast, slice_axis
from mo.ops.shape_rules import axis_index
from mo.utils.shape import as_int64, as_scalar, sizes_of

_WINDOWS = {"HannWindow": (0.5, -0.5), "HammingWindow": (25 / 46, -21 / 46), "BlackmanWindow": (0.42, -0.5, 0.08)}


@translator("DFT", since=17)
def dft(
    b: Translation,
    x: Tensor,
    length: Tensor | None = None,
    given_axis: Tensor | None = None,
    *,
    axis: int | None = None,
    inverse: int = 0,
    onesided: int = 0,
) -> Tensor:
    length = length and _count(b, length)
    if given_axis is None or given_axis.scalar is not None:
        axis = given_axis.scalar if given_axis else axis if axis is not None else -2 if b.opset >= 20 else 1
        return _transform(b, x, axis_index(axis, x.rank), length, inverse, onesided)
    chosen = b.FloorMod(_count(b, given_axis), x.rank)

    # An axis that would give a signal of no length cannot be meant.
    too_short = (0, 1) if inverse and onesided else (0,)
    axes = [axis for axis, size in enumerate(x.dims[:-1]) if length or hinted(size) not in too_short]
    if not axes:
        raise Error("no axis is long enough to transform")

    def among(inner: Translation, axis: int, *others: int) -> list[Tensor]:
        def here(inner: Translation) -> list[Tensor]:
            return [_transform(inner, x, axis, length, inverse, onesided)]

        if not others:
            return here(inner)
        return build_if(inner, inner.Equal(chosen, axis), here, lambda inner: among(inner, *others))

    return among(b, *axes)[0]


def _count(b: Translation, x: Tensor) -> Tensor:
    return as_int64(b, as_scalar(b, x))


def _transform(b: Translation, x: Tensor, axis: int, length: Tensor | None, inverse: int, onesided: int) -> Tensor:
    if x.dtype == F64:  # the runtime's transforms do not take it
        return cast(b, _transform(b, cast(b, x, F32), axis, length, inverse, onesided), F64)
    if inverse and onesided and length is None and hinted(x.dims[axis]) == 1:
        raise Error("one frequency alone stands for a signal of no length")
    parts = hinted(x.dims[-1])
    if axis == x.rank - 1 or (isinstance(parts, int) and parts not in (1, 2)):
        raise Error("the last axis must hold a real part and at most an imaginary one, and cannot be transformed")
    if isinstance(parts, int):
        b.graph.facts.equate(x.dims[-1], parts)
        b.graph.apply_facts(x)
    if not (inverse and onesided) and (parts == 1 or (onesided and parts != 2)):
        real = b.Gather(signal.fitted(b, x, axis, length), 0, -1)
        return signal.real_dft(b, real, axis, onesided=bool(onesided), inverse=bool(inverse))
    x = signal.fitted(b, x, x.rank - 1, b.const(2))
    if inverse and onesided:
        return b.Unsqueeze(signal.inverse_real_dft(b, x, axis, length), [-1])
    y = b.make("IDFT" if inverse else "DFT", signal.fitted(b, x, axis, length), [axis])[0]
    return slice_axis(b, y, axis, stop=signal.half_length(b, sizes_of(b, y, axis))) if onesided else y


@translator("STFT", since=17)
def stft(
    b: Translation,
    x: Tensor,
    step: Tensor,
    window: Tensor | None = None,
    length: Tensor | None = None,
    *,
    onesided: int = 1,
) -> Tensor:
    if x.rank == 2:  # PyTorch leaves out the axis of a real signal's one part
        x = b.Unsqueeze(x, [2])
    if x.rank != 3:
        raise Error("the signal must have rank 3")
    size = _count(b, length) if length else sizes_of(b, window, 0) if window else sizes_of(b, x, 1)
    if isinstance(given := hinted(x.dims[1]), int) and given < (size.scalar or 0):
        raise Error(f"its signal of {given} samples is shorter than a frame of {size.scalar}")
    frames = signal.frames(b, x, 1, size, _count(b, step))
    return _transform(b, b.Multiply(frames, b.Unsqueeze(window, [1])) if window else frames, 2, None, 0, onesided)


@translator("MelWeightMatrix", since=17)
def mel_weight_matrix(
    b: Translation,
    bands: Tensor,
    length: Tensor,
    rate: Tensor,
    lowest: Tensor,
    highest: Tensor,
    *,
    output_datatype: int = 1,
) -> Tensor:
    weights = signal.mel_filters(b, _count(b, bands), _count(b, length), rate, lowest, highest)
    return cast(b, weights, element_type(output_datatype))


@translator(*_WINDOWS, since=17)
def cosine_window(b: Translation, size: Tensor, *, output_datatype: int = 1, periodic: int = 1) -> Tensor:
    window = signal.cosine_window(b, _count(b, size), _WINDOWS[b.record.op], bool(periodic))
    return cast(b, window, element_type(output_datatype))


@translator("HammingWindow", since=29)
def hamming_window(
    b: Translation,
    size: Tensor,
    *,
    alpha: float = 0.54,
    beta: float = 0.46,
    output_datatype: int = 1,
    periodic: int = 1,
) -> Tensor:
    window = signal.cosine_window(b, _count(b, size), (alpha, -beta), bool(periodic))
    return cast(b, window, element_type(output_datatype))
