"""Decodes the attributes of a source's node."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from mo.error import Error, UnsupportedError
from mo.graph.port import Tensor
from mo.ops.builder import Builder

Meaning = TypeVar("Meaning")


def constant_ints(operand: Tensor, what: str) -> list[int]:
    """The elements of an input that OpenVINO takes as an attribute."""
    if (values := operand.ints) is None:
        raise UnsupportedError(f"its {what} must be constant")
    return values


def parse_enum(attribute: str, value: Any, meanings: Mapping[Any, Meaning]) -> Meaning:
    if value not in meanings:
        raise Error(f"its {attribute} is {value!r}, and must be one of {', '.join(map(repr, meanings))}")
    return meanings[value]


def input_or_attribute(b: Builder, operand: Tensor | None, attribute: Any, name: str) -> Tensor:
    """What was an attribute in early opsets, and is an input in later ones."""
    if operand is None and attribute is None:
        raise Error(f"its '{name}' is missing")
    return operand or b.const(attribute)
