"""Translates as much of a model as can be translated, to learn its tensors' shapes and where it could be cut."""

from __future__ import annotations

from typing import Any

from extensions.pipeline import PIPELINE
from mo.error import Error
from mo.extending.extensions import Extensions
from mo.front.common.source import Output, Record, Source
from mo.front.common.translation import Translation
from mo.front.formats import read_source
from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.options import Options
from mo.tools.spelling import Spelling


def is_constant(record: Record) -> bool:
    return record.op in ("Initializer", "Constant", "Const")


class Survey:
    """`records` are those that the outputs need, in order. `failed` have their inputs, but do not translate."""

    def __init__(self, model: Any, options: Options) -> None:
        self.source = read_source(model, options)
        dialect = self.source.dialect
        extensions = Extensions(PIPELINE, options, dialect)
        graph = Graph(fw=dialect.framework, layout=dialect.layout, cmd_params=options)
        self.records = self.source.ordered()
        self.spelling = Spelling()
        self.failed: list[Record] = []
        self._builder = b = Translation(graph, self.source, extensions.translators)
        b.values.update({fed.tensor: b.parameter(fed.tensor, fed.dtype, fed.shape) for fed in self.source.inputs})
        with extensions.in_force():
            self._blocked = [record for record in self.records if not self._translate(record)]

    def _translate(self, record: Record) -> bool:
        b = self._builder
        if not all(name in b.values for name in record.needs()):
            return False
        names = [name for name in record.outputs if name and name not in b.values]
        alone = Source(record.name, [], [Output(name, name) for name in names], [record], self.source.dialect)
        try:
            b.values.update(zip(names, b.inline(alone), strict=True))
        except Error:
            self.failed.append(record)
            return False
        return True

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
        return [name for name in computed if tensors[name].sizes is None] or computed
