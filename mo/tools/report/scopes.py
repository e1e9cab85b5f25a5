"""Groups a graph's layers by their paths, into scopes that are each small enough to draw."""

from __future__ import annotations

from collections.abc import Iterator, Sized
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import TypeAlias

from mo.graph.graph import Graph, Node
from mo.tools.report.layers import computes, name_of
from mo.tools.report.paths import find_paths

_MAX_UNGROUPED = 40
_MAX_MEMBERS = 70
_MIN_LAYERS, _MIN_LAYERS_IF_CROWDED = 8, 4
_THROUGH = " … "

Member: TypeAlias = "Node | Scope"


@dataclass(eq=False)
class Scope:
    """A module of the model, or else a run of consecutive members of one."""

    name: str
    members: list[Member]
    is_run: bool = False


def group(graph: Graph, names_are_scoped: bool) -> list[Member]:
    """The graph's layers but its constants. Inputs and outputs stay at the top."""
    layers = [node for node in graph.ordered() if node.type != "Const"]
    if len(layers) <= _MAX_UNGROUPED:
        return list(layers)
    paths = find_paths([*filter(computes, layers)], names_are_scoped)
    inner = _by_path("", paths).members
    return [*_bundled("inputs", graph.parameters), *inner, *_bundled("outputs", graph.results)]


def _bundled(name: str, ends: list[Node]) -> list[Member]:
    if len(ends) <= _MIN_LAYERS:
        return list(ends)
    return [Scope(name, _in_runs({node: name_of(node) for node in ends}))]


def _by_path(name: str, paths: dict[Node, list[str]]) -> Scope:
    by_head: dict[str, dict[Node, list[str]]] = {}
    for node, path in paths.items():
        if path:
            by_head.setdefault(path[0], {})[node] = path[1:]
    scopes = {head: _by_path(head, inner) for head, inner in by_head.items() if len(inner) >= _MIN_LAYERS_IF_CROWDED}
    members = _members(
        paths, {head: scope for head, scope in scopes.items() if _is_worth_a_click(by_head[head], paths)}
    )
    if len(members) > _MAX_MEMBERS and len(fewer := _members(paths, scopes)) <= _MAX_MEMBERS:
        members = fewer
    if len(members) == 1 and isinstance(only := next(iter(members)), Scope):
        return Scope(f"{name}/{only.name}", only.members)
    return Scope(name, _in_runs(_with_loose_layers_gathered(members) if len(members) > _MAX_MEMBERS else members))


def _is_worth_a_click(inner: Sized, outer: Sized) -> bool:
    is_nearly_all = len(outer) <= _MAX_UNGROUPED and 0 < len(outer) - len(inner) <= _MIN_LAYERS_IF_CROWDED
    return len(inner) >= _MIN_LAYERS and not is_nearly_all


def _members(paths: dict[Node, list[str]], scopes: dict[str, Scope]) -> dict[Member, str]:
    """In order, each with a short name."""
    heads = {node: path[0] if path else str(node.name).rpartition("/")[2] for node, path in paths.items()}
    return {scopes.get(head, node) if paths[node] else node: head for node, head in heads.items()}


def _with_loose_layers_gathered(members: dict[Member, str]) -> dict[Member, str]:
    """This keeps the named scopes in sight."""
    gathered: dict[Member, str] = {}
    for is_scope, entries in groupby(members.items(), lambda entry: isinstance(entry[0], Scope)):
        run = dict(entries)
        if not is_scope and len(run) >= _MIN_LAYERS:
            run = _cut(run)
        gathered |= run
    return gathered


def _in_runs(members: dict[Member, str]) -> list[Member]:
    while len(members) > _MAX_MEMBERS:
        members = _cut(members)
    return list(members)


def _cut(names: dict[Member, str]) -> dict[Member, str]:
    """Cut the members into runs, at the places that the fewest tensors cross."""
    members, runs, start = list(names), dict[Member, str](), 0
    crossings = _crossings(members)
    while start < len(members):
        end = len(members)
        if end - start > _MAX_MEMBERS:
            ends = range(start + _MAX_MEMBERS // 3, min(start + _MAX_MEMBERS, end - _MIN_LAYERS))
            end = min(reversed(ends), key=crossings.__getitem__)
        first, last = names[members[start]].partition(_THROUGH)[0], names[members[end - 1]].rpartition(_THROUGH)[2]
        run = Scope(first + _THROUGH + last, members[start:end], is_run=True)
        runs[run], start = run.name, end
    return runs


def _crossings(members: list[Member]) -> list[int]:
    """For each place, how many tensors made before it are read from there on."""
    places = {node: place for place, member in enumerate(members) for node in _layers(member)}
    changes = [0] * (len(members) + 1)
    for node, place in places.items():
        for tensor in node.outputs:
            last = max((places.get(port.node, place) for port in tensor.readers), default=place)
            if last > place:
                changes[place + 1] += 1
                changes[last + 1] -= 1
    return list(accumulate(changes))


def _layers(member: Member) -> Iterator[Node]:
    if isinstance(member, Scope):
        for inner in member.members:
            yield from _layers(inner)
    else:
        yield member
