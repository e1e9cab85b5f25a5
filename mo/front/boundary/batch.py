"""Translates a model that was exported at one batch size so that it runs at another.

The batch is a symbol while the model is translated. Before each op is made, its operands are rid of the old number;
after, the batch is traced to its outputs. A result that is traced to the end is what the single samples would give.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from mo.error import Error, UnsupportedError
from mo.front.boundary.batch_operands import Rebatcher
from mo.front.boundary.batch_places import (
    INDEXING,
    Place,
    computes_with_merged_size,
    fresh_place,
    place_after,
    place_after_indexing,
)
from mo.front.boundary.sizes import FixedBatch
from mo.front.common.source import Source
from mo.front.common.translation import Translate
from mo.graph.dim import Symbol
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import is_integer
from mo.middle.input_sizes import declare
from mo.ops.builder import Builder
from mo.ops.definition import Op
from mo.ops.shape_rules import with_size


def translate_with_batch(
    source: Source, translate: Translate, prepare: Callable[[Graph], None], batch: FixedBatch, is_static: bool
) -> tuple[Graph, list[str]]:
    """The graph, and the names of the source's nodes whose operands held the old batch."""
    symbol = (
        batch.new
        if isinstance(batch.new, Symbol)
        else Symbol("batch", 1, hint=batch.new if isinstance(batch.new, int) else None)
    )
    inputs = [
        replace(fed, shape=with_size(fed.shape or (), batch.axes[fed.tensor], symbol))
        if fed.tensor in batch.axes
        else fed
        for fed in source.inputs
    ]
    tracers: list[_Tracer] = []

    def trace(graph: Graph) -> None:
        prepare(graph)
        tracers.append(_Tracer(graph, symbol, batch.old))

    try:
        graph = translate(replace(source, inputs=inputs), trace)
    except Error as error:
        if not isinstance(error, UnsupportedError):  # it may only follow from a batch that was lost earlier
            tracers[-1].refuse_if_lost(list(tracers[-1].lost.values()), batch.is_certain)
        raise
    graph.amend = None
    tracers[-1].check_outputs(batch.is_certain)
    if isinstance(batch.new, int):
        graph.meta.fixed_sizes[symbol] = batch.new
        if is_static:
            declare(graph, {symbol: batch.new})
    return graph, tracers[-1].rewritten


class _Tracer:
    """`places` says where tensors hold the batch. `lost` names, for those that mix samples, the node that began it."""

    def __init__(self, graph: Graph, symbol: Symbol, old: int) -> None:
        self.graph, self.batch, self.old = graph, symbol, old
        self.places: dict[Tensor, Place] = {}
        self.lost: dict[Tensor, Node] = {}
        self.numbering: set[Tensor] = set()  # integers that are computed from the samples' numbers
        self.seen: set[Node] = set()
        self.rewritten: list[str] = []
        self.constrained_by: str | None = None
        self.latest = ""
        graph.amend = self.amend

    def amend(self, b: Builder, op: type[Op], inputs: list[Tensor], attrs: dict[str, Any]) -> list[Tensor]:
        """The inputs that the op needs at any batch."""
        self._notice_constraint()
        self.latest = b.name
        for tensor in inputs:
            self._trace(tensor.node)
        if self.places.keys().isdisjoint(inputs) or self.constrained_by or op.type == "ShapeOf":
            return inputs
        changes = Rebatcher(Builder(self.graph, b.name), self.batch, self.old).changes(op, inputs, attrs, self.places)
        amended = [changes.get(idx) or tensor for idx, tensor in enumerate(inputs)]
        for tensor in amended:
            self._trace(tensor.node)
        if amended != inputs:
            self.rewritten.append(b.name)
        return amended

    def _notice_constraint(self) -> None:
        """The last op may have told more about the batch: that it is not 0, or that it cannot be just any number."""
        now = self.graph.facts.resolve(self.batch)
        if isinstance(now, Symbol):
            self.batch = now
        elif not self.constrained_by:
            self.constrained_by = self.latest

    def _trace(self, node: Node) -> None:
        """Its inputs were traced when it was made."""
        if not node.refresh():
            return
        inputs = [x for x in node.inputs if x is not None]
        for tensor in (*inputs, *node.outputs):
            self.graph.apply_facts(tensor)
        if node in self.seen or node.type == "ShapeOf" or self.constrained_by:
            return
        self.seen.add(node)
        culprit = next((self.lost[x] for x in inputs if x in self.lost), None)
        if self.rewritten and computes_with_merged_size(node, self.batch):
            culprit = culprit or node
        resolve = self.graph.facts.resolve
        placed = {i: Place(at.axis, resolve(at.inner)) for i, x in enumerate(inputs) if (at := self.places.get(x))}
        by_number = node.type in INDEXING and 0 in placed and inputs[1] in self.numbering
        passes_numbers = not by_number and not self.numbering.isdisjoint(inputs)
        follow = place_after_indexing if by_number else place_after
        for y in node.outputs:
            place = follow(node, placed, y, self.batch) if placed else fresh_place(y, self.batch)
            if place and is_integer(y.dtype) and (node.type == "Range" or passes_numbers):
                self.numbering.add(y)
            if culprit or (placed and not place):
                self.lost[y] = culprit or node
            elif place:
                self.places[y] = place

    def check_outputs(self, is_certain: bool) -> None:
        self._notice_constraint()
        outputs = [result.inputs[0] for result in self.graph.results]
        for y in outputs:
            self._trace(y.node)
        self.refuse_if_lost([self.lost[y] for y in outputs if y in self.lost], is_certain)
        for y in outputs:
            place = self.places.get(y)
            if self.rewritten and place and y.dims[place.axis] != self.batch * self.graph.facts.resolve(place.inner):
                raise _untraceable(f"the output '{y.label}' of node '{y.node.name}' would interleave the samples")

    def refuse_if_lost(self, culprits: list[Node], is_certain: bool) -> None:
        """Where the axis may be no batch at all and nothing was rewritten, the model means what it says."""
        is_fixed = isinstance(self.graph.facts.resolve(self.batch), int)
        if not (is_certain or is_fixed or self.rewritten):
            return
        if culprits:
            raise _untraceable(f"{culprits[0].describe()} does not keep the samples apart")
        if self.constrained_by:
            raise _untraceable(f"node '{self.constrained_by}' fits only the batch of {self.old} that the model has")


def _untraceable(cause: str) -> Error:
    advice = (
        'Export the model with a dynamic batch; or, if this axis is no batch, use --input_shape with --layout "..."'
    )
    return Error(f"the batch cannot be traced: {cause}.\n{advice}")
