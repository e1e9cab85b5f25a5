"""Casts a weight to f16, and sees on the way whether its values allow that."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from mo.back.chunks import chunks
from mo.back.stream import Stream
from mo.graph.types import F16, U8, U16, Array
from mo.graph.weights import Constant

OVERFLOWS, UNDERFLOWS = "overflows f16", "too small for f16"
SMALLEST_NORMAL = 2.0**-14  # below it, f16 loses a bit of precision with each halving
_MAGNITUDE, _INFINITY = 0x7FFF, 0x7C00


def write_fp16(stream: Stream, weight: Constant, axis: int) -> str:
    """Write an f32 weight as f16, or else write nothing and return why.

    Its channels are the rows along `axis` and the columns along the next; earlier axes count matrices. A channel is
    faint if it has only values that f16 blurs.
    """
    start, channels, reason = stream.position, _Channels(weight.shape, axis), ""
    for piece in chunks(weight, axis):
        if not _cast(stream, piece):
            reason = OVERFLOWS
        elif channels.any_faint(piece):
            reason = UNDERFLOWS
        if reason:
            stream.rewind(start)
            break
    return reason


def _cast(stream: Stream, piece: Array) -> bool:
    import numkong  # small models stay in f32, and start sooner without it

    values: Any = piece.reshape(-1).view(U8).data.cast("f")  # numkong takes unaligned data only in this form
    while len(values):
        bits = stream.space(2 * len(values)).view(U16)
        numkong.astype(values[: bits.size], "float16", out=bits.view(F16))
        # The first test is twice as fast, and settles it wherever all magnitudes are below 2.
        if np.bitwise_or.reduce(bits) & _INFINITY == _INFINITY and _has_infinity(bits):
            return False
        stream.advance(bits.nbytes)
        values = values[bits.size :]
    return True


def _has_infinity(bits: Array) -> bool:
    """NaN counts too. Negative values are the largest as unsigned integers, and positive ones as signed."""
    return bool(bits.max() & _MAGNITUDE >= _INFINITY or bits.view(np.int16).max() >= _INFINITY)


class _Channels:
    """Follows the rows and columns of a weight through its pieces. Most are cleared by their first element."""

    def __init__(self, shape: tuple[int, ...], axis: int) -> None:
        self._axis, self._height, self._rows_seen = axis, shape[axis], 0
        self._row = (shape[axis + 1], math.prod(shape[axis + 2 :]))
        self._suspects: tuple[Array, ...] = ()
        self._peaks = np.empty(0)

    def any_faint(self, piece: Array) -> bool:
        """Whether the next piece shows a faint channel. It holds whole matrices, or whole rows of one."""
        block = piece.reshape(-1, piece.shape[self._axis], *self._row)
        if (suspects := np.abs(block[:, :, 0, 0]) < SMALLEST_NORMAL).any() and _any_faint(_peaks(block[suspects])):
            return True
        if not self._rows_seen:
            self._suspects = np.nonzero(np.abs(block[:, 0, :, 0]) < SMALLEST_NORMAL)
            self._peaks = np.zeros(self._suspects[0].size)
        if self._peaks.size:
            peaks = np.maximum(self._peaks, _peaks(block.swapaxes(1, 2)[self._suspects]))
            low = peaks < SMALLEST_NORMAL
            self._peaks, self._suspects = peaks[low], tuple(index[low] for index in self._suspects)
        self._rows_seen = (self._rows_seen + block.shape[1]) % self._height
        return not self._rows_seen and bool(self._peaks.any())


def _peaks(channels: Array) -> Array:
    return np.abs(channels).max(axis=(1, 2))


def _any_faint(peaks: Array) -> bool:
    return bool(peaks[peaks < SMALLEST_NORMAL].any())
