"""Recurrent layers, and their single cells."""

from __future__ import annotations

from typing import Any

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.pytorch.operands import aten, refuse_training
from mo.graph.port import Tensor
from mo.lowering.cells import Cell, GRUCell, LSTMCell, RNNCell
from mo.lowering.operands import product_of, reshaped, slice_axis, stacked
from mo.lowering.recurrence import recurrent_layer
from mo.utils import shape

_SWAP = [1, 0, 2]  # the batch and the time. OpenVINO's ops have the batch first, so most of these cancel.
_LAYERS = ("lstm", "gru", "rnn_tanh", "rnn_relu")


def _cell(op: str, weights: list[Any], projection: Tensor | None = None, directions: int = 1) -> Cell:
    """`weights` are those of the input and of the state, and then any biases."""
    given = dict(zip(("w", "r", "bias", "state_bias"), weights, strict=False))
    if op.startswith("lstm"):
        return LSTMCell(**given, order="ifco", projection=projection)
    if op.startswith("gru"):
        return GRUCell(**given, order="rzh", linear_before_reset=True)
    return RNNCell(**given, activations=[("relu",)] * directions if "relu" in op else ())


@aten(*(f"{layer}_cell" for layer in _LAYERS))
def cell(
    b: Translation,
    x: Tensor,
    hx: Any,
    w_ih: Tensor,
    w_hh: Tensor,
    b_ih: Tensor | None = None,
    b_hh: Tensor | None = None,
) -> list[Tensor]:
    states = hx if isinstance(hx, list) else [hx]
    return list(_cell(b.record.op, [w_ih, w_hh, b_ih, b_hh]).step(b, x, states)[: len(states)])


@aten(*_LAYERS)
def layers(
    b: Translation,
    x: Tensor,
    *tensors: Any,
    has_biases: bool,
    num_layers: int,
    dropout: float,
    train: bool,
    bidirectional: bool,
    batch_first: bool | None = None,
) -> list[Tensor]:
    """The tensors are the first states, and the weights of each layer and direction in turn."""
    if batch_first is None:
        raise UnsupportedError("packed sequences are not supported; pass the padded batch")
    if train and dropout and num_layers > 1:
        raise refuse_training("drops values at random")
    (hx, params), directions = tensors, 1 + bidirectional
    states, count = hx if isinstance(hx, list) else [hx], len(params) // (num_layers * directions)
    x, last = x if batch_first else b.Transpose(x, _SWAP), []
    for layer in range(num_layers):
        own = params[layer * directions * count :][: directions * count]
        weights = [stacked(b, own[place::count], 0) for place in range(count)]
        projection = weights.pop() if count % 2 else None
        first = [slice_axis(b, state, 0, layer * directions, (layer + 1) * directions) for state in states]
        direction = "bidirectional" if bidirectional else "forward"
        own_cell = _cell(b.record.op, weights, projection, directions)
        y, *ends = recurrent_layer(b, own_cell, b.Transpose(x, _SWAP), first, None, direction)
        width = product_of(b, shape.sizes_of(b, y, [1, 3]))
        x = reshaped(b, b.Transpose(y, [2, 0, 1, 3]), shape.sizes_of(b, y, [2, 0]), width)
        last.append(ends)
    return [x if batch_first else b.Transpose(x, _SWAP), *(b.Concat(*ends, axis=0) for ends in zip(*last, strict=True))]
