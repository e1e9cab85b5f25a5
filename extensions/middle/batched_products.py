"""Gives a matrix product back the batch axes that an exporter has merged into one."""

from __future__ import annotations

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.middle.matching import made_by, made_only_for
from mo.middle.passes import rule
from mo.ops.builder import Builder
from mo.ops.reshaping import Reshaping


@rule(Reshaping)
def cancel_reshapes_around_batches(b: Builder, node: Node) -> Tensor | None:
    """PyTorch decomposes a product of any rank into `bmm` between reshapes, which would hide attention."""
    product, shape = made_only_for(node.inputs[0], "MatMul"), node.output.shape
    if not product or not shape or len(shape) < 4 or (product.output.shape or ())[1:] != shape[-2:]:
        return None
    operands = []
    for x in product.inputs:
        whole = x.node.inputs[0] if made_by(x, Reshaping) else x
        if not x.shape or x.rank != 3 or whole.shape != (*shape[:-2], *x.shape[1:]):
            return None
        operands.append(whole)
    return b.rebuild(product, *operands)
