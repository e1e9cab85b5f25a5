"""Graphs from dicts, as tests written for the Model Optimizer build them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from mo.error import Error
from mo.graph.graph import Graph, Node
from mo.legacy.factory import Op
from mo.ops.catalog import find_op_class
from mo.options import Options

Nodes = dict[str, dict[str, Any]]
Edges = list[tuple[str, str, dict[str, int]]]


def regular_op(name: str, kwargs: Mapping[str, Any]) -> Nodes:
    return {name: dict(kwargs)}


def const(name: str, value: Any) -> Nodes:
    return {name: {"op": "Const", "value": value}}


def result(name: str = "output") -> Nodes:
    return {name: {"op": "Result"}}


def connect(source: str, reader: str) -> Edges:
    """`connect("split:1", "0:add")` joins output 1 of `split` to input 0 of `add`. A port that is left out is 0."""
    name, _, out = source.rpartition(":")
    idx, _, reader_name = reader.partition(":")
    source, out = (name, out) if name and out.isdecimal() else (source, "0")
    reader, idx = (reader_name, idx) if reader_name and idx.isdecimal() else (reader, "0")
    return [(source, reader, {"out": int(out), "in": int(idx)})]


connect_front = connect


def build_graph(
    nodes_attrs: Mapping[str, Mapping[str, Any]],
    edges: Sequence[Sequence[Any]],
    update_attributes: Mapping[str, Mapping[str, Any]] | None = None,
    nodes_with_edges_only: bool = False,
    cli: Any = None,
) -> Graph:
    """The keys are the nodes' ids. An edge without an "in" takes its reader's next free port."""
    graph = Graph(cmd_params=cli or Options())
    joined = {id for edge in edges for id in edge[:2]}
    for id, attrs in nodes_attrs.items():
        if id in joined or not nodes_with_edges_only:
            _add_node(graph, id, {**attrs, **(update_attributes or {}).get(id, {})})
    for source, reader, *rest in edges:
        ports, node = rest[0] if rest else {}, Node(graph, reader)
        free = next(idx for idx in range(len(node.inputs) + 1) if not node.is_in_port_connected(idx))
        Node(graph, source).out_port(ports.get("out", 0)).connect(node.in_port(ports.get("in", free)))
    return graph


def _add_node(graph: Graph, id: str, attrs: dict[str, Any]) -> None:
    if attrs.pop("kind", "op") == "data":
        raise Error(f"'{id}' is a data node, and there are none: join the ops directly, and give a Parameter a 'shape'")
    names = [name for key in ("type", "op") if (name := attrs.get(key))]
    op = next((Op.get_op_class_by_name(name) for name in names if find_op_class(name)), Op)
    defaults = {"shape": None} if "Parameter" in names else {"op": next(iter(names), id)}
    op(graph, defaults, {**attrs, "name": id}).create_node().name = attrs.get("name", id)
