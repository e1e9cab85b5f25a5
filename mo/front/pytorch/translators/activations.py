"""Activations, and the softmax."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.pytorch.operands import (
    Scalar,
    as_result,
    aten,
    axis_of,
    refuse_training,
    scalars_as_vectors,
    typed,
)
from mo.graph.port import Tensor
from mo.lowering import activations, formulas
from mo.lowering.broadcasting import along_axis
from mo.lowering.special import expm1
from mo.utils import shape

_DIRECT = {"relu": "Relu", "silu": "Swish", "mish": "Mish", "hardswish": "HSwish", "hardsigmoid": "HSigmoid"}


@aten(*_DIRECT)
def direct(b: Translation, x: Tensor) -> Tensor:
    return b.make(_DIRECT[b.record.op], x)[0]


@aten("hardtanh")
def hard_tanh(b: Translation, x: Tensor, min_val: Scalar = -1, max_val: Scalar = 1) -> Tensor:
    return activations.clip(b, x, typed(b, min_val, x.dtype), typed(b, max_val, x.dtype))


@aten("relu6")
def relu6(b: Translation, x: Tensor) -> Tensor:
    return hard_tanh(b, x, 0, 6)


@aten("leaky_relu")
def leaky_relu(b: Translation, x: Tensor, negative_slope: float = 0.01) -> Tensor:
    return activations.leaky_relu(b, x, negative_slope)


@aten("rrelu", "rrelu_with_noise", "rrelu_with_noise_functional")
def random_relu(
    b: Translation, x: Tensor, *noise: Tensor, lower: float = 1 / 8, upper: float = 1 / 3, training: bool = False
) -> list[Tensor]:
    if training:
        raise refuse_training("draws its slopes at random")
    return [activations.leaky_relu(b, x, (lower + upper) / 2), *noise]


@aten("prelu", "_prelu_kernel")
def prelu(b: Translation, x: Tensor, weight: Tensor) -> Tensor:
    slope = typed(b, weight, x.dtype)
    if b.record.op == "prelu" and x.rank:
        slope = along_axis(b, slope, x, 1)
    return activations.prelu(b, x, slope if x.rank else shape.as_scalar(b, slope))


@aten("elu")
def elu(b: Translation, x: Tensor, alpha: float = 1, scale: float = 1, input_scale: float = 1) -> Tensor:
    if input_scale == 1:
        return activations.selu(b, x, float(alpha), scale)
    below = b.Multiply(expm1(b, b.Multiply(x, input_scale)), alpha)
    return b.Multiply(b.Select(b.Greater(x, 0), x, below), scale)


@aten("selu")
def selu(b: Translation, x: Tensor) -> Tensor:
    return activations.selu(b, x)


@aten("celu")
def celu(b: Translation, x: Tensor, alpha: float = 1) -> Tensor:
    return activations.celu(b, x, alpha)


@aten("gelu")
def gelu(b: Translation, x: Tensor, approximate: str = "none") -> Tensor:
    return activations.gelu(b, x, approximate == "tanh")


@aten("softplus")
def softplus(b: Translation, x: Tensor, beta: float = 1, threshold: float = 20) -> Tensor:
    return formulas.thresholded_softplus(b, x, beta, threshold)


@aten("log_sigmoid", "log_sigmoid_forward")
def log_sigmoid(b: Translation, x: Tensor) -> list[Tensor]:
    return [formulas.log_sigmoid(b, x), b.const([], x.dtype)]


@aten("threshold")
def thresholded(b: Translation, x: Tensor, threshold: Scalar, value: Scalar) -> Tensor:
    return b.Select(b.LessEqual(x, typed(b, threshold, x.dtype)), typed(b, value, x.dtype), x)


@aten("hardshrink", "softshrink")
def shrink(b: Translation, x: Tensor, lambd: float = 0.5) -> Tensor:
    if b.record.op == "hardshrink":
        return b.Select(b.LessEqual(b.Abs(x), lambd), 0, x)
    return formulas.soft_shrink(b, x, lambd)


@aten("glu")
def gated(b: Translation, x: Tensor, dim: int = -1) -> Tensor:
    return formulas.glu(b, x, axis_of(x, dim))


@aten("softmax", "_softmax", "special_softmax")
@scalars_as_vectors
def softmax(b: Translation, x: Tensor, dim: int) -> Tensor:
    return b.Softmax(as_result(b, x), axis=axis_of(x, dim))


@aten("log_softmax", "_log_softmax", "special_log_softmax")
@scalars_as_vectors
def log_softmax(b: Translation, x: Tensor, dim: int) -> Tensor:
    return b.LogSoftmax(as_result(b, x), axis=axis_of(x, dim))


@aten("_safe_softmax")
@scalars_as_vectors
def safe_softmax(b: Translation, x: Tensor, dim: int) -> Tensor:
    """A row of minus infinity gives zeros. This form of the guard is the one that attention is fused across."""
    y = b.Softmax(as_result(b, x), axis=axis_of(x, dim))
    return b.Select(b.IsNaN(y), 0, y)
