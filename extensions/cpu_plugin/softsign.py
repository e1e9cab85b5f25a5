"""SoftSign, which gated cells use in place of tanh."""

from __future__ import annotations

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.middle.passes import workaround
from mo.ops.builder import Builder


@workaround("SoftSign")
def spell_out_softsign(b: Builder, node: Node) -> Tensor:
    """OpenVINO 2024.6 gets the op wrong once it has fused it with the arithmetic before it."""
    (x,) = node.inputs
    return b.Divide(x, b.Add(b.Abs(x), 1))
