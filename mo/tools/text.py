"""How the tools word what they find: for people, and as JSON."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import Any


def byte_size(count: int) -> str:
    for unit, factor in (("GB", 1e9), ("MB", 1e6), ("kB", 1e3)):
        if count >= factor:
            return f"{count / factor:.1f} {unit}"
    return f"{count} B"


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """Indented lines with the cells aligned. One very long cell does not push the others' columns out."""
    widths = [min(max(map(len, column)), 60) for column in zip(*rows, strict=True)]
    return [f"  {'  '.join(map(str.ljust, row, widths))}".rstrip() for row in rows]


def printable(text: str) -> str:
    """`text` with control characters spelled out, so that a name in a model cannot steer a terminal."""
    return "".join(char if char.isprintable() or char == "\n" else ascii(char)[1:-1] for char in text)


def to_json(value: Any, indent: int | None = 2) -> str:
    """Strict JSON, so an infinite error is null."""
    return json.dumps(_plain(value), indent=indent, separators=(",", ": " if indent else ":"), default=str)


def _plain(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_plain(entry) for entry in value]
    if isinstance(value, Mapping):
        return {str(key): _plain(entry) for key, entry in value.items()}
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    return None if isinstance(value, float) and not math.isfinite(value) else value
