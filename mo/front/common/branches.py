"""Subgraphs as the branches of an If, and the choice of one of many by its number."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeAlias

from mo.error import Error
from mo.front.common.translation import Translation
from mo.graph.port import Tensor
from mo.lowering.control_flow import Branch, build_if

Either: TypeAlias = Callable[[Translation, Tensor, Branch[Translation], Branch[Translation]], list[Any]]
_LONGEST_CHAIN = 4  # more branches are halved, since deeply nested Ifs are very slow


def branches_of(b: Translation, arguments: Sequence[Any]) -> list[Branch[Translation]]:
    """The subgraphs of the record in hand, each called with these arguments."""
    return [partial(Translation.inline, subgraph=subgraph, inputs=arguments) for subgraph in b.record.subgraphs]


def build_case(
    b: Translation, index: Tensor, branches: Sequence[Branch[Translation]], either: Either = build_if
) -> list[Any]:
    """Nested Ifs, each made by `either`. An index out of range takes the last branch."""
    if not branches:
        raise Error("it has no branches")

    def among(places: range, b: Translation) -> list[Any]:
        if len(places) == 1:
            return list(branches[places[0]](b))
        if len(places) <= _LONGEST_CHAIN:
            cut, is_before = 1, b.Equal(index, places[0])
        else:
            cut = len(places) // 2
            is_before = b.LogicalAnd(b.GreaterEqual(index, 0), b.Less(index, places[cut]))
        return either(b, is_before, partial(among, places[:cut]), partial(among, places[cut:]))

    return among(range(len(branches)), b)
