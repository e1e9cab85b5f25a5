"""Reads a constant of any size or layout piece by piece, in bounded memory."""

from __future__ import annotations

import math
from collections.abc import Iterator

from mo.graph.types import Array
from mo.graph.weights import Constant, Deferred, check_source, copy_out, has_rows, load, load_rows, release

CHUNK_BYTES = 1 << 22  # computed, gathered or kept mapped at a time


def chunks(constant: Constant, finest_axis: int | None = None) -> Iterator[Array]:
    """Contiguous arrays of the constant's rank that hold its elements in order. No axis past `finest_axis` is cut."""
    last = len(constant.shape) - 1 if finest_axis is None else finest_axis
    for part in _computed(constant):
        for piece in _cut(part, last):
            check_source(piece)
            try:
                yield piece if piece.flags.c_contiguous else copy_out(piece)
            finally:
                release(piece)


def _computed(constant: Constant) -> Iterator[Array]:
    if not isinstance(constant, Deferred):
        yield constant
        return
    try:
        if not has_rows(constant) or not constant.size:
            yield load(constant)
            return
        count = constant.shape[0]
        step = max(CHUNK_BYTES // (constant.size // count * constant.dtype.itemsize), 1)
        for start in range(0, count, step):
            yield load_rows(constant, start, min(start + step, count))
            release(constant)
    finally:
        release(constant)


def _cut(array: Array, last_axis: int, axis: int = 0) -> Iterator[Array]:
    if array.nbytes <= CHUNK_BYTES or axis > last_axis:
        yield array
        return
    step = max(CHUNK_BYTES // (math.prod(array.shape[axis + 1 :]) * array.itemsize), 1)
    for start in range(0, array.shape[axis], step):
        yield from _cut(array[(slice(None),) * axis + (slice(start, start + step),)], last_axis, axis + 1)
