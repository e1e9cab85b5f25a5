"""Groups a graph's layers by their names, into scopes that are each small enough to draw."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, groupby

from mo.graph.graph import Graph, Node

_MAX_UNGROUPED = 40
_MIN_LAYERS = 8
_MAX_MEMBERS = 70
_MAX_DEPTH = 24


@dataclass(eq=False)
class Scope:
    name: str
    members: list[Node | Scope] = field(default_factory=list)

    def layers(self) -> Iterator[Node]:
        for member in self.members:
            yield from member.layers() if isinstance(member, Scope) else [member]


def group(graph: Graph, name: str) -> Scope:
    """The graph's layers but its constants. Inputs and outputs stay at the top."""
    layers = [node for node in graph.ordered() if node.type != "Const"]
    if len(layers) <= _MAX_UNGROUPED:
        return Scope(name, list(layers))
    paths: dict[Node, list[str]] = {}
    for node in layers:
        if node.type not in ("Parameter", "Result"):
            paths[node] = _path(node, paths)
    top = _by_name(name, list(paths.items()))
    return Scope(name, [*_bundled("inputs", graph.parameters), *top.members, *_bundled("outputs", graph.results)])


def _bundled(name: str, ends: list[Node]) -> list[Node | Scope]:
    return [Scope(name, _in_parts(list(ends)))] if len(ends) > _MIN_LAYERS else list(ends)


def _path(node: Node, earlier: dict[Node, list[str]]) -> list[str]:
    """Exporters leave some names without any scope. Such a layer joins the one that it reads."""
    if "/" not in str(node.name):
        return next((earlier[x.node] for x in node.inputs if x.node in earlier), [])
    return [part for part in str(node.name).split("/") if part][:-1][:_MAX_DEPTH]


def _by_name(name: str, layers: list[tuple[Node, list[str]]]) -> Scope:
    by_head: dict[str, list[tuple[Node, list[str]]]] = {}
    for node, path in layers:
        if path:
            by_head.setdefault(path[0], []).append((node, path[1:]))
    scopes = {head: _by_name(head, inside) for head, inside in by_head.items() if len(inside) >= _MIN_LAYERS}
    members = list(dict.fromkeys(scopes.get(path[0], node) if path else node for node, path in layers))
    if len(members) == 1 and isinstance(only := members[0], Scope):
        return Scope(f"{name}/{only.name}", only.members)
    if len(members) > _MAX_MEMBERS:  # keep the named scopes in sight
        runs = [(is_scope, list(run)) for is_scope, run in groupby(members, lambda member: isinstance(member, Scope))]
        members = [member for is_scope, run in runs for member in (run if is_scope else _gathered(run))]
    return Scope(name, _in_parts(members))


def _gathered(run: list[Node | Scope]) -> list[Node | Scope]:
    if len(run) > _MAX_MEMBERS:
        return _in_parts(run)
    return [_part(run)] if len(run) >= _MIN_LAYERS else run


def _part(run: list[Node | Scope]) -> Scope:
    return Scope(f"{_leaf(run[0])} … {_leaf(run[-1])}", run)


def _in_parts(members: list[Node | Scope]) -> list[Node | Scope]:
    """Where names give too little structure, cut the members into runs, at the places that the fewest tensors cross."""
    while len(members) > _MAX_MEMBERS:
        crossings, parts, start = _crossings(members), list[Node | Scope](), 0
        while start < len(members):
            end = len(members)
            if end - start > _MAX_MEMBERS:
                ends = range(start + _MAX_MEMBERS // 3, min(start + _MAX_MEMBERS, end - _MIN_LAYERS))
                end = min(reversed(ends), key=crossings.__getitem__)
            parts.append(_part(members[start:end]))
            start = end
        members = parts
    return members


def _leaf(member: Node | Scope) -> str:
    return str(member.name).split(" … ")[0].rpartition("/")[2]


def _crossings(members: list[Node | Scope]) -> list[int]:
    """For each place, how many tensors made before it are read from there on."""
    places = {node: place for place, member in enumerate(members) for node in Scope("", [member]).layers()}
    changes = [0] * (len(members) + 1)
    for node, place in places.items():
        for tensor in node.outputs:
            last = max((places.get(port.node, place) for port in tensor.readers), default=place)
            if last > place:
                changes[place + 1] += 1
                changes[last + 1] -= 1
    return list(accumulate(changes))
