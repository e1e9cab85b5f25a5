"""The passes of `--stateful` and `--last_logits`. Their code loads only when there is something to do."""

from __future__ import annotations

from mo.graph.graph import Graph
from mo.middle.passes import graph_pass


@graph_pass(in_bodies=False)
def pair_states(graph: Graph) -> None:
    """Find the inputs and outputs that are to be state, and tie the sizes that are then equal."""
    states = graph.meta.states
    if states is None or states.pairs or states.pending:
        return
    asked = graph.graph["cmd_params"].stateful
    if asked is True:
        from .preparation import prepare_decoder

        prepare_decoder(graph, states)
    else:
        from .named_pairs import keep_named_pairs

        keep_named_pairs(graph, states, asked)


@graph_pass(in_bodies=False)
def keep_caches_as_state(graph: Graph) -> None:
    if (states := graph.meta.states) and states.pending:
        from .decoder import make_stateful

        make_stateful(graph, states)


@graph_pass(in_bodies=False)
def arrange_projections(graph: Graph) -> None:
    if (states := graph.meta.states) and states.step:
        from .projections import merge_sibling_products, store_all_by_rows

        merge_sibling_products(graph)
        graph.clean_up()
        store_all_by_rows(graph)


@graph_pass(in_bodies=False)
def keep_last_logits(graph: Graph) -> None:
    if graph.meta.wants_last_logits:
        from .logits import keep_last_token

        graph.meta.wants_last_logits = False
        keep_last_token(graph)
