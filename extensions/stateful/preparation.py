"""The half of `--stateful` that comes before simplifying, which then has equal sizes to work with."""

from __future__ import annotations

from typing import NamedTuple

from mo.error import Error, UnsupportedError
from mo.graph.graph import Graph, Node
from mo.graph.walk import data_inputs, downstream, upstream
from mo.lowering.attention import lowest_logit
from mo.middle.states import BEAMS, NoCacheError, Pair, States, Step
from mo.ops.builder import Builder

from .branches import Settled, unmerge
from .caches import Cache, find_caches
from .masks import causal_conditions
from .outputs import drop_unasked_outputs
from .step_sizes import StepSizes
from .ties import Ties, tie_sizes
from .variables import output_name, read, store, variable_name

_NO_CACHE = (
    "--stateful found no key/value cache: no input is extended by a Concat and then returned as an output. Export the "
    'model with its past keys and values, or name the state yourself, as in --stateful "h=h_out,c=c_out"'
)


class Prepared(NamedTuple):
    """The inputs that are caches, and the sizes of a step."""

    caches: list[Node]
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
        raise Error(f"the model has an input '{BEAMS}' already")
    ties = tie_sizes(graph, caches)
    if merged:
        _share_among_beams(graph, ties.step)
    if merged and merged.is_causal:
        _make_causal(graph, caches, ties.step)
    drop_unasked_outputs(graph, (cache.result for cache in caches))
    states.step, states.tokens = ties.step, ties.tokens.output.label
    states.mask = ties.mask.output.label if ties.mask else ""
    states.pending = Prepared([cache.parameter for cache in caches], ties)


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


def _share_among_beams(graph: Graph, step: Step) -> None:
    """openvino-genai feeds one row of the encoder's output for all beams. A product broadcasts it; a Reshape cannot."""
    b = Builder(graph, "beams")
    sizes = StepSizes(b, graph.parameters)
    for state in (node.output for node in graph.of_type("ReadValue")):
        if ports := [port for port in state.readers if port.node.type == "Reshape"]:
            rows = sizes.of((step.batch, *[1] * (state.rank - 1)))
            graph.replace(state, b.Broadcast(state, rows, mode="bidirectional"), ports)


def _make_causal(graph: Graph, caches: list[Cache], step: Step) -> None:
    """The later steps' branch now takes the prompt too. It was traced on one token, and may lack the causal mask."""
    b = Builder(graph, "causal")
    (visible,) = causal_conditions(b, StepSizes(b, graph.parameters), step)
    extended = [concat.output for cache in caches for concat in cache.extensions]
    ports = downstream(extended, lambda port: port.node.type != "ShapeOf" and not _is_past_scores(port.node))
    for softmax in dict.fromkeys(port.node for port in ports if port.node.type == "Softmax"):
        b.name, logits = softmax.name, softmax.inputs[0]
        if (logits.shape or ())[-2:] != visible.shape:
            raise UnsupportedError(f"the scores of '{softmax.name}' are not [..., new tokens, all tokens]")
        softmax.in_port(0).set_source(b.Select(visible, logits, lowest_logit(logits.dtype)))


def _is_past_scores(node: Node) -> bool:
    """Whether a node is a Softmax, or the product that weighs values by one."""
    weights = upstream(node.inputs[:1], lambda step: step.inputs[: step.type == "Convert"] or data_inputs(step))
    return node.type == "Softmax" or (node.type == "MatMul" and any(x.node.type == "Softmax" for x in weights))
