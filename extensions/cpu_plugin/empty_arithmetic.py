"""The runtime writes out of bounds when it folds an element-wise op that broadcasts an empty operand."""

from __future__ import annotations

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.ops.elementwise import Binary
from mo.utils import shape


@workaround(Binary, "Select")
def skip_arithmetic_on_nothing(b: Builder, node: Node) -> Tensor | None:
    """A result that is always empty needs only its shape."""
    if 0 not in (node.output.shape or ()):
        return None
    sizes = (_size(b, node, axis) for axis in range(-node.output.rank, 0))
    return b.Broadcast(b.const(0, node.output.dtype), shape.join(b, *sizes))


def _size(b: Builder, node: Node, axis: int) -> Tensor | int:
    """The result's size on a negative axis. OpenVINO 2024.6 would broadcast 0 against 1 to 1."""
    if isinstance(known := node.output.dims[axis], int):
        return known
    size, *others = (shape.sizes_of(b, x, axis) for x in node.inputs if x.rank >= -axis and x.dims[axis] != 1)
    for other in others:
        size = b.Select(b.Equal(size, 1), other, size)
    return size
