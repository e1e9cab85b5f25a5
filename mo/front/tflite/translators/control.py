"""Calls, conditionals, loops and variables. `mo.front.tflite.records` has made each variable's values tensors."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from mo.error import Error, UnsupportedError
from mo.front.common.source import Source
from mo.front.common.translation import MAX_NESTING, Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import Array
from mo.lowering.control_flow import Iteration, build_if, build_loop
from mo.utils import shape


def _run(subgraph: Source, arguments: Sequence[Tensor], b: Translation) -> list[Tensor]:
    return b.inline(subgraph, arguments)


@translator("STABLEHLO_COMPOSITE")
def composite(b: Translation, *arguments: Tensor, name: str, composite_attributes: Array) -> list[Tensor]:
    """An op that accelerators know by its name, with a subgraph that spells it out."""
    return _run(b.record.subgraphs[0], arguments, b)


@translator("IF")
def if_(b: Translation, condition: Tensor, *arguments: Tensor) -> list[Tensor]:
    then, otherwise = (partial(_run, subgraph, arguments) for subgraph in b.record.subgraphs)
    return build_if(b, condition, then, otherwise)


@translator("STABLEHLO_CASE")
def case(b: Translation, index: Tensor, *arguments: Tensor) -> list[Tensor]:
    """An index out of range takes the last branch."""
    branches = [partial(_run, subgraph, arguments) for subgraph in b.record.subgraphs]
    if not 0 < len(branches) <= MAX_NESTING:
        raise UnsupportedError(f"it must have from 1 to {MAX_NESTING} branches, and has {len(branches)}")

    def from_on(first: int, b: Translation) -> list[Tensor]:
        if first == len(branches) - 1:
            return branches[first](b)
        return build_if(b, b.Equal(index, first), branches[first], partial(from_on, first + 1))

    return from_on(0, b)


@translator("WHILE")
def while_(b: Translation, *initial: Tensor) -> list[Tensor]:
    """What the body hands on unchanged stays outside the Loop's state."""
    test, body = b.record.subgraphs
    if not len(body.inputs) == len(body.outputs) == len(initial) or len(test.outputs) != 1:
        raise Error("its subgraphs do not fit its inputs")
    carried = [place for place, fed in enumerate(body.inputs) if body.outputs[place].tensor != fed.tensor]

    def with_state(state: Sequence[Tensor]) -> list[Tensor]:
        changed = dict(zip(carried, state, strict=True))
        return [changed.get(place, x) for place, x in enumerate(initial)]

    def step(inner: Translation, _: Tensor, state: list[Tensor]) -> Iteration:
        after = _run(body, with_state(state), inner)
        return Iteration(_run(test, after, inner)[0], [after[place] for place in carried])

    (begins,) = _run(test, initial, b)
    if begins.scalar is False or not carried:
        return list(initial)
    return with_state(build_loop(b, None, begins, [initial[place] for place in carried], step))


@translator("READ_VARIABLE", "ASSIGN_VARIABLE")
def latest_value(b: Translation, x: Tensor) -> Tensor:
    return x


@translator("State")
def state(b: Translation, first: Tensor, *, variable_id: str = "") -> Tensor:
    """A variable as an inference finds it. One that is never assigned has no id, and is a constant."""
    return b.ReadValue(first, variable_id=variable_id) if variable_id else first


@translator("NextState")
def next_state(b: Translation, last: Tensor, *, variable_id: str) -> Tensor:
    return b.Assign(last, variable_id=variable_id)


@translator("ZeroState")
def zero_state(b: Translation, x: Tensor, *, sizes: Sequence[int], time_major: bool) -> Tensor:
    """The first state of a recurrent op, with a row for each sequence in its input."""
    if len(sizes) != 2:
        raise Error(f"a recurrent op's state must be a matrix, not of the shape {list(sizes)}")
    return b.Broadcast(0.0, shape.join(b, shape.sizes_of(b, x, int(time_major and x.rank == 3)), sizes[1]))
