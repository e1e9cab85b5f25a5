"""The fused recurrent cells of TF1. Keras's recurrent layers are While loops of ordinary ops."""

from __future__ import annotations

from typing import Any

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering.cells import GRUCell, LSTMCell, LSTMStep
from mo.lowering.operands import resized, slice_axis
from mo.lowering.recurrence import recurrent_layer, scan_cell
from mo.ops.builder import Builder
from mo.utils import shape

# The values of a step, in the order of the LSTM ops' outputs.
_OUTPUTS = [
    LSTMStep._fields.index(name)
    for name in ("input_gate", "memory", "forget_gate", "output_gate", "candidate", "activated_memory", "hidden")
]


def _parted(b: Builder, weights: Tensor, x: Tensor) -> list[Tensor]:
    """The weights for the input and for the hidden state, from a matrix that multiplies the two side by side."""
    parts = b.make("VariadicSplit", weights, 0, shape.join(b, shape.sizes_of(b, x, -1), -1))
    return [b.Transpose(part, [1, 0]) for part in parts]


def _lstm(
    b: Builder,
    x: Tensor,
    weights: Tensor,
    peep_in: Tensor,
    peep_forget: Tensor,
    peep_out: Tensor,
    bias: Tensor,
    /,
    *,
    forget_bias: float = 1,
    cell_clip: float = 3,
    use_peephole: bool = False,
    order: str = "icfo",
) -> LSTMCell:
    if forget_bias:
        offsets = b.const([[forget_bias * (gate == "f")] for gate in order], bias.dtype)
        bias = shape.as_vector(b, b.Add(b.Reshape(bias, [4, -1]), offsets))
    w, r = _parted(b, weights, x)
    peepholes = b.Concat(peep_in, peep_forget, peep_out, axis=0) if use_peephole else None
    return LSTMCell(w, r, bias, order=order, peepholes=peepholes, memory_clip=cell_clip if cell_clip > 0 else None)


@translator("LSTMBlockCell")
def lstm_cell(
    b: Translation, x: Tensor, memory: Tensor, hidden: Tensor, *weights: Tensor, **settings: Any
) -> list[Tensor]:
    values = _lstm(b, x, *weights, **settings).step(b, x, [hidden, memory])
    return [values[idx] for idx in _OUTPUTS]


@translator("BlockLSTM", "BlockLSTMV2")
def block_lstm(
    b: Translation, steps: Tensor, x: Tensor, memory: Tensor, hidden: Tensor, *weights: Tensor, **settings: Any
) -> list[Tensor]:
    """Runs for `steps` of the time axis, which is the first. The rest of each output is 0."""
    if b.record.op == "BlockLSTMV2":
        settings = {"forget_bias": 0, "cell_clip": 0, "order": "ifco", **settings}
    cell, taken, states = _lstm(b, x, *weights, **settings), slice_axis(b, x, 0, 0, steps), [hidden, memory]
    *gates, _ = outputs = scan_cell(b, cell, taken, states, collected=_OUTPUTS)[2:]
    if cell.is_usual() and not any(map(b.is_read, range(len(gates)))):
        layer = cell.mapped(lambda tensor: b.Unsqueeze(tensor, [0]))
        outputs[-1] = b.Squeeze(recurrent_layer(b, layer, taken, [b.Unsqueeze(state, [0]) for state in states])[0], [1])
    return [resized(b, rows, [0], shape.sizes_of(b, x, [0])) for rows in outputs]


@translator("GRUBlockCell")
def gru_cell(
    b: Translation, x: Tensor, hidden: Tensor, gate_weights: Tensor, weights: Tensor, gate_bias: Tensor, bias: Tensor
) -> list[Tensor]:
    w, r = _parted(b, b.Concat(gate_weights, weights, axis=1), x)
    cell = GRUCell(w, r, b.Concat(gate_bias, bias, axis=0), order="rzh")
    hidden, update, reset, candidate = cell.step(b, x, [hidden])
    return [reset, update, candidate, hidden]
