"""Quantizing and dequantizing: per tensor, per axis and in blocks."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.tensors import element_type
from mo.front.onnx.translators.microsoft import microsoft
from mo.graph.port import Tensor
from mo.graph.types import F32, U8, bits, is_float
from mo.lowering.casts import convert
from mo.lowering.quantization import Grid, dequantize, quantize


@translator("QuantizeLinear")
@microsoft("QuantizeLinear")
def quantize_linear(
    b: Translation,
    x: Tensor,
    scale: Tensor,
    zero: Tensor | None = None,
    *,
    axis: int = 1,
    block_size: int = 0,
    output_dtype: int = 0,
    precision: int = 0,
    saturate: int = 1,
) -> Tensor:
    working = element_type(precision) if precision else scale.dtype
    working = working if is_float(working) and bits(working) >= 16 else F32
    dtype = zero.dtype if zero else element_type(output_dtype) if output_dtype else U8
    return quantize(b, x, Grid(convert(b, scale, working), zero, axis, block_size), dtype, saturate=bool(saturate))


@translator("DequantizeLinear")
@microsoft("DequantizeLinear")
def dequantize_linear(
    b: Translation,
    x: Tensor,
    scale: Tensor,
    zero: Tensor | None = None,
    *,
    axis: int = 1,
    block_size: int = 0,
    output_dtype: int = 0,
) -> Tensor:
    dtype = element_type(output_dtype) if output_dtype else scale.dtype if bits(scale.dtype) >= 16 else F32
    return dequantize(b, x, Grid(convert(b, scale, dtype), zero, axis, block_size))


@translator("DynamicQuantizeLinear")
def dynamic_quantize_linear(b: Translation, x: Tensor) -> list[Tensor]:
    return b.make("DynamicQuantize", x)
