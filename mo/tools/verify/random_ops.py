"""Random ops, which no two runtimes draw alike. The IR is handed the original's draws instead."""

from __future__ import annotations

from collections.abc import Collection

from mo.front.common.source import Source
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.tools.verify.divergence import names_of

RANDOM_OPS = ("Random", "Bernoulli", "Multinomial", "TruncatedNormal")


def drawn_tensors(source: Source) -> list[str]:
    return [record.outputs[0] for record in source.ordered() if record.op.startswith(RANDOM_OPS)]


def left_to_chance(graph: Graph, pinned: Collection[str]) -> set[str]:
    """The names of the tensors that are still random once those in `pinned` are given."""
    random: set[Tensor] = set()
    for node in graph.ordered():
        if _draws(node) or not random.isdisjoint(node.inputs):
            random.update(tensor for tensor in node.outputs if not any(name in pinned for name in names_of(tensor)))
    return {name for tensor in random for name in names_of(tensor)}


def _draws(node: Node) -> bool:
    inner = (other for body in (node.bodies or {}).values() for other in body.graph.ordered())
    return node["type"].startswith(RANDOM_OPS) or any(map(_draws, inner))
