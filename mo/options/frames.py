"""The grammar of `--resize`, `--color_format` and `--output_names`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mo.error import Error
from mo.options.simple import choice
from mo.options.text import by_name, names

RESIZE_MODES = ("linear", "nearest", "cubic", "letterbox")
COLOR_FORMATS = ("NV12", "I420", "GRAY", "BGR", "RGB")


def parse_resize(value: Any) -> dict[str | None, str]:
    return _choices(value, RESIZE_MODES)


def parse_color_format(value: Any) -> dict[str | None, str]:
    return _choices(value, COLOR_FORMATS)


def parse_output_names(value: Any) -> tuple[str, ...]:
    found = names(value)
    for name in found:
        if found.count(name) > 1:
            raise Error(f"'{name}' is given twice")
    return found


def _choices(value: Any, known: Sequence[str]) -> dict[str | None, str]:
    meanings, expected = {word.lower(): word for word in known}, f"one of {', '.join(known)}"
    return {name: choice(word, meanings, expected) for name, word in by_name(value, "value").items()}
