"""Mathematical functions that OpenVINO has no op for, in forms that keep their relative accuracy."""

from __future__ import annotations

import math

from mo.graph.port import Tensor
from mo.ops.builder import Builder


def expm1(b: Builder, x: Tensor) -> Tensor:
    """exp(x) - 1, as a product that does not cancel near 0."""
    return b.Multiply(b.Tanh(b.Multiply(x, 0.5)), b.Add(b.Exp(x), 1))


def log1p(b: Builder, x: Tensor) -> Tensor:
    """log(1 + x). Near 0, where the sum would round x away, it is 2 atanh(x / (x + 2))."""
    near_zero = b.Multiply(b.Atanh(b.Divide(x, b.Add(x, 2))), 2)
    return b.Select(b.Less(b.Abs(x), 0.5), near_zero, b.Log(b.Add(x, 1)))


def sign_bit(b: Builder, x: Tensor) -> Tensor:
    """Whether a float is negative or -0, whose reciprocal is negative too."""
    return b.Less(b.Add(x, b.Divide(1, x)), 0)


def atan2(b: Builder, y: Tensor, x: Tensor) -> Tensor:
    """The angle of the point (x, y), with C's results for zeros of either sign and for infinities."""
    rise, run = b.Abs(y), b.Abs(x)
    acute = b.Atan(b.Select(b.Equal(rise, run), b.Sign(rise), b.Divide(rise, run)))
    angle = b.Select(sign_bit(b, x), b.Subtract(math.pi, acute), acute)
    return b.Select(sign_bit(b, y), b.Negative(angle), angle)
