"""The grammar of `--rt_info`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from mo.error import Error
from mo.graph.rt_info import content, users_info
from mo.options.simple import unquoted


def parse_rt_info(value: Any) -> dict[str, Any]:
    """Texts in a nested dict, from a dict, from `KEY=VALUE` or from a list of either."""
    found: dict[str, Any] = {}
    for key, inner in _pairs(value):
        entry = users_info(key, inner)
        _add(found, entry.key, content(entry), entry.key)
    return found


def _pairs(value: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(value, Mapping):
        yield from value.items()
    elif isinstance(value, str):
        key, equals, text = unquoted(value).partition("=")
        if not equals:
            raise Error(f"'{value}' is not KEY=VALUE, such as model_info/task=detection")
        yield key, text
    else:
        for item in value:
            yield from _pairs(item)


def _add(group: dict[str, Any], name: str, value: Any, shown: str) -> None:
    if isinstance(earlier := group.setdefault(name, value), dict) and isinstance(value, dict):
        for key, inner in value.items():
            _add(earlier, key, inner, f"{shown}/{key}")
    elif earlier != value:
        raise Error(f"'{shown}' is given twice")
