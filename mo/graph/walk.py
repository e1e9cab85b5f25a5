"""The walks up and down a graph. The caller says which nodes to go through."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from mo.graph.node import Node
from mo.graph.port import InPort, Tensor
from mo.graph.wiring import Wiring

# How many tensors a rule may look at around one node. No kernel of the runtime takes in more.
NEARBY = 256


def upstream(
    ends: Iterable[Tensor],
    through: Callable[[Node], Iterable[Tensor]],
    wiring: Wiring | None = None,
    most: int | None = None,
) -> Iterator[Tensor]:
    """`ends` and the tensors behind them, each once. `through(node)` lists the inputs at which the walk goes on.

    With a `wiring` it also enters and leaves bodies. With `most` it yields only that many, the nearest first, which
    keeps a rule linear that asks at every node.
    """
    seen = dict.fromkeys(ends)
    pending = deque(seen)
    while pending and len(seen) - len(pending) != most:
        yield (tensor := pending.popleft() if most else pending.pop())
        for source in (wiring and wiring.behind(tensor)) or through(tensor.node):
            if source is not None and source not in seen:
                seen[source] = None
                pending.append(source)


def may_come_from(x: Tensor, is_source: Callable[[Node], bool], through: Callable[[Node], Iterable[Tensor]]) -> bool:
    """Whether such a node lies behind `x`, or the way is too long to tell."""
    nodes = [y.node for y in upstream([x], through, most=NEARBY)]
    return len(nodes) == NEARBY or any(map(is_source, nodes))


def downstream(
    starts: Iterable[Tensor], through: Callable[[InPort], bool], wiring: Wiring | None = None
) -> Iterator[InPort]:
    """The ports that read `starts`, and those that read the outputs beyond each port that `through` accepts.

    With a `wiring` it also enters and leaves bodies.
    """
    seen = dict.fromkeys(starts)
    pending = list(seen)
    while pending:
        for port in pending.pop().readers:
            yield port
            for tensor in (wiring and wiring.beyond(port)) or (port.node.outputs if through(port) else ()):
                if tensor not in seen:
                    seen[tensor] = None
                    pending.append(tensor)


def data_inputs(node: Node) -> list[Tensor]:
    """The inputs whose elements reach the node's outputs unchanged. With it, `upstream` follows values."""
    return [x for idx, x in enumerate(node.inputs) if x is not None and idx in node.definition.data_ports]


def value_inputs(node: Node) -> list[Tensor]:
    """The inputs whose values, and not just their sizes, a node reads."""
    return [] if node.type == "ShapeOf" else node.inputs


def carries_data(port: InPort) -> bool:
    """Whether the elements at `port` reach its node's outputs unchanged. With it, `downstream` follows values."""
    return port.idx in port.node.definition.data_ports


def origins(x: Tensor, wiring: Wiring | None = None) -> Iterator[Tensor]:
    """The tensors from which the elements of `x` come, by ops that only move them."""
    moved = upstream([x], data_inputs, wiring)
    return (y for y in moved if not data_inputs(y.node) and not (wiring and wiring.behind(y)))
