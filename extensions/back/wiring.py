"""Follows values through the ops that only move them, and into and out of bodies."""

from __future__ import annotations

from mo.graph.graph import Graph, Node
from mo.graph.port import InPort, Tensor

# The inputs that reach the output unchanged, for the ops where that is not just the first of those that move data.
_CARRIED = {"Select": (1, 2), "Identity": (0,), "Pad": (0,), "Broadcast": (0,), "Tile": (0,), "Gather": (0,),
            "GatherND": (0,), "GatherElements": (0,), "Split": (0,), "VariadicSplit": (0,)}  # fmt: skip


def carries_data(port: InPort) -> bool:
    node = port.node
    if node.type in _CARRIED:
        return port.idx in _CARRIED[node.type]
    return node.type == "Concat" or (node.definition.moves_data and port.idx == 0)


class Wiring:
    """A graph with its bodies, and the links between them."""

    def __init__(self, graph: Graph) -> None:
        self._graphs = list(graph.with_bodies())
        self._beyond: dict[InPort, list[Tensor]] = {}
        self._behind: dict[Tensor, list[Tensor]] = {}
        self.owners = [node for part in self._graphs for node in part.clean_up() if node.bodies]
        for node in self.owners:
            for body in (node.bodies or {}).values():
                for link in body.inputs:
                    if link.port >= 0:
                        self._join(node.input_ports[link.port], link.node.output)
                for link in body.outputs:
                    if link.port >= 0:
                        self._join(link.node.input_ports[0], node.outputs[link.port])
                for result, parameter in body.back_edges:
                    self._join(result.input_ports[0], parameter.output)

    def _join(self, port: InPort, tensor: Tensor) -> None:
        self._beyond.setdefault(port, []).append(tensor)
        self._behind.setdefault(tensor, []).append(port.node.inputs[port.idx])

    def of_type(self, *types: str) -> list[Node]:
        return [node for graph in self._graphs for node in graph.of_type(*types)]

    def beyond(self, port: InPort) -> list[Tensor] | None:
        """What a port's value is called on the other side of a body's boundary, if it is at one."""
        return self._beyond.get(port)

    def behind(self, tensor: Tensor) -> list[Tensor] | None:
        """The reverse of `beyond`."""
        return self._behind.get(tensor)
