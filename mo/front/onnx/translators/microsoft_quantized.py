"""The quantized ops of the com.microsoft domain: each dequantizes, computes in floats, and quantizes again."""

from __future__ import annotations

from typing import Any

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.onnx.translators.integer_products import dequantized_columns, requantize, scaled_product
from mo.front.onnx.translators.microsoft_normalization import embed_layer_normalization
from mo.front.onnx.translators.quantization import granular
from mo.front.onnx.translators.quantizing import codes_as_float, dequantize, round_dynamically
from mo.front.onnx.translators.standard import microsoft, standard
from mo.graph.port import Tensor
from mo.ops.builder import Builder
from mo.utils import shape


def _real(b: Builder, q: Tensor, scale: Tensor, zero: Tensor | None) -> Tensor:
    return dequantize(b, q, shape.as_scalar(b, scale), zero and shape.as_scalar(b, zero))


@microsoft("QLinearAdd", "QLinearMul")
def binary(
    b: Translation,
    x: Tensor,
    x_scale: Tensor,
    x_zero: Tensor | None,
    y: Tensor,
    y_scale: Tensor,
    y_zero: Tensor | None,
    scale: Tensor,
    zero: Tensor | None = None,
) -> Tensor:
    result = standard(b, _plain_op(b), _real(b, x, x_scale, x_zero), _real(b, y, y_scale, y_zero))
    return requantize(b, result, scale, zero or b.const(0, x.dtype))


@microsoft("QLinearSigmoid", "QLinearLeakyRelu", "QLinearSoftmax", "QLinearAveragePool", "QLinearGlobalAveragePool")
def unary(
    b: Translation,
    x: Tensor,
    x_scale: Tensor,
    x_zero: Tensor | None,
    scale: Tensor,
    zero: Tensor | None = None,
    *,
    channels_last: int = 0,
    **attributes: Any,
) -> Tensor:
    real = _real(b, x, x_scale, x_zero)
    if channels_last:
        real = b.Transpose(real, [0, x.rank - 1, *range(1, x.rank - 1)])
    if b.record.op == "QLinearSoftmax":
        attributes.setdefault("axis", -1)
    result = standard(b, _plain_op(b), real, **attributes)
    if channels_last:
        result = b.Transpose(result, [0, *range(2, x.rank), 1])
    return requantize(b, result, scale, zero or b.const(0, x.dtype))


def _plain_op(b: Translation) -> str:
    return b.record.op.removeprefix("QLinear")


@microsoft("QLinearConcat")
def concat(b: Translation, scale: Tensor, zero: Tensor, *inputs: Tensor, axis: int) -> Tensor:
    if not inputs or len(inputs) % 3:
        raise Error("each part must come with its scale and its zero point")
    parts = [_real(b, *inputs[start : start + 3]) for start in range(0, len(inputs), 3)]
    return requantize(b, b.Concat(*parts, axis=axis), scale, zero)


@microsoft("QLinearWhere")
def where(b: Translation, condition: Tensor, *inputs: Tensor) -> Tensor:
    return requantize(b, b.Select(condition, _real(b, *inputs[:3]), _real(b, *inputs[3:6])), *inputs[6:])


@microsoft("QEmbedLayerNormalization")
def embed(
    b: Translation, ids: Tensor, segment_ids: Tensor | None, *inputs: Any, epsilon: float = 1e-12
) -> list[Tensor]:
    """Three tables, the gain and the shift; then the mask; then five scales and five zero points."""
    if len(inputs) != 16:
        raise Error(f"it takes 18 inputs, not {len(inputs) + 2}")
    weights: list[Any] = [
        q and _real(b, q, scale, zero) for q, scale, zero in zip(inputs[:5], inputs[6:11], inputs[11:], strict=True)
    ]
    return embed_layer_normalization(b, ids, segment_ids, *weights, *inputs[5:6], epsilon=epsilon)


@microsoft("QGemm")
def gemm(
    b: Translation,
    x: Tensor,
    x_scale: Tensor,
    x_zero: Tensor,
    y: Tensor,
    y_scale: Tensor,
    y_zero: Tensor,
    bias: Tensor | None = None,
    scale: Tensor | None = None,
    zero: Tensor | None = None,
    *,
    alpha: float = 1,
    transA: int = 0,
    transB: int = 0,
) -> Tensor:
    left, right = _real(b, x, x_scale, x_zero), granular(b, dequantize, y, y_scale, y_zero, 0 if transB else 1)
    result = b.MatMul(left, right, transpose_a=bool(transA), transpose_b=bool(transB))
    if bias:
        result = b.Add(result, b.Multiply(codes_as_float(b, bias), b.Multiply(x_scale, y_scale)))
    result = b.Multiply(result, alpha)
    return requantize(b, result, scale, zero) if scale and zero else result


@microsoft("DynamicQuantizeMatMul")
def dynamic_quantize_matmul(
    b: Translation, x: Tensor, y: Tensor, y_scale: Tensor, y_zero: Tensor | None = None, bias: Tensor | None = None
) -> Tensor:
    product = b.MatMul(round_dynamically(b, x), dequantized_columns(b, y, y_scale, y_zero))
    return b.Add(product, bias) if bias else product


@microsoft("MatMulIntegerToFloat")
def matmul_integer_to_float(
    b: Translation,
    x: Tensor,
    y: Tensor,
    x_scale: Tensor,
    y_scale: Tensor,
    x_zero: Tensor | None = None,
    y_zero: Tensor | None = None,
    bias: Tensor | None = None,
) -> Tensor:
    product = scaled_product(b, x, y, x_scale, y_scale, x_zero, y_zero)
    return b.Add(product, bias) if bias else product
