"""The CPU plugin divides by zero, and so ends the process, when it compiles a Gather of no indices at fixed sizes."""

from __future__ import annotations

from mo.graph.dim import hinted, is_static
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.lowering.operands import slice_axis
from mo.middle.passes import workaround
from mo.ops.builder import Builder


@workaround("Gather")
def pad_empty_indices_to_gather(b: Builder, node: Node) -> Tensor | None:
    """Gather one more element on each empty axis and cut that off afterwards, which is right at any other size too."""
    x, indices, axis = node.inputs
    if x.shape is None or indices.shape is None or axis.scalar is None or node.batch_dims:
        return None
    spare = [int(hinted(size) == 0) for size in indices.shape]
    if not any(spare) or not is_static(map(hinted, x.shape)):
        return None
    y = b.Gather(x, b.Pad(indices, [0] * indices.rank, spare), axis)
    for place in (place for place, count in enumerate(spare) if count):
        y = slice_axis(b, y, axis.scalar % x.rank + place, stop=-1)
    return y
