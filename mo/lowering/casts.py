"""Casts as frameworks mean them: narrow floats round, narrow integers wrap, and NaN is true.

Convert leaves overflow undefined, cannot saturate, and lacks some of the types. So values are brought onto the narrow
type's grid by arithmetic, and an ExactConvert follows.
"""

from __future__ import annotations

import math

from mo.error import Error, UnsupportedError
from mo.graph.port import Tensor
from mo.graph.types import BOOL, F16, F32, I32, STRING, DType, bits, is_float, is_integer, named, short_name
from mo.graph.weights import Deferred, load
from mo.lowering.operands import cast
from mo.ops.builder import Builder
from mo.ops.casts import limits

# For constants of the types that OpenVINO lacks, the narrowest of its types that holds every value.
_STAND_INS = {"int2": "int4", "float8_e4m3fnuz": "float16", "float8_e5m2fnuz": "float16",
              "float6_e2m3fn": "float8_e4m3fn", "float6_e3m2fn": "float8_e4m3fn"}  # fmt: skip
_E8M0 = "float8_e8m0fnu"


def convert(b: Builder, x: Tensor, dtype: DType, saturate: bool = True, round_mode: str = "up") -> Tensor:
    """`x` in another numeric or boolean type. This is a model's own cast; `operands.cast` is the bare op.

    saturate    a float of 8 bits stops at its largest value, where it would become infinite or NaN
    round_mode  "up", "down" or "nearest": how a value becomes the power of two that f8e8m0 holds
    """
    if x.dtype == dtype:
        return x
    x = storable(b, x)
    if dtype == BOOL and is_float(x.dtype):
        return b.NotEqual(_computable(b, x), 0)
    if is_integer(dtype):
        return _to_integer(b, _computable(b, x), dtype)
    if not is_float(dtype) or bits(dtype) >= 16:
        return cast(b, x, dtype)
    x, exact = cast(b, x, F32), b.annotated(precise=True)
    if dtype.name == _E8M0:
        return exactly(b, _round_to_power(exact, x, saturate, round_mode), dtype)
    return exactly(b, round_float(exact, x, dtype, saturate or bits(dtype) < 8), dtype)


def bit_cast(b: Builder, x: Tensor, dtype: DType) -> Tensor:
    """The bits of `x`, read as another type of the same width."""
    constant = x.constant
    if STRING in (x.dtype, dtype) or bits(x.dtype) != bits(dtype):
        raise Error(f"the bits of {short_name(x.dtype)} cannot be read as {short_name(dtype)}")
    if isinstance(constant, Deferred):
        return b.const(Deferred(dtype, constant.shape, lambda: load(constant).view(dtype), (constant,)))
    if constant is not None:
        return b.const(constant.view(dtype))
    if x.dtype != dtype and (is_float(x.dtype) or is_float(dtype)):
        raise UnsupportedError("OpenVINO has no op that reads or sets the bits of a float")
    return convert(b, x, dtype)


def exactly(b: Builder, x: Tensor, dtype: DType) -> Tensor:
    """`x` in a type that is known to hold all its values."""
    return b.ExactConvert(x, destination_type=dtype)


def storable(b: Builder, x: Tensor) -> Tensor:
    """`x`, but a constant of a type that OpenVINO lacks is widened to one that it has."""
    if (constant := x.constant) is None or bits(x.dtype) > 8 or x.dtype.name not in _STAND_INS:
        return x
    dtype = named(_STAND_INS[x.dtype.name])
    values = Deferred(dtype, constant.shape, lambda: load(constant).astype(F32).astype(dtype), (constant,))
    return b.const(load(values) if values.size == 1 else values)


def round_float(b: Builder, x: Tensor, dtype: DType, saturate: bool = False) -> Tensor:
    """The f32 `x` rounded to the nearest value of `dtype`, ties to even, and still as f32."""
    span = limits(dtype)
    most = float(span.max)
    # The logarithm may misjudge a value beside a power of two, but that rounds to the power with either step.
    exponent = b.Subtract(b.Floor(_log2(b, b.Abs(x))), span.nmant)
    step = _power_of_two(b, exponent, max(span.minexp - span.nmant, -126))
    rounded = b.Multiply(b.Round(b.Divide(x, step)), step)
    has_infinity = dtype == F16 or dtype.name in ("bfloat16", "float8_e5m2")
    beyond = most if saturate else math.inf if has_infinity else math.nan
    rounded = b.Select(b.Greater(b.Abs(rounded), most), b.Multiply(b.Sign(x), beyond), rounded)
    return b.Select(b.NotEqual(x, x), 0.0, rounded) if bits(dtype) < 8 else rounded


def _computable(b: Builder, x: Tensor) -> Tensor:
    """`x`, as f32 if it is a float of 8 bits or fewer, in which no op computes."""
    return cast(b, x, F32) if is_float(x.dtype) and bits(x.dtype) <= 8 else x


def _to_integer(b: Builder, x: Tensor, dtype: DType) -> Tensor:
    width = bits(dtype)
    if width > 16 or x.dtype == BOOL or (width >= 8 and x.constant is not None):  # constants wrap as they fold
        return cast(b, x, dtype)
    span = limits(dtype)
    if is_float(x.dtype) and width < 8:  # these round, and then wrap as integers do
        exact = b.annotated(precise=True)
        x = cast(exact, exact.Round(x), I32)
    if is_float(x.dtype):
        return cast(b, x, dtype)
    if span.min <= limits(x.dtype).min and limits(x.dtype).max <= span.max:
        return exactly(b, x, dtype)
    low_bits = b.BitwiseAnd(cast(b, x, I32), 2**width - 1)
    return exactly(b, b.Add(b.BitwiseXor(low_bits, -span.min), span.min) if span.min else low_bits, dtype)


def _power_of_two(b: Builder, exponent: Tensor, least: int) -> Tensor:
    return b.Power(2.0, b.Clamp(exponent, min=float(least), max=127.0))


def _log2(b: Builder, x: Tensor) -> Tensor:
    return b.Multiply(b.Log(x), 1 / math.log(2))


def _round_to_power(b: Builder, x: Tensor, saturate: bool, round_mode: str) -> Tensor:
    """A power of two between 2^-127 and 2^127."""
    least, most = 2.0**-127, 2.0**127
    near = _power_of_two(b, b.Round(_log2(b, x)), -126)
    below = b.Select(b.Greater(near, x), b.Multiply(near, 0.5), near)
    match round_mode:
        case "down":
            power = below
        case "up":
            power = b.Select(b.Less(below, x), b.Multiply(below, 2.0), below)
        case "nearest":
            power = b.Select(b.Less(x, b.Multiply(below, 1.5)), below, b.Multiply(below, 2.0))
        case _:
            raise Error(f"the round_mode '{round_mode}' is not 'up', 'down' or 'nearest'")
    if saturate:
        return b.Select(b.NotEqual(x, x), math.nan, b.Minimum(power, most))
    return b.Select(b.LogicalAnd(b.GreaterEqual(x, least), b.LessEqual(x, most)), power, math.nan)
