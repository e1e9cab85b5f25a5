"""The time in which users have a graph: in their passes, or between their calls.

They see the numbers that the file fixes. If they change nothing, the built-in passes get the very graph that they
would have got without them.
"""

from __future__ import annotations

from mo.graph.checkpoint import Checkpoint, Fingerprint
from mo.graph.dim import Dim, Shape, Symbol
from mo.graph.graph import Graph, Node
from mo.middle.input_sizes import as_symbols, declare, declared_shape, input_symbols, redeclare, try_symbols


class Editing:
    """Shows the numbers from now until `finish`.

    forced       the open input sizes that the ops forced at the start
    frees_sizes  once it is finished: whether an edit has removed an op that forced one of those
    """

    def __init__(self, graph: Graph) -> None:
        self._graph, self._known, self._checkpoint = graph, graph.facts, Checkpoint(graph)
        self.forced = forced_sizes(graph)
        self._symbolic = {node: declared_shape(node) for node in graph.parameters}
        graph.use_facts(graph.facts.copy())
        declare(graph, graph.meta.fixed_sizes)
        self._shown = {node: declared_shape(node) for node in graph.parameters}
        self._fingerprint = Fingerprint(graph)
        self.frees_sizes = False

    def may_free_sizes(self) -> bool:
        """Whether the graph may rely on an op that is gone. Until then it can stay with the user, which is cheaper."""
        return bool(self.forced) and self._fingerprint.has_changed()

    def finish(self) -> None:
        graph = self._graph
        if not self._fingerprint.has_changed():
            self._checkpoint.restore()
            return
        symbolic = {
            node: self._with_symbols(node)
            for node, shape in self._symbolic.items()
            if node.alive and self._shown[node] != shape
        }
        if symbolic:
            try_symbols(graph, symbolic, self._known)
        elif self.forced:
            redeclare(graph, {}, self._known)
        forced, remaining = forced_sizes(graph), input_symbols(graph)
        self.frees_sizes = any(size in remaining and forced.get(size) != to for size, to in self.forced.items())

    def _with_symbols(self, parameter: Node) -> Shape | None:
        """An input's shape for the built-in passes. Numbers that the user has set get new symbols."""
        shape = declared_shape(parameter)
        is_as_shown = shape == self._shown[parameter]
        return self._symbolic[parameter] if is_as_shown else as_symbols(shape, self._graph.meta.fixed_sizes)


def forced_sizes(graph: Graph) -> dict[Symbol, object]:
    """The open input sizes that the ops do not leave free, each with its number or the open sizes that it equals."""
    fixed = graph.meta.fixed_sizes
    groups: dict[Dim, list[Symbol]] = {}
    for symbol in dict.fromkeys(input_symbols(graph)):
        groups.setdefault(graph.facts.resolve(symbol), []).append(symbol)
    forced: dict[Symbol, object] = {}
    for size, symbols in groups.items():
        number = size if isinstance(size, int) else next((fixed[symbol] for symbol in symbols if symbol in fixed), None)
        if len(symbols) > 1 or not isinstance(size, Symbol):
            forced |= {symbol: symbols if number is None else number for symbol in symbols if symbol not in fixed}
    return forced
