"""The half of `--stateful` that comes before simplifying, which then has equal sizes to work with."""

from __future__ import annotations

from typing import NamedTuple

from mo.graph.graph import Graph, Node
from mo.middle.states import BEAMS, NoCacheError, Pair, StateError, States, Step
from mo.ops.builder import Builder

from .branches import Merged, Settled, unmerge
from .caches import Cache, find_caches
from .carried import Carried, find_carried
from .outputs import drop_unasked_outputs
from .prompts import make_causal
from .step_sizes import StepSizes
from .ties import Ties, tie_sizes
from .variables import output_name, read, store, variable_name

_ONE_TOKEN = "the decoder's later steps are exported for one token, so the IR takes a prompt one token at a time"
_NO_CACHE = (
    "--stateful found no key/value cache: no input is extended by a Concat and then returned as an output. Export the "
    'model with its past keys and values, or name the state yourself, as in --stateful "h=h_out,c=c_out"'
)


class Prepared(NamedTuple):
    """The inputs that are caches, the state beside them, and the sizes of a step."""

    caches: list[Node]
    carried: list[Carried]
    ties: Ties


def prepare_decoder(graph: Graph, states: States) -> None:
    if merged := unmerge(graph):
        for entry in merged.settled:
            _keep_settled(graph, states, entry)
        states.switch = (merged.switch.output.label, merged.first_value)
        graph.remove(merged.switch)
        graph.clean_up()
    if not (caches := find_caches(graph)):
        raise NoCacheError("the model is stateful already" if graph.of_type("ReadValue") else _NO_CACHE)
    if any(BEAMS in node.output.names for node in graph.parameters):
        raise StateError(f"the model has an input '{BEAMS}' already")
    carried = find_carried(graph, caches)
    if merged:
        ties = tie_sizes(graph, caches, carried, merged.traced, not merged.takes_a_prompt)
        _serve_the_first_step(graph, merged, caches, ties.step)
    else:
        ties = tie_sizes(graph, caches, carried)
    drop_unasked_outputs(graph, [cache.result for cache in caches] + [state.result for state in carried])
    states.step, states.tokens = ties.step, ties.tokens.output.label
    states.mask = ties.mask.output.label if ties.mask else ""
    states.pending = Prepared([cache.parameter for cache in caches], carried, ties)


def _keep_settled(graph: Graph, states: States, entry: Settled) -> None:
    """The runtime computes an initializer only after a reset. Beams share their row's, so it is not reordered."""
    parameter, result, value = entry
    b, name = Builder(graph, parameter.name), variable_name(parameter, result)
    states.pairs.append(Pair(parameter.output.label, output_name(result), value.dims, is_settled=True))
    state = read(b, name, value, value.dims)
    for own, first in zip(state.dims[1:], value.dims[1:], strict=True):
        graph.facts.equate(own, first)
    graph.replace(parameter.output, state)
    store(b, name, state)
    graph.remove(result)
    graph.remove(parameter)


def _serve_the_first_step(graph: Graph, merged: Merged, caches: list[Cache], step: Step) -> None:
    _share_among_beams(graph, step)
    if step.new == 1:
        graph.graph.setdefault("warnings", []).append(_ONE_TOKEN)
    elif merged.is_causal:
        make_causal(graph, caches, step)


def _share_among_beams(graph: Graph, step: Step) -> None:
    """openvino-genai feeds one row of the encoder's output for all beams. A product broadcasts it; a Reshape cannot."""
    b = Builder(graph, "beams")
    sizes = StepSizes(b, graph.parameters)
    for state in (node.output for node in graph.of_type("ReadValue")):
        if ports := [port for port in state.readers if port.node.type == "Reshape"]:
            rows = sizes.of((step.batch, *[1] * (state.rank - 1)))
            graph.replace(state, b.Broadcast(state, rows, mode="bidirectional"), ports)
