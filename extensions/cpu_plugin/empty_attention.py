"""Attention to no keys, which is a sum of no values."""

from __future__ import annotations

from mo.graph.dim import at_most, hinted, may_be
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.walk import upstream
from mo.lowering.operands import positions
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.utils.shape import as_int64, join, sizes_between, sizes_of


@workaround("MatMul")
def zero_attention_without_keys(b: Builder, node: Node) -> Tensor | None:
    """Without keys the plugin skips the block, and any Select that it has fused with it, and writes nothing.

    So the rows are then gathered from beyond their end, which gives zeros.
    """
    weights, values = node.inputs
    if node.transpose_a or any(len(x.shape or ()) < 2 for x in node.inputs):
        return None
    queries, keys = weights.dims[-2:]
    if not may_be(keys, 0) or at_most(queries, keys) or not may_be(hinted(keys), 0):
        return None
    *_, source = upstream([weights], lambda step: step.inputs[: step.is_op("Convert", "Slice")])
    if source.node.type != "Softmax":
        return None
    if keys == 0:
        sizes = join(b, sizes_between(b, weights, 0, -1), sizes_of(b, values, -1))
        spread = join(b, sizes_between(b, values, 0, -2), 1, 1)
        return b.Broadcast(b.Broadcast(b.const(0, values.dtype), spread), sizes, mode="bidirectional")
    rows, is_empty = sizes_of(b, weights, -2), as_int64(b, b.Equal(sizes_of(b, weights, -1), 0))
    output = b.rebuild(node, weights, values)
    return b.Gather(output, b.Add(positions(b, rows), b.Multiply(rows, is_empty)), output.rank - 2)
