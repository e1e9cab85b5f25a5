"""Reads a constant of any size or layout piece by piece, in bounded memory."""

from __future__ import annotations

import math
from collections.abc import Iterator

from mo.graph.source_files import mapping_of
from mo.graph.types import Array
from mo.graph.weights import Constant, Deferred, copy_out, has_rows, load, load_rows, release

CHUNK_BYTES = 1 << 22  # gathered at a time, from a scattered view
_CACHED_BYTES = 1 << 20  # read or computed at a time, so that the processor's cache holds them


def chunks(constant: Constant, finest_axis: int | None = None) -> Iterator[Array]:
    """Contiguous arrays of the constant's rank that hold its elements in order. No axis past `finest_axis` is cut."""
    last = len(constant.shape) - 1 if finest_axis is None else finest_axis
    for part in _computed(constant):
        is_plain = part.flags.c_contiguous
        is_in_memory = is_plain and mapping_of(part) is None
        for piece in _cut(part, last, _CACHED_BYTES if is_plain else CHUNK_BYTES):
            yield piece if is_in_memory else copy_out(piece)  # reading a file takes half the time of mapping it


def _computed(constant: Constant) -> Iterator[Array]:
    if not isinstance(constant, Deferred):
        yield constant
        return
    try:
        if not has_rows(constant) or not constant.size:
            yield load(constant)
            return
        count = constant.shape[0]
        step = max(_CACHED_BYTES // (constant.size // count * constant.dtype.itemsize), 1)
        for start in range(0, count, step):
            yield load_rows(constant, start, min(start + step, count))
            release(constant)
    finally:
        release(constant)


def _cut(array: Array, last_axis: int, most: int, axis: int = 0) -> Iterator[Array]:
    if array.nbytes <= most or axis > last_axis:
        yield array
        return
    step = max(most // (math.prod(array.shape[axis + 1 :]) * array.itemsize), 1)
    for start in range(0, array.shape[axis], step):
        yield from _cut(array[(slice(None),) * axis + (slice(start, start + step),)], last_axis, most, axis + 1)
