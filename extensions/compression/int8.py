"""Rounds a weight to 8 bits, piece by piece as it is written."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from mo.back.chunks import chunks
from mo.graph.types import F32, U8, Array
from mo.graph.weights import Constant, Deferred, has_rows, load, load_rows, release

from .grids import grid, rounded, scale_type
from .weights import Codes, as_f32

_TOP = 255
_TABLE_GROUPS = (256, 192, 128)
_CACHED_ELEMENTS = 1 << 16


def to_int8(weight: Constant, channel_axes: tuple[int, ...]) -> Codes | None:
    """None if the weight holds NaN or infinity."""
    least, most = _ranges(weight, channel_axes)
    if not (np.isfinite(least).all() and np.isfinite(most).all()):
        return None
    dtype = scale_type(least, most, _TOP)
    step, zero = grid(least, most, _TOP, dtype)

    def coded(values: Array, first: int) -> Array:
        codes = np.empty(values.shape, U8)
        for rows in _blocks(values):
            own = slice(first + rows.start, first + rows.stop) if 0 in channel_axes else slice(None)
            codes[rows] = rounded(as_f32(values[rows]), step[own], zero[own], _TOP)
        release(weight)
        return codes

    def rows(start: int, stop: int) -> Array:
        return coded(load_rows(weight, start, stop), start)

    by_rows = rows if has_rows(weight) else None
    codes = Deferred(U8, weight.shape, lambda: coded(load(weight), 0), (weight,), rows=by_rows)
    return Codes(codes, step.astype(dtype), zero.astype(U8))


def table_to_int8(table: Constant) -> Codes | None:
    """A table that also scores the words passes its errors straight to the logits, so each row gets a few scales."""
    rows, width = table.shape
    size = next((size for size in _TABLE_GROUPS if width % size == 0 and width > size), None)
    if size is None or not (isinstance(table, Deferred) or table.flags.c_contiguous):
        return to_int8(table, (0,))
    if (narrow := to_int8(table.reshape((rows * width // size, size)), (0,))) is None:
        return None
    codes, scale, zero, _ = narrow
    return Codes(codes.reshape((rows, width)), scale.reshape(rows, -1), zero.reshape(rows, -1), size)


def _cached_rows(weight: Constant) -> int:
    """How many rows fit the processor's cache."""
    return max(_CACHED_ELEMENTS // math.prod(weight.shape[1:]), 1)


def _blocks(values: Array) -> Iterator[slice]:
    count = _cached_rows(values)
    return (slice(start, min(start + count, len(values))) for start in range(0, len(values), count))


def _ranges(weight: Constant, channel_axes: tuple[int, ...]) -> tuple[Array, Array]:
    others = tuple(axis for axis in range(len(weight.shape)) if axis not in channel_axes)
    parts = [
        (values.min(others, keepdims=True), values.max(others, keepdims=True))
        for values in map(as_f32, chunks(weight, 0))
    ]
    least, most = (np.concatenate(ends, dtype=F32) for ends in zip(*parts, strict=True))
    return (least, most) if 0 in channel_axes else (least.min(0, keepdims=True), most.max(0, keepdims=True))


def noise_and_power(weight: Constant, narrow: Codes) -> tuple[float, float]:
    """The squared error of the rounding and the weight's own square, estimated from its first rows."""
    count = min(_cached_rows(weight), weight.shape[0])
    if not has_rows(weight):  # computing it once more would double the time
        return 0, 0
    values, codes = as_f32(load_rows(weight, 0, count)), as_f32(load_rows(narrow.codes, 0, count))
    zero, scale = (as_f32(x[:count]).repeat(narrow.group_size or 1, 1) for x in (narrow.zero, narrow.scale))
    error = (codes - zero) * scale - values
    sums = [float(np.square(x, dtype=float).sum()) * weight.shape[0] / count for x in (error, values)]
    release(weight)
    return sums[0], sums[1]
