"""ONNX's stored tensors and element types."""

from __future__ import annotations

import math
import os
from collections.abc import Mapping
from typing import Any

import numpy as np

from mo.error import Error, UnsupportedError, located
from mo.front.common.external import ExternalData
from mo.front.common.origin import Origin
from mo.front.common.wire import WireFile
from mo.graph import types
from mo.graph.types import F32, F64, STRING, U8, U64, Array, DType
from mo.graph.weights import Constant, check_shape, from_bytes

_TYPE_NAMES = {
    1: "float32", 2: "uint8", 3: "int8", 4: "uint16", 5: "int16", 6: "int32", 7: "int64", 8: "object", 9: "bool",
    10: "float16", 11: "float64", 12: "uint32", 13: "uint64", 14: "complex64", 15: "complex128", 16: "bfloat16",
    17: "float8_e4m3fn", 18: "float8_e4m3fnuz", 19: "float8_e5m2", 20: "float8_e5m2fnuz", 21: "uint4", 22: "int4",
    23: "float4_e2m1fn", 24: "float8_e8m0fnu", 25: "uint2", 26: "int2", 27: "float6_e2m3fn", 28: "float6_e3m2fn",
}  # fmt: skip
_EXTERNAL = 1
_SMALL_BYTES = 24


def element_type(code: int) -> DType:
    """The type that a `TensorProto.DataType` number stands for."""
    if not isinstance(code, int) or code <= 0:
        raise Error(f"{code!r} is not an ONNX element type" if code else "the element type is not given")
    if code not in _TYPE_NAMES:
        raise UnsupportedError(f"the ONNX element type {code} is not known")
    return types.named(_TYPE_NAMES[code])


class TensorReader:
    """Gives a model's tensors as views of its file, or of the external data beside it."""

    def __init__(self, file: WireFile, origin: Origin) -> None:
        self.file, self._external = file, ExternalData(origin)
        self._small: dict[tuple[Any, ...], Constant] = {}  # exporters repeat the same few numbers thousands of times

    def read(self, tensor: Any) -> Constant:
        raw, shape = tensor.raw_data, tuple(tensor.dims[:])
        key = (raw, tensor.data_type, shape)
        if (constant := self._small.get(key)) is not None:
            return constant
        try:
            constant = self._read(tensor, element_type(tensor.data_type), shape)
        except Error as error:
            raise located(error, f"the tensor '{tensor.name}'" if tensor.name else "its tensor") from error
        if 0 < len(raw) <= _SMALL_BYTES:
            self._small[key] = constant
        return constant

    def _read(self, tensor: Any, dtype: DType, shape: tuple[int, ...]) -> Constant:
        check_shape(shape)
        if dtype == STRING:
            if len(tensor.string_data) != math.prod(shape):
                raise Error(f"it has {len(tensor.string_data)} strings, which do not fit the shape {list(shape)}")
            texts = [text.decode(errors="surrogateescape") for text in tensor.string_data]
            return np.array(texts, STRING).reshape(shape)
        if raw := tensor.raw_data:
            data = self.file.resolve(raw)
        elif tensor.data_location == _EXTERNAL:
            return self._external.read(*_place(tensor), dtype, shape)
        else:
            data = _listed(tensor, dtype, self.file)
        return from_bytes(data, dtype, shape)


def _listed(tensor: Any, dtype: DType, file: WireFile) -> Array:
    """The bytes of a tensor that is stored as a list of numbers. Narrow types are listed by their bit patterns."""
    if dtype in (F32, np.complex64):
        return file.resolve_list(tensor.float_data, F32)
    if dtype in (F64, np.complex128):
        return file.resolve_list(tensor.double_data, F64)
    if dtype.kind == "u" and dtype.itemsize >= 4:
        return np.array(tensor.uint64_data, U64).astype(dtype).view(U8)
    numbers = tensor.int64_data if dtype.itemsize == 8 else tensor.int32_data
    return np.array(numbers, np.int64).astype(f"u{min(dtype.itemsize, 8)}").view(U8)


def _place(tensor: Any) -> tuple[str, int, int]:
    """The file that holds a tensor's external data, and the offset and the length there."""
    entries = {entry.key: entry.value for entry in tensor.external_data}
    return os.fsdecode(entries.get("location", "")), _number(entries, "offset"), _number(entries, "length")


def _number(entries: Mapping[str, str], key: str) -> int:
    text = os.fsdecode(entries.get(key, "")).strip() or "0"
    if not (text.isascii() and text.isdigit() and len(text) <= 20):
        raise Error(f"the {key} of its external data is {text[:30]!r}, not a number of bytes")
    return int(text)
