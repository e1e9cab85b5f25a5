"""Ops that read or write at indices."""

from __future__ import annotations

from collections.abc import Callable

from mo.error import Error
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import BOOL, F32, I32, is_float
from mo.lowering.operands import cast, from_front, positions_along, zero_like
from mo.lowering.reductions import unique
from mo.ops.shape_rules import axis_index
from mo.utils import shape

_REDUCTIONS = {"none": "none", "add": "sum", "mul": "prod", "max": "max", "min": "min", "mean": "sum"}


@translator("Gather")
def gather(b: Translation, x: Tensor, indices: Tensor, *, axis: int = 0) -> Tensor:
    return b.Gather(x, indices, axis)


@translator("GatherElements")
def gather_elements(b: Translation, x: Tensor, indices: Tensor, *, axis: int = 0) -> Tensor:
    if x.shape is not None and indices.shape is not None and x.rank != indices.rank:
        raise Error(f"the data has rank {x.rank} and the indices {indices.rank}")
    return b.GatherElements(x, indices, axis=axis)


@translator("GatherND")
def gather_nd(b: Translation, x: Tensor, indices: Tensor, *, batch_dims: int = 0) -> Tensor:
    return b.GatherND(x, indices, batch_dims=batch_dims)


@translator("ScatterElements", "Scatter")
def scatter_elements(
    b: Translation, x: Tensor, indices: Tensor, updates: Tensor, *, axis: int = 0, reduction: str = "none"
) -> Tensor:
    if x.shape is not None:
        axis = axis_index(axis, x.rank)
    how = parse_enum("reduction", reduction, _REDUCTIONS)
    return _scatter(
        b, lambda x, new: b.ScatterElementsUpdate(x, indices, new, axis, reduction=how), x, updates, reduction
    )


@translator("ScatterND")
def scatter_nd(b: Translation, x: Tensor, indices: Tensor, updates: Tensor, *, reduction: str = "none") -> Tensor:
    if indices.shape and indices.dims[-1] == 0:  # each index stands for the whole tensor
        first = b.Broadcast(0, shape.join(b, shape.sizes_between(b, indices, 0, -1), 1))
        return b.Squeeze(scatter_nd(b, b.Unsqueeze(x, [0]), first, updates, reduction=reduction), [0])
    how = parse_enum("reduction", reduction, _REDUCTIONS)
    return _scatter(b, lambda x, new: b.ScatterNDUpdate(x, indices, new, reduction=how), x, updates, reduction)


def _scatter(
    b: Translation, write: Callable[[Tensor, Tensor], Tensor], x: Tensor, updates: Tensor, reduction: str
) -> Tensor:
    if reduction != "mean":
        return write(x, updates)
    # The sums of narrow types would overflow.
    wide = x.dtype if x.dtype.itemsize >= 4 else F32 if is_float(x.dtype) else I32
    counts = write(*(b.Broadcast(b.const(1, wide), b.ShapeOf(part)) for part in (x, updates)))
    return cast(b, b.Divide(write(cast(b, x, wide), cast(b, updates, wide)), counts), x.dtype)


@translator("NonZero")
def non_zero(b: Translation, x: Tensor) -> Tensor:
    return b.NonZero(x)


@translator("Compress")
def compress(b: Translation, x: Tensor, condition: Tensor, *, axis: int | None = None) -> Tensor:
    indices = b.Squeeze(b.NonZero(condition), [0])
    return b.Gather(shape.as_vector(b, x), indices, 0) if axis is None else b.Gather(x, indices, axis)


@translator("OneHot")
def one_hot(b: Translation, indices: Tensor, depth: Tensor, values: Tensor, *, axis: int = -1) -> Tensor:
    depth = shape.as_scalar(b, shape.as_int64(b, depth))
    indices = from_front(b, shape.as_int64(b, indices), depth)
    off, on = b.Gather(values, 0, 0), b.Gather(values, 1, 0)
    if values.constant is not None:
        return b.OneHot(indices, depth, on, off, axis=axis)
    return b.Select(cast(b, b.OneHot(indices, depth, 1, 0, axis=axis), BOOL), on, off)


@translator("Trilu")
def trilu(b: Translation, x: Tensor, k: Tensor | None = None, *, upper: int = 1) -> Tensor:
    if x.shape is not None and x.rank < 2:
        raise Error(f"its input must have two axes or more, and has {x.rank}")
    rows, columns = positions_along(b, x, -2), positions_along(b, x, -1)
    diagonal = rows if k is None else b.Add(rows, shape.as_scalar(b, k))
    return b.Select(b.GreaterEqual(columns, diagonal) if upper else b.LessEqual(columns, diagonal), x, zero_like(b, x))


@translator("ReverseSequence")
def reverse_sequence(b: Translation, x: Tensor, lengths: Tensor, *, batch_axis: int = 1, time_axis: int = 0) -> Tensor:
    if {batch_axis, time_axis} != {0, 1}:
        raise Error("its batch axis and time axis must be 0 and 1, in either order")
    return b.ReverseSequence(x, lengths, batch_axis=batch_axis, seq_axis=time_axis)


@translator("Unique")
def unique_elements(b: Translation, x: Tensor, *, axis: int | None = None, sorted: int = 1) -> list[Tensor]:
    return unique(b, x, axis, bool(sorted))
