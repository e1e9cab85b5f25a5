"""Ops that pick the largest or smallest elements along an axis."""

from __future__ import annotations

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.dim import may_be, product
from mo.graph.port import Tensor
from mo.graph.types import I64
from mo.lowering.operands import flipped
from mo.ops.shape_rules import axis_index
from mo.utils import shape


@translator("TopK")
def top_k_by_attribute(b: Translation, x: Tensor, *, k: int, axis: int = -1) -> list[Tensor]:
    return top_k(b, x, b.const(k), axis=axis)


@translator("TopK", since=10)
def top_k(b: Translation, x: Tensor, k: Tensor, *, axis: int = -1, largest: int = 1, sorted: int = 1) -> list[Tensor]:
    """Sorted results also serve where any order would."""
    if k.shape and not may_be(product(k.shape), 1):
        raise Error("k must be one integer")
    return b.make("TopK", x, shape.as_scalar(b, k), axis=axis, mode="max" if largest else "min", index_element_type=I64)


def first_extreme(b: Translation, x: Tensor, axis: int, largest: bool = True) -> Tensor:
    """Where the first largest or smallest element is. The axis stays, with size 1."""
    return top_k(b, x, b.const(1), axis=axis, largest=largest)[1]


@translator("ArgMax", "ArgMin")
def arg_extreme(b: Translation, x: Tensor, *, axis: int = 0, keepdims: int = 1, select_last_index: int = 0) -> Tensor:
    if x.shape:
        axis_index(axis, x.rank)
    index = first_extreme(b, flipped(b, x, axis) if select_last_index else x, axis, largest=b.record.op == "ArgMax")
    if select_last_index:
        index = b.Subtract(b.Subtract(shape.sizes_of(b, x, axis), 1), index)
    return index if keepdims else b.Squeeze(index, [axis])
