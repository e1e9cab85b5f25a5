"""Ops that rearrange or repeat elements."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.dim import may_be
from mo.graph.port import Tensor
from mo.utils import shape


@translator("Reshape", since=5)
def reshape(b: Translation, x: Tensor, target: Tensor, *, allowzero: int = 0) -> Tensor:
    entries = target.elements
    copies = not allowzero or (entries is not None and not any(may_be(entry, 0) for entry in entries))
    reshaped = b.Reshape(x, target, special_zero=copies)
    if not allowzero and entries is not None and -1 in entries:
        # Unlike OpenVINO, ONNX cannot resolve a -1 beside an empty axis.
        for entry, size in zip(entries, reshaped.dims, strict=True):
            if entry != -1:
                b.graph.facts.bound(size, 1)
    return reshaped


@translator("Flatten")
def flatten(b: Translation, x: Tensor, *, axis: int = 1) -> Tensor:
    parts = (shape.sizes_between(b, x, 0, axis), shape.sizes_between(b, x, axis))
    return b.Reshape(x, shape.join(b, *(b.ReduceProd(part, [0], keep_dims=True) for part in parts)), special_zero=False)


@translator("Squeeze")
def squeeze(b: Translation, x: Tensor, listed: Tensor | None = None, *, axes: list[int] | None = None) -> Tensor:
    return b.Squeeze(x) if listed is None and axes is None else b.Squeeze(x, listed or axes)


@translator("Unsqueeze")
def unsqueeze(b: Translation, x: Tensor, listed: Tensor | None = None, *, axes: list[int] | None = None) -> Tensor:
    return b.Unsqueeze(x, listed or axes)


@translator("Transpose")
def transpose(b: Translation, x: Tensor, *, perm: list[int] | None = None) -> Tensor:
    return b.Transpose(x, perm or [])


@translator("Expand")
def expand(b: Translation, x: Tensor, target: Tensor) -> Tensor:
    return b.Broadcast(x, target, mode="bidirectional")


@translator("Tile", since=6)
def tile(b: Translation, x: Tensor, repeats: Tensor) -> Tensor:
    return b.Tile(x, repeats)
