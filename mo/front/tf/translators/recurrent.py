"""The fused recurrent cells of TF1. Keras's recurrent layers are While loops of ordinary ops."""

from __future__ import annotations

from typing import Any

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering.control_flow import Iteration, build_loop
from mo.utils import shape


@translator("LSTMBlockCell")
def lstm_cell(
    b: Translation,
    x: Tensor,
    cell: Tensor,
    hidden: Tensor,
    weights: Tensor,
    peep_in: Tensor,
    peep_forget: Tensor,
    peep_out: Tensor,
    bias: Tensor,
    *,
    forget_bias: float = 1,
    cell_clip: float = 3,
    use_peephole: bool = False,
    gate_order: str = "icfo",
) -> list[Tensor]:
    sums = b.Add(b.MatMul(b.Concat(x, hidden, axis=1), weights), bias)
    gates = dict(zip(gate_order, b.make("Split", sums, 1, num_splits=4), strict=True))

    def gate(total: Tensor, seen: Tensor, peephole: Tensor) -> Tensor:
        return b.Sigmoid(b.Add(total, b.Multiply(seen, peephole)) if use_peephole else total)

    admit, forget = gate(gates["i"], cell, peep_in), gate(b.Add(gates["f"], forget_bias), cell, peep_forget)
    candidate = b.Tanh(gates["c"])
    cell = b.Add(b.Multiply(candidate, admit), b.Multiply(cell, forget))
    cell = b.Clamp(cell, min=-float(cell_clip), max=float(cell_clip)) if cell_clip > 0 else cell
    emit, squashed = gate(gates["o"], cell, peep_out), b.Tanh(cell)
    return [admit, cell, forget, emit, candidate, squashed, b.Multiply(squashed, emit)]


@translator("BlockLSTM", "BlockLSTMV2")
def block_lstm(
    b: Translation, steps: Tensor, x: Tensor, cell: Tensor, hidden: Tensor, *weights: Tensor, **settings: Any
) -> list[Tensor]:
    """Runs for `steps` of the time axis, which is the first. The rest of each output is 0."""
    if b.record.op == "BlockLSTMV2":
        settings = {"forget_bias": 0, "cell_clip": 0, "gate_order": "ifco", **settings}

    def step(inner: Translation, index: Tensor, state: list[Tensor]) -> Iteration:
        operands = [inner.Gather(x, index, 0), *state, *weights]
        rows = lstm_cell(inner, *operands, **settings)
        return Iteration(None, [rows[1], rows[6]], rows)

    sizes = shape.join(b, steps, b.ShapeOf(hidden))
    rest = shape.join(b, b.Subtract(shape.sizes_of(b, x, 0), steps), 0, 0)
    outputs = build_loop(b, steps, None, [cell, hidden], step)[2:]
    return [b.Pad(b.Reshape(rows, sizes, special_zero=False), [0, 0, 0], rest, 0) for rows in outputs]


@translator("GRUBlockCell")
def gru_cell(
    b: Translation, x: Tensor, hidden: Tensor, gate_weights: Tensor, weights: Tensor, gate_bias: Tensor, bias: Tensor
) -> list[Tensor]:
    gates = b.Sigmoid(b.Add(b.MatMul(b.Concat(x, hidden, axis=1), gate_weights), gate_bias))
    reset, update = b.make("Split", gates, 1, num_splits=2)
    candidate = b.Tanh(b.Add(b.MatMul(b.Concat(x, b.Multiply(hidden, reset), axis=1), weights), bias))
    return [reset, update, candidate, b.Add(b.Multiply(update, b.Subtract(hidden, candidate)), candidate)]
