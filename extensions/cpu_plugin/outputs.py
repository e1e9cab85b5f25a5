"""Keeps the plugin from losing the model's outputs."""

from __future__ import annotations

from mo.graph.dim import hinted
from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.graph.types import I64
from mo.middle.passes import graph_pass
from mo.ops.builder import Builder
from mo.utils import shape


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


@graph_pass(in_bodies=False)
def compute_empty_outputs(graph: Graph) -> None:
    """OpenVINO 2024.6 crashes on an output that is an empty int64 constant, or that it folds into one."""
    for result in graph.results:
        (x,) = result.inputs
        if x.dtype != I64 or compute_empty_outputs.name in x.node.meta.workarounds:
            continue
        if 0 in map(hinted, (x.node.inputs[0] if x.node.type == "NonZero" else x).shape or ()):
            b = Builder(graph, result.name, simplify=False).annotated(workarounds=(compute_empty_outputs.name,))
            draw = b.RandomUniform([1], 0, 1, output_type=I64)  # the plugin folds nothing that reads one
            graph.replace(x, b.BitwiseOr(x, shape.as_scalar(b, draw)), [result.in_port(0)])
