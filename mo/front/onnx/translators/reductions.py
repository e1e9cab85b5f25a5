"""Ops along axes: the reductions, TopK and CumSum."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import I64
from mo.utils import shape


@translator("ReduceSum", "ReduceMean", "ReduceMax", "ReduceMin", "ReduceProd")
def reduce(
    b: Translation,
    x: Tensor,
    listed: Tensor | None = None,
    *,
    axes: list[int] | None = None,
    keepdims: int = 1,
    noop_with_empty_axes: int = 0,
) -> list[Tensor]:
    chosen = listed or b.const(axes or [])
    if chosen.shape == (0,) and not noop_with_empty_axes:
        chosen = shape.axes_between(b, x)
    return b.make(b.record.op, x, chosen, keep_dims=bool(keepdims))


@translator("GlobalAveragePool")
def global_average_pool(b: Translation, x: Tensor) -> Tensor:
    return b.ReduceMean(x, shape.axes_between(b, x, 2), keep_dims=True)


@translator("TopK", since=10)
def top_k(b: Translation, x: Tensor, k: Tensor, *, axis: int = -1, largest: int = 1, sorted: int = 1) -> list[Tensor]:
    return b.make("TopK", x, shape.as_scalar(b, k), axis=axis, mode="max" if largest else "min", index_element_type=I64)


@translator("CumSum")
def cum_sum(b: Translation, x: Tensor, axis: Tensor, *, exclusive: int = 0, reverse: int = 0) -> Tensor:
    return b.CumSum(x, shape.as_scalar(b, axis), exclusive=bool(exclusive), reverse=bool(reverse))
