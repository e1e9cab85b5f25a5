"""Takes apart a merged decoder: one If, with a branch for the first step and a branch for the others."""

from __future__ import annotations

from typing import NamedTuple

from mo.graph.graph import Graph, Node
from mo.graph.node import Body
from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.graph.walk import upstream
from mo.middle.states import StateError
from mo.ops.builder import Builder
from mo.ops.control import bodies_of, results_of

from ..middle.control import inlined
from .caches import find_caches
from .prompts import has_causal_mask, takes_a_prompt
from .variables import may_feed


class Settled(NamedTuple):
    """An input and the output that feeds it, which only the first step computes: as `value`."""

    parameter: Node
    result: Node
    value: Tensor


class Merged(NamedTuple):
    """`switch` chose the branch, and was `first_value` in the first step.

    is_causal       the first step has a causal mask
    takes_a_prompt  the later steps' branch is right for several tokens at once
    traced          the inputs that only later steps read, such as the position of their one token
    """

    switch: Node
    first_value: bool
    is_causal: bool
    takes_a_prompt: bool
    traced: set[Node]
    settled: list[Settled]


def unmerge(graph: Graph) -> Merged | None:
    """Leave only the branch that extends the caches, and what the other one computes for good."""
    for node in graph.of_type("If"):
        switch = _switch(node)
        extends = [bool(find_caches(body.graph)) for body in bodies_of(node)]
        if switch and extends.count(True) == 1:
            first, later = bodies_of(node)[:: 1 if extends[1] else -1]
            traced = _read_only_later(graph, node, first, later)
            traits = has_causal_mask(first.graph), takes_a_prompt(graph, first.graph, later.graph)
            return Merged(switch, extends[1], *traits, set(traced), _inline(graph, node, first, later, traced))
    return None


def _switch(node: Node) -> Node | None:
    """The input that is the If's condition, and nothing else."""
    *_, source = chain = list(upstream(node.inputs[:1], lambda step: step.inputs[: step.is_op("Convert", "Reshape")]))
    return source.node if source.node.type == "Parameter" and all(len(x.readers) == 1 for x in chain) else None


def _read_only_later(graph: Graph, node: Node, first: Body, later: Body) -> list[Node]:
    """The inputs that later steps read and do not extend, and that the first step does without."""
    extended = {cache.parameter for cache in find_caches(later.graph)}
    read = {node.inputs[link.port] for link in later.inputs if link.node not in extended}
    read -= {node.inputs[link.port] for link in first.inputs}
    return [parameter for parameter in graph.parameters if parameter.output in read]


def _inline(graph: Graph, node: Node, first: Body, later: Body, read_later: list[Node]) -> list[Settled]:
    pairs = _settled_pairs(node, first, later, [fed for fed in read_later if is_float(fed.output.dtype)])
    b = Builder(graph, node.name)
    values = inlined(b, node, first, [results_of(first)[result.inputs[0].idx] for _, result in pairs])
    for old, new in zip(node.outputs, inlined(b, node, later, results_of(later)), strict=True):
        graph.replace(old, new)
    graph.prune(node)
    return [Settled(*pair, value) for pair, value in zip(pairs, values, strict=True)]


def _settled_pairs(node: Node, first: Body, later: Body, inputs: list[Node]) -> list[tuple[Node, Node]]:
    """These inputs, with the outputs that only the first step computes.

    Nothing links the two but their order, in which exporters list them alike.
    """
    idle = {x for x, own in zip(node.outputs, results_of(later), strict=True) if own.node.is_op("Const", "Parameter")}
    outputs = [result for result in node.graph.results if result.inputs[0] in idle]
    made = [results_of(first)[result.inputs[0].idx] for result in outputs]
    if len(inputs) != len(outputs) or not all(map(may_feed, made, (fed.output for fed in inputs))):
        raise StateError(
            f"the branches of '{node.name}' leave {len(inputs)} input(s) and {len(outputs)} output(s) beside the "
            "caches, which cannot be paired"
        )
    return list(zip(inputs, outputs, strict=True))
