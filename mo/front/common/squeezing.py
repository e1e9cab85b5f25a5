"""A Squeeze without axes, whose rank depends on which of the open sizes turn out to be 1.

For each such size the model goes on in the two branches of an If, until the rank stops mattering.
"""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import Any

from mo.error import Error, InternalError, ShapeError
from mo.front.common.rank_polymorphic_if import fork
from mo.front.common.translation import DetourError, Translation
from mo.graph.dim import Dim, hinted, may_be
from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.lowering.control_flow import Built, PathsDifferError
from mo.lowering.structured_values import join_values
from mo.ops.builder import Builder
from mo.utils.shape import sizes_of

# Each doubles the work on what follows.
_MAX_NESTED_FORKS = 4


def squeeze_all(b: Translation, x: Tensor) -> Tensor:
    """`x` without its axes of size 1. Of those that the model declares, the declared sizes decide."""
    if x.shape is None or (any(map(_is_open, x.shape)) and _is_only_reshaped(b)):
        return b.Squeeze(x)
    answers = [is_one(b, x, axis) for axis in range(x.rank)]
    if None in answers:
        return b.Squeeze(x)
    return b.Squeeze(x, [axis for axis, answer in enumerate(answers) if answer]) if any(answers) else x


def _is_open(size: Dim) -> bool:
    return hinted(size) != 1 and may_be(hinted(size), 1)


def is_one(b: Translation, x: Tensor, axis: int) -> bool | None:
    """Whether a size is 1 wherever `b` builds, or None if no If can settle that."""
    size = hinted(x.dims[axis])
    if not _is_open(size):
        return size == 1
    # A branch may make the tensor again, with new symbols. So it is told by place, and passes the answer on by size.
    question = (b.place, axis)
    if question in b.assumed:
        b.assumed = {**b.assumed, size: b.assumed[question]}
    if size in b.assumed:
        return b.assumed[size]
    if b.unsettled or b.forks >= _MAX_NESTED_FORKS:  # a fork that fails may translate all the rest, so only one does
        b.unsettled.add(question)
        return None
    condition = b.Equal(sizes_of(b, x, axis), 1)
    raise DetourError("its rank is open", partial(_fork_or_leave_open, question, condition, b.graph))


def _is_only_reshaped(b: Translation) -> bool:
    """Reshaping needs no rank, and so no If: see `reshape_past_unknown_rank`."""
    tensor, reshapes = b.record.outputs[0], b.source.front_end.reshape_ops
    if not b.is_read(0) or b.reads()[tensor][-1] == len(b.plan):
        return False
    return all(record.op in reshapes and tensor not in record.inputs[1:] for record in b.readers(0))


def _fork_or_leave_open(question: Hashable, condition: Tensor, graph: Graph, b: Translation) -> bool:
    """If the branches never agree, the rank stays unknown. A user's pass may yet remove the node."""

    def join(b: Builder, condition: Tensor, then: Built, otherwise: Built) -> list[Any]:
        if unsettled:
            raise PathsDifferError("a rank stays open within the branches")
        return join_values(b, condition, then, otherwise)

    unsettled = b.unsettled
    try:
        if fork(question, condition, graph, join, b):
            return True
    except (ShapeError, InternalError):
        raise
    except Error:
        pass  # a refusal that does not hang on the size comes again without the fork
    if not b.path:  # else they may yet agree after the record that holds this subgraph
        unsettled.add(question)
    return not b.path
