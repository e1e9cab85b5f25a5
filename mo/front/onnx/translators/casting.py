"""Changes of element type."""

from __future__ import annotations

from typing import Any

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.proto import messages
from mo.front.onnx.tensors import element_type
from mo.graph.port import Tensor
from mo.graph.types import BOOL, F32, F64, I32, I64, STRING, U8, Array, DType, bits, is_float, short_name
from mo.graph.weights import Deferred, load
from mo.ops.builder import Builder

_PLAIN_TYPES = (BOOL, I32, I64, F32, F64)


@translator("Cast")
def cast(b: Translation, x: Tensor, *, to: int | str, **rounding: Any) -> Tensor:
    code = messages.TensorProto.DataType.Value(to) if isinstance(to, str) else to  # a name until opset 6
    return converted(b, x, element_type(code), **rounding)


@translator("CastLike")
def cast_like(b: Translation, x: Tensor, like: Tensor, **rounding: Any) -> Tensor:
    return converted(b, x, like.dtype, **rounding)


@translator("BitCast")
def bit_cast(b: Translation, x: Tensor, *, to: int) -> Tensor:
    dtype, constant = element_type(to), x.constant
    if STRING in (x.dtype, dtype) or bits(x.dtype) != bits(dtype):
        raise Error(f"the bits of {short_name(x.dtype)} cannot be read as {short_name(dtype)}")
    if isinstance(constant, Deferred):
        return b.const(Deferred(dtype, constant.shape, lambda: load(constant).view(dtype), (constant,)))
    if constant is not None:
        return b.const(constant.view(dtype))
    if x.dtype != dtype and (is_float(x.dtype) or is_float(dtype)):
        raise UnsupportedError("OpenVINO has no op that reads or sets the bits of a float")
    return converted(b, x, dtype)


def converted(b: Builder, x: Tensor, dtype: DType, saturate: int = 1, round_mode: str = "up") -> Tensor:
    """`x` in another type, by the rules of ONNX's Cast."""
    if x.dtype == dtype:
        return x
    if STRING in (x.dtype, dtype):
        if (value := x.value) is None:
            raise UnsupportedError("OpenVINO cannot convert between strings and numbers")
        return b.const(_printed(value)) if dtype == STRING else converted(b, b.const(_parsed(value, dtype)), dtype)
    if x.dtype not in _PLAIN_TYPES or dtype not in _PLAIN_TYPES:
        from mo.front.onnx.translators import narrow_types

        x = narrow_types.unwrapped(b, x)
        if dtype not in _PLAIN_TYPES:
            return narrow_types.narrowed(b, x, dtype, bool(saturate), round_mode)
    if x.dtype == F64 and x.node.type == "Parameter" and dtype == F32:
        return _overflowed(b, b.Convert(x, destination_type=F32))
    if dtype == BOOL and is_float(x.dtype):
        return b.NotEqual(x, 0)  # Convert makes NaN false
    if x.node.type == "Convert" and x.node.meta.exact:
        x = x.node.inputs[0]
    return b.Convert(x, destination_type=dtype)


def _overflowed(b: Builder, x: Tensor) -> Tensor:
    """The CPU plugin clamps an f64 input to the range of f32, where a cast must give infinity."""
    return b.Select(b.Equal(b.Abs(x), np.finfo(F32).max), b.Multiply(x, np.inf), x)


def _printed(numbers: Array) -> Array:
    def text(number: Any) -> str:
        return (
            f"{number:.8g}".upper().replace("E", "e").replace("NAN", "NaN") if is_float(numbers.dtype) else str(number)
        )

    plain = numbers.astype(F64) if is_float(numbers.dtype) else numbers.astype(U8) if numbers.dtype == BOOL else numbers
    return np.array([text(number) for number in plain.ravel().tolist()], STRING).reshape(numbers.shape)


def _parsed(texts: Array, dtype: DType) -> Array:
    is_whole = dtype.kind in "iu"
    try:
        numbers = [int(text) if is_whole and text.lstrip("+-").isdigit() else float(text) for text in texts.flat]
        return np.array(numbers, dtype if is_whole else F64).reshape(texts.shape)
    except (ValueError, OverflowError) as error:
        raise Error(f"a string is not a number of type {short_name(dtype)}: {error}") from error
