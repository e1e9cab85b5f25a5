"""Calls, conditionals, loops and variables. `mo.front.tflite.records` has made each variable's values tensors."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import Any

from mo.error import Error, UnsupportedError
from mo.front.common.branches import branches_of, build_case
from mo.front.common.source import INTERNAL
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.graph.types import F32, Array
from mo.lowering.control_flow import Iteration, build_if, build_loop
from mo.lowering.state import CarriedRows
from mo.utils import shape


@translator("STABLEHLO_COMPOSITE")
def composite(b: Translation, *arguments: Tensor, name: str, composite_attributes: Array) -> list[Tensor]:
    """An op that accelerators know by its name, with a subgraph that spells it out."""
    return b.inline(b.record.subgraphs[0], arguments)


@translator("IF")
def if_(b: Translation, condition: Tensor, *arguments: Tensor) -> list[Tensor]:
    then, otherwise = branches_of(b, arguments)
    return build_if(b, condition, then, otherwise)


@translator("STABLEHLO_CASE")
def case(b: Translation, index: Tensor, *arguments: Tensor) -> list[Tensor]:
    return build_case(b, index, branches_of(b, arguments))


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
        after = inner.inline(body, with_state(state))
        return Iteration(inner.inline(test, after)[0], [after[place] for place in carried])

    (begins,) = b.inline(test, initial)
    if begins.scalar is False or not carried:
        return list(initial)
    return with_state(build_loop(b, None, begins, [initial[place] for place in carried], step))


@translator("READ_VARIABLE", "ASSIGN_VARIABLE")
def latest_value(b: Translation, x: Tensor) -> Tensor:
    return x


# A state's record gives its value as an inference finds it, and the function that stores its next one.


@translator("State", domain=INTERNAL)
def state(b: Translation, first: Tensor, *, variable_id: str = "", shapes: Collection[Sequence[int]] = ()) -> list[Any]:
    """A resource variable, whose sizes are open where the `shapes` of its values differ. A constant has no id."""
    if not variable_id:
        return [first]
    sizes = [hinted(size) for size in first.dims]
    for other in shapes:
        sizes = [a if a == c else -1 for a, c in zip(sizes, other, strict=True)] if len(other) == len(sizes) else sizes
    value = b.ReadValue(first, variable_id=variable_id, variable_shape=sizes if -1 in sizes else None)

    def store(last: Tensor) -> None:
        pairs = zip(sizes, map(hinted, last.dims), strict=False)
        if last.rank != len(sizes) or any(a not in (-1, c) and isinstance(c, int) for a, c in pairs):
            raise UnsupportedError(f"the variable '{variable_id}' changes its shape, which the file does not declare")
        b.Assign(last, variable_id=variable_id)

    return [value, store]


@translator("Rows", domain=INTERNAL)
def rows(b: Translation, x: Tensor, *, variable_id: str, sizes: Sequence[int], time_major: bool, **_: Any) -> list[Any]:
    """The state of a recurrent op, with a row for each sequence in its input."""
    if len(sizes) != 2 or sizes[1] < 1:
        raise Error(f"a recurrent op's state must be a matrix, not of the shape {list(sizes)}")
    carried = CarriedRows(b, variable_id, sizes[1], F32)
    return [carried.read(shape.sizes_of(b, x, [int(time_major and x.rank == 3)])), carried.store]


@translator("NextState", domain=INTERNAL)
def next_state(b: Translation, last: Tensor, store: Callable[[Tensor], None]) -> Tensor:
    store(last)
    return last
