"""The parts of TensorFlow's protobuf messages that a conversion reads, declared here so that it needs no TensorFlow."""

from __future__ import annotations

from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

# In the order of their numbers. A reference to a variable has the same name with _REF, and a number 100 higher.
DATA_TYPES = (
    "INVALID", "FLOAT", "DOUBLE", "INT32", "UINT8", "INT16", "INT8", "STRING", "COMPLEX64", "INT64", "BOOL", "QINT8",
    "QUINT8", "QINT32", "BFLOAT16", "QINT16", "QUINT16", "UINT16", "COMPLEX128", "HALF", "RESOURCE", "VARIANT",
    "UINT32", "UINT64", "FLOAT8_E5M2", "FLOAT8_E4M3FN", "FLOAT8_E4M3FNUZ", "FLOAT8_E4M3B11FNUZ", "FLOAT8_E5M2FNUZ",
    "INT4", "UINT4", "INT2", "UINT2", "FLOAT4_E2M1FN",
)  # fmt: skip
REFERENCE_OFFSET = 100

# Each field is `name: (number, type)`. A type in a list repeats, and one in a set is the value of a map from strings.
_MESSAGES: dict[str, dict[str, tuple[int, Any]]] = {
    "Graph": {"node": (1, ["Node"]), "library": (2, "Library"), "versions": (4, "Versions")},
    "Versions": {"producer": (1, "int32")},
    "Library": {"function": (1, ["Function"])},
    "Function": {"signature": (1, "Signature"), "node_def": (3, ["Node"]), "ret": (4, {"string"})},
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
}  # fmt: skip
_PACKAGE = "mo.tf"
_Field = descriptor_pb2.FieldDescriptorProto


def _add_field(message: Any, name: str, number: int, kind: Any) -> None:
    field = message.field.add(name=name, number=number, label=_Field.LABEL_OPTIONAL)
    if not isinstance(kind, str):
        is_map, (kind,), field.label = isinstance(kind, set), kind, _Field.LABEL_REPEATED
        if is_map:
            entry = message.nested_type.add(name=f"{name.title()}Entry", options={"map_entry": True})
            _add_field(entry, "key", 1, "string")
            _add_field(entry, "value", 2, kind)
            kind = f"{message.name}.{entry.name}"
    if kind.islower():
        field.type = _Field.Type.Value(f"TYPE_{kind.upper()}")
    else:
        field.type = _Field.TYPE_ENUM if kind == "DataType" else _Field.TYPE_MESSAGE
        field.type_name = f".{_PACKAGE}.{kind}"
    if message.oneof_decl:
        field.oneof_index = 0


def _declare_graph() -> Any:
    file = descriptor_pb2.FileDescriptorProto(name="mo/tf.proto", package=_PACKAGE, syntax="proto3")
    data_type = file.enum_type.add(name="DataType")
    for number, name in enumerate(DATA_TYPES):
        data_type.value.add(name=f"DT_{name}", number=number)
        data_type.value.add(name=f"DT_{name}_REF", number=number + REFERENCE_OFFSET)
    for name, fields in _MESSAGES.items():
        message = file.message_type.add(name=name)
        if name == "Attribute":
            message.oneof_decl.add(name="value")
        for field, (number, kind) in fields.items():
            _add_field(message, field, number, kind)
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return message_factory.GetMessageClass(pool.FindMessageTypeByName(f"{_PACKAGE}.Graph"))


GraphDef = _declare_graph()
