"""What networkx sees of a graph. Its algorithms may read everything; its ways to edit are routed or refused."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, NoReturn

import networkx as nx
from networkx.classes.reportviews import NodeDataView, NodeView

from mo.error import Error
from mo.graph.node import Body, Link, Node
from mo.graph.port import InPort, Tensor

# An edge's attributes: the numbers of its two ports, and whatever users add, such as a weight.
Edge = dict[str, Any]
# By the neighbour's id, and then by the reader's port.
Edges = dict[str, dict[int, Edge]]

_ADVICE = {
    "add_node": "make nodes with an op, as in Relu(graph, {'name': 'r'}).create_node()",
    "add_edge": "write source.out_port(i).connect(reader.in_port(j))",
    "remove_edge": "write reader.in_port(j).disconnect(), or get_connection().set_source(port) to rewire it",
}


def _refusal(method: str, like: str) -> Any:
    def refuse(self: object, *arguments: Any, **keywords: Any) -> NoReturn:
        raise Error(
            f"graph.{method}() would let the edges and the ports disagree: {_ADVICE[like]}. "
            "If networkx has called it, give that algorithm nx.MultiDiGraph(graph)"
        )

    return refuse


class _Adjacency(Mapping[str, Edges]):
    """The edges as networkx keeps them, read off the ports when it asks. So they cost nothing, and cannot disagree."""

    def __init__(self, graph: NetworkxAdapter, find: Callable[[Node], Iterator[tuple[Node, InPort]]]) -> None:
        self._graph, self._find = graph, find
        self._known: dict[str, Edges] = {}
        self._revision = -1

    def __getitem__(self, id: str) -> Edges:
        if self._revision != self._graph.revision:
            self._known, self._revision = {}, self._graph.revision
        if id not in self._known:
            found: Edges = {}
            for other, port in self._find(self._graph._node[id]):
                found.setdefault(other.id, {})[port.idx] = self._graph._edge_into(port)
            self._known[id] = found
        return self._known[id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._graph._node)

    def __len__(self) -> int:
        return len(self._graph._node)

    def __repr__(self) -> str:
        return repr(dict(self))


def _successors(node: Node) -> Iterator[tuple[Node, InPort]]:
    return ((port.node, port) for tensor in node.outputs for port in tensor.readers)


def _predecessors(node: Node) -> Iterator[tuple[Node, InPort]]:
    return ((source.node, port) for port in node.input_ports if (source := port.get_source()))


class _Entry(tuple[str, Any]):
    """An id with its data. networkx tells that from a mere id by its having no hash, and a Node has one."""

    __hash__ = None  # type: ignore[assignment]


class _Entries(NodeDataView):  # type: ignore[type-arg]
    def __iter__(self) -> Iterator[Any]:
        return map(_Entry, super().__iter__())


class _Nodes(NodeView):  # type: ignore[type-arg]
    def data(self, data: Any = True, default: Any = None) -> Any:
        return _Entries(self._nodes, True) if data is True else super().data(data, default)  # type: ignore[attr-defined]

    def __call__(self, data: Any = False, default: Any = None) -> Any:
        return self.data(data, default)

    def items(self) -> Any:
        return self.data()


class Portless(nx.MultiDiGraph):  # type: ignore[type-arg]
    """An ordinary MultiDiGraph, but that its nodes' data may be Nodes, as in a view of a graph."""

    @cached_property
    def nodes(self) -> Any:
        return _Nodes(self)


