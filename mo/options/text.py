"""What the flags' grammars share: items between commas, groups in brackets, and numbers."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from mo.error import Error
from mo.options.simple import listed_names, unquoted

_CLOSERS = {"[": "]", "(": ")", "{": "}"}


def items(text: str) -> list[str]:
    """Split at the commas that are outside brackets."""
    text, found, start = unquoted(text), [], 0
    awaited: list[str] = []
    for at, character in enumerate(text):
        if character in _CLOSERS:
            awaited.append(_CLOSERS[character])
        elif character in _CLOSERS.values() and (not awaited or awaited.pop() != character):
            raise Error(f"the brackets in '{text}' do not match")
        elif character == "," and not awaited:
            found.append(text[start:at])
            start = at + 1
    if awaited:
        raise Error(f"a '{awaited[-1]}' is missing in '{text}'")
    found = [item for item in map(unquoted, [*found, text[start:]]) if item]
    if not found:
        raise Error("its value is empty")
    return found


def split_group(item: str, openers: str = "[(") -> tuple[str, str | None]:
    """What precedes the bracketed group that ends `item`, and what is in the group. None if there is no group."""
    depth = 0
    for at in reversed(range(len(item))):
        depth += (item[at] in _CLOSERS.values()) - (item[at] in _CLOSERS)
        if depth <= 0:
            if depth == 0 and item[at] in openers:
                return unquoted(item[:at]), item[at + 1 : -1].strip()
            break
    return item, None


def by_name(value: Any, noun: str) -> dict[str | None, Any]:
    """The values of `a(VALUE),b(VALUE)`, or of a dict. One that has no name is under None."""
    found: dict[str | None, Any] = {}
    for name, entry in _entries(value):
        if name in found:
            raise Error(
                f"'{name}' is given twice" if name else f"with several {noun}s, write each as NAME({noun.upper()})"
            )
        found[name] = entry
    return found


def _entries(value: Any) -> list[tuple[str | None, Any]]:
    if isinstance(value, Mapping):
        return list(value.items())
    if isinstance(value, str):
        return [_named(item) for item in items(value)]
    if is_list(value) and not hasattr(value, "_fields"):
        return [entry for item in value for entry in _entries(item)]
    return [(None, value)]


def _named(item: str) -> tuple[str | None, str]:
    name, inside = split_group(item)
    if inside is None or name.endswith("->") or (not name and item.startswith("[")):
        return None, item
    return name or None, inside


def names(value: Any) -> tuple[str, ...]:
    """Names whose order matters."""
    if isinstance(value, Mapping | set | frozenset):
        raise Error(f"give a list of names in their order, not a {type(value).__name__}")
    return listed_names(items(value) if isinstance(value, str) else value)


def words(text: str) -> list[str]:
    """The entries of a list, between commas or blanks."""
    if re.search(r"(^|,)\s*,", text):
        raise Error(f"an entry is missing in '{text}'")
    return [unquoted(word) for word in text.replace(",", " ").split()]


def number(value: Any) -> float:
    try:
        return float(unquoted(value) if isinstance(value, str) else value)
    except (ValueError, OverflowError):
        raise Error(f"'{value}' is not a number") from None


def is_list(value: Any) -> bool:
    """Whether a Python value is a list in any guise: a tuple, an array or one of OpenVINO's shapes."""
    if hasattr(value, "min_length"):  # OpenVINO's Dimension has a length too
        return False
    return hasattr(value, "__len__") and not isinstance(value, str | bytes | dict) and getattr(value, "ndim", 1) > 0
