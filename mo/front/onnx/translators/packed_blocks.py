"""DequantizePacked: GGUF's block formats. They are decoded by ops, so that the .bin holds the blocks as they came."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.tensors import element_type
from mo.front.onnx.translators.bit_packing import bit_fields
from mo.graph.port import Tensor
from mo.graph.types import F32, I32, U8
from mo.lowering.operands import cast, equal_parts
from mo.ops.builder import Builder

_IQ4_LEVELS = [-127, -104, -83, -65, -49, -35, -22, -10, 1, 13, 25, 38, 53, 69, 89, 113]
_FP4_LEVELS = [sign * level for sign in (1, -1) for level in (0, 0.5, 1, 1.5, 2, 3, 4, 6)]


class _Blocks:
    """Reads fields from all blocks at once. Every result is f32, with a row for each block."""

    def __init__(self, b: Builder, rows: Tensor) -> None:
        self.b, self.rows = b, rows

    def codes(self, start: int, end: int, width: int = 8, run: int = 1) -> Tensor:
        """Bytes `start:end` come in runs. A run gives the lowest `width` bits of each byte, then the next ones."""
        b = self.b
        runs = b.Reshape(b.Slice(self.rows, [start], [end], [1], [1]), [0, -1, 1, run])
        fields = bit_fields(b, runs, np.arange(0, 8, width)[:, None], width)
        return cast(b, b.Reshape(fields, [0, -1]), F32)

    def signed(self, start: int, end: int) -> Tensor:
        return self.look_up(np.arange(256).astype(np.int8), self.codes(start, end))

    def half(self, start: int) -> Tensor:
        """An f16. Its high byte alone sets the value at a low byte of 0, and the step from there."""
        with np.errstate(invalid="ignore"):
            base, after = ((np.arange(256, dtype=np.uint16) * 256 + low).view(np.float16).astype(F32) for low in (0, 1))
            step = np.nan_to_num(after - base)
        low, high = self.codes(start, start + 1), self.codes(start + 1, start + 2)
        return self.b.Add(self.look_up(base, high), self.b.Multiply(self.look_up(step, high), low))

    def look_up(self, table: object, codes: Tensor) -> Tensor:
        return self.b.Gather(np.asarray(table, F32), cast(self.b, codes, I32), 0)

    def joined(self, low: Tensor, high: Tensor, low_width: int, offset: int = 0) -> Tensor:
        return self.b.Subtract(self.b.Add(low, self.b.Multiply(high, 2**low_width)), offset)

    def scaled(self, codes: Tensor, scales: Tensor, less: Tensor | None = None) -> Tensor:
        """Each scale, and each amount to subtract, serves an equal share of a block's codes."""
        b = self.b
        values = b.Multiply(b.Reshape(codes, [0, scales.dims[1], -1]), b.Unsqueeze(scales, [2]))
        return b.Subtract(values, b.Unsqueeze(less, [2])) if less else values


def _nibbles(blocks: _Blocks, has_minimum: bool, has_fifth_bit: bool) -> Tensor:
    b, start = blocks.b, 4 if has_minimum else 2
    if has_fifth_bit:
        codes = blocks.joined(blocks.codes(start + 4, start + 20, 4, 16), blocks.codes(start, start + 4, 1), 4)
    else:
        codes = blocks.codes(start, start + 16, 4, 16)
    if has_minimum:
        return blocks.scaled(codes, blocks.half(0), b.Negative(blocks.half(2)))
    return blocks.scaled(b.Subtract(codes, 16 if has_fifth_bit else 8), blocks.half(0))


def _q8(blocks: _Blocks, start: int) -> Tensor:
    return blocks.scaled(blocks.signed(start, start + 32), blocks.half(0))


def _q2_k(blocks: _Blocks) -> Tensor:
    b = blocks.b
    scales, minima = equal_parts(b, blocks.codes(0, 16, 4, 16), 1)
    scales, minima = b.Multiply(blocks.half(80), scales), b.Multiply(blocks.half(82), minima)
    return blocks.scaled(blocks.codes(16, 80, 2, 32), scales, minima)


def _q3_k(blocks: _Blocks) -> Tensor:
    codes = blocks.joined(blocks.codes(32, 96, 2, 32), blocks.codes(0, 32, 1, 32), 2, offset=4)
    scales = blocks.joined(blocks.codes(96, 104, 4, 8), blocks.codes(104, 108, 2, 4), 4, offset=32)
    return blocks.scaled(codes, blocks.b.Multiply(blocks.half(108), scales))


