"""Conversions to and from the types of fewer than 32 bits.

The CPU plugin holds most of these in a wider type, and then neither rounds nor wraps. So values are first brought onto
the narrow type's grid by arithmetic, and the Convert that follows is marked `exact`: it changes no value. A reader may
look through it, which is also how types that OpenVINO lacks can serve inside a model.
"""

from __future__ import annotations

import math
from importlib import import_module
from typing import Any

import numpy as np

from mo.error import Error
from mo.graph.port import Tensor
from mo.graph.types import BOOL, F16, F32, I32, DType, bits, is_float, is_integer, named
from mo.graph.weights import Deferred, load
from mo.lowering.operands import cast
from mo.ops.builder import Builder

# For constants of the types that OpenVINO lacks, the narrowest of its types that holds every value.
_STAND_INS = {"int2": "int4", "float8_e4m3fnuz": "float16", "float8_e5m2fnuz": "float16",
              "float6_e2m3fn": "float8_e4m3fn", "float6_e3m2fn": "float8_e4m3fn"}  # fmt: skip
_E8M0 = "float8_e8m0fnu"


def limits(dtype: DType) -> Any:
    """numpy's `iinfo` or `finfo`, for any type."""
    source: Any = np if dtype.type.__module__ == "numpy" else import_module("ml_dtypes")
    return source.finfo(dtype) if is_float(dtype) else source.iinfo(dtype)


def exactly(b: Builder, x: Tensor, dtype: DType) -> Tensor:
    """`x` in a type that is known to hold all its values."""
    return b.annotated(exact=True).Convert(x, destination_type=dtype)


def unwrapped(b: Builder, x: Tensor) -> Tensor:
    """The values of `x`, in a type that OpenVINO can convert to any other."""
    if x.node.type == "Convert":
        source = x.node.inputs[0]
        if x.node.meta.exact:
            return source
        if is_float(x.dtype) and bits(x.dtype) == 16 and source.dtype != BOOL and bits(source.dtype) > 8:
            # The plugin would drop both Converts, and with them the rounding that is their only purpose.
            return _round_float(b, cast(b, source, F32), x.dtype, saturate=False)
    if (constant := x.constant) is not None and x.dtype.name in _STAND_INS:
        dtype = named(_STAND_INS[x.dtype.name])
        values = Deferred(dtype, constant.shape, lambda: load(constant).astype(F32).astype(dtype), (constant,))
        return b.const(load(values) if values.size == 1 else values)
    return x


def narrowed(b: Builder, x: Tensor, dtype: DType, saturate: bool = True, round_mode: str = "up") -> Tensor:
    """`x` in a type other than the plain ones, by the rules of ONNX's Cast."""
    if is_integer(dtype):
        return _to_integer(b, x, dtype)
    if bits(dtype) >= 16:
        return cast(b, x, dtype)
    x = cast(b, x, F32)
    if dtype.name == _E8M0:
        return exactly(b, _round_to_power(b, x, saturate, round_mode), dtype)
    return exactly(b, _round_float(b, x, dtype, saturate or bits(dtype) < 8), dtype)


def _to_integer(b: Builder, x: Tensor, dtype: DType) -> Tensor:
    width, span = bits(dtype), limits(dtype)
    if is_float(x.dtype):
        x = cast(b, x, F32) if bits(x.dtype) <= 8 else x
        if width < 8:  # these round; out of range the result is undefined, and ONNX's reference gives 0
            whole = b.Round(x)
            fits = b.LogicalAnd(b.GreaterEqual(whole, span.min), b.LessEqual(whole, span.max))
            return exactly(b, b.Select(fits, whole, 0), dtype)
    elif (
        x.dtype != BOOL
        and width in (2, 4, 16)
        and not span.min <= limits(x.dtype).min < limits(x.dtype).max <= span.max
    ):
        low_bits = b.BitwiseAnd(cast(b, x, I32), 2**width - 1)
        return exactly(b, b.Add(b.BitwiseXor(low_bits, -span.min), span.min) if span.min else low_bits, dtype)
    return cast(b, x, dtype)


def _power_of_two(b: Builder, exponent: Tensor, least: int) -> Tensor:
    return b.Power(2.0, b.Clamp(exponent, min=float(least), max=127.0))


def _log2(b: Builder, x: Tensor) -> Tensor:
    return b.Multiply(b.Log(x), 1 / math.log(2))


def _round_float(b: Builder, x: Tensor, dtype: DType, saturate: bool) -> Tensor:
    """The nearest value of `dtype`, ties to even. The plugin's own Convert to 8 bits rounds twice, by way of f16."""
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
