"""Holds the attributes that a builder is given against those that the op declares."""

from __future__ import annotations

from collections.abc import Sequence
from numbers import Real
from typing import Any

import numpy as np

from mo.error import Error
from mo.graph.types import named
from mo.ops.definition import Op
from mo.wording import suggestion

_WANTED = {bool: "True or False", int: "an integer", float: "a number", str: "text", tuple: "a list"}


def checked_attributes(op: type[Op], given: dict[str, Any]) -> dict[str, Any]:
    """`given` with each value in the form that the op declares. An unknown name or value is refused."""
    return {name: _checked(op, name, value) for name, value in given.items()}


def _checked(op: type[Op], name: str, value: Any) -> Any:
    if name not in op.attributes:
        if name in op.unwritten_attributes:
            return value
        hint = suggestion(name, op.attributes, most=1) or f"; it has {', '.join(op.attributes) or 'none'}"
        raise Error(f"{op.type} has no attribute '{name}'{hint}")
    if choices := op.choices.get(name):
        return value if type(value) is str and value in choices else _chosen(op, name, value, choices)
    default = op.attributes[name]
    if type(value) is type(default) or default is None:
        return value
    if not op.is_built_in:  # the default of a user's op need not be of the type that it takes
        return tuple(value) if type(value) is list else value
    if (converted := _like(default, value)) is None:
        raise Error(f"the {name} of {op.type} must be {_WANTED.get(type(default), 'an element type')}, not {value!r}")
    return converted


def _chosen(op: type[Op], name: str, value: Any, choices: Sequence[str]) -> str:
    """The choice that `value` spells. Case is ignored, as the runtime ignores it."""
    for choice in choices:
        if str(value).lower() == choice.lower():
            return choice
    hint = suggestion(str(value), choices) or f"; it is one of {', '.join(choices)}"
    raise Error(f"the {name} of {op.type} cannot be {value!r}{hint}")


def _like(default: Any, value: Any) -> Any:
    """`value` in the type of `default`, or None if that would change it."""
    if isinstance(default, np.dtype):
        try:
            return named(value) if isinstance(value, str) else None if value is None else np.dtype(value)
        except (TypeError, Error):
            return None
    if isinstance(default, tuple):
        is_list = isinstance(value, list | range | tuple) or np.ndim(value) == 1
        return tuple(value.tolist() if isinstance(value, np.ndarray) else value) if is_list else None
    if isinstance(value, np.ndarray | np.generic) and value.size == 1:
        value = value.item()
    if isinstance(default, str):
        return value if isinstance(value, str) else None
    is_kept = isinstance(value, Real) and (isinstance(default, float) or float(value).is_integer())
    return type(default)(value) if is_kept and (type(default) is not bool or value in (0, 1)) else None
