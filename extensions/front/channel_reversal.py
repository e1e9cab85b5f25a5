"""Moves a reversal of the input's channels into the weights of the first convolutions."""

from __future__ import annotations

from mo.graph.graph import Node
from mo.graph.port import InPort, Tensor
from mo.ops.builder import Builder

from .preprocessing import REVERSED

_ARITHMETIC = ("Add", "Subtract", "Multiply", "Divide")


def fold_reversal(gather: Node) -> None:
    """Drop the Gather and reverse constants instead, if every path from it ends in a convolution."""
    passed: list[Tensor] = []
    constants: list[tuple[InPort, int]] = []
    pending: list[tuple[Tensor, int]] = [(gather.output, gather.inputs[2].scalar)]
    while pending:
        x, axis = pending.pop()
        passed.append(x)
        for port in x.readers:
            node = port.node
            if node.type == "Convolution" and (port.idx, axis) == (0, 1) and node.inputs[1].constant is not None:
                constants.append((node.in_port(1), 1))
            elif node.type in _ARITHMETIC and (other := node.inputs[1 - port.idx]).constant is not None:
                if other.rank > x.rank:
                    return
                if (own_axis := axis + other.rank - x.rank) >= 0 and other.dims[own_axis] != 1:
                    constants.append((node.in_port(1 - port.idx), own_axis))
                pending.append((node.output, axis))
            elif port.idx == 0 and (new_axis := _axis_after(node, axis)) is not None:
                pending.append((node.output, new_axis))
            elif node.type != "ShapeOf":
                if node.type == "Pad":
                    _reverse_by_slicing(gather)
                return
    for port, axis in constants:
        port.set_source(Builder(gather.graph, port.node.name).Gather(port.get_source(), REVERSED, axis))
    for x in passed:
        x.names = []  # they no longer hold what the model calls by these names
    gather.graph.replace(gather.output, gather.inputs[0])


def _reverse_by_slicing(gather: Node) -> None:
    """The runtime folds a Gather even through a Pad of the channels, and then cannot compile the model."""
    x, _, axis = gather.inputs
    gather.graph.replace(gather.output, Builder(gather.graph, gather.name).Slice(x, [2], [-4], [-1], [axis.scalar]))


def _axis_after(node: Node, axis: int) -> int | None:
    """Where the channels are after a node that treats them all alike."""
    if node.type == "Convert":
        return axis
    if node.type == "Transpose" and (order := node.inputs[1].ints):
        return order.index(axis)
    if node.type == "Pad" and all(amounts and not amounts[axis] for amounts in (x.ints for x in node.inputs[1:3])):
        return axis
    return None
