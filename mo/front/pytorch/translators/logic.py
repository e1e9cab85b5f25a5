"""Comparisons, tests, choices, and the ops on booleans and bits."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.pytorch.operands import Scalar, Size, alike, aten, index_tensor, promoted, result_type, typed
from mo.graph.port import Tensor
from mo.graph.types import BOOL, bits, is_float
from mo.lowering import special
from mo.lowering.operands import as_float, resized, slice_axis
from mo.utils import shape

_COMPARISONS = {
    "eq": "Equal", "ne": "NotEqual", "not_equal": "NotEqual", "lt": "Less", "less": "Less", "le": "LessEqual",
    "less_equal": "LessEqual", "gt": "Greater", "greater": "Greater", "ge": "GreaterEqual",
    "greater_equal": "GreaterEqual",
}  # fmt: skip
_BITWISE = {"bitwise_and": "And", "__and__": "And", "bitwise_or": "Or", "__or__": "Or", "bitwise_xor": "Xor",
            "__xor__": "Xor"}  # fmt: skip
_TESTS = {"isnan": "IsNaN", "isinf": "IsInf", "isfinite": "IsFinite"}


@aten(*_COMPARISONS)
def compare(b: Translation, x: Scalar, other: Scalar) -> Tensor:
    return b.make(_COMPARISONS[b.record.op], *alike(b, x, other))[0]


@aten("logical_and", "logical_or", "logical_xor", "logical_not")
def logical(b: Translation, *operands: Tensor) -> Tensor:
    return b.make(b.record.op.title().replace("_", ""), *(typed(b, x, BOOL) for x in operands))[0]


@aten(*_BITWISE)
def bitwise(b: Translation, x: Scalar, other: Scalar) -> Tensor:
    dtype = result_type(b)
    family = "Logical" if dtype == BOOL else "Bitwise"
    return b.make(family + _BITWISE[b.record.op], typed(b, x, dtype), typed(b, other, dtype))[0]


@aten("bitwise_not")
def invert(b: Translation, x: Tensor) -> Tensor:
    return b.LogicalNot(x) if x.dtype == BOOL else b.BitwiseNot(x)


@aten("bitwise_left_shift", "__lshift__", "bitwise_right_shift", "__rshift__")
def shift(b: Translation, x: Scalar, other: Scalar) -> Tensor:
    """A shift by a negative amount, or by the whole width, moves all bits out."""
    x, count = promoted(b, x, other)
    is_within = b.LogicalAnd(b.GreaterEqual(count, 0), b.Less(count, bits(x.dtype)))
    if "left" in b.record.op or b.record.op == "__lshift__":
        return b.Select(is_within, b.BitwiseLeftShift(x, count), 0)
    signs = b.Negative(typed(b, b.Less(x, 0), x.dtype)) if x.dtype.kind == "i" else b.const(0, x.dtype)
    shifted = b.BitwiseRightShift(x, b.Minimum(count, min(bits(x.dtype), 32) - (x.dtype.kind == "i")))
    return shifted if is_within.scalar else b.Select(is_within, shifted, signs)


@aten(*_TESTS, "isposinf", "isneginf", "isreal")
def test(b: Translation, x: Tensor) -> Tensor:
    op = b.record.op
    if not is_float(x.dtype) or op == "isreal":
        return b.Broadcast(op in ("isfinite", "isreal"), b.ShapeOf(x))
    if op in _TESTS:
        return b.make(_TESTS[op], x)[0]
    return b.IsInf(x, detect_negative=op == "isneginf", detect_positive=op == "isposinf")


@aten("signbit")
def is_negative(b: Translation, x: Tensor) -> Tensor:
    return special.sign_bit(b, x) if is_float(x.dtype) else b.Less(*alike(b, x, 0))


@aten("isclose")
def is_close(
    b: Translation, x: Tensor, other: Tensor, rtol: float = 1e-5, atol: float = 1e-8, equal_nan: bool = False
) -> Tensor:
    x, other = (as_float(b, side) for side in alike(b, x, other))
    return special.is_close(b, x, other, rtol, atol, equal_nan)


@aten("isin")
def is_among(b: Translation, *tensors: Tensor, invert: bool = False, **numbers: Scalar) -> Tensor:
    x, candidates = alike(b, *tensors, *numbers.values())
    found = b.ReduceLogicalOr(b.Equal(b.Unsqueeze(x, [-1]), shape.as_vector(b, candidates)), [-1])
    return b.LogicalNot(found) if invert else found


@aten("where")
def where(b: Translation, condition: Tensor, x: Scalar | None = None, other: Scalar | None = None) -> list[Tensor]:
    if x is None or other is None:
        return coordinates(b, condition)
    return [b.Select(typed(b, condition, BOOL), *(typed(b, value, result_type(b)) for value in (x, other)))]


@aten("masked_fill")
def masked_fill(b: Translation, x: Tensor, mask: Tensor, value: Scalar) -> Tensor:
    return b.Select(typed(b, mask, BOOL), typed(b, value, x.dtype), x)


@aten("nonzero_numpy")
def coordinates(b: Translation, x: Tensor) -> list[Tensor]:
    found = b.NonZero(typed(b, x if x.rank else shape.as_vector(b, x), BOOL))
    return [b.Gather(found, axis, 0) for axis in range(x.rank or 1)]


@aten("nonzero", "argwhere")
def nonzero(b: Translation, x: Tensor) -> Tensor:
    rows = b.Transpose(b.NonZero(typed(b, x if x.rank else shape.as_vector(b, x), BOOL)), [1, 0])
    return rows if x.rank else slice_axis(b, rows, 1, 0, 0)


@aten("nonzero_static")
def first_nonzero(b: Translation, x: Tensor, size: Size, fill_value: int = -1) -> Tensor:
    count = index_tensor(b, size)
    return resized(b, slice_axis(b, nonzero(b, x), 0, 0, count), [0], count, fill_value)
