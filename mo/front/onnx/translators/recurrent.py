"""RNN, GRU and LSTM: as OpenVINO's sequence ops where those compute the same, and otherwise as a Loop."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from mo.error import Error, UnsupportedError
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.gate_activations import activations_named
from mo.graph.dim import Shape, is_static, low
from mo.graph.port import Tensor
from mo.lowering.control_flow import Iteration, build_loop
from mo.lowering.operands import flipped, positions, reshaped
from mo.utils.shape import as_int64, join, sizes_of

# Takes a direction's number, the input times W plus its bias, and the states. Returns the next states.
Cell: TypeAlias = Callable[[Translation, int, Tensor, list[Tensor]], list[Tensor]]

_DIRECTIONS = {"forward": (False,), "reverse": (True,), "bidirectional": (False, True)}


@dataclass
class _Layer:
    """What the three ops share. `x` is [time, batch, features] and each state [directions, batch, hidden]."""

    b: Translation
    gates: int
    usual: tuple[str, ...]
    x: Tensor
    w: Tensor
    r: Tensor
    given_bias: Tensor | None
    lengths: Tensor | None
    given_states: Sequence[Tensor | None]
    # The attributes
    hidden_size: int = 0
    direction: str = "forward"
    layout: int = 0
    clip: float | None = None
    activations: Sequence[str] = ()
    activation_alpha: Sequence[float] = ()
    activation_beta: Sequence[float] = ()
    output_sequence: int = 0

    def __post_init__(self) -> None:
        b = self.b
        if any(x and x.shape is not None and x.rank != 3 for x in (self.x, self.w, self.r, *self.given_states)):
            raise Error("its input, weights and states must have rank 3")
        self.backwards = parse_enum("direction", self.direction, _DIRECTIONS)
        count, hidden = len(self.backwards), self.hidden_size or self.r.dims[2]
        if not isinstance(hidden, int):
            raise UnsupportedError("the hidden size must be known")
        self.hidden_size = hidden
        # The CPU plugin cannot compile its own ops on weights of an open shape.
        is_fixed = is_static(self.w.shape) and is_static(self.r.shape)
        rows = (count, self.gates * hidden)
        for weights, sizes in ((self.w, rows), (self.r, (*rows, hidden))):
            for size, expected in zip(weights.shape or (), sizes, strict=False):
                b.graph.facts.equate(size, expected, "in the recurrent weights, the sizes")
        self.x = b.Transpose(self.x, [1, 0, 2] if self.layout else [0, 1, 2])
        self.batch, self.time = sizes_of(b, self.x, [1]), sizes_of(b, self.x, [0])
        if self.lengths and _repeated(self.lengths) == self.time.elements:
            self.lengths = None
        self.states = [
            self.swapped(x) if x else self.zeros(count, self.batch, hidden) for x in self.given_states
        ]  # fmt: skip
        bias = self.given_bias or self.zeros(count, 2 * self.gates * hidden)
        self.input_bias, self.state_bias = b.make("Split", bias, 1, num_splits=2)
        names = list(self.activations or self.usual * count)[: len(self.usual) * count]
        if len(names) < len(self.usual) * count:
            raise Error(f"it needs {len(self.usual)} activations for each direction")
        self.is_usual = (
            is_fixed and self.clip is None and [name.capitalize() for name in names] == list(self.usual * count)
        )
        self.functions = activations_named(names, self.activation_alpha, self.activation_beta)

    def zeros(self, *sizes: Any) -> Tensor:
        return self.b.Broadcast(self.b.const(0, self.x.dtype), join(self.b, *sizes))

    def swapped(self, state: Tensor) -> Tensor:
        """Between the node's layout and ours."""
        return self.b.Transpose(state, [1, 0, 2]) if self.layout else state

    def activate(self, b: Translation, direction: int, which: int, x: Tensor, clips: bool = True) -> Tensor:
        if clips and self.clip is not None:
            x = b.Clamp(x, min=-self.clip, max=self.clip)
        return self.functions[direction * len(self.usual) + which](b, x)

    def recur(self, b: Translation, direction: int, h: Tensor, first: int = 0, count: int = 0) -> Tensor:
        """`h` times R, plus its bias, for `count` gates from the `first`, or for all."""
        span = ([first * self.hidden_size], [(first + (count or self.gates)) * self.hidden_size], [1], [0])
        r, bias = (self.b.Slice(self.b.Gather(x, direction, 0), *span) for x in (self.r, self.state_bias))
        return self.product(b, h, r, bias)

    def product(self, b: Translation, x: Tensor, weights: Tensor, bias: Tensor) -> Tensor:
        y = b.MatMul(x, weights, transpose_b=True)
        return b.Add(y, bias) if self.given_bias else y

    def native(self, op: str, order: Sequence[int], bias: Tensor | None = None, **attributes: Any) -> list[Tensor]:
        """`order` lists ONNX's gates as OpenVINO wants them. With lengths, only the hidden state comes out right."""
        b, hidden = self.b, self.hidden_size
        weights = [self.w, self.r, bias or b.Add(self.input_bias, self.state_bias)]
        if list(order) != sorted(order):
            rows = [gate * hidden + row for gate in order for row in range(hidden)]
            weights = [b.Gather(x, rows, 1) for x in weights]
        make = partial(b.make, op, hidden_size=hidden, **attributes)
        x, *states = (b.Transpose(x, [1, 0, 2]) for x in (self.x, *self.states))
        full = b.Broadcast(self.time, self.batch)
        if self.lengths is None:
            y, *last = make(x, *states, full, *weights, direction=self.direction)
            return self.results(b.Transpose(y, [2, 1, 0, 3]), [b.Transpose(x, [1, 0, 2]) for x in last])
        # Where shapes are dynamic the CPU plugin ignores the lengths. So every pass runs forwards to the end.
        lengths, ys, hs = as_int64(b, self.lengths), [], []
        flip = partial(b.ReverseSequence, batch_axis=0, seq_axis=1)
        for direction, backwards in enumerate(self.backwards):
            operands = [*(b.Gather(x, [direction], 1) for x in states), full]
            operands += [b.Gather(x, [direction], 0) for x in weights]
            y = b.Squeeze(make(flip(x, lengths) if backwards else x, *operands)[0], [1])
            # Step 0 stands for an empty sequence, so that there is always one to pick.
            hs.append(b.Gather(b.Pad(y, [0, 1, 0], [0, 0, 0], 0), lengths, 1, batch_dims=1))
            ys.append(flip(y, lengths) if backwards else y)
        is_within = b.Less(b.Unsqueeze(positions(b, sizes_of(b, x, 1)), [1]), lengths)
        y = b.Select(b.Unsqueeze(is_within, [1, 3]), b.Transpose(_stacked(b, ys, 0), [2, 0, 1, 3]), 0)
        return self.results(y, [_stacked(b, hs, 0)] * len(states))

    def looped(self, cell: Cell) -> list[Tensor]:
        b = self.b
        passes = [self._one_direction(cell, *entry) for entry in enumerate(self.backwards)]
        *last, y = zip(*passes, strict=True)
        return self.results(_stacked(b, y, 1), [_stacked(b, state, 0) for state in last])

    def _one_direction(self, cell: Cell, direction: int, backwards: bool) -> list[Tensor]:
        b = self.b
        w, bias, *initial = (b.Gather(x, direction, 0) for x in (self.w, self.input_bias, *self.states))
        projected, steps = self.product(b, self.x, w, bias), sizes_of(b, self.x, 0)
        lengths = self.lengths and b.Unsqueeze(as_int64(b, self.lengths), [1])

        def step(inner: Translation, index: Tensor, states: list[Tensor]) -> Iteration:
            time = inner.Subtract(b.Subtract(steps, 1), index) if backwards else index
            after = cell(inner, direction, inner.Gather(projected, time, 0), states)
            if lengths is None:
                return Iteration(None, after, after[:1])
            is_within = inner.Less(time, lengths)
            kept = [inner.Select(is_within, new, old) for new, old in zip(after, states, strict=True)]
            return Iteration(None, kept, [inner.Select(is_within, after[0], 0)])

        *last, y = build_loop(b, steps, None, initial, step)
        y = reshaped(b, y, self.time, self.batch, self.hidden_size)
        return [*last, flipped(b, y, 0) if backwards else y]

    def results(self, y: Tensor, last: list[Tensor]) -> list[Tensor]:
        b = self.b
        lengths = self.lengths or self.time
        if any(low(length) <= 0 for length in lengths.elements or [0]):
            # The last state of an empty sequence is zeros, not its first state.
            last = [b.Select(b.Unsqueeze(b.Greater(lengths, 0), [1]), x, 0) for x in last]
        return [b.Transpose(y, [2, 0, 1, 3]) if self.layout else y, *map(self.swapped, last)]


