"""The CPU plugin cannot tell the rank that is left when computed axes are dropped or added, and then cannot compile."""

from __future__ import annotations

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.lowering.operands import replace_at, reshaped, with_length
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.ops.reduction import Reduce
from mo.ops.shape_rules import length
from mo.utils import shape


@workaround(Reduce)
def keep_computed_axes(b: Builder, node: Node) -> Tensor | None:
    """Keep the reduced axes, and squeeze them afterwards."""
    if node.keep_dims or not _has_computed_axes(node):
        return None
    x, axes = node.inputs
    return b.Squeeze(b.rebuild(node, x, axes, keep_dims=True), axes)


@workaround("Squeeze", "Unsqueeze")
def reshape_for_computed_axes(b: Builder, node: Node) -> Tensor | None:
    """Reshape to a target whose length the plugin can see."""
    if not _has_computed_axes(node):
        return None
    x, axes = node.inputs
    rank = max(x.rank, node.output.rank)
    listed = shape.as_int64(b, shape.as_vector(b, axes))
    is_other = replace_at(b, b.const([1] * rank), listed, b.const([0] * length(axes)))
    others = with_length(b, b.NonZero(is_other), rank - length(axes))
    if node.type == "Squeeze":
        return reshaped(b, x, b.Gather(b.ShapeOf(x), others, 0))
    return reshaped(b, x, replace_at(b, b.const([1] * rank), others, b.ShapeOf(x)))


def _has_computed_axes(node: Node) -> bool:
    x, *axes = node.inputs
    return bool(axes) and axes[0].constant is None and x.shape is not None and node.output.shape is not None
