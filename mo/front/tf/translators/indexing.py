"""Ops that read or write at indices."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering import indexing
from mo.utils import shape

_SCATTERS = {"TensorScatterUpdate": "none", "TensorScatterAdd": "sum", "TensorScatterSub": "sub",
             "TensorScatterMin": "min", "TensorScatterMax": "max"}  # fmt: skip


@translator("Gather", "GatherV2", "ResourceGather")
def gather(
    b: Translation, x: Tensor, indices: Tensor, axis: Tensor | None = None, *, batch_dims: int = 0, dtype: int = 0
) -> Tensor:
    if batch_dims < 0:
        batch_dims += indices.rank
    return b.Gather(x, indices, batch_dims if axis is None else shape.as_scalar(b, axis), batch_dims=batch_dims)


@translator("GatherNd")
def gather_nd(b: Translation, x: Tensor, indices: Tensor) -> Tensor:
    return b.GatherND(x, indices)


@translator(*_SCATTERS)
def tensor_scatter(b: Translation, x: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    return b.ScatterNDUpdate(x, indices, updates, reduction=_SCATTERS[b.record.op])


@translator("ScatterNd")
def scatter_nd(b: Translation, indices: Tensor, updates: Tensor, sizes: Tensor) -> Tensor:
    return indexing.scatter_sums(b, indices, updates, sizes)


@translator("Where")
def where(b: Translation, x: Tensor) -> Tensor:
    return b.Transpose(b.NonZero(x), [1, 0])


@translator("OneHot")
def one_hot(b: Translation, indices: Tensor, depth: Tensor, on: Tensor, off: Tensor, *, axis: int = -1) -> Tensor:
    return indexing.one_hot(b, indices, depth, on, off, axis)


@translator("ReverseSequence")
def reverse_sequence(b: Translation, x: Tensor, lengths: Tensor, *, seq_dim: int, batch_dim: int = 0) -> Tensor:
    return b.ReverseSequence(x, lengths, batch_axis=batch_dim, seq_axis=seq_dim)
