"""Constants, filled tensors, ranges, random draws and casts."""

from __future__ import annotations

from typing import Any

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.paddle.operands import Integers, scalar, vector
from mo.front.paddle.program import element_type
from mo.graph.port import Tensor
from mo.graph.types import F32, I64, is_float, is_integer
from mo.graph.weights import Constant, check_shape
from mo.lowering import casts, matrices, random, ranges
from mo.lowering.operands import as_float, cast, replace_at, reshaped


@translator("parameter")
def parameter(b: Translation, *, value: Constant) -> Tensor:
    return b.const(value, name=b.name)


@translator("constant")
def constant(b: Translation, *, value: Any) -> Tensor:
    """An attribute that later became an operand. A number may be text, which keeps all of its digits."""
    if isinstance(value, str):
        value = _parsed(value)
    numbers = np.array(value, I64 if value == [] else None)
    if numbers.dtype.kind not in "bif":
        raise Error("it holds no numbers")
    return b.const(numbers)


def _parsed(text: str) -> Any:
    try:
        return int(text) if text.removeprefix("-").isdecimal() else float(text)
    except ValueError:
        raise Error(f"{text[:40]!r} is not a number") from None


@translator("full_int_array")
def full_int_array(b: Translation, *, value: list[int], dtype: str = "int64") -> Tensor:
    return cast(b, constant(b, value=value), element_type(dtype))


@translator("assign_value")
def assign_value(b: Translation, old: Tensor | None = None, *, shape: list[int], dtype: str, values: Any) -> Tensor:
    check_shape(tuple(shape))
    return cast(b, reshaped(b, constant(b, value=values), shape), element_type(dtype))


@translator("full")
def full(b: Translation, old: Tensor | None = None, *, shape: list[int], value: Any, dtype: str = "float32") -> Tensor:
    """Paddle marks a variable that a branch or a loop is yet to define by filling one of open sizes."""
    sizes = [max(size, 0) for size in shape]
    check_shape(tuple(sizes))
    return full_with_tensor(b, constant(b, value=value), b.const(sizes, I64), dtype=dtype)


@translator("full_with_tensor")
def full_with_tensor(b: Translation, value: Tensor, sizes: Integers, *, dtype: str = "float32") -> Tensor:
    return b.Broadcast(scalar(b, value, element_type(dtype)), vector(b, sizes))


@translator("full_like", "empty_like", "fill")
def full_like(b: Translation, x: Tensor, value: Tensor | None = None, *, dtype: str | None = None) -> Tensor:
    return b.Broadcast(scalar(b, value or b.const(0), element_type(dtype) if dtype else x.dtype), b.ShapeOf(x))


@translator("empty")
def empty(b: Translation, sizes: Integers, *, dtype: str = "float32") -> Tensor:
    return full_with_tensor(b, b.const(0), sizes, dtype=dtype)


@translator("full_batch_size_like")
def full_batch_size_like(
    b: Translation,
    x: Tensor,
    given: Tensor | None = None,
    *,
    shape: list[int],
    value: Any = 0,
    dtype: str = "float32",
    input_dim_idx: int = 0,
    output_dim_idx: int = 0,
) -> Tensor:
    batch = b.Gather(b.ShapeOf(x), [input_dim_idx], 0)
    sizes = replace_at(b, b.const(shape, I64), b.const([output_dim_idx]), batch)
    return full_with_tensor(b, given or constant(b, value=value), sizes, dtype=dtype)


@translator("eye")
def eye(b: Translation, rows: Tensor, columns: Tensor, *, dtype: str = "float32") -> Tensor:
    rows, columns = scalar(b, rows, I64), scalar(b, columns, I64)
    return matrices.eye(b, rows, b.Select(b.Less(columns, 0), rows, columns), element_type(dtype))


@translator("arange")
def arange(b: Translation, start: Tensor, stop: Tensor, step: Tensor, *, dtype: str | None = None) -> Tensor:
    wanted = element_type(dtype) if dtype else start.dtype
    working = F32 if is_integer(wanted) and any(is_float(x.dtype) for x in (start, stop, step)) else wanted
    return cast(b, ranges.arange(b, *(cast(b, x, working) for x in (start, stop, step))), wanted)


@translator("linspace")
def linspace(b: Translation, start: Tensor, stop: Tensor, count: Tensor, *, dtype: str = "float32") -> Tensor:
    first, last = (as_float(b, scalar(b, x, element_type(dtype))) for x in (start, stop))
    return cast(b, ranges.linspace(b, first, last, scalar(b, count, I64)), element_type(dtype))


@translator("uniform")
def uniform(
    b: Translation, sizes: Integers, least: Tensor, most: Tensor, *, dtype: str = "float32", seed: int = 0
) -> Tensor:
    if least.scalar is None or most.scalar is None:
        raise UnsupportedError("its limits must be constant")
    return cast(b, random.uniform(b, vector(b, sizes), least.scalar, most.scalar, seed or None), element_type(dtype))


@translator("gaussian")
def gaussian(
    b: Translation, sizes: Integers, *, mean: float = 0, std: float = 1, seed: int = 0, dtype: str = "float32"
) -> Tensor:
    return cast(b, random.normal(b, vector(b, sizes), mean, std, seed or None), element_type(dtype))


@translator("cast")
def cast_(b: Translation, x: Tensor, *, dtype: str) -> Tensor:
    return casts.convert(b, x, element_type(dtype))
