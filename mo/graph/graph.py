"""The graph. Four primitives change its topology: add, remove, link and unlink."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np

from mo.error import Error
from mo.graph.dim import is_static
from mo.graph.facts import Facts
from mo.graph.listing import listing
from mo.graph.meta import GraphMeta
from mo.graph.networkx_adapter import NetworkxAdapter
from mo.graph.node import Kind, Node
from mo.graph.port import InPort, Tensor
from mo.graph.rt_info import ModelInfo
from mo.graph.types import Array

__all__ = ["Graph", "Node", "rename_node", "rename_nodes"]


class Graph(NetworkxAdapter, ModelInfo):
    """A MultiDiGraph whose node data are the Nodes, and whose edge keys are the readers' port numbers.

    parameters, results  the inputs and outputs, in order
    sinks                the nodes that have an effect, such as storing state, and so stay though no output needs them
    meta                 the model's annotations
    amend                if set, the builder asks it for the inputs of each node: (builder, op, inputs, attrs)
    inferring            the node on which an extension's `infer` function is at work
    revision             grows with every change of topology
    settled              False while some node may be stale
    """

    def __init__(self, outer: Graph | None = None, **attrs: Any) -> None:
        super().__init__(**{**(outer.graph if outer is not None else {"layout": "NCHW"}), **attrs})
        self.facts: Facts = Facts(outer.facts if outer is not None else None)
        self.meta: GraphMeta = outer.meta if outer is not None else GraphMeta()
        self.parameters: list[Node] = []
        self.results: list[Node] = []
        self.sinks: list[Node] = []
        self.small_constants: dict[tuple[Any, ...], tuple[Tensor, Array]] = {}
        self.inferring: Node | None = None
        self.amend: Callable[..., list[Tensor]] | None = None
        self.stage = "front"
        self.settled = True
        self._by_type: dict[str, dict[Node, None]] = {}
        self._suffixes: dict[str, int] = {}
        self._facts_applied = 0
        self._order: tuple[object, list[Node]] = (None, [])

    # The primitives

    def add(self, node: Node) -> Node:
        """Add a draft node and link its inputs."""
        node.id = node.name = self.unique_id(node.name)
        self._node[node.id] = node
        self._by_type.setdefault(node.type, {})[node] = None
        node.input_ports = [InPort(node, idx) for idx in range(len(node.inputs))]
        for port, source in zip(node.input_ports, node.inputs, strict=True):
            if source is not None:
                self.link(source, port)
        if node.type == "Parameter":
            self.parameters.append(node)
        elif node.type == "Result":
            self.results.append(node)
        elif node.definition.has_effect:
            self.sinks.append(node)
        if node.state:
            self.settled = False
        self.revision += 1
        return node

    def remove(self, node: Node) -> None:
        for port in node.input_ports:
            self.unlink(port)
        for tensor in node.outputs:
            if tensor.readers:
                tensor.disconnect()
        del self._node[node.id], self._by_type[node.type][node]
        self._suffixes.setdefault(node.id, 0)
        if node.type == "Parameter":
            self.parameters.remove(node)
        elif node.type == "Result":
            self.results.remove(node)
        elif node in self.sinks:
            self.sinks.remove(node)
        self.revision += 1

    def link(self, source: Tensor, port: InPort) -> None:
        if self._node.get(source.node.id) is not source.node:
            raise Error(f"'{source.node.name}' is not in the graph of '{port.node.name}'")
        port.node.inputs[port.idx] = source
        source.readers[port] = None
        self.revision += 1

    def unlink(self, port: InPort) -> None:
        inputs = port.node.inputs
        if (source := inputs[port.idx]) is not None:
            inputs[port.idx] = None  # type: ignore[call-overload]
            del source.readers[port]
            self.revision += 1

    # Edits

    def unique_id(self, prefix: str = "") -> str:
        """An id that no node has, or ever had."""
        id = prefix
        while id in self._node or id in self._suffixes or not id:
            self._suffixes[prefix] = suffix = self._suffixes.get(prefix, 0) + 1
            id = f"{prefix}_{suffix}"
        return id

    def retype(self, node: Node, definition: Any) -> None:
        """Make `node` another op, in place."""
        if node.type != definition.type and {node.type, definition.type} & {"Parameter", "Result"}:
            raise Error(f"a {node.type} cannot become a {definition.type}: make a new node instead")
        del self._by_type[node.type][node]
        node.definition, node.type = definition, definition.type
        self._by_type.setdefault(node.type, {})[node] = None
        self.sinks = [sink for sink in self.sinks if sink is not node] + [node] * definition.has_effect
        node.invalidate()

    def replace(self, old: Tensor, new: Tensor, readers: Iterable[InPort] | None = None) -> None:
        """Have the readers of `old` (by default all of them) read `new`, which takes over its tensor names."""
        news = new.node.state or not _same_facts(old, new)
        for port in list(old.readers if readers is None else readers):
            if news:
                port.set_source(new)
            else:
                self.unlink(port)
                self.link(new, port)
        self.move_names(old, new)

    def move_names(self, old: Tensor, new: Tensor) -> None:
        """A model input keeps exactly its own names."""
        if old.names and old is not new and "Parameter" not in (old.node.type, new.node.type):
            new.names += old.names
            old.names = []

    def prune(self, node: Node) -> dict[Node, list[Tensor]]:
        """Remove `node` if nothing needs it, and so on upstream. Returns the removed nodes, with what they read."""
        pending, removed = [node], {}
        while pending:
            node = pending.pop()
            is_kept = node.type in ("Parameter", "Result") or node.definition.has_effect
            if not is_kept and not node.readers() and node.id in self._node:
                removed[node] = sources = [source for source in node.inputs if source is not None]
                self.remove(node)
                pending += [source.node for source in sources if not source.readers]
        return removed

    def clean_up(self) -> list[Node]:
        """Remove what no output needs, and infer what is stale. Returns the rest, in order."""
        live = self.ordered()
        if len(live) < len(self._node):
            keep = set(live)
            dead = [node for node in self._node.values() if node not in keep]
            for node in dead:
                for port in node.input_ports:
                    self.unlink(port)
            for node in dead:
                self.remove(node)
            self._order = (self._ends(), live[:])  # the dead had no part in it
        if self._facts_applied != len(self.facts.bindings):
            self._facts_applied = len(self.facts.bindings)
            for node in live:
                for tensor in node.outputs:
                    self.apply_facts(tensor)
        if not self.settled:
            for node in live:
                if node.state and not node.refresh():
                    raise Error(f"{node.describe()}: an input is not connected")
            self.settled = True
        return live

    def use_facts(self, facts: Facts) -> None:
        """Go on with other facts, here and in the bodies."""
        for part in self.with_bodies():
            part.facts = facts if part is self else Facts(facts)

    def infer_afresh(self, facts: Facts) -> None:
        """Infer every node again, knowing only `facts`."""
        self.use_facts(facts)
        for part in self.with_bodies():
            part._facts_applied = len(facts.bindings)
            for node in part._node.values():
                if node.type != "Const":
                    node.invalidate()
        self.clean_up()

    def apply_facts(self, tensor: Tensor) -> None:
        """Restate a tensor's shape and elements with all that has been learned since it was inferred."""
        if tensor.facts_applied == len(self.facts.bindings):
            return
        tensor.facts_applied = len(self.facts.bindings)
        if tensor.shape:
            tensor.shape = self.facts.resolve_all(tensor.shape)
        if (sizes := tensor.symbolic_value) is not None:
            elements = tuple(sizes.ravel().tolist())
            if (resolved := self.facts.resolve_all(elements)) != elements:
                if is_static(resolved):
                    tensor.constant, tensor.symbolic_value = (
                        np.array(resolved).astype(tensor.dtype).reshape(sizes.shape),
                        None,
                    )
                    tensor.node.invalidate_readers()
                else:
                    tensor.symbolic_value = np.array(resolved, object).reshape(sizes.shape)

    # Queries

    def ordered(self) -> list[Node]:
        """The parameters, then each node that an output needs, after its inputs."""
        if self._order[0] != (ends := self._ends()):
            self._order = (ends, self._sorted())
        return list(self._order[1])

    def _ends(self) -> object:
        """All that the order depends on."""
        return self.revision, tuple(self.parameters), (*self.results, *self.sinks)

    def _sorted(self) -> list[Node]:
        order = list(self.parameters)
        done = dict.fromkeys(order, True)
        for result in self.results + self.sinks:
            if result in done:
                continue
            path = [(result, iter(result.inputs))]
            while path:
                node, inputs = path[-1]
                for source in inputs:
                    if source is None or (state := done.get(source.node)):
                        continue
                    if state is not None:
                        raise Error(f"the graph has a cycle through '{source.node.name}'")
                    done[source.node] = False
                    path.append((source.node, iter(source.node.inputs)))
                    break
                else:
                    done[node] = True
                    order.append(node)
                    path.pop()
        return order

    def of_type(self, *kinds: Kind) -> list[Node]:
        """The nodes of these types, or of these families of ops."""
        return [node for kind in kinds for node in self._of_kind(kind)]

    def has_type(self, *types: str) -> bool:
        """Whether there is a node of one of these types. Unlike `of_type`, a rule may ask this at every node."""
        return any(self._by_type.get(name) for name in types)

    def _of_kind(self, kind: Kind) -> Iterable[Node]:
        if isinstance(kind, str):
            return self._by_type.get(kind, ())
        return (node for nodes in self._by_type.values() if nodes and next(iter(nodes)).is_op(kind) for node in nodes)

    def get_op_nodes(self, **attrs: Any) -> list[Node]:
        """The nodes that have these attribute values."""
        return [node for node in self._node.values() if node.matches(attrs)]

    def with_bodies(self) -> Iterator[Graph]:
        """This graph, then every graph nested in it."""
        yield self
        for node in [node for node in self._node.values() if node.bodies]:
            for body in node.bodies.values():
                yield from body.graph.with_bodies()

    def __str__(self) -> str:
        return "\n".join(listing(self))

    def __repr__(self) -> str:
        return f"<Graph '{self.name}' of {len(self)} nodes>"


def _same_facts(a: Tensor, b: Tensor) -> bool:
    """Whether inference would make the same of either tensor, where that is cheap to tell."""
    if a.dtype != b.dtype or a.shape != b.shape:
        return False
    if a.symbolic_value is not None and b.symbolic_value is not None:
        return a.elements == b.elements
    x, y = a.constant, b.constant
    if isinstance(x, np.ndarray) and isinstance(y, np.ndarray) and x.size <= 64:
        return x.tobytes() == y.tobytes()
    return x is y and a.symbolic_value is b.symbolic_value


def rename_node(node: Node, name: str) -> None:
    node.name = name


def rename_nodes(renames: Iterable[tuple[Node, str]]) -> None:
    for node, name in renames:
        rename_node(node, name)
