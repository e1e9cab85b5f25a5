"""Mathematical functions that OpenVINO has no op for, in forms that keep their relative accuracy."""

from __future__ import annotations

import math

from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.lowering.operands import polynomial
from mo.ops.builder import Builder

# A fit of log(erfc(x) / t) + x² in t = 2 / (2 + x). It is within 1e-6 for x from 0 to 10.
_ERFC_FIT = (-0.188421021, 0.754016634, -1.00479998, 0.352763576, -0.0408244369, 0.394165034, 0.998577393, -1.26547792)


def floor_divide(b: Builder, x: Tensor, y: Tensor) -> Tensor:
    return b.Floor(b.Divide(x, y)) if is_float(x.dtype) else b.Divide(x, y)


def expm1(b: Builder, x: Tensor) -> Tensor:
    """exp(x) - 1, as a product that does not cancel near 0."""
    return b.Multiply(b.Tanh(b.Multiply(x, 0.5)), b.Add(b.Exp(x), 1))


def log1p(b: Builder, x: Tensor) -> Tensor:
    """log(1 + x). Near 0, where the sum would round x away, it is 2 atanh(x / (x + 2))."""
    near_zero = b.Multiply(b.Atanh(b.Divide(x, b.Add(x, 2))), 2)
    return b.Select(b.Less(b.Abs(x), 0.5), near_zero, b.Log(b.Add(x, 1)))


def erfc(b: Builder, x: Tensor) -> Tensor:
    """1 - erf(x), also where that difference would be 0. A translator makes `b.Erfc`, which may yet become a Gelu."""
    t = b.Divide(2, b.Add(b.Abs(x), 2))
    tail = b.Multiply(t, b.Exp(b.Subtract(polynomial(b, t, _ERFC_FIT), b.Multiply(x, x))))
    return b.Select(b.Less(x, 0), b.Subtract(2, tail), tail)


def sign_bit(b: Builder, x: Tensor) -> Tensor:
    """Whether a float is negative or -0, whose reciprocal is negative too."""
    return b.Less(b.Add(x, b.Divide(1, x)), 0)


def atan2(b: Builder, y: Tensor, x: Tensor) -> Tensor:
    """The angle of the point (x, y), with C's results for zeros of either sign and for infinities."""
    rise, run = b.Abs(y), b.Abs(x)
    acute = b.Atan(b.Select(b.Equal(rise, run), b.Sign(rise), b.Divide(rise, run)))
    angle = b.Select(sign_bit(b, x), b.Subtract(math.pi, acute), acute)
    return b.Select(sign_bit(b, y), b.Negative(angle), angle)


def truncate(b: Builder, x: Tensor) -> Tensor:
    """A float rounded towards 0."""
    return b.Select(b.Less(x, 0), b.Ceiling(x), b.Floor(x))


def extreme_of_numbers(b: Builder, op: str, x: Tensor, y: Tensor) -> Tensor:
    """The Maximum or Minimum, in which a NaN gives way to the other operand."""
    (extreme,) = b.make(op, x, y)
    return b.Select(b.IsNaN(x), y, b.Select(b.IsNaN(y), x, extreme)) if is_float(x.dtype) else extreme


def is_close(b: Builder, x: Tensor, y: Tensor, rtol: Tensor | float, atol: Tensor | float, equal_nan: bool) -> Tensor:
    """Whether floats differ by at most `atol` and a share `rtol` of `y`. An infinity is close only to itself."""
    gap = b.Abs(b.Subtract(x, y))
    is_near = b.LogicalAnd(b.IsFinite(gap), b.LessEqual(gap, b.Add(b.Multiply(b.Abs(y), rtol), atol)))
    close = b.LogicalOr(b.Equal(x, y), is_near)
    return b.LogicalOr(close, b.LogicalAnd(b.IsNaN(x), b.IsNaN(y))) if equal_nan else close
