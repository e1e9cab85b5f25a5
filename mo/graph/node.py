"""A node: one operation, its ports and its attributes."""

from __future__ import annotations

import math
from collections.abc import Hashable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, cast

from mo.error import Error, located
from mo.graph.attributes import Attributes
from mo.graph.data_node import Neighbours
from mo.graph.dim import Symbol
from mo.graph.listing import line
from mo.graph.meta import PLAIN, Meta
from mo.graph.port import InPort, Tensor

if TYPE_CHECKING:
    from mo.graph.graph import Graph

# A suspect node lies downstream of a stale one, and is inferred again only if an input turns out to have changed.
FRESH, SUSPECT, STALE = range(3)
# An op's name in the IR, or the base class of a family of ops.
Kind: TypeAlias = "str | type[Any]"


class Link(NamedTuple):
    """Ties input or output `port` of a node (-1 for none) to a Parameter or Result of its body."""

    port: int
    node: Node
    attrs: dict[str, Any]


class Body(NamedTuple):
    """A graph that a node runs. Each back edge carries a Result to a Parameter of the next iteration."""

    graph: Graph
    inputs: list[Link]
    outputs: list[Link]
    back_edges: list[tuple[Node, Node]]


class Node(Attributes, Neighbours):
    """`Node(graph, id)` looks a node up. Attributes read and write as `node.axis` or `node["axis"]`.

    definition  the op's class
    type        the op's name in the IR
    inputs      the tensors that it reads, with None for a port that is not connected
    meta        its annotations, which `annotate` changes
    bodies      by their tags in the IR
    """

    __slots__ = (
        "__dict__", "_unknowns", "bodies", "definition", "graph", "id",
        "input_ports", "inputs", "meta", "name", "outputs", "state", "type",
    )  # fmt: skip
    _unknowns: dict[Hashable, Symbol] | None
    bodies: dict[str, Body] | None
    definition: Any
    graph: Graph
    id: str
    input_ports: list[InPort]
    inputs: list[Tensor]
    meta: Meta
    name: str
    outputs: list[Tensor]
    state: int
    type: str

    def __new__(cls, graph: Graph, id: str) -> Node:
        if id not in graph:
            raise Error(f"the graph has no node '{id}'")
        return cast(Node, graph.nodes[id])

    @staticmethod
    def draft(
        graph: Graph, definition: Any, name: str, inputs: list[Tensor], attrs: dict[str, Any], meta: Meta = PLAIN
    ) -> Node:
        """A node that is not in `graph` yet, so that it can be inferred and perhaps never added."""
        node = object.__new__(Node)
        node.graph, node.definition, node.type, node.name = graph, definition, definition.type, name
        node.inputs, node.outputs, node.state, node.__dict__ = inputs, [], STALE, attrs
        node.meta, node._unknowns, node.bodies = meta, None, None
        return node

    @property
    def attrs(self) -> dict[str, Any]:
        return self.__dict__

    @property
    def output(self) -> Tensor:
        return self.outputs[0]

    @property
    def alive(self) -> bool:
        return self.id in self.graph._node

    @property
    def is_inferring(self) -> bool:
        """Whether an extension's `infer` function is at work on it."""
        return self.graph.inferring is self

    def is_op(self, *kinds: Kind) -> bool:
        """Whether it has one of these types, or is of one of these families of ops."""
        for kind in kinds:  # noqa: SIM110  # rules ask this of every node, and a generator takes twice as long
            if kind == self.type if isinstance(kind, str) else issubclass(self.definition, kind):
                return True
        return False

    def annotate(self, **annotations: Any) -> None:
        self.meta = self.meta.updated(**annotations)

    def unknown(self, key: Hashable, low: float = 0, high: float = math.inf) -> Symbol:
        """A size that only running this node tells. The same key gives the same symbol until the node is rewired."""
        if self._unknowns is None:
            self._unknowns = {}
        known = self._unknowns.get(key)
        if known is None or (known.low, known.high) != (low, high):
            known = self._unknowns[key] = Symbol("?", low, high)
        return known

    # Inference on demand

    def invalidate(self) -> None:
        """Have this node inferred again, after a change to its inputs or attributes."""
        if not self.is_inferring:  # an extension's `infer` may set attributes
            self._unknowns = None
            self._mark_stale()

    def invalidate_readers(self) -> None:
        for reader in self.readers():
            reader._mark_stale()

    def _mark_stale(self) -> None:
        pending = [self] if self.state == FRESH else []
        self.state = STALE
        self.graph.settled = False
        while pending:
            for reader in pending.pop().readers():
                if reader.state == FRESH:
                    reader.state = SUSPECT
                    pending.append(reader)

    def refresh(self) -> bool:
        """Infer whatever this node's outputs depend on. False while some of that is not wired yet."""
        path, visiting = [self], {self}
        while self.state:
            node = path[-1]
            if not node.is_wired():
                return False
            waiting = next((source.node for source in node.inputs if source is not None and source.node.state), None)
            if waiting is None:
                visiting.remove(path.pop())
                node._infer_again()
            elif waiting in visiting:
                raise Error(f"the graph has a cycle through '{waiting.name}'")
            else:
                path.append(waiting)
                visiting.add(waiting)
        return True

    def check_inferred(self) -> None:
        if not self.refresh():
            raise Error(f"{self.describe()}: an input of it, or of a node before it, is not connected")

    def is_wired(self) -> bool:
        """Whether every input that the op needs is connected. Optional ones may be left out at the end."""
        connected = [source is not None for source in self.inputs]
        count = sum(connected)
        return count >= self.definition.required_inputs and all(connected[:count])

    def _infer_again(self) -> None:
        was_stale, self.state = self.state == STALE, FRESH
        if not was_stale:
            return
        before = [(tensor.dtype, tensor.shape, id(tensor.constant), tensor.symbolic_value is None or tensor.elements)
                  for tensor in self.outputs]  # fmt: skip
        try:
            self.definition.update(self)
        except Exception as error:
            self.state = STALE
            raise located(error, self.describe()) from error
        self.state = FRESH  # restating an input with new facts has marked its readers
        after = [(tensor.dtype, tensor.shape, id(tensor.constant), tensor.symbolic_value is None or tensor.elements)
                 for tensor in self.outputs]  # fmt: skip
        if before != after:
            self.invalidate_readers()

    # Ports

    def readers(self) -> list[Node]:
        return [port.node for tensor in self.outputs for port in tensor.readers]

    def in_port(self, idx: int) -> InPort:
        while len(self.input_ports) <= idx:
            self.input_ports.append(InPort(self, len(self.input_ports)))
            self.inputs.append(None)  # type: ignore[arg-type]
        return self.input_ports[idx]

    def out_port(self, idx: int) -> Tensor:
        while len(self.outputs) <= idx:
            self.outputs.append(Tensor(self, len(self.outputs)))
        return self.outputs[idx]

    def in_ports(self) -> dict[int, InPort]:
        return dict(enumerate(self.input_ports))

    def out_ports(self) -> dict[int, Tensor]:
        return dict(enumerate(self.outputs))

    def add_input_port(self, idx: int, skip_if_exist: bool = False) -> None:
        self.in_port(idx)

    def add_output_port(self, idx: int, skip_if_exist: bool = False) -> None:
        self.out_port(idx)

    def is_in_port_connected(self, idx: int) -> bool:
        return idx < len(self.inputs) and self.inputs[idx] is not None

    def is_out_port_connected(self, idx: int) -> bool:
        return idx < len(self.outputs) and bool(self.outputs[idx].readers)

    def describe(self) -> str:
        """The node as messages name it."""
        return describe(self.name, self.type, self.inputs)

    def __repr__(self) -> str:
        return line(self)


def describe(name: str, op: str, inputs: list[Any]) -> str:
    signatures = ", ".join(source.signature for source in inputs[:8] if isinstance(source, Tensor))
    return f"node '{name}' ({op} of {signatures})" if signatures else f"node '{name}' ({op})"
