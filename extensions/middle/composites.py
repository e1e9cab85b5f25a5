"""Spells out the ops that the IR lacks, once the fusions have had their chance to absorb them."""

from __future__ import annotations

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.lowering.special import erfc
from mo.middle.passes import rule
from mo.ops.builder import Builder


@rule("Erfc")
def expand_erfc(b: Builder, node: Node) -> Tensor:
    return erfc(b.annotated(precise=True), node.inputs[0])
