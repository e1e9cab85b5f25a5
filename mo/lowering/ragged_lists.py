"""Lists whose tensors may differ in shape. The IR has no lists, so they last only while a model is translated.

One of known length is a tuple of tensors, and any other is `Packed`. A list whose tensors have one shape is cheaper
as a `mo.lowering.tensor_lists.TensorList`.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from mo.error import ShapeError
from mo.graph.dim import declared_alike
from mo.graph.port import Tensor
from mo.graph.types import I64, DType
from mo.lowering.control_flow import PathsDifferError
from mo.lowering.operands import from_front, positions, reshaped, stacked
from mo.ops.builder import Builder
from mo.utils.shape import as_int64, as_scalar, as_vector, join, sizes_of

Items: TypeAlias = "tuple[Tensor, ...] | Packed"


class Element(NamedTuple):
    """What the elements of a packed sequence share: a type, a rank, and those sizes that are not None."""

    dtype: DType
    sizes: tuple[int | None, ...]


@dataclass(frozen=True)
class Packed:
    """The elements flattened and laid end to end in `data`, and a row of `shapes` for each.

    A row ends in an extra 1, so that a scalar's is not empty.
    A list that was cut from one tensor has `pick(b, position)`, which cuts an element from there, without the packing.
    If the elements have one shape, it also has them as the `rows` of one tensor. If the model declares the size that
    was cut, `split(b)` gives them as a tuple; the runtime then refuses to reshape that axis.
    """

    data: Tensor
    shapes: Tensor
    element: Element
    pick: Callable[[Builder, Tensor], Tensor] | None = None
    rows: Tensor | None = None
    split: Callable[[Builder], tuple[Tensor, ...]] | None = None

    def length(self, b: Builder) -> Tensor:
        return sizes_of(b, self.rows or self.shapes, 0)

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
        if self.pick:
            return self.pick(b, position)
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
        raise ShapeError("the sequence is empty")
    if len({(element.dtype, len(element.sizes)) for element in elements}) > 1:
        raise PathsDifferError(
            "the elements of a sequence must have one rank, unless its length and positions are known"
        )
    axes = zip(*(element.sizes for element in elements), strict=True)
    return Element(elements[0].dtype, tuple(sizes[0] if len(set(sizes)) == 1 else None for sizes in axes))


def pack(b: Builder, *parts: Items, element: Element | None = None) -> Packed:
    """The sequences one after another, as one."""
    if element is None and len(parts) == 1 and isinstance(parts[0], Packed):
        return parts[0]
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


def unpacked(b: Builder, items: Items) -> Items:
    """The list as a tuple, where it can be one. Packing costs dozens of layers, and loses static shapes."""
    return items.split(b) if isinstance(items, Packed) and items.split else items


def is_ragged(value: Any) -> bool:
    """Whether it is a packed list whose elements are not the rows of one tensor."""
    return isinstance(value, Packed) and value.rows is None


def is_sequence(value: Any) -> bool:
    return isinstance(value, tuple | Packed)


def length_of(b: Builder, items: Items) -> Tensor:
    return items.length(b) if isinstance(items, Packed) else b.const(len(items))


def item_at(b: Builder, items: Items, position: Tensor) -> Tensor:
    """A negative position counts from the end, here and below."""
    index = _index(b, items, position)
    if isinstance(items, tuple) and index.scalar is not None:
        return items[index.scalar]
    if isinstance(items, tuple) and items and all(declared_alike(x.shape, items[0].shape) for x in items):
        return b.Gather(stacked(b, items, 0), index, 0)
    return pack(b, items).at(b, index)


def inserted(b: Builder, items: Items, x: Tensor, position: Tensor | None = None) -> Items:
    """The list with `x` before a position, or else at its end."""
    items = unpacked(b, items)
    if position is not None:
        return _spliced(b, items, _index(b, items, position, room=1), 0, (x,))
    return (*items, x) if isinstance(items, tuple) else pack(b, items, (x,))


def replaced(b: Builder, items: Items, x: Tensor, position: Tensor) -> Items:
    """The list with `x` at a position, which may be its length."""
    items = unpacked(b, items)
    return _spliced(b, items, _index(b, items, position, room=1), 1, (x,))


def erased(b: Builder, items: Items, position: Tensor) -> Items:
    items = unpacked(b, items)
    return _spliced(b, items, _index(b, items, position), 1, ())


def _index(b: Builder, items: Items, given: Tensor, room: int = 0) -> Tensor:
    """A position, counted from the front. With `room` 1 it may be the length."""
    position, length = as_int64(b, as_scalar(b, given)), length_of(b, items)
    if None not in (position.scalar, length.scalar) and not -length.scalar <= position.scalar < length.scalar + room:
        raise ShapeError(f"position {position.scalar} is out of range for a sequence of {length.scalar}")
    return from_front(b, position, length)


def _spliced(b: Builder, items: Items, index: Tensor, removed: int, added: tuple[Tensor, ...]) -> Items:
    if isinstance(items, tuple) and index.scalar is not None:
        return items[: index.scalar] + added + items[index.scalar + removed :]
    if not items:
        return added
    whole = pack(b, items)
    return pack(b, whole.between(b, b.const(0), index), added, whole.between(b, b.Add(index, removed), whole.length(b)))
