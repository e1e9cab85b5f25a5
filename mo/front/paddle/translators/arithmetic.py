"""Element-wise ops of several operands."""

from __future__ import annotations

from functools import reduce

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.paddle.operands import Tensors, listed, scalar
from mo.front.paddle.program import element_type
from mo.graph.port import Tensor
from mo.graph.types import BOOL, F64, I32, INT32_MAX, bits, is_float
from mo.lowering import activations, casts, reductions, special
from mo.lowering.operands import cast, product_of, slice_axis, with_unit_axes
from mo.utils import shape

_BINARY = {
    "add": "Add", "subtract": "Subtract", "multiply": "Multiply", "maximum": "Maximum", "minimum": "Minimum",
    "remainder": "FloorMod", "elementwise_pow": "Power", "equal": "Equal", "not_equal": "NotEqual",
    "less_than": "Less", "less_equal": "LessEqual", "greater_than": "Greater", "greater_equal": "GreaterEqual",
}  # fmt: skip
_ON_BOOLEANS = {"add": "LogicalOr", "multiply": "LogicalAnd"}


def _matched(b: Translation, x: Tensor, y: Tensor, axis: int = -1) -> tuple[Tensor, Tensor]:
    """Two operands in the wider type. In a `.pdmodel`, the axes of the lower rank may begin at `axis`."""
    dtype = max(x.dtype, y.dtype, key=lambda dtype: (is_float(dtype), dtype != BOOL, bits(dtype)))
    x, y = cast(b, x, dtype), cast(b, y, dtype)
    if axis >= 0 and x.rank != y.rank:
        missing = abs(x.rank - y.rank) - axis
        return (x, with_unit_axes(b, y, missing)) if x.rank > y.rank else (with_unit_axes(b, x, missing), y)
    return x, y


@translator(*_BINARY)
def binary(b: Translation, x: Tensor, y: Tensor, *, axis: int = -1) -> list[Tensor]:
    x, y = _matched(b, x, y, axis)
    return b.make((x.dtype == BOOL and _ON_BOOLEANS.get(b.record.op)) or _BINARY[b.record.op], x, y)


@translator("divide")
def divide(b: Translation, x: Tensor, y: Tensor, *, axis: int = -1, dtype: str | None = None) -> Tensor:
    """Only the type of the result tells whether the version that wrote the model divides integers as floats."""
    x, y = (cast(b, operand, element_type(dtype)) if dtype else operand for operand in _matched(b, x, y, axis))
    return b.Divide(x, y, m_pythondiv=is_float(x.dtype))


@translator("floor_divide")
def floor_divide(b: Translation, x: Tensor, y: Tensor, *, axis: int = -1) -> Tensor:
    x, y = _matched(b, x, y, axis)
    return b.Floor(b.annotated(correctly_rounded=True).Divide(x, y)) if is_float(x.dtype) else b.Divide(x, y)


@translator("logical_and", "logical_or", "logical_xor", "bitwise_and", "bitwise_or", "bitwise_xor")
def on_bits(b: Translation, x: Tensor, y: Tensor) -> list[Tensor]:
    kind, _, op = b.record.op.title().partition("_")
    if kind == "Logical" or x.dtype == BOOL:
        return b.make(f"Logical{op}", casts.convert(b, x, BOOL), casts.convert(b, y, BOOL))
    return b.make(f"Bitwise{op}", x, y)


@translator("atan2")
def atan2(b: Translation, y: Tensor, x: Tensor) -> Tensor:
    return special.atan2(b, y, x)


@translator("add_n")
def add_n(b: Translation, terms: Tensors) -> Tensor:
    return reduce(b.Add, listed(terms))


@translator("scale")
def scale(b: Translation, x: Tensor, factor: Tensor, *, bias: float = 0, bias_after_scale: bool = True) -> Tensor:
    """Both numbers take the type of `x`, so an integer's are truncated."""
    if x.dtype == BOOL:
        return cast(b, scale(b, cast(b, x, I32), factor, bias=bias, bias_after_scale=bias_after_scale), BOOL)
    factor, term = scalar(b, factor, x.dtype), cast(b, b.const(bias, F64), x.dtype)
    return b.Add(b.Multiply(x, factor), term) if bias_after_scale else b.Multiply(b.Add(x, term), factor)


@translator("increment")
def increment(b: Translation, x: Tensor, *, value: float = 1) -> Tensor:
    return scale(b, x, b.const(1), bias=value)


@translator("pow")
def power(b: Translation, x: Tensor, exponent: Tensor | None = None, *, y: float = 1) -> Tensor:
    return b.Power(x, scalar(b, exponent or b.const(y, F64), x.dtype))


@translator("clip")
def clip(b: Translation, x: Tensor, least: Tensor, most: Tensor) -> Tensor:
    """A limit that was left out is the end of a type's range, and may not fit the type of `x`."""

    def limit(given: Tensor, sign: int) -> Tensor | None:
        is_absent = given.scalar is not None and sign * given.scalar >= (3e38 if is_float(x.dtype) else INT32_MAX - 1)
        return None if is_absent else scalar(b, given, x.dtype)

    return activations.clip(b, x, limit(least, -1), limit(most, 1))


@translator("lerp")
def lerp(b: Translation, x: Tensor, y: Tensor, weight: Tensor) -> Tensor:
    return b.Add(x, b.Multiply(b.Subtract(y, x), weight))


@translator("where")
def where(b: Translation, condition: Tensor, x: Tensor, y: Tensor) -> Tensor:
    return b.Select(cast(b, condition, BOOL), *_matched(b, x, y))


@translator("masked_fill")
def masked_fill(b: Translation, x: Tensor, mask: Tensor, value: Tensor) -> Tensor:
    return where(b, mask, cast(b, value, x.dtype), x)


@translator("fmax", "fmin")
def extreme_of_numbers(b: Translation, x: Tensor, y: Tensor, *, axis: int = -1) -> Tensor:
    return special.extreme_of_numbers(b, "Maximum" if b.record.op == "fmax" else "Minimum", *_matched(b, x, y, axis))


@translator("equal_all")
def equal_all(b: Translation, x: Tensor, y: Tensor) -> Tensor:
    """It does not broadcast: tensors of two shapes differ."""
    if x.rank != y.rank:
        return b.const(False)
    count = b.Minimum(*(product_of(b, b.ShapeOf(z)) for z in (x, y)))
    first, second = (slice_axis(b, shape.as_vector(b, z), 0, 0, count) for z in _matched(b, x, y))
    return _all(b, b.Concat(b.const([True]), b.Equal(b.ShapeOf(x), b.ShapeOf(y)), b.Equal(first, second), axis=0))


def _all(b: Translation, flags: Tensor) -> Tensor:
    return reductions.reduced(b, "ReduceLogicalAnd", flags, shape.axes_between(b, flags), False)


@translator("isclose", "allclose")
def is_close(b: Translation, x: Tensor, y: Tensor, rtol: Tensor, atol: Tensor, *, equal_nan: bool = False) -> Tensor:
    close = special.is_close(b, x, y, scalar(b, rtol, y.dtype), scalar(b, atol, y.dtype), equal_nan)
    return _all(b, close) if b.record.op == "allclose" else close
