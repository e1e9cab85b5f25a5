"""The cells of recurrent layers: their weights, their settings, and one step of each."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeAlias

from mo.graph.port import Tensor
from mo.lowering.activations import activate, clamp
from mo.lowering.normalization import layer_norm
from mo.lowering.operands import equal_parts, slice_axis
from mo.ops.builder import Builder
from mo.utils import shape

if TYPE_CHECKING:
    from typing_extensions import Self

# A name that `activate` knows, followed by its parameters: ("HardSigmoid", 0.2, 0.5).
Activation: TypeAlias = tuple[Any, ...]
_NORM_EPSILON = 1e-8


@dataclass(frozen=True)
class Cell(ABC):
    """What all cells have. For a whole layer, each tensor has a further first axis, of directions.

    w, r              [gates * hidden, features] for the input, and [gates * hidden, hidden] for the hidden state
    bias, state_bias  [gates * hidden], added to those two products
    activations       as many as `usual_activations` for each direction, or none for those
    clip              bounds each gate's sum, before its activation
    """

    usual_activations: ClassVar[tuple[str, ...]]

    w: Tensor
    r: Tensor
    bias: Tensor | None = None
    state_bias: Tensor | None = None
    activations: Sequence[Activation] = ()
    clip: float | None = None

    def step(self, b: Builder, x: Tensor, states: Sequence[Tensor]) -> Sequence[Tensor]:
        """The next states, and then the gates' values, from an input of [batch, features]."""
        return self.advance(b, self.project(b, x), states)

    def project(self, b: Builder, x: Tensor) -> Tensor:
        """The input's share of the gates' sums, which a layer computes for all steps at once."""
        return _linear(b, x, self.w, self.bias)

    @abstractmethod
    def advance(self, b: Builder, projected: Tensor, states: Sequence[Tensor]) -> Sequence[Tensor]:
        """`step`, on an input that is projected."""

    def state_sizes(self, b: Builder) -> list[Tensor]:
        """The width of each state."""
        return [shape.sizes_of(b, self.r, -1)]

    def is_usual(self) -> bool:
        """Whether it has none of the settings that OpenVINO's own ops lack, or have only as loops."""
        usual = self.usual_activations
        named = all(name.lower() == usual[i % len(usual)] for i, (name, *_) in enumerate(self.activations))
        return named and self.clip is None

    def mapped(self, change: Callable[[Tensor], Tensor]) -> Self:
        """This cell, with each of its tensors changed."""
        changed: dict[str, Any] = {name: change(x) for name, x in vars(self).items() if isinstance(x, Tensor)}
        return replace(self, **changed)

    def of_direction(self, b: Builder, direction: int) -> Self:
        """The cell of one of a layer's directions."""
        own = replace(self, activations=self.activations[direction * len(self.usual_activations) :])
        return own.mapped(lambda x: b.Gather(x, direction, 0))

    def _activate(self, b: Builder, which: int, x: Tensor, clips: bool = True) -> Tensor:
        if clips and self.clip is not None:
            x = clamp(b, x, -self.clip, self.clip)
        return activate(b, x, *(self.activations[which] if self.activations else [self.usual_activations[which]]))


@dataclass(frozen=True)
class RNNCell(Cell):
    usual_activations = ("tanh",)

    def advance(self, b: Builder, projected: Tensor, states: Sequence[Tensor]) -> list[Tensor]:
        return [self._activate(b, 0, b.Add(projected, _linear(b, states[0], self.r, self.state_bias)))]


class GRUStep(NamedTuple):
    hidden: Tensor
    update_gate: Tensor
    reset_gate: Tensor
    candidate: Tensor


@dataclass(frozen=True)
class GRUCell(Cell):
    """The activations are the gates' and the candidate's.

    order                of the weights' rows, "zrh" or "rzh": z updates, r resets, and h is the candidate
    linear_before_reset  the reset gate scales the hidden state's product and bias, and not the state itself
    """

    usual_activations = ("sigmoid", "tanh")

    order: str = "zrh"
    linear_before_reset: bool = False

    def advance(self, b: Builder, projected: Tensor, states: Sequence[Tensor]) -> GRUStep:
        (hidden,), edge = states, b.Multiply(shape.sizes_of(b, self.r, -1), 2)

        def recall(x: Tensor, *rows: Any) -> Tensor:
            bias = self.state_bias and slice_axis(b, self.state_bias, 0, *rows)
            return _linear(b, x, slice_axis(b, self.r, 0, *rows), bias)

        fed_gates, fed_candidate = b.make("VariadicSplit", projected, 1, shape.join(b, edge, -1))
        gates = _by_letter(b, self._activate(b, 0, b.Add(fed_gates, recall(hidden, 0, edge))), self.order[:2])
        if self.linear_before_reset:
            recalled = b.Multiply(gates["r"], recall(hidden, edge))
        else:
            recalled = recall(b.Multiply(gates["r"], hidden), edge)
        candidate = self._activate(b, 1, b.Add(fed_candidate, recalled))
        hidden = b.Add(candidate, b.Multiply(gates["z"], b.Subtract(hidden, candidate)))
        return GRUStep(hidden, gates["z"], gates["r"], candidate)


