"""Element-wise ops of one operand."""

from __future__ import annotations

import math

import numpy as np

from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import BOOL, F32, is_float
from mo.lowering.operands import as_float, cast
from mo.utils import shape

_SAME_NAME = ("Abs", "Acos", "Acosh", "Asin", "Asinh", "Atan", "Atanh", "Cos", "Cosh", "Erf", "Exp", "Floor", "IsNaN",
              "Log", "Mish", "Relu", "Round", "Sigmoid", "Sign", "Sin", "Sinh", "Sqrt", "Tan", "Tanh")  # fmt: skip
_RENAMED = {"Ceil": "Ceiling", "HardSwish": "HSwish", "Neg": "Negative", "Not": "LogicalNot", "Softplus": "SoftPlus",
            "Softsign": "SoftSign"}  # fmt: skip
_LARGEST_F32 = float(np.finfo(F32).max)


@translator(*_SAME_NAME, *_RENAMED)
def unary(b: Translation, x: Tensor) -> list[Tensor]:
    return b.make(_RENAMED.get(b.record.op, b.record.op), x)


@translator("Identity")
def identity(b: Translation, x: Tensor) -> Tensor:
    return x


@translator("Reciprocal")
def reciprocal(b: Translation, x: Tensor) -> Tensor:
    return b.Divide(1, x)


@translator("Expm1")
def expm1(b: Translation, x: Tensor) -> Tensor:
    """Unlike exp(x) - 1, this form keeps its precision near 0."""
    return b.Multiply(b.Tanh(b.Multiply(x, 0.5)), b.Add(b.Exp(x), 1))


@translator("Log1p")
def log1p(b: Translation, x: Tensor) -> Tensor:
    near_zero = b.Multiply(b.Atanh(b.Divide(x, b.Add(x, 2))), 2)
    return b.Select(b.Less(b.Abs(x), 0.5), near_zero, b.Log(b.Add(x, 1)))


@translator("IsInf")
def is_inf(b: Translation, x: Tensor, *, detect_negative: int = 1, detect_positive: int = 1) -> Tensor:
    return b.IsInf(x, detect_negative=bool(detect_negative), detect_positive=bool(detect_positive))


@translator("LeakyRelu")
def leaky_relu(b: Translation, x: Tensor, *, alpha: float = 0.01) -> Tensor:
    return b.PRelu(x, [alpha] if x.shape else alpha)


@translator("PRelu")
def prelu(b: Translation, x: Tensor, slope: Tensor) -> Tensor:
    if not is_float(x.dtype):
        return b.Select(b.Less(x, 0), b.Multiply(x, slope), x)
    # To OpenVINO, and to ONNX before opset 7, a vector of slopes runs along the channels.
    if b.opset >= 7 and slope.rank == 1 and slope.dims != (1,) and x.rank > 2:
        slope = b.Unsqueeze(slope, list(range(x.rank - 1)))
    return b.PRelu(x, slope)


@translator("ThresholdedRelu")
def thresholded_relu(b: Translation, x: Tensor, *, alpha: float = 1) -> Tensor:
    return b.Select(b.Greater(x, alpha), x, 0)


@translator("Shrink")
def shrink(b: Translation, x: Tensor, *, bias: float = 0, lambd: float = 0.5) -> Tensor:
    real = as_float(b, x)
    above = b.Select(b.Greater(real, lambd), b.Subtract(real, bias), 0)
    return cast(b, b.Select(b.Less(real, -lambd), b.Add(real, bias), above), x.dtype)


@translator("Elu")
def elu(b: Translation, x: Tensor, *, alpha: float = 1) -> Tensor:
    return b.Elu(x, alpha=alpha)


@translator("Celu")
def celu(b: Translation, x: Tensor, *, alpha: float = 1) -> Tensor:
    return b.Multiply(b.Elu(b.Divide(x, alpha)), alpha)


@translator("Selu")
def selu(b: Translation, x: Tensor, *, alpha: float | None = None, gamma: float | None = None) -> Tensor:
    defaults = (1.6732, 1.0507) if b.opset < 6 else (1.6732632423543772, 1.0507009873554805)
    return b.Selu(x, [defaults[0] if alpha is None else alpha], [defaults[1] if gamma is None else gamma])


@translator("HardSigmoid")
def hard_sigmoid(b: Translation, x: Tensor, *, alpha: float = 0.2, beta: float = 0.5) -> Tensor:
    return b.HSigmoid(x) if math.isclose(alpha, 1 / 6, rel_tol=1e-6) and beta == 0.5 else b.HardSigmoid(x, alpha, beta)


@translator("Swish")
def swish(b: Translation, x: Tensor, *, alpha: float = 1) -> Tensor:
    return b.Swish(x) if alpha == 1 else b.Swish(x, alpha)


@translator("Gelu")
def gelu(b: Translation, x: Tensor, *, approximate: str = "none") -> Tensor:
    return b.Gelu(x, approximation_mode=parse_enum("approximate", approximate, {"none": "ERF", "tanh": "TANH"}))


@translator("Clip")
def clip_by_attributes(b: Translation, x: Tensor, *, min: float = -_LARGEST_F32, max: float = _LARGEST_F32) -> Tensor:
    return _clamp(b, x, min, max)


@translator("Clip", since=11)
def clip(b: Translation, x: Tensor, least: Tensor | None = None, most: Tensor | None = None) -> Tensor:
    if least is None and most is None:
        return x
    low, high = (-math.inf if least is None else least.scalar), (math.inf if most is None else most.scalar)
    if is_float(x.dtype) and low is not None and high is not None:
        return _clamp(b, x, float(low), float(high))
    x = x if least is None else b.Maximum(x, shape.as_scalar(b, least))
    return x if most is None else b.Minimum(x, shape.as_scalar(b, most))


def _clamp(b: Translation, x: Tensor, low: float, high: float) -> Tensor:
    """Where the bounds cross, the upper one wins."""
    return b.Clamp(x, min=min(low, high), max=high)


@translator("Dropout")
def dropout(
    b: Translation,
    x: Tensor,
    rate: Tensor | None = None,
    training: Tensor | None = None,
    *,
    ratio: float = 0.5,
    is_test: int = 0,
    seed: int | None = None,
) -> list[Tensor]:
    """It drops only where its `training_mode` input, which came with opset 12, says so."""
    rate = b.const(0.5) if rate is None else cast(b, shape.as_scalar(b, rate), F32)
    if training is None or training.scalar is False or rate.scalar == 0:
        return [x, b.Broadcast(b.const(1, BOOL if b.opset >= 10 else x.dtype), b.ShapeOf(x))] if b.wants(1) else [x]
    from mo.lowering.random import uniform

    rate = b.Select(shape.as_scalar(b, training), rate, 0)
    kept = b.GreaterEqual(uniform(b, b.ShapeOf(x), 0.0, 1.0, seed), rate)
    return [b.Select(kept, b.Divide(x, cast(b, b.Subtract(1, rate), x.dtype)), 0), kept]
