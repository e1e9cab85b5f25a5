"""Finds a decoder's caches by their structure: an input that is extended, and returned."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from mo.graph.dim import Dim
from mo.graph.graph import Graph, Node
from mo.graph.port import InPort, Tensor
from mo.graph.types import is_float
from mo.graph.walk import carries_data, downstream
from mo.middle.states import Step

from .trial import StepTrial, UnknowableError

_TRIAL_SIZES = (2, 3, 4)


class Cache(NamedTuple):
    """A Parameter, the Result that is fed back to it, and the Concats between: two, if it packs keys and values."""

    parameter: Node
    result: Node
    extensions: list[Node]


def moves_data(port: InPort) -> bool:
    node = port.node
    return carries_data(port) or (node.type == "Convert" and is_float(node.output.dtype))


def length_axis(concat: Node) -> int:
    return concat.axis % concat.output.rank


def added_length(concat: Node) -> Dim:
    return concat.graph.facts.resolve(concat.inputs[1].dims[length_axis(concat)])


def extensions_of(past: Tensor) -> list[Node]:
    """The Concats that append something to `past`."""
    reached = downstream([past], lambda port: moves_data(port) and port.node.type != "Concat")
    return [port.node for port in reached if _appends(port)]


def find_caches(graph: Graph) -> list[Cache]:
    return [cache for node in graph.parameters if (cache := cache_of(node))]


def cache_of(parameter: Node) -> Cache | None:
    past = parameter.output
    if not past.shape or not is_float(past.dtype):
        return None
    concats = extensions_of(past)
    returned = [
        [result for result in results_after(concat) if _is_extended(past, concat, result)] for concat in concats
    ]
    shared = [result for result in returned[0] if all(result in others for others in returned)] if concats else []
    return Cache(parameter, shared[0], concats) if shared else None


def _appends(port: InPort) -> bool:
    node = port.node
    return node.type == "Concat" and port.idx == 0 and len(node.inputs) == 2 and node.output.shape is not None


def results_after(concat: Node) -> Iterator[Node]:
    return (port.node for port in downstream(concat.outputs, moves_data) if port.node.type == "Result")


def _is_extended(past: Tensor, concat: Node, result: Node) -> bool:
    """Whether the result has the input's form and the Concat's whole length."""
    present, facts = result.inputs[0], concat.graph.facts
    if present.dtype != past.dtype or len(present.shape or ()) != past.rank:
        return False
    return facts.resolve(concat.output.dims[length_axis(concat)]) in facts.resolve_all(present.dims)


def returns_what_it_reads(cache: Cache, step: Step) -> bool:
    """Whether the next step, fed the result, finds before each Concat what this step has made there."""
    graph, present = cache.parameter.graph, cache.result.inputs[0]
    if present.node in cache.extensions and present.node.inputs[0] is cache.parameter.output:
        return True
    try:
        now, made, first = StepTrial(graph, step, _TRIAL_SIZES), {}, 1
        for concat in cache.extensions:
            made[concat.output] = now.counted(concat.output.dims, first)
            first += made[concat.output].size
        later = StepTrial(graph, step, (now.batch, now.new, now.past + now.new))
        later.fresh({cache.parameter.output: now.fresh(made).value(present)})
        return all(np.array_equal(later.value(x.node.inputs[0]), value) for x, value in made.items())
    except UnknowableError:
        return False
