"""TensorFlow's stored tensors, shapes and element types."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.common.wire import WireFile
from mo.front.tf.proto import DATA_TYPES, REFERENCE_OFFSET
from mo.graph import types
from mo.graph.types import F32, F64, STRING, U8, Array, DType
from mo.graph.weights import Constant, Deferred, in_memory_if_small
from mo.ops.values import SMALL_BYTES

FLOAT, INT32, INT64, RESOURCE = map(DATA_TYPES.index, ("FLOAT", "INT32", "INT64", "RESOURCE"))
_NUMPY_NAMES = {"FLOAT": "float32", "DOUBLE": "float64", "HALF": "float16", "STRING": "object"}
_LIST_FIELDS = {"int64": "int64_val", "bool": "bool_val", "uint32": "uint32_val", "uint64": "uint64_val"}


def element_type(code: int) -> DType:
    """The type that a `DataType` number stands for. A quantized type is its integer type."""
    if code < 0 or not 0 < code % REFERENCE_OFFSET < len(DATA_TYPES):
        raise UnsupportedError(f"the TensorFlow element type {code} is not known")
    name = DATA_TYPES[code % REFERENCE_OFFSET]
    if name in ("RESOURCE", "VARIANT"):
        raise UnsupportedError(f"OpenVINO has no element type {name.lower()}")
    return types.named(_NUMPY_NAMES.get(name) or name.lower().removeprefix("q"))


def declared_shape(shape: Any) -> tuple[int, ...] | None:
    """A shape with -1 for an open size, or None for an unknown rank."""
    return None if shape.unknown_rank else tuple([dim.size for dim in shape.dim])


def read_tensor(tensor: Any, file: WireFile) -> Constant:
    """A view of the file where it can be. One value that fills the tensor gives an array whose strides are all 0."""
    dtype, shape = element_type(tensor.dtype), tuple([dim.size for dim in tensor.tensor_shape.dim])
    count, content = math.prod(shape), tensor.tensor_content
    if min(shape, default=0) < 0 or math.prod(filter(None, shape)) * dtype.itemsize >= 2**63:
        raise Error(f"a constant cannot have the shape {list(shape)}")
    if content and dtype != STRING:
        data = file.resolve(content)
        if data.size != count * dtype.itemsize:
            raise Error(f"its {data.size} bytes do not fit {dtype}{list(shape)}")
        values = in_memory_if_small(data).view(dtype)
    else:
        values = _listed(tensor, dtype, file)
    if values.size == count:
        return values.reshape(shape)
    if values.size > count:
        raise Error(f"its {values.size} values do not fit the shape {list(shape)}")
    if values.size <= 1:
        return np.broadcast_to(values[0] if values.size else np.array("" if dtype == STRING else 0, dtype), shape)
    padded = Deferred(dtype, shape, lambda: np.pad(values, (0, count - values.size), "edge").reshape(shape), (values,))
    return padded if count * dtype.itemsize > SMALL_BYTES else padded.compute()


def _listed(tensor: Any, dtype: DType, file: WireFile) -> Array:
    """The values of a tensor that is stored as a list. The last stands for all that follow it."""
    if dtype == STRING:
        if tensor.tensor_content:
            raise UnsupportedError("packed strings cannot be read")
        return np.array([text.decode(errors="replace") for text in tensor.string_val], STRING)
    if dtype in (F32, F64):
        field = tensor.float_val if dtype == F32 else tensor.double_val
        return in_memory_if_small(file.resolve_list(field, dtype)).view(dtype)
    if field := _LIST_FIELDS.get(dtype.name):
        return np.array(getattr(tensor, field)[:], dtype)
    if dtype.kind == "c":
        return np.array([*tensor.scomplex_val, *tensor.dcomplex_val], f"f{dtype.itemsize // 2}").view(dtype)
    if not types.is_float(dtype):
        return np.array(tensor.int_val[:], np.int32).astype(dtype)
    if dtype.itemsize == 2:
        return np.array(tensor.half_val[:], np.int32).astype(np.uint16).view(dtype)
    return np.frombuffer(tensor.float8_val, U8).view(dtype)
