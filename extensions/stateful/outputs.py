"""`--output` beside `--stateful`."""

from __future__ import annotations

from collections.abc import Iterable

from mo.error import Error
from mo.graph.graph import Graph, Node


def drop_unasked_outputs(graph: Graph, states: Iterable[Node]) -> None:
    """The cut has kept the model's own outputs after those of `--output`, since they may be state. Drop the rest."""
    kept = set(states)
    if asked := len(graph.graph["cmd_params"].output):
        added = set(graph.graph.get("added_outputs", ()))
        for result in graph.results[asked:]:
            if result not in kept and added.isdisjoint(result.output_names):
                graph.remove(result)
    if kept.issuperset(graph.results):
        raise Error("--stateful leaves the model no output")
