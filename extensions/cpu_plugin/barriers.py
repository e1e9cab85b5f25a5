"""What the work-arounds share: the ops that the plugin fuses into a layer, and ways to keep it from that."""

from __future__ import annotations

import copy
from collections.abc import Iterator

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import BOOL
from mo.graph.walk import NEARBY
from mo.ops.activation import Parametric
from mo.ops.builder import Builder


def barrier(b: Builder, x: Tensor) -> Tensor:
    """A copy of `x` that the plugin neither removes, nor fuses into a layer, nor moves a scale across."""
    return b.LogicalOr(x, x) if x.dtype == BOOL else b.Maximum(x, x)


def literal(b: Builder) -> Builder:
    """This builder, but making even the nodes that it could prove to do nothing."""
    twin = copy.copy(b)
    twin.simplify = False
    return twin


def is_fusible(node: Node) -> bool:
    """Whether the plugin may compute this op as part of the layer before it."""
    is_barrier = len(node.inputs) == 2 and node.inputs[0] is node.inputs[1] and bool(node.meta.workarounds)
    return (
        node.definition.by_element or node.is_op(Parametric, "BatchNormInference", "FakeQuantize")
    ) and not is_barrier


def fusible_inputs(node: Node) -> list[Tensor]:
    """With it, `upstream` follows the ops that the plugin may fuse."""
    return node.inputs if is_fusible(node) else []


def sole_reader(x: Tensor) -> Node | None:
    """The one node that reads the elements of `x`. A ShapeOf does not count, since the plugin may fold it."""
    readers = [port.node for port in x.readers if port.node.type != "ShapeOf"]
    return readers[0] if len(set(readers)) == 1 else None


def followers(x: Tensor) -> Iterator[Node]:
    """The chain of fusible ops that alone read `x`, as far as a kernel reaches."""
    for _ in range(NEARBY):
        if not (node := sole_reader(x)) or not is_fusible(node):
            return
        yield node
        x = node.output


def after_followers(x: Tensor) -> Tensor:
    """The end of that chain."""
    return [x, *(node.output for node in followers(x))][-1]
