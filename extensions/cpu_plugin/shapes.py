"""Spells out the sizes and ranks that the CPU plugin needs and cannot infer by itself."""

from __future__ import annotations

from mo.graph.dim import at_most, hinted, is_static, may_be
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.walk import NEARBY, data_inputs, upstream
from mo.lowering.operands import cast, replace_at, reshaped, with_length
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.ops.reduction import Reduce
from mo.ops.shape_rules import length
from mo.utils import shape
from mo.utils.value_bounds import bounds

from .barriers import fusible_inputs, literal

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
    sources = upstream([x], lambda step: fusible_inputs(step) or data_inputs(step), most=NEARBY)
    holds_sizes = x.symbolic_value is not None or any(y.node.type == "ShapeOf" for y in sources)
    return b.Maximum(x, b.Negative(x)) if holds_sizes and bounds(x)[0] < 0 else None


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
    """The plugin cannot compile a tensor of unknown rank, and a Reshape has no need of it."""
    x, target = node.inputs
    if x.shape is not None or x.node.type not in ("Squeeze", "Unsqueeze", "Reshape"):
        return None
    source = x.node.inputs[0]
    if node.special_zero and (target.elements is None or any(may_be(size, 0) for size in target.elements)):
        if source.shape is None or node.output.shape is None or x.node.type != "Squeeze" or x.node.inputs[1:]:
            return None
        copied = _squeezed_sizes(b, source, node.output.rank)
        target = b.Select(b.Equal(target, 0), cast(b, copied, target.dtype), target)
    return b.Reshape(source, target, special_zero=False)


def _squeezed_sizes(b: Builder, x: Tensor, count: int) -> Tensor:
    """The first `count` sizes of `x` that are not 1, and zeros where it has fewer."""
    sizes = shape.join(b, b.ShapeOf(x), [0] * count)
    return b.Gather(sizes, with_length(b, b.NonZero(b.NotEqual(sizes, 1)), count), 0)


@workaround("Reshape", "Broadcast", "Tile", "VariadicSplit")
def spell_out_length_of_sizes(b: Builder, node: Node) -> list[Tensor] | None:
    """The plugin needs the length of a list of sizes, and does not add up the open lengths of its parts."""
    *others, sizes = node.inputs
    if sizes.constant is not None or not is_static(sizes.shape) or not sizes.rank:
        return None
    if all(is_static(x.shape and map(hinted, x.shape)) for x in upstream([sizes], _joined, most=NEARBY)):
        return None
    return b.rebuild_all(node, *others, literal(b).Reshape(sizes, sizes.shape, special_zero=False))


def _joined(node: Node) -> list[Tensor]:
    """The inputs whose lengths make up the output's."""
    return node.inputs if node.type == "Concat" or node.definition.by_element else []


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
