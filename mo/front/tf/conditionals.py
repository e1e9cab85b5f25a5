"""TF1 conditionals, whose branches lie open between Switch and Merge nodes. Here they become subgraphs."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple, TypeAlias, TypeVar

from mo.front.common.source import Output, Record, Source
from mo.front.tf.outputs import SWITCHES
from mo.front.tf.walks import Controls

S = TypeVar("S", bound=Source)
Side: TypeAlias = tuple[str, int]  # a predicate, and the port of the Switch that it selects


class Guard(NamedTuple):
    """The sides on which a tensor is computed, and the most Merges on a path to it."""

    sides: frozenset[Side] = frozenset()
    depth: int = 0


def lift_conditionals(source: S, controls: Controls) -> S:
    """Make each Merge read its predicate and hold a subgraph for each side. Those that run together become one."""
    if not any(record.op == "Merge" and len(record.inputs) > 1 for record in source.records):
        return source
    guards, given = _guards(source, controls), {fed.tensor for fed in source.inputs}
    decisions = {
        merge: found
        for merge in source.records
        if merge.op == "Merge" and (found := _deciding([guards.get(name, Guard()) for name in merge.inputs]))
    }
    groups: dict[tuple[str, Guard], list[tuple[Record, list[int]]]] = {}
    for merge in _needed(source, {merge: [predicate] for merge, (predicate, _) in decisions.items()}):
        if merge in decisions:
            predicate, ports = decisions[merge]
            groups.setdefault((predicate, guards[f"^{merge.name}"]), []).append((merge, ports))
    producers = {name: record for name, record in source.producers().items() if name not in given}
    for (predicate, _), merges in sorted(groups.items(), key=lambda group: group[0][1].depth):
        branches = []
        for port in range(len(merges[0][1])):
            results = [merge.inputs[ports.index(port)] for merge, ports in merges]
            records = _branch(results, (predicate, port), producers, guards)
            branches.append(Source("", [], [Output(name, name) for name in results], records, source.dialect))
        names = [merge.outputs[0] for merge, _ in merges]
        lifted = Record(merges[0][0].name, "Merge", [predicate], names, merges[0][0].payload, subgraphs=branches)
        for merge, _ in merges:
            producers.pop(merge.outputs[1], None)
        producers.update(dict.fromkeys(names, lifted))
    return replace(source, records=list(dict.fromkeys(producers.values())))


def _needed(source: Source, more_inputs: dict[Record, list[str]]) -> list[Record]:
    """The records that the outputs need, in order, if some had more inputs. `^name` stands for a node itself."""
    widened = [
        Record(
            record.name,
            record.op,
            record.needs() + more_inputs.get(record, []),
            [*record.outputs, f"^{record.name}"],
            record,
        )
        for record in source.records
    ]
    return [record.payload for record in replace(source, records=widened).ordered(nested=True)]


def _guards(source: Source, controls: Controls) -> dict[str, Guard]:
    """The guard of each tensor, and of each node as `^name`. A constant is tied to its branch by a control input."""
    names = {record.name for record in source.records}
    awaited = {
        record: [f"^{name}" for name in controls.get(record.name, ()) if name in names] for record in source.records
    }
    given = {fed.tensor for fed in source.inputs}
    guards: dict[str, Guard] = {}
    origins: dict[str, str] = {}  # what an Identity passes on
    for record in _needed(source, awaited):
        read = [guards.get(name, Guard()) for name in record.needs() + awaited[record]] or [Guard()]
        depth = max(guard.depth for guard in read)
        if record.op == "Merge" and not record.subgraphs:
            guard = Guard(
                frozenset.intersection(*(guard.sides for guard in read[: len(record.inputs) or 1])), depth + 1
            )
        else:
            guard = Guard(frozenset.union(*(guard.sides for guard in read)), depth)
        guards.update(dict.fromkeys([*record.outputs, f"^{record.name}"], guard))
        if record.op in SWITCHES and len(record.inputs) == 2:
            predicate = origins.get(record.inputs[1], record.inputs[1])
            for port, name in enumerate(record.outputs):
                guards[name] = Guard(guard.sides | {(predicate, port)}, depth)
        elif record.op == "Identity" and record.inputs and record.outputs[0] not in given:
            origins[record.outputs[0]] = origins.get(record.inputs[0], record.inputs[0])
    return guards


def _deciding(guards: list[Guard]) -> tuple[str, list[int]] | None:
    """The predicate that tells a Merge's inputs apart, and the side of each."""
    if len(guards) < 2:
        return None
    shared = frozenset.intersection(*(guard.sides for guard in guards))
    own = [dict(sorted(guard.sides - shared)) for guard in guards]
    for predicate in (predicate for sides in own for predicate in sides):
        ports = [sides.get(predicate, -1) for sides in own]
        if len(own) == 2 and not all(own):  # one branch was cut off from its Switch
            ports = [1 - max(ports) if port < 0 else port for port in ports]
        if sorted(ports) == list(range(len(guards))):
            return predicate, ports
    return None


def _branch(results: list[str], side: Side, producers: dict[str, Record], guards: dict[str, Guard]) -> list[Record]:
    """The records that compute `results` on this side only."""
    records: dict[Record, None] = {}
    pending = list(results)
    while pending:
        name = pending.pop()
        if name in producers and side in guards[name].sides and (record := producers[name]) not in records:
            records[record] = None
            pending += record.needs()
    return list(records)
