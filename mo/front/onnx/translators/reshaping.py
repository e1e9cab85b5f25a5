"""Ops that rearrange or repeat elements."""

from __future__ import annotations

from mo.front.common.attributes import input_or_attribute, parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.dim import may_be
from mo.graph.port import Tensor
from mo.lowering.operands import product_of, replace_at, reshaped, with_length
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_index, length
from mo.utils import shape

_BLOCK_ORDERS = {"DCR": "blocks_first", "CRD": "depth_first"}


@translator("Reshape")
def reshape_by_attribute(b: Translation, x: Tensor, *, shape: list[int]) -> Tensor:
    return reshape(b, x, b.const(shape))


@translator("Reshape", since=5)
def reshape(b: Translation, x: Tensor, target: Tensor, *, allowzero: int = 0) -> Tensor:
    entries = target.elements
    copies = not allowzero or (entries is not None and not any(may_be(entry, 0) for entry in entries))
    result = b.Reshape(x, target, special_zero=copies)
    if not allowzero and entries is not None and -1 in entries:
        # Unlike OpenVINO, ONNX cannot resolve a -1 beside an empty axis.
        for entry, size in zip(entries, result.dims, strict=True):
            if entry != -1:
                b.graph.facts.bound(size, 1)
    return result


@translator("Flatten")
def flatten(b: Translation, x: Tensor, *, axis: int = 1) -> Tensor:
    if x.shape is not None and axis != x.rank:
        axis_index(axis, x.rank)
    return reshaped(
        b, x, product_of(b, shape.sizes_between(b, x, 0, axis)), product_of(b, shape.sizes_between(b, x, axis))
    )


@translator("Squeeze")
def squeeze(b: Translation, x: Tensor, listed: Tensor | None = None, *, axes: list[int] | None = None) -> Tensor:
    listed = b.const(axes or []) if listed is None else shape.as_vector(b, listed)
    return b.Squeeze(x) if listed.shape == (0,) else without_axes(b, x, listed)


def without_axes(b: Builder, x: Tensor, axes: Tensor) -> Tensor:
    """Squeeze, in a form whose rank the runtime knows even if the axes are computed."""
    if axes.constant is not None or x.shape is None:
        return b.Squeeze(x, axes)
    rank = x.rank - length(axes)
    return reshaped(b, x, with_length(b, b.Gather(b.ShapeOf(x), _other_axes(b, axes, x.rank), 0), rank))


def _other_axes(b: Builder, axes: Tensor, rank: int) -> Tensor:
    is_other = replace_at(b, b.const([1] * rank), axes, b.const([0] * length(axes)))
    return with_length(b, b.NonZero(is_other), rank - length(axes))


@translator("Unsqueeze")
def unsqueeze(b: Translation, x: Tensor, listed: Tensor | None = None, *, axes: list[int] | None = None) -> Tensor:
    listed = input_or_attribute(b, listed, axes, "axes")
    if listed.shape == (0,):
        return x
    if listed.constant is not None or x.shape is None:
        return b.Unsqueeze(x, listed)
    rank, listed = x.rank + length(listed), shape.as_vector(b, listed)
    return reshaped(b, x, replace_at(b, b.const([1] * rank), _other_axes(b, listed, rank), b.ShapeOf(x)))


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
