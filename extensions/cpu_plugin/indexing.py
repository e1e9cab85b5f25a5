"""Equivalents for the forms of Gather and Einsum that the CPU plugin gets wrong or rejects."""

from __future__ import annotations

import math
from collections.abc import Iterable
from string import ascii_letters

from mo.graph.dim import Dim, Expr, high, hinted, is_static, may_be, product
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import STRING
from mo.graph.walk import NEARBY, origins, upstream
from mo.lowering.matrices import main_diagonal
from mo.lowering.operands import cast, from_front, moved
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.ops.einsum import parse_equation, spell_equation
from mo.utils import shape
from mo.utils.value_bounds import bounds

from .barriers import barrier, fusible_inputs
from .integers import EXACT_IN_F32

_LARGE_SIDE = 4096  # what an open size is taken to reach
_SPARSE = 32


@workaround("Gather")
def gather_without_a_batch_of_one(b: Builder, node: Node) -> Tensor | None:
    """On several threads, a Gather whose batch axes hold one element reads out of bounds."""
    x, indices, axis = node.inputs
    if not node.batch_dims or x.shape is None or indices.shape is None:
        return None
    batch = range(indices.rank)[: node.batch_dims]
    if not batch or hinted(product(x.dims[: len(batch)])) != 1 or axis.scalar is None:
        return None
    if all(x.dims[i] == indices.dims[i] == 1 for i in batch):
        return b.Gather(x, b.Squeeze(indices, list(batch)), axis)
    # The batch may yet grow. GatherND picks along the axis that follows it, and the axes between come last.
    first, picked, added = len(batch), axis.scalar % x.rank, indices.rank - len(batch)
    data = moved(b, x, [picked], [first])
    places = from_front(b, shape.as_int64(b, indices), shape.sizes_of(b, x, picked))
    found = b.GatherND(data, b.Unsqueeze(places, [-1]), batch_dims=first)
    return moved(b, found, range(first, first + added), range(picked, picked + added))


@workaround("Gather")
def gather_many_along_the_first_axis(b: Builder, node: Node) -> Tensor | None:
    """At open sizes, a Gather along the last axis finds each thread's start in f32, which a large image outgrows."""
    x, indices, axis = node.inputs
    if node.batch_dims or axis.scalar is None or not (sizes := [hinted(size) for size in node.output.shape or ()]):
        return None
    if x.dtype == STRING:  # OpenVINO 2024.6 crashes on transposing strings
        return None
    picked = axis.scalar % x.rank
    if is_static(sizes) or not picked or any(hinted(size) != 1 for size in x.dims[picked + 1 :]):
        return None
    count, picks = _ordinary_count(sizes), _ordinary_count(map(hinted, indices.dims))
    if count < EXACT_IN_F32 or (count, picks) == (EXACT_IN_F32, 1):  # the second is a column of a batch of sequences
        return None
    if isinstance(length := hinted(x.dims[picked]), int) and length > _SPARSE * picks:
        return None  # transposing would cost far more, and the data would take gigabytes before it went wrong
    found = b.Gather(moved(b, x, [picked], [0]), indices, 0)
    return moved(b, found, range(indices.rank), range(picked, picked + indices.rank))


def _ordinary_count(sizes: Iterable[Dim]) -> float:
    return math.prod(min(high(size), _LARGE_SIDE) if isinstance(size, Expr) else size for size in sizes)


@workaround("GatherElements")
def trim_data_to_indices(b: Builder, node: Node) -> Tensor | None:
    """Indices may be shorter than the data on the other axes, which the plugin does not compile.

    It drops a Slice from 0 before this op, the model's own too, but keeps a split or a barrier.
    """
    x, indices = node.inputs
    if x.shape is None or indices.shape is None:
        return None
    others = [axis for axis in range(x.rank) if axis != node.axis % x.rank]
    longer = [axis for axis in others if hinted(x.dims[axis]) != hinted(indices.dims[axis])]
    if not longer and x.node.type == "Slice" and not any(x.node.inputs[1].ints or [1]):
        return b.rebuild(node, barrier(b, x), indices)
    for axis in longer:
        x = b.VariadicSplit(x, axis, shape.join(b, shape.sizes_of(b, indices, [axis]), -1))
    return b.rebuild(node, x, indices) if longer else None


