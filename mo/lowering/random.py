"""Random draws from the common distributions. All are precise: a draw in bf16 takes only 128 values."""

from __future__ import annotations

import math
import zlib

import numpy as np

from mo.graph.port import Tensor
from mo.graph.types import F32, DType
from mo.lowering.operands import cast
from mo.ops.builder import Builder
from mo.utils.shape import join, sizes_of

# Keeps a draw off 0 and 1, where its logarithm would be infinite or, once rounded, positive.
_MARGIN = 2.0**-23


def uniform(b: Builder, sizes: Tensor, low: float, high: float, seed: float | None, stream: int = 0) -> Tensor:
    """Draws in f32. One seed gives the same numbers in any node, unless the streams differ."""
    b = b.annotated(precise=True)
    if seed is None:
        # Left to itself the runtime seeds from the clock, which gives all the nodes of a model the same numbers.
        seeds = {"global_seed": zlib.crc32(b.name.encode()), "op_seed": len(b.graph) + 2}
    else:
        seeds = {"global_seed": int(np.float32(seed).view(np.uint32)) + 1, "op_seed": stream}
    if not low < high:
        return b.Add(b.Multiply(uniform(b, sizes, 0.0, 1.0, seed, stream), high - low), low)
    return b.RandomUniform(sizes, np.float32(low), np.float32(high), **seeds)


def normal(b: Builder, sizes: Tensor, mean: float, scale: float, seed: float | None) -> Tensor:
    """The Box-Muller transform."""
    b = b.annotated(precise=True)
    radius = b.Sqrt(b.Multiply(b.Log(uniform(b, sizes, _MARGIN, 1 - _MARGIN, seed)), -2 * scale**2))
    return b.Add(b.Multiply(radius, b.Cos(uniform(b, sizes, 0.0, math.tau, seed, stream=1))), mean)


def bernoulli(b: Builder, chance: Tensor, sizes: Tensor, seed: float | None) -> Tensor:
    """Booleans that are true with this chance, which broadcasts to `sizes`."""
    b = b.annotated(precise=True)
    return b.Less(uniform(b, sizes, 0.0, 1.0, seed), cast(b, chance, F32))


def multinomial(b: Builder, logits: Tensor, count: int, dtype: DType, seed: float | None) -> Tensor:
    """`count` classes for each row. A class is the number of cumulative probabilities that a draw has passed."""
    b = b.annotated(precise=True)
    cumulative = b.Unsqueeze(b.CumSum(b.Softmax(cast(b, logits, F32), axis=1), 1), [1])
    drawn = uniform(b, join(b, sizes_of(b, logits, [0]), count, 1), 0.0, 1 - _MARGIN, seed)
    passed = b.LessEqual(cumulative, b.Multiply(drawn, b.Gather(cumulative, [-1], 2)))
    return b.ReduceSum(cast(b, passed, dtype), [2])


def joint_seed(first: int, second: int) -> float | None:
    """One seed for the pair, small enough for a float to hold. Two zeros mean none."""
    return float((first * 4099 + second) % 2**24) if first or second else None
