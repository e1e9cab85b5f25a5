"""Ops that read or write at indices."""

from __future__ import annotations

from collections.abc import Callable

from mo.error import Error
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.microsoft import microsoft
from mo.graph.port import Tensor
from mo.lowering import indexing
from mo.lowering.matrices import band
from mo.lowering.operands import from_front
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
@microsoft("GatherND")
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
    if x.shape and updates.shape and indices.shape == (x.rank,):  # Paddle2ONNX gave one update the shape [1]
        updates = shape.as_scalar(b, updates)
    how = parse_enum("reduction", reduction, _REDUCTIONS)
    return _scatter(b, lambda x, new: b.ScatterNDUpdate(x, indices, new, reduction=how), x, updates, reduction)


def _scatter(
    b: Translation, write: Callable[[Tensor, Tensor], Tensor], x: Tensor, updates: Tensor, reduction: str
) -> Tensor:
    return indexing.scatter_mean(b, write, x, updates) if reduction == "mean" else write(x, updates)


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
    return indexing.one_hot(b, indices, depth, b.Gather(values, 1, 0), b.Gather(values, 0, 0), axis)


@translator("Trilu")
@microsoft("Trilu")
def trilu(b: Translation, x: Tensor, k: Tensor | None = None, *, upper: int = 1) -> Tensor:
    diagonal = k or b.const(0)
    return band(b, x, diagonal, None) if upper else band(b, x, None, diagonal)


@translator("ReverseSequence")
def reverse_sequence(b: Translation, x: Tensor, lengths: Tensor, *, batch_axis: int = 1, time_axis: int = 0) -> Tensor:
    if {batch_axis, time_axis} != {0, 1}:
        raise Error("its batch axis and time axis must be 0 and 1, in either order")
    return b.ReverseSequence(x, lengths, batch_axis=batch_axis, seq_axis=time_axis)


@translator("Unique")
def unique_elements(b: Translation, x: Tensor, *, axis: int | None = None, sorted: int = 1) -> list[Tensor]:
    return b.make("Unique", x, *([] if axis is None else [axis]), sorted=bool(sorted))


@microsoft("Unique")
def unique_in_order(b: Translation, x: Tensor) -> list[Tensor]:
    values, _, places, counts = unique_elements(b, x, sorted=0)
    return [values, places, counts]
