"""Gives a rank to the results of an If whose branches disagree on it, as PyTorch's export of `squeeze` does.

The records after the If are translated twice, once in each branch, until the ranks of all that is still needed agree.
If one of them accepts only one branch's results, the model runs only through that branch, and no If is left.
"""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import Any

from mo.error import ShapeError
from mo.front.common.translation import DetourError, Translation
from mo.graph.dim import is_static
from mo.graph.port import Tensor
from mo.graph.types import is_integer
from mo.lowering.control_flow import Branch, Join, PathsDifferError, build_if, join_branches


def translate_if(
    b: Translation,
    condition: Tensor,
    then: Branch[Translation],
    otherwise: Branch[Translation],
    join: Join = join_branches,
) -> list[Any]:
    """`build_if` for the record in hand, taking later records into its branches where their results differ."""
    place = b.place
    if place in b.assumed:
        return list((then if b.assumed[place] else otherwise)(b))
    try:
        return build_if(b, condition, then, otherwise, join)
    except PathsDifferError as error:
        raise DetourError(str(error), partial(fork, place, condition, b.graph, join)) from error


def fork(place: Hashable, condition: Tensor, graph: object, join: Join, b: Translation) -> bool:
    """Translate on in both branches until they agree, and join them. `b` is at the If, or at a record around it."""
    if b.graph is not graph:
        return False
    branches = [_branch(b, {place: taken}) for taken in (True, False)]
    reads, seen, live = b.reads(), b.position, list[str]()
    while True:
        behind, ahead = sorted(branches, key=lambda branch: branch.position)
        position = behind.position
        if position == ahead.position > b.position:
            live += (name for record, _ in b.plan[seen:position] for name in record.outputs if name not in b.values)
            live, seen = [name for name in live if name in reads and reads[name][-1] >= position], position
            if position == len(b.plan) or all(_agree(behind.values[name], ahead.values[name]) for name in live):
                break
        if not _passes(behind):
            while ahead.position <= position:
                ahead.step()
            b.assumed = {**b.assumed, place: ahead is branches[0]}
            return True
    try:
        joined = join(b, condition, *((branch, [branch.values[name] for name in live]) for branch in branches))
    except PathsDifferError:
        return False
    for name, value in zip(live, joined, strict=True):
        b.define(name, value)
    b.position = position
    return True


def _branch(b: Translation, assumed: dict[Hashable, bool]) -> Translation:
    branch = b.nested()
    branch.values, branch.assumed, branch.forks = dict(b.values), b.assumed | assumed, b.forks + 1
    return branch


def _passes(branch: Translation) -> bool:
    """Take a step, and tell whether the model can run it."""
    try:
        branch.step()
    except ShapeError:
        return False
    return True


def _agree(x: Any, y: Any) -> bool:
    if not isinstance(x, Tensor) or not isinstance(y, Tensor):
        return x is y
    if x.shape is None or y.shape is None:
        return True
    # The length of a vector of sizes is a rank to come.
    holds_sizes = is_integer(x.dtype) and x.rank == 1 and is_static((*x.shape, *y.shape))
    return x.shape == y.shape if holds_sizes else x.rank == y.rank
