"""Keeps the runtime from folding arithmetic into the bounds of a random draw."""

from __future__ import annotations

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.middle.passes import rule
from mo.ops.builder import Builder


@rule("RandomUniform")
def shield_random_bounds(b: Builder, node: Node) -> Tensor | None:
    """It fails to compile when the new bounds are out of order, as after a negative factor. Maximum changes no draw."""
    is_exposed = any(reader.type in ("Add", "Multiply", "Convert") for reader in node.readers())
    return b.Maximum(node.output, node.inputs[1]) if is_exposed else None
