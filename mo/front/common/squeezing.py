"""A Squeeze without axes, whose rank depends on which of the open sizes turn out to be 1.

For each such size the model goes on in the two branches of an If, until the rank stops mattering.
"""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial

from mo.front.common.rank_polymorphic_if import fork
from mo.front.common.translation import DetourError, Translation
from mo.graph.dim import Dim, hinted, may_be
from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.lowering.structured_values import join_values
from mo.utils.shape import sizes_of

# Each doubles the work on what follows.
_MAX_NESTED_FORKS = 4


def squeeze_all(b: Translation, x: Tensor) -> Tensor:
    """`x` without its axes of size 1. Of those that the model declares, the declared sizes decide."""
    if x.shape is None:
        return b.Squeeze(x)
    axes = []
    for axis, size in enumerate(map(hinted, x.shape)):
        is_one = _is_one(b, x, axis, size)
        if is_one is None:
            return b.Squeeze(x)
        if is_one:
            axes.append(axis)
    return b.Squeeze(x, axes) if axes else x


def _is_one(b: Translation, x: Tensor, axis: int, size: Dim) -> bool | None:
    """Whether the size is 1 wherever `b` builds, or None if that is to stay open."""
    if size == 1 or not may_be(size, 1):
        return size == 1
    question = (b.place, x.dims.index(x.dims[axis]))  # equal sizes are asked about once
    if question in b.assumed:
        return b.assumed[question]
    if _is_only_reshaped(b):
        return None
    if b.unsettled or b.forks >= _MAX_NESTED_FORKS:  # one open rank has the model refused, so more forks are in vain
        b.unsettled.add(question)
        return None
    condition = b.Equal(sizes_of(b, x, axis), 1)
    raise DetourError("its rank is open", partial(_fork_or_leave_open, question, condition, b.graph))


def _is_only_reshaped(b: Translation) -> bool:
    """A Reshape needs no rank, and so no If: see `reshape_past_unknown_rank`."""
    readers = b.readers(0)
    return bool(readers) and all(record.op in b.source.front_end.reshape_ops for record in readers)


def _fork_or_leave_open(question: Hashable, condition: Tensor, graph: Graph, b: Translation) -> bool:
    """If the branches never agree, the rank stays unknown. A user's pass may yet remove the node."""
    if not fork(question, condition, graph, join_values, b):
        b.unsettled.add(question)
    return True
