"""Ops that draw random numbers. They follow ONNX's distributions; the numbers themselves are the runtime's."""

from __future__ import annotations

import math
import zlib

import numpy as np

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.tensors import element_type
from mo.graph.port import Tensor
from mo.graph.types import F32
from mo.utils.shape import join, sizes_of

_FLOAT, _INT32 = 1, 6
# Keeps a draw off 0 and 1, where its logarithm would be infinite or, once rounded, positive.
_MARGIN = 2.0**-23


def uniform(b: Translation, sizes: Tensor, low: float, high: float, seed: float | None, stream: int = 0) -> Tensor:
    """Draws in f32. One seed gives the same numbers in any node, unless the streams differ."""
    if seed is None:
        # Left to itself the runtime seeds from the clock, which gives all the nodes of a model the same numbers.
        seeds = {"global_seed": zlib.crc32(b.name.encode()), "op_seed": len(b.graph) + 2}
    else:
        seeds = {"global_seed": int(np.float32(seed).view(np.uint32)) + 1, "op_seed": stream}
    if not low < high:
        return b.Add(b.Multiply(uniform(b, sizes, 0.0, 1.0, seed, stream), high - low), low)
    return b.RandomUniform(sizes, np.float32(low), np.float32(high), **seeds)


def _normal(b: Translation, sizes: Tensor, mean: float, scale: float, seed: float | None) -> Tensor:
    """The Box-Muller transform."""
    radius = b.Sqrt(b.Multiply(b.Log(uniform(b, sizes, _MARGIN, 1 - _MARGIN, seed)), -2 * scale**2))
    return b.Add(b.Multiply(radius, b.Cos(uniform(b, sizes, 0.0, math.tau, seed, stream=1))), mean)


def _typed(b: Translation, drawn: Tensor, dtype: int | None, like: Tensor | None = None) -> Tensor:
    return b.Convert(drawn, destination_type=like.dtype if like and dtype is None else element_type(dtype or _FLOAT))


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
    return _typed(b, _normal(b, b.ShapeOf(like) if like else b.const(shape or []), mean, scale, seed), dtype, like)


@translator("Bernoulli")
def bernoulli(b: Translation, p: Tensor, *, dtype: int | None = None, seed: float | None = None) -> Tensor:
    drawn = uniform(b, b.ShapeOf(p), 0.0, 1.0, seed)
    return _typed(b, b.Less(drawn, b.Convert(p, destination_type=F32)), dtype, p)


@translator("Multinomial")
def multinomial(
    b: Translation, logits: Tensor, *, dtype: int = _INT32, sample_size: int = 1, seed: float | None = None
) -> Tensor:
    """A sample's class is the number of cumulative probabilities that its draw has passed."""
    cumulative = b.Unsqueeze(b.CumSum(b.Softmax(b.Convert(logits, destination_type=F32), axis=1), 1), [1])
    drawn = uniform(b, join(b, sizes_of(b, logits, [0]), sample_size, 1), 0.0, 1 - _MARGIN, seed)
    passed = b.LessEqual(cumulative, b.Multiply(drawn, b.Gather(cumulative, [-1], 2)))
    return b.ReduceSum(b.Convert(passed, destination_type=element_type(dtype)), [2], keep_dims=False)
