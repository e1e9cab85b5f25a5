"""Removes Transposes by running whole regions of the graph in another order of axes.

A region is a connected set of ops that work in any order of axes. It changes its order only if that leaves fewer
Transposes at its border, so layout changes between convolutions vanish and nothing else moves.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.middle.passes import graph_pass
from mo.ops.activation import Parametric
from mo.ops.builder import Builder
from mo.ops.convolution import Convolving
from mo.ops.elementwise import Elementwise
from mo.ops.quantization import OnGrid
from mo.ops.reduction import Reduce

from .transposes import order_of, transpose

_ALONG_AXES = ("Split", "VariadicSplit", "Slice", Reduce)


@graph_pass()
def sink_transposes(graph: Graph) -> None:
    if not graph.of_type("Transpose"):
        return
    places = {node: place for place, node in enumerate(graph.ordered())}
    seen: set[Node] = set()
    for node in places:
        if node.type == "Transpose" and node.alive:
            for start in (node.inputs[0].node, *node.readers()):
                if start in places and start not in seen and start.alive and _data_inputs(start):
                    region = _Region(start, places)
                    seen |= region.members
                    region.improve(graph)


def _data_inputs(node: Node) -> list[Tensor]:
    """The inputs that follow the node's order of axes, or none if the op depends on that order."""
    inputs, op = node.inputs, node.definition
    if not node.outputs or None in inputs or any(x.shape is None for x in (*inputs, *node.outputs)):
        return []
    if node.meta.workarounds:
        return []
    if node.is_op(Elementwise, "FakeQuantize", "Concat"):
        return inputs
    if node.type == "PRelu" and inputs[1].rank > 1:  # such a slope broadcasts as in numpy
        return inputs
    if node.is_op(Parametric, OnGrid):
        return inputs[:1] if all(x.scalar is not None for x in inputs[1:]) else []
    if node.type == "Pad" or (node.is_op(*_ALONG_AXES) and len(inputs) > op.axes_port):
        return inputs[:1] if all(x.constant is not None for x in inputs[1:]) else []
    return []


class _Region:
    def __init__(self, start: Node, places: dict[Node, int]) -> None:
        self.rank = max(x.rank for x in _data_inputs(start))
        self.members, pending, followed = {start}, [start], set[Tensor]()
        while pending:
            node = pending.pop()
            for tensor in (*_data_inputs(node), *node.outputs):
                if tensor.rank != self.rank or tensor.constant is not None or tensor in followed:
                    continue
                followed.add(tensor)
                for other in (tensor.node, *(port.node for port in tensor.readers)):
                    data = [] if other in self.members or other not in places else _data_inputs(other)
                    if data and max(x.rank for x in data) == self.rank and (tensor in data or other is tensor.node):
                        self.members.add(other)
                        pending.append(other)
        self.nodes = sorted(self.members, key=places.__getitem__)
        inside = {tensor for node in self.nodes for tensor in node.outputs if tensor.rank == self.rank}
        self.entries = list(dict.fromkeys(x for node in self.nodes for x in _data_inputs(node) if x not in inside))
        self.exits = [tensor for node in self.nodes for tensor in node.outputs if self.outside_readers(tensor)]

    def outside_readers(self, tensor: Tensor) -> list[Node]:
        return [port.node for port in tensor.readers if port.node not in self.members]

    def improve(self, graph: Graph) -> None:
        if any(x.node in self.members for x in self.entries):  # a reduction inside it drops axes
            return
        if all(_is_single(x) for x in self.entries):  # it would be rebuilt as itself
            return
        orders = [_inverse(order) for x in self.entries if (order := order_of(x.node))]
        orders += [order for x in self.exits for node in self.outside_readers(x) if (order := order_of(node))]
        candidates = dict.fromkeys(tuple(order) for order in orders if len(order) == self.rank)
        cost, best = min(((self.cost(list(order)), order) for order in candidates), default=(0, ()))
        if cost < 0:
            self.rebuild(Builder(graph), list(best))

    def cost(self, order: list[int]) -> float:
        """How many more Transposes there would be with every tensor of the region transposed by `order`."""
        total = 0.0
        for x in self.entries:
            if x.constant is None and not _is_single(x):
                total += order_of(x.node) != _inverse(order)
                total -= x.rank == self.rank and order_of(x.node) is not None and not self.outside_readers(x)
        for x in self.exits:
            readers = self.outside_readers(x)
            if (back := self.way_back(x, order)) != sorted(back):
                total += any(order_of(node) is None for node in readers)
                # On a tie, prefer the order that lets a convolution absorb what comes before it.
                cancelled = [node for node in readers if order_of(node) == _inverse(back)]
                is_absorbable = x.node.type in ("Pad", "Multiply", "Divide")
                for node in cancelled:
                    total -= 1.01 if is_absorbable and any(r.is_op(Convolving) for r in node.readers()) else 1
        return total

    def way_back(self, tensor: Tensor, order: list[int]) -> list[int]:
        """The order that restores an output of the transposed region."""
        dropped = [] if tensor.rank == self.rank else [axis % self.rank for axis in tensor.node.inputs[1].ints or ()]
        return _inverse([axis for axis in order if axis not in dropped])

    def rebuild(self, b: Builder, order: list[int]) -> None:
        moved: dict[Tensor, Tensor] = {}
        for x in self.entries:
            b.name = x.node.name
            if _is_single(x):
                moved[x] = x
            else:
                moved[x] = transpose(
                    b, b.Unsqueeze(x, list(range(self.rank - x.rank))) if x.rank < self.rank else x, order
                )
        for node in self.nodes:
            b.name = node.name
            outputs = _transposed(b, node, [moved[x] for x in _data_inputs(node)], order)
            moved.update(zip(node.outputs, outputs, strict=True))
            if outputs[0].node in b.created[-1:]:
                outputs[0].node.name = node.name
        for x in self.exits:
            b.name = x.node.name
            restored = b.Transpose(moved[x], self.way_back(x, order))
            readers = [port for port in x.readers if port.node not in self.members]
            b.graph.replace(x, restored, readers)
            for port in readers:
                if after := order_of(port.node):
                    b.graph.replace(port.node.output, transpose(b, restored, after))
                    b.created.append(port.node)
        for node in reversed(self.nodes + b.created):
            b.graph.prune(node)


def _transposed(b: Builder, node: Node, data: list[Tensor], order: list[int]) -> list[Tensor]:
    """The node's op on data that is transposed by `order`."""
    operands: list[Any] = [*data, *node.inputs[len(data) :]]
    attrs, new_axes = {}, np.array(_inverse(order))
    if node.type == "Concat":
        attrs["axis"] = int(new_axes[node.axis])
    elif node.type == "Pad":
        operands[1:3] = (amounts.value[order] for amounts in operands[1:3])
    elif node.is_op(*_ALONG_AXES):
        idx = node.definition.axes_port
        operands[idx] = new_axes[operands[idx].value]
    return b.rebuild_all(node, *operands, **attrs)


def _is_single(x: Tensor) -> bool:
    return all(size == 1 for size in x.dims)


def _inverse(order: list[int]) -> list[int]:
    return sorted(range(len(order)), key=order.__getitem__)
