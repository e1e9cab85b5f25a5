"""The arithmetic of a sliding window, which convolution and pooling share."""

from __future__ import annotations

from mo.error import ShapeError
from mo.graph.dim import Dim, Shape, ceildiv, high, low, maximum, minimum
from mo.graph.node import Node

WINDOW_ATTRIBUTES = {"strides": (), "dilations": (), "pads_begin": (), "pads_end": (), "auto_pad": "explicit"}
WINDOW_CHOICES = {"auto_pad": ("explicit", "valid", "same_lower", "same_upper")}


def window_settings(node: Node, sizes: Shape, kernel: Shape) -> list[tuple[Dim, Dim, int, int, int]]:
    """For each spatial axis: its size, the dilated kernel's extent, the stride, and the padding before and after."""
    columns = (sizes, kernel, node.dilations, node.strides, node.pads_begin, node.pads_end)
    if any(len(column) != len(sizes) for column in columns):
        raise ShapeError(f"the kernel, strides, dilations and pads must each cover {len(sizes)} spatial axes")
    if min((*node.strides, *node.dilations), default=1) < 1:
        raise ShapeError("strides and dilations must be positive")
    pads = node.auto_pad == "explicit"
    return [
        (size, (width - 1) * int(dilation) + 1, int(stride), int(before) * pads, int(after) * pads)
        for size, width, dilation, stride, before, after in zip(*columns, strict=True)
    ]


def window_counts(node: Node, sizes: Shape, kernel: Shape, rounding: str = "floor", fewest: int = 0) -> Shape:
    """How many windows fit on each spatial axis, of which the op needs at least `fewest`.

    Under `ceil_torch` none starts in the end padding.
    """
    counts = []
    for size, extent, stride, before, after in window_settings(node, sizes, kernel):
        if node.auto_pad.startswith("same"):
            counts.append(ceildiv(size, stride))
            continue
        room = size + before + after - extent
        count = (room // stride if rounding == "floor" else ceildiv(room, stride)) + 1
        if rounding == "ceil_torch":
            count = minimum(count, ceildiv(size + before, stride))
        if high(count) < 1 <= low(size):
            raise ShapeError(f"a window of {extent} does not fit into the padded size {size + before + after}")
        node.graph.facts.bound(count, fewest)
        counts.append(maximum(node.graph.facts.resolve(count), 0))
    return tuple(counts)
