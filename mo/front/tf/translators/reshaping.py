"""Ops that rearrange or repeat elements."""

from __future__ import annotations

from collections.abc import Sequence

from mo.front.common.attributes import constant_ints
from mo.front.common.squeezing import squeeze_all
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tf import layout
from mo.graph.port import Tensor
from mo.graph.types import INT32_MAX
from mo.lowering import reshaping, slicing
from mo.lowering.operands import cast, from_front, positions
from mo.ops.shape_rules import require_rank
from mo.utils import shape


@translator("Reshape")
def reshape(b: Translation, x: Tensor, target: Tensor) -> Tensor:
    is_vector = target.shape is not None and target.rank == 1
    return reshaping.reshape(b, x, target if is_vector else shape.as_vector(b, target))


@translator("Squeeze")
def squeeze(b: Translation, x: Tensor, *, squeeze_dims: Sequence[int] = ()) -> Tensor:
    return b.Squeeze(x, squeeze_dims) if squeeze_dims else squeeze_all(b, x)


@translator("ExpandDims")
def expand_dims(b: Translation, x: Tensor, axis: Tensor) -> Tensor:
    return b.Unsqueeze(x, shape.as_vector(b, axis))


@translator("Transpose")
def transpose(b: Translation, x: Tensor, order: Tensor) -> Tensor:
    if (axes := order.ints) and min(axes) < 0:
        order = from_front(b, order, len(axes))
    return b.Transpose(x, order)


@translator("InvertPermutation")
def invert_permutation(b: Translation, order: Tensor) -> Tensor:
    places = cast(b, positions(b, shape.sizes_of(b, order, 0)), order.dtype)
    return b.ScatterElementsUpdate(order, order, places, 0)


@translator("BroadcastTo")
def broadcast_to(b: Translation, x: Tensor, target: Tensor) -> Tensor:
    return b.Broadcast(x, target)


@translator("Tile")
def tile(b: Translation, x: Tensor, repeats: Tensor) -> Tensor:
    if repeats.elements is not None:
        require_rank(len(repeats.elements), x)
    return b.Tile(x, repeats)


@translator("DepthToSpace", "SpaceToDepth")
def trade_depth(b: Translation, x: Tensor, *, block_size: int, data_format: str = "NHWC") -> Tensor:
    return layout.channels_first(b, x, data_format, 4, lambda x: b.make(b.record.op, x, block_size=block_size)[0])


@translator("Roll")
def roll(b: Translation, x: Tensor, shifts: Tensor, axes: Tensor) -> Tensor:
    shifts = shape.as_int64(b, shape.as_vector(b, shifts))
    for place, axis in enumerate(constant_ints(axes, "axes")):
        size = shape.sizes_of(b, x, [axis])
        cut = b.Subtract(size, b.FloorMod(b.Gather(shifts, [place], 0), b.Maximum(size, 1)))
        x = b.Concat(b.Slice(x, cut, [INT32_MAX], [1], [axis]), b.Slice(x, [0], cut, [1], [axis]), axis=axis)
    return x


@translator("ReverseV2")
def reverse(b: Translation, x: Tensor, axes: Tensor) -> Tensor:
    return slicing.reversed_along(b, x, axes)


@translator("Reverse")
def reverse_flagged(b: Translation, x: Tensor, flags: Tensor) -> Tensor:
    return reverse(b, x, b.const([axis for axis, flag in enumerate(constant_ints(flags, "axes")) if flag]))
