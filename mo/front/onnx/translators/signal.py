"""Fourier transforms and the mel filter bank. The windows come from ONNX's own definitions."""

from __future__ import annotations

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.tensors import element_type
from mo.graph.port import Tensor
from mo.graph.types import F32
from mo.lowering.control_flow import build_if
from mo.lowering.operands import cast, positions, resized, slice_axis
from mo.ops.shape_rules import axis_index
from mo.utils.shape import as_int64, as_scalar, join, sizes_of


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
    if given_axis is None or given_axis.scalar is not None:
        axis = given_axis.scalar if given_axis else axis if axis is not None else -2 if b.opset >= 20 else 1
        return _transform(b, x, axis_index(axis, x.rank), length, inverse, onesided)
    chosen = b.FloorMod(as_int64(b, as_scalar(b, given_axis)), x.rank)

    # An axis that would give a signal of no length cannot be meant, and the CPU plugin crashes compiling it.
    too_short = (0, 1) if inverse and onesided else (0,)
    axes = [axis for axis, size in enumerate(x.dims[:-1]) if length or size not in too_short]
    if not axes:
        raise Error("no axis is long enough to transform")

    def among(inner: Translation, axis: int, *others: int) -> list[Tensor]:
        def here(inner: Translation) -> list[Tensor]:
            return [_transform(inner, x, axis, length, inverse, onesided)]

        if not others:
            return here(inner)
        return build_if(inner, inner.Equal(chosen, axis), here, lambda inner: among(inner, *others))

    return among(b, *axes)[0]


def _transform(b: Translation, x: Tensor, axis: int, length: Tensor | None, inverse: int, onesided: int) -> Tensor:
    if axis == x.rank - 1 or (isinstance(x.dims[-1], int) and x.dims[-1] not in (1, 2)):
        raise Error("the last axis must hold a real part and at most an imaginary one, and cannot be transformed")
    size = sizes_of(b, x, axis)
    default = b.Multiply(b.Subtract(size, 1), 2) if inverse and onesided else size
    count = default if length is None else as_int64(b, as_scalar(b, length))
    if inverse and onesided:
        x = _fitted(b, _fitted(b, x, axis, b.Add(b.Divide(count, 2), 1)), x.rank - 1, b.const(2))
        return b.Gather(_transform(b, _mirrored(b, x, axis, count), axis, count, 1, 0), [0], -1)
    # The CPU plugin's complex DFT loses digits at lengths that are not powers of two, so each part goes through RDFT.
    x = _fitted(b, x, axis, count)
    if x.dims[-1] == 1 or (onesided and x.dims[-1] != 2):
        spectra = [b.RDFT(b.Gather(x, 0, -1), [axis])]
    else:
        spectra = [b.RDFT(b.Gather(_fitted(b, x, x.rank - 1, b.const(2)), part, -1), [axis]) for part in (0, 1)]
    y, *imaginary = spectra if onesided else [_mirrored(b, half, axis, count) for half in spectra]
    if imaginary:
        y = b.Add(y, b.Multiply(b.Gather(imaginary[0], [1, 0], -1), [1, -1] if inverse else [-1, 1]))
    return b.Divide(b.Multiply(y, [1, -1]), cast(b, count, x.dtype)) if inverse else y


def _mirrored(b: Translation, half: Tensor, axis: int, count: Tensor) -> Tensor:
    """A real signal's whole spectrum: the other half is this one, reversed and conjugated."""
    rest = b.Gather(half, b.Range(b.Divide(b.Subtract(count, 1), 2), 0, -1), axis)
    return b.Concat(half, b.Multiply(rest, [1, -1]), axis=axis)


def _fitted(b: Translation, x: Tensor, axis: int, size: Tensor) -> Tensor:
    """Cropped, or padded with zeros, at the end of an axis."""
    if size.elements == (x.dims[axis],):
        return x
    return resized(b, slice_axis(b, x, axis, 0, size), [axis], size)


@translator("STFT", since=17)
def stft(
    b: Translation,
    signal: Tensor,
    step: Tensor,
    window: Tensor | None = None,
    length: Tensor | None = None,
    *,
    onesided: int = 1,
) -> Tensor:
    if signal.rank == 2:  # PyTorch leaves out the axis of a real signal's one part
        signal = b.Unsqueeze(signal, [2])
    if signal.rank != 3:
        raise Error("the signal must have rank 3")
    total = sizes_of(b, signal, 1)
    size = as_int64(b, as_scalar(b, length)) if length else sizes_of(b, window, 0) if window else total
    starts = b.Range(0, b.Add(b.Subtract(total, size), 1), as_int64(b, as_scalar(b, step)))
    frames = b.Gather(signal, b.Add(b.Unsqueeze(starts, [1]), positions(b, size)), 1)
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
    """Each band is a triangle between three neighbouring bins of the spectrum, spaced evenly in mels."""

    def real(x: Tensor) -> Tensor:
        return cast(b, x, F32)

    bands, length = (as_int64(b, as_scalar(b, x)) for x in (bands, length))
    first, last = (b.Log(b.Add(b.Divide(real(x), 700), 1)) for x in (lowest, highest))
    points = b.Add(bands, 2)
    mels = b.Add(b.Multiply(real(positions(b, points)), b.Divide(b.Subtract(last, first), real(points))), first)
    hertz = b.Multiply(b.Subtract(b.Exp(mels), 1), 700)
    edges = b.Floor(b.Divide(b.Multiply(real(b.Add(length, 1)), hertz), real(rate)))
    left, peak, right = (b.Slice(edges, [i], join(b, b.Add(bands, i)), [1], [0]) for i in range(3))
    bins = b.Unsqueeze(real(positions(b, b.Add(b.Divide(length, 2), 1))), [1])
    reach = b.Select(b.Less(bins, peak), b.Subtract(peak, left), b.Subtract(right, peak))
    weights = b.Subtract(1, b.Divide(b.Abs(b.Subtract(bins, peak)), b.Maximum(reach, 1)))
    return cast(b, b.Maximum(weights, 0), element_type(output_datatype))
