"""`squeeze`, which keeps an axis that is not 1, so that an open size leaves the rank open too.

The model goes on in the two branches of an If, until the rank stops mattering. If it never does, the size must be 1.
"""

from __future__ import annotations

from collections.abc import Hashable
from contextlib import suppress
from functools import partial

from mo.error import Error
from mo.front.common.rank_polymorphic_if import fork
from mo.front.common.squeezing import squeeze_all
from mo.front.common.translation import DetourError, Translation
from mo.front.common.translators import translator
from mo.front.paddle.operands import Integers, ints
from mo.graph.dim import hinted, may_be
from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.lowering.structured_values import join_values
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_index
from mo.utils.shape import sizes_of

# Each doubles the work on what follows.
_MAX_NESTED_FORKS = 4


@translator("squeeze")
def squeeze(b: Translation, x: Tensor, axes: Integers | None = None) -> Tensor:
    if not (named := ints(b, axes, "axes")) or x.shape == ():
        return squeeze_all(b, x)
    is_one = {axis: _is_one(b, x, axis) for axis in sorted({axis_index(axis, x.rank) for axis in named})}
    for axis, answer in is_one.items():
        if answer is None:
            x = _checked_to_be_one(b, x, axis)
    dropped = [axis for axis, answer in is_one.items() if answer is not False]
    return b.Squeeze(x, dropped) if dropped else x


def _is_one(b: Translation, x: Tensor, axis: int) -> bool | None:
    """Whether the size is 1 wherever `b` builds, or None if no If can settle that."""
    size = hinted(x.dims[axis])
    if size == 1 or not may_be(size, 1):
        return size == 1
    question = (b.place, axis)
    if question in b.assumed:
        return b.assumed[question]
    if b.unsettled or b.forks >= _MAX_NESTED_FORKS:  # a fork that fails may translate all the rest, so only one does
        b.unsettled.add(question)
        return None
    condition = b.Equal(sizes_of(b, x, axis), 1)
    raise DetourError("its rank is open", partial(_fork_or_give_up, question, condition, b.graph))


def _fork_or_give_up(question: Hashable, condition: Tensor, graph: Graph, b: Translation) -> bool:
    """A refusal that does not hang on the size comes again without the fork."""
    with suppress(Error):
        if fork(question, condition, graph, join_values, b):
            return True
    b.unsettled.add(question)
    return True


def _checked_to_be_one(b: Translation, x: Tensor, axis: int) -> Tensor:
    """The runtime's Squeeze passes over another size in silence. A split costs no copy, and names both sizes."""
    _warn(
        b,
        f"'{b.name}' squeezes axis {axis}, whose size is open. The IR is only for inputs that make it 1, where Paddle "
        "keeps an axis of another size; for those, fix the sizes with --input",
    )
    return b.annotated(workarounds=("check_squeezed_size",)).make("VariadicSplit", x, axis, [1, 0])[0]


def _warn(b: Builder, text: str) -> None:
    """Once, and on the model's own graph: a body may be built several times, and its warnings are not shown."""
    while b.around:
        b = b.around
    if text not in (warnings := b.graph.graph.setdefault("warnings", [])):
        warnings.append(text)
