"""Walks over nodes and records that follow control inputs too, and do not mind TF1's loops."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Any, TypeAlias

from mo.error import Error
from mo.front.common.source import Record

Controls: TypeAlias = dict[str, list[str]]  # the nodes that each node waits for

NEXT_ITERATIONS = ("NextIteration", "RefNextIteration")


def node_of(reference: str) -> str:
    """The node in `node`, `node:1` or `^node`."""
    return reference.lstrip("^").partition(":")[0]


def reached_nodes(nodes: Iterable[Any], references: Iterable[str]) -> list[Any]:
    """The NodeDefs that must run for these, in the order of the file."""
    by_name = {node.name: node for node in nodes}
    pending, reached = list(references), set()
    while pending:
        if (name := node_of(pending.pop())) not in reached and name in by_name:
            reached.add(name)
            pending += by_name[name].input
    return [node for name, node in by_name.items() if name in reached]


def running(
    records: Sequence[Record], tensors: Iterable[str], given: Container[str], controls: Controls
) -> list[Record]:
    """The records that run for `tensors`, in their own order. `^name` stands for a node itself."""
    producers = {name: record for record in records for name in (*record.outputs, f"^{record.name}")}
    pending, reached = list(tensors), set()
    while pending:
        if (name := pending.pop()) not in given and (record := producers.get(name)) and record not in reached:
            reached.add(record)
            pending += record.needs()
            pending += [f"^{awaited}" for awaited in controls.get(record.name, ())]
    return [record for record in records if record in reached]


def predecessors(records: Sequence[Record], controls: Controls) -> dict[Record, list[Record]]:
    """What each record reads or waits for, in an order in which they can run. A TF1 loop's way back is left out."""
    producers = {name: record for record in records for name in (*record.outputs, f"^{record.name}")}
    before = {}
    for record in records:
        found = map(producers.get, [*record.needs(), *(f"^{name}" for name in controls.get(record.name, ()))])
        before[record] = [other for other in found if other and other.op not in NEXT_ITERATIONS]
    try:
        return {record: before[record] for record in TopologicalSorter(before).static_order()}
    except CycleError as error:
        raise Error(f"the graph has a cycle through the node '{error.args[1][0].name}'") from error


def dependents(
    records: Sequence[Record], tensors: Iterable[str], passes: Callable[[Record, str], bool] = lambda *_: True
) -> set[Record]:
    """The records that compute from `tensors`, as far as each `passes` on what it reads."""
    readers: dict[str, list[Record]] = {}
    for record in records:
        for name in record.needs():
            readers.setdefault(name, []).append(record)
    pending, reached = list(tensors), set()
    while pending:
        for record in readers.pop(name := pending.pop(), ()):
            if record not in reached and passes(record, name):
                reached.add(record)
                pending += record.outputs
    return reached
