"""The parts of TensorFlow's protobuf messages that a conversion reads, declared here so that it needs no TensorFlow."""

from __future__ import annotations

from typing import Any

from google.protobuf.message_factory import GetMessageClass

from mo.front.common.messages import Messages, declare

# In the order of their numbers. A reference to a variable has the same name with _REF, and a number 100 higher.
DATA_TYPES = (
    "INVALID", "FLOAT", "DOUBLE", "INT32", "UINT8", "INT16", "INT8", "STRING", "COMPLEX64", "INT64", "BOOL", "QINT8",
    "QUINT8", "QINT32", "BFLOAT16", "QINT16", "QUINT16", "UINT16", "COMPLEX128", "HALF", "RESOURCE", "VARIANT",
    "UINT32", "UINT64", "FLOAT8_E5M2", "FLOAT8_E4M3FN", "FLOAT8_E4M3FNUZ", "FLOAT8_E4M3B11FNUZ", "FLOAT8_E5M2FNUZ",
    "INT4", "UINT4", "INT2", "UINT2", "FLOAT4_E2M1FN",
)  # fmt: skip
REFERENCE_OFFSET = 100

_MESSAGES: Messages = {
    "Graph": {"node": (1, ["Node"]), "library": (2, "Library"), "versions": (4, "Versions")},
    "Versions": {"producer": (1, "int32")},
    "Library": {"function": (1, ["Function"])},
    "Function": {
        "signature": (1, "Signature"), "node_def": (3, ["Node"]), "ret": (4, {"string"}),
        "control_ret": (6, {"string"}),
    },
    "Signature": {"name": (1, "string"), "input_arg": (2, ["Argument"]), "output_arg": (3, ["Argument"])},
    "Argument": {"name": (1, "string"), "type": (3, "DataType")},
    "Node": {"name": (1, "string"), "op": (2, "string"), "input": (3, ["string"]), "attr": (5, {"Attribute"})},
    "Attribute": {
        "list": (1, "List"), "s": (2, "bytes"), "i": (3, "int64"), "f": (4, "float"), "b": (5, "bool"),
        "type": (6, "DataType"), "shape": (7, "Shape"), "tensor": (8, "Tensor"), "placeholder": (9, "string"),
        "func": (10, "Callee"),
    },
    "List": {
        "s": (2, ["bytes"]), "i": (3, ["int64"]), "f": (4, ["float"]), "b": (5, ["bool"]), "type": (6, ["DataType"]),
        "shape": (7, ["Shape"]), "tensor": (8, ["Tensor"]), "func": (9, ["Callee"]),
    },
    "Callee": {"name": (1, "string")},
    "Shape": {"dim": (2, ["Size"]), "unknown_rank": (3, "bool")},
    "Size": {"size": (1, "int64"), "name": (2, "string")},
    "Tensor": {
        "dtype": (1, "DataType"), "tensor_shape": (2, "Shape"), "tensor_content": (4, "bytes"),
        "float_val": (5, ["float"]), "double_val": (6, ["double"]), "int_val": (7, ["int32"]),
        "string_val": (8, ["bytes"]), "scomplex_val": (9, ["float"]), "int64_val": (10, ["int64"]),
        "bool_val": (11, ["bool"]), "dcomplex_val": (12, ["double"]), "half_val": (13, ["int32"]),
        "uint32_val": (16, ["uint32"]), "uint64_val": (17, ["uint64"]), "float8_val": (18, "bytes"),
    },

    "SavedModel": {"meta_graphs": (2, ["MetaGraph"])},
    "MetaGraph": {
        "meta_info_def": (1, "MetaInfo"), "graph_def": (2, "Graph"), "saver_def": (3, "Saver"),
        "collection_def": (4, {"Collection"}), "signature_def": (5, {"Serving"}), "object_graph_def": (7, "Unread"),
    },
    "Collection": {"node_list": (1, "Names")},
    "Names": {"value": (1, ["string"])},
    "MetaInfo": {"tags": (4, ["string"])},
    "Saver": {"filename_tensor_name": (1, "string"), "restore_op_name": (3, "string")},
    "Serving": {"inputs": (1, {"Port"}), "outputs": (2, {"Port"})},
    "Port": {
        "name": (1, "string"), "dtype": (2, "DataType"), "tensor_shape": (3, "Shape"), "coo_sparse": (4, "Sparse"),
        "composite_tensor": (5, "Composite"),
    },
    "Sparse": {
        "values_tensor_name": (1, "string"), "indices_tensor_name": (2, "string"),
        "dense_shape_tensor_name": (3, "string"),
    },
    "Composite": {"components": (2, ["Port"])},
    "Unread": {},

    "BundleHeader": {"num_shards": (1, "int32"), "endianness": (2, "int32")},
    "BundleEntry": {
        "dtype": (1, "DataType"), "shape": (2, "Shape"), "shard_id": (3, "int32"), "offset": (4, "int64"),
        "size": (5, "int64"), "crc32c": (6, "fixed32"), "slices": (7, ["Slice"]),
    },
    "Slice": {"extent": (1, ["Extent"])},
    "Extent": {"start": (1, "int64"), "length": (2, "int64")},
    "SavedSlices": {"meta": (1, "SavedIndex"), "data": (2, "SavedSlice")},
    "SavedIndex": {"tensor": (1, ["SavedEntry"])},
    "SavedEntry": {"name": (1, "string"), "shape": (2, "Shape"), "dtype": (3, "DataType"), "slices": (4, ["Slice"])},
    "SavedSlice": {"data": (3, "Tensor")},
}  # fmt: skip
_DATA_TYPE = {
    f"DT_{name}{suffix}": number + offset
    for number, name in enumerate(DATA_TYPES)
    for suffix, offset in (("", 0), ("_REF", REFERENCE_OFFSET))
}

GraphDef = declare("mo.tf", _MESSAGES, "Graph", enums={"DataType": _DATA_TYPE}, unions=("Attribute",))


def message_class(kind: str) -> Any:
    return GetMessageClass(GraphDef.DESCRIPTOR.file.message_types_by_name[kind])
