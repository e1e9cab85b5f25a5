"""Reductions, running products and Unique, put right where the runtime departs from the frameworks."""

from __future__ import annotations

import math

from mo.graph.dim import may_be
from mo.graph.port import Tensor
from mo.graph.types import BOOL, I32, INT32_MAX, is_float
from mo.lowering.operands import as_float, cast, flipped, positions, slice_axis
from mo.ops.builder import Builder
from mo.utils import shape

_ON_BOOLEANS = {"ReduceMax": "ReduceLogicalOr", "ReduceMin": "ReduceLogicalAnd"}
_REARRANGING = ("Reshape", "Squeeze", "Unsqueeze", "Transpose", "Slice")
_FINITE = ("Sigmoid", "Tanh", "Softmax", "Relu", "Clamp", "MVN", "Convolution", "MatMul", "BatchNormInference")


def reduced(b: Builder, op: str, x: Tensor, axes: Tensor, keep: bool) -> Tensor:
    if axes.shape == (0,):
        return b.Abs(x) if op in ("ReduceL1", "ReduceL2") else x
    if x.dtype == BOOL and op in _ON_BOOLEANS:
        if axes.constant is None:  # the runtime's logical reductions need constant axes
            return b.Greater(reduced(b, op, cast(b, x, I32), axes, keep), 0)
        op = _ON_BOOLEANS[op]
    if op == "ReduceL2" and not is_float(x.dtype):
        return cast(b, reduced(b, op, as_float(b, x), axes, keep), x.dtype)
    (result,) = b.make(op, x, axes, keep_dims=keep)
    if op in _ON_BOOLEANS and is_float(x.dtype) and result.constant is None and not _has_finite_extreme(x, axes):
        # The runtime starts from the last finite number, and so never yields the infinity beyond it.
        infinity = -math.inf if op == "ReduceMax" else math.inf
        passes = reduced(b, "ReduceMax", b.NotEqual(x, infinity), axes, keep)
        return b.Select(passes, result, infinity)
    return result


def _has_finite_extreme(x: Tensor, axes: Tensor) -> bool:
    """Whether a maximum or minimum is taken over at least one element, of a kind that is not infinite."""
    if x.shape is None or (listed := axes.ints) is None or any(may_be(x.dims[axis], 0) for axis in listed):
        return False
    while x.node.type in _REARRANGING:
        x = x.node.inputs[0]
    return x.node.type in _FINITE


def unique(b: Builder, x: Tensor, axis: int | None, is_sorted: bool) -> list[Tensor]:
    """The outputs of Unique, by value or else in the order in which they first occur."""
    values, firsts, inverse, counts = b.make("Unique", x, *([] if axis is None else [axis]))
    if is_sorted:
        return [values, firsts, inverse, counts]
    # The runtime's unsorted results are wrong for integers, and whenever an output is unused.
    marks = b.ScatterElementsUpdate(b.Multiply(inverse, 0), firsts, b.Add(firsts, 1), 0)
    firsts = b.Squeeze(b.NonZero(marks), [0])
    order = b.Gather(inverse, firsts, 0)
    places = b.ScatterElementsUpdate(order, order, positions(b, shape.sizes_of(b, order, 0)), 0)
    return [b.Gather(values, order, axis or 0), firsts, b.Gather(places, inverse, 0), b.Gather(counts, order, 0)]


def running_product(b: Builder, x: Tensor, axis: int, longest: float, exclusive: int, reverse: int) -> Tensor:
    """Each round doubles the number of elements that every product covers."""
    y = flipped(b, x, axis) if reverse else x
    if exclusive:
        ones = b.Broadcast(b.const(1, x.dtype), b.ShapeOf(slice_axis(b, y, axis, stop=1)))
        y = b.Concat(ones, slice_axis(b, y, axis, stop=-1), axis=axis)
    reach = 1
    while reach < min(longest, INT32_MAX):
        later = b.Multiply(slice_axis(b, y, axis, reach), slice_axis(b, y, axis, stop=-reach))
        y, reach = b.Concat(slice_axis(b, y, axis, stop=reach), later, axis=axis), 2 * reach
    return flipped(b, y, axis) if reverse else y
