"""Reads a protobuf file without loading its weights: a short walk cuts the large byte fields out before parsing."""

from __future__ import annotations

import os
import struct
from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np
from google.protobuf.message import DecodeError

from mo.error import Error
from mo.graph.types import U8, Array
from mo.graph.weights import release

# For each kind of message, the fields that lead to weights: either the kind of message that the field holds, or,
# for the weights themselves, the number of the bytes field that is to hold the reference to them.
Schema: TypeAlias = Mapping[str, Mapping[int, "str | int"]]

MAX_DEPTH = 100  # of messages, as in protobuf's own parser; a subgraph takes three
_TOO_DEEP = "its subgraphs are nested too deeply: the limit is 31 levels"
_MAPPED_BYTES = 1 << 22
_SMALL_FIELD = 1024
_REFERENCE = struct.Struct("<16sQQ")
_VARINT, _FIXED64, _SIZED, _FIXED32 = 0, 1, 2, 5


class DamagedError(Error):
    """The bytes are not a protobuf message."""


class WireFile:
    """The bytes of a message. `parse` leaves references in place of large weights, and `resolve` follows them."""

    def __init__(self, data: Array) -> None:
        self._data, self._view = data, data.data
        self._mark = os.urandom(16)  # so that no real field can pass for a reference
        self._released = 0

    def parse(self, message: Any, schema: Schema, kind: str) -> Any:
        """Fill `message`, which is of this kind in the schema, and return it."""
        try:
            message.ParseFromString(self._thin(0, len(self._view), schema, kind, 0))
        except (DecodeError, IndexError) as error:
            if "depth" in str(error).lower():
                raise Error(_TOO_DEEP) from error
            raise DamagedError("it is truncated or damaged") from error
        finally:
            release(self._data)
        return message

    def resolve(self, field: bytes) -> Array:
        """The bytes that a weights field stands for."""
        if len(field) == _REFERENCE.size and field.startswith(self._mark):
            _, start, end = _REFERENCE.unpack(field)
            return self._data[start:end]
        return np.frombuffer(field, U8)

    def _thin(self, position: int, end: int, schema: Schema, kind: str, depth: int) -> bytes:
        if depth > MAX_DEPTH:
            raise Error(_TOO_DEEP)
        view, fields = self._view, schema[kind]
        pieces: list[Any] = []
        kept_from = position
        while position < end:
            start = position
            tag, position = _read_varint(view, position)
            if (wire_type := tag & 7) != _SIZED:
                position = _skip(view, position, wire_type)
                continue
            size, content = _read_varint(view, position)
            position = content + size
            if size > _SMALL_FIELD and position <= end and (target := fields.get(tag >> 3)) is not None:
                if isinstance(target, str):
                    thinned = self._thin(content, position, schema, target, depth + 1)
                else:
                    tag, thinned = target << 3 | _SIZED, _REFERENCE.pack(self._mark, content, position)
                pieces += [view[kept_from:start].tobytes(), _varint(tag), _varint(len(thinned)), thinned]
                kept_from = position
                if position > self._released + _MAPPED_BYTES:  # each header that we read maps the pages around it
                    release(self._data[self._released : position])
                    self._released = position
        if position != end:
            raise DecodeError
        return b"".join([*pieces, view[kept_from:end]])


def _read_varint(view: memoryview, position: int) -> tuple[int, int]:
    if (value := view[position]) < 0x80:
        return value, position + 1
    value = 0
    for count in range(10):
        byte = view[position + count]
        value |= (byte & 0x7F) << 7 * count
        if byte < 0x80:
            return value, position + count + 1
    raise DecodeError


def _skip(view: memoryview, position: int, wire_type: int) -> int:
    if wire_type == _VARINT:
        return _read_varint(view, position)[1]
    if wire_type not in (_FIXED64, _FIXED32):
        raise DecodeError
    return position + (8 if wire_type == _FIXED64 else 4)


def _varint(value: int) -> bytes:
    encoded = bytearray()
    while value >= 0x80:
        encoded.append(value & 0x7F | 0x80)
        value >>= 7
    return bytes([*encoded, value])
