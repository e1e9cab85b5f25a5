"""Ops that read or write at indices."""

from __future__ import annotations

import numpy as np

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering.operands import cast, positions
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
    return b.ScatterNDUpdate(b.Broadcast(b.const(0, updates.dtype), sizes), indices, updates, reduction="sum")


@translator("Where")
def where(b: Translation, x: Tensor) -> Tensor:
    return b.Transpose(b.NonZero(x), [1, 0])


@translator("OneHot")
def one_hot(b: Translation, indices: Tensor, depth: Tensor, on: Tensor, off: Tensor, *, axis: int = -1) -> Tensor:
    return b.OneHot(cast(b, indices, depth.dtype), depth, on, off, axis=axis)


@translator("ReverseSequence")
def reverse_sequence(b: Translation, x: Tensor, lengths: Tensor, *, seq_dim: int, batch_dim: int = 0) -> Tensor:
    order = [batch_dim, seq_dim, *(axis for axis in range(x.rank) if axis not in (batch_dim, seq_dim))]
    steps = positions(b, shape.sizes_of(b, x, seq_dim))
    mirrored = b.Subtract(b.Unsqueeze(b.Subtract(shape.as_int64(b, lengths), 1), [1]), steps)
    picked = b.Gather(b.Transpose(x, order), b.Select(b.Less(mirrored, 0), steps, mirrored), 1, batch_dims=1)
    return b.Transpose(picked, np.argsort(order))
