"""Ops that read or write at indices."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor


@translator("Gather")
def gather(b: Translation, x: Tensor, indices: Tensor, *, axis: int = 0) -> Tensor:
    return b.Gather(x, indices, axis)


@translator("GatherElements")
def gather_elements(b: Translation, x: Tensor, indices: Tensor, *, axis: int = 0) -> Tensor:
    return b.GatherElements(x, indices, axis=axis)


@translator("GatherND")
def gather_nd(b: Translation, x: Tensor, indices: Tensor, *, batch_dims: int = 0) -> Tensor:
    return b.GatherND(x, indices, batch_dims=batch_dims)


@translator("ScatterND")
def scatter_nd(b: Translation, x: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    return b.ScatterNDUpdate(x, indices, updates)


@translator("NonZero")
def non_zero(b: Translation, x: Tensor) -> Tensor:
    return b.NonZero(x)
