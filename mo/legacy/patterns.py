"""Finds the places where a `pattern()` dict fits, walking outward from one anchor node."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations
from typing import Any, TypeAlias

from mo.error import Error
from mo.graph.graph import Graph, Node

Match: TypeAlias = dict[str, Node]


class Pattern:
    """`nodes` lists (alias, attributes). `edges` lists (source, reader), optionally with {"out": i, "in": j}.

    Each alias gets a node of its own, and the matched nodes are joined by exactly the listed edges.
    """

    def __init__(self, nodes: Sequence[Any] = (), edges: Sequence[Any] = (), **_: Any) -> None:
        self.wanted: dict[str, Mapping[str, Any]] = dict((x, {}) if isinstance(x, str) else x for x in nodes)
        self.edges: dict[tuple[str, str], list[Mapping[str, Any]]] = {}
        for source, reader, *ports in edges:
            self.edges.setdefault((source, reader), []).append(ports[0] if ports else {})
            for alias in (source, reader):
                self.wanted.setdefault(alias, {})
        if not self.wanted:
            raise Error("its pattern has no nodes")
        for alias, attrs in self.wanted.items():
            if attrs.get("kind") == "data":
                raise Error(
                    f"its pattern has the data node '{alias}', but only ops match: join the ops directly, as in "
                    "edges=[('conv', 'relu')], and read shapes and values through node.in_port(i).data"
                )
        self._order = self._walk()

    @property
    def op_names(self) -> list[str]:
        """The ops that it asks for by name."""
        return [name for attrs in self.wanted.values() for name in _names(attrs)]

    def _walk(self) -> list[str]:
        """The aliases from the most telling one on, each next to an earlier one where the pattern is connected."""

        def vagueness(alias: str) -> int:
            names = _names(self.wanted[alias])
            return 0 if names and "Const" not in names else 1 if self.wanted[alias] else 2

        order: list[str] = []
        while rest := [alias for alias in self.wanted if alias not in order]:
            joined = [a for a in rest if any((a, b) in self.edges or (b, a) in self.edges for b in order)]
            order.append(min(joined or rest, key=vagueness))
        return order

    def matches(self, graph: Graph) -> list[Match]:
        return list(self._extend({}, graph.ordered()))

    def _extend(self, match: Match, nodes: list[Node]) -> Iterator[Match]:
        if len(match) == len(self._order):
            yield match
            return
        alias = self._order[len(match)]
        for node in self._candidates(alias, match, nodes):
            if node.matches(self.wanted[alias]) and node not in match.values():
                extended = {**match, alias: node}
                if all(self._joins(extended, alias, other) and self._joins(extended, other, alias) for other in match):
                    yield from self._extend(extended, nodes)

    def _candidates(self, alias: str, match: Match, nodes: list[Node]) -> list[Node]:
        for other, node in match.items():
            if (alias, other) in self.edges:
                return list(dict.fromkeys(source.node for source in node.inputs if source is not None))
        for other, node in match.items():
            if (other, alias) in self.edges:
                return list(dict.fromkeys(node.readers()))
        if names := _names(self.wanted[alias]):
            types = {type for type, node in {node.definition: node for node in nodes}.items() if node.is_a(names[0])}
            return [node for node in nodes if node.definition in types or "op" in node.attrs]
        return nodes

    def _joins(self, match: Match, source: str, reader: str) -> bool:
        wanted = self.edges.get((source, reader), ())
        inputs = enumerate(match[reader].inputs)
        found = [{"in": idx, "out": x.idx} for idx, x in inputs if x is not None and x.node is match[source]]
        if len(found) != len(wanted) or not any(wanted):
            return len(found) == len(wanted)
        return any(all(_fits(*pair) for pair in zip(edges, wanted, strict=True)) for edges in permutations(found))

    def still_fits(self, match: Match) -> bool:
        """Whether earlier replacements have left the match's nodes and edges in place."""
        return all(node.alive for node in match.values()) and all(self._joins(match, *ends) for ends in self.edges)


def _names(attrs: Mapping[str, Any]) -> list[str]:
    return [attrs[key] for key in ("op", "type") if isinstance(attrs.get(key), str)]


def _fits(edge: dict[str, int], wanted: Mapping[str, Any]) -> bool:
    return all(
        wanted[side](idx) if callable(wanted[side]) else wanted[side] == idx
        for side, idx in edge.items()
        if side in wanted
    )
