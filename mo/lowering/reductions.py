"""Reductions, and running products."""

from __future__ import annotations

import numpy as np

from mo.graph.dim import high
from mo.graph.port import Tensor
from mo.graph.types import BOOL, F32, is_float, is_integer
from mo.lowering.control_flow import Iteration, build_loop
from mo.lowering.operands import (
    as_float,
    cast,
    flipped,
    from_front,
    positions,
    product_of,
    reshaped,
    slice_axis,
    with_unit_axes,
)
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_index
from mo.utils import shape

_ON_BOOLEANS = {"ReduceMax": "ReduceLogicalOr", "ReduceMin": "ReduceLogicalAnd"}
_LARGEST_F32 = float(np.finfo(F32).max)
# The longest axis on which the rounds of a running product are written out.
_MAX_UNROLLED_LENGTH = 1 << 10


def reduced(b: Builder, op: str, x: Tensor, axes: Tensor, keep: bool) -> Tensor:
    """One of OpenVINO's reductions, on any type. A mean or norm of integers is truncated. No axes reduce nothing."""
    if axes.shape == (0,):
        return b.Abs(x) if op in ("ReduceL1", "ReduceL2") else x
    if op == "ReduceL2" and not is_float(x.dtype):
        b = b.annotated(precise=True)
        return cast(b, reduced(b, op, as_float(b, x), axes, keep), x.dtype)
    if op == "ReduceMean" and is_integer(x.dtype) and x.dtype.itemsize >= 4:
        count = cast(b, b.ReduceProd(shape.sizes_of(b, x, axes), [0]), x.dtype)
        return b.Divide(b.ReduceSum(x, axes, keep_dims=keep), b.Maximum(count, 1), m_pythondiv=False)
    return b.make(_ON_BOOLEANS.get(op, op) if x.dtype == BOOL else op, x, axes, keep_dims=keep)[0]


def sum_square(b: Builder, x: Tensor, axes: Tensor, keep: bool) -> Tensor:
    return reduced(b, "ReduceSum", b.Multiply(x, x), axes, keep)


def log_sum(b: Builder, x: Tensor, axes: Tensor, keep: bool) -> Tensor:
    return cast(b, b.Log(reduced(b, "ReduceSum", as_float(b, x), axes, keep)), x.dtype)


def log_sum_exp(b: Builder, x: Tensor, axes: Tensor, keep: bool) -> Tensor:
    if axes.shape == (0,):
        return x
    real = as_float(b, x)
    # Any finite shift gives the same result, and the maximum keeps the powers from overflowing.
    shift = b.Clamp(b.ReduceMax(real, axes, keep_dims=True), min=-_LARGEST_F32, max=_LARGEST_F32)
    result = b.Add(log_sum(b, b.Exp(b.Subtract(real, shift)), axes, keep=True), shift)
    return cast(b, result if keep else b.Squeeze(result, axes), x.dtype)


def lp_norm(b: Builder, x: Tensor, p: float, axes: Tensor, keep: bool) -> Tensor:
    """For a finite, positive `p`."""
    if p in (1, 2):
        return reduced(b, f"ReduceL{p:.0f}", x, axes, keep)
    return b.Power(reduced(b, "ReduceSum", b.Power(b.Abs(x), p), axes, keep), 1 / p)


def running_product(b: Builder, x: Tensor, axis: Tensor, exclusive: bool = False, reverse: bool = False) -> Tensor:
    """What CumSum is for sums. The axis may be computed."""
    if axis.scalar is None:
        sizes, at = b.ShapeOf(x), from_front(b, reshaped(b, shape.as_int64(b, axis), 1), x.rank)
        before, after = slice_axis(b, sizes, 0, stop=at), slice_axis(b, sizes, 0, b.Add(at, 1))
        rows = reshaped(b, x, product_of(b, before), b.Gather(sizes, at, 0), product_of(b, after))
        return reshaped(b, running_product(b, rows, b.const(1), exclusive, reverse), sizes)
    along = axis_index(axis.scalar, x.rank)
    y = flipped(b, x, along) if reverse else x
    y = _by_doubling(b, "Multiply", _delayed(b, y, along, 1) if exclusive else y, along)
    return flipped(b, y, along) if reverse else y


def running_extremes(b: Builder, x: Tensor, axis: int, largest: bool) -> Tensor:
    """The largest or smallest element so far along an axis."""
    return _by_doubling(b, "Maximum" if largest else "Minimum", x, axis)


def _by_doubling(b: Builder, op: str, x: Tensor, axis: int) -> Tensor:
    """Each round doubles the number of elements that every result covers."""

    def combined(b: Builder, y: Tensor, reach: Tensor | int) -> Tensor:
        return b.make(op, y, _delayed(b, y, axis, reach, repeats_first=op != "Multiply"))[0]

    if (longest := high(x.dims[axis])) <= _MAX_UNROLLED_LENGTH:
        for power in range(max(int(longest) - 1, 0).bit_length()):
            x = combined(b, x, 1 << power)
        return x

    def double(inner: Builder, _: Tensor, state: list[Tensor]) -> Iteration:
        y, reach = state
        further = inner.Add(reach, reach)
        goes_on = inner.Less(further, shape.sizes_of(inner, y, axis))
        return Iteration(goes_on, [combined(inner, y, reach), further])

    return build_loop(b, None, None, [x, b.const(1)], double)[0]


def _delayed(b: Builder, x: Tensor, axis: int, steps: Tensor | int, repeats_first: bool = False) -> Tensor:
    """`x` moved along an axis by so many places, with ones or else its first element coming in."""
    sources = b.Subtract(positions(b, shape.sizes_of(b, x, axis)), steps)
    y = b.Gather(x, b.Maximum(sources, 0), axis)
    return y if repeats_first else b.Select(with_unit_axes(b, b.Less(sources, 0), x.rank - 1 - axis), 1, y)
