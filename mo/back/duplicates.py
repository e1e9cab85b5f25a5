"""Finds equal constants: by a sample first, and then by all their bytes."""

from __future__ import annotations

import zlib
from collections.abc import Hashable, Iterator
from typing import Generic, TypeVar

import numpy as np

from mo.back.chunks import chunks
from mo.graph.types import U8, U32, Array
from mo.graph.weights import Constant, copy_out, load_rows, release

T = TypeVar("T")

_SHORT_BYTES = 1 << 14
_SAMPLE = 16
_BAND_BYTES, _TILE_ROWS = 6 << 20, 32


class EqualConstants(Generic[T]):
    """A mapping from constants, which are equal if they have the same type and the same elements in the same order.

    Constants whose sample is taken are filed under a checksum, so that many alike ones cost linear time.
    """

    def __init__(self) -> None:
        self._entries: dict[Hashable, tuple[Constant, T]] = {}

    def setdefault(self, constant: Constant, value: T, like: Constant | None = None) -> T:
        """The value of an equal constant, or else `value`. `like` is the same constant, loaded for the occasion."""
        data = constant if like is None else like
        for key in _keys(data):
            entry = self._entries.setdefault(key, new := (constant, value))
            if entry is new or equal(entry[0], data):
                return entry[1]
        return value

    def get(self, constant: Constant) -> T | None:
        for key in _keys(constant):
            if (entry := self._entries.get(key)) is None:
                break
            if equal(entry[0], constant):
                return entry[1]
        return None


def _keys(constant: Constant) -> Iterator[Hashable]:
    kind = (constant.dtype, constant.size)
    if constant.size * constant.dtype.itemsize <= _SHORT_BYTES and isinstance(constant, np.ndarray):
        yield (*kind, zlib.crc32(constant.tobytes()))
        release(constant)
    else:
        yield (*kind, _head(constant))
    checksum = 0
    for piece in chunks(constant):
        checksum = zlib.crc32(_bytes(piece).data, checksum)
    for collisions in range(_SAMPLE):
        yield (*kind, checksum, collisions)


def _head(constant: Constant) -> bytes:
    """The first few elements."""
    if isinstance(constant, np.ndarray) and constant.flags.c_contiguous:
        return copy_out(constant.reshape(-1)[:_SAMPLE]).tobytes()
    rows = min(-(-_SAMPLE * constant.shape[0] // max(constant.size, 1)), constant.shape[0])
    head = load_rows(constant, 0, rows)
    for axis in range(1, head.ndim):
        if head.size > _SAMPLE:
            within = head[(0,) * (axis + 1)].size if axis + 1 < head.ndim else 1
            head = head[(slice(None),) * axis + (slice(-(-_SAMPLE // within)),)]
    sample = copy_out(head).reshape(-1)[:_SAMPLE].tobytes()
    release(constant)
    return sample


def equal(a: Constant, b: Constant) -> bool:
    """Whether two constants of one type and size have the same bits."""
    if a is b:
        return True
    if isinstance(a, np.ndarray) and isinstance(b, np.ndarray):
        if a.nbytes <= _SHORT_BYTES:
            return a.tobytes() == b.tobytes()
        if a.__array_interface__ == b.__array_interface__:
            return True
        if a.ndim == 2 and a.shape == b.shape and a.flags.c_contiguous and b.flags.f_contiguous:
            return _is_transpose(a, b.T)
    others, rest = map(_bytes, chunks(b)), np.empty(0, U8)
    for piece in map(_bytes, chunks(a)):
        while piece.size:
            rest = rest if rest.size else next(others)
            count = min(piece.size, rest.size)
            word = U8 if count % 4 else U32
            if not np.array_equal(piece[:count].view(word), rest[:count].view(word)):
                return False
            piece, rest = piece[count:], rest[count:]
    return True


def _is_transpose(a: Array, b: Array) -> bool:
    """Each band of columns takes a read for every row of `b`, so the bands are wider than chunks."""
    width = _BAND_BYTES // a[0].nbytes + 16  # a power of two would crowd a column into one set of the cache
    return all(_has_rows(copy_out(b[:, at : at + width]).T, a[at : at + width]) for at in range(0, len(a), width))


def _has_rows(scattered: Array, matrix: Array) -> bool:
    """Whether two matrices have the same bits. The first is gathered in tiles that fit the cache."""
    for piece in chunks(matrix, 0):
        for at in range(0, len(piece), _TILE_ROWS):
            rows = piece[at : at + _TILE_ROWS]
            if scattered[at : at + len(rows)].copy().tobytes() != rows.tobytes():
                return False
        scattered = scattered[len(piece) :]
    return True


def _bytes(piece: Array) -> Array:
    return piece.reshape(-1).view(U8)
