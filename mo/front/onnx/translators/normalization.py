"""Ops that normalize along axes."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.utils import shape


@translator("Softmax")
def flattening_softmax(b: Translation, x: Tensor, *, axis: int = 1) -> Tensor:
    if axis in (-1, x.rank - 1):
        return b.Softmax(x, axis=axis)
    rows = b.Reshape(x, shape.join(b, shape.sizes_between(b, x, 0, axis), -1), special_zero=False)
    return b.Reshape(b.Softmax(rows, axis=-1), b.ShapeOf(x), special_zero=False)


@translator("Softmax", since=13)
def softmax(b: Translation, x: Tensor, *, axis: int = -1) -> Tensor:
    return b.Softmax(x, axis=axis)


@translator("LayerNormalization")
def layer_normalization(
    b: Translation,
    x: Tensor,
    scale: Tensor,
    bias: Tensor | None = None,
    *,
    axis: int = -1,
    epsilon: float = 1e-5,
    stash_type: int = 1,
) -> Tensor:
    scaled = b.Multiply(b.MVN(x, shape.axes_between(b, x, axis), eps=epsilon), scale)
    return scaled if bias is None else b.Add(scaled, bias)


@translator("BatchNormalization", since=9)
def batch_normalization(
    b: Translation,
    x: Tensor,
    scale: Tensor,
    shift: Tensor,
    mean: Tensor,
    variance: Tensor,
    *,
    epsilon: float = 1e-5,
    momentum: float = 0.9,
) -> Tensor:
    return b.BatchNormInference(x, scale, shift, mean, variance, epsilon=epsilon)
