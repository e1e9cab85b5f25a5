"""Gives a matrix product back the batch axes that an exporter has merged into one."""

from __future__ import annotations

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.middle.matching import made_by, made_only_for
from mo.middle.passes import rule
from mo.ops.builder import Builder
from mo.ops.reshaping import Reshaping

from .reshapes import reshape_to


@rule(Reshaping)
def cancel_reshapes_around_batches(b: Builder, node: Node) -> Tensor | None:
    """PyTorch decomposes a product of any rank into `bmm` between reshapes, which would hide attention."""
    product, shape = made_only_for(node.inputs[0], "MatMul"), node.output.shape
    if not product or not shape or len(shape) < 4 or (product.output.shape or ())[1:] != shape[-2:]:
        return None
    if not all(made_by(x, Reshaping) and x.shape and x.shape[:-2] == product.output.dims[:1] for x in product.inputs):
        return None
    # An operand may come from a reshape of its own, as do the keys and values that several heads share.
    operands = [reshape_to(b, x.node.inputs[0], (*shape[:-2], *x.dims[1:])) for x in product.inputs]
    return b.rebuild(product, *operands) if all(operands) else None
