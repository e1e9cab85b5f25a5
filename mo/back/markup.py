"""Spells values and elements as XML."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from mo.error import Error
from mo.graph.rt_info import Element
from mo.graph.types import ir_name

_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\t": "&#9;", "\n": "&#10;", "\r": "&#13;"}
_TAG = re.compile(r"[^\W\d][\w.:-]*")


def text(value: Any) -> str:
    """An attribute's value as the IR spells it."""
    if isinstance(value, str):
        return escape(value)
    if isinstance(value, bool | np.bool_):
        return "true" if value else "false"
    if isinstance(value, np.ndarray):
        return text(value.tolist())
    if isinstance(value, tuple | list):
        return ",".join(map(text, value))
    if isinstance(value, np.dtype | type):
        return ir_name(np.dtype(value))
    if isinstance(value, bytes):
        return escape(value.decode(errors="backslashreplace"))
    return escape(str(value))


def escape(value: str, exact: bool = False) -> str:
    """A character that XML forbids is spelled as in Python. If `exact`, it is a reference, which the runtime reads."""
    if value.isprintable() and not ("&" in value or "<" in value or ">" in value or '"' in value):
        return value
    return "".join([_ENTITIES.get(character) or _spelled(character, exact) for character in value])


def _spelled(character: str, exact: bool) -> str:
    if " " <= character < "\ud800" or (character > "\udfff" and character not in "\ufffe\uffff"):
        return character
    return f"&#{ord(character)};" if exact else ascii(character)[1:-1]


def element(tag: str, attributes: Mapping[str, Any], content: str = "") -> str:
    head = tag + "".join([f' {name}="{text(value)}"' for name, value in attributes.items()])
    return f"<{head}>{content}</{tag}>" if content else f"<{head}/>"


def elements(entries: Iterable[Element]) -> str:
    pieces = []
    for entry in entries:
        for name in (entry.tag, *entry.attrs):
            if not _TAG.fullmatch(name):
                raise Error(f"{name!r} cannot be the name of an XML element or attribute")
        pieces.append(element(entry.tag, entry.attrs, escape(entry.text) + elements(entry.children)))
    return "".join(pieces)


def rt_info(entries: Iterable[Element]) -> str:
    content = elements({(entry.tag, entry.key): entry for entry in entries}.values())
    return content and f"<rt_info>{content}</rt_info>"
