"""Codes that are packed into bytes or words, lowest bits first.

ONNX defines Pack and Unpack in 64-bit arithmetic, which the CPU plugin lacks. Here they work on single bits.
"""

from __future__ import annotations

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.tensors import element_type
from mo.graph.port import Tensor
from mo.graph.types import I32, U8, U32, Array, bits, named
from mo.graph.weights import from_bytes, load
from mo.lowering.casts import exactly
from mo.lowering.operands import cast, reshaped, slice_axis
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_index
from mo.utils import shape

_WIDEST_GROUP = 24  # the plugin sums and divides integers in f32


def bit_fields(b: Builder, x: Tensor, shifts: Array, width: int) -> Tensor:
    """The `width` bits of `x` from each of `shifts` up, as int32. `x` and `shifts` broadcast."""
    return b.BitwiseAnd(b.BitwiseRightShift(cast(b, x, I32), np.asarray(shifts, I32)), 2**width - 1)


def byte_codes(b: Builder, packed: Tensor, width: int, count: int | Tensor | None = None) -> Tensor:
    """The codes in the bytes on the last axis, or the first `count` of them. Stored bytes are only retyped."""
    if width not in (2, 4, 8):
        raise UnsupportedError(f"codes of {width} bits are not supported")
    if width == 8:
        codes = packed
    elif packed.constant is None:
        codes = exactly(b, _fields(b, packed, 8, width), U8)
    else:
        data = load(packed.constant)
        dims = (*data.shape[:-1], data.shape[-1] * 8 // width)
        codes = b.const(from_bytes(data.reshape(-1), named(f"u{width}"), dims))
    return codes if count is None else slice_axis(b, codes, -1, 0, count)


def _fields(b: Builder, x: Tensor, word: int, width: int = 1) -> Tensor:
    """Each `word` bits on the last axis, as several fields."""
    return _flattened(b, bit_fields(b, b.Unsqueeze(x, [-1]), np.arange(0, word, width), width))


def _flattened(b: Builder, x: Tensor) -> Tensor:
    row = b.Multiply(shape.sizes_of(b, x, -2), shape.sizes_of(b, x, -1))
    return reshaped(b, x, shape.sizes_between(b, x, 0, -2), row)


def _grouped(b: Builder, x: Tensor, size: int) -> Tensor:
    """The last axis in groups of `size`, the last of them filled with zeros."""
    count = shape.sizes_of(b, x, -1)
    groups = b.Divide(b.Add(count, size - 1), size)
    spare = shape.join(b, [0] * (x.rank - 1), b.Subtract(b.Multiply(groups, size), count))
    return reshaped(b, b.Pad(x, [0] * x.rank, spare), shape.sizes_between(b, x, 0, -1), groups, size)


def _numbers(b: Builder, digits: Tensor, radix: int, count: int) -> Tensor:
    """Every `count` digits on the last axis as one number."""
    if count == 1:
        return digits
    return b.ReduceSum(b.Multiply(_grouped(b, digits, count), radix ** np.arange(count, dtype=I32)), [-1])


def _swapped(b: Builder, x: Tensor, axis: int) -> Tensor:
    """With `axis` and the last axis exchanged."""
    order, axis = list(range(x.rank)), axis_index(axis, x.rank)
    order[axis], order[-1] = order[-1], axis
    return b.Transpose(x, order)


def _layout(bits: int = 0, radix: int = 0, group_size: int = 0) -> tuple[int, int, int]:
    """The radix, the codes in a group, and the bits that a group takes."""
    if bits in range(1, 9) and not radix and not group_size:
        return 2**bits, 1, bits
    if bits or radix not in range(2, 257) or group_size not in range(1, 64):
        raise Error("it takes either 1 to 8 bits, or a radix from 2 to 256 and a group size")
    if (width := (radix**group_size - 1).bit_length()) > _WIDEST_GROUP:
        raise UnsupportedError(f"groups of more than {_WIDEST_GROUP} bits are not supported")
    return radix, group_size, width


@translator("Pack", since=29)
def pack(b: Translation, x: Tensor, *, axis: int = -1, output_type: int = 2, **layout: int) -> Tensor:
    (radix, group_size, width), dtype = _layout(**layout), element_type(output_type)
    if dtype not in (U8, U32):
        raise Error("the output type must be uint8 or uint32")
    stream = _fields(b, _numbers(b, cast(b, _swapped(b, x, axis), I32), radix, group_size), width)
    words = _numbers(b, stream, 2, min(bits(dtype), 16))
    if dtype == U32:
        low, high = (b.Gather(_grouped(b, words, 2), half, -1) for half in (0, 1))
        words = b.BitwiseOr(low, b.BitwiseLeftShift(high, 16))
    return cast(b, _swapped(b, words, axis), dtype)


@translator("Unpack", since=29)
def unpack(b: Translation, x: Tensor, count: Tensor, *, axis: int = -1, **layout: int) -> Tensor:
    radix, group_size, width = _layout(**layout)
    words = _swapped(b, x, axis)
    if x.dtype == U8 and layout.get("bits") in (2, 4, 8) and x.constant is not None and count.constant is not None:
        return exactly(b, _swapped(b, byte_codes(b, words, width, count), axis), U8)
    codes = _numbers(b, _fields(b, words, bits(x.dtype)), 2, width)
    if group_size > 1:
        higher = b.Divide(b.Unsqueeze(codes, [-1]), radix ** np.arange(group_size, dtype=I32), m_pythondiv=False)
        codes = _flattened(b, b.Subtract(higher, b.Multiply(b.Divide(higher, radix, m_pythondiv=False), radix)))
    return exactly(b, _swapped(b, slice_axis(b, codes, -1, 0, count), axis), U8)
