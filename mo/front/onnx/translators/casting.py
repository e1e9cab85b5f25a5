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
from mo.graph.types import BOOL, F64, STRING, U8, Array, DType, is_float, short_name
from mo.lowering import casts
from mo.lowering.casts import convert
from mo.ops.builder import Builder


@translator("Cast")
def cast(b: Translation, x: Tensor, *, to: int | str, **rounding: Any) -> Tensor:
    code = messages.TensorProto.DataType.Value(to) if isinstance(to, str) else to  # a name until opset 6
    return converted(b, x, element_type(code), **rounding)


@translator("CastLike")
def cast_like(b: Translation, x: Tensor, like: Tensor, **rounding: Any) -> Tensor:
    return converted(b, x, like.dtype, **rounding)


@translator("BitCast")
def bit_cast(b: Translation, x: Tensor, *, to: int) -> Tensor:
    return casts.bit_cast(b, x, element_type(to))


def converted(b: Builder, x: Tensor, dtype: DType, saturate: int = 1, round_mode: str = "up") -> Tensor:
    """`x` in another type, by the rules of ONNX's Cast."""
    if x.dtype == dtype:
        return x
    if STRING in (x.dtype, dtype):
        if (value := x.value) is None:
            raise UnsupportedError("OpenVINO cannot convert between strings and numbers")
        return b.const(_printed(value)) if dtype == STRING else converted(b, b.const(_parsed(value, dtype)), dtype)
    return convert(b, x, dtype, bool(saturate), round_mode)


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
