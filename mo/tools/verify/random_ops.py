"""Random ops, which no two runtimes draw alike. The IR is handed the original's draws instead."""

from __future__ import annotations

from collections.abc import Collection

from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.walk import downstream
from mo.tools.verify.divergence import names_of, nearest_named

_DRAWING = ("RandomUniform", "Multinomial")


def drawn_tensors(translated: Graph) -> list[Tensor]:
    """The results of the source's random ops: the first named tensors after each draw, before any pass has run."""
    drawn = [x for node in translated.ordered() if _is_draw(node) for x in node.outputs]
    ports = downstream([x for x in drawn if not names_of(x)], lambda port: not any(map(names_of, port.node.outputs)))
    return [x for x in dict.fromkeys([*drawn, *(y for port in ports for y in port.node.outputs)]) if names_of(x)]


def operands_of(draws: list[Tensor]) -> list[Tensor]:
    """What random ops such as a dropout compute from. Only a comparison there covers the layers before them."""
    return [x for draw in draws for x in nearest_named(draw.node.inputs)]


def left_to_chance(graph: Graph, pinned: Collection[str]) -> set[str]:
    """The names of the tensors that are still random once those in `pinned` are given."""
    random: set[Tensor] = set()
    for node in graph.ordered():
        if _draws(node) or not random.isdisjoint(node.inputs):
            random.update(tensor for tensor in node.outputs if not any(name in pinned for name in names_of(tensor)))
    return {name for tensor in random for name in names_of(tensor)}


def _draws(node: Node) -> bool:
    inner = (other for body in (node.bodies or {}).values() for other in body.graph.ordered())
    return _is_draw(node) or any(map(_draws, inner))


def _is_draw(node: Node) -> bool:
    """A work-around's draw does not count, since it decides nothing."""
    return node["type"] in _DRAWING and not node.meta.workarounds
