"""Quantizing and dequantizing: per tensor, per axis and in blocks."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.tensors import element_type
from mo.front.onnx.translators.narrow_types import unwrapped
from mo.front.onnx.translators.quantizing import (
    along,
    codes_as_float,
    dequantize,
    is_single,
    laid_along,
    quantize,
    quantize_dynamically,
)
from mo.front.onnx.translators.standard import microsoft
from mo.graph.dim import is_static
from mo.graph.port import Tensor
from mo.graph.types import F32, U8, bits, is_float
from mo.lowering.operands import cast, positions
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_index
from mo.utils import shape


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
    x, scale = cast(b, x, working), codes_as_float(b, scale, working)
    return granular(b, partial(quantize, dtype=dtype, saturate=bool(saturate)), x, scale, zero, axis, block_size)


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
    return granular(b, dequantize, x, codes_as_float(b, scale, dtype), zero, axis, block_size)


@translator("DynamicQuantizeLinear")
def dynamic_quantize_linear(b: Translation, x: Tensor) -> list[Tensor]:
    return quantize_dynamically(b, x)


def granular(
    b: Builder,
    apply: Callable[[Builder, Tensor, Tensor, Tensor | None], Tensor],
    x: Tensor,
    scale: Tensor,
    zero: Tensor | None,
    axis: int,
    block_size: int = 0,
) -> Tensor:
    """`apply(b, x, scale, zero)`, with each scale and zero point beside the elements that it serves."""
    if block_size < 0:
        raise Error(f"the block size {block_size} is negative")
    if not block_size or is_single(scale):
        return apply(b, x, laid_along(b, scale, x, axis), along(b, zero, x, axis))
    axis = axis_index(axis, x.rank)
    size, zero = x.dims[axis], zero and unwrapped(b, zero)
    one_zero = shape.as_scalar(b, zero) if zero and is_single(zero) else None
    if is_static(x.shape) and isinstance(size, int) and size % block_size == 0:
        # With an axis for the block, the runtime keeps weights compressed.
        blocks = [*x.dims[:axis], size // block_size, block_size, *x.dims[axis + 1 :]]
        x_blocks = b.Reshape(unwrapped(b, x), blocks, special_zero=False)
        y = apply(b, x_blocks, b.Unsqueeze(scale, [axis + 1]), one_zero or (zero and b.Unsqueeze(zero, [axis + 1])))
        return b.Reshape(y, list(x.dims), special_zero=False)
    block_of = b.Divide(positions(b, shape.sizes_of(b, x, axis)), block_size)
    zero = one_zero or (zero and b.Gather(codes_as_float(b, zero), block_of, axis))
    return apply(b, x, b.Gather(scale, block_of, axis), zero)
