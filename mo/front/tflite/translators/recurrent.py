"""The fused recurrent ops. Each returns its outputs, and then the new values of its states."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from mo.error import Error
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering.activations import activate
from mo.lowering.cells import Activation, Cell, LSTMCell, RNNCell
from mo.lowering.matrices import eye
from mo.lowering.operands import reshaped, slice_axis
from mo.lowering.recurrence import recurrent_layer
from mo.ops.builder import Builder
from mo.utils import shape

Operands: TypeAlias = Sequence["Tensor | None"]

_ACTIVATIONS: dict[str, Activation] = {
    "none": ("Identity",), "relu": ("Relu",), "relu6": ("Relu6",), "relu_n1_to_1": ("Clip", -1, 1), "tanh": ("Tanh",),
}  # fmt: skip


def _activation(name: str) -> Activation:
    return parse_enum("activation", name.lower(), _ACTIVATIONS)


def _parts(operands: Operands, *counts: int) -> list[Operands]:
    """The operands in groups of these sizes. Those that are left out at the end are None."""
    padded = iter([*operands, *[None] * sum(counts)])
    return [[next(padded) for _ in range(count)] for count in counts]


def _required(operands: Operands) -> list[Tensor]:
    if None in operands:
        raise Error("one of its weights or states is missing")
    return [x for x in operands if x is not None]


def _lstm(
    b: Builder,
    weights: Operands,
    norms: Operands = (),
    *,
    fused_activation_function: str,
    cell_clip: float,
    proj_clip: float,
    diagonal_recurrent_tensors: bool = False,
) -> LSTMCell:
    """From 17 operands: the gates' two weights, the peepholes, the gates' biases, and the projection with its bias."""
    w, r, peepholes, biases, (projection, projection_bias) = _parts(weights, 4, 4, 3, 4, 2)
    if diagonal_recurrent_tensors:
        size = shape.sizes_of(b, _required(r[1:])[0], 0)
        r = [x and b.Multiply(eye(b, size, size, x.dtype), x) for x in r]
    is_normalized, activation = any(norms), _activation(fused_activation_function)
    return LSTMCell(
        _gates(b, w),
        _gates(b, r),
        bias=None if is_normalized else _gates(b, biases),
        activations=[("Sigmoid",), activation, activation],
        peepholes=_gates(b, peepholes) if any(peepholes) else None,
        memory_clip=cell_clip if cell_clip > 0 else None,
        projection=projection,
        projection_bias=projection_bias,
        projection_clip=proj_clip if proj_clip > 0 else None,
        norm_scales=_gates(b, [norms[0] or norms[1], *norms[1:]]) if is_normalized else None,
        norm_shifts=_gates(b, biases) if is_normalized else None,
    )


def _gates(b: Builder, parts: Operands) -> Tensor:
    """An input gate that is left out is 1 less the forget gate, which is the sigmoid of that one's sum, negated."""
    others = _required(parts[1:])
    return b.Concat(parts[0] or b.Negative(others[0]), *others, axis=0)


def _rnn(weights: Operands, activation: str) -> RNNCell:
    w, r, bias = _required(weights)
    return RNNCell(w, r, bias, activations=[_activation(activation)])


def _run(
    b: Builder, cell: Cell, x: Tensor, states: Operands, time_major: bool, direction: str = "forward"
) -> list[Tensor]:
    """A matrix is one step."""
    if x.rank == 2:
        after = cell.step(b, x, _required(states))[: len(states)]
        return [after[0], *after]

    def swapped(y: Tensor) -> Tensor:
        return y if time_major else b.Transpose(y, [1, 0, 2])

    layer, first = cell.mapped(lambda y: b.Unsqueeze(y, [0])), [b.Unsqueeze(y, [0]) for y in _required(states)]
    y, *last = recurrent_layer(b, layer, swapped(x), first, direction=direction)
    return [swapped(b.Squeeze(y, [1])), *(b.Squeeze(state, [0]) for state in last)]


