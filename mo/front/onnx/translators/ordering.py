"""Ops that pick the largest or smallest elements along an axis."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering import ordering


@translator("TopK")
def top_k_by_attribute(b: Translation, x: Tensor, *, k: int, axis: int = -1) -> list[Tensor]:
    return ordering.top_k(b, x, b.const(k), axis)


@translator("TopK", since=10)
def top_k(b: Translation, x: Tensor, k: Tensor, *, axis: int = -1, largest: int = 1, sorted: int = 1) -> list[Tensor]:
    return ordering.top_k(b, x, k, axis, bool(largest))


@translator("ArgMax", "ArgMin")
def arg_extreme(b: Translation, x: Tensor, *, axis: int = 0, keepdims: int = 1, select_last_index: int = 0) -> Tensor:
    return ordering.arg_extreme(b, x, axis, b.record.op == "ArgMax", keep=bool(keepdims), last=bool(select_last_index))
