"""Element-wise formulas that several frameworks have an op for."""

from __future__ import annotations

import math

from mo.graph.port import Tensor
from mo.lowering.activations import clamp, softplus
from mo.lowering.operands import equal_parts
from mo.ops.builder import Builder

# Past this, softplus(x) is x in f32 anyway.
LINEAR_SOFTPLUS = 17


def logarithm(b: Builder, x: Tensor, base: int) -> Tensor:
    """Exact at the powers of the base, since models round it up or down to a level or a count of digits."""
    estimate = b.Divide(b.Log(x), math.log(base))
    whole = b.Round(estimate)
    return b.Select(b.Equal(b.Power(base, whole), x), whole, estimate)


def round_to_decimals(b: Builder, x: Tensor, decimals: int, mode: str = "half_to_even") -> Tensor:
    """Negative `decimals` round to tens, hundreds and so on."""
    scale, divide = 10.0 ** abs(decimals), b.annotated(correctly_rounded=True).Divide
    if decimals < 0:
        return b.Multiply(b.Round(divide(x, scale), mode=mode), scale)
    return divide(b.Round(b.Multiply(x, scale), mode=mode), scale)


def logit(b: Builder, chance: Tensor) -> Tensor:
    return b.Log(b.Divide(chance, b.Subtract(1, chance)))


def log_sigmoid(b: Builder, x: Tensor) -> Tensor:
    return b.Negative(softplus(b, b.Negative(x)))


def thresholded_softplus(b: Builder, x: Tensor, beta: float, threshold: float) -> Tensor:
    """softplus(beta * x) / beta, but `x` itself where that product is above the threshold."""
    scaled = b.Multiply(x, beta)
    y = b.Divide(softplus(b, scaled), beta)
    return y if threshold >= LINEAR_SOFTPLUS else b.Select(b.Greater(scaled, threshold), x, y)


def soft_shrink(b: Builder, x: Tensor, threshold: float) -> Tensor:
    """`x` moved towards 0 by up to the threshold. Unlike in `activations.shrink`, a NaN stays one."""
    return b.Subtract(x, clamp(b, x, -threshold, threshold))


def glu(b: Builder, x: Tensor, axis: int) -> Tensor:
    """The first half of an axis, gated by the second."""
    values, gates = equal_parts(b, x, axis)
    return b.Multiply(values, b.Sigmoid(gates))