def _both_ways(
    b: Builder,
    cells: Sequence[Cell],
    states: Sequence[Operands],
    x: Tensor,
    other: Tensor | None,
    other_weights: Operands,
    time_major: bool,
    merges: bool,
) -> list[Tensor]:
    """With weights of its own, the `other` input goes to both cells. Without, the backward one reads it instead."""
    inputs = [x, other or x]
    if other and any(other_weights):
        inputs = [b.Concat(x, other, axis=-1)] * 2
        pairs = zip(cells, _required(other_weights), strict=True)
        cells = [replace(cell, w=b.Concat(cell.w, more, axis=1)) for cell, more in pairs]
    ahead, *first = _run(b, cells[0], inputs[0], states[0], time_major)
    back, *second = _run(b, cells[1], inputs[1], states[1], time_major, "reverse")
    return [*([b.Concat(ahead, back, axis=-1)] if merges else [ahead, back]), *first, *second]


@translator("LSTM", "UNIDIRECTIONAL_SEQUENCE_LSTM")
def lstm(
    b: Translation,
    x: Tensor,
    *operands: Tensor | None,
    time_major: bool = True,
    kernel_type: str = "FULL",
    **settings: Any,
) -> list[Tensor]:
    if kernel_type == "BASIC":
        return _basic_lstm(b, x, *_required(_parts(operands, 4)[0]))
    weights, states, norms = _parts(operands, 17, 2, 4)
    return _run(b, _lstm(b, weights, norms, **settings), x, states, time_major)


def _basic_lstm(b: Builder, x: Tensor, hidden: Tensor, weights: Tensor, bias: Tensor, memory: Tensor) -> list[Tensor]:
    """One step on one matrix. Its third and fourth outputs are its scratch space."""
    w, r = b.make("VariadicSplit", weights, 1, shape.join(b, shape.sizes_of(b, x, -1), -1))
    states = LSTMCell(w, r, bias, order="icfo").step(b, x, [hidden, memory])[:2]
    joined = b.Concat(x, hidden, axis=-1)
    return [*states, joined, b.Add(b.MatMul(joined, weights, transpose_b=True), bias), *states]


@translator("BIDIRECTIONAL_SEQUENCE_LSTM")
def bidirectional_lstm(
    b: Translation, x: Tensor, *operands: Tensor | None, time_major: bool, merge_outputs: bool, **settings: Any
) -> list[Tensor]:
    groups = _parts(operands, 17, 17, 2, 2, 1, 4, 4)
    cells, (other,) = [_lstm(b, weights, **settings) for weights in groups[:2]], groups[4]
    more = [_gates(b, weights) if any(weights) else None for weights in groups[5:]]
    return _both_ways(b, cells, groups[2:4], x, other, more, time_major, merge_outputs)


@translator("RNN", "UNIDIRECTIONAL_SEQUENCE_RNN")
def rnn(
    b: Translation, x: Tensor, *operands: Tensor | None, fused_activation_function: str, time_major: bool = True
) -> list[Tensor]:
    weights, states = _parts(operands, 3, 1)
    return _run(b, _rnn(weights, fused_activation_function), x, states, time_major)


@translator("BIDIRECTIONAL_SEQUENCE_RNN")
def bidirectional_rnn(
    b: Translation,
    x: Tensor,
    *operands: Tensor | None,
    time_major: bool,
    fused_activation_function: str,
    merge_outputs: bool,
) -> list[Tensor]:
    *groups, (other,), more = _parts(operands, 3, 1, 3, 1, 1, 2)
    cells = [_rnn(weights, fused_activation_function) for weights in groups[::2]]
    return _both_ways(b, cells, groups[1::2], x, other, more, time_major, merge_outputs)


@translator("SVDF")
def svdf(
    b: Translation,
    x: Tensor,
    feature_weights: Tensor,
    time_weights: Tensor,
    bias: Tensor | None,
    state: Tensor,
    *,
    rank: int,
    fused_activation_function: str,
) -> list[Tensor]:
    """Each filter weighs its own latest responses, and each unit sums `rank` filters."""
    if rank < 1:
        raise Error(f"its rank must be positive, and is {rank}")
    batch = shape.sizes_of(b, x, 0)
    earlier = slice_axis(b, reshaped(b, state, batch, b.ShapeOf(time_weights)), 2, 1)
    responses = b.Concat(earlier, b.Unsqueeze(b.MatMul(x, feature_weights, transpose_b=True), [2]), axis=2)
    units = b.Divide(shape.sizes_of(b, time_weights, 0), rank)
    y = b.ReduceSum(reshaped(b, b.Multiply(responses, time_weights), batch, units, -1), [2])
    y = activate(b, b.Add(y, bias) if bias else y, *_activation(fused_activation_function))
    return [y, reshaped(b, responses, b.ShapeOf(state))]
