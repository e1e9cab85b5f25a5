"""Ops that draw random numbers. They follow ONNX's distributions; the numbers themselves are the runtime's."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.tensors import element_type
from mo.graph.port import Tensor
from mo.lowering import random
from mo.lowering.operands import cast

_FLOAT, _INT32 = 1, 6


def _typed(b: Translation, drawn: Tensor, dtype: int | None, like: Tensor | None = None) -> Tensor:
    return cast(
        b.annotated(precise=True), drawn, like.dtype if like and dtype is None else element_type(dtype or _FLOAT)
    )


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
    return _typed(b, random.uniform(b, b.ShapeOf(like) if like else b.const(shape or []), low, high, seed), dtype, like)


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
    return _typed(
        b, random.normal(b, b.ShapeOf(like) if like else b.const(shape or []), mean, scale, seed), dtype, like
    )


@translator("Bernoulli")
def bernoulli(b: Translation, p: Tensor, *, dtype: int | None = None, seed: float | None = None) -> Tensor:
    return _typed(b, random.bernoulli(b, p, b.ShapeOf(p), seed), dtype, p)


@translator("Multinomial")
def multinomial(
    b: Translation, logits: Tensor, *, dtype: int = _INT32, sample_size: int = 1, seed: float | None = None
) -> Tensor:
    return random.multinomial(b, logits, sample_size, element_type(dtype), seed)
