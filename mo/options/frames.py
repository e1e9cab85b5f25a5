"""The grammar of `--resize`, `--color_format` and `--output_names`."""

from __future__ import annotations

import math
from collections import Counter
from typing import Any

from mo.error import Error
from mo.options.simple import choice
from mo.options.text import by_name, names, number

RESIZE_MODES = ("linear", "nearest", "cubic", "letterbox", "linear_pillow", "cubic_pillow")
COLOR_FORMATS = ("NV12", "I420", "GRAY", "BGR", "RGB", "BGRA", "RGBA")

_MODES = {mode: mode for mode in RESIZE_MODES}
_MODES |= {f"bi{mode}": mode for mode in RESIZE_MODES if mode.startswith(("linear", "cubic"))}
_FORMATS = {name.lower(): name for name in COLOR_FORMATS}
_FORMATS |= {"grey": "GRAY", "grayscale": "GRAY", "greyscale": "GRAY", "bgrx": "BGRA", "rgbx": "RGBA"}
_FORMATS |= {"nv12_single_plane": "NV12", "i420_single_plane": "I420", "yuv420p": "I420"}


def parse_resize(value: Any) -> dict[str | None, str]:
    """Each is a mode, or `letterbox:FILL`."""
    return {name: _mode(str(text)) for name, text in by_name(value, "mode").items()}


def mode_and_fill(resize: str) -> tuple[str, float | None]:
    mode, colon, fill = resize.partition(":")
    return mode, number(fill) if colon else None


def _mode(text: str) -> str:
    word, fill = mode_and_fill(text)
    mode = choice(word, _MODES, f"one of {', '.join(RESIZE_MODES)}")
    if fill is not None and (mode != "letterbox" or not math.isfinite(fill)):
        raise Error(f"'{text}' is not letterbox with a number for its margins, such as letterbox:0")
    return mode if fill is None else f"{mode}:{fill!r}".removesuffix(".0")


def parse_color_format(value: Any) -> dict[str | None, str]:
    """OpenVINO's ColorFormat has its word as its name."""
    given, expected = by_name(value, "format"), f"one of {', '.join(COLOR_FORMATS)}"
    return {name: choice(getattr(word, "name", word), _FORMATS, expected) for name, word in given.items()}


def parse_output_names(value: Any) -> tuple[str, ...]:
    found = names(value)
    for name, count in Counter(found).items():
        if count > 1 or not name:
            raise Error(f"'{name}' is given twice" if name else "a name is empty")
    return found
