"""Turns a Gather whose indices merely count up into a Slice."""

from __future__ import annotations

from typing import NamedTuple

from mo.graph.dim import Dim, at_most, product
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.middle.matching import either_order, made_by, made_only_for
from mo.middle.passes import rule
from mo.ops.builder import Builder
from mo.ops.reshaping import Reshaping
from mo.utils.shape import join, sizes_between, sizes_of

_MAX_DEPTH = 8


class _Count(NamedTuple):
    """The term `stride * i`, where i runs from 0 to `length` along the axis this far from the last."""

    from_last: int
    length: Dim
    stride: Dim = 1


def _counts(x: Tensor, depth: int = _MAX_DEPTH) -> list[_Count] | None:
    """An integer tensor as a sum of counts."""
    node = x.node
    if not depth or x.shape is None or x.dtype.kind != "i":
        return None
    if node.type == "Range":
        return [_Count(0, x.shape[0])] if node.inputs[0].scalar == 0 and node.inputs[2].scalar == 1 else None
    if node.type == "Add":
        left = _counts(node.inputs[0], depth - 1)
        right = left and _counts(node.inputs[1], depth - 1)
        return _unstretched(left + right, x) if left and right else None
    if node.type == "Multiply":
        for counted, factor in either_order(node):
            if len(size := factor.elements or ()) == 1 and (counts := _counts(counted, depth - 1)):
                return [count._replace(stride=count.stride * size[0]) for count in counts]
    if node.is_op("Broadcast", Reshaping) and (counts := _counts(source := node.inputs[0], depth - 1)):
        if node.type == "Broadcast":
            return _unstretched(counts, x)
        before, after = ([i for i, size in enumerate(t.dims[::-1]) if size != 1] for t in (source, x))
        if [source.dims[~i] for i in before] == [x.dims[~i] for i in after]:
            return [c._replace(from_last=after[before.index(c.from_last)]) for c in counts if c.from_last in before]
    return None


def _unstretched(counts: list[_Count], x: Tensor) -> list[_Count] | None:
    """A count of length 1 that is broadcast no longer counts, so each must be as long as its axis."""
    return counts if all(count.length == x.dims[~count.from_last] for count in counts) else None


def _corner(b: Builder, x: Tensor, counts: list[_Count], node: Node) -> Tensor | None:
    """A gathering node's result as `x[:n0, :n1, ...]`, for one count on each leading axis of `x`."""
    data, indices = node.inputs[:2]
    axes = [indices.rank - 1 - count.from_last for count in counts]
    taken = (*(count.length for count in counts), *x.dims[len(counts) :])
    if axes != sorted(set(axes)) or [n for n in taken if n != 1] != [n for n in node.output.dims if n != 1]:
        return None
    if cut := [axis for axis, count in enumerate(counts) if count.length != x.dims[axis]]:
        x = b.Slice(x, [0] * len(cut), sizes_of(b, indices, [axes[axis] for axis in cut]), [1] * len(cut), cut)
    # The slice falls short only where an index is out of range, which is an error unless the result is empty.
    index_rank, depth = (indices.rank, 1) if node.type == "Gather" else (indices.rank - 1, len(counts))
    shape = join(b, sizes_between(b, indices, 0, index_rank), sizes_between(b, data, depth))
    return b.Reshape(x, shape, special_zero=False)


@rule("GatherND")
def slice_for_gather_nd(b: Builder, node: Node) -> Tensor | None:
    x, indices = node.inputs
    stacked = made_by(indices, "Concat")
    if not stacked or node.batch_dims or node.output.shape is None or stacked.axis not in (-1, indices.rank - 1):
        return None
    counts = []
    for part in stacked.inputs:
        found = _counts(part)
        if not found or len(found) != 1 or found[0].stride != 1 or part.dims[-1] != 1:
            return None
        counts += found
    return _corner(b, x, counts, node)


@rule("Gather")
def slice_for_gather(b: Builder, node: Node) -> Tensor | None:
    """Also sees through a flattening, where the indices count along each of the flattened axes."""
    x, indices, axis = node.inputs
    if x.constant is not None or axis.scalar != 0 or node.batch_dims or node.output.shape is None:
        return None
    if not (counts := sorted(_counts(indices) or (), reverse=True, key=lambda count: count.from_last)):
        return None
    if len(counts) > 1 and made_by(x, Reshaping):
        flat, x = x, x.node.inputs[0]
        if x.shape is None or x.rank < len(counts) or product(x.dims[: len(counts)]) != flat.dims[0]:
            return None
    elif len(counts) > 1:
        return None
    for i, count in enumerate(counts):
        if count.stride != product(x.dims[i + 1 : len(counts)]) or (i and not at_most(count.length, x.dims[i])):
            return None
    return _corner(b, x, counts, node)


@rule("Gather")
def gather_before_slicing(b: Builder, node: Node) -> Tensor | None:
    """A table read at a slice of constant indices, such as position ids, is a slice of a constant table."""
    table, indices, axis = node.inputs
    cut = made_only_for(indices, "Slice")
    if not cut or table.constant is None or axis.scalar != 0 or node.batch_dims or len(table.readers) > 1:
        return None
    all_indices, start, stop, step, *axes = cut.inputs
    listed = all_indices.ints
    if not listed or listed != list(range(len(listed))) or len(listed) != table.dims[0] or not axes or not axes[0].ints:
        return None
    rows = b.Reshape(table, [*all_indices.dims, *table.dims[1:]], special_zero=False)
    return b.Slice(rows, start, stop, step, [index % all_indices.rank for index in axes[0].ints])
