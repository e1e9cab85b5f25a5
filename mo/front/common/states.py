"""A model that keeps some tensors from one inference to the next."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from mo.front.common.source import Output, Record, Source
from mo.graph.graph import Graph


@dataclass
class StatefulSource(Source):
    """`states` has the tensor that each state is read as, and the output of the record that stores it."""

    states: dict[str, str] = field(default_factory=dict, kw_only=True)

    def always_stored(self) -> Collection[str]:
        """Those outputs of storing records that are computed even if nothing reads their state."""
        return ()

    def ordered(self, nested: bool = False) -> list[Record]:
        """With what stores each state that the outputs need, or that such a state needs."""
        if not self.states:
            return super().ordered(nested)
        stored = list(self.always_stored())
        while True:
            outputs = [*self.outputs, *(Output(name, name) for name in stored)]
            order = Source.ordered(replace(self, outputs=outputs), nested)
            read = {self.states[name] for record in order for name in record.outputs if name in self.states}
            if read <= set(stored):
                return order
            stored = [name for name in self.states.values() if name in read]

    def finish(self, graph: Graph) -> None:
        """What is never read, or only for its shape, needs no state."""
        while self.states:
            graph.clean_up()
            read = {node.variable_id for node in graph.of_type("ReadValue")}
            if not (unread := [node for node in graph.of_type("Assign") if node.variable_id not in read]):
                return
            for node in unread:
                graph.remove(node)
