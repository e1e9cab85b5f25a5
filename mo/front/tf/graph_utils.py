"""Makes a node together with its constant inputs. Extensions for every framework import these from here."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from mo.graph.graph import Graph, Node
from mo.ops.boundary import Const
from mo.ops.op import Op


def create_op_with_const_inputs(
    graph: Graph,
    op: Callable[..., Op],
    port_value_dict: Mapping[int, Any],
    op_attrs: dict[str, Any] | None = None,
    input_node: Node | None = None,
) -> Node:
    """A new node with constants on the listed ports, and `input_node` on port 0."""
    node = op(graph, op_attrs or {}).create_node([] if input_node is None else [input_node])
    for idx, value in port_value_dict.items():
        constant = Const(graph, {"name": f"{node.name}/input_{idx}", "value": value}).create_node()
        node.in_port(idx).connect(constant.out_port(0))
    return node


def create_op_node_with_second_input(
    graph: Graph,
    op: Callable[..., Op],
    second_input_value: Any,
    op_attrs: dict[str, Any] | None = None,
    input_node: Node | None = None,
) -> Node:
    return create_op_with_const_inputs(graph, op, {1: second_input_value}, op_attrs, input_node)
