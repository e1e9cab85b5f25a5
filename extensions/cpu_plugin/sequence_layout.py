"""The plugin takes the Transposes around a recurrent op for its own order of axes, and makes them Reshapes."""

from __future__ import annotations

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.ops.recurrent import Recurrent

from ..middle.transposes import order_of
from .barriers import barrier


@workaround(Recurrent)
def unshare_time_major_input(b: Builder, node: Node) -> list[Tensor] | None:
    """It does that to the input's Transpose for all its readers, so that the others get their samples mixed."""
    x, *others = node.inputs
    is_shared = any(port.node is not node and port.node.type != "ShapeOf" for port in x.readers)
    is_turned_back = any(order_of(port.node) == [2, 1, 0, 3] for port in node.outputs[0].readers)
    if order_of(x.node) != [1, 0, 2] or not (is_shared and is_turned_back):
        return None
    return b.rebuild_all(node, barrier(b, x), *others)
