"""Protobuf's text format, read and written without a schema, so that the layers of any fork of Caffe can be read."""

from __future__ import annotations

import codecs
import math
import re
from typing import Any, TypeVar

from mo.error import Error

T = TypeVar("T")

_MAX_DEPTH = 32
_BEYOND_F32 = 2.0**128
_TOKEN = re.compile(r"""\#[^\r\n]*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[\w.+-]+|\S""")
_NAME = re.compile(r"[A-Za-z_]\w*")
_INTEGER = re.compile(r"[-+]?(0[xX][\da-fA-F]{1,16}|0[0-7]{1,22}|\d{1,20})")
_FLOAT = re.compile(r"(?i)([-+]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|inf(?:inity)?|nan))f?")
_TRUTHS = {"true": True, "True": True, "false": False, "False": False}
_CLOSERS = {"{": "}", "<": ">"}
_WANTED = {int: "an integer", float: "a number", bool: "true or false", str: "text"}


class Word(str):
    """A value without quotes: a member of an enumeration."""


class Message(dict[str, list[Any]]):
    """Every field as the list of its values, which are numbers, booleans, text and messages.

    A field also reads as an attribute, which is its one value or else the list: `layer.convolution_param.num_output`.
    """

    def all(self, name: str, kind: type[T]) -> list[T]:
        return [typed(name, value, kind) for value in self.get(name, ())]

    def one(self, name: str, default: T) -> T:
        """A field that does not repeat, in the type of its default."""
        return only(name, self.all(name, type(default)) or [default])

    def with_only(self, *names: str) -> Message:
        """Itself, unless it has a field of another name, which nothing would read."""
        if unknown := self.keys() - set(names):
            raise Error(f"it has '{min(unknown)}' in a block that takes only {', '.join(names)}")
        return self

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"the prototxt gives no '{name}' here")
        return self[name][0] if len(self[name]) == 1 else self[name]


def typed(name: str, value: Any, kind: type[T]) -> T:
    """A field's value as the type that it must have."""
    if kind is bool and value in (0, 1, "t", "f"):
        value = value in (1, "t")
    elif kind is float and type(value) in (int, float):
        value = math.copysign(math.inf, value) if abs(value) >= _BEYOND_F32 else float(value)
    if not isinstance(value, kind) or (kind is int and (type(value) is bool or abs(value) >= 2**31)):  # type: ignore[arg-type]
        raise Error(f"its {name} must be {_WANTED.get(kind, 'a block in braces')}, not {str(value)[:40]!r}")
    return value


def only(name: str, values: list[T]) -> T:
    if len(values) != 1:
        raise Error(f"its {name} is given {len(values)} times")
    return values[0]


def parse(text: str) -> Message:
    return _Parser(text).message("", 0)


def spell(message: Message) -> str:
    """The reverse of `parse`."""
    return " ".join(_spelled(name, value) for name, values in message.items() for value in values)


def _spelled(name: str, value: Any) -> str:
    if isinstance(value, Message):
        return f"{name} {{ {spell(value)} }}"
    if type(value) is str:
        return f'{name}: "' + "".join(f"\\{byte:03o}" for byte in value.encode()) + '"'
    return f"{name}: {str(value).lower() if isinstance(value, bool) else value}"


class _Parser:
    def __init__(self, text: str) -> None:
        self._text, self._tokens = text, _TOKEN.finditer(text)
        self._token, self._start = "", 0
        self._advance()

    def message(self, closer: str, depth: int) -> Message:
        if depth > _MAX_DEPTH:
            raise Error(f"its blocks are nested more than {_MAX_DEPTH} deep")
        fields = Message()
        while not self._skip(closer):
            if not _NAME.fullmatch(self._token):
                raise self._expected(f"a field or '{closer}'" if closer else "a field")
            name = self._advance()
            if not self._skip(":") and self._token not in ("{", "<", "["):
                raise self._expected(f"':' or '{{' after '{name[:40]}'")
            fields.setdefault(name, []).extend(self._list(depth) if self._skip("[") else [self._value(depth)])
            if self._token in (",", ";"):
                self._advance()
        return fields

    def _list(self, depth: int) -> list[Any]:
        values: list[Any] = []
        while not self._skip("]"):
            if values and not self._skip(","):
                raise self._expected("',' or ']'")
            values.append(self._value(depth))
        return values

    def _value(self, depth: int) -> Any:
        token = self._token
        if token in _CLOSERS:
            return self.message(_CLOSERS[self._advance()], depth + 1)
        if _is_quoted(token):
            return self._string()
        if _INTEGER.fullmatch(token):
            digits = token.lstrip("+-").lower()
            value: Any = int(token, 16 if "x" in digits else 8 if re.fullmatch("0[0-7]+", digits) else 10)
        elif number := _FLOAT.fullmatch(token):
            value = float(number[1])
        elif _NAME.fullmatch(token):
            value = _TRUTHS.get(token, Word(token))
        else:
            raise self._expected("a value")
        self._advance()
        return value

    def _string(self) -> str:
        """Strings that follow each other are one. An escape that C does not have stands for itself."""
        parts = []
        while _is_quoted(self._token):
            parts.append(self._advance()[1:-1])
        text = "".join(parts)
        if "\\" not in text:
            return text
        escape = rb"""\\([0-3]?[0-7]{1,2}|x[\da-fA-F]{2}|[abfnrtv\\'"])"""
        unescaped = re.sub(
            escape, lambda found: codecs.decode(found[0], "unicode_escape").encode("latin1"), text.encode()
        )
        return unescaped.decode(errors="replace")

    def _advance(self) -> str:
        """Move on, and return the token that was in hand. At the end of the text the token is empty."""
        passed, self._token, self._start = self._token, "", len(self._text)
        for found in self._tokens:
            if found[0][0] != "#":
                self._token, self._start = found[0], found.start()
                break
        return passed

    def _skip(self, token: str) -> bool:
        if is_next := self._token == token:
            self._advance()
        return is_next

    def _expected(self, what: str) -> Error:
        found = repr(self._token[:40]) if self._token else "the end of the file"
        return Error(f"line {self._text.count(chr(10), 0, self._start) + 1}: expected {what}, and found {found}")


def _is_quoted(token: str) -> bool:
    return len(token) > 1 and token[0] in "\"'"
