"""Applies rules to a graph until none applies."""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import count
from typing import NamedTuple, TypeAlias

from mo.error import Error, located
from mo.graph.graph import Graph, Node
from mo.graph.meta import PLAIN, Meta
from mo.graph.port import Tensor
from mo.middle.passes import Rule
from mo.ops.builder import Builder

# Rules that undo each other would never stop. Honest ones need a few rewrites a node at most.
_REWRITES_PER_NODE, _SPARE_REWRITES = 20, 1000


class Declined(NamedTuple):
    """Why a rule has left a node alone."""

    rule: str
    node: str
    reason: str

    def __str__(self) -> str:
        return f"{self.rule} declines '{self.node}': {self.reason}"


# By the names of the rule and the node. Only a rule's last answer counts.
Refusals: TypeAlias = dict[tuple[str, str], Declined]
_REFUSALS: ContextVar[Refusals | None] = ContextVar("refusals", default=None)


@contextmanager
def noting(refusals: Refusals | None) -> Iterator[None]:
    """Have the rules that this thread runs give their reasons, unless `refusals` is None."""
    token = _REFUSALS.set(refusals)
    try:
        yield
    finally:
        _REFUSALS.reset(token)


def rewrite(graph: Graph, rules: Sequence[Rule], spares_workarounds: bool = False) -> Counter[str]:
    """Visit the nodes from the inputs on, and again those that a rewrite touches. Returns how often each rule fired."""
    if all(rule.types and not graph.of_type(*rule.types) for rule in rules):
        return Counter()
    return _Worklist(graph, rules, spares_workarounds).run()


class _Worklist:
    def __init__(self, graph: Graph, rules: Sequence[Rule], spares_workarounds: bool) -> None:
        self.graph, self.builder = graph, Builder(graph)
        self.rules, self.spares_workarounds = rules, spares_workarounds
        self.has_workarounds = any(rule.is_workaround for rule in rules)
        self.rules_by_op: dict[type, list[Rule]] = {}
        self.places = {node: place for place, node in enumerate(graph.ordered())}
        self.heap: list[tuple[int, int, Node]] = []
        self.queued: set[Node] = set()
        self.arrivals = count()
        self.enqueue(self.places, 0)
        self.reasons: dict[tuple[str, Node], list[str]] = {}

    def rules_for(self, node: Node) -> list[Rule]:
        found = self.rules_by_op.get(node.definition)
        if found is None:
            found = [rule for rule in self.rules if (node.is_op(*rule.types) if rule.types else node.type != "Const")]
            self.rules_by_op[node.definition] = found
        if made_by := node.meta.workarounds:
            return [] if self.spares_workarounds else [rule for rule in found if rule.name not in made_by]
        return found

    def enqueue(self, nodes: Iterable[Node], place: int) -> None:
        """A new node takes the `place` of the one that it replaces."""
        for node in nodes:
            if node not in self.queued and self.rules_for(node):
                self.queued.add(node)
                heapq.heappush(self.heap, (self.places.setdefault(node, place), next(self.arrivals), node))

    def run(self) -> Counter[str]:
        fired = Counter[str]()
        budget = _REWRITES_PER_NODE * len(self.places) + _SPARE_REWRITES
        refusals = _REFUSALS.get()
        apply = self.apply if refusals is None else self.apply_and_explain
        while self.heap:
            place, _, node = heapq.heappop(self.heap)
            self.queued.remove(node)
            if not node.alive or (node.state and not node.refresh()):
                continue
            wrappers = _wrappers(node) if self.has_workarounds else ()
            for rule in self.rules_for(node):
                if rule.name not in wrappers and apply(rule, node, place):
                    fired[rule.name] += 1
                    if (budget := budget - 1) < 0:
                        raise Error(f"the rule {rule.name} never stops rewriting, last at node '{node.name}'")
                    break
        if refusals is not None:
            self.note_reasons(refusals)
        return fired

    def apply(self, rule: Rule, node: Node, place: int) -> bool:
        b = self.builder
        b.name, b.meta = node.name, _inherited(rule, node) if rule.is_workaround or node.meta.precise else PLAIN
        try:
            found = rule.function(b, node)
            if found is None and not b.created:
                return False
            replaced = found is not None and self.replace(node, [found] if isinstance(found, Tensor) else found, place)
        except Exception as error:
            raise located(error, f"rule {rule.name} at {node.describe()}") from error
        while b.created:
            self.graph.prune(b.created.pop())
        return replaced

    def apply_and_explain(self, rule: Rule, node: Node, place: int) -> bool:
        self.builder.reasons = self.reasons[rule.name, node] = []
        return self.apply(rule, node, place)

    def note_reasons(self, refusals: Refusals) -> None:
        """A node that has since been replaced needs no explaining."""
        for (rule, node), reasons in self.reasons.items():
            refusals.pop((rule, node.name), None)
            if reasons and node.alive:
                refusals[rule, node.name] = Declined(rule, node.name, "; ".join(dict.fromkeys(reasons)))

    def replace(self, node: Node, replacements: Sequence[Tensor], place: int) -> bool:
        created, touched = self.builder.created, []
        if any(old.readers for old in node.outputs[len(replacements) :]):
            raise Error(f"{len(replacements)} tensors cannot replace {len(node.outputs)} outputs that are read")
        for old, new in zip(node.outputs, replacements, strict=False):
            readers = [port for port in old.readers if port.node not in created and port.node is not new.node]
            if new is not old and readers:
                self.graph.replace(old, new, readers)
                touched += [port.node for port in readers]
        if not touched:
            return False
        for absorbed, sources in self.graph.prune(node).items():
            if absorbed.meta.precise and absorbed.type != "Const":
                _mark_precise(created)
            for source in sources:
                if len(source.readers) == 1:  # a fusion may have waited for this
                    (port,) = source.readers
                    touched += [port.node, *port.node.readers()]
        if replacements[0].node in created and not node.alive:
            replacements[0].node.name = node.name
        if self.builder.meta.workarounds:  # a fault may lie in what reads a node, and these have new readers
            touched += [x.node for new in created if new.alive for x in new.inputs if x is not None]
        self.enqueue(created + touched, place)
        return True


def _wrappers(node: Node) -> list[str]:
    """The work-arounds that have already kept this node, and put their own nodes behind it."""
    readers = [reader for reader in node.readers() if reader.type != "ShapeOf"] or node.readers()
    names = readers[0].meta.workarounds if readers else ()
    return [name for name in names if all(name in reader.meta.workarounds for reader in readers)]


def _inherited(rule: Rule, node: Node) -> Meta:
    """The annotations of the nodes that a rule makes in place of `node`."""
    made_by = (*node.meta.workarounds, rule.name) if rule.is_workaround else ()
    return Meta(precise=node.meta.precise, workarounds=made_by)


def _mark_precise(nodes: Iterable[Node]) -> None:
    for node in nodes:
        if node.type != "Const":
            node.annotate(precise=True)
