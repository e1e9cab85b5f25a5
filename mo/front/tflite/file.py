"""A TensorFlow Lite file: its tables, the names of its tensors, and the ops and options of its operators."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, TypeVar

from mo.error import Error, UnsupportedError
from mo.front.common.origin import Origin
from mo.front.common.source import DamagedError
from mo.front.tflite import schema
from mo.front.tflite.flatbuffer import DAMAGED, FlatBuffer, Table
from mo.front.tflite.front_end import IDENTIFIER
from mo.graph.types import Array
from mo.graph.weights import release

T = TypeVar("T")

_RESERVED_OPS = {*schema.OPERATORS, "Const"}


def entry(items: Sequence[T], index: int, what: str) -> T:
    if not 0 <= index < len(items):
        raise DamagedError(f"it is damaged: it refers to {what} {index}, and has {len(items)}")
    return items[index]


class LiteFile:
    """`model` is the root table. Each tensor has a name that is unique in its subgraph."""

    def __init__(self, origin: Origin) -> None:
        if origin.data[4:8].tobytes() != IDENTIFIER:
            raise DamagedError(f"it is not a TensorFlow Lite file, which has '{IDENTIFIER.decode()}' at its byte 4")
        self.origin, self.buffer = origin, FlatBuffer(origin.data, schema.TABLES, schema.ENUMS)
        try:
            self.model = self.buffer.root("Model")
        finally:
            release(origin.data)
        if not self.model.subgraphs:
            raise DamagedError(DAMAGED)
        if self.model.version != schema.VERSION:
            raise UnsupportedError(f"its schema has the version {self.model.version}, not {schema.VERSION}")
        port_names: defaultdict[int, set[str]] = defaultdict(set)
        for each in self.model.signatures:
            port_names[each.subgraph_index].update(port.name for port in (*each.inputs, *each.outputs))
        for index, graph in enumerate(self.model.subgraphs):
            _name_apart(graph, port_names[index])
        self._ops = [_op_of(code) for code in self.model.operator_codes]
        self.assigns_variables = any(op == "ASSIGN_VARIABLE" for op, _ in self._ops)

    def subgraph(self, index: int) -> Table:
        return entry(self.model.subgraphs, index, "the subgraph")

    def op(self, operator: Table) -> tuple[str, int]:
        """The name of a builtin or a custom op, and its version."""
        return entry(self._ops, operator.opcode_index, "the op")

    def builtin_options(self, operator: Table) -> dict[str, Any]:
        """Options that are absent, or another op's, have their defaults."""
        number, fields = schema.OPTIONS.get(self.op(operator)[0], (0, ""))
        more = schema.MORE_OPTIONS + operator.more_options_type
        position = {operator.options_type: operator.options, more: operator.more_options}.get(number)
        return vars(self.buffer.table(fields, position)) if fields else {}

    def custom_options(self, operator: Table) -> bytes:
        return self.stored(
            operator.custom_options, operator.large_options_offset, operator.large_options_size
        ).tobytes()

    def stored(self, inside: Array, offset: int, size: int) -> Array:
        """Bytes that lie in their table or, as in any file over 2 GB, at an offset after all tables."""
        return self.buffer.span(offset, size) if offset > 1 else inside

    def signature(self, key: str | None) -> Table | None:
        """The signature with this key; by default the only one, or `serving_default`. Old files have none."""
        by_key = {signature.key: signature for signature in self.model.signatures}
        if key is None and len(by_key) <= 1:
            return next(iter(by_key.values()), None)
        if (found := by_key.get(key or "serving_default")) is not None:
            return found
        listed = ", ".join(f"'{name}'" for name in by_key) or "none"
        if key is None:
            raise Error(f"it has several signatures, so choose one with --tflite_signature: {listed}")
        raise Error(f"it has no signature '{key}'; it has {listed}")


def _op_of(code: Table) -> tuple[str, int]:
    """Numbers beyond 127 came later, in a wider field. A custom op is never the builtin one of the same name."""
    number = max(code.builtin_code, code.deprecated_builtin_code)
    name = schema.OPERATORS[number] if 0 <= number < len(schema.OPERATORS) else f"BUILTIN_{number}"
    if name == "CUSTOM" and code.custom_code:
        name = f"CUSTOM_{code.custom_code}" if code.custom_code in _RESERVED_OPS else code.custom_code
    return name, max(code.version, 1)


def _name_apart(graph: Table, port_names: set[str]) -> None:
    """The file refers to tensors by number, so names may be missing or repeat. Inputs and outputs keep theirs first."""
    taken, seen = {*port_names, *(tensor.name for tensor in graph.tensors)}, {""}

    def name_apart(index: int) -> None:
        tensor = entry(graph.tensors, index, "the tensor")
        if tensor.name in seen:
            tensor.name = f"{tensor.name or 'tensor'}_{index}"
            while tensor.name in taken:
                tensor.name += "_"
            taken.add(tensor.name)
        seen.add(tensor.name)

    ends = dict.fromkeys((*graph.inputs, *graph.outputs))
    for index in ends:
        name_apart(index)
    seen.update(port_names)
    for index in range(len(graph.tensors)):
        if index not in ends:
            name_apart(index)