class LSTMStep(NamedTuple):
    hidden: Tensor
    memory: Tensor
    input_gate: Tensor
    forget_gate: Tensor
    output_gate: Tensor
    candidate: Tensor
    activated_memory: Tensor


@dataclass(frozen=True)
class LSTMCell(Cell):
    """The states are the hidden one and the memory. The activations are the gates', the candidate's and the memory's.

    order        of the weights' rows: the gates i (input), f (forget) and o (output), and the candidate c
    peepholes    [3 * hidden], by which the gates see the memory, in their order
    coupled      the forget gate is 1 less the input gate
    memory_clip  bounds the new memory
    projection   [width, hidden], which maps the new hidden state to another width, that of `r`
    projection_bias, projection_clip  are added to that product, and bound the sum
    norm_scales, norm_shifts          [4 * hidden], by which each gate's sum is layer-normalized, peephole included
    """

    usual_activations = ("sigmoid", "tanh", "tanh")

    order: str = "ifco"
    peepholes: Tensor | None = None
    coupled: bool = False
    memory_clip: float | None = None
    projection: Tensor | None = None
    projection_bias: Tensor | None = None
    projection_clip: float | None = None
    norm_scales: Tensor | None = None
    norm_shifts: Tensor | None = None

    def advance(self, b: Builder, projected: Tensor, states: Sequence[Tensor]) -> LSTMStep:
        hidden, memory = states
        sums = _by_letter(b, b.Add(projected, _linear(b, hidden, self.r, self.state_bias)), self.order)
        peepholes = self.peepholes and _by_letter(b, self.peepholes, self.order.replace("c", ""))

        def gate(letter: str, seen: Tensor) -> Tensor:
            total = b.Add(sums[letter], b.Multiply(seen, peepholes[letter])) if peepholes else sums[letter]
            return self._activate(b, 0, self._normalized(b, total, letter))

        admitted, candidate = gate("i", memory), self._activate(b, 1, self._normalized(b, sums["c"], "c"))
        kept = b.Subtract(1, admitted) if self.coupled else gate("f", memory)
        memory = b.Add(b.Multiply(kept, memory), b.Multiply(admitted, candidate))
        if self.memory_clip is not None:
            memory = clamp(b, memory, -self.memory_clip, self.memory_clip)
        emitted, activated = gate("o", memory), self._activate(b, 2, memory, clips=False)
        hidden = b.Multiply(emitted, activated)
        if self.projection:
            hidden = _linear(b, hidden, self.projection, self.projection_bias)
            if self.projection_clip is not None:
                hidden = clamp(b, hidden, -self.projection_clip, self.projection_clip)
        return LSTMStep(hidden, memory, admitted, kept, emitted, candidate, activated)

    def _normalized(self, b: Builder, total: Tensor, letter: str) -> Tensor:
        if self.norm_scales is None:
            return total
        scale, shift = (x and _by_letter(b, x, self.order)[letter] for x in (self.norm_scales, self.norm_shifts))
        return layer_norm(b, total, scale, shift, _NORM_EPSILON)

    def state_sizes(self, b: Builder) -> list[Tensor]:
        return [shape.sizes_of(b, self.r, -1), shape.sizes_of(b, self.projection or self.r, -1)]

    def is_usual(self) -> bool:
        sees_memory = self.peepholes is not None and (self.peepholes.value is None or self.peepholes.value.any())
        has_more = sees_memory or self.coupled or self.projection or self.norm_scales
        return super().is_usual() and not has_more and self.memory_clip is None


def _linear(b: Builder, x: Tensor, weights: Tensor, bias: Tensor | None = None) -> Tensor:
    product = b.MatMul(x, weights, transpose_b=True)
    return b.Add(product, bias) if bias else product


def _by_letter(b: Builder, x: Tensor, letters: str) -> dict[str, Tensor]:
    """The equal parts of the last axis."""
    return dict(zip(letters, equal_parts(b, x, -1, len(letters)), strict=True))