@workaround("Gather")
def skip_gather_of_an_added_axis(b: Builder, node: Node) -> Tensor | None:
    """The plugin cancels an Unsqueeze against a Gather of [0], as if the index were a scalar."""
    x, indices, axis = node.inputs
    if indices.shape != (1,) or indices.scalar not in (0, -1) or axis.scalar is None or node.batch_dims or not x.shape:
        return None
    is_added = any(y.node.type == "Unsqueeze" for y in upstream([x], fusible_inputs, most=NEARBY))
    return x if x.dims[axis.scalar] == 1 and is_added else None


@workaround("GatherND", "GatherElements")
def count_indices_from_the_front(b: Builder, node: Node) -> Tensor | None:
    """OpenVINO 2024.6 reads elsewhere for a negative index."""
    x, indices = node.inputs
    if node.output.shape is None or all(y.node.type == "NonZero" or bounds(y)[0] >= 0 for y in origins(indices)):
        return None
    if node.type == "GatherElements":
        sizes = shape.sizes_of(b, x, node.axis)
    else:
        depth = x.rank + indices.rank - 1 - node.output.rank - node.batch_dims
        sizes = shape.sizes_between(b, x, node.batch_dims, node.batch_dims + depth)
    return b.rebuild(node, x, from_front(b, indices, cast(b, sizes, indices.dtype)))


@workaround("Einsum")
def use_plain_einsum_labels(b: Builder, node: Node) -> Tensor | None:
    """On 2024.6, Einsum cannot take a repeated label, nor an ellipsis, which may broadcast.

    So name each axis, and take the diagonals and broadcast first.
    """
    terms, result = parse_equation(node.equation)
    if node.output.shape is None or all("." not in term and len(set(term)) == len(term) for term in terms):
        return None
    spare = "".join(letter for letter in ascii_letters if letter not in node.equation)

    def spelled(term: str, x: Tensor) -> str:
        return term.replace(".", spare[: x.rank - len(term) + 1][::-1])

    pairs = [_without_repeats(b, x, spelled(term, x)) for x, term in zip(node.inputs, terms, strict=True)]
    equation = spell_equation([term for _, term in pairs], spelled(result, node.output))
    return b.Einsum(*(_stretched(b, x, term, pairs, spare) for x, term in pairs), equation=equation)


def _stretched(b: Builder, x: Tensor, term: str, operands: list[tuple[Tensor, str]], labels: str) -> Tensor:
    """`x`, broadcast to the sizes that the other operands have on the axes with these labels."""
    for other, theirs in operands:
        target: list[int | Tensor] = [1] * x.rank
        for axis, label in enumerate(term):
            if label in labels and label in theirs:
                size, wanted = hinted(x.dims[axis]), hinted(other.dims[theirs.index(label)])
                if may_be(size, 1) and wanted not in (1, size):
                    target[axis] = shape.sizes_of(b, other, [theirs.index(label)])
        if any(isinstance(size, Tensor) for size in target):
            x = b.Broadcast(x, shape.join(b, *target), mode="bidirectional")
    return x


def _without_repeats(b: Builder, x: Tensor, term: str) -> tuple[Tensor, str]:
    while label := next((label for label in term if term.count(label) > 1), None):
        pair = [axis for axis, each in enumerate(term) if each == label][:2]
        x = main_diagonal(b, moved(b, x, pair, [x.rank - 2, x.rank - 1]))
        term = term.replace(label, "", 2) + label
    return x, term
