"""Decodes the tables of a FlatBuffer, with every offset checked. Arrays are views of the file.

A table is declared as its fields in the order of their slots, each `name:kind` or `name:kind=default`:

    b B h H i I q Q f ?   a number, as `struct` spells it
    Enum                  a byte, read as that enumeration's name for it
    [i], <i               numbers as a tuple, and as an array
    str                   text
    Table, [Table]        another table, and a list of them
    union                 a table that the field before it tells the kind of; read as its position

A slot that is not needed is `_`. An absent list is empty, and an absent table is None.
"""

from __future__ import annotations

import struct
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from types import SimpleNamespace
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from mo.error import UnsupportedError
from mo.front.common.source import DamagedError
from mo.graph.types import Array, DType
from mo.graph.weights import release

Table: TypeAlias = SimpleNamespace

DAMAGED = "it is truncated or damaged"
# Offsets may all lead to one list, so a small file could decode to any size. A byte may give this many values, and a
# table, which takes 8 bytes or more, counts for as many as those bytes.
_VALUES_PER_BYTE = 4
_VALUES_PER_TABLE = 8 * _VALUES_PER_BYTE
MAX_TABLES = 4_000_000
_MAPPED_BYTES = 1 << 23
_LONGEST_VTABLE = 64  # in bytes, as far as any declaration reaches
_OFFSET, _SIGNED_OFFSET, _SHORT = (struct.Struct(f"<{code}").unpack_from for code in "IiH")


class Field(NamedTuple):
    slot: int
    name: str
    kind: str
    default: int


@cache
def fields_of(declaration: str) -> list[Field]:
    fields = []
    for slot, word in enumerate(declaration.split()):
        name, _, kind = word.partition(":")
        kind, _, default = kind.partition("=")
        if name != "_":
            fields.append(Field(slot, name, kind, int(default or 0)))
    return fields


class _Layout(NamedTuple):
    """What all tables with one vtable share: the values of absent fields, and how to read each of the others."""

    defaults: dict[str, Any]
    readers: list[tuple[str, int, Callable[[int], Any]]]


class FlatBuffer:
    def __init__(self, data: Array, tables: Mapping[str, str], enums: Mapping[str, Sequence[str]]) -> None:
        self.data, self._view = data, data.data
        self._tables, self._enums = tables, enums
        self._layouts: dict[tuple[str, bytes], _Layout] = {}
        self._decoded = 0  # values
        self._passed = 0  # bytes of arrays, since pages were last given back

    def root(self, kind: str) -> Table:
        return self.table(self._tables[kind], int.from_bytes(self._view[:4], "little"))

    def table(self, declaration: str, position: int | None) -> Table:
        """The table at a position. Without one, every field has its default."""
        try:
            return self._table(declaration, position)
        except struct.error:
            raise DamagedError(DAMAGED) from None

    def span(self, start: int, size: int) -> Array:
        if start + size > self.data.size:
            raise DamagedError(f"it is truncated: it has {self.data.size} bytes, and needs {start + size}")
        return self.data[start : start + size]

    def _table(self, declaration: str, position: int | None) -> Table:
        if position is None:
            return Table(**self._layout(declaration, b"").defaults)
        start = position - _SIGNED_OFFSET(self._view, position)[0]
        if start < 0:
            raise DamagedError(DAMAGED)
        size = min(_SHORT(self._view, start)[0], _LONGEST_VTABLE)
        key = declaration, self._view[start + 4 : start + size].tobytes()
        layout = self._layouts.get(key) or self._layouts.setdefault(key, self._layout(*key))
        table = Table(**layout.defaults)
        for name, offset, read in layout.readers:
            setattr(table, name, read(position + offset))
        return table

    def _layout(self, declaration: str, slots: bytes) -> _Layout:
        layout = _Layout({}, [])
        for slot, name, kind, default in fields_of(declaration):
            read, layout.defaults[name] = self._reader(name, kind, default)
            if offset := int.from_bytes(slots[2 * slot : 2 * slot + 2], "little"):
                layout.readers.append((name, offset, read))
        return layout

    def _reader(self, name: str, kind: str, default: int) -> tuple[Callable[[int], Any], Any]:
        """What reads a field of this kind from its position, and its value where it is absent."""
        view, element = self._view, kind.strip("[]")
        if len(kind) == 1:
            unpack = struct.Struct(f"<{kind}").unpack_from
            return lambda at: unpack(view, at)[0], {"?": bool, "f": float}.get(kind, int)(default)
        if kind in self._enums:
            return partial(self._name, name, self._enums[kind]), self._enums[kind][default]
        if kind[0] == "<":
            return partial(self._array, np.dtype(kind)), np.empty(0, kind)
        if len(element) == 1:
            return partial(self._numbers, element), ()
        if kind != element:
            return partial(self._list, self._tables[element]), ()
        if kind in self._tables:
            return lambda at: self._table(self._tables[kind], self._follow(at)), None
        return (self._text, "") if kind == "str" else (self._follow, None)

    def _follow(self, at: int) -> int:
        return at + _OFFSET(self._view, at)[0]

    def _vector(self, at: int, values_each: int = 1) -> tuple[int, int]:
        """Where the elements of a list that is about to be decoded begin, and their count."""
        start = self._follow(at)
        (count,) = _OFFSET(self._view, start)
        self._decoded += count * values_each
        if self._decoded > _VALUES_PER_BYTE * self.data.size or start + 4 + count > self.data.size:
            raise DamagedError(DAMAGED)
        if self._decoded > _VALUES_PER_TABLE * MAX_TABLES:
            raise UnsupportedError(f"it has more than {MAX_TABLES:,} tables, or as much in names and lists")
        return start + 4, count

    def _name(self, field: str, names: Sequence[str], at: int) -> str:
        (number,) = struct.unpack_from("B", self._view, at)
        if number >= len(names):
            raise UnsupportedError(f"the {field.replace('_', ' ')} {number} is not known")
        return names[number]

    def _numbers(self, code: str, at: int) -> tuple[Any, ...]:
        start, count = self._vector(at)
        return struct.unpack_from(f"<{count}{code}", self._view, start)

    def _list(self, declaration: str, at: int) -> list[Table]:
        start, count = self._vector(at, _VALUES_PER_TABLE)
        return [self._table(declaration, self._follow(item)) for item in range(start, start + 4 * count, 4)]

    def _array(self, dtype: DType, at: int) -> Array:
        start = self._follow(at)
        array = self.span(start + 4, _OFFSET(self._view, start)[0] * dtype.itemsize).view(dtype)
        self._passed += array.nbytes
        if self._passed > _MAPPED_BYTES:  # reading an array's length maps the pages around it
            release(self.data)
            self._passed = 0
        return array

    def _text(self, at: int) -> str:
        start, count = self._vector(at)
        return str(self._view[start : start + count], "utf-8", "replace")
