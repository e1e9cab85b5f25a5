"""Ops that cut tensors and join them."""

from __future__ import annotations

from mo.error import Error
from mo.front.common.attributes import constant_ints
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering import padding, slicing
from mo.lowering.operands import stacked
from mo.lowering.padding import sides
from mo.utils import shape


@translator("ConcatV2")
def concat(b: Translation, first: Tensor, *others: Tensor) -> Tensor:
    *parts, axis = first, *others
    return b.Concat(*parts, axis=constant_ints(axis, "axis")[0])


@translator("Concat")
def concat_after_axis(b: Translation, axis: Tensor, *parts: Tensor) -> Tensor:
    return concat(b, *parts, axis)


@translator("Pack")
def pack(b: Translation, *parts: Tensor, axis: int = 0) -> Tensor:
    return stacked(b, parts, axis)


@translator("Unpack")
def unpack(b: Translation, x: Tensor, *, num: int, axis: int = 0) -> list[Tensor]:
    return slicing.unstacked(b, x, axis, num)


@translator("Split")
def split(b: Translation, axis: Tensor, x: Tensor, *, num_split: int) -> list[Tensor]:
    return b.make("Split", x, shape.as_scalar(b, axis), num_splits=num_split)


@translator("SplitV")
def split_v(b: Translation, x: Tensor, lengths: Tensor, axis: Tensor, *, num_split: int) -> list[Tensor]:
    return b.make("VariadicSplit", x, shape.as_scalar(b, axis), b.Reshape(lengths, [num_split]))


@translator("Slice")
def slice_(b: Translation, x: Tensor, begin: Tensor, size: Tensor) -> Tensor:
    return slicing.slice_by_size(b, x, begin, size)


@translator("StridedSlice")
def strided_slice(
    b: Translation,
    x: Tensor,
    begin: Tensor,
    end: Tensor,
    strides: Tensor,
    *,
    begin_mask: int = 0,
    end_mask: int = 0,
    ellipsis_mask: int = 0,
    new_axis_mask: int = 0,
    shrink_axis_mask: int = 0,
) -> Tensor:
    masks = slicing.Masks(begin_mask, end_mask, ellipsis_mask, new_axis_mask, shrink_axis_mask)
    return slicing.strided_slice(b, x, begin, end, strides, masks)


@translator("Pad", "PadV2")
def pad(b: Translation, x: Tensor, paddings: Tensor, fill: Tensor | None = None) -> Tensor:
    before, after = sides(b, paddings)
    return padding.pad(b, x, before, after, fill=fill)


@translator("MirrorPad")
def mirror_pad(b: Translation, x: Tensor, paddings: Tensor, *, mode: str) -> Tensor:
    if mode not in ("REFLECT", "SYMMETRIC"):
        raise Error(f"the mode '{mode}' is not REFLECT or SYMMETRIC")
    before, after = sides(b, paddings)
    return padding.pad(b, x, before, after, mode.lower())
