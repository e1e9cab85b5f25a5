"""Pieces that the ops' shape rules share."""

from __future__ import annotations

from collections.abc import Iterable

from mo.error import ShapeError, UnknownRankError
from mo.graph.dim import Dim, Shape, broadcast, may_be
from mo.graph.node import Node
from mo.graph.port import Tensor


def axis_index(axis: int, rank: int) -> int:
    """An axis counted from the front."""
    if not -rank <= axis < rank:
        raise ShapeError(f"axis {axis} is out of range for rank {rank}")
    return int(axis) % rank


def axis_indices(axes: Iterable[int], rank: int) -> list[int]:
    return [axis_index(axis, rank) for axis in axes]


def require_rank(rank: int, *operands: Tensor) -> None:
    for x in operands:
        if x.shape is not None and x.rank != rank:
            raise ShapeError(f"'{x.label}' must have rank {rank}, and has {x.rank}")


def with_size(shape: Shape, axis: int, size: Dim) -> Shape:
    return (*shape[:axis], size, *shape[axis + 1 :])


def unknown_shape(node: Node, rank: int, output: int = 0) -> Shape:
    return tuple(node.unknown((output, axis)) for axis in range(rank))


def length(vector: Tensor) -> int:
    """How many elements an operand such as a list of axes has. Without that, the result's rank is unknown."""
    if vector.rank > 1:
        raise ShapeError(f"'{vector.label}' must be a vector, and has rank {vector.rank}")
    count = vector.dims[0] if vector.dims else 1
    if not isinstance(count, int):
        raise UnknownRankError(f"the length of '{vector.label}' must be known")
    return count


def sizes_in(node: Node, vector: Tensor) -> Shape:
    """The elements of an operand that holds sizes, which are therefore not negative."""
    elements = vector.elements
    if elements is None:
        return tuple(node.unknown((vector, i)) for i in range(length(vector)))
    for size in elements:
        if isinstance(size, int) and size < 0:
            raise ShapeError(f"'{vector.label}' holds the negative size {size}")
        node.graph.facts.bound(size, 0)
    return node.graph.facts.resolve_all(elements)


def broadcast_shapes(node: Node, a: Shape, b: Shape) -> Shape:
    """numpy's rule."""
    if a == b or not b:
        return a
    if len(a) < len(b):
        a, b = b, a
    extra = len(a) - len(b)
    return a[:extra] + tuple([_broadcast_sizes(node, x, y) for x, y in zip(a[extra:], b, strict=True)])


def _broadcast_sizes(node: Node, a: Dim, b: Dim) -> Dim:
    if a == b or b == 1:
        return a
    if a == 1:
        return b
    if not may_be(a, 1) and not may_be(b, 1):
        return node.graph.facts.equate(a, b, "to broadcast, the sizes")
    return broadcast(a, b)
