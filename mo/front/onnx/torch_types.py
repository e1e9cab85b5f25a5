"""Makes the casts that PyTorch's exporter left out.

PyTorch promotes the operands of an op to one type, and ONNX does not. Many releases exported some ops as they were
called, which gives an invalid file whose meaning is clear.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mo.graph.port import Tensor
from mo.graph.types import BOOL, F32, I64, STRING, DType, is_float
from mo.lowering.casts import convert
from mo.ops.builder import Builder

_ALL = slice(None)
# The operands that are promoted together.
_PROMOTED = {
    **dict.fromkeys(
        ("Add", "Sub", "Mul", "Div", "Mod", "Min", "Max", "Sum", "Concat", "Clip", "Range", "MatMul"), _ALL
    ),
    **dict.fromkeys(("Equal", "Less", "LessOrEqual", "Greater", "GreaterOrEqual"), _ALL),
    "Where": slice(1, None),
}
# The operand that is written into the first, and so takes its type.
_WRITTEN = {"ScatterND": 2, "ScatterElements": 2, "Scatter": 2, "Pad": 2}
_CONDITIONS = {"And": _ALL, "Or": _ALL, "Xor": _ALL, "Not": _ALL, "Where": slice(1)}
_COUNTING = ("CumSum", "ReduceSum")
_REAL = ("Sqrt", "Reciprocal", "Exp", "Log", "Sin", "Cos", "Tan", "Atan", "Tanh", "Sigmoid", "IsNaN", "IsInf")


def with_torch_types(b: Builder, op: str, operands: Sequence[Any]) -> list[Any]:
    """The operands of a standard op, in the types in which PyTorch computed it. Those of a valid node stay."""
    typed, places = list(operands), range(len(operands))
    if not typed or not all(x is None or (isinstance(x, Tensor) and x.dtype != STRING) for x in typed) or not typed[0]:
        return typed

    def give(dtype: DType, chosen: Sequence[int]) -> None:
        for at in chosen:
            if typed[at] and typed[at].dtype != dtype:
                typed[at] = convert(b, typed[at], dtype)

    if op in _PROMOTED and len({x.dtype for x in typed[_PROMOTED[op]] if x}) > 1:
        give(max(filter(None, typed[_PROMOTED[op]]), key=_precedence).dtype, places[_PROMOTED[op]])
    if op in _WRITTEN:
        give(typed[0].dtype, places[_WRITTEN[op] :][:1])
    if op in _CONDITIONS:
        give(BOOL, places[_CONDITIONS[op]])
    if op in _COUNTING and typed[0].dtype == BOOL:
        give(I64, [0])
    if op in _REAL and not is_float(typed[0].dtype):
        give(F32, [0])
    return typed


def _precedence(x: Tensor) -> tuple[int, ...]:
    """Floats go before integers, and those before booleans. Within a kind, a Python number never widens a tensor."""
    is_number = x.constant is not None and x.constant.size == 1
    return is_float(x.dtype), x.dtype != BOOL, not is_number, x.shape != (), x.dtype.itemsize
