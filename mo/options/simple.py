"""The values that need no grammar: switches, choices and lists."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from mo.error import Error
from mo.front_ends import front_end_named

T = TypeVar("T")

BOOLEANS = dict.fromkeys(("true", "t", "yes", "y", "on", "1"), True)
BOOLEANS |= dict.fromkeys(("false", "f", "no", "n", "off", "0"), False)
LOG_LEVELS = ("CRITICAL", "ERROR", "WARNING", "INFO", "DEBUG", "NOTSET")


def unquoted(text: str) -> str:
    """`text` without the blanks around it, and without the quotes that a Windows shell leaves."""
    text = text.strip()
    while len(text) > 1 and text[0] in "'\"" and text.find(text[0], 1) == len(text) - 1:
        text = text[1:-1].strip()
    return text


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not unquoted(value))


def choice(value: Any, meanings: Mapping[str, T], expected: str) -> T:
    key = unquoted(str(value)).lower()
    if key not in meanings:
        raise Error(f"'{value}' is not {expected}")
    return meanings[key]


def boolean(value: Any) -> bool:
    return choice(value, BOOLEANS, "True or False")


def framework(value: Any) -> str:
    return front_end_named(unquoted(str(value)).lower()).name


def log_level(value: Any) -> str:
    levels = {level.lower(): level for level in LOG_LEVELS} | {"warn": "WARNING"}
    return choice(value, levels, f"one of {', '.join(LOG_LEVELS)}")


def listed(value: Any) -> tuple[Any, ...]:
    """The items of a list or of a text with commas. Anything else is a single item."""
    if isinstance(value, str):
        return tuple(filter(None, map(unquoted, unquoted(value).split(","))))
    return tuple(value) if isinstance(value, Iterable) else (value,)


def listed_names(value: Any) -> tuple[str, ...]:
    found = listed(value)
    if not all(isinstance(name, str) for name in found):
        raise Error("give a list of names")
    return found


def model_name(value: Any) -> str:
    """The folders in it say where the command writes, and do not belong in the IR."""
    return os.path.basename(os.fsdecode(value).rstrip("/"))  # noqa: PTH119  # a Path would lose the name "."
