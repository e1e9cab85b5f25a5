"""Conditionals, loops, and ops that only hand a value on."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from mo.error import Error, UnsupportedError
from mo.front.common.loops import repeat
from mo.front.common.rank_polymorphic_if import translate_if
from mo.front.common.source import Source
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import BOOL, I64
from mo.lowering.control_flow import Built, decided
from mo.lowering.operands import cast, reshaped
from mo.lowering.structured_values import join_values
from mo.ops.builder import Builder


@translator("assign", "assign_out", "assign_array", "share_data", "memcpy", "memcpy_d2h", "memcpy_h2d", "print")
def identity(b: Translation, x: Any, overwritten: Any = None, **_: Any) -> list[Any]:
    return [x]


@translator("select_input")
def select_input(b: Translation, index: Tensor, choices: Any, *others: Any) -> list[Any]:
    """Where it does not belong to a conditional, both choices have been computed."""
    choices = (choices, *others) if others else choices
    if not isinstance(choices, tuple) or len(choices) != 2:
        raise UnsupportedError("it must choose from two values")
    return translate_if(b, cast(b, index, BOOL), lambda _: [choices[1]], lambda _: [choices[0]], join_values)


@translator("if")
def if_(b: Translation, condition: Tensor) -> list[Any]:
    """The results that nothing reads are left out, since the branches need not agree on them."""
    count = len(b.record.outputs)
    if len(b.record.subgraphs) != 2 or any(len(branch.outputs) != count for branch in b.record.subgraphs):
        raise Error("its branches do not fit its results")
    read = [at for at in range(count) if b.is_read(at)]
    then, otherwise = (replace(branch, outputs=[branch.outputs[at] for at in read]) for branch in b.record.subgraphs)
    results = translate_if(b, condition, lambda b: b.inline(then), lambda b: b.inline(otherwise), _join)
    return [dict(zip(read, results, strict=True)).get(at) for at in range(count)]


def _join(b: Builder, condition: Tensor, *branches: Built) -> list[Any]:
    (then, first), (otherwise, second) = branches
    first = [_stand_in(then, x, y) if x is None else x for x, y in zip(first, second, strict=True)]
    second = [_stand_in(otherwise, y, x) if y is None else y for x, y in zip(first, second, strict=True)]
    second = [_shaped_alike(otherwise, y, x) for x, y in zip(first, second, strict=True)]
    return join_values(b, condition, (then, first), (otherwise, second))


def _shaped_alike(b: Builder, x: Any, like: Any) -> Any:
    """Paddle takes a scalar and a vector of one element for the same."""
    if isinstance(x, Tensor) and isinstance(like, Tensor) and {x.shape, like.shape} == {(), (1,)}:
        return reshaped(b, x, list(like.dims))
    return x


@translator("while")
def while_(b: Translation, condition: Tensor, *given: Any) -> list[Any]:
    """State that neither the body nor anything after the loop reads is left out."""
    (body,) = b.record.subgraphs
    count = len(b.record.outputs)
    if not len(given) <= count == len(body.inputs) == len(body.outputs) - 1:
        raise Error("its body does not fit its operands and results")
    initial = [*given, *[None] * (count - len(given))]
    if decided(condition) is False:
        return initial
    body, kept = _pruned(body, [at for at in range(count) if b.is_read(at)])
    state, read = [initial[at] for at in kept], _read_by(body)
    if unread := [at for at, fed in enumerate(body.inputs) if fed.tensor not in read or state[at] is None]:
        trial = b.nested().inline(body, state)[1:]
        state = [_stand_in(b, x, trial[at]) if at in unread else x for at, x in enumerate(state)]

    def step(inner: Translation, index: Tensor, before: list[Any], prefix: str) -> list[Any]:
        goes_on, *after = inner.inline(body, before, prefix)
        return [goes_on, *(_shaped_alike(inner, x, like) for x, like in zip(after, before, strict=True))]

    appended = [at for at, value in enumerate(state) if value == () and _only_appends(body, at)]
    final = dict(zip(kept, repeat(b, None, condition, state, step, appended=appended), strict=True))
    return [final.get(at) for at in range(count)]


def _read_by(body: Source) -> set[str]:
    needed = {name for record in body.ordered(nested=True) for name in record.needs()}
    return needed | {output.tensor for output in body.outputs}


def _pruned(body: Source, kept: list[int]) -> tuple[Source, list[int]]:
    """The body with the state at these places and all that it follows from, and the places of that."""
    while True:
        part = replace(body, outputs=[body.outputs[0], *(body.outputs[at + 1] for at in kept)])
        read = _read_by(part)
        wider = [at for at, fed in enumerate(body.inputs) if at in kept or fed.tensor in read]
        if wider == kept:
            return replace(part, inputs=[body.inputs[at] for at in kept], records=part.ordered(nested=True)), kept
        kept = wider


def _stand_in(b: Builder, first: Any, later: Any) -> Any:
    """A variable that a block defines begins as a placeholder, of any type and rank, or with no value at all."""
    if not isinstance(later, Tensor):
        return () if first is None else first
    if isinstance(first, Tensor) and first.dtype == later.dtype and first.rank == later.rank:
        return first
    sizes = [size if isinstance(size, int) else 1 for size in later.dims]
    return b.Broadcast(b.const(0, later.dtype), b.const(sizes, I64))


def _only_appends(body: Source, place: int) -> bool:
    """Whether the body does nothing with an array but write one item at its length."""
    before, after = body.inputs[place].tensor, body.outputs[place + 1].tensor
    users = [record for record in body.records if not {before, after}.isdisjoint(record.needs())]
    if [record.op for record in users] != ["array_length", "array_write"]:
        return False
    (count,), write = users[0].outputs, users[1]
    is_counted_once = sum(count in record.needs() for record in body.records) == 1
    is_returned_once = sum(output.tensor in (before, after, count) for output in body.outputs) == 1
    return write.inputs[::2] == [before, count] and write.outputs == [after] and is_counted_once and is_returned_once
