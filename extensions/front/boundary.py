"""The passes that act on options. Their code loads only when there is something to do."""

from __future__ import annotations

from mo.graph.graph import Graph
from mo.middle.input_sizes import declare
from mo.middle.passes import graph_pass

from .unfit_branches import hide_sizes_from_unfit_branches


@graph_pass(in_bodies=False)
def add_preprocessing(graph: Graph) -> None:
    if plan := graph.meta.preprocessing:
        from .preprocessing import apply_plan

        graph.meta.preprocessing = None
        apply_plan(graph, plan)


@graph_pass(in_bodies=False)
def fold_channel_reversal(graph: Graph) -> None:
    if reversals := graph.meta.reversals:
        from .channel_reversal import fold_reversal

        graph.meta.reversals = ()
        for gather in reversals:
            if gather.alive:
                fold_reversal(gather)


@graph_pass(in_bodies=False)
def declare_pinned_sizes(graph: Graph) -> None:
    """Give the inputs their numbers. The other passes have seen symbols, so the runtime can still reshape the IR."""
    declare(graph, graph.meta.pinned_sizes | graph.meta.fixed_sizes)
    if not graph.meta.is_literal:
        for part in graph.with_bodies():
            hide_sizes_from_unfit_branches(part)
    if getattr(graph.graph.get("cmd_params"), "output_names", ()):
        from .outputs import drop_other_names

        drop_other_names(graph)  # only now have the passes stopped moving names
