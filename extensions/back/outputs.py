"""Keeps the model's outputs apart."""

from __future__ import annotations

from mo.graph.graph import Graph
from mo.middle.passes import graph_pass
from mo.ops.builder import Builder


@graph_pass(in_bodies=False)
def separate_aliased_outputs(graph: Graph) -> None:
    """Give each output a tensor of its own: the CPU plugin keeps only one name of those that share a tensor."""
    taken = set()
    for result in graph.results:
        (tensor,) = result.inputs
        renames_input = tensor.node.type == "Parameter" and result.get("output_names", tensor.names) != tensor.names
        if tensor in taken or renames_input:
            result.in_port(0).set_source(Builder(graph, result.name, simplify=False).Identity(tensor))
        taken.add(result.inputs[0])
