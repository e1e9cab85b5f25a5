"""Arithmetic of several operands, which are first promoted to the type of the result."""

from __future__ import annotations

import math

from mo.front.common.translation import Translation
from mo.front.pytorch.operands import Scalar, as_result, aten, promoted, typed
from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.lowering import activations, special
from mo.lowering.operands import as_float

_DIRECT = {
    "mul": "Multiply", "multiply": "Multiply", "fmod": "Mod", "remainder": "FloorMod", "maximum": "Maximum",
    "minimum": "Minimum",
}  # fmt: skip


@aten(*_DIRECT)
def direct(b: Translation, x: Scalar, other: Scalar) -> Tensor:
    operands = promoted(b, x, other)
    op = _DIRECT[b.record.op]
    if op == "Multiply" and operands[0].constant is not None:  # rules look for a constant on the right
        operands.reverse()
    return b.make(op, *operands)[0]


def _scaled(b: Translation, x: Tensor, factor: Scalar) -> Tensor:
    return x if factor == 1 else b.Multiply(x, typed(b, factor, x.dtype))


@aten("add")
def add(b: Translation, x: Scalar, other: Scalar, alpha: Scalar = 1) -> Tensor:
    x, other = promoted(b, x, other)
    return b.Add(x, _scaled(b, other, alpha))


@aten("sub", "subtract")
def subtract(b: Translation, x: Scalar, other: Scalar, alpha: Scalar = 1) -> Tensor:
    x, other = promoted(b, x, other)
    return b.Subtract(x, _scaled(b, other, alpha))


@aten("rsub")
def subtract_from(b: Translation, x: Scalar, other: Scalar, alpha: Scalar = 1) -> Tensor:
    return subtract(b, other, x, alpha)


@aten("div", "divide", "true_divide")
def divide(b: Translation, x: Scalar, other: Scalar, rounding_mode: str | None = None) -> Tensor:
    x, other = promoted(b, x, other)
    if rounding_mode is None:
        return b.Divide(x, other)
    if not is_float(x.dtype):
        return b.Divide(x, other, m_pythondiv=rounding_mode == "floor")
    quotient = b.annotated(correctly_rounded=True).Divide(x, other)
    return b.Floor(quotient) if rounding_mode == "floor" else special.truncate(b, quotient)


@aten("floor_divide")
def floor_divide(b: Translation, x: Scalar, other: Scalar) -> Tensor:
    return divide(b, x, other, "floor")


@aten("pow", "float_power")
def power(b: Translation, x: Scalar, exponent: Scalar) -> Tensor:
    return b.Power(*promoted(b, x, exponent))


@aten("addcmul", "addcdiv")
def add_combined(b: Translation, x: Tensor, tensor1: Scalar, tensor2: Scalar, value: Scalar = 1) -> Tensor:
    x, first, second = promoted(b, x, tensor1, tensor2)
    combine = b.Multiply if b.record.op == "addcmul" else b.Divide
    return b.Add(x, combine(_scaled(b, first, value), second))


@aten("lerp")
def interpolate(b: Translation, x: Tensor, end: Scalar, weight: Scalar) -> Tensor:
    x, end, weight = promoted(b, x, end, weight)
    return b.Add(x, b.Multiply(b.Subtract(end, x), weight))


@aten("clamp", "clip", "clamp_min")
def clamp(b: Translation, x: Tensor, min: Scalar | None = None, max: Scalar | None = None) -> Tensor:
    x = as_result(b, x)
    least, most = (None if limit is None else typed(b, limit, x.dtype) for limit in (min, max))
    if all(limit is None or limit.shape == () for limit in (least, most)):
        return activations.clip(b, x, least, most)
    x = b.Maximum(x, least) if least else x
    return b.Minimum(x, most) if most else x


@aten("clamp_max")
def clamp_max(b: Translation, x: Tensor, max: Scalar) -> Tensor:
    return clamp(b, x, None, max)


@aten("fmax", "fmin")
def extreme_of_numbers(b: Translation, x: Tensor, other: Tensor) -> Tensor:
    return special.extreme_of_numbers(b, "Maximum" if b.record.op == "fmax" else "Minimum", *promoted(b, x, other))


@aten("atan2", "arctan2")
def angle(b: Translation, x: Tensor, other: Tensor) -> Tensor:
    return special.atan2(b, *promoted(b, x, other))


@aten("hypot")
def hypotenuse(b: Translation, x: Tensor, other: Tensor) -> Tensor:
    x, other = (as_float(b, side) for side in promoted(b, x, other))
    return b.Sqrt(b.Add(b.Multiply(x, x), b.Multiply(other, other)))


@aten("copysign")
def copy_sign(b: Translation, x: Tensor, other: Scalar) -> Tensor:
    x, other = promoted(b, x, other)
    return b.Multiply(b.Abs(x), b.Select(special.sign_bit(b, other), b.const(-1, x.dtype), 1))


@aten("ldexp")
def scale_by_power_of_two(b: Translation, x: Tensor, other: Tensor) -> Tensor:
    x, other = promoted(b, x, other)
    return b.Multiply(x, b.Power(2, other))


@aten("heaviside")
def step(b: Translation, x: Tensor, values: Tensor) -> Tensor:
    x, values = promoted(b, x, values)
    return b.Select(b.Equal(x, 0), values, typed(b, b.Greater(x, 0), x.dtype))


@aten("logaddexp", "logaddexp2")
def log_add_exp(b: Translation, x: Tensor, other: Tensor) -> Tensor:
    x, other = promoted(b, x, other)
    scale = math.log(2) if b.record.op == "logaddexp2" else 1
    gap = b.Select(b.Equal(x, other), 0, b.Abs(b.Subtract(x, other)))  # equal infinities have no difference
    return b.Add(b.Maximum(x, other), b.Divide(special.log1p(b, b.Exp(b.Multiply(gap, -scale))), scale))


@aten("xlogy", "special_xlogy", "special_xlog1py")
def times_logarithm(b: Translation, x: Scalar, other: Scalar) -> Tensor:
    x, other = promoted(b, x, other)
    logarithm = special.log1p(b, other) if b.record.op == "special_xlog1py" else b.Log(other)
    return b.Select(b.LogicalAnd(b.Equal(x, 0), b.Equal(other, other)), 0, b.Multiply(x, logarithm))
