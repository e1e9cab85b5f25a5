"""Element types. They are numpy dtypes; the narrow ones come from ml_dtypes, which is slow to import."""

from __future__ import annotations

from functools import cache
from typing import Any, TypeAlias

import numpy as np

from mo.error import UnsupportedError

DType: TypeAlias = "np.dtype[Any]"
Array: TypeAlias = "np.ndarray[Any, np.dtype[Any]]"

BOOL, STRING = np.dtype(np.bool_), np.dtype(object)
F16, F32, F64 = np.dtype(np.float16), np.dtype(np.float32), np.dtype(np.float64)
I8, I16, I32, I64 = np.dtype(np.int8), np.dtype(np.int16), np.dtype(np.int32), np.dtype(np.int64)
U8, U16, U32, U64 = np.dtype(np.uint8), np.dtype(np.uint16), np.dtype(np.uint32), np.dtype(np.uint64)
# No size reaches either, since the runtime holds sizes in 32 bits. As a slice's bound, each means "to the end".
INT32_MAX, INT64_MAX = 2**31 - 1, 2**63 - 1

_IR_NAMES = {
    "bool": "boolean", "object": "string",
    "float16": "f16", "float32": "f32", "float64": "f64", "bfloat16": "bf16",
    "int4": "i4", "int8": "i8", "int16": "i16", "int32": "i32", "int64": "i64",
    "uint2": "u2", "uint4": "u4", "uint8": "u8", "uint16": "u16", "uint32": "u32", "uint64": "u64",
    "float4_e2m1fn": "f4e2m1", "float8_e4m3fn": "f8e4m3", "float8_e5m2": "f8e5m2", "float8_e8m0fnu": "f8e8m0",
}  # fmt: skip
_NUMPY_NAMES = {ir: name for name, ir in _IR_NAMES.items()}
# Types that only an IR has, by their widths. Their data can be copied but not computed on.
_OPAQUE = {np.dtype([(name, U8)]): width for name, width in {"dynamic": 0, "u1": 1, "u3": 3, "nf4": 4, "u6": 6}.items()}
_OPAQUE_NAMES = {dtype: next(iter(dtype.names or ())) for dtype in _OPAQUE}
_SUB_BYTE = {"int2": 2, "uint2": 2, "int4": 4, "uint4": 4, "float4_e2m1fn": 4, "float6_e2m3fn": 6, "float6_e3m2fn": 6}


@cache
def named(name: str) -> DType:
    """The type with this IR name (`f32`) or numpy name (`float32`, `bfloat16`)."""
    name = _NUMPY_NAMES.get(name, name)
    if name in np.sctypeDict:
        return np.dtype(name)
    if name in _OPAQUE_NAMES.values():
        return np.dtype([(name, U8)])
    import ml_dtypes

    if not hasattr(ml_dtypes, name):
        raise UnsupportedError(f"the element type {name} is not known")
    return np.dtype(getattr(ml_dtypes, name))


def original(dtype: DType) -> DType:
    """numpy's own object for a type. Unpickling gives an equal one, which yet denies being built in."""
    return own if (own := np.dtype(dtype.type)) == dtype else dtype


@cache
def ir_name(dtype: DType) -> str:
    if is_opaque(dtype):
        return _OPAQUE_NAMES[dtype]
    if dtype.name not in _IR_NAMES:
        raise UnsupportedError(f"OpenVINO has no element type {dtype.name}")
    return _IR_NAMES[dtype.name]


@cache
def short_name(dtype: DType | None) -> str:
    """A name for messages, for any type."""
    return "?" if dtype is None else _OPAQUE_NAMES.get(dtype) or _IR_NAMES.get(dtype.name, dtype.name)


@cache
def bits(dtype: DType) -> int:
    """The width of one stored element. In memory, narrower elements take a byte each."""
    return _OPAQUE.get(dtype, _SUB_BYTE.get(dtype.name, 8 * dtype.itemsize))


def is_opaque(dtype: DType) -> bool:
    return dtype in _OPAQUE


@cache
def is_float(dtype: DType) -> bool:
    return "float" in dtype.name


@cache
def is_integer(dtype: DType) -> bool:
    return "int" in dtype.name
