"""The reductions, ArgMax, ArgMin and TopK."""

from __future__ import annotations

import math

from mo.error import Error, ShapeError
from mo.front.caffe2.translators.elementwise import first_aligned_axis, is_single
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.lowering import normalization, ordering
from mo.lowering.operands import cast, positions_along, reshaped
from mo.lowering.reductions import reduced
from mo.lowering.reshaping import flatten
from mo.ops.shape_rules import axis_index
from mo.utils import shape

_AT_ENDS = [f"Reduce{end}{kind}" for end in ("Front", "Back") for kind in ("Sum", "Mean", "Max")]


def _axes(b: Translation, x: Tensor, axes: list[int] | None) -> Tensor:
    return b.const(axes) if axes else shape.axes_between(b, x)


@translator("ReduceSum", "ReduceMean", "ReduceMax", "ReduceMin", "ReduceL1", "ReduceL2")
def reduce_(b: Translation, x: Tensor, *, axes: list[int] | None = None, keepdims: bool = True) -> Tensor:
    return reduced(b, b.record.op, x, _axes(b, x, axes), bool(keepdims))


@translator("Moments")
def moments(b: Translation, x: Tensor, *, axes: list[int] | None = None, keepdims: bool = True) -> list[Tensor]:
    return [y if keepdims else b.Squeeze(y, _axes(b, x, axes)) for y in normalization.moments(b, x, _axes(b, x, axes))]


@translator(*_AT_ENDS)
def reduce_end(b: Translation, x: Tensor, lengths: Tensor | None = None, *, num_reduce_dim: int = 1) -> Tensor:
    """`lengths` says for each element of the result how many of its terms count."""
    is_front, op = "Front" in b.record.op, b.record.op.replace("Front", "").replace("Back", "")
    if not 0 <= num_reduce_dim <= x.rank:
        raise ShapeError(f"it cannot reduce {num_reduce_dim} axes")
    split = num_reduce_dim if is_front else x.rank - num_reduce_dim
    gone, kept = ((0, split), (split, None)) if is_front else ((split, None), (0, split))
    if lengths is None:
        return reduced(b, op, x, shape.axes_between(b, x, *gone), False)
    table, axis = flatten(b, x, split), int(not is_front)
    lengths = shape.as_vector(b, lengths)
    counts = b.Less(positions_along(b, table, axis), b.Unsqueeze(shape.as_int64(b, lengths), [axis]))
    if op == "ReduceMax":
        y = b.ReduceMax(b.Select(counts, table, -math.inf), [axis])
    else:
        y = b.ReduceSum(b.Select(counts, table, 0), [axis])
    y = b.Divide(y, cast(b, lengths, x.dtype)) if op == "ReduceMean" else y
    return reshaped(b, y, shape.sizes_between(b, x, *kept))


@translator("ReduceFrontWeightedSum")
def reduce_front_weighted(b: Translation, x: Tensor, weights: Tensor, *, num_reduce_dim: int = 1) -> Tensor:
    y = b.MatMul(shape.as_vector(b, weights), flatten(b, x, num_reduce_dim))
    return reshaped(b, y, shape.sizes_between(b, x, num_reduce_dim))


@translator("ReduceTailSum")
def reduce_tail(b: Translation, x: Tensor) -> Tensor:
    return reduced(b, "ReduceSum", x, shape.axes_between(b, x, 1), False)


@translator("RowwiseMax", "ColwiseMax")
def matrix_max(b: Translation, x: Tensor) -> Tensor:
    return b.ReduceMax(x, [2 if b.record.op == "RowwiseMax" else 1])


@translator("SumElements", "SumElementsInt", "SumSqrElements")
def sum_elements(b: Translation, x: Tensor, *, average: bool = False) -> Tensor:
    x = b.Multiply(x, x) if b.record.op == "SumSqrElements" else x
    return reduced(b, "ReduceMean" if average else "ReduceSum", x, shape.axes_between(b, x), False)


@translator("LpNorm")
def lp_norm(b: Translation, x: Tensor, *, p: int = 2, average: bool = False) -> Tensor:
    """No root is taken."""
    if p not in (1, 2):
        raise Error(f"its p is {p!r}, and must be 1 or 2")
    powers = b.Abs(x) if p == 1 else b.Multiply(x, x)
    return shape.as_vector(b, sum_elements(b, powers, average=average))


@translator("SumReduceLike")
def sum_reduce_like(
    b: Translation, x: Tensor, like: Tensor, *, axis: int = -1, axis_str: str = "", order: str = "NCHW"
) -> Tensor:
    """Sums `x` to the shape of `like`, which may begin and end with axes of size 1."""
    if is_single(like, x, axis):
        return reshaped(b, reduced(b, "ReduceSum", x, shape.axes_between(b, x), False), [1] * like.rank)
    first = first_aligned_axis(x, like, axis, axis_str, order)
    wide = [at for at, size in enumerate(like.dims) if size != 1]
    kept = range(first + wide[0], first + wide[-1] + 1)
    y = reduced(b, "ReduceSum", x, b.const([at for at in range(x.rank) if at not in kept]), True)
    for at in kept:
        own, wanted = x.dims[at], like.dims[at - first]
        declared = [size for size in map(hinted, (own, wanted)) if isinstance(size, int)]
        if len(set(declared)) > 1 and (declared[1] > 1 or wanted == 1):
            raise ShapeError(f"the sizes {declared[0]} and {declared[1]} on its axis {at} differ")
        if not isinstance(wanted, int) and own != wanted:
            y = _sum_to_size(b, y, at, shape.sizes_of(b, like, at - first))
    return reshaped(b, y, b.ShapeOf(like))


def _sum_to_size(b: Translation, x: Tensor, axis: int, size: Tensor) -> Tensor:
    """`x`, summed along an axis if `size` turns out to be 1, and unchanged if it is the axis's own."""
    rounds = b.Divide(shape.sizes_of(b, x, axis), b.Maximum(size, 1))
    parts = reshaped(b, x, shape.sizes_between(b, x, 0, axis), rounds, size, shape.sizes_between(b, x, axis + 1))
    return b.ReduceSum(parts, [axis])


@translator("ArgMax", "ArgMin")
def arg_extreme(b: Translation, x: Tensor, *, axis: int = -1, keepdims: bool = True) -> Tensor:
    return ordering.arg_extreme(b, x, axis, b.record.op == "ArgMax", keep=bool(keepdims))


@translator("TopK")
def top_k(b: Translation, x: Tensor, count: Tensor | None = None, *, k: int = -1, axis: int = -1) -> list[Tensor]:
    """The third output has the same indices into all of `x`, as a vector."""
    if count is None and k < 1:
        raise Error("its k must be at least 1")
    values, indices = ordering.top_k(b, x, count or b.const(k), axis)
    if not b.wants(2):
        return [values, indices]
    axis, flat = axis_index(axis, x.rank), b.const(0)
    for at in range(x.rank):
        flat = b.Add(b.Multiply(flat, shape.sizes_of(b, x, at)), indices if at == axis else positions_along(b, x, at))
    return [values, indices, shape.as_vector(b, flat)]
