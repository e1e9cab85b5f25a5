"""Keeps the recurrent sequence ops clear of the cases in which the CPU plugin departs from their specification."""

from __future__ import annotations

import numpy as np

from mo.error import UnsupportedError
from mo.graph.dim import hinted, is_static, may_be
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.walk import may_come_from
from mo.lowering.operands import cast, positions, reshaped
from mo.lowering.sequence_lengths import distinct_lengths, zeroed_if_empty
from mo.middle.passes import graph_pass, workaround
from mo.ops.builder import Builder
from mo.ops.recurrent import DIRECTIONS, Recurrent
from mo.utils.shape import as_int64, join, sizes_of

# A gate's sum beyond which its sigmoid is exactly 0 or 1, in every float type.
_SATURATED = 2**14


@workaround(Recurrent)
def skip_empty_recurrence(b: Builder, node: Node) -> list[Tensor] | None:
    """The plugin cannot compile the op on a fixed length of 0, and crashes on a fixed batch of 0."""
    x = node.inputs[0]
    if x.shape is None or 0 not in x.dims[:2]:
        return None
    batch, directions = sizes_of(b, x, 0), len(DIRECTIONS[node.direction])
    states = [join(b, batch, directions, node.hidden_size)] * node.definition.states
    every_step = join(b, batch, directions, sizes_of(b, x, 1), node.hidden_size)
    return [b.Broadcast(b.const(0, x.dtype), sizes) for sizes in (every_step, *states)]


@workaround(Recurrent)
def stop_at_sequence_lengths(b: Builder, node: Node) -> list[Tensor] | None:
    """Where shapes are dynamic the plugin ignores the lengths. So each direction runs forwards, to the very end."""
    x, *states, lengths, w, r, bias = node.inputs
    if x.shape is None or set(map(hinted, distinct_lengths(lengths) or [-1])) == {hinted(x.dims[1])}:
        return None
    lengths, full = as_int64(b, lengths), b.Broadcast(sizes_of(b, x, [1]), sizes_of(b, x, [0]))
    is_within = b.Less(b.Unsqueeze(positions(b, sizes_of(b, x, 1)), [1]), reshaped(b, lengths, -1, 1, 1))
    if len(states) == 2 and node.outputs[2].readers:
        if node.clip or node.activations[0] != "sigmoid":
            if is_static(map(hinted, x.dims)):
                return None
            raise UnsupportedError("on open sizes, the runtime gets the last cell state of such an LSTM wrong")
        x, w = _holding_memory(b, x, w, is_within, node.hidden_size)

    def one_direction(idx: int, backwards: bool) -> list[Tensor]:
        def in_order(steps: Tensor) -> Tensor:
            return b.ReverseSequence(steps, lengths, batch_axis=0, seq_axis=1) if backwards else steps

        first = [b.Gather(state, [idx], 1) for state in states]
        weights = [b.Gather(tensor, [idx], 0) for tensor in (w, r, bias)]
        y, _, *memory = b.rebuild_all(node, in_order(x), *first, full, *weights, direction="forward")
        y = b.Squeeze(y, [1])
        # Step 0 stands for an empty sequence, so that there is always one to pick.
        last = b.Gather(b.Pad(y, [0, 1, 0], [0, 0, 0], 0), b.Unsqueeze(lengths, [1]), 1, batch_dims=1)
        memory = [zeroed_if_empty(b, state, lengths, batch_axis=0) for state in memory]
        return [b.Unsqueeze(b.Select(is_within, in_order(y), 0), [1]), last, *memory]

    passes = [one_direction(*entry) for entry in enumerate(DIRECTIONS[node.direction])]
    return [b.Concat(*parts, axis=1) for parts in zip(*passes, strict=True)]


def _holding_memory(b: Builder, x: Tensor, w: Tensor, is_within: Tensor, hidden: int) -> tuple[Tensor, Tensor]:
    """An LSTM's input and weights with one more feature: past the end, it opens the forget gate and shuts the input."""
    column = np.repeat([_SATURATED, -_SATURATED, 0, 0], hidden)[:, None]
    added = b.Broadcast(b.const(column, w.dtype), join(b, sizes_of(b, w, 0), 4 * hidden, 1))
    is_past_end = cast(b, b.LogicalNot(is_within), x.dtype)
    return b.Concat(b.Select(is_within, x, 0), is_past_end, axis=2), b.Concat(w, added, axis=2)


@workaround(Recurrent)
def zero_states_after_no_step(b: Builder, node: Node) -> list[Tensor] | None:
    """On an open length of 0, the plugin leaves the last states as the inference before wrote them."""
    x, lengths = node.inputs[0], node.inputs[-4]
    if x.shape is None or not may_be(hinted(x.dims[1]), 0) or not any(state.readers for state in node.outputs[1:]):
        return None
    if stop_at_sequence_lengths.name in node.meta.workarounds:
        return None
    y, *last = b.rebuild_all(node, *node.inputs)
    return [y, *(zeroed_if_empty(b, state, lengths, batch_axis=0) for state in last)]


@graph_pass()
def spell_out_recurrent_weights(graph: Graph) -> None:
    """The plugin compiles the op only if it can tell how many rows the weights have, and it proves less than we do."""
    for node in graph.of_type(Recurrent):
        rows = node.definition.gates * node.hidden_size
        for port in node.definition.weight_ports:
            weights, target = node.inputs[port], [len(DIRECTIONS[node.direction]), rows, 0]
            is_spelled = weights.node.type == "Reshape" and weights.node.inputs[1].ints == target
            if not is_spelled and may_come_from(weights, _is_open_input, lambda step: step.inputs):
                node.in_port(port).set_source(Builder(graph, node.name, simplify=False).Reshape(weights, target))


def _is_open_input(node: Node) -> bool:
    return node.type == "Parameter" and not is_static(node.shape and map(hinted, node.shape))
