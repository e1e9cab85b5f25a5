"""Recurrent layers."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from mo.error import Error, UnsupportedError
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.paddle.operands import Tensors, listed
from mo.graph.port import Tensor
from mo.lowering.cells import Cell, GRUCell, LSTMCell, RNNCell
from mo.lowering.operands import product_of, slice_axis, stacked
from mo.lowering.recurrence import recurrent_layer
from mo.utils import shape

_CELLS: dict[str, Callable[..., Cell]] = {
    "LSTM": LSTMCell,
    "GRU": partial(GRUCell, order="rzh", linear_before_reset=True),
    "RNN_TANH": RNNCell,
    "RNN_RELU": partial(RNNCell, activations=[("Relu",)] * 2),
}


@translator("rnn")
def rnn(
    b: Translation,
    x: Tensor,
    states: Tensors,
    weights: Tensors,
    lengths: Tensor | None = None,
    dropout_state: Tensor | None = None,
    *,
    mode: str = "RNN_TANH",
    num_layers: int = 1,
    is_bidirec: bool = False,
    dropout_prob: float = 0,
    is_test: bool = True,
    input_size: int = 0,
    hidden_size: int = 0,
    seed: int = 0,
) -> list[Any]:
    """Time comes first. Each layer and direction has a pair of matrices, and after all of those a pair of biases."""
    directions, make_cell = 1 + is_bidirec, parse_enum("mode", mode, _CELLS)
    count = 2 * directions * num_layers
    if num_layers < 1 or len(listed(weights)) not in (count, 2 * count) or len(listed(states)) != 1 + (mode == "LSTM"):
        raise Error(f"its weights and states do not fit {num_layers} layers of {mode}")
    if dropout_prob and not is_test and num_layers > 1:
        raise UnsupportedError("it drops at random, as in training; call eval() on the layer before saving it")
    ends = []
    for first in range(0, directions * num_layers, directions):
        starts = [at + side for at in range(2 * first, len(weights), count) for side in (0, 1)]
        cell = make_cell(*(stacked(b, weights[at : at + 2 * directions : 2], 0) for at in starts))
        initial = [slice_axis(b, state, 0, first, first + directions) for state in states]
        y, *last = recurrent_layer(b, cell, x, initial, lengths, "bidirectional" if is_bidirec else "forward")
        x = b.Reshape(b.Transpose(y, [0, 2, 1, 3]), shape.join(b, 0, 0, product_of(b, shape.sizes_of(b, y, [1, 3]))))
        if lengths:  # an empty sequence keeps its state
            has_steps = b.Unsqueeze(b.Greater(lengths, 0), [1])
            last = [b.Select(has_steps, new, old) for new, old in zip(last, initial, strict=True)]
        ends.append(last)
    return [x, None, tuple(b.Concat(*parts, axis=0) for parts in zip(*ends, strict=True))]
