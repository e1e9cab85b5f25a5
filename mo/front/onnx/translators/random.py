"""Ops that draw random numbers. They follow ONNX's distributions; the numbers themselves are the runtime's."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.tensors import element_type
from mo.graph.port import Tensor
from mo.graph.types import F32
from mo.lowering.operands import cast
from mo.lowering.random import MARGIN, normal, uniform
from mo.utils.shape import join, sizes_of

_FLOAT, _INT32 = 1, 6


def _typed(b: Translation, drawn: Tensor, dtype: int | None, like: Tensor | None = None) -> Tensor:
    return cast(b, drawn, like.dtype if like and dtype is None else element_type(dtype or _FLOAT))


@translator("RandomUniform", "RandomUniformLike")
def random_uniform(
    b: Translation,
    like: Tensor | None = None,
    *,
    shape: list[int] | None = None,
    dtype: int | None = None,
    low: float = 0.0,
    high: float = 1.0,
    seed: float | None = None,
) -> Tensor:
    return _typed(b, uniform(b, b.ShapeOf(like) if like else b.const(shape or []), low, high, seed), dtype, like)


@translator("RandomNormal", "RandomNormalLike")
def random_normal(
    b: Translation,
    like: Tensor | None = None,
    *,
    shape: list[int] | None = None,
    dtype: int | None = None,
    mean: float = 0.0,
    scale: float = 1.0,
    seed: float | None = None,
) -> Tensor:
    return _typed(b, normal(b, b.ShapeOf(like) if like else b.const(shape or []), mean, scale, seed), dtype, like)


@translator("Bernoulli")
def bernoulli(b: Translation, p: Tensor, *, dtype: int | None = None, seed: float | None = None) -> Tensor:
    drawn = uniform(b, b.ShapeOf(p), 0.0, 1.0, seed)
    return _typed(b, b.Less(drawn, cast(b, p, F32)), dtype, p)


@translator("Multinomial")
def multinomial(
    b: Translation, logits: Tensor, *, dtype: int = _INT32, sample_size: int = 1, seed: float | None = None
) -> Tensor:
    """A sample's class is the number of cumulative probabilities that its draw has passed."""
    cumulative = b.Unsqueeze(b.CumSum(b.Softmax(cast(b, logits, F32), axis=1), 1), [1])
    drawn = uniform(b, join(b, sizes_of(b, logits, [0]), sample_size, 1), 0.0, 1 - MARGIN, seed)
    passed = b.LessEqual(cumulative, b.Multiply(drawn, b.Gather(cumulative, [-1], 2)))
    return b.ReduceSum(cast(b, passed, element_type(dtype)), [2], keep_dims=False)
