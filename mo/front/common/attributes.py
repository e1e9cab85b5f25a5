"""Decodes the attributes of a source's node, and the inputs that serve as such."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from mo.error import Error, ShapeError, UnsupportedError
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.ops.builder import Builder

Meaning = TypeVar("Meaning")


def constant_ints(operand: Tensor, what: str) -> list[int]:
    """The elements of an input that OpenVINO takes as an attribute."""
    if (values := operand.ints) is None:
        raise UnsupportedError(f"its {what} must be constant")
    return values


def require_scalars(*operands: Tensor) -> None:
    """For inputs that are one number. Any shape of one element passes, as users give them `[1]`."""
    for x in operands:
        if any(hinted(size) != 1 for size in x.shape or ()):
            raise ShapeError(f"'{x.label}' must be a scalar, and is {x.signature}")


def parse_enum(attribute: str, value: Any, meanings: Mapping[Any, Meaning]) -> Meaning:
    if value not in meanings:
        raise Error(f"its {attribute} is {value!r}, and must be one of {', '.join(map(repr, meanings))}")
    return meanings[value]


def input_or_attribute(b: Builder, operand: Tensor | None, attribute: Any, name: str) -> Tensor:
    """What was an attribute in early opsets, and is an input in later ones."""
    if operand is None and attribute is None:
        raise Error(f"its '{name}' is missing")
    return operand or b.const(attribute)
