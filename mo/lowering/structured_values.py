"""Takes ragged lists and optionals into and out of bodies, which take and yield only tensors.

An optional is its value, or `ABSENT`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from mo.error import Error
from mo.graph.port import Tensor
from mo.lowering.control_flow import Built, PathsDifferError, join_branches
from mo.lowering.ragged_lists import Element, Packed, common_element, is_sequence, pack
from mo.ops.builder import Builder

ABSENT = object()


def form_of(value: Any) -> Any:
    """What two values must share to travel as the same tensors."""
    if isinstance(value, tuple):
        return tuple(x.shape and len(x.shape) for x in value)
    return value.element if isinstance(value, Packed) else value is ABSENT


def shared_form(first: Any, second: Any) -> Element | None:
    """The element as which two values must be packed to have one form, or None if they have it."""
    if form_of(first) == form_of(second):
        return None
    if not is_sequence(first) or not is_sequence(second):
        raise PathsDifferError("whether an optional has a value depends on the path taken, and must be known")
    return common_element(first, second)


def flatten(values: Sequence[Any]) -> list[Tensor]:
    tensors: list[Tensor] = []
    for value in values:
        if isinstance(value, Packed):
            tensors += [value.data, value.shapes]
        elif value is not ABSENT:
            tensors += value if isinstance(value, tuple) else [value]
    return tensors


def rebuild(like: Sequence[Any], tensors: Iterator[Tensor]) -> list[Any]:
    """The reverse of `flatten`."""

    def one(value: Any) -> Any:
        if isinstance(value, Packed):
            return Packed(next(tensors), next(tensors), value.element)
        if isinstance(value, tuple):
            return tuple([next(tensors) for _ in value])
        return value if value is ABSENT else next(tensors)

    return [one(value) for value in like]


def join_values(b: Builder, condition: Tensor, *branches: Built) -> list[Any]:
    """`join_branches` for results of any kind."""
    (_, first), (_, second) = branches
    if len(first) != len(second):
        raise Error(f"one branch has {len(first)} results and the other {len(second)}")
    forms = list(map(shared_form, first, second))
    alike = [(inner, in_forms(inner, values, forms)) for inner, values in branches]
    joined = join_branches(b, condition, *((inner, flatten(values)) for inner, values in alike))
    return rebuild(alike[0][1], iter(joined))


def in_forms(b: Builder, values: Sequence[Any], forms: Sequence[Element | None]) -> list[Any]:
    return [pack(b, value, element=form) if form else value for value, form in zip(values, forms, strict=True)]
