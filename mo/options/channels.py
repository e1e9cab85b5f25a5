"""The grammar of `--mean_values`, `--scale_values` and `--scale`."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

from mo.error import Error
from mo.options import ChannelValues
from mo.options.text import is_list, items, number, split_group, words


def parse_mean_values(value: Any) -> tuple[ChannelValues, ...]:
    lists = [ChannelValues(name, _numbers(values)) for name, values in _lists(value)]
    if len({name is None for name, _ in lists}) > 1:
        raise Error("either every list has the name of its input, or none has")
    return tuple(lists)


def parse_scale_values(value: Any) -> tuple[ChannelValues, ...]:
    lists = parse_mean_values(value)
    if any(0 in values for _, values in lists):
        raise Error("the input is divided by its scale, so a scale cannot be 0")
    return lists


def parse_scale(value: Any) -> float:
    lists = parse_scale_values(value)
    if len(lists) != 1 or lists[0].name or len(lists[0].values) != 1:
        raise Error("it takes one number; for one per channel or per input, use --scale_values")
    return lists[0].values[0]


def _lists(value: Any) -> list[tuple[str | None, Any]]:
    if isinstance(value, str):
        groups = [split_group(item) for item in items(value)]
        if all(inside is None for _, inside in groups):
            return [(None, [word for text, _ in groups for word in words(text)])]
        for name, inside in groups:
            if inside is None:
                raise Error(f"'{name}' has no values: write them in brackets, as in image[1,2,3]")
        return [(name or None, words(inside or "")) for name, inside in groups]
    if isinstance(value, Mapping):
        return list(value.items())
    if is_list(value) and all(map(is_list, value)):
        return [(None, values) for values in value]
    return [(None, value)]


def _numbers(values: Any) -> tuple[float, ...]:
    numbers = tuple(map(number, values if is_list(values) else [values]))
    if not numbers:
        raise Error("a list of values is empty")
    if not all(map(math.isfinite, numbers)):
        raise Error(f"the values {list(numbers)} are not all finite")
    return numbers
