"""The sorted table of LevelDB, in which a checkpoint keeps its index, and the checksums of both."""

from __future__ import annotations

from collections.abc import Iterator

import google_crc32c
import numpy as np
from google.protobuf.message import DecodeError

from mo.error import Error
from mo.front.common.wire import read_varint
from mo.front.file_diagnosis import stand_in
from mo.front.tf.recognition import TABLE_MAGIC
from mo.graph.types import U8, Array
from mo.graph.weights import release

MAX_KEY_BYTES = 4096
MAX_INFLATED_BYTES = 1 << 26
_FOOTER, _TRAILER = 48, 5  # the bytes that end the table, and each block
_CHUNK = 1 << 22
_PLAIN, _SNAPPY = 0, 1


def checksum(data: Array) -> int:
    """The CRC32C, masked as it is stored. Large data is read in pieces, none of which stays in memory."""
    crc = 0
    for start in range(0, data.size, _CHUNK):
        crc = google_crc32c.extend(crc, chunk := data[start : start + _CHUNK])
        release(chunk)
    return ((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF


def read_table(data: Array) -> dict[bytes, Array]:
    """The values by their keys. They are views of `data`, unless it is compressed."""
    if data.size < _FOOTER or data[-len(TABLE_MAGIC) :].tobytes() != TABLE_MAGIC:
        raise Error(stand_in(data) or "it is truncated, or not a TensorFlow checkpoint")
    try:
        _, _, start, size, _ = _varints(data[-_FOOTER:].data, 0, 4)
        table: dict[bytes, Array] = {}
        reached = 0
        for _, handle in _entries(_block(data, start, size)):
            start, size, _ = _varints(handle.data, 0, 2)
            if start < reached:
                raise ValueError("blocks overlap")
            reached = start + size
            table.update(_entries(_block(data, start, size)))
    except (DecodeError, IndexError, ValueError) as error:
        raise Error("it is damaged") from error
    return table


def _varints(view: memoryview, position: int, count: int) -> list[int]:
    """Some numbers, followed by the position after them."""
    numbers = []
    for _ in range(count):
        number, position = read_varint(view, position)
        numbers.append(number)
    return [*numbers, position]


def _block(data: Array, start: int, size: int) -> Array:
    end = start + size
    if end + _TRAILER > data.size or checksum(data[start : end + 1]) != _number(data[end + 1 : end + _TRAILER].data):
        raise Error("it is damaged: a checksum does not match")
    if data[end] not in (_PLAIN, _SNAPPY):
        raise Error(f"its compression, number {data[end]}, is not known")
    return data[start:end] if data[end] == _PLAIN else _inflated(data[start:end].data)


def _entries(block: Array) -> Iterator[tuple[bytes, Array]]:
    """A key shares its beginning with the one before it. The block ends in a list of offsets, and their count."""
    view, key, position = block.data, b"", 0
    end = len(view) - 4 * (_number(view[-4:]) + 1)
    while position < end:
        shared, own, size, position = _varints(view, position, 3)
        if shared + own > MAX_KEY_BYTES:
            raise Error(f"the name of a tensor is over the limit of {MAX_KEY_BYTES} bytes")
        key, position = key[:shared] + view[position : position + own], position + own + size
        yield key, block[position - size : position]
    if position != end:
        raise ValueError("an entry runs past its block")


def _inflated(view: memoryview) -> Array:
    """Undo Snappy, whose elements are bytes as they stand, or copies of earlier output."""
    size, position = read_varint(view, 0)
    if size > MAX_INFLATED_BYTES:
        raise Error(f"a compressed block is over the limit of {MAX_INFLATED_BYTES} bytes")
    output = bytearray()
    while len(output) < size:
        kind, code = view[position] & 3, view[position] >> 2
        width = (max(code - 59, 0), 1, 2, 4)[kind]
        number, position = _number(view[position + 1 : position + 1 + width]), position + 1 + width
        if kind == 0:
            length = (number if width else code) + 1
            output += view[position : position + length]
            position += length
            continue
        length, distance = (code % 8 + 4, code >> 3 << 8 | number) if kind == 1 else (code + 1, number)
        if not 0 < distance <= len(output):
            raise ValueError("a copy begins before the block")
        output += (output[len(output) - distance : len(output) - distance + length] * -(-length // distance))[:length]
    return np.frombuffer(bytes(output), U8)


def _number(view: memoryview) -> int:
    return int.from_bytes(view, "little")
