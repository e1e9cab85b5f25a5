"""Reads a protobuf file without loading its weights: a short walk cuts the large byte fields out before parsing."""

from __future__ import annotations

import copy
import os
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

import numpy as np
from google.protobuf.message import DecodeError, Message

from mo.error import Error
from mo.front.common.source import DamagedError
from mo.graph.types import F32, F64, U8, Array, DType
from mo.graph.weights import check_source, copy_out, release

# For each kind of message, the fields that lead to weights: either the kind of message that the field holds, or,
# for the weights themselves, the size of an element: 1 in a bytes field, and 4 or 8 in a list of floats or doubles.
Schema: TypeAlias = Mapping[str, Mapping[int, "str | int"]]

MAX_DEPTH = 100  # of messages, as in protobuf's own parser; a subgraph takes three
_TOO_DEEP = "its subgraphs are nested too deeply: the limit is 31 levels"
_MAPPED_BYTES = 1 << 22
_SMALL_FIELD = 1024
_PEEKED_FIELDS = 8
_DIGITS = 16  # of each end of a reference
_VARINT, _FIXED64, _SIZED, _FIXED32 = 0, 1, 2, 5


class WireFile:
    """The bytes of a message. `parse` leaves references in place of large weights, and `resolve` follows them.

    A reference stays in its weights' own field, so protobuf joins the runs of a list as it would have. It is written
    in hexadecimal digits, which also read as ordinary floats and doubles.
    """

    def __init__(self, data: Array) -> None:
        self._data, self._view = data, data.data
        self._mark = os.urandom(16).hex().encode()  # so that no real field can pass for a reference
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
        """The bytes that a bytes field stands for. They are a view of the file if they lie there in one piece."""
        first, *references = field.split(self._mark)
        runs = [np.frombuffer(first, U8)]
        for text in references:
            start, end = int(text[:_DIGITS], 16), int(text[_DIGITS : 2 * _DIGITS], 16)
            runs += [self._data[start:end], np.frombuffer(text[2 * _DIGITS :], U8)]
        runs = [run for run in runs if run.size] or runs[:1]
        return runs[0] if len(runs) == 1 else np.concatenate([copy_out(run) for run in runs])

    def resolve_list(self, field: Any, dtype: DType) -> Array:
        """The bytes that a list of floats or doubles stands for."""
        return self.resolve(np.array(field[:], dtype).tobytes())

    def whole(self, message: Any) -> Any:
        """A copy of a parsed message, with the weights back in place of their references."""
        check_source(self._data)
        pending = [message := copy.deepcopy(message)]
        while pending:
            for field, value in (part := pending.pop()).ListFields():
                if field.type == field.TYPE_MESSAGE:
                    inner = [value] if isinstance(value, Message) else value
                    inner = inner.values() if isinstance(inner, Mapping) else inner
                    pending += [entry for entry in inner if isinstance(entry, Message)]
                elif isinstance(value, bytes):
                    setattr(part, field.name, self.resolve(value).tobytes())
                elif field.type in (field.TYPE_FLOAT, field.TYPE_DOUBLE) and not isinstance(value, float):
                    dtype = F32 if field.type == field.TYPE_FLOAT else F64
                    value[:] = self.resolve_list(value, dtype).view(dtype).tolist()
        return message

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
                elif size % target:
                    raise DecodeError
                else:
                    thinned = b"%s%0*x%0*x" % (self._mark, _DIGITS, content, _DIGITS, position)
                pieces += [view[kept_from:start].tobytes(), _varint(tag), _varint(len(thinned)), thinned]
                kept_from = position
                if position > self._released + _MAPPED_BYTES:  # each header that we read maps the pages around it
                    release(self._data[self._released : position])
                    self._released = position
        if position != end:
            raise DecodeError
        return b"".join([*pieces, view[kept_from:end]])


def first_field(message: memoryview, number: int) -> memoryview:
    """The first sized field with this number, as far as it is there. Empty if there is none near the start."""
    return next((content for found, content in _sized_fields(message) if found == number), message[:0])


def _sized_fields(message: memoryview) -> Iterator[tuple[int, memoryview]]:
    position = 0
    try:
        for _ in range(_PEEKED_FIELDS):
            tag, position = _read_varint(message, position)
            if tag & 7 == _SIZED:
                size, start = _read_varint(message, position)
                position = start + size
                yield tag >> 3, message[start:position]
            else:
                position = _skip(message, position, tag & 7)
    except (DecodeError, IndexError):
        return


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
