"""The options that make weights and activations narrow."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from mo.error import Error
from mo.options.simple import choice, unquoted


def parse_weight_format(value: Any) -> str:
    return choice(value, {"int8": "int8", "int4": "int4"}, "int8 or int4")


def parse_quantize(value: Any) -> str:
    return choice(value, {"int8": "int8"}, "int8")


def parse_group_size(value: Any) -> int:
    text = unquoted(str(value))
    if not text.isdecimal() or not int(text) or (int(text) % 32 and int(text) != 16):
        raise Error(f"'{value}' is neither 16 nor a multiple of 32")
    return int(text)


def parse_calibration_data(value: Any) -> Any:
    """A path, or the samples. An iterator is read here, since a model may be converted more than once."""
    if isinstance(value, str | os.PathLike):
        return Path(unquoted(value) if isinstance(value, str) else value).expanduser()
    if not isinstance(value, Iterable):
        raise TypeError
    return dict(value) if isinstance(value, Mapping) else list(value)
