"""The graph as the page shows it: a list of layers, and one laid-out view for each scope."""

from __future__ import annotations

from collections import Counter
from itertools import takewhile
from typing import Any

from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.spelling import Spelling
from mo.graph.types import is_float, short_name
from mo.tools.report.layout import lay_out
from mo.tools.report.scopes import Scope, group

# In pixels, for the page's monospace font.
_TITLE_CHARACTER, _SMALL_CHARACTER, _PADDING, _LINE = 7.4, 6.1, 20, 14
_MAX_CHARACTERS = 48
_MAX_SHOWN_ELEMENTS = 8


def shape_layers(graph: Graph) -> set[Node]:
    """The layers that compute from shapes and constants alone."""
    found: set[Node] = set()
    for node in graph.ordered():
        makers = {x.node for x in node.inputs if x.constant is None}
        if node.type == "ShapeOf" or (makers and makers <= found and node.type != "Result"):
            found.add(node)
    return found


class Picture:
    """`layers` and `views` refer to each other by position. The first view is the whole model."""

    def __init__(self, graph: Graph) -> None:
        parts = list(graph.with_bodies())
        nodes = [node for part in parts for node in part.ordered() if node.type != "Const"]
        self.spelling = Spelling()
        self.shaping = set().union(*map(shape_layers, parts))
        self._ids: dict[Node | Scope, int] = {node: index for index, node in enumerate(nodes)}
        self._parents: dict[Node | Scope, Scope] = {}
        self._bodies: dict[Node, list[Scope]] = {}
        scopes = [group(graph, str(graph.name) or "model")]
        for index, scope in enumerate(scopes):  # which grows as it is read
            self._ids[scope] = index
            for member in scope.members:
                self._parents[member] = scope
                if isinstance(member, Scope):
                    scopes.append(member)
                elif member.bodies:
                    bodies = [group(body.graph, f"{member.name}: {tag}") for tag, body in member.bodies.items()]
                    self._bodies[member] = bodies
                    self._parents.update(dict.fromkeys(bodies, scope))
                    scopes += bodies
        self.layers = [self._layer(node) for node in nodes]
        self.views = [self._view(scope) for scope in scopes]

    def _layer(self, node: Node) -> dict[str, Any]:
        return {
            "name": str(node.name),
            "type": node["type"],
            "view": self._ids[self._parents[node]],
            "bodies": [self._ids[body] for body in self._bodies.get(node, ())],
            "attributes": {key: _attribute(value) for key, value in node.definition.ir_attributes(node).items()},
            "inputs": [
                {"layer": self._ids.get(x.node), "name": str(x.label), "text": self._text(x)} for x in node.inputs
            ],
            "outputs": [
                {
                    "names": [str(name) for name in x.names],
                    "text": self._text(x),
                    "readers": list(
                        dict.fromkeys(self._ids[port.node] for port in x.readers if port.node in self._ids)
                    ),
                }
                for x in node.outputs
            ],
        }

    def _view(self, scope: Scope) -> dict[str, Any]:
        owners = {node: member for member in scope.members for node in Scope("", [member]).layers()}
        around = set(self._lineage(scope))
        places = {(member, ""): place for place, member in enumerate(scope.members)}
        flows: dict[tuple[int, int], dict[Tensor, None]] = {}

        def place_of(node: Node, side: str) -> int:
            """What lies outside the scope is drawn as the outermost member that it belongs to."""
            if node in owners:
                return places[owners[node], ""]
            outermost = [member for member in self._lineage(node) if member not in around][-1]
            return places.setdefault((outermost, side), len(places))

        for node in owners:
            links = [(x, node) for x in node.inputs if x.node.type != "Const"]
            for x in node.outputs:
                beyond = [port.node for port in x.readers if port.node in self._ids and port.node not in owners]
                # A computed shape may serve every block of a model, and that many arrows would bury the view.
                links += [(x, reader) for reader in (beyond[:1] if node in self.shaping else beyond)]
            for x, reader in links:
                if (ends := (place_of(x.node, "from"), place_of(reader, "to")))[0] != ends[1]:
                    flows.setdefault(ends, {})[x] = None
        inner = [str(node.name) for node in owners if node.type not in ("Parameter", "Result")]
        prefix = _common_scope(inner)
        boxes = [self._box(member, side, prefix) for member, side in places]
        arrows = [self._arrow(*ends, list(tensors)) for ends, tensors in flows.items()]
        width, height = lay_out(boxes, arrows)
        parent = self._parents.get(scope)
        return {"name": scope.name, "parent": parent and self._ids[parent], "layers": len(owners),
                "width": width, "height": height, "boxes": boxes, "arrows": arrows}  # fmt: skip

    def _lineage(self, member: Node | Scope) -> list[Node | Scope]:
        lineage = [member]
        while lineage[-1] in self._parents:
            lineage.append(self._parents[lineage[-1]])
        return lineage

    def _box(self, member: Node | Scope, side: str, prefix: str) -> dict[str, Any]:
        """`prefix` is what all names in the view begin with."""
        box: dict[str, Any] = {"view" if isinstance(member, Scope) else "layer": self._ids[member]}
        if side:
            kind, lines = "outside", [f"{side} {_short(str(member.name), 30)}"]
        elif isinstance(member, Scope):
            layers = list(member.layers())
            shaping = len(self.shaping.intersection(layers))
            common = Counter(node["type"] for node in layers if node not in self.shaping).most_common(2)
            lines = [_short(member.name), f"{len(layers)} layers" + f", {shaping} on shapes" * bool(shaping)]
            lines += [_short(", ".join(f"{count} {type}" for type, count in common))] * bool(common)
            kind, box["shaping"] = "scope", round(shaping / len(layers), 3)
        else:
            kind = "shape" if member in self.shaping else "end" if member.type in ("Parameter", "Result") else "layer"
            lines = [
                _short(member["type"]),
                _short(str((member.get("output_names") or [member.name])[0]).removeprefix(prefix), 30),
            ]
        widths = [len(line) * (_SMALL_CHARACTER if row or side else _TITLE_CHARACTER) for row, line in enumerate(lines)]
        return {**box, "kind": kind, "lines": lines, "w": round(max(widths)) + _PADDING, "h": _LINE * len(lines) + 12}

    def _arrow(self, tail: int, head: int, tensors: list[Tensor]) -> dict[str, Any]:
        tensors.sort(key=lambda x: x.node in self.shaping)
        label = self.spelling.shape(tensors[0])
        label = label if len(label) <= _MAX_CHARACTERS else f"{label[: _MAX_CHARACTERS - 2]}…]"
        label += f" +{len(tensors) - 1}" * (len(tensors) > 1)
        return {"tail": tail, "head": head, "label": label, "w": round(len(label) * _SMALL_CHARACTER) + 10,
                "shaping": tensors[0].node in self.shaping,
                "tensors": [f"{x.label}: {self._text(x)}" for x in tensors[:_MAX_SHOWN_ELEMENTS]]}  # fmt: skip

    def _text(self, x: Tensor) -> str:
        """A tensor's type and shape, and its elements if they are few and known."""
        signature, known = self.spelling.signature(x), x.symbolic_value if x.constant is None else x.constant
        if known is None or known.size > _MAX_SHOWN_ELEMENTS:
            return signature
        spell = self.spelling.brief if x.constant is None else "{:g}".format if is_float(x.dtype) else str
        return f"{signature} = {', '.join(map(spell, x.elements or ()))}"


def _common_scope(names: list[str]) -> str:
    levels = zip(*(name.split("/")[:-1] for name in names), strict=False)
    return "".join(f"{level[0]}/" for level in takewhile(lambda level: len(set(level)) == 1, levels))


def _short(name: str, limit: int = _MAX_CHARACTERS) -> str:
    return name if len(name) <= limit else f"…{name[1 - limit :]}"


def _attribute(value: Any) -> str:
    return short_name(value) if hasattr(value, "kind") else str(value)