def _q4_k(blocks: _Blocks, has_fifth_bit: bool) -> Tensor:
    b, byte = blocks.b, np.arange(256)
    if has_fifth_bit:
        codes = blocks.joined(blocks.codes(48, 176, 4, 32), blocks.codes(16, 48, 1, 32), 4)
    else:
        codes = blocks.codes(16, 144, 4, 32)

    def six_bits(start: int, nibbles: Tensor, factor: Tensor) -> Tensor:
        """Four values in the low bits of four bytes, whose high bits top the `nibbles` of four more."""
        stored = blocks.codes(start, start + 4)
        rest = blocks.joined(nibbles, blocks.look_up(byte >> 6, stored), 4)
        return b.Multiply(factor, b.Concat(blocks.look_up(byte & 63, stored), rest, axis=1))

    low, high = equal_parts(b, blocks.codes(12, 16, 4, 4), 1)
    return blocks.scaled(codes, six_bits(4, low, blocks.half(0)), six_bits(8, high, blocks.half(2)))


def _q6_k(blocks: _Blocks) -> Tensor:
    codes = blocks.joined(blocks.codes(0, 128, 4, 64), blocks.codes(128, 192, 2, 32), 4, offset=32)
    return blocks.scaled(codes, blocks.b.Multiply(blocks.half(208), blocks.signed(192, 208)))


def _iq4_nl(blocks: _Blocks) -> Tensor:
    return blocks.scaled(blocks.look_up(_IQ4_LEVELS, blocks.codes(2, 18, 4, 16)), blocks.half(0))


def _iq4_xs(blocks: _Blocks) -> Tensor:
    scales = blocks.b.Multiply(
        blocks.half(0), blocks.joined(blocks.codes(4, 8, 4), blocks.codes(2, 4, 2), 4, offset=32)
    )
    return blocks.scaled(blocks.look_up(_IQ4_LEVELS, blocks.codes(8, 136, 4, 16)), scales)


def _mxfp4(blocks: _Blocks) -> Tensor:
    halved_scales = blocks.look_up(2.0 ** np.arange(-128, 128), blocks.codes(0, 1))
    return blocks.scaled(blocks.look_up(np.multiply(_FP4_LEVELS, 2), blocks.codes(1, 17, 4, 16)), halved_scales)


def _few_levels(blocks: _Blocks, levels: list[int], start: int, end: int, run: int, scale_at: int) -> Tensor:
    codes = blocks.codes(start, end, len(levels).bit_length() - 1, run)
    return blocks.scaled(blocks.look_up(levels, codes), blocks.half(scale_at))


# Elements and bytes in a block, and the decoder.
_FORMATS: dict[str, tuple[int, int, Callable[[_Blocks], Tensor]]] = {
    "gguf:q4_0": (32, 18, partial(_nibbles, has_minimum=False, has_fifth_bit=False)),
    "gguf:q4_1": (32, 20, partial(_nibbles, has_minimum=True, has_fifth_bit=False)),
    "gguf:q5_0": (32, 22, partial(_nibbles, has_minimum=False, has_fifth_bit=True)),
    "gguf:q5_1": (32, 24, partial(_nibbles, has_minimum=True, has_fifth_bit=True)),
    "gguf:q8_0": (32, 34, partial(_q8, start=2)),
    "gguf:q8_1": (32, 36, partial(_q8, start=4)),
    "gguf:q2_k": (256, 84, _q2_k),
    "gguf:q3_k": (256, 110, _q3_k),
    "gguf:q4_k": (256, 144, partial(_q4_k, has_fifth_bit=False)),
    "gguf:q5_k": (256, 176, partial(_q4_k, has_fifth_bit=True)),
    "gguf:q6_k": (256, 210, _q6_k),
    "gguf:iq4_nl": (32, 18, _iq4_nl),
    "gguf:iq4_xs": (256, 136, _iq4_xs),
    "gguf:mxfp4": (32, 17, _mxfp4),
    "gguf:q1_0": (128, 18, partial(_few_levels, levels=[-1, 1], start=2, end=18, run=1, scale_at=0)),
    "gguf:q2_0": (64, 18, partial(_few_levels, levels=[-1, 0, 1, 2], start=2, end=18, run=1, scale_at=0)),
    "gguf:tq2_0": (256, 66, partial(_few_levels, levels=[-1, 0, 1, 2], start=0, end=64, run=32, scale_at=64)),
}


@translator("DequantizePacked", since=29)
def dequantize_packed(b: Translation, x: Tensor, *, format: str, shape: list[int], output_dtype: int = 1) -> Tensor:
    if format not in _FORMATS:
        raise UnsupportedError(f"the format '{format}' is not supported")
    elements, size, decode = _FORMATS[format]
    if x.dtype != U8 or not shape or min(shape) < 0 or shape[-1] % elements:
        raise Error(f"the input must be bytes, and the rows of {shape} whole blocks of {elements} elements")
    dtype, count = element_type(output_dtype), math.prod(shape) // elements
    if not count:
        return b.const(np.zeros(shape, dtype))
    values = decode(_Blocks(b, b.Reshape(x, [count, size])))
    return cast(b, b.Reshape(values, shape), dtype)
