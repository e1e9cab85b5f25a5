"""The Model Optimizer's form of a pass: a class with a pattern, or with a method that edits the whole graph."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar

from mo.error import Error, located
from mo.graph.graph import Graph, Node
from mo.graph.weights import load
from mo.legacy.patterns import Match, Pattern
from mo.middle.passes import GraphPass, Placement, graph_pass
from mo.ops.builder import Builder


class ReplacementPattern:
    """Define `pattern()` and `replace_pattern(graph, match)`, or `find_and_replace_pattern(graph)`.

    graph_condition      predicates on the graph, which must all hold
    run_not_recursively  leaves the bodies of If and Loop alone

    Dead nodes are removed and shapes inferred after every pass, whatever the two `force_` flags say.
    """

    phase: ClassVar[str]
    id: ClassVar[str | None] = None
    enabled: ClassVar[bool] = True
    graph_condition: ClassVar[Sequence[Callable[[Graph], Any]]] = ()
    run_not_recursively: ClassVar[bool] = False
    force_clean_up: ClassVar[bool] = False
    force_shape_inference: ClassVar[bool] = False

    def run_after(self) -> Sequence[Any]:
        return []

    def run_before(self) -> Sequence[Any]:
        return []

    def pattern(self) -> dict[str, Any]:
        return {}

    def replace_pattern(self, graph: Graph, match: Match) -> Any:
        raise NotImplementedError(f"{type(self).__name__} has a pattern, and no method that replaces it")

    def find_and_replace_pattern(self, graph: Graph) -> Any:
        if description := self.pattern():
            pattern = Pattern(**description)
            for match in pattern.matches(graph):
                if pattern.still_fits(match):
                    self.replace_match(graph, match)

    def replace_match(self, graph: Graph, match: Match) -> None:
        named = next((node for node in match.values() if node.inputs), next(iter(match.values())))
        copies = own_constants(match.values())
        match = {alias: copies.get(node, node) for alias, node in match.items()}
        for node in match.values():
            if node.type == "Const":
                node.value = load(node.value)
                node.annotate(shared=False)
        try:
            self.replace_pattern(graph, match)
        except Exception as error:
            raise located(error, named.describe()) from error

    def as_pass(self) -> GraphPass:
        cls = type(self)

        def run(graph: Graph) -> None:
            if all(condition(graph) for condition in cls.graph_condition or ()):
                if cls.find_and_replace_pattern is not ReplacementPattern.find_and_replace_pattern:
                    own_constants(graph.ordered())
                    graph.clean_up()
                self.find_and_replace_pattern(graph)

        place = Placement(self.phase, self.run_after() or (), self.run_before() or ())
        return GraphPass(cls.__name__, run, not self.run_not_recursively, place)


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


class MiddleReplacementPattern(ReplacementPattern):
    phase = "middle"


class BackReplacementPattern(ReplacementPattern):
    phase = "back"


def own_constants(nodes: Iterable[Node]) -> dict[Node, Node]:
    """Give `nodes` their own copies of the constants that the builder shares, which these passes edit and remove.

    Returns a copy of each such constant.
    """
    copies: dict[Node, Node] = {}
    for node in nodes:
        own: dict[Node, Node] = {}
        for port, source in zip(node.input_ports, list(node.inputs), strict=True):
            if source is not None and source.node.meta.shared:
                if source.node not in own:
                    builder = Builder(node.graph, simplify=False)
                    own[source.node] = builder.const(source.node.value.copy(), name=source.node.name).node
                    own[source.node].name, own[source.node].meta = (
                        source.node.name,
                        source.node.meta._replace(shared=False, unshared=True),
                    )
                node.graph.unlink(port)
                node.graph.link(own[source.node].output, port)
        copies |= own
    return copies


@graph_pass
def share_constants(graph: Graph) -> None:
    """Undo `own_constants`: the built-in passes find equal nodes by their having the same inputs."""
    b = Builder(graph)
    for node in graph.of_type("Const"):
        if node.meta.unshared and not node.output.names:
            b.name = node.name.removesuffix("/Const")
            graph.replace(node.output, b.const(node.value))
