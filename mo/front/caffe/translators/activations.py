"""The layers that map each element by itself, and Softmax."""

from __future__ import annotations

import math

from mo.error import Error, UnsupportedError
from mo.front.caffe.prototxt import Message
from mo.front.caffe.translators.weights import learned
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering import activations
from mo.lowering.broadcasting import along_axis
from mo.lowering.operands import cast
from mo.ops.shape_rules import axis_index

_PLAIN = {"AbsVal": "Abs", "Sigmoid": "Sigmoid", "TanH": "Tanh"}


@translator(*_PLAIN)
def plain(b: Translation, x: Tensor) -> list[Tensor]:
    return b.make(_PLAIN[b.record.op], x)


@translator("ReLU")
def relu(b: Translation, x: Tensor, *, negative_slope: float = 0) -> Tensor:
    return activations.leaky_relu(b, x, negative_slope) if negative_slope else b.Relu(x)


@translator("ReLU6")
def relu6(b: Translation, x: Tensor, *, negative_slope: float = 0) -> Tensor:
    return b.Minimum(relu(b, x, negative_slope=negative_slope), 6) if negative_slope else activations.clamp(b, x, 0, 6)


@translator("PReLU")
def prelu(
    b: Translation,
    x: Tensor,
    slope: Tensor | None = None,
    *,
    channel_shared: bool = False,
    filler: Message | None = None,
) -> Tensor:
    slope = learned(b, slope, [1 if channel_shared else x.dims[axis_index(1, x.rank)]], "slope", filler)
    return activations.prelu(b, x, slope if channel_shared else along_axis(b, slope, x, 1))


@translator("ELU")
def elu(b: Translation, x: Tensor, *, alpha: float = 1) -> Tensor:
    return activations.elu(b, x, alpha)


@translator("Swish")
def swish(b: Translation, x: Tensor, *, beta: float = 1) -> Tensor:
    return activations.swish(b, x, beta)


@translator("Clip")
def clip(b: Translation, x: Tensor, *, min: float, max: float) -> Tensor:
    return activations.clamp(b, x, min, max)


@translator("BNLL")
def bnll(b: Translation, x: Tensor) -> Tensor:
    return activations.softplus(b, x)


@translator("Threshold")
def threshold(b: Translation, x: Tensor, *, threshold: float = 0) -> Tensor:
    return cast(b, b.Greater(x, threshold), x.dtype)


@translator("Power")
def power(b: Translation, x: Tensor, *, power: float = 1, scale: float = 1, shift: float = 0) -> Tensor:
    y = activations.affine(b, x, scale, shift)
    return y if power == 1 else b.Power(y, power)


@translator("Exp")
def exp(b: Translation, x: Tensor, *, base: float = -1, scale: float = 1, shift: float = 0) -> Tensor:
    return b.Exp(activations.affine(b, x, scale * _log_of(base), shift * _log_of(base)))


@translator("Log")
def log(b: Translation, x: Tensor, *, base: float = -1, scale: float = 1, shift: float = 0) -> Tensor:
    return b.Multiply(b.Log(activations.affine(b, x, scale, shift)), 1 / _log_of(base))


def _log_of(base: float) -> float:
    """-1 stands for e."""
    if base != -1 and not (base > 0 and base != 1):
        raise Error(f"its base must be positive and not 1, or else -1, and is {base}")
    return 1 if base == -1 else math.log(base)


@translator("Dropout")
def dropout(b: Translation, x: Tensor, *, dropout_ratio: float = 0.5, scale_train: bool = True) -> Tensor:
    """Faster R-CNN's fork can leave the scaling to inference."""
    if b.record.payload.is_training:
        raise UnsupportedError("its phase is TRAIN, so it drops values at random; remove that line")
    return x if scale_train else b.Multiply(x, 1 - dropout_ratio)


@translator("Softmax")
def softmax(b: Translation, x: Tensor, *, axis: int = 1) -> Tensor:
    return b.Softmax(x, axis=axis)
