"""Runs a model on samples a few layers at a time, and gives X'X for the inputs X of its matrix products."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from mo.front.common.runner import Tensors
from mo.graph.dim import hinted, low
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import F32, Array
from mo.graph.walk import upstream
from mo.lowering.operands import cast
from mo.ops.builder import Builder

from .running import F32_ONLY, reported, request_in_memory

# A part ends once its weights and moments have this many elements.
_PART_ELEMENTS = 6_000_000
_SOURCES = ("Parameter", "Const")


def moments_by_part(
    graph: Graph, widths: Mapping[Tensor, int], feeds: Sequence[Tensors]
) -> Iterator[dict[Tensor, Array]]:
    """The moments of each tensor in `widths`, part by part. Only the tensors between two parts are kept of the rest.

    A state has its first value throughout.
    """
    needed = {x.node for x in upstream(widths, lambda node: node.inputs)}
    order = [node for node in graph.ordered() if node in needed and not node.is_op(*_SOURCES)]
    last_use = {x: place for place, node in enumerate(order) for x in node.inputs}
    known = [{node.output: feed[node.output.label] for node in graph.parameters} for feed in feeds]
    start, weight, watched = 0, 0, [x for x in widths if x.node.is_op(*_SOURCES)]
    for place, node in enumerate([*order, None]):
        if node is not None:
            weight += sum(x.constant.size for x in node.inputs if x.constant is not None)
            watched += (fresh := [x for x in node.outputs if x in widths])
            weight += sum(widths[x] ** 2 for x in fresh)
        if watched and (node is None or (fresh and weight >= _PART_ELEMENTS)):
            nodes = order[start : place + 1]
            passed_on = [x for inner in nodes for x in inner.outputs if last_use.get(x, -1) > place]
            yield _run(nodes, {x: widths[x] for x in watched}, passed_on, known)
            known = [{x: value for x, value in own.items() if last_use.get(x, -1) > place} for own in known]
            start, weight, watched = place + 1, 0, []


def _run(
    nodes: list[Node], watched: Mapping[Tensor, int], passed_on: list[Tensor], known: list[dict[Tensor, Array]]
) -> dict[Tensor, Array]:
    """Add the tensors `passed_on` to what is `known` of each sample, and return the moments."""
    part = _Part(nodes)
    b = part.b
    for x, width in watched.items():
        rows = b.Reshape(cast(b, part.copy_of(x), F32), [-1, width], special_zero=False)
        b.result(b.MatMul(rows, rows, transpose_a=True))
    for x in passed_on:
        b.result(part.copy_of(x))
    moments = {x: np.zeros((width, width), F32) for x, width in watched.items()}
    with reported():
        request = request_in_memory(b.graph, F32_ONLY)
        for own in known:
            answers = request.infer([own[x] for x in part.fed], share_outputs=True).to_tuple()
            for total, answer in zip(moments.values(), answers, strict=False):
                total += answer
            own.update(zip(passed_on, map(np.array, answers[len(moments) :]), strict=True))
    return moments


def _zeros(state: Tensor) -> Array:
    """What a state without a first value begins with."""
    return np.zeros([int(low(hinted(size))) for size in state.dims], state.dtype)


class _Part:
    """Copies of some nodes, in a graph of their own. `fed` are the tensors that its inputs stand for."""

    def __init__(self, nodes: list[Node]) -> None:
        self.b, self.fed, self._copies = Builder(Graph(), simplify=False), list[Tensor](), dict[Tensor, Tensor]()
        for node in nodes:
            operands = [self.copy_of(x) for x in node.inputs]
            if node.type == "ReadValue":
                outputs = operands or [self.b.const(_zeros(node.output))]
            else:
                outputs = list(self.b.rebuild_all(node, *operands))
            self._copies.update(zip(node.outputs, outputs, strict=True))

    def copy_of(self, x: Tensor) -> Tensor:
        if x not in self._copies and x.node.type == "Const":
            self._copies[x] = self.b.const(x.constant)
        elif x not in self._copies:
            shape = x.shape and tuple(size if isinstance(size, int) else -1 for size in map(hinted, x.shape))
            self._copies[x] = self.b.parameter(f"input{len(self.fed)}", x.dtype, shape)
            self.fed.append(x)
        return self._copies[x]
