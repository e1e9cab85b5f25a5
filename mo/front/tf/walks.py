"""Walks over nodes and records that follow control inputs too, and do not mind cycles."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Sequence
from typing import Any, TypeAlias

from mo.front.common.source import Record

Controls: TypeAlias = dict[str, list[str]]  # the nodes that each node waits for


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
