"""RNN, GRU and LSTM."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from mo.error import Error, ShapeError
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.microsoft import microsoft
from mo.graph.port import Tensor
from mo.lowering.cells import Activation, Cell, GRUCell, LSTMCell, RNNCell
from mo.lowering.operands import equal_parts, reshaped
from mo.lowering.quantization import Grid, dequantize, round_dynamically
from mo.lowering.recurrence import recurrent_layer
from mo.ops.builder import Builder
from mo.ops.recurrent import DIRECTIONS
from mo.utils.shape import sizes_of

# Each activation, with the defaults of the alpha and the beta that it takes.
_DEFAULTS: dict[str, tuple[float, ...]] = {
    "relu": (), "tanh": (), "sigmoid": (), "softsign": (), "softplus": (), "leakyrelu": (0.01,), "elu": (1.0,),
    "thresholdedrelu": (1.0,), "hardsigmoid": (0.2, 0.5), "affine": (1.0, 0.0), "scaledtanh": (1.0, 1.0),
}  # fmt: skip


class _Settings(NamedTuple):
    """The attributes that the three ops share."""

    hidden_size: int = 0
    direction: str = "forward"
    layout: int = 0
    clip: float | None = None
    activations: Sequence[str] = ()
    activation_alpha: Sequence[float] = ()
    activation_beta: Sequence[float] = ()
    output_sequence: int = 0


@translator("RNN")
def rnn(
    b: Translation,
    x: Tensor,
    w: Tensor,
    r: Tensor,
    bias: Tensor | None = None,
    lengths: Tensor | None = None,
    h: Tensor | None = None,
    **attributes: Any,
) -> list[Tensor]:
    return _layer(b, RNNCell, 1, x, w, r, bias, lengths, [h], _Settings(**attributes))


@translator("GRU")
def gru(
    b: Translation,
    x: Tensor,
    w: Tensor,
    r: Tensor,
    bias: Tensor | None = None,
    lengths: Tensor | None = None,
    h: Tensor | None = None,
    *,
    linear_before_reset: int = 0,
    **attributes: Any,
) -> list[Tensor]:
    cell = partial(GRUCell, order="zrh", linear_before_reset=bool(linear_before_reset))
    return _layer(b, cell, 3, x, w, r, bias, lengths, [h], _Settings(**attributes))


@translator("LSTM")
def lstm(
    b: Translation,
    x: Tensor,
    w: Tensor,
    r: Tensor,
    bias: Tensor | None = None,
    lengths: Tensor | None = None,
    h: Tensor | None = None,
    c: Tensor | None = None,
    peepholes: Tensor | None = None,
    *,
    input_forget: int = 0,
    **attributes: Any,
) -> list[Tensor]:
    cell = partial(LSTMCell, order="iofc", peepholes=peepholes, coupled=bool(input_forget))
    return _layer(b, cell, 4, x, w, r, bias, lengths, [h, c], _Settings(**attributes))


@microsoft("DynamicQuantizeLSTM")
def quantized_lstm(b: Translation, x: Tensor, w: Tensor, r: Tensor, *rest: Any, **attributes: Any) -> list[Tensor]:
    """LSTM's inputs with the weights transposed, and then a scale and a zero point for each of the two.

    onnxruntime also rounds the hidden state to 8 bits at each step. That would take a Loop, and only adds error.
    """
    if len(rest) != 9 or None in rest[5:]:
        raise Error("its weights need their scales and zero points")

    def real(codes: Tensor, *grid: Tensor) -> Tensor:
        scale, zero = (reshaped(b, y, sizes_of(b, codes, 0), -1, 1) for y in grid)
        return dequantize(b, b.Transpose(codes, [0, 2, 1]), Grid(scale, zero))

    return lstm(b, round_dynamically(b, x), real(w, *rest[5:7]), real(r, *rest[7:]), *rest[:5], **attributes)


def _layer(
    b: Builder,
    make_cell: Callable[..., Cell],
    gates: int,
    x: Tensor,
    w: Tensor,
    r: Tensor,
    bias: Tensor | None,
    lengths: Tensor | None,
    states: Sequence[Tensor | None],
    settings: _Settings,
) -> list[Tensor]:
    direction = settings.direction
    count = len(parse_enum("direction", direction, DIRECTIONS))
    w, r = (_checked(b, weights, count, gates, settings.hidden_size) for weights in (w, r))
    b.graph.facts.equate(r.dims[1], gates * r.dims[2], "in the recurrent weights, the sizes")
    biases = equal_parts(b, bias, 1) if bias else ()
    cell = make_cell(w, r, *biases, activations=_activations(settings), clip=settings.clip)
    if 0 < len(cell.activations) < count * len(cell.usual_activations):
        raise Error(f"it needs {len(cell.usual_activations)} activations for each direction")
    if not settings.layout:
        return recurrent_layer(b, cell, x, states, lengths, direction)
    states = [state and b.Transpose(state, [1, 0, 2]) for state in states]
    y, *last = recurrent_layer(b, cell, b.Transpose(x, [1, 0, 2]), states, lengths, direction)
    return [b.Transpose(y, [2, 0, 1, 3]), *(b.Transpose(state, [1, 0, 2]) for state in last)]


def _checked(b: Builder, weights: Tensor, directions: int, gates: int, hidden: int) -> Tensor:
    """Weights of rank 3, whose sizes agree with the attributes."""
    if weights.shape is None:
        weights = reshaped(b, weights, sizes_of(b, weights, [0, 1, 2]))
    if weights.rank != 3:
        raise ShapeError("its weights must have rank 3")
    for size, expected in zip(weights.dims, [directions, gates * hidden] if hidden else [directions], strict=False):
        b.graph.facts.equate(size, expected, "in the recurrent weights, the sizes")
    return weights


def _activations(settings: _Settings) -> list[Activation]:
    """Each takes the next alpha and beta, if it has a use for them."""
    names, given = settings.activations, (iter(settings.activation_alpha), iter(settings.activation_beta))
    if unknown := [name for name in names if name.lower() not in _DEFAULTS]:
        raise Error(f"'{unknown[0]}' is not an activation")
    return [(name, *map(next, given, _DEFAULTS[name.lower()])) for name in names]
