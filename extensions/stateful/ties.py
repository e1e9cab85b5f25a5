"""Ties the sizes that are equal once the caches are state.

All caches start empty and grow together, so they have one length. The inputs that describe the new tokens have one
length too, and the mask has a column for each old and new token. The file's names for these axes are not needed.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from mo.error import Error, about
from mo.graph.dim import Call, Dim, Symbol, atoms_of, broadcast, hinted, if_zero, show
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.walk import downstream, upstream
from mo.middle.input_sizes import declared_shape, redeclare
from mo.middle.states import Step

from .caches import Cache, length_axis


class Ties(NamedTuple):
    """The sizes of a step, the input that has its tokens, and the one with a column for each token so far."""

    step: Step
    tokens: Node
    mask: Node | None


def tie_sizes(graph: Graph, caches: list[Cache]) -> Ties:
    concats = {concat for cache in caches for concat in cache.extensions}
    first = next(node for node in graph.ordered() if node in concats)
    stored = {cache.parameter for cache in caches}
    new_part, resolve = first.inputs[1], graph.facts.resolve
    lengths = set(_candidates(resolve(new_part.dims[length_axis(first)])))
    feeding = [node for node in _inputs_behind(new_part) if node not in stored and len(node.shape or ()) > 1]
    if not feeding:
        raise Error(f"no input with a batch and a length feeds '{first.name}', which extends a cache")
    tokens = next((node for node in feeding if lengths & set(map(resolve, node.shape))), feeding[0])
    shape = declared_shape(tokens) or ()
    axis = next((axis for axis in (1, 0) if resolve(shape[axis]) in lengths), 1)
    step = Step(shape[1 - axis], shape[axis], Symbol("past"))

    rows: set[Dim] = {atom for size in graph.facts.resolve_all(new_part.dims) for atom in atoms_of(size)}
    scores = _first_scores(first)
    others = [node for node in _inputs_behind(scores) if node not in stored and node is not tokens]
    masking = [node for node in _inputs_behind(scores, "MatMul") if node in others and _may_be_mask(node, lengths)]
    masks = [node for node in masking if node not in feeding] or masking
    mask = masks[0] if len(masks) == 1 else None  # else which is which would be a guess
    shapes = {
        node: tuple(_tied(node, axis, step, lengths, rows, node is mask) for axis in range(len(node.shape)))
        for node in others
        if node is mask or node not in masks
    }
    shapes |= {cache.parameter: _with_length(cache, step.past) for cache in caches}
    for size in step[:2]:
        graph.facts.bound(size, 1)
    with about("with caches of one length"):
        redeclare(graph, shapes, graph.facts)
        for concat in (node for node in graph.ordered() if node in concats):
            added = graph.facts.resolve(concat.inputs[1].dims[length_axis(concat)])
            if graph.facts.resolve(step.new) in _candidates(added):  # the others are slices of a table of positions
                graph.facts.equate(added, step.new)
        graph.clean_up()
    return Ties(step, tokens, mask)


def _candidates(size: Dim) -> Iterator[Dim]:
    """The sizes that `size` is one of."""
    if isinstance(size, Call) and size.function in (broadcast, if_zero):
        for part in size.args if size.function is broadcast else size.args[:1]:
            yield from _candidates(part)
    else:
        yield size


def _inputs_behind(x: Tensor, *barriers: str) -> list[Node]:
    """The inputs of known rank whose values, and not just sizes, reach `x` by way of no such op."""

    def through(node: Node) -> list[Tensor]:
        is_fused = barriers and node.type == "ScaledDotProductAttention"
        return [] if node.is_op("ShapeOf", *barriers) else node.inputs[3:] if is_fused else node.inputs

    behind = set(upstream([x], through))
    return [node for node in x.node.graph.parameters if node.output in behind and node.shape is not None]


def _first_scores(concat: Node) -> Tensor:
    """The output of the first attention: what is made of the first cache, with all the masks."""
    attention = ("Softmax", "ScaledDotProductAttention")
    ends = (*attention, "ShapeOf")
    reached = {port.node for port in downstream(concat.outputs, lambda port: not port.node.is_op(*ends))}
    found = (node for node in concat.graph.ordered() if node in reached and node.is_op(*attention))
    return next(found, concat).output


def _may_be_mask(node: Node, lengths: set[Dim]) -> bool:
    last = node.graph.facts.resolve(node.shape[-1]) if len(node.shape) > 1 else 0
    return last not in lengths and not isinstance(hinted(last), int)


def _tied(node: Node, axis: int, step: Step, lengths: set[Dim], rows: set[Dim], is_mask: bool) -> Dim:
    """What an axis of an input of the first attention is. Masks are [batch, keys] or [batch, 1, queries, keys]."""
    shape = declared_shape(node) or ()
    size, known, last = shape[axis], node.graph.facts.resolve(shape[axis]), len(shape) - 1
    if isinstance(known, int):
        return size
    if known in lengths:
        role = step.new
    elif known in rows or axis == 0 < last:
        role = step.batch
    elif is_mask and axis == last:
        role = step.past + step.new
    else:
        role = step.new if (axis == last - 1 if is_mask else last <= 1) else size
    is_traced = last == 0 and hinted(size) == 1  # the positions of the one token that an exporter has traced
    return role if is_traced or hinted(size) in (size, hinted(role)) else size


def _with_length(cache: Cache, past: Dim) -> tuple[Dim, ...]:
    node, concat = cache.parameter, cache.extensions[0]
    resolve, shape = node.graph.facts.resolve, declared_shape(node) or ()
    length = resolve(concat.inputs[0].dims[length_axis(concat)])
    if isinstance(hinted(length), int) or list(map(resolve, shape)).count(length) != 1:
        declared = show(tuple(map(hinted, shape)))
        raise Error(f"the cache '{node.output.label}' {declared} cannot grow: give its length as ? in --input")
    return tuple(past if resolve(size) == length else size for size in shape)
