"""The passes that act on options. Their code loads only when there is something to do."""

from __future__ import annotations

from mo.graph.dim import substitute
from mo.graph.graph import Graph
from mo.middle.passes import graph_pass


@graph_pass(in_bodies=False)
def add_preprocessing(graph: Graph) -> None:
    if plan := graph.graph.pop("preprocessing", None):
        from .preprocessing import apply_plan

        apply_plan(graph, plan)


@graph_pass(in_bodies=False)
def fold_channel_reversal(graph: Graph) -> None:
    if graph.graph.get("reversals"):
        from .channel_reversal import fold_reversal

        for gather in graph.graph.pop("reversals"):
            if gather.alive:
                fold_reversal(gather)


@graph_pass(in_bodies=False)
def declare_pinned_sizes(graph: Graph) -> None:
    """The other passes have seen these sizes as symbols, so the runtime can still reshape the IR."""
    if pins := graph.graph.pop("pinned_sizes", None):
        for node in graph.parameters:
            node["shape"] = node.shape and tuple(substitute(size, pins) for size in node.shape)
