"""The grammar of sizes and shapes: `--input_shape`, `--batch` and `--dims`."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from typing import Any

from mo.error import Error
from mo.options import Bounds, Size, Sizes
from mo.options.simple import unquoted
from mo.options.text import is_list, items, split_group, words

_SIZE = re.compile(r"(\d{1,18})|(\d{0,18})\s*\.\.\s*(\d{0,18})")


def parse_size(value: Any) -> Size:
    """`7`, `?`, `-1`, `1..10`, `..20` or `2..`. OpenVINO's Dimension prints in the same way."""
    if isinstance(value, Bounds):
        return value
    text = "..".join(map(str, value)) if isinstance(value, tuple | list) else unquoted(str(value))
    if text.lower() in ("?", "-1", "none"):
        return Bounds()
    if not (match := _SIZE.fullmatch(text.removesuffix("-1") if text.endswith("..-1") else text)):
        raise Error(f"'{text}' is not a size: write a number, ? for any size, or a range such as 1..10")
    if match[1]:
        return int(match[1])
    low, high = int(match[2] or 0), int(match[3]) if match[3] else math.inf
    if low > high:
        raise Error(f"the range {text} is empty")
    return low if low == high else Bounds(low, high)


def parse_shape(value: Any) -> Sizes:
    """A list of sizes, or its text with or without the brackets."""
    if isinstance(value, str) or hasattr(value, "is_dynamic"):
        text = unquoted(str(value))
        name, inside = split_group(text)
        if inside is not None and name:
            raise Error(f"'{text}' is not a shape; a shape with a name belongs in --input")
        if inside == "...":
            raise Error("a shape must have a known rank, so [...] is not one")
        value = words(re.sub(r"\s*\.\.\s*(?=\d)", "..", text if inside is None else inside))
    return tuple(map(parse_size, value))


def is_shape(value: Any) -> bool:
    """Whether a Python value is one shape, and not a name or a list of shapes."""
    return is_list(value) and all(map(_is_size, value))


def _is_size(value: Any) -> bool:
    if isinstance(value, str):
        return value == "?" or ".." in value
    return value is None or hasattr(value, "__index__") or hasattr(value, "min_length") or isinstance(value, Bounds)


def parse_input_shape(value: Any) -> tuple[Sizes, ...]:
    if isinstance(value, str):
        shapes = items(re.sub(r"(?<=[\])])\s*(?=[\[(])", ",", value))
        return tuple(map(parse_shape, shapes)) if split_group(shapes[0])[1] is not None else (parse_shape(value),)
    if isinstance(value, Mapping):
        raise Error("shapes by name belong in --input")
    return (parse_shape(value),) if is_shape(value) else tuple(map(parse_shape, value))


def parse_batch(value: Any) -> Size:
    if (size := parse_size(value)) == 0:
        raise Error("the batch cannot be 0")
    return size


def parse_dims(value: Any) -> dict[str, Size]:
    if isinstance(value, Mapping):
        return {str(name): parse_size(size) for name, size in value.items()}
    if not isinstance(value, str):
        raise Error("give a dict from names to sizes")
    sizes: dict[str, Size] = {}
    for item in items(value):
        name, _, size = map(unquoted, item.rpartition("="))
        if not name:
            raise Error(f"'{item}' is not NAME=SIZE, such as batch_size=1 or sequence_length=1..512")
        if name in sizes:
            raise Error(f"'{name}' is given twice")
        sizes[name] = parse_size(size)
    return sizes
