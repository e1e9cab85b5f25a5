"""The CPU plugin drops the `precise` mark from a MatMul into which it fuses a bias."""

from __future__ import annotations

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import F32
from mo.middle.matching import with_constant
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.utils import shape


@workaround("Add")
def weigh_ones_by_the_bias(b: Builder, node: Node) -> Tensor | None:
    """Make the bias a further row of the weights, which meets a column of ones."""
    if not node.meta.precise or node.output.dtype != F32 or (pair := with_constant(node)) is None:
        return None
    product, bias = pair[0].node, pair[1]
    if product.type != "MatMul" or not product.meta.precise or product.transpose_a:
        return None
    x, weights = product.inputs
    if weights.constant is None or weights.rank != 2 or x.shape is None or bias.rank > x.rank:
        return None
    inner = int(product.transpose_b)
    count = weights.dims[1 - inner]
    if any(size != 1 for size in bias.dims[:-1]) or bias.dims[-1:] not in ((), (1,), (count,)):
        return None
    b = b.annotated(precise=True)
    row = b.Unsqueeze(b.Broadcast(shape.as_vector(b, bias), [count]), [inner])
    ones = b.Broadcast(1.0, shape.join(b, shape.sizes_between(b, x, 0, -1), 1))
    return b.rebuild(product, b.Concat(x, ones, axis=-1), b.Concat(weights, row, axis=inner))
