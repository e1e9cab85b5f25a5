"""Spells out the shapes that the CPU plugin needs and cannot infer by itself."""

from __future__ import annotations

from mo.graph.dim import at_most, hinted, is_static, may_be
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.lowering.operands import cast
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_indices

from ..middle.value_bounds import bounds
from .barriers import literal

# The port of the boxes, and the target that spells out their last size.
_BOXES = {"NonMaxSuppression": (0, [0, 0, 4]), "ROIAlign": (1, [0, 4]), "ROIPooling": (1, [0, 5])}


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


@workaround("Unsqueeze")
def rebuild_what_is_always_empty(b: Builder, node: Node) -> Tensor | None:
    """The plugin would make this a Reshape with -1 for an open size, which no count of 0 elements can resolve."""
    x, axes = node.inputs
    if x.shape is None or 0 not in map(hinted, x.shape) or is_static(x.shape) or axes.ints is None:
        return None
    added, kept = axis_indices(axes.ints, node.output.rank), iter(range(x.rank))
    picks = [x.rank if axis in added else next(kept) for axis in range(node.output.rank)]
    sizes = b.Gather(b.Concat(b.ShapeOf(x), [1], axis=0), picks, 0)
    return b.Broadcast(b.const(0, x.dtype), sizes) if 0 in x.shape else b.Reshape(x, sizes, special_zero=False)
