"""The values that are not tensors. The IR has none, so they last only while a model is translated.

A sequence of known length is a tuple of tensors, and any other is `Packed`. An optional is its value, or `ABSENT`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from mo.error import Error
from mo.graph.port import Tensor
from mo.graph.types import I64, DType
from mo.lowering.control_flow import Built, PathsDifferError, join_branches
from mo.lowering.operands import positions, reshaped
from mo.ops.builder import Builder
from mo.utils.shape import as_vector, join, sizes_of

ABSENT = object()
Items: TypeAlias = "tuple[Tensor, ...] | Packed"


class Element(NamedTuple):
    """What the elements of a packed sequence share: a type, a rank, and those sizes that are not None."""

    dtype: DType
    sizes: tuple[int | None, ...]


@dataclass(frozen=True)
class Packed:
    """The elements flattened and laid end to end in `data`, and a row of `shapes` for each.

    A row ends in an extra 1, so that a scalar's is not empty.
    """

    data: Tensor
    shapes: Tensor
    element: Element

    def length(self, b: Builder) -> Tensor:
        return sizes_of(b, self.shapes, 0)

    def offset(self, b: Builder, position: Tensor) -> Tensor:
        """Where an element begins in `data`, as a vector."""
        before = b.Less(positions(b, self.length(b)), position)
        counts = b.Select(before, b.ReduceProd(self.shapes, [1], keep_dims=False), 0)
        return b.ReduceSum(join(b, 0, counts), [0], keep_dims=True)

    def sizes(self, b: Builder, position: Tensor) -> list[Any]:
        """An element's sizes, each as a number or a vector of one."""
        row = b.Gather(self.shapes, position, 0)
        return [b.Gather(row, [axis], 0) if size is None else size for axis, size in enumerate(self.element.sizes)]

    def at(self, b: Builder, position: Tensor) -> Tensor:
        flat = b.Slice(self.data, self.offset(b, position), self.offset(b, b.Add(position, 1)), [1], [0])
        return reshaped(b, flat, *self.sizes(b, position))

    def between(self, b: Builder, begin: Tensor, end: Tensor) -> Packed:
        data = b.Slice(self.data, self.offset(b, begin), self.offset(b, end), [1], [0])
        return Packed(data, b.Slice(self.shapes, as_vector(b, begin), as_vector(b, end), [1], [0]), self.element)


def common_element(*sequences: Items) -> Element:
    elements = [items.element for items in sequences if isinstance(items, Packed)]
    for x in (x for items in sequences if isinstance(items, tuple) for x in items):
        elements.append(Element(x.dtype, tuple(size if isinstance(size, int) else None for size in x.dims)))
    if not elements:
        raise Error("the sequence is empty")
    if len({(element.dtype, len(element.sizes)) for element in elements}) > 1:
        raise PathsDifferError(
            "the elements of a sequence must have one rank, unless its length and positions are known"
        )
    axes = zip(*(element.sizes for element in elements), strict=True)
    return Element(elements[0].dtype, tuple(sizes[0] if len(set(sizes)) == 1 else None for sizes in axes))


def pack(b: Builder, *parts: Items, element: Element | None = None) -> Packed:
    """The sequences one after another, as one."""
    element = element or common_element(*parts)
    data, shapes = [], []
    for part in parts:
        if isinstance(part, Packed):
            data.append(part.data)
            shapes.append(part.shapes)
        else:
            data += [as_vector(b, x) for x in part]
            shapes += [b.Unsqueeze(join(b, b.ShapeOf(x), 1), [0]) for x in part]
    if not data:
        return Packed(b.const([], element.dtype), b.const(np.zeros((0, len(element.sizes) + 1), I64)), element)
    return Packed(b.Concat(*data, axis=0), b.Concat(*shapes, axis=0), element)


# Into and out of bodies, which take and yield only tensors


def is_sequence(value: Any) -> bool:
    return isinstance(value, tuple | Packed)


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
            return replace(value, data=next(tensors), shapes=next(tensors))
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
