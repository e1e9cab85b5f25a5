"""Element-wise ops of one operand."""

from __future__ import annotations

import numpy as np

from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.microsoft import microsoft
from mo.graph.dim import hinted, may_be
from mo.graph.port import Tensor
from mo.graph.types import BOOL, F32
from mo.lowering import activations, special
from mo.lowering.operands import cast
from mo.lowering.random import bernoulli
from mo.utils import shape

_SAME_NAME = ("Abs", "Acos", "Acosh", "Asin", "Asinh", "Atan", "Atanh", "Cos", "Cosh", "Erf", "Exp", "Floor", "IsNaN",
              "Log", "Mish", "Relu", "Round", "Sigmoid", "Sign", "Sin", "Sinh", "Sqrt", "Tan", "Tanh")  # fmt: skip
_RENAMED = {"Ceil": "Ceiling", "HardSwish": "HSwish", "Neg": "Negative", "Not": "LogicalNot",
            "Softsign": "SoftSign"}  # fmt: skip
_LARGEST_F32 = float(np.finfo(F32).max)


@translator(*_SAME_NAME, *_RENAMED)
def unary(b: Translation, x: Tensor) -> list[Tensor]:
    return b.make(_RENAMED.get(b.record.op, b.record.op), x)


@translator("Softplus")
def softplus(b: Translation, x: Tensor) -> Tensor:
    return activations.softplus(b, x)


@translator("Erfc")
def erfc(b: Translation, x: Tensor) -> Tensor:
    """ONNX has no such op, but tf2onnx writes it."""
    return b.Erfc(x)


@translator("Identity")
def identity(b: Translation, x: Tensor) -> Tensor:
    return x


@translator("Reciprocal")
def reciprocal(b: Translation, x: Tensor) -> Tensor:
    return b.Divide(1, x)


@translator("Expm1")
def expm1(b: Translation, x: Tensor) -> Tensor:
    return special.expm1(b, x)


@translator("Log1p")
def log1p(b: Translation, x: Tensor) -> Tensor:
    return special.log1p(b, x)


@translator("IsInf")
def is_inf(b: Translation, x: Tensor, *, detect_negative: int = 1, detect_positive: int = 1) -> Tensor:
    return b.IsInf(x, detect_negative=bool(detect_negative), detect_positive=bool(detect_positive))


@translator("LeakyRelu")
def leaky_relu(b: Translation, x: Tensor, *, alpha: float = 0.01) -> Tensor:
    return activations.leaky_relu(b, x, alpha)


@translator("PRelu")
def prelu(b: Translation, x: Tensor, slope: Tensor) -> Tensor:
    """Before opset 7 a vector of slopes runs along the channels, as in OpenVINO. MXNet wrote it so later too."""
    sizes, slopes = ([hinted(size) for size in operand.shape or ()] for operand in (x, slope))
    fits_only_channels = len(sizes) > 2 and slopes == sizes[1:2] != [1] and not may_be(sizes[-1] - slopes[0], 0)
    return b.PRelu(x, slope) if b.opset < 7 or fits_only_channels else activations.prelu(b, x, slope)


@translator("ThresholdedRelu")
def thresholded_relu(b: Translation, x: Tensor, *, alpha: float = 1) -> Tensor:
    return activations.thresholded_relu(b, x, alpha)


@translator("Shrink")
def shrink(b: Translation, x: Tensor, *, bias: float = 0, lambd: float = 0.5) -> Tensor:
    return activations.shrink(b, x, lambd, bias)


@translator("Elu")
def elu(b: Translation, x: Tensor, *, alpha: float = 1) -> Tensor:
    return activations.elu(b, x, alpha)


@translator("Celu")
def celu(b: Translation, x: Tensor, *, alpha: float = 1) -> Tensor:
    return activations.celu(b, x, alpha)


@translator("Selu")
def selu(b: Translation, x: Tensor, *, alpha: float | None = None, gamma: float | None = None) -> Tensor:
    defaults = (1.6732, 1.0507) if b.opset < 6 else (activations.SELU_ALPHA, activations.SELU_SCALE)
    return activations.selu(b, x, defaults[0] if alpha is None else alpha, defaults[1] if gamma is None else gamma)


@translator("HardSigmoid")
def hard_sigmoid(b: Translation, x: Tensor, *, alpha: float = 0.2, beta: float = 0.5) -> Tensor:
    return activations.hard_sigmoid(b, x, alpha, beta)


@translator("Swish")
@translator("Swish", domain="org.openvinotoolkit")
def swish(b: Translation, x: Tensor, factor: Tensor | None = None, *, alpha: float = 1) -> Tensor:
    """OpenVINO's op of this name came first, and takes its factor as an input."""
    return b.Swish(x, shape.as_scalar(b, factor)) if factor else activations.swish(b, x, alpha)


@translator("Gelu")
@microsoft("Gelu")
def gelu(b: Translation, x: Tensor, *, approximate: str = "none") -> Tensor:
    return activations.gelu(b, x, parse_enum("approximate", approximate, {"none": False, "tanh": True}))


@translator("Clip")
def clip_by_attributes(b: Translation, x: Tensor, *, min: float = -_LARGEST_F32, max: float = _LARGEST_F32) -> Tensor:
    return activations.clamp(b, x, min, max)


@translator("Clip", since=11)
def clip(b: Translation, x: Tensor, least: Tensor | None = None, most: Tensor | None = None) -> Tensor:
    return activations.clip(b, x, least, most)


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
    rate = b.Select(shape.as_scalar(b, training), rate, 0)
    kept = bernoulli(b, b.Subtract(1, rate), b.ShapeOf(x), seed)
    return [b.Select(kept, b.Divide(x, cast(b, b.Subtract(1, rate), x.dtype)), 0), kept]
