"""Element-wise ops of several operands."""

from __future__ import annotations

from functools import reduce

from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.lowering.broadcasting import along_axis
from mo.lowering.operands import as_float, cast

_BINARY = {"Add": "Add", "Sub": "Subtract", "Mul": "Multiply", "Equal": "Equal", "Less": "Less", "Greater": "Greater",
           "LessOrEqual": "LessEqual", "GreaterOrEqual": "GreaterEqual", "And": "LogicalAnd", "Or": "LogicalOr",
           "Xor": "LogicalXor"}  # fmt: skip
_VARIADIC = {"Sum": "Add", "Mean": "Add", "Min": "Minimum", "Max": "Maximum"}


def _aligned(b: Translation, x: Tensor, y: Tensor, broadcast: int, axis: int | None) -> Tensor:
    """Before opset 7, the second operand could be matched to the first from a given axis on."""
    return along_axis(b, y, x, axis) if broadcast and axis is not None else y


@translator(*_BINARY)
def binary(b: Translation, x: Tensor, y: Tensor, *, broadcast: int = 0, axis: int | None = None) -> list[Tensor]:
    return b.make(_BINARY[b.record.op], x, _aligned(b, x, y, broadcast, axis))


@translator(*_VARIADIC)
def variadic(b: Translation, first: Tensor, *others: Tensor) -> Tensor:
    result = reduce(getattr(b, _VARIADIC[b.record.op]), others, first)
    return b.Divide(result, 1 + len(others)) if b.record.op == "Mean" else result


@translator("Div")
def div(b: Translation, x: Tensor, y: Tensor, *, broadcast: int = 0, axis: int | None = None) -> Tensor:
    return b.Divide(x, _aligned(b, x, y, broadcast, axis), m_pythondiv=False)


@translator("Mod")
def mod(b: Translation, x: Tensor, y: Tensor, *, fmod: int = 0) -> Tensor:
    return b.make(parse_enum("fmod", fmod, {0: "FloorMod", 1: "Mod"}), x, y)[0]


@translator("Pow")
def power(b: Translation, base: Tensor, exponent: Tensor, *, broadcast: int = 0, axis: int | None = None) -> Tensor:
    exponent = _aligned(b, base, exponent, broadcast, axis)
    wide = base
    if is_float(exponent.dtype) and not is_float(base.dtype):
        b = b.annotated(precise=True)
        wide = as_float(b, base)
    return cast(b, b.Power(wide, cast(b, exponent, wide.dtype)), base.dtype)


@translator("Where")
def where(b: Translation, condition: Tensor, then: Tensor, otherwise: Tensor) -> Tensor:
    return b.Select(condition, then, otherwise)
