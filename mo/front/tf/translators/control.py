"""Calls and conditionals. A condition that is known leaves only its own branch."""

from __future__ import annotations

from functools import partial
from typing import Any

from mo.error import UnsupportedError
from mo.front.common.attributes import require_scalars
from mo.front.common.branches import branches_of, build_case
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import BOOL, I32
from mo.lowering.control_flow import Branch, build_if, decided
from mo.lowering.tensor_lists import TensorList
from mo.utils.shape import as_scalar


@translator("PartitionedCall", "StatefulPartitionedCall")
def call(b: Translation, *arguments: Any) -> list[Any]:
    return b.inline(b.record.subgraphs[0], arguments)


@translator("ToBool")
def truth(b: Translation, x: Tensor) -> Tensor:
    """A scalar is true unless it is 0, and any other tensor unless it is empty. An unknown rank is taken to be 0."""
    if x.shape:
        return b.Greater(b.ReduceProd(b.ShapeOf(x), [0]), 0)
    return x if x.dtype == BOOL else b.NotEqual(x, 0)


@translator("If", "StatelessIf")
def if_(b: Translation, condition: Tensor, *arguments: Any) -> list[Any]:
    then, otherwise = branches_of(b, arguments)
    return _either(b, truth(b, condition), then, otherwise)


@translator("Case", "StatelessCase")
def case(b: Translation, index: Tensor, *arguments: Any) -> list[Any]:
    return build_case(b, index, branches_of(b, arguments), _either)


def _either(b: Translation, condition: Tensor, then: Branch[Translation], otherwise: Branch[Translation]) -> list[Any]:
    if (taken := decided(condition)) is not None:
        return list((then if taken else otherwise)(b))
    lists: dict[int, TensorList] = {}

    def as_tensors(branch: Branch[Translation], inner: Translation) -> list[Tensor]:
        results = branch(inner)
        lists.update({i: value for i, value in enumerate(results) if isinstance(value, TensorList)})
        return [value.read(inner) if isinstance(value, TensorList) else value for value in results]

    outputs = build_if(b, condition, partial(as_tensors, then), partial(as_tensors, otherwise))
    return [lists[i].holding(b, x, lists[i].provisional) if i in lists else x for i, x in enumerate(outputs)]


@translator("Switch", "RefSwitch", "_SwitchN")
def switch(b: Translation, x: Any, predicate: Tensor, *, num_outs: int = 2) -> list[Any]:
    """The choice is made where the branches merge."""
    return [x] * num_outs


@translator("Merge")
def merge(b: Translation, first: Any, *others: Any) -> list[Any]:
    """With subgraphs it reads their predicate: see `mo.front.tf.conditionals`."""
    branches = branches_of(b, ())
    if not branches:
        if others:
            raise UnsupportedError("its inputs are not the branches of one conditional")
        return [first, b.const(0, I32)]
    require_scalars(first)
    if first.dtype != BOOL:
        return build_case(b, first, branches, _either)
    return _either(b, first, branches[1], branches[0])


@translator("OptionalFromValue", "OptionalNone")
def optional(b: Translation, *values: Any, **_: Any) -> Tensor:
    """Branches yield these for their gradients. Only whether there is a value is kept."""
    return b.const(b.record.op == "OptionalFromValue")


@translator("Enter", "RefEnter", "Exit", "RefExit", "NextIteration", "RefNextIteration")
def frame_edge(b: Translation, x: Any, **_: Any) -> Any:
    """A TF1 loop is a While by now: see `mo.front.tf.frames`."""
    return x


@translator("LoopCond")
def loop_condition(b: Translation, x: Tensor) -> Tensor:
    require_scalars(x)
    return x if x.shape == () else as_scalar(b, x)
