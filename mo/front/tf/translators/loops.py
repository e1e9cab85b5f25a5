"""While loops."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from mo.error import Error
from mo.front.common.source import Source
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tf.translators.control import truth
from mo.graph.dim import Dim, hinted
from mo.graph.port import Tensor
from mo.lowering.control_flow import Iteration, build_loop
from mo.lowering.operands import reshaped, resized
from mo.lowering.tensor_lists import TensorList, Write, is_complete
from mo.utils import shape


@translator("While", "StatelessWhile")
def while_(b: Translation, *initial: Any) -> list[Any]:
    loop = _Loop(b, list(initial))
    while True:
        try:
            return loop.build()
        except _MustCarry as found:
            loop.carry(*found.args)


class _MustCarry(Exception):
    """The body does more with an unwritten list than collect into it. Holds its place, and an item's shape."""


class _Loop:
    """TensorFlow passes everything around the loop. Here a value that the body hands on unchanged is left outside,
    a list that it only collects into is stacked by the Loop, and the rest is state.
    """

    def __init__(self, b: Translation, initial: list[Any]) -> None:
        self.b, self.initial = b, initial
        self.test, self.body = b.record.subgraphs
        if len(self.body.outputs) != len(initial) or len(self.test.outputs) != 1:
            raise Error("its functions do not fit its inputs")
        self.changing = _changing(self.body)
        self.collected = [i for i in self.changing if isinstance(initial[i], TensorList) and initial[i].items is None]
        self.writes: list[Write] = []

    @property
    def carried(self) -> list[int]:
        return [i for i in self.changing if i not in self.collected]

    def carry(self, place: int, like: Tensor | None) -> None:
        b, unwritten = self.b, self.initial[place]
        if like is None or is_complete(unwritten.item_shape):
            self.initial[place] = unwritten.holding(b, unwritten.read(b))
        else:
            sizes = shape.join(b, *map(self._first_guess, like.dims[1:]))
            self.initial[place] = unwritten.holding(b, unwritten.zeros(b, sizes), provisional=True)
        self.collected.remove(place)

    def _first_guess(self, size: Dim) -> Tensor | int:
        """An item's size before the loop: read from an input if the model fixes it, and else 1, which broadcasts."""
        if isinstance(size, int):
            return size
        inputs = (x.items if isinstance(x, TensorList) else x for x in self.initial)
        source = next((x for x in inputs if x and size in (x.shape or ())), None)
        return shape.sizes_of(self.b, source, source.dims.index(size)) if source and hinted(size) != size else 1

    def build(self) -> list[Any]:
        b, carried = self.b, self.carried
        begins = self._goes_on(b, self.initial)
        if begins.scalar is False:
            return self.initial
        outputs = build_loop(b, None, begins, [_tensor(b, self.initial[i]) for i in carried], self._step)
        final = self._with_state(b, outputs[: len(carried)])
        for place, write, rows in zip(self.collected, self.writes, outputs[len(carried) :], strict=True):
            before, count = self.initial[place], shape.sizes_of(b, rows, 0)
            if is_complete(before.item_shape):  # which the rows do not have if there are none
                rows = reshaped(b, rows, count, before.item_shape)
            if write.place is not None:
                rows = resized(b, rows, [0], b.Maximum(before.count, count) if write.grows else before.count)
            final[place] = before.holding(b, rows)
        return final

    def _with_state(self, b: Translation, state: Sequence[Tensor]) -> list[Any]:
        values = list(self.initial)
        for place, x in zip(self.carried, state, strict=True):
            first = values[place]
            values[place] = first.holding(b, x, first.provisional) if isinstance(first, TensorList) else x
        return values

    def _goes_on(self, b: Translation, values: list[Any]) -> Tensor:
        return truth(b, b.inline(self.test, values)[0])

    def _step(self, inner: Translation, _: Tensor, state: list[Tensor]) -> Iteration:
        before = self._with_state(inner, state)
        for place in self.collected:
            before[place] = replace(before[place], is_read=False)
        after = inner.inline(self.body, before)
        condition = self._goes_on(inner, after)
        counters = [before[i] for i in self.carried if _counts(self.initial[i], before[i], after[i])]
        for place in self.collected:
            if not _only_collects(before[place], after[place], counters):
                raise _MustCarry(place, after[place].items)
        self.writes = [after[place].write for place in self.collected]
        return Iteration(
            condition, [_tensor(inner, after[i]) for i in self.carried], [write.item for write in self.writes]
        )


def _tensor(b: Translation, value: Any) -> Tensor:
    return value.read(b) if isinstance(value, TensorList) else value


def _changing(body: Source) -> list[int]:
    """The places of the values that the body does not just hand on."""
    origins = {fed.tensor: fed.tensor for fed in body.inputs}
    for record in body.ordered(nested=True):
        if record.op == "Identity" and record.inputs and record.inputs[0] in origins:
            origins[record.outputs[0]] = origins[record.inputs[0]]
    pairs = zip(body.inputs, body.outputs, strict=True)
    return [i for i, (fed, output) in enumerate(pairs) if origins.get(output.tensor) != fed.tensor]


def _counts(first: Any, before: Any, after: Any) -> bool:
    """Whether a value of the state goes 0, 1, 2 and so on."""
    if not isinstance(first, Tensor) or first.scalar != 0 or after.node.type != "Add":
        return False
    return before in after.node.inputs and any(x.scalar == 1 for x in after.node.inputs)


def _only_collects(before: TensorList, after: TensorList, counters: list[Tensor]) -> bool:
    write = after.write
    if write is None or write.before is not before or before.is_read or after.is_read:
        return False
    return before.count.scalar == 0 if write.place is None else write.place in counters
