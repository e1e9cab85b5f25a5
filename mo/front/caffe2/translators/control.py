"""If, with which detectors skip their mask head when they have found nothing."""

from __future__ import annotations

from functools import partial

from mo.front.common.source import Source
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering.control_flow import Built, build_if, join_branches
from mo.lowering.operands import with_unit_axes
from mo.ops.builder import Builder


@translator("If")
def if_(b: Translation, condition: Tensor) -> list[Tensor]:
    then, otherwise = (partial(_run, branch) for branch in b.record.subgraphs)
    return build_if(b, condition, then, otherwise, _join)


def _run(branch: Source, b: Translation) -> list[Tensor]:
    return b.inline(branch)


def _join(b: Builder, condition: Tensor, then: Built, otherwise: Built) -> list[Tensor]:
    """A blob that one branch leaves at a constant placeholder gets the other's rank, since the runtime needs one."""

    def raised(branch: Built, other: Built) -> Built:
        inner, pairs = branch[0], zip(branch[1], other[1], strict=True)
        return inner, [x if x.constant is None else with_unit_axes(inner, x, y.rank - x.rank) for x, y in pairs]

    return join_branches(b, condition, raised(then, otherwise), raised(otherwise, then))
