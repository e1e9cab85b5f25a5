"""Chooses which weights get 4 bits, and in which groups. The others get 8."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice

from mo.graph.graph import Graph, Node
from mo.graph.walk import downstream
from mo.middle.compression import Compression

from .weights import Weight

# With 48 or 80, OpenVINO 2024.6 computes wrong products.
_GROUP_SIZES = (128, 64, 96, 32, 16)
# Keeping this share of the weights in 8 bits makes a file about 4% larger.
_SMALL_SHARE = 1 / 15
_NEARBY_PORTS = 100


def group_sizes(graph: Graph, weights: Sequence[Weight], asked: int | None, done: Compression) -> dict[str, int]:
    """For each weight that is to have 4 bits. A size that is asked for gives way to a smaller one that fits."""
    allowed = [asked, *(size for size in _GROUP_SIZES if size < asked)] if asked else _GROUP_SIZES
    sizes = {}
    for weight in weights:
        if reason := _needs_eight_bits(graph, weight):
            done.left_wide[weight.name] = f"int8: {reason}"
        elif fitting := [size for size in allowed if weight.width % size == 0]:
            sizes[weight.name] = fitting[0]
        else:
            done.left_wide[weight.name] = "int8: no group size divides its width"
    chosen = [weight for weight in weights if weight.name in sizes]
    shared = [weight for weight in chosen if _makes_shared_heads(weight)]
    if sum(weight.constant.size for weight in shared) <= _SMALL_SHARE * sum(weight.constant.size for weight in chosen):
        for weight in shared:
            del sizes[weight.name]
            done.left_wide[weight.name] = "int8: few keys or values, which several heads share"
    return sizes


def _makes_shared_heads(weight: Weight) -> bool:
    """Whether its product is repeated for several heads, each of which then meets the same errors."""
    ports = islice(
        downstream([weight.ports[0].node.output], lambda port: _is_before_attention(port.node)), _NEARBY_PORTS
    )
    return any(port.node.type == "Broadcast" and len(port.node.output.shape or ()) == 5 for port in ports)


def _is_before_attention(node: Node) -> bool:
    return not node.is_op("MatMul", "ScaledDotProductAttention", "ShapeOf")


def _needs_eight_bits(graph: Graph, weight: Weight) -> str:
    products = weight.read_by("MatMul")
    if weight.read_by("Gather"):
        return "a table"
    if not products:
        return f"only a MatMul gets 4 bits, and {weight.ports[0].node.type} reads it"
    if not weight.is_plain_matrix:
        return "a stack of matrices, or the left factor of a product"
    if any(node.graph is not graph for node in products):
        return "in a loop or a branch"
    if any(node.transpose_a for node in products):
        return "its layer takes transposed data"
    later = downstream([node.output for node in products], lambda port: not _is_layer(port.node))
    return "" if any(_is_layer(port.node) for port in later) else "the last layer, whose errors nothing evens out"


def _is_layer(node: Node) -> bool:
    """Whether it sums products, or has bodies that may."""
    return bool(node.bodies or (node.definition.weight_ports and not node.definition.data_ports))
