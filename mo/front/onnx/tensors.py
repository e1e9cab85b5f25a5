"""ONNX's stored tensors and element types."""

from __future__ import annotations

import math
from pathlib import Path
from typing import Any

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.common.wire import WireFile
from mo.graph import types
from mo.graph.types import F32, F64, STRING, U8, U64, Array, DType
from mo.graph.weights import Constant, from_bytes, map_file, stored_size

_TYPE_NAMES = {
    1: "float32", 2: "uint8", 3: "int8", 4: "uint16", 5: "int16", 6: "int32", 7: "int64", 8: "object", 9: "bool",
    10: "float16", 11: "float64", 12: "uint32", 13: "uint64", 14: "complex64", 15: "complex128", 16: "bfloat16",
    17: "float8_e4m3fn", 18: "float8_e4m3fnuz", 19: "float8_e5m2", 20: "float8_e5m2fnuz", 21: "uint4", 22: "int4",
    23: "float4_e2m1fn", 24: "float8_e8m0fnu", 25: "uint2", 26: "int2", 27: "float6_e2m3fn", 28: "float6_e3m2fn",
}  # fmt: skip
_EXTERNAL = 1


def element_type(code: int) -> DType:
    """The type that a `TensorProto.DataType` number stands for."""
    if code not in _TYPE_NAMES:
        raise UnsupportedError(f"the ONNX element type {code} is not known")
    return types.named(_TYPE_NAMES[code])


class TensorReader:
    """Gives a model's tensors as views of its file, or of the external data beside it."""

    def __init__(self, file: WireFile, path: Path | None) -> None:
        self._file, self._path = file, path
        self._mapped: dict[str, Array] = {}

    def read(self, tensor: Any) -> Constant:
        dtype, shape = element_type(tensor.data_type), tuple(tensor.dims)
        if dtype == STRING:
            return np.array([text.decode() for text in tensor.string_data], STRING).reshape(shape)
        if raw := tensor.raw_data:
            data = self._file.resolve(raw)
        else:
            data = self._external(tensor) if tensor.data_location == _EXTERNAL else _listed(tensor, dtype)
        if min(shape, default=0) < 0 or data.size != stored_size(dtype, math.prod(shape)):
            raise Error(f"the tensor '{tensor.name}' has {data.size} bytes, which do not fit {dtype}{list(shape)}")
        return from_bytes(data, dtype, shape)

    def _external(self, tensor: Any) -> Array:
        entries = {entry.key: entry.value for entry in tensor.external_data}
        location = entries.get("location", "")
        if location not in self._mapped:
            self._mapped[location] = self._map(location)
        start = int(entries.get("offset", 0))
        return self._mapped[location][start : start + int(entries["length"]) if "length" in entries else None]

    def _map(self, location: str) -> Array:
        if self._path is None:
            raise Error(f"the model keeps weights in '{location}', so it must be given as a path")
        file = (self._path.parent / location).resolve()
        if not any(
            file.is_relative_to(folder) for folder in (self._path.parent.resolve(), self._path.resolve().parent)
        ):
            raise Error(f"the external data '{location}' lies outside the model's folder")
        try:
            return map_file(file)
        except OSError as error:
            raise Error(f"cannot read the external data '{location}': {error.strerror}") from error


def _listed(tensor: Any, dtype: DType) -> Array:
    """The bytes of a tensor that is stored as a list of numbers. Narrow types are listed by their bit patterns."""
    if dtype == F32:
        return np.array(tensor.float_data, F32).view(U8)
    if dtype == F64:
        return np.array(tensor.double_data, F64).view(U8)
    if dtype.kind == "u" and dtype.itemsize >= 4:
        return np.array(tensor.uint64_data, U64).astype(dtype).view(U8)
    numbers = tensor.int64_data if dtype.itemsize == 8 else tensor.int32_data
    return np.array(numbers, np.int64).astype(f"u{min(dtype.itemsize, 8)}").view(U8)
