"""The CPU plugin divides by zero, and so ends the process, when it compiles a Gather on empty data of fixed sizes."""

from __future__ import annotations

from mo.graph.dim import hinted, is_static
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.lowering.operands import slice_axis
from mo.middle.passes import workaround
from mo.ops.builder import Builder


@workaround("Gather")
def pad_empty_data_to_gather(b: Builder, node: Node) -> Tensor | None:
    """Give each empty axis one more element and cut that off afterwards, which is right at any other size too."""
    x, indices, axis = node.inputs
    if x.shape is None or indices.shape is None or axis.scalar is None or node.batch_dims:
        return None
    sizes, along = [hinted(size) for size in x.shape], axis.scalar % x.rank
    empty = [i for i, size in enumerate(sizes) if size == 0 and i != along]
    if not empty or not is_static(sizes):
        return None
    y = b.Gather(b.Pad(x, [0] * x.rank, [int(i in empty) for i in range(x.rank)]), indices, axis)
    for i in empty:
        y = slice_axis(b, y, i if i < along else i + indices.rank - 1, stop=-1)
    return y
