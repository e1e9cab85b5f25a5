"""What the report asks of a layer."""

from __future__ import annotations

from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor


def computes(node: Node) -> bool:
    """Whether it counts as a layer, as in the command's summary."""
    return node.type not in ("Const", "Parameter", "Result")


def name_of(node: Node) -> str:
    """A Result goes by its output's name."""
    return str((node.get("output_names") or [node.name])[0])


def operands(node: Node) -> list[Tensor]:
    """Its inputs, less the optional ones that are not connected."""
    return [x for x in node.inputs if x is not None]


def shape_layers(graph: Graph) -> set[Node]:
    """The layers that compute from shapes and constants alone."""
    found: set[Node] = set()
    for node in filter(computes, graph.ordered()):
        makers = {x.node for x in operands(node) if x.constant is None}
        if node.type == "ShapeOf" or (makers and makers <= found):
            found.add(node)
    return found
