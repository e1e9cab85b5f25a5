"""The com.microsoft ops that fuse a layer with its bias or its activation."""

from __future__ import annotations

from typing import Any

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.onnx.translators.standard import microsoft, standard
from mo.graph.port import Tensor

# The attributes that an activation's parameters stand for, in order.
_ACTIVATIONS = {
    "Relu": (), "Sigmoid": (), "Tanh": (), "Softplus": (), "Softsign": (), "HardSwish": (),
    "LeakyRelu": ("alpha",), "Elu": ("alpha",), "ThresholdedRelu": ("alpha",),
    "HardSigmoid": ("alpha", "beta"), "Selu": ("alpha", "gamma"),
}  # fmt: skip


@microsoft("Gelu", "BiasGelu", "FastGelu")
def gelu(b: Translation, x: Tensor, bias: Tensor | None = None) -> Tensor:
    return b.Gelu(b.Add(x, bias) if bias else x, approximation_mode="TANH" if b.record.op == "FastGelu" else "ERF")


@microsoft("GemmFastGelu")
def gemm_fast_gelu(b: Translation, x: Tensor, weights: Tensor, bias: Tensor | None = None) -> Tensor:
    product = b.MatMul(x, weights)
    return b.Gelu(b.Add(product, bias) if bias else product, approximation_mode="TANH")


@microsoft("QuickGelu")
def quick_gelu(b: Translation, x: Tensor, *, alpha: float = 1.702) -> Tensor:
    return b.Swish(x) if alpha == 1 else b.Swish(x, b.const(alpha, x.dtype))


@microsoft("BiasSplitGelu")
def bias_split_gelu(b: Translation, x: Tensor, bias: Tensor) -> Tensor:
    value, gate = b.make("Split", b.Add(x, bias), -1, num_splits=2)
    return b.Multiply(value, b.Gelu(gate, approximation_mode="ERF"))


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
    return b.Multiply(b.MatMul(x, y, transpose_a=bool(transA), transpose_b=bool(transB)), alpha)


@microsoft("FusedGemm")
def fused_gemm(b: Translation, *inputs: Tensor, activation: str = "", **attributes: Any) -> Tensor:
    parameters = {
        name: attributes.pop(key) for name in ("alpha", "beta", "gamma") if (key := f"activation_{name}") in attributes
    }
    return _activated(b, standard(b, "Gemm", *inputs, **attributes), activation, parameters)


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
    y = standard(b, "Conv", x, weights, bias, **window)
    y, values = b.Add(y, residual) if residual else y, activation_params or []
    if activation == "Clip":
        return standard(b, "Clip", y, *(b.const(limit, y.dtype) for limit in values))
    return _activated(b, y, activation, dict(zip(_ACTIVATIONS.get(activation, ()), values, strict=False)))


@microsoft("NhwcConv")
def channels_last_conv(b: Translation, x: Tensor, weights: Tensor, bias: Tensor | None = None, **window: Any) -> Tensor:
    order = [0, x.rank - 1, *range(1, x.rank - 1)]
    y = standard(b, "Conv", b.Transpose(x, order), b.Transpose(weights, order), bias, **window)
    return b.Transpose(y, [0, *range(2, x.rank), 1])


def _activated(b: Translation, x: Tensor, activation: str, parameters: dict[str, Any]) -> Tensor:
    if not activation:
        return x
    if activation not in _ACTIVATIONS:
        raise UnsupportedError(f"the activation '{activation}' is not supported")
    return standard(
        b, activation, x, **{name: parameters[name] for name in _ACTIVATIONS[activation] if name in parameters}
    )
