"""Constant data that is never held in memory as a whole: views of mapped files, and values computed when read."""

from __future__ import annotations

import math
import mmap
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

import numpy as np

from mo.graph.types import U8, Array, DType, bits

Constant: TypeAlias = "Array | Deferred"


class Deferred:
    """A large constant that `compute` makes each time it is read, so that only one is in memory at a time.

    `packed` holds the stored bytes of a type narrower than a byte. `sources` are the constants that it is made from.
    """

    __slots__ = ("compute", "cost", "dtype", "packed", "shape", "sources")

    def __init__(
        self,
        dtype: DType,
        shape: tuple[int, ...],
        compute: Callable[[], Array],
        sources: tuple[Constant, ...] = (),
        packed: Array | None = None,
    ) -> None:
        self.dtype, self.shape, self.compute, self.sources, self.packed = dtype, shape, compute, sources, packed
        self.cost: int = 1 + sum(source.cost for source in sources if isinstance(source, Deferred))

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def reshape(self, shape: tuple[int, ...]) -> Deferred:
        compute = self.compute
        return Deferred(self.dtype, shape, lambda: compute().reshape(shape), (self,), self.packed)


def load(constant: Constant) -> Array:
    return constant.compute() if isinstance(constant, Deferred) else constant


def stored_size(dtype: DType, count: int) -> int:
    """The bytes that `count` elements take in a file."""
    return -(-count * bits(dtype) // 8)


def from_bytes(data: Array, dtype: DType, shape: tuple[int, ...]) -> Constant:
    """View little-endian bytes as a tensor. Elements narrower than a byte fill it from the lowest bit."""
    if (width := bits(dtype)) >= 8:
        return data.view(dtype).reshape(shape)

    def unpack() -> Array:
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


class _Mapping(mmap.mmap):
    """A mapping of ours, whose pages are safe to drop, and its address."""

    address: int


def map_file(path: Path) -> Array:
    """A file's bytes as a read-only array."""
    with path.open("rb") as file:
        if not file.seek(0, 2):
            return np.empty(0, U8)
        mapping = _Mapping(file.fileno(), 0, access=mmap.ACCESS_READ)
    data = np.frombuffer(mapping, U8)
    mapping.address = data.ctypes.data
    return data


def release(constant: Constant) -> None:
    """Give back the mapped pages behind `constant`, if it has any. It stays readable."""
    if isinstance(constant, Deferred):
        for source in constant.sources:
            release(source)
        return
    owner: object = constant
    while isinstance(owner, np.ndarray | memoryview):
        owner = owner.obj if isinstance(owner, memoryview) else owner.base
    if isinstance(owner, _Mapping) and constant.size and hasattr(mmap, "MADV_DONTNEED"):
        start, end = (address - owner.address for address in np.lib.array_utils.byte_bounds(constant))
        start -= start % mmap.PAGESIZE
        owner.madvise(mmap.MADV_DONTNEED, start, end - start)
