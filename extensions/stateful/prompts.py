"""Fits the later steps' branch of a merged decoder, which was traced on one token, for taking the prompt too."""

from __future__ import annotations

from contextlib import suppress

import numpy as np

from mo.graph.dim import Symbol, atoms_of
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import Array, is_float
from mo.graph.walk import data_inputs, downstream, upstream, value_inputs
from mo.lowering.attention import lowest_logit
from mo.middle.input_sizes import input_symbols
from mo.middle.states import StateError, Step
from mo.ops.builder import Builder

from .caches import Cache, find_caches, length_axis
from .masks import causal_conditions
from .scores import HIDDEN
from .step_sizes import StepSizes
from .trial import Trial, UnknowableError

_PROMPT = 3


def has_causal_mask(branch: Graph) -> bool:
    """Whether positions decide some attention's mask: by a Range, or by a stored table."""
    logits = [softmax.inputs[0] for softmax in branch.of_type("Softmax")]
    behind = upstream(logits, lambda node: () if node.type == "MatMul" else value_inputs(node))
    return any(x.node.type == "Range" or _is_table(x) for x in behind)


def _is_table(x: Tensor) -> bool:
    return x.constant is not None and x.rank > 1 and x.dims[-1] == x.dims[-2] != 1


def make_causal(graph: Graph, caches: list[Cache], step: Step) -> None:
    """One token needs no causal mask, so the attention over the caches may lack it."""
    b = Builder(graph, "causal")
    (visible,) = causal_conditions(b, StepSizes(b, graph.parameters), step)
    extended = [concat.output for cache in caches for concat in cache.extensions]
    ports = downstream(extended, lambda port: port.node.type != "ShapeOf" and not _is_past_scores(port.node))
    for softmax in dict.fromkeys(port.node for port in ports if port.node.type == "Softmax"):
        b.name, logits = softmax.name, softmax.inputs[0]
        if (logits.shape or ())[-2:] != visible.shape:
            raise StateError(f"the scores of '{softmax.name}' are not [..., new tokens, all tokens]")
        softmax.in_port(0).set_source(b.Select(visible, logits, lowest_logit(logits.dtype)))


def _is_past_scores(node: Node) -> bool:
    """Whether a node is a Softmax, or weighs values by one."""
    weights = upstream(node.inputs[:1], lambda step: step.inputs[: step.type == "Convert"] or data_inputs(step))
    return node.type == "Softmax" or (node.type == "MatMul" and any(x.node.type == "Softmax" for x in weights))


def takes_a_prompt(graph: Graph, first: Graph, later: Graph) -> bool:
    """Whether both branches give a prompt's tokens the same positions, and as many answers.

    A branch that is hard-coded for one token would broadcast that token's position over all of them.
    """
    resolve = graph.facts.resolve
    concats = [concat for cache in find_caches(later) for concat in cache.extensions]
    cached = {atom for concat in concats for atom in atoms_of(resolve(concat.inputs[0].dims[length_axis(concat)]))}
    symbols = {atom for size in input_symbols(graph) for atom in atoms_of(resolve(size)) if isinstance(atom, Symbol)}
    trial = Trial(graph.facts, {size: 0 if size in cached else _PROMPT for size in symbols if size.hint is None})
    with suppress(UnknowableError):
        answers = [shape for branch in (first, later) if (shape := branch.results[0].inputs[0].shape)]
        if len(set(map(trial.numbers, answers))) > 1:
            return False
    ours, theirs = (_position_signals(branch, trial) for branch in (first, later))
    # What only one of them has comes to the other by an input.
    return _are_among(ours, theirs) or _are_among(theirs, ours)


def _position_signals(branch: Graph, trial: Trial) -> list[Array]:
    """The floats that a branch computes from sizes alone, but for masks: embeddings, angles and biases."""
    fixed: set[Node] = set()
    varying: dict[Node, None] = {}
    for node in branch.ordered():
        sources = [x.node for x in node.inputs if x is not None]
        if node.type == "Const" or (sources and fixed.issuperset(sources)):
            fixed.add(node)
        elif node.type == "ShapeOf" or (sources and all(source in fixed or source in varying for source in sources)):
            varying[node] = None
    signals = []
    for x in (x for node in varying for x in node.outputs if is_float(x.dtype)):
        if any(port.node not in varying for port in x.readers):
            with suppress(UnknowableError):
                signals.append(trial.value(x).astype(float))
    return [signal for signal in signals if len(np.unique(signal[signal > HIDDEN])) > 1]


def _are_among(signals: list[Array], others: list[Array]) -> bool:
    return all(any(_is_alike(signal, other) for other in others) for signal in signals)


def _is_alike(a: Array, b: Array) -> bool:
    """Equal, wherever neither is masked."""
    try:
        a, b = np.broadcast_arrays(a, b.reshape(a.shape) if a.size == b.size else b)
    except ValueError:
        return False
    return bool((np.isclose(a, b, atol=1e-6) | (np.minimum(a, b) <= HIDDEN)).all())
