"""Matrix products and convolutions of quantized operands."""

from __future__ import annotations

from typing import Any

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.narrow_types import exactly
from mo.front.onnx.translators.quantization import granular
from mo.front.onnx.translators.quantizing import along, centered, codes_as_float, dequantize, is_single, quantize
from mo.front.onnx.translators.standard import standard
from mo.graph.port import Tensor
from mo.graph.types import I32
from mo.lowering.operands import cast
from mo.ops.builder import Builder
from mo.utils import shape


def per_row(b: Builder, parameter: Tensor) -> Tensor:
    """A scale or zero point of a product's left operand, shaped to broadcast."""
    if is_single(parameter):
        return shape.as_scalar(b, parameter)
    return b.Unsqueeze(parameter, [1]) if parameter.rank == 1 else parameter


def per_column(b: Builder, parameter: Tensor) -> Tensor:
    """The same for the right operand."""
    if is_single(parameter):
        return shape.as_scalar(b, parameter)
    return b.Unsqueeze(parameter, [0]) if parameter.rank == 1 else parameter


def scaled_product(
    b: Builder, x: Tensor, y: Tensor, x_scale: Tensor, y_scale: Tensor, x_zero: Tensor | None, y_zero: Tensor | None
) -> Tensor:
    """The product of two quantized operands, as floats."""
    return b.MatMul(dequantized_rows(b, x, x_scale, x_zero), dequantized_columns(b, y, y_scale, y_zero))


def dequantized_rows(b: Builder, x: Tensor, scale: Tensor, zero: Tensor | None) -> Tensor:
    return dequantize(b, x, per_row(b, scale), zero and per_row(b, zero))


def dequantized_columns(b: Builder, y: Tensor, scale: Tensor, zero: Tensor | None) -> Tensor:
    return dequantize(b, y, per_column(b, scale), zero and per_column(b, zero))


def requantize(b: Builder, y: Tensor, scale: Tensor, zero: Tensor) -> Tensor:
    """The f32 result of a quantized op, on the grid of its output."""
    return quantize(b, y, shape.as_scalar(b, codes_as_float(b, scale)), shape.as_scalar(b, zero), zero.dtype)


@translator("MatMulInteger")
def matmul_integer(
    b: Translation, x: Tensor, y: Tensor, x_zero: Tensor | None = None, y_zero: Tensor | None = None
) -> Tensor:
    left, right = centered(b, x, x_zero and per_row(b, x_zero)), centered(b, y, y_zero and per_column(b, y_zero))
    return exactly(b, b.MatMul(left, right), I32)


@translator("ConvInteger")
def conv_integer(
    b: Translation, x: Tensor, w: Tensor, x_zero: Tensor | None = None, w_zero: Tensor | None = None, **window: Any
) -> Tensor:
    image, weights = centered(b, x, along(b, x_zero, x, 1)), centered(b, w, along(b, w_zero, w, 0))
    return exactly(b, standard(b, "Conv", image, weights, **window), I32)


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
    product = scaled_product(b, x, y, codes_as_float(b, x_scale), codes_as_float(b, y_scale), x_zero, y_zero)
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
    image, weights = granular(b, dequantize, x, x_scale, x_zero, 1), granular(b, dequantize, w, w_scale, w_zero, 0)
    bias = bias and b.Multiply(cast(b, bias, x_scale.dtype), b.Multiply(x_scale, w_scale))
    return requantize(b, standard(b, "Conv", image, weights, bias, **window), scale, zero)
