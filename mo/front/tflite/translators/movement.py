"""Ops that rearrange, cut, join and pad tensors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mo.error import Error
from mo.front.common.squeezing import squeeze_all
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tflite.translators.activations import fused
from mo.graph.port import Tensor
from mo.graph.types import I64
from mo.lowering import padding, reshaping, slicing
from mo.lowering.operands import from_front, stacked
from mo.lowering.signal import Complex
from mo.ops.shape_rules import length
from mo.utils import shape


@translator("RESHAPE")
def reshape(b: Translation, x: Any, target: Tensor | None = None, *, new_shape: Sequence[int]) -> Any:
    """The option serves where no vector is given. Early converters wrote a scalar's shape as [0]."""
    if target is None or (target.shape is not None and target.rank != 1):
        target = b.const([] if tuple(new_shape) == (0,) else new_shape, I64)
    if isinstance(x, Complex):  # a transform of one axis is written as one of two, between reshapes
        return Complex(reshaping.reshape(b, x.parts, shape.join(b, target, 2)))
    return reshaping.reshape(b, x, target)


@translator("SQUEEZE")
def squeeze(b: Translation, x: Any, *, squeeze_dims: Sequence[int]) -> Any:
    if isinstance(x, Complex):
        return Complex(squeeze(b, x.parts, squeeze_dims=[axis - (axis < 0) for axis in squeeze_dims]))
    return b.Squeeze(x, list(squeeze_dims)) if squeeze_dims else squeeze_all(b, x)


@translator("EXPAND_DIMS")
def expand_dims(b: Translation, x: Tensor, axis: Tensor) -> Tensor:
    return b.Unsqueeze(x, shape.as_vector(b, axis))


@translator("TRANSPOSE")
def transpose(b: Translation, x: Tensor, order: Tensor) -> Tensor:
    return b.Transpose(x, from_front(b, order, length(order)))


@translator("BROADCAST_TO")
def broadcast_to(b: Translation, x: Tensor, target: Tensor) -> Tensor:
    return b.Broadcast(x, target)


@translator("TILE")
def tile(b: Translation, x: Tensor, repeats: Tensor) -> Tensor:
    return b.Tile(x, repeats)


@translator("REVERSE_V2")
def reverse(b: Translation, x: Tensor, axes: Tensor) -> Tensor:
    return slicing.reversed_along(b, x, shape.as_vector(b, axes))


@translator("REVERSE_SEQUENCE")
def reverse_sequence(b: Translation, x: Tensor, lengths: Tensor, *, seq_dim: int, batch_dim: int) -> Tensor:
    return b.ReverseSequence(x, lengths, batch_axis=batch_dim, seq_axis=seq_dim)


@translator("CONCATENATION")
def concatenation(b: Translation, *parts: Tensor, axis: int, fused_activation_function: str) -> Tensor:
    if all(x.shape == () for x in parts):
        return stacked(b, parts, 0)
    return fused(b, b.Concat(*parts, axis=axis), fused_activation_function)


@translator("PACK")
def pack(b: Translation, *parts: Tensor, values_count: int, axis: int) -> Tensor:
    return stacked(b, parts, axis)


def _checked(b: Translation, count: int) -> int:
    if count != len(b.record.outputs):
        raise Error(f"it makes {count} parts, and has {len(b.record.outputs)} outputs")
    return count


@translator("UNPACK")
def unpack(b: Translation, x: Tensor, *, num: int, axis: int) -> list[Tensor]:
    return slicing.unstacked(b, x, axis, _checked(b, num))


@translator("SPLIT")
def split(b: Translation, axis: Tensor, x: Tensor, *, num_splits: int) -> list[Tensor]:
    return b.make("Split", x, shape.as_scalar(b, axis), num_splits=_checked(b, num_splits))


@translator("SPLIT_V")
def split_v(b: Translation, x: Tensor, lengths: Tensor, axis: Tensor, *, num_splits: int) -> list[Tensor]:
    return b.make("VariadicSplit", x, shape.as_scalar(b, axis), b.Reshape(lengths, [_checked(b, num_splits)]))


@translator("SLICE")
def slice_(b: Translation, x: Tensor, begin: Tensor, size: Tensor) -> Tensor:
    return slicing.slice_by_size(b, x, begin, size)


@translator("STRIDED_SLICE")
def strided_slice(
    b: Translation, x: Tensor, begin: Tensor, end: Tensor, strides: Tensor, *, offset: bool, **masks: int
) -> Tensor:
    """With `offset`, the ends count from the beginnings."""
    flags = slicing.Masks(**{name.removesuffix("_mask"): mask for name, mask in masks.items()})
    return slicing.strided_slice(b, x, begin, b.Add(begin, end) if offset else end, strides, flags)


@translator("PAD", "PADV2")
def pad(b: Translation, x: Tensor, paddings: Tensor, fill: Tensor | None = None) -> Tensor:
    before, after = padding.sides(b, paddings)
    return padding.pad(b, x, before, after, fill=fill)


@translator("MIRROR_PAD")
def mirror_pad(b: Translation, x: Tensor, paddings: Tensor, *, mode: str) -> Tensor:
    before, after = padding.sides(b, paddings)
    return padding.pad(b, x, before, after, mode.lower())
