"""Ops that rearrange or repeat elements."""

from __future__ import annotations

from mo.front.common.attributes import input_or_attribute, parse_enum
from mo.front.common.squeezing import squeeze_all
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering import reshaping
from mo.lowering.operands import replace_at, with_length
from mo.utils import shape

_BLOCK_ORDERS = {"DCR": "blocks_first", "CRD": "depth_first"}


@translator("Reshape")
def reshape_by_attribute(b: Translation, x: Tensor, *, shape: list[int]) -> Tensor:
    return reshape(b, x, b.const(shape))


@translator("Reshape", since=5)
def reshape(b: Translation, x: Tensor, target: Tensor, *, allowzero: int = 0) -> Tensor:
    if allowzero:
        return reshaping.reshape(b, x, target)
    result, entries = b.Reshape(x, target), target.elements
    if entries is not None and -1 in entries:
        # Unlike OpenVINO, ONNX cannot resolve a -1 beside an empty axis.
        for entry, size in zip(entries, result.dims, strict=True):
            if entry != -1:
                b.graph.facts.bound(size, 1)
    return result


@translator("Flatten")
def flatten(b: Translation, x: Tensor, *, axis: int = 1) -> Tensor:
    return reshaping.flatten(b, x, axis)


@translator("Squeeze")
def squeeze(b: Translation, x: Tensor, listed: Tensor | None = None, *, axes: list[int] | None = None) -> Tensor:
    listed = b.const(axes or []) if listed is None else shape.as_vector(b, listed)
    return squeeze_all(b, x) if listed.shape == (0,) else b.Squeeze(x, listed)


@translator("Unsqueeze")
def unsqueeze(b: Translation, x: Tensor, listed: Tensor | None = None, *, axes: list[int] | None = None) -> Tensor:
    listed = input_or_attribute(b, listed, axes, "axes")
    return x if listed.shape == (0,) else b.Unsqueeze(x, listed)


@translator("Transpose")
def transpose(b: Translation, x: Tensor, *, perm: list[int] | None = None) -> Tensor:
    if not perm and x.shape is not None:
        perm = list(reversed(range(x.rank)))
    return b.Transpose(x, perm or [])


@translator("Expand")
def expand(b: Translation, x: Tensor, target: Tensor) -> Tensor:
    return b.Broadcast(x, shape.as_vector(b, target), mode="bidirectional")


@translator("Tile")
def tile_one_axis(b: Translation, x: Tensor, count: Tensor, axis: Tensor) -> Tensor:
    return b.Tile(x, replace_at(b, b.const([1] * x.rank), with_length(b, axis, 1), with_length(b, count, 1)))


@translator("Tile", since=6)
def tile(b: Translation, x: Tensor, repeats: Tensor) -> Tensor:
    return b.Tile(x, repeats if x.shape is None else with_length(b, repeats, x.rank))


@translator("DepthToSpace", "SpaceToDepth")
def move_blocks(b: Translation, x: Tensor, *, blocksize: int, mode: str = "DCR") -> list[Tensor]:
    return b.make(b.record.op, x, block_size=blocksize, mode=parse_enum("mode", mode, _BLOCK_ORDERS))
