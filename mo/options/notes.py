"""The grammar of `--rt_info`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from mo.error import Error
from mo.options.simple import unquoted


def parse_rt_info(value: Any) -> dict[str, Any]:
    """A nested dict, from a dict, from `KEY=VALUE` or from a list of either. A `/` in a key nests."""
    found: dict[str, Any] = {}
    for path, leaf in _leaves(value):
        place = found
        for key in path[:-1]:
            if not isinstance(place := place.setdefault(key, {}), dict):
                raise Error(f"'{key}' has a value, so '{'/'.join(path)}' cannot be put under it")
        if place.setdefault(path[-1], leaf) is not leaf and str(place[path[-1]]) != str(leaf):
            raise Error(f"'{'/'.join(path)}' is given twice")
    return found


def _leaves(value: Any, above: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    if isinstance(value, str):
        key, equals, text = unquoted(value).partition("=")
        if not equals:
            raise Error(f"'{value}' is not KEY=VALUE, such as model_info/labels=cat,dog")
        yield _path(key), text
    elif isinstance(value, Mapping):
        for key, inner in value.items():
            path = above + _path(key)
            yield from _leaves(inner, path) if isinstance(inner, Mapping) else [(path, inner)]
    else:
        for item in value:
            yield from _leaves(item)


def _path(key: Any) -> tuple[str, ...]:
    path = tuple(map(str, key)) if isinstance(key, tuple) else tuple(map(str.strip, str(key).split("/")))
    if not path or not all(path):
        raise Error(f"a name is missing in the key '{key}'")
    return path
