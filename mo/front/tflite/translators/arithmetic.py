"""Element-wise ops of several operands."""

from __future__ import annotations

from functools import reduce

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tflite.translators.activations import fused
from mo.graph.port import Tensor
from mo.graph.types import BOOL
from mo.lowering import special
from mo.lowering.broadcasting import aligned_left

_BINARY = {
    "ADD": "Add", "SUB": "Subtract", "MUL": "Multiply", "POW": "Power", "MAXIMUM": "Maximum", "MINIMUM": "Minimum",
    "FLOOR_MOD": "FloorMod", "SQUARED_DIFFERENCE": "SquaredDifference", "EQUAL": "Equal", "NOT_EQUAL": "NotEqual",
    "LESS": "Less", "LESS_EQUAL": "LessEqual", "GREATER": "Greater", "GREATER_EQUAL": "GreaterEqual",
    "LOGICAL_AND": "LogicalAnd", "LOGICAL_OR": "LogicalOr", "BITWISE_XOR": "BitwiseXor",
    "RIGHT_SHIFT": "BitwiseRightShift", "STABLEHLO_ADD": "Add", "STABLEHLO_SUBTRACT": "Subtract",
    "STABLEHLO_MULTIPLY": "Multiply", "STABLEHLO_MAXIMUM": "Maximum", "STABLEHLO_MINIMUM": "Minimum",
    "STABLEHLO_POWER": "Power", "STABLEHLO_REMAINDER": "Mod", "STABLEHLO_SHIFT_LEFT": "BitwiseLeftShift",
}  # fmt: skip


@translator(*_BINARY)
def binary(b: Translation, x: Tensor, y: Tensor, *, fused_activation_function: str = "NONE") -> Tensor:
    return fused(b, b.make(_BINARY[b.record.op], x, y)[0], fused_activation_function)


@translator("STABLEHLO_AND", "STABLEHLO_OR")
def logical_or_bitwise(b: Translation, x: Tensor, y: Tensor) -> list[Tensor]:
    return b.make(("Logical" if x.dtype == BOOL else "Bitwise") + b.record.op.removeprefix("STABLEHLO_").title(), x, y)


@translator("DIV", "STABLEHLO_DIVIDE")
def div(b: Translation, x: Tensor, y: Tensor, *, fused_activation_function: str = "NONE") -> Tensor:
    return fused(b, b.Divide(x, y, m_pythondiv=False), fused_activation_function)


@translator("FLOOR_DIV")
def floor_div(b: Translation, x: Tensor, y: Tensor) -> Tensor:
    return special.floor_divide(b, x, y)


@translator("ATAN2")
def atan2(b: Translation, y: Tensor, x: Tensor) -> Tensor:
    return special.atan2(b, y, x)


@translator("ADD_N")
def add_n(b: Translation, first: Tensor, *others: Tensor) -> Tensor:
    return reduce(b.Add, others, first)


@translator("SELECT_V2", "STABLEHLO_SELECT")
def select(b: Translation, condition: Tensor, then: Tensor, otherwise: Tensor) -> Tensor:
    return b.Select(condition, then, otherwise)


@translator("SELECT")
def select_rows(b: Translation, condition: Tensor, then: Tensor, otherwise: Tensor) -> Tensor:
    """A vector of conditions chooses whole rows."""
    return b.Select(condition if condition.shape == () else aligned_left(b, condition, then), then, otherwise)
