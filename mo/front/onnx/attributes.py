"""The attributes of ONNX's nodes, as Python values."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.onnx.proto import messages
from mo.front.onnx.tensors import TensorReader
from mo.graph.types import STRING
from mo.graph.weights import Constant, load
from mo.ops.values import MAX_FOLDED_BYTES

_Attribute = messages.AttributeProto
_FIELDS = {
    _Attribute.INT: "i", _Attribute.INTS: "ints", _Attribute.FLOAT: "f", _Attribute.FLOATS: "floats",
    _Attribute.STRING: "s", _Attribute.STRINGS: "strings", _Attribute.TENSOR: "t", _Attribute.TENSORS: "tensors",
    _Attribute.SPARSE_TENSOR: "sparse_tensor", _Attribute.TYPE_PROTO: "tp",
}  # fmt: skip


def domain_of(message: Any) -> str:
    return "" if message.domain == "ai.onnx" else message.domain


def value_of(entry: Any, tensors: TensorReader) -> Any:
    match _FIELDS.get(entry.type) if entry.type else _field_in_use(entry):
        case "i":
            return entry.i
        case "ints":
            return entry.ints[:]
        case "t":
            return tensors.read(entry.t)
        case "f":
            return entry.f
        case "floats":
            return entry.floats[:]
        case "s":
            return entry.s.decode(errors="replace")
        case "strings":
            return [text.decode(errors="replace") for text in entry.strings]
        case "tensors":
            return list(map(tensors.read, entry.tensors))
        case "sparse_tensor":
            return read_tensor(entry.sparse_tensor, tensors)
        case "tp":
            return entry.tp
    raise UnsupportedError(f"the attribute '{entry.name}' is of a kind that cannot be read")


def _field_in_use(entry: Any) -> str:
    """The first files gave their attributes no type. One that holds nothing is an empty list."""
    return next(
        (field.name for field, _ in entry.ListFields() if field.name not in ("name", "doc_string", "type")), "ints"
    )


def read_tensor(stored: Any, tensors: TensorReader) -> Constant:
    """A TensorProto, or a SparseTensorProto made dense."""
    if not hasattr(stored, "indices"):
        return tensors.read(stored)
    name, shape = stored.values.name, tuple(stored.dims)
    values, indices = load(tensors.read(stored.values)), load(tensors.read(stored.indices))
    if math.prod(shape) * values.itemsize > MAX_FOLDED_BYTES:
        raise UnsupportedError(f"the sparse tensor '{name}' would take more than {MAX_FOLDED_BYTES:,} bytes")
    try:
        dense = np.full(shape, "", STRING) if values.dtype == STRING else np.zeros(shape, values.dtype)
        coordinates = np.unravel_index(indices, shape) if indices.ndim == 1 else tuple(indices.T)
        dense.reshape(-1)[np.ravel_multi_index(coordinates, shape)] = values
    except (ValueError, TypeError) as error:
        raise Error(f"the indices of the sparse tensor '{name}' do not fit its values or its shape") from error
    return dense
