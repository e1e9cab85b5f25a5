"""Ops that reduce axes."""

from __future__ import annotations

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.dim import may_be
from mo.graph.port import Tensor
from mo.graph.types import is_integer
from mo.lowering.operands import positions
from mo.lowering.reductions import log_sum, log_sum_exp, lp_norm, reduced, sum_square
from mo.utils import shape

_NATIVE = ("ReduceSum", "ReduceMean", "ReduceMax", "ReduceMin", "ReduceProd", "ReduceL1", "ReduceL2")
_COMPOSED = {"ReduceSumSquare": sum_square, "ReduceLogSum": log_sum, "ReduceLogSumExp": log_sum_exp}


@translator(*_NATIVE, *_COMPOSED)
def reduce(
    b: Translation,
    x: Tensor,
    listed: Tensor | None = None,
    *,
    axes: list[int] | None = None,
    keepdims: int = 1,
    noop_with_empty_axes: int = 0,
) -> Tensor:
    if x.shape == () and listed is not None and listed.constant is None:
        listed = None
    if listed and not is_integer(listed.dtype) and listed.shape != (0,):
        raise Error("its axes must be integers")
    chosen = b.const(axes or []) if listed is None else shape.as_vector(b, listed)
    if not noop_with_empty_axes and may_be(chosen.dims[0], 0):
        is_empty = shape.as_int64(b, b.Equal(shape.sizes_of(b, chosen, 0), 0))
        chosen = shape.join(b, chosen, positions(b, b.Multiply(shape.rank_of(b, x), is_empty)))
    op, keep = b.record.op, bool(keepdims)
    return _COMPOSED[op](b, x, chosen, keep) if op in _COMPOSED else reduced(b, op, x, chosen, keep)


@translator("GlobalAveragePool")
def global_average_pool(b: Translation, x: Tensor) -> Tensor:
    return reduced(b, "ReduceMean", x, shape.axes_between(b, x, 2), keep=True)


@translator("GlobalMaxPool")
def global_max_pool(b: Translation, x: Tensor) -> Tensor:
    return reduced(b, "ReduceMax", x, shape.axes_between(b, x, 2), keep=True)


@translator("GlobalLpPool")
def global_lp_pool(b: Translation, x: Tensor, *, p: float = 2) -> Tensor:
    if p <= 0:
        raise Error(f"its p must be positive, and is {p}")
    return lp_norm(b, x, p, shape.axes_between(b, x, 2), keep=True)