def _stacked(b: Translation, xs: Sequence[Tensor], axis: int) -> Tensor:
    return b.Concat(*(b.Unsqueeze(x, [axis]) for x in xs), axis=axis)


def _repeated(lengths: Tensor) -> Shape:
    """The distinct elements of a vector, where they are known."""
    while lengths.node.type in ("Broadcast", "Tile", "Convert"):
        lengths = lengths.node.inputs[0]
    return tuple(dict.fromkeys(lengths.elements or ()))


def _layer(b: Translation, gates: int, usual: tuple[str, ...], /, *operands: Any, **attributes: Any) -> _Layer:
    if unknown := attributes.keys() - list(_Layer.__dataclass_fields__)[3 + len(operands) :]:
        raise Error(f"the op has no attribute '{min(unknown)}'")
    return _Layer(b, gates, usual, *operands, **attributes)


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
    layer = _layer(b, 1, ("Tanh",), x, w, r, bias, lengths, [h], **attributes)

    def cell(b: Translation, direction: int, fed: Tensor, states: list[Tensor]) -> list[Tensor]:
        return [layer.activate(b, direction, 0, b.Add(fed, layer.recur(b, direction, states[0])))]

    return layer.native("RNNSequence", [0]) if layer.is_usual else layer.looped(cell)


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
    layer = _layer(b, 3, ("Sigmoid", "Tanh"), x, w, r, bias, lengths, [h], **attributes)
    parts = [2 * layer.hidden_size, layer.hidden_size]

    def cell(b: Translation, direction: int, fed: Tensor, states: list[Tensor]) -> list[Tensor]:
        (h,), (fed_gates, fed_new) = states, b.make("VariadicSplit", fed, 1, parts)
        gates = layer.activate(b, direction, 0, b.Add(fed_gates, layer.recur(b, direction, h, 0, 2)))
        update, reset = b.make("Split", gates, 1, num_splits=2)
        if linear_before_reset:
            recalled = b.Multiply(reset, layer.recur(b, direction, h, 2, 1))
        else:
            recalled = layer.recur(b, direction, b.Multiply(reset, h), 2, 1)
        new = layer.activate(b, direction, 1, b.Add(fed_new, recalled))
        return [b.Add(new, b.Multiply(update, b.Subtract(h, new)))]

    if not layer.is_usual:
        return layer.looped(cell)
    if not linear_before_reset:
        return layer.native("GRUSequence", [0, 1, 2])
    fed, recalled = (b.make("VariadicSplit", x, 1, parts) for x in (layer.input_bias, layer.state_bias))
    biases = b.Concat(b.Add(fed[0], recalled[0]), fed[1], recalled[1], axis=1)
    return layer.native("GRUSequence", [0, 1, 2], biases, linear_before_reset=True)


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
    layer = _layer(b, 4, ("Sigmoid", "Tanh", "Tanh"), x, w, r, bias, lengths, [h, c], **attributes)
    if peepholes and peepholes.value is not None and not peepholes.value.any():
        peepholes = None

    def cell(b: Translation, direction: int, fed: Tensor, states: list[Tensor]) -> list[Tensor]:
        h, c = states
        sums = b.make("Split", b.Add(fed, layer.recur(b, direction, h)), 1, num_splits=4)
        peeps = peepholes and layer.b.make("Split", layer.b.Gather(peepholes, direction, 0), 0, num_splits=3)

        def gate(index: int, memory: Tensor) -> Tensor:
            seen = b.Add(sums[index], b.Multiply(memory, peeps[index])) if peeps else sums[index]
            return layer.activate(b, direction, 0, seen)

        admitted = gate(0, c)
        kept = b.Subtract(1, admitted) if input_forget else gate(2, c)
        c = b.Add(b.Multiply(kept, c), b.Multiply(admitted, layer.activate(b, direction, 1, sums[3])))
        return [b.Multiply(gate(1, c), layer.activate(b, direction, 2, c, clips=False)), c]

    is_plain = layer.is_usual and not peepholes and not input_forget and not (layer.lengths and b.is_read(2))
    return layer.native("LSTMSequence", [2, 0, 3, 1]) if is_plain else layer.looped(cell)
