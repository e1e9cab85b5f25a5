"""Checks that a graph agrees with itself: its ports with its edges and indexes, and its shapes with its ops."""

from __future__ import annotations

from collections.abc import Iterator

from mo.graph.dim import Shape, may_be, show
from mo.graph.graph import Graph, Node
from mo.graph.types import short_name


def assert_invariants(graph: Graph) -> None:
    """Raise with what is wrong, in the graph or in its bodies."""
    __tracebackhide__ = True
    faults = [fault for part in graph.with_bodies() for fault in _wiring_faults(part)] or list(_stale_tensors(graph))
    if faults:
        raise AssertionError("\n  ".join(["the graph is not consistent:", *faults[:10]]))


def _wiring_faults(graph: Graph) -> Iterator[str]:
    nodes: list[Node] = list(graph.nodes.values())
    edges = set()
    for node in nodes:
        if node.graph is not graph or Node(graph, node.id) is not node:
            yield f"'{node.name}' is filed under another graph or id"
        for port, source in zip(node.input_ports, node.inputs, strict=True):
            if source is None:
                continue
            edges.add((source.node.id, node.id, port.idx, source.idx))
            if port not in source.readers or source.node.graph is not graph or not source.node.alive:
                yield f"{port} reads '{source.label}', which is elsewhere or does not know it"
        for tensor in node.outputs:
            for port in tensor.readers:
                if not port.node.alive or port.get_source() is not tensor:
                    yield f"'{tensor.label}' lists {port} as its reader, which it is not"
    if edges != {(source, reader, ports["in"], ports["out"]) for source, reader, ports in graph.edges(data=True)}:
        yield "the edges that networkx sees are not those of the ports"
    for name, listed, wanted in (
        ("parameters", graph.parameters, graph.of_type("Parameter")),
        ("results", graph.results, graph.of_type("Result")),
        ("sinks", graph.sinks, [node for node in nodes if node.definition.has_effect]),
        ("nodes by type", graph.of_type(*{node.type for node in nodes}), nodes),
    ):
        if len(listed) != len(wanted) or set(listed) != set(wanted):
            yield f"its list of {name} is out of date"


def _stale_tensors(graph: Graph) -> Iterator[str]:
    """The tensors whose type or shape contradicts what inferring the graph again gives."""
    graph.clean_up()
    fresh = graph.copy()
    fresh.infer_afresh(fresh.facts)
    for part, twin in zip(graph.with_bodies(), fresh.with_bodies(), strict=True):
        for node in part.ordered():
            for x, y in zip(node.outputs, twin.nodes[node.id].outputs, strict=True):
                if x.dtype != y.dtype or not _may_agree(x.shape, y.shape):
                    yield f"'{x.label}' is {x.signature}, and its op gives {short_name(y.dtype)}{show(y.shape)}"


def _may_agree(a: Shape | None, b: Shape | None) -> bool:
    if a is None or b is None:
        return True
    return len(a) == len(b) and all(may_be(x - y, 0) for x, y in zip(a, b, strict=True))
