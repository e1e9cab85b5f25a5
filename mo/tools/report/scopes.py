"""Groups a graph's layers by their names, into scopes that are each small enough to draw."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate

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
    inner = [(node, _path(node)) for node in layers if node.type not in ("Parameter", "Result")]
    top = _by_name(name, inner)
    return Scope(name, [*_bundled("inputs", graph.parameters), *top.members, *_bundled("outputs", graph.results)])


def _bundled(name: str, ends: list[Node]) -> list[Node | Scope]:
    return [Scope(name, _in_parts(list(ends)))] if len(ends) > _MIN_LAYERS else list(ends)


def _path(node: Node) -> list[str]:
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
    return Scope(name, _in_parts(members))


def _in_parts(members: list[Node | Scope]) -> list[Node | Scope]:
    """Where names give too little structure, cut the members into runs, at the places that the fewest tensors cross."""
    while len(members) > _MAX_MEMBERS:
        crossings, parts, start = _crossings(members), list[Node | Scope](), 0
        while start < len(members):
            end = len(members)
            if end - start > _MAX_MEMBERS:
                ends = range(start + _MAX_MEMBERS // 3, min(start + _MAX_MEMBERS, end - _MIN_LAYERS))
                end = min(reversed(ends), key=crossings.__getitem__)
            parts.append(Scope(f"{_leaf(members[start])} … {_leaf(members[end - 1])}", members[start:end]))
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
