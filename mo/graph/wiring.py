"""The links by which values enter and leave the bodies of If and Loop."""

from __future__ import annotations

from mo.graph.graph import Graph, Node
from mo.graph.node import Kind
from mo.graph.port import InPort, Tensor


class Wiring:
    """A graph with its bodies, and the links between them."""

    def __init__(self, graph: Graph) -> None:
        self._graphs = list(graph.with_bodies())
        self._beyond: dict[InPort, list[Tensor]] = {}
        self._behind: dict[Tensor, list[Tensor]] = {}
        self.nodes = [node for part in self._graphs for node in part.clean_up()]
        self.owners = [node for node in self.nodes if node.bodies]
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

    def of_type(self, *kinds: Kind) -> list[Node]:
        return [node for graph in self._graphs for node in graph.of_type(*kinds)]

    def beyond(self, port: InPort) -> list[Tensor] | None:
        """What a port's value is called on the other side of a body's boundary, if it is at one."""
        return self._beyond.get(port)

    def behind(self, tensor: Tensor) -> list[Tensor] | None:
        """The reverse of `beyond`."""
        return self._behind.get(tensor)
