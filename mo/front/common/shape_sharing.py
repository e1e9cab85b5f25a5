"""Reads each distinct shape once while translating, so that what exporters compute from it merges as it is built."""

from __future__ import annotations

from typing import Any

from mo.graph.dim import Shape
from mo.graph.port import Tensor
from mo.ops.builder import Builder
from mo.ops.definition import Op


class ShapeSharing:
    """A `graph.amend` that points a ShapeOf at the first tensor of that shape that was asked for its shape.

    It does not suit a graph that users are yet to edit, since an edit may make the two shapes differ.
    """

    def __init__(self) -> None:
        self._carriers: dict[Shape, Tensor] = {}

    def __call__(self, b: Builder, op: type[Op], inputs: list[Tensor], attrs: dict[str, Any]) -> list[Tensor]:
        if op.type != "ShapeOf" or len(inputs) != 1 or inputs[0].shape is None:
            return inputs
        carrier = self._carriers.setdefault(b.graph.facts.resolve_all(inputs[0].shape), inputs[0])
        return [carrier] if carrier.node.alive else inputs
