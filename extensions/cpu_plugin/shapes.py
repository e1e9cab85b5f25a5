"""Spells out the shapes that the CPU plugin needs and cannot infer by itself."""

from __future__ import annotations

from mo.graph.dim import is_static, may_be
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.middle.passes import graph_pass, workaround
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_indices

# The port of the boxes, and the target that spells out their last size.
_BOXES = {"NonMaxSuppression": (0, [0, 0, 4]), "ROIAlign": (1, [0, 4]), "ROIPooling": (1, [0, 5])}


@graph_pass()
def spell_out_box_sizes(graph: Graph) -> None:
    """The plugin compiles these ops only if it can tell how many numbers a box has, and it proves less than we do."""
    for node in graph.of_type(*_BOXES):
        port, target = _BOXES[node.type]
        boxes = node.inputs[port]
        is_given = boxes.node.type in ("Parameter", "Const") and is_static(boxes.shape)
        if not is_given and not (boxes.node.type == "Reshape" and boxes.node.inputs[1].ints == target):
            node.in_port(port).set_source(Builder(graph, node.name, simplify=False).Reshape(boxes, target))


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
    if x.shape is None or 0 not in x.shape or is_static(x.shape) or axes.ints is None:
        return None
    added, kept = axis_indices(axes.ints, node.output.rank), iter(range(x.rank))
    picks = [x.rank if axis in added else next(kept) for axis in range(node.output.rank)]
    return b.Broadcast(b.const(0, x.dtype), b.Gather(b.Concat(b.ShapeOf(x), [1], axis=0), picks, 0))
