"""The CPU plugin compiles the ops on boxes only where it can itself tell how many numbers a box has."""

from __future__ import annotations

from mo.graph.dim import is_static
from mo.graph.graph import Graph
from mo.middle.passes import graph_pass
from mo.ops.builder import Builder

# The port of the boxes, and the target that spells out their last size.
_BOXES = {"NonMaxSuppression": (0, [0, 0, 4]), "ROIAlign": (1, [0, 4]), "ROIPooling": (1, [0, 5])}


@graph_pass()
def spell_out_box_sizes(graph: Graph) -> None:
    """That we know the size is not enough: the runtime's inference proves less than ours."""
    for node in graph.of_type(*_BOXES):
        port, target = _BOXES[node.type]
        boxes = node.inputs[port]
        is_given = boxes.node.type in ("Parameter", "Const") and is_static(boxes.shape)
        if not is_given and not (boxes.node.type == "Reshape" and boxes.node.inputs[1].ints == target):
            node.in_port(port).set_source(Builder(graph, node.name, simplify=False).Reshape(boxes, target))
