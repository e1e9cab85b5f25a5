"""Translates as much of a model as can be translated, to learn its tensors' shapes and where it could be cut."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from mo.built_in import PIPELINE
from mo.convert import empty_graph
from mo.error import Error
from mo.extending.extensions import Extensions
from mo.front.boundary.adaptation import Adapted
from mo.front.common.source import Record, Source
from mo.front.common.translation import Translation
from mo.front.common.translators import Table
from mo.front.formats import read_source
from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.graph.spelling import Spelling
from mo.options import Options


class _IncompleteError(Error):
    """Some of the records in hand could not be translated."""


class _Lenient(Translation):
    """Passes over the model's records that are `blocked`. Of those, the `failed` have all their inputs."""

    def __init__(self, graph: Graph, source: Source, overrides: Table) -> None:
        super().__init__(graph, source, overrides)
        self.blocked, self.failed = list[Record](), list[Record]()

    def follow_plan(self) -> None:
        if self.path:  # a subgraph fails as a whole, with its record
            super().follow_plan()
            return
        while (position := self.position) < len(self.plan):
            record, translator = self.plan[position]
            if all(name in self.values for name in record.needs()):
                if translator is not None:
                    with suppress(Error):
                        self.step()
                        continue
                self.failed.append(record)
            self.blocked.append(record)
            self.position = position + 1
        if self.blocked or not all(isinstance(self.values[output.tensor], Tensor) for output in self.source.outputs):
            raise _IncompleteError("the model cannot be translated")


class Survey:
    """`records` are those that the outputs need, in order."""

    def __init__(self, model: Any, options: Options) -> None:
        source = read_source(model, options)
        self.spelling = Spelling()
        self._options, self._extensions = options, Extensions(PIPELINE, options, source.dialect)
        with self._extensions.in_force(), suppress(_IncompleteError):
            Adapted(source, replace(options, static_shape=True), self._translate).graph(self._translate)

    def _translate(self, source: Source, prepare: Callable[[Graph], None] | None = None) -> Graph:
        """The last call, which is for the model as the options leave it, is the one that counts."""
        graph = empty_graph(source, self._options, False, prepare)
        with suppress(Error):  # then its records fail one by one
            source = source.prepared()
        self.source, self.records = source, source.ordered()
        self._builder = _Lenient(graph, source, self._extensions.translators)
        self._builder.build()
        return graph

    def tensor(self, name: str) -> Tensor | None:
        found = self._builder.values.get(name)
        if not isinstance(found, Tensor):
            return None
        self._builder.graph.apply_facts(found)
        return found

    def unsupported(self) -> dict[str, list[str]]:
        """The names of the nodes that have no translator, or that theirs refuses, by op."""
        lacking = list(self._builder.untranslatable(self.source, self.records))
        refused = [
            record for record in self._builder.failed if not any(self._builder.untranslatable(self.source, [record]))
        ]
        by_op: dict[str, list[str]] = {}
        for record in (*lacking, *refused):
            by_op.setdefault(record.title, []).append(record.name)
        return by_op

    def cut(self) -> list[str]:
        """Outputs that avoid what cannot be translated: the last tensors before it, less those that only hold sizes."""
        reached = [output.tensor for output in self.source.outputs]
        reached += [name for record in self._builder.blocked for name in record.needs()]
        tensors = {name: x for name in reached if (x := self.tensor(name)) and x.constant is None}
        computed = [name for name, x in tensors.items() if x.node.type != "Parameter"]
        return [name for name in computed if tensors[name].symbolic_value is None] or computed
