"""Pieces of the text that people read: sizes, tables, and hints at a misspelled name."""

from __future__ import annotations

from collections.abc import Iterable, Sequence


def byte_size(count: int) -> str:
    for unit, factor in (("GB", 1e9), ("MB", 1e6), ("kB", 1e3)):
        if count >= factor:
            return f"{count / factor:.1f} {unit}"
    return f"{count} B"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """Indented lines with the cells aligned. One very long cell does not push the others' columns out."""
    widths = [min(max(map(len, column)), 60) for column in zip(*rows, strict=True)]
    return [f"  {'  '.join(map(str.ljust, row, widths))}".rstrip() for row in rows]


def printable(text: str) -> str:
    """`text` with control characters spelled out, so that a name in a model cannot steer a terminal."""
    return "".join(char if char.isprintable() or char == "\n" else ascii(char)[1:-1] for char in text)


def suggestion(typed: str, known: Iterable[str], most: int = 1, likeness: float = 0.6) -> str:
    """The end of a message about a name that does not exist: the nearest ones that do, or all if they are few."""
    from difflib import get_close_matches

    names = {name.lower(): name for name in known}
    nearest = get_close_matches(typed.lower(), names, most, likeness)
    nearest += [name for name in names if typed.lower() in name and name not in nearest]
    if not nearest and len(names) <= most:
        nearest = list(names)
    quoted = [f"'{names[name]}'" for name in nearest[:most]]
    return f"; did you mean {' or '.join(quoted)}?" if quoted else ""
