"""The com.microsoft ops that fuse a layer with its bias or its activation."""

from __future__ import annotations

from typing import Any

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.onnx.translators.convolution import conv
from mo.front.onnx.translators.matmul import gemm
from mo.front.onnx.translators.microsoft import microsoft
from mo.graph.port import Tensor
from mo.lowering import matrices
from mo.lowering.activations import activate, gelu, swish
from mo.lowering.operands import equal_parts, product_of, reshaped
from mo.lowering.reshaping import flatten
from mo.lowering.windows import from_channels_first, to_channels_first
from mo.utils.shape import sizes_between, sizes_of


@microsoft("BiasGelu", "FastGelu")
def biased_gelu(b: Translation, x: Tensor, bias: Tensor | None = None) -> Tensor:
    return gelu(b, b.Add(x, bias) if bias else x, approximate=b.record.op == "FastGelu")


@microsoft("GemmFastGelu")
def gemm_fast_gelu(b: Translation, x: Tensor, weights: Tensor, bias: Tensor | None = None) -> Tensor:
    return gelu(b, matrices.gemm(b, x, weights, bias), approximate=True)


@microsoft("QuickGelu")
def quick_gelu(b: Translation, x: Tensor, *, alpha: float = 1.702) -> Tensor:
    return swish(b, x, alpha)


@microsoft("BiasSplitGelu")
def bias_split_gelu(b: Translation, x: Tensor, bias: Tensor) -> Tensor:
    value, gate = equal_parts(b, b.Add(x, bias), -1)
    return b.Multiply(value, gelu(b, gate))


@microsoft("BiasAdd")
def bias_add(b: Translation, x: Tensor, bias: Tensor, skip: Tensor) -> Tensor:
    return b.Add(b.Add(x, bias), skip)


@microsoft("FusedMatMul", "TransposeMatMul")
def fused_matmul(
    b: Translation,
    x: Tensor,
    y: Tensor,
    *,
    alpha: float = 1,
    transA: int = 0,
    transB: int = 0,
    transBatchA: int = 0,
    transBatchB: int = 0,
) -> Tensor:
    x, y = (
        b.Transpose(operand, [*range(1, operand.rank - 1), 0, operand.rank - 1]) if rows_first else operand
        for operand, rows_first in ((x, transBatchA), (y, transBatchB))
    )
    return matrices.gemm(b, x, y, alpha=alpha, transpose_x=bool(transA), transpose_y=bool(transB))


@microsoft("FusedGemm", "FusedMatMulActivation")
def fused_gemm(b: Translation, *inputs: Tensor, activation: str = "", **attributes: Any) -> Tensor:
    axis, activation = attributes.pop("activation_axis", -1), activation.lower() or "identity"
    alpha, beta, gamma = (attributes.pop(f"activation_{name}", None) for name in ("alpha", "beta", "gamma"))
    second = gamma if activation == "selu" else beta
    y = gemm(b, *inputs, **attributes) if b.record.op == "FusedGemm" else fused_matmul(b, *inputs, **attributes)
    return b.Softmax(y, axis=axis) if activation == "softmax" else activate(b, y, activation, alpha, second)


@microsoft("FusedConv")
def fused_conv(
    b: Translation,
    x: Tensor,
    weights: Tensor,
    bias: Tensor | None = None,
    residual: Tensor | None = None,
    *,
    activation: str = "",
    activation_params: list[float] | None = None,
    **window: Any,
) -> Tensor:
    y = conv(b, x, weights, bias, **window)
    return activate(b, b.Add(y, residual) if residual else y, activation or "identity", *activation_params or ())


@microsoft("NhwcConv")
def channels_last_conv(b: Translation, x: Tensor, weights: Tensor, bias: Tensor | None = None, **window: Any) -> Tensor:
    return channels_last_fused_conv(b, x, to_channels_first(b, weights, weights.rank - 2), bias, **window)


@microsoft("NhwcFusedConv")
def channels_last_fused_conv(
    b: Translation, x: Tensor, weights: Tensor, bias: Tensor | None = None, skip: Tensor | None = None, **settings: Any
) -> Tensor:
    rank = weights.rank - 2
    y = fused_conv(
        b, to_channels_first(b, x, rank), weights, bias, skip and to_channels_first(b, skip, rank), **settings
    )
    return from_channels_first(b, y, rank)


@microsoft("BiasDropout", "BitmaskBiasDropout")
def bias_dropout(
    b: Translation,
    x: Tensor,
    bias: Tensor,
    skip: Tensor | None = None,
    ratio: Tensor | None = None,
    is_training: Tensor | None = None,
    *,
    seed: int = 0,
) -> list[Tensor | None]:
    if (is_training and is_training.scalar != 0) or b.is_read(1):
        raise UnsupportedError("only inference is supported, without the mask")
    return [bias_add(b, x, bias, skip) if skip else b.Add(x, bias), None]


@microsoft("BiasSoftmax")
def bias_softmax(b: Translation, x: Tensor, bias: Tensor, *, is_inner_broadcast: int, axis: int = 1) -> Tensor:
    """Over all axes from `axis` on. Each row of the bias serves neighbouring rows of `x`, or else they take turns."""
    rows, biases = flatten(b, x, axis), reshaped(b, bias, -1, product_of(b, sizes_between(b, x, axis)))
    count, width = sizes_of(b, biases, 0), sizes_of(b, rows, 1)
    if is_inner_broadcast:
        logits = b.Add(reshaped(b, rows, count, -1, width), b.Unsqueeze(biases, [1]))
    else:
        logits = b.Add(reshaped(b, rows, -1, count, width), biases)
    return reshaped(b, b.Softmax(logits, axis=2), b.ShapeOf(x))
