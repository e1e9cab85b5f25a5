"""The graph as tables of layers, tensors and scopes. The page draws a scope from them when that is opened."""

from __future__ import annotations

from typing import Any

from mo.back.weights import Storage
from mo.front.common.source import Source
from mo.graph.graph import Graph, Node
from mo.graph.node import Body
from mo.graph.port import Tensor
from mo.graph.spelling import Spelling
from mo.graph.types import is_float, short_name
from mo.tools.report.layers import computes, name_of, operands, shape_layers
from mo.tools.report.paths import has_scoped_names
from mo.tools.report.scopes import Scope, group
from mo.wording import byte_size

_MAX_SHOWN_ELEMENTS = 8

Row = dict[str, Any]


class Network:
    """`layers` and `tensors` give each one's position in its table, by which rows refer to each other."""

    def __init__(self, graph: Graph, source: Source, storage: Storage, name: str) -> None:
        parts = list(graph.with_bodies())
        nodes = [node for part in parts for node in part.ordered()]
        self.layers = {node: at for at, node in enumerate(node for node in nodes if node.type != "Const")}
        self.tensors = {x: at for at, x in enumerate(x for node in nodes for x in node.outputs)}
        self._graph, self._name, self._storage = graph, name, storage
        self._has_scoped_names = has_scoped_names(source)
        self._shaping = set().union(*map(shape_layers, parts))
        self._spelling = Spelling()

    def tables(self) -> dict[str, Any]:
        layers = {node: self._layer(node) for node in self.layers}
        for node in self.layers:
            for body in (node.bodies or {}).values():
                self._tie(node, body, layers)
        return {
            "layers": list(layers.values()),
            "scopes": self._scopes(layers),
            "tensors": [self._tensor(x) for x in self.tensors],
            "formulas": {short: formula for formula, short in self._spelling.abbreviations.items()},
        }

    def _layer(self, node: Node) -> Row:
        attributes = node.definition.ir_attributes(node)
        return {
            "name": name_of(node),
            "type": node["type"],
            "kind": "shape" if node in self._shaping else "layer" if computes(node) else "end",
            "attributes": {key: _attribute(value) for key, value in attributes.items()},
            "inputs": [self.tensors[x] for x in operands(node)],
            "outputs": [self.tensors[x] for x in node.outputs],
        }

    def _tie(self, owner: Node, body: Body, layers: dict[Node, Row]) -> None:
        """A body's Parameters read the tensors that they stand for outside, and its Results yield theirs."""
        for side, links, outside in (("inputs", body.inputs, owner.inputs), ("outputs", body.outputs, owner.outputs)):
            for link in links:
                layers[link.node]["attributes"] |= {key: _attribute(value) for key, value in link.attrs.items()}
                if link.port >= 0:
                    layers[link.node][side].append(self.tensors[outside[link.port]])
        for result, parameter in body.back_edges:
            layers[result].setdefault("carriesTo", []).append(self.layers[parameter])

    def _scopes(self, layers: dict[Node, Row]) -> list[Row]:
        """The whole model first, and each scope before those in it. This also tells each layer its scope."""
        rows: list[Row] = []

        def add(scope: Scope, parent: int | None, owner: Node | None = None) -> None:
            at = len(rows)
            rows.append({"name": scope.name, "isRun": scope.is_run, "parent": parent,
                         "owner": None if owner is None else self.layers[owner]})  # fmt: skip
            for member in scope.members:
                if isinstance(member, Scope):
                    add(member, at)
                    continue
                layers[member]["scope"] = at
                for tag, body in (member.bodies or {}).items():
                    add(Scope(tag.removesuffix("_body"), group(body.graph, self._has_scoped_names)), at, member)

        add(Scope(self._name, group(self._graph, self._has_scoped_names)), None)
        return rows

    def _tensor(self, x: Tensor) -> Row:
        row = {
            "names": [*map(str, x.names or [x.label])],
            "maker": self.layers.get(x.node),
            "type": short_name(x.dtype),
            "shape": self._spelling.shape(x),
        }
        if stored := self._storage.get(x.node):
            row |= {"type": short_name(stored.dtype), "size": byte_size(stored.size), "keptFor": stored.reason}
            if stored.dtype != x.dtype:
                row["readAs"] = short_name(x.dtype)
        known = x.symbolic_value if x.constant is None else x.constant
        if known is not None and known.size <= _MAX_SHOWN_ELEMENTS:
            spell = self._spelling.brief if x.constant is None else "{:g}".format if is_float(x.dtype) else str
            row["value"] = ", ".join(map(spell, x.elements or ()))
        return row


def _attribute(value: Any) -> str:
    return short_name(value) if hasattr(value, "kind") else str(value)