class NetworkxAdapter(Portless):
    _node: dict[str, Any]

    def __init__(self, **attrs: Any) -> None:
        super().__init__(**attrs)
        self.revision = 0
        self._adj = self._succ = _Adjacency(self, _successors)
        self._pred = _Adjacency(self, _predecessors)
        self._edges_seen: dict[tuple[str, int, str, int], Edge] = {}

    def _edge_into(self, port: InPort) -> Edge:
        """The same dict from either end, and after edits elsewhere."""
        source = port.node.inputs[port.idx]
        ends = (source.node.id, source.idx, port.node.id, port.idx)
        return self._edges_seen.setdefault(ends, {"out": source.idx, "in": port.idx})

    @property  # type: ignore[misc]
    def __class__(self) -> Any:
        """networkx fills a new `G.__class__()` to make views and derived graphs, and those have no ports."""
        return Portless

    add_node, add_nodes_from = (_refusal(name, "add_node") for name in ("add_node", "add_nodes_from"))
    add_edge, add_edges_from, create_edge = (
        _refusal(name, "add_edge") for name in ("add_edge", "add_edges_from", "create_edge")
    )
    remove_edge, remove_edges_from, clear_edges = (
        _refusal(name, "remove_edge") for name in ("remove_edge", "remove_edges_from", "clear_edges")
    )

    @property
    def node(self) -> Any:
        return self.nodes

    def remove(self, node: Node) -> None:
        raise NotImplementedError

    def remove_node(self, n: str) -> None:
        self.remove(Node(self, n))  # type: ignore[arg-type]

    def remove_nodes_from(self, nodes: Iterable[str]) -> None:
        for id in list(nodes):
            if id in self:
                self.remove_node(id)

    def clear(self) -> None:
        self.remove_nodes_from(self)

    # networkx would give live views here, or deep copies of the nodes and their weights.

    def subgraph(self, nodes: Any) -> Any:
        return super().subgraph(nodes).copy()

    def reverse(self, copy: bool = True) -> Any:
        return super().copy().reverse(copy=False).copy()

    def to_directed(self, as_view: bool = False) -> Any:
        return super().copy()

    def to_undirected(self, *arguments: Any, **keywords: Any) -> Any:
        return super().copy().to_undirected(as_view=True).copy()

    def copy(self, as_view: bool = False) -> Any:
        """A graph that can be edited apart from this one. It has the same ids, and shares the weights."""
        return _copy(self, None)

    def __deepcopy__(self, memo: object) -> Any:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        from mo.graph.packing import packed, unpacked

        return unpacked, (packed(self),)


def _copy(graph: Any, outer: Any) -> Any:
    twin = type(graph)(outer, **graph.graph)
    if outer is None:
        twin.facts, twin.meta = graph.facts.copy(), copy.copy(graph.meta)
    nodes: dict[Node, Node] = {}
    for node in graph.nodes.values():
        attrs = {key: copy.copy(value) if type(value) in (list, dict) else value for key, value in node.attrs.items()}
        nodes[node] = new = twin.add(Node.draft(twin, node.definition, node.id, [], attrs, node.meta))
        new.name, new.state, new._unknowns = node.name, node.state, copy.copy(node._unknowns)
        for tensor in node.outputs:
            _copy_tensor(tensor, new.out_port(tensor.idx))
    for node, new in nodes.items():
        for idx, source in enumerate(node.inputs):
            port = new.in_port(idx)
            if source is not None:
                twin.link(nodes[source.node].outputs[source.idx], port)
        new.bodies = node.bodies and {tag: _copy_body(body, twin) for tag, body in node.bodies.items()}
    for ends in ("parameters", "results", "sinks"):
        setattr(twin, ends, [nodes[node] for node in getattr(graph, ends)])
    twin.stage = graph.stage
    return twin


def _copy_tensor(tensor: Tensor, new: Tensor) -> None:
    new.dtype, new.shape, new.names = tensor.dtype, tensor.shape, list(tensor.names)
    new.constant, new.symbolic_value = tensor.constant, tensor.symbolic_value


def _copy_body(body: Body, outer: Any) -> Body:
    graph = _copy(body.graph, outer)
    inputs, outputs = (
        [Link(link.port, graph.nodes[link.node.id], dict(link.attrs)) for link in links]
        for links in (body.inputs, body.outputs)
    )
    return Body(graph, inputs, outputs, [(graph.nodes[a.id], graph.nodes[b.id]) for a, b in body.back_edges])
