"""The grammar of `--input`, `--output` and `--freeze_placeholder_with_value`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

import numpy as np

from mo.error import Error
from mo.graph.types import DType, ir_name, named
from mo.options import InputCutInfo
from mo.options.shapes import is_shape, parse_shape
from mo.options.simple import unquoted
from mo.options.text import is_list, items, number, split_group, words

_TYPE_ALIASES = {"fp16": "f16", "fp32": "f32", "fp64": "f64", "half": "f16", "float": "f32", "double": "f64"}


def parse_input(value: Any) -> tuple[InputCutInfo, ...]:
    if isinstance(value, str):
        return tuple(map(_from_text, items(value)))
    if isinstance(value, Mapping):
        return tuple(_from_python(details)._replace(name=name) for name, details in value.items())
    if is_list(value) and not len(value) and not hasattr(value, "is_dynamic"):
        return ()
    return (_from_python(value),) if _is_one_item(value) else tuple(map(_from_python, value))


def parse_output(value: Any) -> tuple[tuple[str, DType | None], ...]:
    """Each place, and the type that the IR is to give it in."""
    if isinstance(value, Mapping):
        value = value.items()
    return tuple(map(_output, items(value) if isinstance(value, str) else value))


def _output(item: Any) -> tuple[str, DType | None]:
    """`place{type}`, or a pair of the two."""
    if isinstance(item, str):
        name, dtype = split_group(item, "{")
        item = (name, dtype) if dtype and unquoted(dtype).isidentifier() else (item, None)
    if not isinstance(item, tuple | list) or len(item) != 2 or not isinstance(item[0], str):
        raise Error("give a list of names")
    name, dtype = item
    if dtype is not None and not name:
        raise Error(f"a type needs the name of its output, as in y{{{dtype}}}")
    return name, None if dtype is None else _element_type(dtype)


def parse_freeze_placeholder_with_value(value: Any) -> tuple[InputCutInfo, ...]:
    if isinstance(value, Mapping):
        value = [InputCutInfo(name, value=frozen) for name, frozen in value.items()]
    found = parse_input(value)
    for item in found:
        if item.value is None:
            raise Error(f"'{item.name or value}' has no value: write NAME->VALUE, in quotes so that the shell keeps it")
    return found


def _from_text(item: str) -> InputCutInfo:
    """`name[shape]{type}->value`. The shape and the type may come in either order."""
    name, arrow, value = map(unquoted, item.partition("->"))
    name, dtype = split_group(name, "{")
    name, shape = split_group(name)
    if dtype is None:
        name, dtype = split_group(name, "{")
    return _checked(InputCutInfo(name or None, shape, dtype, value if arrow else None))


def _is_one_item(value: Any) -> bool:
    """Whether a Python value is one input, such as ("x", [1, 3], np.float32), and not a list of inputs."""
    if isinstance(value, InputCutInfo) or not is_list(value) or is_shape(value):
        return True
    names, shapes = sum(isinstance(part, str) for part in value), sum(map(is_shape, value))
    types = sum(not isinstance(part, str) and not is_list(part) for part in value)
    return isinstance(value, tuple) and max(names, shapes, types) == 1 and names + shapes + types == len(value)


def _from_python(value: Any) -> InputCutInfo:
    if isinstance(value, str):
        return _from_text(unquoted(value))
    if hasattr(value, "_fields"):
        return _checked(InputCutInfo(*value))
    fields: dict[str, Any] = {}
    for part in value if is_list(value) and not is_shape(value) else [value]:
        if isinstance(part, str):
            key = "name" if "name" not in fields else "shape" if part.startswith(("[", "(")) else "type"
        else:
            key = "shape" if is_list(part) else "type"
        if key in fields:
            raise Error(f"{value!r} is not a name, a shape and a type")
        fields[key] = part
    return _checked(InputCutInfo(**fields))


def _checked(item: InputCutInfo) -> InputCutInfo:
    name, shape, dtype, value = item
    if name is None and value is not None:
        raise Error("a value to freeze needs the name of its input")
    return InputCutInfo(
        name,
        None if shape is None else parse_shape(shape),
        None if dtype is None else _element_type(dtype),
        None if value is None else _frozen_value(value),
    )


def _element_type(value: Any) -> DType:
    """An IR or numpy name, a type of numpy, Python or a framework, or OpenVINO's Type."""
    if hasattr(value, "get_type_name"):
        value = value.get_type_name()
    elif type(value).__name__ == "dtype":  # a framework's, which prints as `package.name`
        value = str(value).rpartition(".")[2]
    try:
        if isinstance(value, str):
            text = unquoted(value).lower()
            dtype = named(_TYPE_ALIASES.get(text, text))
        else:
            dtype = np.dtype(np.float32 if value is float else value)
        ir_name(dtype)
    except (Error, TypeError, ValueError):
        raise Error(f"'{value}' is not an element type, such as f32, f16, i64, i32, u8 or boolean") from None
    return dtype


def _frozen_value(value: Any) -> Any:
    """An array. A text gives a flat list, whatever its brackets, or a scalar if it has none."""
    if isinstance(value, str):
        entries = [_frozen_entry(word) for word in words(re.sub(r"[][()]", " ", value))]
        if not entries and not value.endswith(("]", ")")):
            raise Error("a value is missing after ->")
        value = entries[0] if len(entries) == 1 and not value.endswith(("]", ")")) else entries
    try:
        array = np.asarray(value)
    except ValueError:
        raise Error(f"the rows of {value} differ in length") from None
    if array.dtype.kind not in "biuf":
        raise Error(f"the value {value} is not made of numbers that a tensor can hold")
    return array


def _frozen_entry(word: str) -> float:
    if word.lower() in ("true", "false"):
        return word.lower() == "true"
    return int(word) if re.fullmatch(r"[-+]?\d{1,20}", word) else number(word)
