"""Runtime info: notes that ride on a layer, a port or the model, and that the writer puts in the IR as they are.

Each of these places holds a list of `Element`s, the children of its `<rt_info>`:

    node.meta.rt_info                                   the layer
    node.meta.input_rt_info, node.meta.output_rt_info   its ports, in a dict by input or output number
    result.meta.tensor_rt_info                          the port that feeds a Result, whichever that is in the end
    graph.meta.rt_info                                  the model

`extra_xml` lists any other children of the layer, or of the net.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from mo.error import Error

if TYPE_CHECKING:
    from mo.graph.meta import GraphMeta

# The runtime's two spellings of "do not narrow this layer". Every release reads the first.
PRECISE_MARKS = ("precise", "DisablePrecisionConversion")
# Our own mark, which the runtime ignores: the work-arounds that made a layer.
WORKAROUND_MARK = "mo_workarounds"
# The model's record of its conversion: by which version, with which options, and the same of those that preceded it.
VERSION, OPTIONS, EARLIER = "mo_version", "mo_options", "mo_earlier"
_MAX_DEPTH = 16


class Element(NamedTuple):
    """A piece of XML. The writer escapes its text and the values of its attributes."""

    tag: str
    attrs: Mapping[str, Any]
    children: Sequence[Element] = ()
    text: str = ""

    @property
    def key(self) -> str:
        """What the runtime files it under. Of two entries with one key, the later is written."""
        return self.attrs.get("name", self.tag)


def attribute(name: str, version: int = 0, **fields: Any) -> Element:
    """An entry for a layer or a port, such as `attribute("layout", layout="[N,C,H,W]")`."""
    return Element("attribute", {"name": name, "version": version, **fields})


def info(name: str, value: Any) -> Element:
    """An entry for the model, which `get_rt_info` reads. A mapping nests."""
    is_tag = name.isascii() and name.isidentifier() and name != "info"
    tag, attrs = (name, {}) if is_tag else ("info", {"name": name})
    if isinstance(value, Mapping):
        return Element(tag, attrs, [info(*entry) for entry in value.items()])
    return Element(tag, {**attrs, "value": value})


def merged(entries: Iterable[Element]) -> dict[str, Element]:
    """The model's entries by key. Groups of one key join, and of two values the later counts."""
    found: dict[str, Element] = {}
    for entry in entries:
        if entry.children and (earlier := found.get(entry.key)) and earlier.children:
            entry = earlier._replace(children=list(merged([*earlier.children, *entry.children]).values()))
        found[entry.key] = entry
    return found


def content(entry: Element) -> Any:
    """What the runtime reads there: a text, or a dict."""
    if "value" in entry.attrs:
        return str(entry.attrs["value"])
    return {child.key: content(child) for child in entry.children}


def key_path(key: Any) -> tuple[str, ...]:
    """The names in `a/b`, or in a list, where a name may hold a slash."""
    path = tuple(map(str, key)) if isinstance(key, tuple | list) else tuple(map(str.strip, str(key).split("/")))
    if not path or not all(path):
        raise Error(f"a name is missing in the key '{key}'")
    return path


def users_info(key: Any, value: Any) -> Element:
    """The entry for a user's value, or for a dict of them."""
    name, *below = key_path(key)
    if name == "version":
        raise Error("the runtime puts the IR's own version at the key 'version': use another, such as 'model_version'")
    if name in (VERSION, OPTIONS, EARLIER):
        raise Error(f"the key '{name}' is mo's record of the conversion")
    return _nested([name, *below], value, 0)


def _nested(path: Sequence[str], value: Any, depth: int) -> Element:
    if depth >= _MAX_DEPTH:
        raise Error(f"'{path[0]}' is nested more than {_MAX_DEPTH} levels deep")
    if path[1:]:
        children = [_nested(path[1:], value, depth + 1)]
    elif isinstance(value, Mapping):
        children = [_nested(key_path(key), inner, depth + 1) for key, inner in value.items()]
    else:
        return info(path[0], _as_text(value, path[0]))
    return info(path[0], {})._replace(children=list(merged(children).values()))


def _as_text(value: Any, key: str) -> str:
    """A list has blanks between its items, where the runtime's `aslist` splits it. Where that loses, it is JSON."""
    if isinstance(value, bool | np.bool_):
        return "YES" if value else "NO"  # all that `astype(bool)` reads on OpenVINO 2024.6
    if _is_scalar(value):
        return str(value)
    if not isinstance(value, list | tuple) and not hasattr(value, "ndim"):
        raise Error(f"'{key}' takes a text, a number, a list or a dict, not {type(value).__name__}")
    items = [_as_text(item, key) for item in value]
    if all(map(_is_scalar, value)) and all(item.split() == [item] for item in items):
        return " ".join(items)
    import json

    return json.dumps(value, ensure_ascii=False, default=lambda x: x.tolist() if hasattr(x, "tolist") else str(x))


def _is_scalar(value: Any) -> bool:
    return isinstance(value, str | int | float | os.PathLike) or getattr(value, "ndim", None) == 0


class ModelInfo:
    """A base of Graph, with the two methods by which `openvino.Model` keeps notes. A key is `a/b` or `["a", "b"]`."""

    meta: GraphMeta

    def set_rt_info(self, value: Any, key: str | Sequence[str]) -> None:
        """Have the IR hold a text, a number, a list or a dict."""
        self.meta.rt_info = [*self.meta.rt_info, users_info(key, value)]

    def get_rt_info(self, key: str | Sequence[str] | None = None) -> Any:
        """The text at `key`, or the dict of what is below it. Without a key, all of it."""
        found: Any = {name: content(entry) for name, entry in merged(self.meta.rt_info).items()}
        for name in () if key is None else key_path(key):
            if not isinstance(found, dict) or name not in found:
                raise Error(f"the model's rt_info has no '{'/'.join(key_path(key))}'")
            found = found[name]
        return found
