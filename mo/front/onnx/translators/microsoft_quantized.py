"""The quantized ops of the com.microsoft domain: each dequantizes, computes in floats, and quantizes again."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.onnx.translators.integer_products import COLUMNS, requantize, scaled_product
from mo.front.onnx.translators.microsoft import microsoft
from mo.front.onnx.translators.microsoft_normalization import embed_layer_normalization
from mo.front.onnx.translators.pooling import average_pool
from mo.graph.port import Tensor
from mo.graph.types import I32
from mo.lowering.activations import leaky_relu
from mo.lowering.operands import cast, reshaped
from mo.lowering.quantization import Grid, dequantize, round_dynamically
from mo.lowering.windows import from_channels_first, to_channels_first
from mo.ops.builder import Builder
from mo.utils import shape


def _softmax(b: Builder, x: Tensor, opset: int = 13, axis: int = -1) -> Tensor:
    if opset >= 13 or axis == -1:
        return b.Softmax(x, axis=axis)
    rows = reshaped(b, x, shape.sizes_between(b, x, 0, axis), -1)  # all later axes count as one
    return reshaped(b, b.Softmax(rows, axis=-1), b.ShapeOf(x))


_UNARY: dict[str, Callable[..., Tensor]] = {
    "QLinearSigmoid": lambda b, x: b.Sigmoid(x),
    "QLinearLeakyRelu": lambda b, x, alpha=0.01: leaky_relu(b, x, alpha),
    "QLinearSoftmax": _softmax,
    "QLinearReduceMean": lambda b, x, axes, keepdims: b.ReduceMean(x, axes, keep_dims=bool(keepdims)),
    "QLinearAveragePool": average_pool,
    "QLinearGlobalAveragePool": lambda b, x: b.ReduceMean(x, shape.axes_between(b, x, 2), keep_dims=True),
}


def _real(b: Builder, q: Tensor, scale: Tensor, zero: Tensor | None) -> Tensor:
    return dequantize(b, q, Grid(scale, zero))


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
    combine = b.Add if b.record.op == "QLinearAdd" else b.Multiply
    result = combine(_real(b, x, x_scale, x_zero), _real(b, y, y_scale, y_zero))
    return requantize(b, result, scale, zero or b.const(0, x.dtype))


@microsoft(*_UNARY)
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
    real, apply = _real(b, x, x_scale, x_zero), partial(_UNARY[b.record.op], b, **attributes)
    if channels_last:
        result = from_channels_first(b, apply(to_channels_first(b, real, x.rank - 2)), x.rank - 2)
    else:
        result = apply(real)
    return requantize(b, result, scale, zero or b.const(0, x.dtype))


@microsoft("MulInteger")
def multiply_integers(
    b: Translation, x: Tensor, x_zero: Tensor | None, y: Tensor, y_zero: Tensor | None = None
) -> Tensor:
    x, y = (b.Subtract(cast(b, q, I32), cast(b, zero, I32) if zero else 0) for q, zero in ((x, x_zero), (y, y_zero)))
    return b.Multiply(x, y)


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
    left, right = _real(b, x, x_scale, x_zero), dequantize(b, y, Grid(y_scale, y_zero, 0 if transB else 1))
    result = b.MatMul(left, right, transpose_a=bool(transA), transpose_b=bool(transB))
    if bias:
        result = b.Add(result, b.Multiply(cast(b, bias, result.dtype), b.Multiply(x_scale, y_scale)))
    result = b.Multiply(result, alpha)
    return requantize(b, result, scale, zero) if scale and zero else result


@microsoft("DynamicQuantizeMatMul")
def dynamic_quantize_matmul(
    b: Translation, x: Tensor, y: Tensor, y_scale: Tensor, y_zero: Tensor | None = None, bias: Tensor | None = None
) -> Tensor:
    product = b.MatMul(round_dynamically(b, x), dequantize(b, y, Grid(y_scale, y_zero, COLUMNS)))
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
