"""Element-wise ops of several operands."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor

_BINARY = {"Add": "Add", "Sub": "Subtract", "Mul": "Multiply", "Equal": "Equal", "Less": "Less", "Greater": "Greater",
           "LessOrEqual": "LessEqual", "GreaterOrEqual": "GreaterEqual", "And": "LogicalAnd", "Or": "LogicalOr",
           "Xor": "LogicalXor", "Min": "Minimum", "Max": "Maximum"}  # fmt: skip


@translator(*_BINARY, since=7)
def binary(b: Translation, x: Tensor, y: Tensor) -> list[Tensor]:
    return b.make(_BINARY[b.record.op], x, y)


@translator("Div", since=7)
def div(b: Translation, x: Tensor, y: Tensor) -> Tensor:
    return b.Divide(x, y, m_pythondiv=False)


@translator("Pow", since=7)
def power(b: Translation, base: Tensor, exponent: Tensor) -> Tensor:
    return b.Power(base, b.Convert(exponent, destination_type=base.dtype))


@translator("Where")
def where(b: Translation, condition: Tensor, then: Tensor, otherwise: Tensor) -> Tensor:
    return b.Select(condition, then, otherwise)
