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
_DIGITS = 16  # of each number in a reference: where the weights start and end, and how far apart they are
_VARINT, _FIXED64, _SIZED, _FIXED32 = 0, 1, 2, 5
_WIDTHS = {_FIXED32: 4, _FIXED64: 8}


class WireFile:
    """The bytes of a message. `parse` leaves references in place of large weights, and `resolve` follows them.

    A reference stays in its weights' own field, so protobuf joins the runs of a list as it would have. It is written
    in hexadecimal digits, which also read as ordinary floats and doubles. A list may be unpacked, with a tag before
    each element.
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
        return _joined(self._runs(field))

    def resolve_list(self, field: Any, dtype: DType) -> Array:
        """The bytes that a list of floats or doubles stands for."""
        return self.resolve(np.array(field[:], dtype).tobytes())

    def numbers(self, field: Any, dtype: DType) -> Array:
        """The vector that a list of floats or doubles stands for. Even an unpacked one is a view of the file."""
        runs = self._runs(np.array(field[:], dtype).tobytes())
        return (runs[0] if len(runs) == 1 else _joined(runs)).view(dtype).reshape(-1)

    def _runs(self, field: bytes) -> list[Array]:
        """The stretches of bytes that a field stands for. An unpacked one has a row for each element."""
        first, *references = field.split(self._mark)
        runs = [np.frombuffer(first, U8)]
        for text in references:
            start, end, step = (int(text[at * _DIGITS :][:_DIGITS], 16) for at in range(3))
            run = self._data[start:end]
            runs += [run.reshape(-1, step)[:, 1:] if step else run, np.frombuffer(text[3 * _DIGITS :], U8)]
        return [run for run in runs if run.size] or runs[:1]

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
            tag, position = read_varint(view, position)
            if (wire_type := tag & 7) != _SIZED:
                width = _WIDTHS.get(wire_type, 0)
                is_listed = width == fields.get(tag >> 3) and position == start + 1
                position = self._past_run(start, end, 1 + width) if is_listed else _skip(view, position, wire_type)
                if position - start <= _SMALL_FIELD:
                    continue
                pieces.append(view[kept_from:start].tobytes())
                tag, thinned = tag & ~7 | _SIZED, self._reference(start, position, 1 + width)
            else:
                size, content = read_varint(view, position)
                position = content + size
                if size <= _SMALL_FIELD or position > end or (target := fields.get(tag >> 3)) is None:
                    continue
                pieces.append(view[kept_from:start].tobytes())  # now, or it would map pages that were given back
                if isinstance(target, str):
                    thinned = self._thin(content, position, schema, target, depth + 1)
                elif size % target:
                    raise DecodeError
                else:
                    thinned = self._reference(content, position)
            pieces += [_varint(tag), _varint(len(thinned)), thinned]
            kept_from = position
            self._release_up_to(position)
        if position != end:
            raise DecodeError
        return b"".join([*pieces, view[kept_from:end]])

    def _reference(self, start: int, end: int, step: int = 0) -> bytes:
        return b"%s%0*x%0*x%0*x" % (self._mark, _DIGITS, start, _DIGITS, end, _DIGITS, step)

    def _past_run(self, start: int, end: int, step: int) -> int:
        """Where the elements of an unpacked list end, of which the first begins at `start` with a tag of one byte."""
        tag, position, count = self._view[start], start, _SMALL_FIELD
        if start + step > end:
            raise DecodeError
        while count := min(count * 4, _MAPPED_BYTES // step, (end - position) // step):
            is_other = self._data[position : position + count * step : step] != tag
            if is_other[first := int(is_other.argmax())]:
                return position + first * step
            position += count * step
            self._release_up_to(position)
        return position

    def _release_up_to(self, position: int) -> None:
        if position > self._released + _MAPPED_BYTES:  # each header that we read maps the pages around it
            release(self._data[self._released : position])
            self._released = position


def _joined(runs: list[Array]) -> Array:
    if len(runs) == 1 and runs[0].ndim == 1:
        return runs[0]
    return np.concatenate([copy_out(run).reshape(-1) for run in runs])


def first_field(message: memoryview, number: int) -> memoryview:
    """The first sized field with this number, as far as it is there. Empty if there is none near the start."""
    found = (content for at, content in leading_fields(message) if at == number and content is not None)
    return next(found, message[:0])


def leading_fields(message: memoryview, most: int = _PEEKED_FIELDS) -> Iterator[tuple[int, memoryview | None]]:
    """The numbers of the first fields, each with its content if it is sized, as far as they can be read."""
    position = 0
    try:
        for _ in range(most):
            tag, position = read_varint(message, position)
            if tag & 7 == _SIZED:
                size, start = read_varint(message, position)
                position = start + size
                yield tag >> 3, message[start:position]
            else:
                position = _skip(message, position, tag & 7)
                yield tag >> 3, None
    except (DecodeError, IndexError):
        return


def read_varint(view: memoryview, position: int) -> tuple[int, int]:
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
        return read_varint(view, position)[1]
    if wire_type not in _WIDTHS:
        raise DecodeError
    return position + _WIDTHS[wire_type]


def _varint(value: int) -> bytes:
    encoded = bytearray()
    while value >= 0x80:
        encoded.append(value & 0x7F | 0x80)
        value >>= 7
    return bytes([*encoded, value])
