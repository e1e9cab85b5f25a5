"""Recurrent layers: as OpenVINO's sequence ops where those compute the same, and otherwise as a Loop."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mo.error import ShapeError
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.lowering.cells import Cell, GRUCell, LSTMCell
from mo.lowering.control_flow import Iteration, build_loop
from mo.lowering.operands import flipped, reshaped, stacked
from mo.lowering.sequence_lengths import zeroed_if_empty
from mo.ops.builder import Builder
from mo.ops.recurrent import DIRECTIONS
from mo.utils.shape import as_int64, join, sizes_of


def recurrent_layer(
    b: Builder,
    cell: Cell,
    x: Tensor,
    states: Sequence[Tensor | None] = (),
    lengths: Tensor | None = None,
    direction: str = "forward",
) -> list[Tensor]:
    """Every hidden state, as [time, directions, batch, hidden], and then the last states.

    cell     its tensors have a first axis of directions
    x        [time, batch, features]
    states   [directions, batch, hidden] each; those that are missing are zeros
    lengths  [batch]; beyond its length a sequence yields zeros

    As in OpenVINO's ops, the last states of an empty sequence are zeros.
    """
    if any(tensor and tensor.shape is not None and tensor.rank != 3 for tensor in (x, cell.w, cell.r, *states)):
        raise ShapeError("its input, weights and states must have rank 3")
    backwards, given = DIRECTIONS[direction], dict(enumerate(states))
    first = [
        given.get(idx) or _zeros(b, x, len(backwards), sizes_of(b, x, 1), size)
        for idx, size in enumerate(cell.state_sizes(b))
    ]
    lengths = lengths and as_int64(b, lengths)
    hidden = hinted(b.graph.facts.resolve(cell.r.dims[2]))
    if cell.is_usual() and isinstance(hidden, int):
        b.graph.facts.equate(cell.r.dims[2], hidden)
        return _sequence_op(b, cell, x, first, lengths, direction, hidden)
    passes = [
        scan_cell(b, cell.of_direction(b, idx), x, [b.Gather(state, idx, 0) for state in first], lengths, is_backwards)
        for idx, is_backwards in enumerate(backwards)
    ]
    *last, y = zip(*passes, strict=True)
    ends = [zeroed_if_empty(b, stacked(b, state, 0), lengths or sizes_of(b, x, [0]), batch_axis=1) for state in last]
    return [stacked(b, y, 1), *ends]


def scan_cell(
    b: Builder,
    cell: Cell,
    x: Tensor,
    states: Sequence[Tensor],
    lengths: Tensor | None = None,
    backwards: bool = False,
    collected: Sequence[int] = (0,),
    carried: Tensor | None = None,
) -> list[Tensor]:
    """Run the cell of one direction in a Loop, on states of [batch, hidden].

    Returns the last states, and then, as [time, batch, hidden], each value of the cell's step that `collected` lists.
    `carried` is [time, batch, 1], and multiplies the states before each step: a 0 begins a new sequence.
    """
    projected, steps = cell.project(b, x), sizes_of(b, x, 0)
    ends = lengths and b.Unsqueeze(lengths, [1])

    def step(inner: Builder, index: Tensor, before: list[Tensor]) -> Iteration:
        time = inner.Subtract(b.Subtract(steps, 1), index) if backwards else index
        seen = [inner.Multiply(state, inner.Gather(carried, time, 0)) for state in before] if carried else before
        values = cell.advance(inner, inner.Gather(projected, time, 0), seen)
        after, rows = values[: len(before)], [values[idx] for idx in collected]
        if ends:
            is_within = inner.Less(time, ends)
            after = [inner.Select(is_within, new, old) for new, old in zip(after, before, strict=True)]
            rows = [inner.Select(is_within, row, 0) for row in rows]
        return Iteration(None, after, rows)

    outputs = build_loop(b, steps, None, states, step)
    for place, idx in enumerate(collected, len(states)):
        # After no step, the rows lack the sizes that are not static.
        rows = reshaped(b, outputs[place], steps, b.ShapeOf(states[-1 if idx else 0]))
        outputs[place] = flipped(b, rows, 0) if backwards else rows
    return outputs


def _sequence_op(
    b: Builder, cell: Cell, x: Tensor, states: list[Tensor], lengths: Tensor | None, direction: str, hidden: int
) -> list[Tensor]:
    attributes: dict[str, Any] = {"hidden_size": hidden, "direction": direction}
    op, order, wanted = "RNNSequence", "h", "h"
    if isinstance(cell, GRUCell):
        op, order, wanted = "GRUSequence", cell.order, "zrh"
        attributes["linear_before_reset"] = cell.linear_before_reset
    elif isinstance(cell, LSTMCell):
        op, order, wanted = "LSTMSequence", cell.order, "fico"
    none = _zeros(b, x, len(DIRECTIONS[direction]), len(order) * hidden)
    weights = [_as_floats(b, cell.w), _as_floats(b, cell.r), cell.bias or none, cell.state_bias or none]
    if order != wanted:
        rows = [order.index(gate) * hidden + row for gate in wanted for row in range(hidden)]
        weights = [b.Gather(tensor, rows, 1) for tensor in weights]
    w, r, *biases = weights
    if attributes.get("linear_before_reset"):  # the candidate's two biases stay apart
        fed, recalled = (b.make("VariadicSplit", bias, 1, [2 * hidden, hidden]) for bias in biases)
        bias = b.Concat(b.Add(fed[0], recalled[0]), fed[1], recalled[1], axis=1)
    else:
        bias = b.Add(*biases)
    lengths = lengths or b.Broadcast(sizes_of(b, x, [0]), sizes_of(b, x, [1]))
    batch_first = [b.Transpose(tensor, [1, 0, 2]) for tensor in (x, *states)]
    y, *last = b.make(op, *batch_first, lengths, w, r, bias, **attributes)
    return [b.Transpose(y, [2, 1, 0, 3]), *(b.Transpose(state, [1, 0, 2]) for state in last)]


def _as_floats(b: Builder, weights: Tensor) -> Tensor:
    """The sequence ops take only plain constants, and in a quantized model the runtime leaves codes unfolded."""
    node = weights.node
    if node.type != "Dequantize" or any(x.constant is None for x in node.inputs):
        return weights
    return b.const(node.definition.evaluate(node, *(x.value for x in node.inputs)), weights.dtype)


def _zeros(b: Builder, like: Tensor, *sizes: Any) -> Tensor:
    return b.Broadcast(b.const(0, like.dtype), join(b, *sizes))
