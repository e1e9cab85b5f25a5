"""Element-wise ops of one operand, and the activations that other ops end in."""

from __future__ import annotations

from typing import Any

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tflite.quantized import BOUNDS
from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.lowering import activations
from mo.ops.builder import Builder

_UNARY = {
    "ABS": "Abs", "CEIL": "Ceiling", "COS": "Cos", "ELU": "Elu", "EXP": "Exp", "FLOOR": "Floor", "HARD_SWISH": "HSwish",
    "LOG": "Log", "LOGICAL_NOT": "LogicalNot", "LOGISTIC": "Sigmoid", "NEG": "Negative", "RELU": "Relu",
    "ROUND": "Round", "SIGN": "Sign", "SIN": "Sin", "SQRT": "Sqrt", "TANH": "Tanh",
    "STABLEHLO_ABS": "Abs", "STABLEHLO_COSINE": "Cos", "STABLEHLO_EXPONENTIAL": "Exp", "STABLEHLO_FLOOR": "Floor",
    "STABLEHLO_LOG": "Log", "STABLEHLO_LOGISTIC": "Sigmoid", "STABLEHLO_NEGATE": "Negative", "STABLEHLO_TANH": "Tanh",
}  # fmt: skip
# TensorFlow's own ops, which a file names with `Flex` in front. These have no attributes but their type.
_FLEX = ("Acos", "Acosh", "Asin", "Asinh", "Atan", "Atanh", "Cosh", "Erf", "Erfc", "IsFinite", "IsInf", "Sinh", "Tan")
_CLAMPS = {**BOUNDS, "RELU_0_TO_1": (0, 1)}


@translator(*_UNARY, *(f"Flex{op}" for op in _FLEX))
def unary(b: Translation, x: Tensor, **_: Any) -> list[Tensor]:
    return b.make(_UNARY.get(b.record.op) or b.record.op.removeprefix("Flex"), x)


@translator("RELU6", "RELU_N1_TO_1", "RELU_0_TO_1")
def bounded_relu(b: Translation, x: Tensor) -> Tensor:
    return activations.clamp(b, x, *_CLAMPS[b.record.op])


@translator("LEAKY_RELU")
def leaky_relu(b: Translation, x: Tensor, *, alpha: float) -> Tensor:
    return activations.leaky_relu(b, x, alpha)


@translator("PRELU")
def prelu(b: Translation, x: Tensor, slope: Tensor) -> Tensor:
    return activations.prelu(b, x, slope)


@translator("GELU")
def gelu(b: Translation, x: Tensor, *, approximate: bool) -> Tensor:
    return activations.gelu(b, x, approximate)


@translator("SQUARE")
def square(b: Translation, x: Tensor) -> Tensor:
    return b.Multiply(x, x)


@translator("RSQRT", "STABLEHLO_RSQRT")
def rsqrt(b: Translation, x: Tensor) -> Tensor:
    return b.Divide(1, b.Sqrt(x))


@translator("SOFTMAX")
def softmax(b: Translation, x: Tensor, *, beta: float) -> Tensor:
    return b.Softmax(b.Multiply(x, beta), axis=-1)


@translator("LOG_SOFTMAX")
def log_softmax(b: Translation, x: Tensor) -> Tensor:
    return b.LogSoftmax(x, axis=-1)


def fused(b: Builder, x: Tensor, activation: str) -> Tensor:
    """The interpreter's kernels only clamp, and disagree on any other activation."""
    if activation == "NONE":
        return x
    if activation not in BOUNDS:
        raise UnsupportedError(f"the fused activation {activation} is not supported")
    if activation == "RELU":
        return b.Relu(x) if is_float(x.dtype) else b.Maximum(x, 0)
    low, high = (b.const(bound, x.dtype) for bound in BOUNDS[activation])
    return activations.clip(b, x, low, high)
