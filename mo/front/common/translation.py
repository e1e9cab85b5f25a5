"""Turns source records into a graph, one translator call at a time."""

from __future__ import annotations

import copy
import inspect
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from mo.error import Error, UnsupportedError, located
from mo.front.common.source import Input, Record, Source
from mo.front.common.translators import Table, Translator
from mo.graph.graph import Graph
from mo.graph.node import describe
from mo.graph.port import Tensor
from mo.ops.builder import Builder

# How deep subgraphs and function calls may lie within each other.
MAX_NESTING = 48
_MAX_LISTED_OPS = 8


def translate(source: Source, graph: Graph, overrides: Table | None = None) -> None:
    """Build `source` in the empty `graph`. The translators in `overrides` go before the built-in ones."""
    source = source.prepared()
    b = Translation(graph, source, overrides or Table())
    inputs = [_entrance(b, fed) for fed in source.inputs]
    for output, tensor in zip(source.outputs, b.run(inputs), strict=True):
        if not isinstance(tensor, Tensor):
            raise UnsupportedError(f"the output '{output.name}' is not a tensor")
        b.result(tensor, output.name)
    source.finish(graph)
    graph.clean_up()


def _entrance(b: Builder, fed: Input) -> Tensor:
    if fed.value is not None:
        return b.const(fed.value, name=fed.tensor)
    tensor = b.parameter(fed.tensor, fed.dtype, fed.shape)
    tensor.names = list(fed.names) or tensor.names
    return tensor


class Translation(Builder):
    """The builder that a translator gets. It also knows the `record` in hand, and the `values` made so far."""

    record: Record

    def __init__(self, graph: Graph, source: Source, overrides: Table) -> None:
        super().__init__(graph)
        self.source, self.overrides = source, overrides
        self.values: dict[str, Any] = {"": None}
        self.depth = 0
        self.prefix = ""

    @property
    def opset(self) -> int:
        return self.record.opset

    def wants(self, output: int) -> bool:
        """Whether the record names this optional output."""
        return output < len(self.record.outputs) and bool(self.record.outputs[output])

    def own(self, x: Tensor) -> Tensor:
        """`x` as a tensor of this graph. In a body it may be one of a graph around it."""
        return x

    def inline(self, subgraph: Source, inputs: Sequence[Any] = (), prefix: str = "") -> list[Any]:
        """Translate a subgraph of the record in hand into this graph. `prefix` goes before its nodes' names."""
        if self.depth >= MAX_NESTING:
            raise UnsupportedError(f"subgraphs and functions are nested more than {MAX_NESTING} deep")
        if len(inputs) != len(subgraph.inputs):
            raise Error(f"the subgraph '{subgraph.name}' takes {len(subgraph.inputs)} inputs and gets {len(inputs)}")
        if unknown := [name for name in subgraph.captures() if name not in self.values]:
            raise Error(f"the subgraph '{subgraph.name}' reads the tensor '{unknown[0]}', which nothing makes")
        inner = copy.copy(self)
        inner.source, inner.depth, inner.prefix = subgraph, self.depth + 1, self.prefix + prefix
        inner.values = {name: self.values[name] for name in ("", *subgraph.captures())}
        return inner.run(inputs)

    def run(self, inputs: Sequence[Any]) -> list[Any]:
        """Translate the source on these inputs, and return its outputs."""
        source, values = self.source, self.values
        records = source.ordered(nested=self.depth > 0)
        translators = [self.find(source, record) for record in records]
        if None in translators:
            raise self._unsupported(records)
        values.update(zip((fed.tensor for fed in source.inputs), inputs, strict=True))
        for record, found in zip(records, translators, strict=True):
            operands = [values[name] for name in record.inputs]
            try:
                self._translate(record, found, operands)  # type: ignore[arg-type]
            except Exception as error:
                raise located(error, describe(record.name, record.op, operands)) from error
        return [values[output.tensor] for output in source.outputs]

    def find(self, source: Source, record: Record) -> Translator | None:
        return self.overrides.find(record.domain, record.op, record.opset) or source.dialect.find(record)

    def _translate(self, record: Record, found: Translator, operands: list[Any]) -> None:
        self.record, self.name, self.created = record, self.prefix + record.name, []
        while operands and operands[-1] is None:
            operands.pop()
        attributes = self.source.dialect.attributes(record)
        try:
            results = found.function(self, *operands, **attributes)
        except (TypeError, AttributeError):
            _check_call(found.function, operands, attributes)
            raise
        if type(results) is not list:
            results = [results]
        if any(record.outputs[len(results) :]):
            raise UnsupportedError(f"only {len(results)} of its outputs can be computed")
        for name, value in zip(record.outputs, results, strict=False):
            if name and name not in self.values:  # else the model was cut here, and an input stands in
                self.values[name] = value
                # A subgraph's names need not be unique in the model.
                if (
                    not self.depth
                    and type(value) is Tensor
                    and value.constant is None
                    and value.node.type != "Parameter"
                ):
                    value.names.append(name)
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


def _check_call(function: Callable[..., Any], operands: list[Any], attributes: dict[str, Any]) -> None:
    """A translator's signature is the op's schema: a call that does not fit it is the model's fault."""
    signature = inspect.signature(function)
    try:
        arguments = signature.bind(None, *operands, **attributes).arguments
    except TypeError as error:
        raise Error(f"its inputs or attributes do not fit the op: {error}") from error
    for name, value in list(arguments.items())[1:]:
        if value is None and signature.parameters[name].default is inspect.Parameter.empty:
            raise Error(f"its input '{name}' is missing")
