"""Ops that keep every element and change the shape: Reshape, Squeeze, Unsqueeze and Transpose."""

from __future__ import annotations

import itertools
from functools import lru_cache

from mo.error import Error, ShapeError, UnknownRankError
from mo.graph.dim import Dim, Shape, if_zero, is_static, low, may_be, product, quotient, roots, show
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import Array
from mo.ops.definition import Op, as_ints
from mo.ops.shape_rules import axis_indices, length, unknown_shape

_MAX_ROOTS = 6


class Reshaping(Op, abstract=True):
    """The elements stay in their order."""

    makes_view = evaluates_symbols = keeps_order = True
    data_ports, shape_ports = (0,), (1,)

    @classmethod
    def evaluate(cls, node: Node, x: Array, *operands: Array) -> Array:
        return x.reshape(node.output.shape)

    @classmethod
    def is_noop(cls, node: Node, x: Tensor, *operands: Tensor) -> bool:
        return x.shape is not None and x.shape == node.output.shape


class Reshape(Reshaping):
    """`x` in the shape `target`, where one -1 takes what is left.

    With `special_zero`, a 0 in the target copies the input's size on that axis.
    """

    attributes = {"special_zero": True}

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, target: Tensor) -> Shape:
        entries = target.elements
        if entries is None:
            return unknown_shape(node, length(target))
        if entries.count(-1) > 1 or any(isinstance(entry, int) and entry < -1 for entry in entries):
            raise ShapeError(f"{show(entries)} is not a valid target shape")
        if x.shape is None or any(entry != -1 and low(entry) < 0 for entry in entries):
            least = int(node.special_zero)
            return tuple(entry if low(entry) >= least else node.unknown(i) for i, entry in enumerate(entries))
        sizes = entries
        if node.special_zero:
            for entry in entries[x.rank :]:  # these have no size to copy, so they are not 0
                if entry != -1:
                    node.graph.facts.bound(entry, 1)
            sizes = _with_zeros_copied(x.shape, entries)
        try:
            return _match_counts(node, x.shape, sizes, entries)
        except Error:
            raise ShapeError(f"{show(x.shape)} cannot be reshaped to {show(entries)}") from None


@lru_cache(maxsize=256)
def _with_zeros_copied(shape: Shape, entries: Shape) -> Shape:
    """A computed entry that turns out 0 copies a size too, unless the element counts would then differ."""
    if 0 in entries[len(shape) :]:
        raise ShapeError(f"a 0 in {show(entries)} has no size to copy from {show(shape)}")
    sizes = tuple(if_zero(entry, size) for entry, size in zip(entries, shape, strict=False)) + entries[len(shape) :]
    plain = tuple(shape[axis] if entry == 0 else entry for axis, entry in enumerate(entries))
    zeros = list(dict.fromkeys(root for size in (*shape, *plain) for root in roots(size)))
    if sizes == plain or -1 in entries or len(zeros) > _MAX_ROOTS:
        return sizes
    for count in range(1, len(zeros) + 1):
        for case in map(set, itertools.combinations(zeros, count)):
            source, asked = ([not case.isdisjoint(roots(size)) for size in dims] for dims in (shape, plain))
            got = [empty and source[axis] if axis < len(source) else empty for axis, empty in enumerate(asked)]
            if got != asked and any(got) == any(source) and not any(asked[len(source) :]):
                return sizes
    return plain


def _match_counts(node: Node, shape: Shape, sizes: Shape, entries: Shape) -> Shape:
    """Resolve the -1 of a target, and record what equal element counts force."""
    facts, have, want = node.graph.facts, list(shape), []
    for entry, size in zip(entries, sizes, strict=True):
        if size in have and (-1 in sizes or not may_be(size, 0)):
            have.remove(size)
        elif entry != -1:
            want.append(size)
    total, known = product(have), product(want)
    if -1 not in sizes:
        facts.equate(*_cancel(total, known))
        return sizes
    rest = quotient(total, known)
    if rest is None:
        if known == 0 or is_static((total, known)):
            raise ShapeError("the counts differ")
        total, known = _cancel(total, known)
        if isinstance(known, int) and not any(may_be(size, 0) for size in sizes if size != -1):
            facts.divisible(total, known)
        rest = facts.resolve(total) // known
    return tuple(rest if size == -1 else size for size in sizes)


def _cancel(a: Dim, b: Dim) -> tuple[Dim, Dim]:
    """Both counts without the factor that they share, where it cannot be 0."""
    if not may_be(b, 0) and (ratio := quotient(a, b)) is not None:
        return ratio, 1
    return a, b


class Squeeze(Reshaping):
    """Drops the listed axes, of size 1. By default it drops all of that size."""

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, axes: Tensor | None = None) -> Shape:
        if axes is None or axes.ints == []:
            if any(size != 1 and may_be(size, 1) for size in x.dims):
                raise UnknownRankError("which sizes are 1 must be known")
            return tuple(size for size in x.dims if size != 1)
        if (listed := axes.ints) is None:
            return unknown_shape(node, x.rank - length(axes))
        dropped = axis_indices(listed, x.rank)
        for axis in dropped:
            node.graph.facts.equate(x.dims[axis], 1, f"to squeeze axis {axis}, the sizes")
        return tuple(size for axis, size in enumerate(x.dims) if axis not in dropped)


class Unsqueeze(Reshaping):
    """Adds axes of size 1, at these places of the output."""

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, axes: Tensor) -> Shape:
        rank = x.rank + length(axes)
        if (listed := axes.ints) is None:
            return unknown_shape(node, rank)
        added, sizes = set(axis_indices(listed, rank)), iter(x.dims)
        if len(added) < len(listed):
            raise ShapeError(f"the axes {listed} repeat")
        return tuple([1 if axis in added else next(sizes) for axis in range(rank)])


class Transpose(Op):
    """Puts the axes in this order. An empty order reverses them."""

    makes_view = evaluates_symbols = True
    data_ports, shape_ports = (0,), (1,)

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, order: Tensor) -> Shape:
        axes = order.ints
        if axes is None or (x.shape is None and axes):
            return unknown_shape(node, x.rank if axes is None else len(axes))
        if axes and sorted(axes) != list(range(x.rank)):
            raise ShapeError(f"{axes} is not an order of {x.rank} axes")
        return tuple([x.dims[axis] for axis in axes]) if axes else x.dims[::-1]

    @classmethod
    def evaluate(cls, node: Node, x: Array, order: Array) -> Array:
        return x.transpose(as_ints(order) or None)

    @classmethod
    def is_noop(cls, node: Node, x: Tensor, order: Tensor) -> bool:
        return x.shape is not None and order.ints == list(range(x.rank))
