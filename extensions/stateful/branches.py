"""Takes apart a merged decoder: one If, with a branch for the first step and a branch for the others."""

from __future__ import annotations

from typing import NamedTuple

from mo.error import UnsupportedError
from mo.graph.dim import hinted, may_be
from mo.graph.graph import Graph, Node
from mo.graph.node import Body
from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.graph.walk import upstream
from mo.ops.builder import Builder
from mo.ops.control import bodies_of, results_of

from ..middle.control import inlined
from .caches import find_caches


class Settled(NamedTuple):
    """An input and the output that feeds it, which only the first step computes: as `value`."""

    parameter: Node
    result: Node
    value: Tensor


class Merged(NamedTuple):
    """`switch` chose the branch, and was `first_value` in the first step. `is_causal` speaks of that step."""

    switch: Node
    first_value: bool
    settled: list[Settled]
    is_causal: bool


def unmerge(graph: Graph) -> Merged | None:
    """Leave only the branch that extends the caches, and what the other one computes for good."""
    for node in graph.of_type("If"):
        switch = _switch(node)
        extends = [bool(find_caches(body.graph)) for body in bodies_of(node)]
        if switch and extends.count(True) == 1:
            first, later = bodies_of(node)[:: 1 if extends[1] else -1]
            is_causal = _has_causal_mask(first)
            return Merged(switch, extends[1], _inline(graph, node, first, later), is_causal)
    return None


def _switch(node: Node) -> Node | None:
    """The input that is the If's condition, and nothing else."""
    *_, source = chain = list(upstream(node.inputs[:1], lambda step: step.inputs[: step.is_op("Convert", "Reshape")]))
    return source.node if source.node.type == "Parameter" and all(len(x.readers) == 1 for x in chain) else None


def _has_causal_mask(body: Body) -> bool:
    """Whether positions decide some attention's mask: by a Range, or by a stored table."""
    logits = [softmax.inputs[0] for softmax in body.graph.of_type("Softmax")]
    behind = upstream(logits, lambda node: () if node.is_op("ShapeOf", "MatMul") else node.inputs)
    return any(x.node.type == "Range" or (x.constant is not None and _is_square(x)) for x in behind)


def _is_square(x: Tensor) -> bool:
    return x.rank > 1 and x.dims[-1] == x.dims[-2] != 1


def _inline(graph: Graph, node: Node, first: Body, later: Body) -> list[Settled]:
    pairs = _settled_pairs(graph, node, first, later)
    b = Builder(graph, node.name)
    values = inlined(b, node, first, [results_of(first)[result.inputs[0].idx] for _, result in pairs])
    for old, new in zip(node.outputs, inlined(b, node, later, results_of(later)), strict=True):
        graph.replace(old, new)
    graph.prune(node)
    return [Settled(*pair, value) for pair, value in zip(pairs, values, strict=True)]


def _settled_pairs(graph: Graph, node: Node, first: Body, later: Body) -> list[tuple[Node, Node]]:
    """The inputs that only later steps read and do not extend, with the outputs that only the first step computes.

    Nothing links the two but their order, in which exporters list them alike.
    """
    extended = {cache.parameter for cache in find_caches(later.graph)}
    read_later = {node.inputs[link.port] for link in later.inputs if link.node not in extended}
    read_later -= {node.inputs[link.port] for link in first.inputs}
    inputs = [fed for fed in graph.parameters if fed.output in read_later and is_float(fed.output.dtype)]
    idle = {x for x, own in zip(node.outputs, results_of(later), strict=True) if own.node.is_op("Const", "Parameter")}
    outputs = [result for result in graph.results if result.inputs[0] in idle]
    made = [results_of(first)[result.inputs[0].idx] for result in outputs]
    if len(inputs) != len(outputs) or not all(map(_may_feed, made, (fed.output for fed in inputs))):
        raise UnsupportedError(
            f"the branches of '{node.name}' leave {len(inputs)} input(s) and {len(outputs)} output(s) beside the "
            "caches, which cannot be paired"
        )
    return list(zip(inputs, outputs, strict=True))


def _may_feed(made: Tensor, fed: Tensor) -> bool:
    if made.dtype != fed.dtype or made.shape is None or len(fed.shape or ()) != made.rank:
        return False
    return all(may_be(hinted(ours) - hinted(theirs), 0) for ours, theirs in zip(made.dims, fed.dims, strict=True))
