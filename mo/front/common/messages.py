"""Declares a framework's protobuf messages from a table, so that reading them needs no framework and no compiler."""

from __future__ import annotations

from collections.abc import Container, Mapping
from typing import Any, TypeAlias

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

# Each field is `name: (number, type)`. A type in a list repeats, and one in a set is the value of a map from strings.
Messages: TypeAlias = Mapping[str, Mapping[str, tuple[int, Any]]]

_Field = descriptor_pb2.FieldDescriptorProto


def declare(
    package: str,
    messages: Messages,
    root: str,
    *,
    enums: Mapping[str, Mapping[str, int]] | None = None,
    unions: Container[str] = (),
    syntax: str = "proto3",
) -> Any:
    """The class of the message `root`. All the fields of a message in `unions` belong to one oneof, `value`."""
    file = descriptor_pb2.FileDescriptorProto(name=f"{package}.proto", package=package, syntax=syntax)
    for name, values in (enums or {}).items():
        file.enum_type.add(name=name, value=[{"name": word, "number": number} for word, number in values.items()])
    for name, fields in messages.items():
        message = file.message_type.add(name=name)
        if name in unions:
            message.oneof_decl.add(name="value")
        for field, (number, kind) in fields.items():
            _add_field(file, message, field, number, kind)
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return message_factory.GetMessageClass(pool.FindMessageTypeByName(f"{package}.{root}"))


def _add_field(file: Any, message: Any, name: str, number: int, kind: Any) -> None:
    field = message.field.add(name=name, number=number, label=_Field.LABEL_OPTIONAL)
    if not isinstance(kind, str):
        is_map, (kind,), field.label = isinstance(kind, set), kind, _Field.LABEL_REPEATED
        if is_map:
            entry = message.nested_type.add(name=f"{name.title()}Entry", options={"map_entry": True})
            _add_field(file, entry, "key", 1, "string")
            _add_field(file, entry, "value", 2, kind)
            kind = f"{message.name}.{entry.name}"
    if kind.islower():
        field.type = _Field.Type.Value(f"TYPE_{kind.upper()}")
    else:
        field.type = _Field.TYPE_ENUM if any(enum.name == kind for enum in file.enum_type) else _Field.TYPE_MESSAGE
        field.type_name = f".{file.package}.{kind}"
    if message.oneof_decl:
        field.oneof_index = 0
