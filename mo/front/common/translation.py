"""Turns source records into a graph, one translator call at a time."""

from __future__ import annotations

import copy
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Protocol

from mo.error import Error, UnknownRankError, UnsupportedError, located
from mo.front.common.signature_check import signature_fault
from mo.front.common.source import Input, Record, Source
from mo.front.common.translators import Table, Translator
from mo.graph.graph import Graph
from mo.graph.node import describe
from mo.graph.port import Tensor
from mo.ops.builder import Builder

if TYPE_CHECKING:
    from typing_extensions import Self

# How deep subgraphs and function calls may lie within each other.
MAX_NESTING = 48
# How many nodes subgraphs and functions may expand to.
MAX_EXPANSION = 1_000_000
_MAX_LISTED_OPS = 8


class Translate(Protocol):
    def __call__(self, source: Source, prepare: Callable[[Graph], None] | None = None) -> Graph:
        """The source's graph. `prepare` gets it while it is still empty."""


def translate(source: Source, graph: Graph, overrides: Table | None = None) -> None:
    """Build `source` in the empty `graph`. The translators in `overrides` go before the built-in ones."""
    try:
        Translation(graph, source.prepared(), overrides or Table()).build()
    except UnknownRankError as error:
        raise UnknownRankError(f"{error}{_rank_advice(graph)}") from error.__cause__


def _rank_advice(graph: Graph) -> str:
    """What first left a rank open in the part that is translated."""
    if name := next((node.output.label for node in graph.parameters if node.output.shape is None), None):
        return f". The input '{name}' has none: give it a shape, as in --input \"{name}[?,?,?]\""
    for node in graph.of_type("Squeeze"):
        if node.output.shape is None and len(node.inputs) == 1:
            return f". That of '{node.name}', a Squeeze without axes, depends on open sizes: export it with its axes"
    return ""


def _entrance(b: Builder, fed: Input) -> Tensor:
    if fed.value is not None:
        return b.const(fed.value, name=fed.tensor)
    tensor = b.parameter(fed.tensor, fed.dtype, fed.shape)
    tensor.names = list(fed.names) or tensor.names
    return tensor


class DetourError(UnsupportedError):
    """A record cannot be translated alone. `take(b)` translates it with some that follow, or returns False."""

    def __init__(self, message: str, take: Callable[[Translation], bool]) -> None:
        super().__init__(message)
        self.take = take


