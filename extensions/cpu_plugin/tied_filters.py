"""A convolution and a transposed one that share their filters, as in a tied autoencoder."""

from __future__ import annotations

from mo.back.duplicates import equal
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.middle.passes import workaround
from mo.ops.builder import Builder

_FORWARD = {"ConvolutionBackpropData": "Convolution", "GroupConvolutionBackpropData": "GroupConvolution"}


@workaround(*_FORWARD)
def negate_tied_filters(b: Builder, node: Node) -> Tensor | None:
    """The plugin finds packed filters by their address and sizes, so with square channels both ops get one packing.

    Equal constants are stored once, and negated ones are not equal.
    """
    x, filters, *rest = node.inputs
    first = int(node.type.startswith("Group"))
    if filters.shape is None or not filters.dims[first] == filters.dims[first + 1] != 1:
        return None
    if not any(_are_equal(filters, other.inputs[1]) for other in node.graph.of_type(_FORWARD[node.type])):
        return None
    return b.Negative(b.rebuild(node, x, b.Negative(filters), *rest))


def _are_equal(x: Tensor, y: Tensor) -> bool:
    if x.constant is None or y.constant is None:
        return x is y
    return (x.dtype, x.shape) == (y.dtype, y.shape) and equal(x.constant, y.constant)
