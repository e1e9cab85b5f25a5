"""Sizes, and Python's arithmetic on them. Each is a scalar tensor: int64, f64 or boolean."""

from __future__ import annotations

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.pytorch.calls import PYTHON
from mo.front.pytorch.operands import Scalar, aten, axis_of, stated_argument, typed
from mo.graph.port import Tensor
from mo.graph.types import BOOL, F64, I64, is_float, is_integer
from mo.lowering.operands import cast
from mo.lowering.scaled_sizes import floored_product
from mo.utils import shape

_ON_NUMBERS = {
    "add": "Add", "sub": "Subtract", "mul": "Multiply", "mod": "FloorMod", "neg": "Negative", "pos": "Identity",
    "abs": "Abs", "sym_max": "Maximum", "sym_min": "Minimum", "eq": "Equal", "ne": "NotEqual", "lt": "Less",
    "le": "LessEqual", "gt": "Greater", "ge": "GreaterEqual", "lshift": "BitwiseLeftShift",
    "rshift": "BitwiseRightShift",
}  # fmt: skip
_LOGIC = {"and_": "And", "or_": "Or", "xor": "Xor"}


@aten("sym_size", "size")
def size(b: Translation, x: Tensor, dim: int) -> Tensor:
    return shape.sizes_of(b, x, axis_of(x, dim))


@aten("sym_numel", "numel")
def numel(b: Translation, x: Tensor) -> Tensor:
    return b.ReduceProd(b.ShapeOf(x), [0])


@aten("sym_stride")
def stride(b: Translation, x: Tensor, dim: int) -> Tensor:
    stated, axis = stated_argument(b), axis_of(x, dim)
    if (order := stated.memory_order()) is None:
        raise UnsupportedError("it needs the strides of a tensor with gaps in its memory")
    return b.ReduceProd(shape.sizes_of(b, x, order[order.index(axis) + 1 :]), [0])


@aten("sym_storage_offset")
def storage_offset(b: Translation, x: Tensor) -> Tensor:
    if (offset := stated_argument(b).offset) is None:
        raise UnsupportedError("it needs the place in memory of a view that moves")
    return b.const(offset)


@aten("sym_is_contiguous")
def is_contiguous(b: Translation, x: Tensor) -> Tensor:
    return b.const(stated_argument(b).is_contiguous())


@aten("item", "_local_scalar_dense")
def item(b: Translation, x: Tensor) -> Tensor:
    x = shape.as_scalar(b, x)
    return x if x.dtype == BOOL else cast(b, x, I64 if is_integer(x.dtype) else F64)


def _numbers(b: Translation, *values: Scalar) -> list[Tensor]:
    is_real = any(is_float(x.dtype) if isinstance(x, Tensor) else isinstance(x, float) for x in values)
    return [typed(b, x, F64 if is_real else I64) for x in values]


@translator(*_ON_NUMBERS, domain=PYTHON)
def arithmetic(b: Translation, *values: Scalar) -> Tensor:
    return b.make(_ON_NUMBERS[b.record.op], *_numbers(b, *values))[0]


@translator("floordiv", domain=PYTHON)
def floor_divide(b: Translation, x: Scalar, y: Scalar) -> Tensor:
    quotient = b.Divide(*_numbers(b, x, y))
    return cast(b, _floor(b, quotient), F64) if is_float(quotient.dtype) else quotient


@translator("truediv", domain=PYTHON)
def true_divide(b: Translation, x: Scalar, y: Scalar) -> Tensor:
    return b.Divide(typed(b, x, F64), typed(b, y, F64))


@translator("pow", domain=PYTHON)
def power(b: Translation, x: Scalar, y: Scalar) -> Tensor:
    base, exponent = _numbers(b, x, y)
    if y == 2:  # so that a size stays one
        return b.Multiply(base, base)
    return b.Power(typed(b, x, F64), float(y)) if isinstance(y, int) and y < 0 else b.Power(base, exponent)


@translator("sym_sqrt", "_sym_sqrt", "sqrt", domain=PYTHON)
def square_root(b: Translation, x: Scalar) -> Tensor:
    return b.Sqrt(typed(b, x, F64))


@translator("sym_float", domain=PYTHON)
def as_float(b: Translation, x: Scalar) -> Tensor:
    return typed(b, x, F64)


@translator("floor", "ceil", "trunc", "sym_int", "round", domain=PYTHON)
def as_integer(b: Translation, x: Tensor) -> Tensor:
    if not is_float(x.dtype):
        return cast(b, x, I64)
    if b.record.op == "round":
        return cast(b, b.Round(x), I64)
    if b.record.op == "floor":
        return _floor(b, x)
    if b.record.op == "ceil":
        return b.Negative(_floor(b, x, -1))
    return b.Subtract(b.Maximum(_floor(b, x), 0), b.Maximum(_floor(b, x, -1), 0))


def _floor(b: Translation, x: Tensor, sign: int = 1) -> Tensor:
    """`floor(sign * x)`. The runtime has no f64, so a product or quotient of sizes is computed in integers."""
    operands = [y.node.inputs[0] if y.node.type == "Convert" else y for y in x.node.inputs]
    if x.node.type == "Multiply":
        for count, factor in (operands, operands[::-1]):
            if is_integer(count.dtype) and factor.scalar is not None:
                return floored_product(b, count, sign * factor.scalar)
    if x.node.type == "Divide" and all(is_integer(y.dtype) or _is_whole(y.scalar) for y in operands):
        return b.Divide(b.Multiply(cast(b, operands[0], I64), sign), cast(b, operands[1], I64))
    return cast(b, b.Floor(b.Multiply(x, sign)), I64)


def _is_whole(number: float | None) -> bool:
    return number is not None and number % 1 == 0


@translator(*_LOGIC, domain=PYTHON)
def logic(b: Translation, x: Scalar, y: Scalar) -> Tensor:
    is_logical = all(isinstance(value, bool) or getattr(value, "dtype", None) == BOOL for value in (x, y))
    family, dtype = ("Logical", BOOL) if is_logical else ("Bitwise", I64)
    return b.make(family + _LOGIC[b.record.op], typed(b, x, dtype), typed(b, y, dtype))[0]


@translator("sym_not", "not_", domain=PYTHON)
def negation(b: Translation, x: Scalar) -> Tensor:
    return b.LogicalNot(typed(b, x, BOOL))


@translator("sym_ite", domain=PYTHON)
def choice(b: Translation, condition: Scalar, then: Scalar, otherwise: Scalar) -> Tensor:
    return b.Select(typed(b, condition, BOOL), *_numbers(b, then, otherwise))
