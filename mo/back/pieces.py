"""Reads a constant of any size or layout piece by piece, in bounded memory."""

from __future__ import annotations

import math
from collections.abc import Iterator

from mo.graph.types import Array
from mo.graph.weights import Constant, Deferred, copy_out, has_rows, load, load_rows, release

PIECE_BYTES = 1 << 20  # it stays in the cache from the cast to the checks
_SECTION_BYTES = 1 << 22  # computed, gathered or kept mapped at a time


def pieces(constant: Constant, finest_axis: int | None = None) -> Iterator[Array]:
    """Contiguous arrays of the constant's rank that hold its elements in order. No axis past `finest_axis` is cut."""
    last = len(constant.shape) - 1 if finest_axis is None else finest_axis
    for part in _computed(constant):
        for section in _cut(part, _SECTION_BYTES, last):
            try:
                yield from _cut(section if section.flags.c_contiguous else copy_out(section), PIECE_BYTES, last)
            finally:
                release(section)


def _computed(constant: Constant) -> Iterator[Array]:
    if not isinstance(constant, Deferred):
        yield constant
        return
    try:
        if not has_rows(constant) or not constant.size:
            yield load(constant)
            return
        count = constant.shape[0]
        step = max(_SECTION_BYTES // (constant.size // count * constant.dtype.itemsize), 1)
        for start in range(0, count, step):
            yield load_rows(constant, start, min(start + step, count))
            release(constant)
    finally:
        release(constant)


def _cut(array: Array, limit: int, last_axis: int, axis: int = 0) -> Iterator[Array]:
    if array.nbytes <= limit or axis > last_axis:
        yield array
        return
    step = max(limit // (math.prod(array.shape[axis + 1 :]) * array.itemsize), 1)
    for start in range(0, array.shape[axis], step):
        yield from _cut(array[(slice(None),) * axis + (slice(start, start + step),)], limit, last_axis, axis + 1)
