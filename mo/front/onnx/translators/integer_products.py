"""Matrix products and convolutions of quantized operands."""

from __future__ import annotations

from typing import Any

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.convolution import conv
from mo.front.onnx.translators.microsoft import microsoft
from mo.graph.port import Tensor
from mo.graph.types import F32
from mo.lowering.casts import convert
from mo.lowering.quantization import Grid, centered, dequantize, integer_sums, quantize
from mo.lowering.windows import from_channels_first, to_channels_first
from mo.ops.builder import Builder

# The axes along which the scales and zero points of a matrix product's operands vary.
ROWS, COLUMNS = -2, -1


def scaled_product(
    b: Builder, x: Tensor, y: Tensor, x_scale: Tensor, y_scale: Tensor, x_zero: Tensor | None, y_zero: Tensor | None
) -> Tensor:
    """The product of two quantized operands, as floats."""
    return b.MatMul(dequantize(b, x, Grid(x_scale, x_zero, ROWS)), dequantize(b, y, Grid(y_scale, y_zero, COLUMNS)))


def requantize(b: Builder, y: Tensor, scale: Tensor, zero: Tensor) -> Tensor:
    """The result of a quantized op, on the grid of its output."""
    return quantize(b, y, Grid(convert(b, scale, F32), zero), zero.dtype)


@translator("MatMulInteger")
def matmul_integer(
    b: Translation, x: Tensor, y: Tensor, x_zero: Tensor | None = None, y_zero: Tensor | None = None
) -> Tensor:
    return integer_sums(b, b.MatMul(centered(b, x, x_zero, ROWS), centered(b, y, y_zero, COLUMNS)))


@translator("ConvInteger")
def conv_integer(
    b: Translation, x: Tensor, w: Tensor, x_zero: Tensor | None = None, w_zero: Tensor | None = None, **window: Any
) -> Tensor:
    return integer_sums(b, conv(b, centered(b, x, x_zero, 1), centered(b, w, w_zero, 0), **window))


@translator("QLinearMatMul")
def qlinear_matmul(
    b: Translation,
    x: Tensor,
    x_scale: Tensor,
    x_zero: Tensor,
    y: Tensor,
    y_scale: Tensor,
    y_zero: Tensor,
    scale: Tensor,
    zero: Tensor,
) -> Tensor:
    product = scaled_product(b, x, y, convert(b, x_scale, F32), convert(b, y_scale, F32), x_zero, y_zero)
    return requantize(b, product, scale, zero)


@translator("QLinearConv")
def qlinear_conv(
    b: Translation,
    x: Tensor,
    x_scale: Tensor,
    x_zero: Tensor,
    w: Tensor,
    w_scale: Tensor,
    w_zero: Tensor,
    scale: Tensor,
    zero: Tensor,
    bias: Tensor | None = None,
    **window: Any,
) -> Tensor:
    image, weights = dequantize(b, x, Grid(x_scale, x_zero, 1)), dequantize(b, w, Grid(w_scale, w_zero, 0))
    bias = bias and dequantize(b, bias, Grid(b.Multiply(x_scale, w_scale)))
    return requantize(b, conv(b, image, weights, bias, **window), scale, zero)


@microsoft("QLinearConv")
def qlinear_conv_in_any_layout(
    b: Translation, x: Tensor, *rest: Tensor, channels_last: int = 0, **window: Any
) -> Tensor:
    y = qlinear_conv(b, to_channels_first(b, x, x.rank - 2, bool(channels_last)), *rest, **window)
    return from_channels_first(b, y, x.rank - 2, bool(channels_last))
