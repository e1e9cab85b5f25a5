"""The Model Optimizer's forms of a front pass."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar

from mo.error import Error
from mo.graph.graph import Graph, Node
from mo.middle.patterns import Match
from mo.middle.replacement import ReplacementPattern


class FrontReplacementPattern(ReplacementPattern):
    phase = "front"


class FrontReplacementSubgraph(FrontReplacementPattern):
    """Define `pattern()` and `replace_sub_graph(graph, match)`."""

    def replace_sub_graph(self, graph: Graph, match: Match) -> Any:
        super().replace_pattern(graph, match)

    def replace_pattern(self, graph: Graph, match: Match) -> Any:
        self.replace_sub_graph(graph, match)


class FrontReplacementOp(FrontReplacementSubgraph):
    """Define `op`, and `replace_op(graph, node)`, which returns a node id or an (id, port) pair for each output."""

    op: ClassVar[str | None] = None

    def pattern(self) -> dict[str, Any]:
        return {"nodes": [("op", {"op": self.op})]} if self.op else {}

    def replace_op(self, graph: Graph, node: Node) -> Sequence[str | tuple[str, int]] | None:
        raise NotImplementedError(f"{type(self).__name__} must define replace_op(graph, node)")

    def replace_sub_graph(self, graph: Graph, match: Match) -> None:
        node = match["op"]
        readers = {tensor: list(tensor.readers) for tensor in node.outputs}
        ends = self.replace_op(graph, node) or ()
        if isinstance(ends, str | Node):
            raise Error("replace_op must return a list, with a node id for each output")
        for (old, ports), end in zip(readers.items(), ends, strict=False):
            id, idx = (end, 0) if isinstance(end, str | Node) else end
            new = (id if isinstance(id, Node) else Node(graph, id)).out_port(idx)
            if new is not old:
                graph.replace(
                    old, new, [port for port in ports if port.node.alive and port.get_source() in (old, None)]
                )
        if node.alive and ends and not node.readers():
            graph.remove(node)
