"""Keeps the model's outputs apart."""

from __future__ import annotations

from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.middle.passes import graph_pass
from mo.ops.builder import Builder


@graph_pass(in_bodies=False)
def separate_aliased_outputs(graph: Graph) -> None:
    """Give each output a tensor of its own: the CPU plugin keeps only one name of those that share a tensor."""
    first: dict[Tensor, set[str]] = {node.output: set(node.output.names) for node in graph.parameters}
    copies: dict[tuple[Tensor, frozenset[str]], Tensor] = {}
    for result in graph.results:
        (tensor,), names = result.inputs, frozenset(result.get("output_names", ()))
        known = first.setdefault(tensor, set(names))
        if names and known.isdisjoint(names):  # outputs that share a name are one output, listed twice
            if (tensor, names) not in copies:
                copies[tensor, names] = Builder(graph, result.name, simplify=False).Identity(tensor)
            result.in_port(0).set_source(copies[tensor, names])
