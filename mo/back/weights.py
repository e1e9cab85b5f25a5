"""The .bin file: constants streamed through one small buffer, each stored once."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, BinaryIO, NamedTuple

import numkong
import numpy as np

from mo.graph.node import Node
from mo.graph.types import F16, F32, STRING, U8, Array, DType, bits
from mo.graph.weights import Constant, Deferred, load, pack, release

_CHUNK_ELEMENTS = 1 << 17
_ALIGNMENT = 8
_SAMPLE_BYTES = 64
_F16_INFINITY = 0x7C00


class Stored(NamedTuple):
    dtype: DType
    offset: int
    size: int
    reason: str = ""


def store_weights(nodes: list[Node], file: BinaryIO) -> None:
    """Write the values of these Const nodes, and note on each where and how it is `stored`."""
    writer = WeightsWriter(file)
    for node in nodes:
        node.stored = writer.store(node.output.constant, node.get("compressible", False))  # type: ignore[arg-type]


class WeightsWriter:
    def __init__(self, file: BinaryIO) -> None:
        self._file, self._end = file, 0
        self._halves = np.empty(_CHUNK_ELEMENTS, F16)
        self._written: dict[tuple[Any, ...], list[tuple[Constant, Stored]]] = {}

    def store(self, constant: Constant, compress: bool) -> Stored:
        """Write a constant, in f16 if `compress` and its values allow that."""
        data = _stored_form(constant)
        key = (constant.dtype, data.size, compress, data.flat[:: max(data.size // _SAMPLE_BYTES, 1)].tobytes())
        earlier = self._written.setdefault(key, [])
        release(constant)
        for other, stored in earlier:
            if _equal(data, _stored_form(other)):
                return stored
        start = self._end + -self._end % _ALIGNMENT
        self._file.write(bytes(start - self._end))
        if compress and data.dtype == F32 and self._write_halves(data, start):
            stored = Stored(F16, start, 2 * data.size)
        else:
            for chunk in _chunks(data):
                self._file.write(chunk.view(U8).data)
            stored = Stored(constant.dtype, start, data.nbytes)
        release(constant)
        self._end = start + stored.size
        earlier.append((constant, stored))
        return stored

    def _write_halves(self, data: Array, start: int) -> bool:
        for chunk in _chunks(data):
            halves = self._halves[: chunk.size]
            numkong.astype(chunk.view(U8).data.cast("f"), "float16", out=halves)  # type: ignore[arg-type]
            if (halves.view(np.uint16) & 0x7FFF).max() >= _F16_INFINITY:
                self._file.seek(start)
                return False
            self._file.write(halves.data)
        return True


def _stored_form(constant: Constant) -> Array:
    if isinstance(constant, Deferred) and constant.packed is not None:
        return constant.packed
    values = load(constant)
    if values.dtype == STRING:
        texts = [text.encode() for text in values.flat]
        header = np.array([len(texts), 0, *np.cumsum([len(text) for text in texts])], np.int32)
        return np.frombuffer(header.tobytes() + b"".join(texts), U8)
    return pack(values) if bits(values.dtype) < 8 else values


def _chunks(data: Array) -> Iterator[Array]:
    flat = data.reshape(-1) if data.flags.c_contiguous else np.ascontiguousarray(data).reshape(-1)
    for start in range(0, flat.size, _CHUNK_ELEMENTS):
        chunk = flat[start : start + _CHUNK_ELEMENTS]
        yield chunk
        release(chunk)


def _equal(a: Array, b: Array) -> bool:
    return all(np.array_equal(x.view(U8), y.view(U8)) for x, y in zip(_chunks(a), _chunks(b), strict=True))
