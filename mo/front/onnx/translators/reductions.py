"""Ops that reduce axes."""

from __future__ import annotations

import numpy as np

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.reshaping import without_axes
from mo.graph.dim import may_be
from mo.graph.port import Tensor
from mo.graph.types import F32
from mo.lowering.operands import as_float, cast, positions
from mo.lowering.reductions import reduced
from mo.utils import shape

_NATIVE = ("ReduceSum", "ReduceMean", "ReduceMax", "ReduceMin", "ReduceProd", "ReduceL1", "ReduceL2")
_LARGEST_F32 = float(np.finfo(F32).max)


def _sum_square(b: Translation, x: Tensor, axes: Tensor, keep: bool) -> Tensor:
    return reduced(b, "ReduceSum", b.Multiply(x, x), axes, keep)


def _log_sum(b: Translation, x: Tensor, axes: Tensor, keep: bool) -> Tensor:
    return cast(b, b.Log(reduced(b, "ReduceSum", as_float(b, x), axes, keep)), x.dtype)


def _log_sum_exp(b: Translation, x: Tensor, axes: Tensor, keep: bool) -> Tensor:
    if axes.shape == (0,):
        return x
    real = as_float(b, x)
    # Any finite shift gives the same result, and the maximum keeps the powers from overflowing.
    shift = b.Clamp(b.ReduceMax(real, axes, keep_dims=True), min=-_LARGEST_F32, max=_LARGEST_F32)
    result = b.Add(_log_sum(b, b.Exp(b.Subtract(real, shift)), axes, keep=True), shift)
    return cast(b, result if keep else b.Squeeze(result, axes), x.dtype)


_COMPOSED = {"ReduceSumSquare": _sum_square, "ReduceLogSum": _log_sum, "ReduceLogSumExp": _log_sum_exp}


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
    chosen = b.const(axes or []) if listed is None else shape.as_vector(b, listed)
    if not noop_with_empty_axes and may_be(chosen.dims[0], 0):
        is_empty = shape.as_int64(b, b.Equal(shape.sizes_of(b, chosen, 0), 0))
        chosen = shape.join(b, chosen, positions(b, b.Multiply(shape.rank_of(b, x), is_empty)))
    # The runtime cannot tell the rank that is left when computed axes are dropped.
    drops_later = not keepdims and chosen.constant is None and x.shape is not None and chosen.shape != (0,)
    op, keep = b.record.op, bool(keepdims or drops_later)
    result = _COMPOSED[op](b, x, chosen, keep) if op in _COMPOSED else reduced(b, op, x, chosen, keep)
    return without_axes(b, result, chosen) if drops_later else result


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
    axes = shape.axes_between(b, x, 2)
    if p in (1, 2):
        return reduced(b, f"ReduceL{p:.0f}", x, axes, keep=True)
    return b.Power(reduced(b, "ReduceSum", b.Power(b.Abs(x), p), axes, keep=True), 1 / p)