class Translation(Builder):
    """The builder that a translator gets. It also knows the `record` in hand, and the `values` made so far.

    plan, position  the source's records in order, each with its translator, and which comes next
    path            the places of the records whose subgraphs lead here
    assumed         the conditions that are known to hold or fail wherever this builder builds
    forks           in how many branches it lies that take in the records after their own
    unsettled       the places whose ranks no such branches could settle, anywhere in the model
    """

    record: Record

    def __init__(self, graph: Graph, source: Source, overrides: Table) -> None:
        super().__init__(graph)
        self.source, self.overrides = source, overrides
        self.values: dict[str, Any] = {"": None}
        self.plan: list[tuple[Record, Any]] = []
        self.position = 0
        self._reads: dict[str, list[int]] = {}
        self.prefix = ""
        self.path: tuple[Hashable, ...] = ()
        self.assumed: dict[Hashable, bool] = {}
        self.forks = 0
        self.unsettled: set[Hashable] = set()
        self.names_tensors = True
        self._expanded = [0]  # shared with the translations nested in this one

    @property
    def place(self) -> tuple[Hashable, ...]:
        """What tells this use of the record in hand from all others."""
        return (*self.path, (self.prefix, *self.record.outputs))

    @property
    def opset(self) -> int:
        return self.record.opset

    def wants(self, output: int) -> bool:
        """Whether the record names this optional output."""
        return output < len(self.record.outputs) and bool(self.record.outputs[output])

    def is_read(self, output: int) -> bool:
        """Whether anything reads this output."""
        return self.wants(output) and self.record.outputs[output] in self.reads()

    def readers(self, output: int) -> list[Record]:
        """The records that read this output."""
        return [self.plan[at][0] for at in self.reads().get(self.record.outputs[output], ()) if at < len(self.plan)]

    def reads(self) -> dict[str, list[int]]:
        """For each tensor, the positions in the plan at which it is read. An output is read past the last."""
        if not self._reads:
            for position, (record, _) in enumerate(self.plan):
                for name in dict.fromkeys(record.needs()):
                    self._reads.setdefault(name, []).append(position)
            for output in self.source.outputs:
                self._reads.setdefault(output.tensor, []).append(len(self.plan))
        return self._reads

    def nested(self) -> Self:
        inner = super().nested()
        inner.names_tensors = False
        return inner

    def inline(self, subgraph: Source, inputs: Sequence[Any] = (), prefix: str = "") -> list[Any]:
        """Translate a subgraph of the record in hand into this graph. `prefix` goes before its nodes' names."""
        if len(self.path) >= MAX_NESTING:
            raise UnsupportedError(f"subgraphs and functions are nested more than {MAX_NESTING} deep")
        if len(inputs) != len(subgraph.inputs):
            raise Error(f"the subgraph '{subgraph.name}' takes {len(subgraph.inputs)} inputs and gets {len(inputs)}")
        if unknown := [name for name in subgraph.captures() if name not in self.values]:
            raise Error(f"the subgraph '{subgraph.name}' reads the tensor '{unknown[0]}', which nothing makes")
        self._expanded[0] += len(subgraph.records) + 1
        if self._expanded[0] > MAX_EXPANSION:
            raise UnsupportedError(f"subgraphs and functions expand to more than {MAX_EXPANSION:,} nodes")
        inner = copy.copy(self)
        inner.source, inner.path, inner.prefix = subgraph, self.place, self.prefix + prefix
        inner.names_tensors = False  # a subgraph's names need not be unique in the model
        inner.values = {name: self.values[name] for name in ("", *subgraph.captures())}
        return inner.run(inputs)

    def build(self) -> None:
        """Translate the source as a whole graph, with its inputs and outputs."""
        source = self.source
        inputs = [_entrance(self, fed) for fed in source.inputs]
        for output, tensor in zip(source.outputs, self.run(inputs), strict=True):
            if not isinstance(tensor, Tensor):
                raise UnsupportedError(f"the output '{output.name}' is not a tensor; --output can choose others")
            self.result(tensor, output.name)
        source.finish(self.graph)
        self.graph.clean_up()

    def run(self, inputs: Sequence[Any]) -> list[Any]:
        """Translate the source on these inputs, and return its outputs."""
        source, values = self.source, self.values
        self.plan = [(record, self.find(source, record)) for record in source.ordered(nested=bool(self.path))]
        self.position, self._reads = 0, {}
        values.update(zip((fed.tensor for fed in source.inputs), inputs, strict=True))
        self.follow_plan()
        return [values[output.tensor] for output in source.outputs]

    def follow_plan(self) -> None:
        """Translate every record, or else refuse at once all that have no translator."""
        if any(found is None for _, found in self.plan):
            raise self._unsupported([record for record, _ in self.plan])
        while self.position < len(self.plan):
            self.step()

    def step(self) -> None:
        """Translate the next record, and any others that cannot be parted from it."""
        record, found = self.plan[self.position]
        operands = [self.values[name] for name in record.inputs]
        try:
            self._translate(record, found, operands)
        except DetourError as error:
            detour = DetourError(f"{describe(record.name, record.op, operands)}: {error}", error.take)
        except Exception as error:
            raise located(error, describe(record.name, record.op, operands)) from error
        else:
            self.position += 1
            return
        if not detour.take(self):
            raise detour

    def define(self, name: str, value: Any) -> None:
        if name not in self.values:  # else the model was cut here, and an input stands in
            self.values[name] = value
            is_computed = type(value) is Tensor and value.constant is None and value.node.type != "Parameter"
            if is_computed and self.names_tensors:
                value.names.append(name)

    def find(self, source: Source, record: Record) -> Translator | None:
        return self.overrides.find(record.domain, record.op, record.opset) or source.dialect.find(record)

    def _translate(self, record: Record, found: Translator, operands: list[Any]) -> None:
        self.record, self.name, self.created = record, self.prefix + record.name, []
        while operands and operands[-1] is None:
            operands.pop()
        operands, attributes = self.source.dialect.arguments(record, operands)
        try:
            results = self.source.dialect.call(found, self, operands, attributes)
        except Error:
            raise
        except Exception as error:
            fault = signature_fault(found.function, operands, attributes, error)
            if fault := fault or self.source.dialect.violation(record, operands):
                raise Error(fault) from error
            raise
        if type(results) is not list:
            results = [results]
        if any(record.outputs[len(results) :]):
            raise UnsupportedError(f"only {len(results)} of its outputs can be computed")
        for name, value in zip(record.outputs, results, strict=False):
            self.define(name, value)
        if results and type(results[0]) is Tensor and results[0].node in self.created:
            results[0].node.name = self.prefix + record.name

    def _unsupported(self, records: list[Record]) -> Error:
        by_op: dict[str, list[Record]] = {}
        for record in self.untranslatable(self.source, records):
            by_op.setdefault(record.title, []).append(record)
        entries = [
            f"{op} (node '{found[0].name}'" + (f" and {len(found) - 1} more)" if len(found) > 1 else ")")
            for op, found in by_op.items()
        ]
        separator = "\n  " if len(entries) <= _MAX_LISTED_OPS else " "
        return UnsupportedError(separator.join(["the model has ops that are not supported:", *entries]))

    def untranslatable(self, source: Source, records: Sequence[Record]) -> Iterator[Record]:
        """Those of `records`, and of the records nested in them, that have no translator."""
        for record in records:
            if self.find(source, record) is None:
                yield record
            for subgraph in record.subgraphs:
                yield from self.untranslatable(subgraph, subgraph.records)
