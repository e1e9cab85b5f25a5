"""Makes the source of a TensorFlow model, however it was stored."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from mo.front.common.source import Record, Source
from mo.front.common.states import StatefulSource
from mo.front.tf.boundary import Boundary
from mo.front.tf.calls import inline_calls
from mo.front.tf.dialect import TfDialect
from mo.front.tf.outputs import CALLS, PLACEHOLDERS, VARIABLES, writes_variable
from mo.front.tf.pruning import pruned
from mo.front.tf.refusals import variable_error
from mo.front.tf.stored import Stored
from mo.front.tf.writes import written_variables
from mo.graph.graph import Graph


@dataclass
class TfGraph(StatefulSource):
    """`calls` are the outermost ones that were dissolved. `warnings` are for the user, once it has converted."""

    dialect: TfDialect
    calls: set[str]
    warnings: Sequence[str]

    def prepared(self) -> Source:
        """Refuses the variables that have no value, before the ops around them are listed as not supported."""
        source = pruned(self, self.dialect.controls)
        variables = [record for record in source.records if record.op in VARIABLES]
        if variables and self.dialect.variables is None:
            raise variable_error(variables[0])
        written, changed = self._written(), list[Record]()
        # A variable that is both written and read is a state. What is written to it may read further ones.
        while found := [record for record in source.records if record.op in VARIABLES and record.name in written]:
            from mo.front.tf.states import with_states

            changed += found
            written -= {record.name for record in found}
            source = pruned(with_states(self, self.dialect.controls, changed), self.dialect.controls)
        return source

    def _written(self) -> set[str]:
        may_write = self.dialect.variables is not None and any(map(writes_variable, self.dialect.ops))
        return written_variables(self, self.dialect.controls) if may_write else set()

    def needed_tensors(self) -> set[str]:
        """An input may be read only to be stored in a state."""
        needed = super().needed_tensors()
        return needed | Source.needed_tensors(self.prepared()) if self._written() else needed

    def finish(self, graph: Graph) -> None:
        super().finish(graph)
        if self.warnings:
            graph.graph["warnings"] = list(self.warnings)

    def other_names(self) -> dict[str, str]:
        """A node of a function may go without the outermost call's name, as it does once TensorFlow has frozen it."""
        parts = (name.partition("/") for record in self.records for name in record.outputs)
        inner = {rest: f"{call}/{rest}" for call, _, rest in parts if call in self.calls}
        return inner | self.dialect.boundary.queues()


def source_of(stored: Stored, warnings: Sequence[str] = ()) -> TfGraph:
    dialect = TfDialect(stored.graph, stored.file, stored.variables, stored.captured)
    records = _folded(dialect.records(stored.nodes), dialect)
    dialect.boundary = boundary = Boundary(records, dialect.controls, stored.graph.versions.producer)
    if stored.signature:
        inputs, outputs = boundary.of_signature(stored.signature)
    else:
        inputs, outputs = boundary.of_graph(stored.variables is not None)
    given, calls = {fed.tensor for fed in inputs}, {record.name for record in records if record.op in CALLS}
    replaced = {queue for queue, first in boundary.queues().items() if first in given}
    replaced |= {record.outputs[0] for record in records if record.op in PLACEHOLDERS} & given
    records = [record for record in records if replaced.isdisjoint(record.outputs)]
    if calls:
        records = _folded(inline_calls(records, dialect.controls, dialect.functions), dialect)
    return TfGraph("", inputs, outputs, records, dialect, calls, warnings)


def _folded(records: list[Record], dialect: TfDialect) -> list[Record]:
    if not any(record.op == "LoopCond" for record in records):
        return records
    from mo.front.tf.frames import fold_loops

    return fold_loops(records, dialect.controls, dialect)
