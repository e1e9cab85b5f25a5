"""Computes sizes from a model's inputs, so that nothing needs to measure its state."""

from __future__ import annotations

from collections.abc import Iterable

from mo.graph.dim import Dim, Shape
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.ops.builder import Builder

from ..middle.size_expressions import Carrier, SizeExpressions


class StepSizes:
    """Takes each size from the first of the `inputs` that has it. Raises UnbuildableError if none does."""

    def __init__(self, b: Builder, inputs: Iterable[Node]) -> None:
        self.b, self._expressions = b, SizeExpressions(b)
        for node in inputs:
            if node.output.shape:
                self.offer_shape(node.output)

    def offer_shape(self, x: Tensor) -> None:
        self.b.graph.apply_facts(x)
        self._expressions.offer(Carrier(x, in_shape=True))

    def offer_value(self, x: Tensor) -> None:
        self._expressions.offer(Carrier(x, in_shape=False))

    def of(self, sizes: Shape) -> Tensor:
        return self._expressions.build(self.b.graph.facts.resolve_all(sizes))

    def scalar(self, size: Dim) -> Tensor:
        return self._expressions.build((self.b.graph.facts.resolve(size),), 0)
