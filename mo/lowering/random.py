"""Random draws from the common distributions."""

from __future__ import annotations

import math
import zlib

import numpy as np

from mo.graph.port import Tensor
from mo.ops.builder import Builder

# Keeps a draw off 0 and 1, where its logarithm would be infinite or, once rounded, positive.
MARGIN = 2.0**-23


def uniform(b: Builder, sizes: Tensor, low: float, high: float, seed: float | None, stream: int = 0) -> Tensor:
    """Draws in f32. One seed gives the same numbers in any node, unless the streams differ."""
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
    radius = b.Sqrt(b.Multiply(b.Log(uniform(b, sizes, MARGIN, 1 - MARGIN, seed)), -2 * scale**2))
    return b.Add(b.Multiply(radius, b.Cos(uniform(b, sizes, 0.0, math.tau, seed, stream=1))), mean)
