"""Carries out --keep_f32."""

from __future__ import annotations

from mo.graph.graph import Graph
from mo.lowering.kept_layers import keep_in_f32, named_layers
from mo.middle.passes import graph_pass


@graph_pass(in_bodies=False)
def keep_layers_in_f32(graph: Graph) -> None:
    """Have the layers that the user names compute in f32 at any precision."""
    if patterns := graph.graph["cmd_params"].keep_f32:
        keep_in_f32(graph, named_layers(graph, patterns))
