"""A connection: one source and some of its readers, to be rewired together."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mo.error import Error

if TYPE_CHECKING:
    from mo.graph.node import Node
    from mo.graph.port import InPort, Tensor


class Connection:
    """A snapshot: from an output port it covers every reader, from an input port just that one."""

    __slots__ = ("destinations", "source")

    def __init__(self, source: Tensor | None, destinations: list[InPort]) -> None:
        self.source, self.destinations = source, destinations

    def get_source(self) -> Tensor | None:
        return self.source

    def get_destinations(self) -> list[InPort]:
        return self.destinations

    def get_destination(self) -> InPort | None:
        if len(self.destinations) > 1:
            raise Error(f"{self.source} has {len(self.destinations)} destinations: use get_destinations()")
        return self.destinations[0] if self.destinations else None

    def set_source(self, port: Tensor, attributes_save_mode: str | None = None) -> None:
        """Feed the destinations from `port`. Names follow if no reader stays behind, unless the mode is "source"."""
        old = self.source
        for destination in self.destinations:
            destination.set_source(port)
        if old is not None and not old.readers and attributes_save_mode != "source":
            port.node.graph.move_names(old, port)
        self.source = port

    def set_destination(self, port: InPort, attributes_save_mode: str | None = None) -> None:
        if (old := self.get_destination()) is not None:
            old.set_source(None)
        self.destinations = []
        self.add_destination(port)

    def add_destination(self, port: InPort) -> None:
        port.set_source(self.source)
        self.destinations.append(port)

    def insert_node(self, node: Node, attributes_save_mode: str | None = None) -> None:
        """Put `node` on the connection, through its first input and output."""
        source = self.source
        self.set_source(node.out_port(0), attributes_save_mode)
        node.in_port(0).set_source(source)

    def remove(self) -> None:
        for destination in self.destinations:
            destination.set_source(None)
        self.source, self.destinations = None, []
