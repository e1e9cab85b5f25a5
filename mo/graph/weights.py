"""Constant data that is never held in memory as a whole: views of mapped files, and values computed when read."""

from __future__ import annotations

import math
import mmap
import os
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeAlias

import numpy as np

from mo.error import Error, UnsupportedError
from mo.graph.source_files import Mapping, check_unchanged, mapping_of
from mo.graph.types import U8, Array, DType, bits, is_opaque, original, short_name

Constant: TypeAlias = "Array | Deferred"

MAX_RANK = 32
_MAX_ELEMENTS = 1 << 58
_TILE_ROWS, _TILE_ELEMENTS = 16, 1 << 14  # so that a transposing copy works within the cache
_SHORT_ROW = 1 << 18
_HUGE_PAGE = 1 << 21  # reading one byte of a mapped file may bring in this many
_SHORTEST_READ, _LONGEST_READ = 1 << 10, 1 << 16
_SMALL_TENSOR, _COPIES_PER_FILE = 1 << 14, 1 << 23


class Deferred:
    """A large constant that `compute` makes each time it is read, so that only one is in memory at a time.

    sources  the constants that it is made from
    packed   the stored bytes, for a type narrower than a byte
    rows     optionally, computes just a range of the first axis, so that it is never in memory as a whole
    """

    __slots__ = ("compute", "cost", "dtype", "packed", "rows", "shape", "sources")

    def __init__(
        self,
        dtype: DType,
        shape: tuple[int, ...],
        compute: Callable[[], Array],
        sources: tuple[Constant, ...] = (),
        packed: Array | None = None,
        rows: Callable[[int, int], Array] | None = None,
    ) -> None:
        self.dtype, self.shape, self.compute, self.sources = dtype, shape, compute, sources
        self.packed, self.rows = packed, rows
        self.cost: int = 1 + sum(source.cost for source in sources if isinstance(source, Deferred))

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def reshape(self, shape: tuple[int, ...]) -> Deferred:
        width, own_width = math.prod(shape[1:]), math.prod(self.shape[1:])

        def rows(start: int, stop: int) -> Array:
            first, skipped = divmod(start * width, own_width)
            covering = load_rows(self, first, -(-stop * width // own_width)).reshape(-1)
            return covering[skipped : skipped + (stop - start) * width].reshape(-1, *shape[1:])

        by_rows = rows if self.rows and shape and 0 < own_width <= max(width, _SHORT_ROW) else None
        return Deferred(self.dtype, shape, lambda: self.compute().reshape(shape), (self,), self.packed, by_rows)

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle holds the elements themselves, since their files may be gone when it is loaded."""
        check_source(self)
        stored = self.compute() if self.packed is None else self.packed
        return _restored, (self.dtype, self.shape, stored, self.packed is not None, self.cost)


def _restored(dtype: DType, shape: tuple[int, ...], stored: Array, is_packed: bool, cost: int) -> Constant:
    """It stays a Deferred of the same cost, so that it folds as the original does."""
    dtype, stored = original(dtype), stored.view(original(stored.dtype))
    stored.flags.writeable = False  # the model's copies share it
    if is_packed:
        constant = _unpacking(stored, dtype, shape)
    else:
        constant = Deferred(dtype, shape, lambda: stored, rows=(lambda a, b: stored[a:b]) if shape else None)
    constant.cost = cost
    return constant


def deferred(view: Array) -> Deferred:
    """A scattered view, such as a transpose, that is gathered only when it is read."""
    return Deferred(view.dtype, view.shape, lambda: copy_out(view), (view,), rows=lambda a, b: copy_out(view[a:b]))


def load(constant: Constant) -> Array:
    """The constant's elements, which may be a view of its file."""
    check_source(constant)
    return constant.compute() if isinstance(constant, Deferred) else constant


def has_rows(constant: Constant) -> bool:
    """Whether `load_rows` is as cheap as its result is small."""
    return bool(constant.shape) and (not isinstance(constant, Deferred) or constant.rows is not None)


def load_rows(constant: Constant, start: int, stop: int) -> Array:
    """`constant[start:stop]`, for a range within its first axis."""
    check_source(constant)
    if isinstance(constant, Deferred):
        return constant.rows(start, stop) if constant.rows else constant.compute()[start:stop]
    return constant[start:stop]


def stored_size(dtype: DType, count: int) -> int:
    """The bytes that `count` elements take in a file."""
    return -(-count * bits(dtype) // 8)


def check_shape(shape: tuple[int, ...]) -> None:
    """Refuse a shape from a file that no array can have."""
    if len(shape) > MAX_RANK:
        raise Error(f"a rank of {len(shape)} is over the limit of {MAX_RANK}")
    if min(shape, default=0) < 0 or math.prod(filter(None, shape)) >= _MAX_ELEMENTS:
        raise Error(f"its shape {list(shape)} is impossible")


def from_bytes(data: Array, dtype: DType, shape: tuple[int, ...]) -> Constant:
    """View little-endian bytes as a tensor. Elements narrower than a byte fill it from the lowest bit."""
    check_shape(shape)
    if data.size != (size := stored_size(dtype, math.prod(shape))):
        raise Error(f"it has {data.size} bytes, but {short_name(dtype)}{list(shape)} takes {size}")
    data = in_memory_if_small(data)
    return data.view(dtype).reshape(shape) if bits(dtype) >= 8 else _unpacking(data, dtype, shape)


def _unpacking(data: Array, dtype: DType, shape: tuple[int, ...]) -> Deferred:
    def unpack() -> Array:
        if is_opaque(dtype) or 8 % (width := bits(dtype)):
            raise UnsupportedError(f"the values of a {short_name(dtype)} tensor cannot be read")
        elements = (data[:, None] >> np.arange(0, 8, width, dtype=U8)) & U8.type(2**width - 1)
        return elements.reshape(-1)[: math.prod(shape)].view(dtype).reshape(shape)

    return Deferred(dtype, shape, unpack, (data,), packed=data)


def pack(values: Array) -> Array:
    """The stored bytes of elements narrower than a byte: the reverse of `from_bytes`."""
    width = bits(values.dtype)
    elements = np.ascontiguousarray(values).reshape(-1).view(U8) & U8.type(2**width - 1)
    groups = np.pad(elements, (0, -elements.size % (8 // width))).reshape(-1, 8 // width)
    packed: Array = np.bitwise_or.reduce(groups << np.arange(0, 8, width, dtype=U8), axis=1)
    return packed


def check_source(constant: Constant) -> None:
    """Raise if a file that `constant` is read from has changed."""
    if isinstance(constant, Deferred):
        for source in constant.sources:
            check_source(source)
    elif isinstance(constant.base, np.ndarray | memoryview):
        check_unchanged(constant)


def release(constant: Constant) -> None:
    """Give back the mapped pages behind and around `constant`, if it has any. It stays readable."""
    if isinstance(constant, Deferred):
        for source in constant.sources:
            release(source)
    elif constant.size and hasattr(mmap, "MADV_DONTNEED") and (mapping := mapping_of(constant)) is not None:
        start, end = (address - mapping.address for address in np.lib.array_utils.byte_bounds(constant))
        start -= start % _HUGE_PAGE
        with suppress(OSError):  # the process may have locked its memory
            mapping.madvise(mmap.MADV_DONTNEED, start, end + -end % _HUGE_PAGE - start)


def in_memory_if_small(data: Array) -> Array:
    """Passes look at many small tensors, and each would bring in a huge page. So those are copied, up to a total."""
    if data.size <= _SMALL_TENSOR and (mapping := mapping_of(data)) is not None and mapping.copied < _COPIES_PER_FILE:
        mapping.copied += data.size
        return copy_out(data)
    return data


def copy_out(view: Array) -> Array:
    """A contiguous, read-only copy that leaves no mapped page in memory, however scattered the elements are."""
    check_source(view)
    copy = np.empty(view.shape, view.dtype)
    mapping = mapping_of(view) if hasattr(os, "preadv") and view.size else None
    is_short = view.nbytes <= _HUGE_PAGE and view.flags.c_contiguous
    if mapping is not None and is_short:
        _read_rows(mapping, view.reshape(1, -1), copy.reshape(1, -1))
    elif mapping is not None and _has_distant_rows(view):
        _read_rows(mapping, view, copy)
    elif is_short:
        copy[...] = view
        release(view)
    elif view.size:
        strides = [abs(stride) * (size > 1) for stride, size in zip(view.strides, view.shape, strict=True)]
        axis = strides.index(max(strides))
        source, target = view.swapaxes(0, axis), copy.swapaxes(0, axis)
        step = max(2 * _HUGE_PAGE // max(strides[axis], 1), 1)
        tile = min(step, max(_TILE_ELEMENTS * len(source) // view.size, _TILE_ROWS))
        for start in range(0, len(source), tile):
            target[start : start + tile] = source[start : start + tile]
            if (start + tile) % step < tile or start + tile >= len(source):
                release(source[max(start - step, 0) : start + tile])
    copy.flags.writeable = False
    return copy


def _has_distant_rows(view: Array) -> bool:
    """Whether a matrix is cheaper to read row by row, since each row would map far more pages than it fills."""
    if view.ndim != 2 or view.strides[1] != view.itemsize:
        return False
    return _SHORTEST_READ <= view.shape[1] * view.itemsize <= _LONGEST_READ <= view.strides[0]


def _read_rows(mapping: Mapping, view: Array, copy: Array) -> None:
    """Fill `copy` from the file itself, which spares mapping the pages around each row and giving them back."""
    first, step = view.__array_interface__["data"][0] - mapping.address, view.strides[0]
    for number, row in enumerate(copy.view(U8)):
        if os.preadv(mapping.descriptor, [row], first + number * step) < row.size:
            mapping.check()  # the file may have shrunk
            row[:] = view[number].view(U8)
