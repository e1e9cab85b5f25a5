"""Whether two graphs are the same, for tests."""

from __future__ import annotations

from mo.graph.graph import Graph, Node
from mo.utils.ir_engine.differences import differences


def compare_graphs(
    graph: Graph,
    graph_ref: Graph,
    last_node: str | None = None,
    last_node_ref: str | None = None,
    check_op_attrs: bool | None = None,
    rtol: float = 1e-5,
    atol: float = 1e-8,
) -> tuple[bool, list[str]]:
    """Compare structure, shapes, attributes and weights. Returns whether all agree, and a line for each difference.

    Given the id of a `last_node`, only what lies upstream of it counts, and attributes only with `check_op_attrs`.
    """
    ends = None if last_node is None else (Node(graph, last_node), Node(graph_ref, last_node_ref or last_node))
    checks_attributes = ends is None if check_op_attrs is None else check_op_attrs
    found = differences(graph, graph_ref, rtol, atol, names=False, ends=ends)
    messages = [str(difference) for difference in found if checks_attributes or difference.kind != "attribute"]
    return not messages, messages
