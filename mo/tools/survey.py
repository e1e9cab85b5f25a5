"""Translates as much of a model as can be translated, to learn its tensors' shapes and where it could be cut."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from mo.built_in import PIPELINE
from mo.error import Error
from mo.extending.extensions import Extensions
from mo.front.boundary.adaptation import Adapted
from mo.front.common.source import Record, Source
from mo.front.common.translation import Translation
from mo.front.formats import read_source
from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.graph.spelling import Spelling
from mo.options import Options


def is_constant(record: Record) -> bool:
    return record.op in ("Initializer", "Constant", "Const")


class _IncompleteError(Error):
    """Some of the records in hand could not be translated."""


class Survey:
    """`records` are those that the outputs need, in order. `failed` have their inputs, but do not translate."""

    def __init__(self, model: Any, options: Options) -> None:
        source = read_source(model, options)
        self.spelling = Spelling()
        self._options, self._extensions = options, Extensions(PIPELINE, options, source.dialect)
        with self._extensions.in_force(), suppress(_IncompleteError):
            Adapted(source, replace(options, static_shape=True), self._translate_all).graph(self._translate_all)

    def _translate_all(self, source: Source, prepare: Callable[[Graph], None] | None = None) -> Graph:
        """The last call, which is for the model as the options leave it, is the one that counts."""
        with suppress(Error):  # then its records fail one by one
            source = source.prepared()
        self.source, self.records, self.failed = source, source.ordered(), list[Record]()
        graph = Graph(fw=source.dialect.framework, layout=source.dialect.layout, cmd_params=self._options)
        if prepare:
            prepare(graph)
        self._builder = b = Translation(graph, source, self._extensions.translators)
        for fed in source.inputs:
            is_fed = fed.value is None
            b.values[fed.tensor] = b.parameter(fed.tensor, fed.dtype, fed.shape) if is_fed else b.const(fed.value)
        b.plan, self._blocked = [(record, b.find(source, record)) for record in self.records], list[Record]()
        while b.position < len(b.plan):
            self._step(b)
        if self._blocked or not all(self.tensor(output.tensor) for output in source.outputs):
            raise _IncompleteError("the model cannot be translated")
        for output in source.outputs:
            b.result(b.values[output.tensor])
        return graph

    def _step(self, b: Translation) -> None:
        """Translate the next record, or pass over it."""
        position, (record, translator) = b.position, b.plan[b.position]
        is_ready = all(name in b.values for name in record.needs())
        if is_ready and translator is not None:
            with suppress(Error):
                b.step()
                return
        if is_ready:
            self.failed.append(record)
        self._blocked.append(record)
        b.position = position + 1

    def tensor(self, name: str) -> Tensor | None:
        found = self._builder.values.get(name)
        if not isinstance(found, Tensor):
            return None
        self._builder.graph.apply_facts(found)
        return found

    def unsupported(self) -> dict[str, list[str]]:
        """The names of the nodes that have no translator, or that theirs refuses, by op."""
        lacking = list(self._builder.untranslatable(self.source, self.records))
        refused = [record for record in self.failed if not any(self._builder.untranslatable(self.source, [record]))]
        by_op: dict[str, list[str]] = {}
        for record in (*lacking, *refused):
            by_op.setdefault(record.title, []).append(record.name)
        return by_op

    def cut(self) -> list[str]:
        """Outputs that avoid what cannot be translated: the last tensors before it, less those that only hold sizes."""
        reached = [output.tensor for output in self.source.outputs]
        reached += [name for record in self._blocked for name in record.needs()]
        tensors = {name: x for name in reached if (x := self.tensor(name)) and x.constant is None}
        computed = [name for name, x in tensors.items() if x.node.type != "Parameter"]
        return [name for name in computed if tensors[name].symbolic_value is None] or computed
