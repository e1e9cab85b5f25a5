"""A graph's inputs and outputs: those of a signature, or else what the graph begins and ends in."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from mo.error import Error, about
from mo.front.common.source import Input, Output, Record
from mo.front.tf.outputs import DEQUEUES, LOOPS, PLACEHOLDERS, final_tensors
from mo.front.tf.tensors import declared_shape, element_type
from mo.front.tf.walks import Controls, dependents, running
from mo.graph.dim import Symbol

_LEFT_BY_FREEZING = "unused_control_flow_input"  # placeholders that nothing reads
_LAST_VERSION_WITHOUT_RANKS = 21  # up to which a placeholder's empty shape meant any shape
_GRADIENTS = re.compile(r"(^|/)gradients(_\d+)?/")


class Port(NamedTuple):
    """A tensor that a signature names, with the `DataType` and the shape that it states."""

    name: str
    tensor: str
    dtype: int = 0
    shape: tuple[int, ...] | None = None


class Signature(NamedTuple):
    inputs: Sequence[Port]
    outputs: Sequence[Port]


class Boundary:
    """Knows the tensors that could be fed: placeholders, and what is taken from a queue or an iterator."""

    def __init__(self, records: list[Record], controls: Controls, version: int) -> None:
        self._records, self._controls, self._version = records, controls, version
        self._producers = {name: record for record in records for name in record.outputs}
        entrances = (record for record in records if record.op in PLACEHOLDERS or record.op in DEQUEUES)
        self._entrances = {name: record for record in entrances for name in record.outputs}

    def of_signature(self, signature: Signature) -> tuple[list[Input], list[Output]]:
        """A placeholder that the signature lacks is an input too, if its outputs need it."""
        inputs: dict[str, Input] = {}
        for port in signature.inputs:
            fed = self.stated(port.tensor) or _input(port.tensor, port.dtype, port.shape)
            inputs.setdefault(port.tensor, fed).names.append(port.name)
        taken = {port.name: port.tensor for port in signature.inputs}
        outputs = [
            Output(port.tensor, port.name if taken.get(port.name, port.tensor) == port.tensor else f"{port.name}_out")
            for port in signature.outputs
        ]
        return [*inputs.values(), *self._needed(outputs, set(inputs))], outputs

    def of_graph(self, has_variables: bool) -> tuple[list[Input], list[Output]]:
        """A graph with variables or queues ends in much that serves training. Its results are computed from inputs."""
        if not has_variables and all(record.op in PLACEHOLDERS for record in self._entrances.values()):
            read = {name for record in self._records for name in record.needs()}
            fed = [name for name in self._entrances if name in read or _LEFT_BY_FREEZING not in name]
            return self._inputs(fed), _named(final_tensors(self._records, self._controls))
        records = self._without_gradients()
        computed = {record for record in dependents(records, self._entrances) if not _is_by_product(record)}
        ends = final_tensors(records, self._controls)
        outputs = _named([name for name in ends if self._producers[name] in computed] or ends)
        return self._needed(outputs, set()), outputs

    def stated(self, tensor: str) -> Input | None:
        record = self._entrances.get(tensor)
        if record is None:
            return None
        if record.op in DEQUEUES:
            return self._component(record, record.outputs.index(tensor))
        entries = record.payload.attr
        sizes = declared_shape(entries["shape"].shape) if "shape" in entries else None
        is_open = not sizes and 0 < self._version <= _LAST_VERSION_WITHOUT_RANKS
        return _input(tensor, entries["dtype"].type, None if is_open else sizes)

    def queues(self) -> dict[str, str]:
        """A queue or an iterator, as a name for the first tensor that is taken from it."""
        return {name: x.outputs[0] for x in self._entrances.values() if x.op in DEQUEUES for name in x.inputs[:1]}

    def _inputs(self, tensors: list[str]) -> list[Input]:
        return [fed for name in tensors if (fed := self.stated(name))]

    def _needed(self, outputs: list[Output], given: set[str]) -> list[Input]:
        tensors = [output.tensor for output in outputs]
        hidden = {*given, *self._entrances, *(f"^{record.name}" for record in self._entrances.values())}
        records = running(self._records, tensors, hidden, self._controls)
        read = {*tensors, *(name for record in records for name in record.needs())} - given
        return self._inputs([name for name in self._entrances if name in read])

    def _without_gradients(self) -> list[Record]:
        """Gradients add state to the loops that they pass through, which does not make those theirs."""
        gradients = {record for record in self._records if _GRADIENTS.search(record.name)}
        tensors = [name for record in gradients for name in record.outputs]
        gradients |= dependents(self._records, tensors, lambda record, _: record.op not in LOOPS)
        return [record for record in self._records if record not in gradients]

    def _component(self, record: Record, port: int) -> Input:
        """An iterator's reader states its shapes. A queue states those of one element, of which a batch is taken."""
        entries, operands = record.payload.attr, [self._producers.get(name) for name in record.inputs]
        if record.op.startswith("Iterator"):
            types, shapes = entries["output_types"].list.type, entries["output_shapes"].list.shape
        else:
            types, shapes = entries["component_types"].list.type, _attribute(operands[:1], "shapes", "list.shape")
        if port >= len(types):
            raise Error(f"node '{record.name}' ({record.op}) has no output {port}")
        sizes = declared_shape(shapes[port]) if port < len(shapes) else None
        if sizes is not None and ("Many" in record.op or "UpTo" in record.op):
            count = _attribute(operands[1:], "value", "tensor.int_val") if "Many" in record.op else ()
            sizes = (count[0] if count else -1, *sizes)
        return _input(record.outputs[port], types[port], sizes)


def _is_by_product(record: Record) -> bool:
    """Whether it is of the kind that assertions and conditionals make, and may then leave unread."""
    return record.op in ("Shape", "Rank", "Size") or record.name.endswith("/pred_id")


def _attribute(records: Sequence[Record | None], key: str, path: str) -> Any:
    """A list within an attribute of the first of `records`. It is empty if either is missing."""
    entries: Mapping[str, Any] = records[0].payload.attr if records and records[0] else {}
    return attrgetter(path)(entries[key]) if key in entries else ()


def _named(tensors: list[str]) -> list[Output]:
    return [Output(name, name) for name in tensors]


def _input(tensor: str, dtype: int, sizes: tuple[int, ...] | None) -> Input:
    shape = None if sizes is None else tuple(size if size >= 0 else Symbol("?") for size in sizes)
    with about(f"the input '{tensor.removesuffix(':0')}'"):
        return Input(tensor, element_type(dtype), shape)
