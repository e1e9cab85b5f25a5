"""Gives each fused attention one additive mask: the shortest that means what the exporter's does."""

from __future__ import annotations

from functools import reduce

import numpy as np

from mo.graph.dim import Call, atoms_of, floordiv, hinted, terms_of
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import BOOL, Array, DType
from mo.lowering.attention import lowest_logit
from mo.lowering.operands import cast, positions
from mo.middle.states import Step
from mo.ops.builder import Builder

from .scores import HIDDEN, Term
from .step_sizes import StepSizes
from .trial import StepTrial, UnknowableError

_SMALL_STEPS = ((3, 5, 0), (2, 3, 6), (2, 1, 7))
_MARGIN = 8
# A larger number stands for "no end", or hides a key.
_LONGEST = 1 << 24
_SHRINKING = ("Divide", "BitwiseRightShift", "Power", "Sqrt", "Log")


class Masks:
    """`are_plain` while every mask hides just the padding and the later tokens."""

    def __init__(self, sizes: StepSizes, step: Step, padding: Node | None) -> None:
        self._b, self._sizes, self._step = sizes.b, sizes, step
        self._padding = padding.output if padding and padding.output.rank == 2 else None
        self._made: dict[object, Tensor] = {}
        self.are_plain = True

    def of(self, terms: tuple[Term, ...], heads: int, dtype: DType) -> Tensor:
        if (key := (terms, heads, dtype)) not in self._made:
            whole = self._joined(terms, heads, dtype)
            reach = self._reach(whole)
            self.are_plain &= reach == 0
            # A row of minus infinity would give NaN.
            finite = self._b.Maximum(whole, lowest_logit(dtype)) if reach is None else self._causal(reach, dtype)
            self._made[key] = self._spread(finite)
        return self._made[key]

    def _joined(self, terms: tuple[Term, ...], heads: int, dtype: DType) -> Tensor:
        b, mask = self._b, self._b.const(0, dtype)
        for term in reversed(terms):
            x = term.tensor
            if x.rank == 3 and hinted(x.dims[0]) not in (1, heads):  # the batch and the heads share an axis
                x = b.Reshape(x, self._sizes.of((-1, heads, *x.dims[1:])), special_zero=False)
            if term.shows is None:
                x = b.Multiply(cast(b, x, dtype), term.factor)
                mask = x if mask.scalar == 0 else b.Add(mask, x)
            else:
                mask = b.Select(x, *[mask, b.const(lowest_logit(dtype), dtype)][:: 1 if term.shows else -1])
        return mask

    def _spread(self, mask: Tensor) -> Tensor:
        """With a row for each query and batch entry. In bf16 the kernel reads past the end of a mask that has fewer."""
        batch, new, past = self._step
        target = self._sizes.of((batch, 1, new, past + new))
        sizes, own = target.elements or (), mask.shape or ()
        if len(own) == 4 and (own[0], *own[2:]) == (sizes[0], *sizes[2:]):
            return mask
        is_one_way = mask.shape is not None and (len(own) < 3 or own[-3] == 1)
        return self._b.Broadcast(mask, target, mode="numpy" if is_one_way else "bidirectional")

    def _causal(self, reach: int, dtype: DType) -> Tensor:
        b = self._b
        conditions = causal_conditions(b, self._sizes, self._step, reach)
        if self._padding:
            conditions.append(b.Unsqueeze(cast(b, self._padding, BOOL), [1, 2]))
        visible = reduce(b.LogicalAnd, conditions)
        return b.Select(visible, b.const(0, dtype), lowest_logit(dtype))

    def _reach(self, mask: Tensor) -> int | None:
        """How many tokens a query sees, itself included, or 0 for all. None if the mask says more than that.

        Such a mask compares positions with constants, so one step that is longer than all of those shows its window.
        """
        graph, random = self._b.graph, np.random.default_rng(0)
        try:
            trials = [StepTrial(graph, self._step, sizes) for sizes in _SMALL_STEPS]
            outcomes = [self._value(trial, mask, random) for trial in trials]
            length = _beyond_any_window(trials[0].fresh({}).behind(mask))
            values, unpadded = self._value(StepTrial(graph, self._step, (1, 2, length - 2)), mask, None)
        except UnknowableError:
            return None
        seen = int((values[0, 0, -1] > HIDDEN).sum())
        reach = 0 if seen == values.shape[-1] else seen
        is_causal = all(_is_causal(*outcome, reach) for outcome in [*outcomes, (values, unpadded)])
        return reach if seen and is_causal else None

    def _value(self, trial: StepTrial, mask: Tensor, random: np.random.Generator | None) -> tuple[Array, Array]:
        """The mask as [batch, heads, queries, keys], and which tokens were not padding."""
        shape = (trial.batch, trial.past + trial.new)
        is_token = random.random(shape) < 0.7 if random and self._padding else np.ones(shape, bool)
        given = {self._padding: is_token.astype(self._padding.dtype)} if self._padding else {}
        values = trial.fresh(given).value(mask).astype(float)
        try:
            return values + np.zeros((trial.batch, 1, trial.new, shape[1])), is_token
        except ValueError:
            raise UnknowableError from None


def causal_conditions(b: Builder, sizes: StepSizes, step: Step, reach: int = 0) -> list[Tensor]:
    """What must hold for a query to see a key, each as [queries, keys]."""
    past, total = sizes.scalar(step.past), sizes.scalar(step.past + step.new)
    keys, own = positions(b, total), b.Unsqueeze(b.Range(past, total, 1), [1])
    return [b.LessEqual(keys, own), *([b.Greater(keys, b.Subtract(own, reach))] if reach else [])]


def _beyond_any_window(tensors: list[Tensor]) -> int:
    """A length beyond every window that these tensors could set; with a stored table of masks, that of the table."""
    constants = [value for x in tensors if (value := x.value) is not None and value.size]
    if tables := [max(value.shape) for value in constants if value.ndim > 1 and min(value.shape[-2:]) > _MARGIN]:
        return min(tables)
    magnitudes = [np.abs(value.astype(float)) for value in constants]
    magnitudes = [value[value < _LONGEST] for value in magnitudes]
    listed = (size for x in tensors if x.symbolic_value is not None for size in x.elements or ())
    sizes = {*listed, *(size for x in tensors for size in x.shape or ())}
    calls = {atom for size in sizes for atom in atoms_of(size) if isinstance(atom, Call)}
    divides = any(x.node.is_op(*_SHRINKING) for x in tensors) or any(call.function is floordiv for call in calls)
    if divides or any((value % 1).any() for value in magnitudes):
        raise UnknowableError  # a window in blocks is longer than any of its constants
    sizes |= {part for call in calls for part in call.args}
    numbers = {abs(factor) for size in sizes for factor in terms_of(size).values() if abs(factor) < _LONGEST}
    return sum(numbers | {int(value.max(initial=0)) for value in magnitudes}) + 2 * _MARGIN


def _is_causal(values: Array, is_token: Array, reach: int) -> bool:
    """Whether the queries that are not padding get 0 for the tokens within their reach, and see no others."""
    queries, keys = values.shape[-2:]
    distance = np.arange(keys - queries, keys)[:, None] - np.arange(keys)
    visible = (distance >= 0) & (distance < (reach or keys)) & is_token[:, None, None]
    is_right = np.where(visible, values == 0, values <= HIDDEN)
    return bool((is_right | ~is_token[:, None, -queries:, None]).all())
