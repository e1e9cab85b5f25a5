"""Spells out the sizes and ranks that the CPU plugin needs and cannot infer by itself."""

from __future__ import annotations

from mo.graph.dim import at_most, hinted, is_static, may_be
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.lowering.operands import cast, replace_at, reshaped, with_length
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.ops.reduction import Reduce
from mo.ops.shape_rules import length
from mo.utils import shape
from mo.utils.value_bounds import bounds

from .barriers import literal

# The port of the boxes, and the target that spells out their last size.
_BOXES = {
    **dict.fromkeys(("NonMaxSuppression", "MulticlassNms", "MatrixNms"), (0, [0, 0, 4])),
    "ROIAlign": (1, [0, 4]),
    "ROIPooling": (1, [0, 5]),
}


@workaround(*_BOXES)
def spell_out_box_sizes(b: Builder, node: Node) -> list[Tensor] | None:
    """The plugin compiles these ops only if it can tell how many numbers a box has, and it proves less than we do."""
    port, target = _BOXES[node.type]
    boxes = node.inputs[port]
    if boxes.node.is_op("Parameter", "Const") and boxes.shape and is_static(map(hinted, boxes.shape)):
        return None
    if boxes.node.type == "Reshape" and boxes.node.inputs[1].ints == target:
        return None
    return b.rebuild_all(node, *node.inputs[:port], literal(b).Reshape(boxes, target), *node.inputs[port + 1 :])


@workaround("Abs")
def spell_out_distance_of_sizes(b: Builder, node: Node) -> Tensor | None:
    """The plugin takes a difference of sizes to be positive, and drops its Abs."""
    (x,) = node.inputs
    return b.Maximum(x, b.Negative(x)) if x.symbolic_value is not None and bounds(x)[0] < 0 else None


@workaround("Range")
def stop_range_at_its_start(b: Builder, node: Node) -> Tensor | None:
    """The plugin counts the distance from start to stop even if the step leads away from the stop."""
    start, stop, step = node.inputs
    if step.scalar is not None:
        lower, upper = (start, stop) if step.scalar > 0 else (stop, start)
        are_integers = start.dtype.kind == stop.dtype.kind == "i"
        if are_integers and lower.elements and upper.elements and at_most(lower.elements[0], upper.elements[0]):
            return None
        if bounds(lower)[1] <= bounds(upper)[0]:
            return None
    first = cast(b, start, stop.dtype)
    if step.scalar is None:
        return b.rebuild(node, start, b.Select(b.Less(step, 0), b.Minimum(stop, first), b.Maximum(stop, first)), step)
    return b.rebuild(node, start, b.Maximum(stop, first) if step.scalar > 0 else b.Minimum(stop, first), step)


@workaround("Reshape")
def reshape_past_unknown_rank(b: Builder, node: Node) -> Tensor | None:
    """The plugin cannot compile a tensor of unknown rank, and a target that copies no size has no need of it."""
    x, target = node.inputs
    if x.shape is not None or x.node.type not in ("Squeeze", "Unsqueeze", "Reshape"):
        return None
    if node.special_zero and (target.elements is None or any(may_be(size, 0) for size in target.elements)):
        return None
    return b.Reshape(x.node.inputs[0], target, special_zero=False)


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
