"""A convolution and a transposed one that share their filters, as in a tied autoencoder."""

from __future__ import annotations

from mo.back.duplicates import equal
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.middle.passes import graph_pass
from mo.ops.builder import Builder

_FORWARD = {"ConvolutionBackpropData": "Convolution", "GroupConvolutionBackpropData": "GroupConvolution"}


@graph_pass(in_bodies=False)
def negate_tied_filters(graph: Graph) -> None:
    """The plugin finds packed filters by their address and sizes, so with square channels both ops get one packing.

    That holds across bodies too. Equal constants are stored once, and negated ones are not equal.
    """
    name, parts = negate_tied_filters.name, list(graph.with_bodies())
    for transposed, forward in _FORWARD.items():
        plain = [node.inputs[1] for part in parts for node in part.of_type(forward)]
        for node in [node for part in parts for node in part.of_type(transposed) if name not in node.meta.workarounds]:
            x, filters, *rest = node.inputs
            if _has_square_channels(node) and any(_are_equal(filters, other) for other in plain):
                b = Builder(node.graph, node.name).annotated(workarounds=(*node.meta.workarounds, name))
                b = b.annotated(precise=node.meta.precise)
                node.graph.replace(node.output, b.Negative(b.rebuild(node, x, b.Negative(filters), *rest)))


def _has_square_channels(node: Node) -> bool:
    filters, first = node.inputs[1], int(node.type.startswith("Group"))
    return filters.shape is not None and filters.dims[first] == filters.dims[first + 1] != 1


def _are_equal(x: Tensor, y: Tensor) -> bool:
    if x.constant is None or y.constant is None:
        return x is y
    return (x.dtype, x.shape) == (y.dtype, y.shape) and equal(x.constant, y.constant)
