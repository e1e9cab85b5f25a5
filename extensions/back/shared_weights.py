"""Keeps the runtime from mixing up linear layers that read the same weights."""

from __future__ import annotations

from mo.back.duplicates import EqualConstants
from mo.graph.dim import Shape
from mo.graph.graph import Graph, Node
from mo.middle.passes import graph_pass
from mo.ops.builder import Builder

from ..cpu_plugin.narrow_weights import expand_on_loading, is_one_matrix, unpacking
from .transposed_weights import store_by_rows


@graph_pass(in_bodies=False)
def separate_opposed_weights(graph: Graph) -> None:
    """The CPU plugin finds a layer's packed weights by their address and sizes, whichever way round they are read.

    So where two layers read the same bytes in opposite ways, all of those sizes are stored by rows. Narrow weights
    are expanded on loading instead.
    """
    alike: dict[Shape, tuple[list[Node], list[Node]]] = {}
    for node in (node for part in graph.with_bodies() for node in part.of_type("MatMul")):
        weights = node.inputs[1]
        if _stored(node).type == "Const" and is_one_matrix(weights) and 1 not in weights.dims[-2:]:
            sizes = weights.dims[-2:] if node.transpose_b else weights.dims[-2:][::-1]
            alike.setdefault(sizes, ([], []))[bool(node.transpose_b)].append(node)
    for by_columns, by_rows in alike.values():
        if by_columns and by_rows and _share_bytes(by_columns, by_rows):
            for node in by_columns:
                if unpacking(node):
                    expand_on_loading(node, separate_opposed_weights.name)
                else:
                    store_by_rows(node)


def _stored(product: Node) -> Node:
    """What makes a product's weights, or their codes if they are narrow."""
    steps = unpacking(product)
    return (steps[0].inputs[0] if steps else product.inputs[1]).node


def _share_bytes(some: list[Node], others: list[Node]) -> bool:
    """Whether the writer would store the weights of a product from each list as one."""
    seen = EqualConstants[Node]()
    for weights in map(_stored, some):
        seen.setdefault(weights.value, weights)
    return any(seen.get(weights.value) for weights in map(_stored, others))


@graph_pass()
def unshare_fp16_matrices(graph: Graph) -> None:
    """Give each product its own layer for an f16 matrix that it does not transpose. The bytes are still stored once.

    OpenVINO 2024.6 transposes such a matrix in place, for all of its readers.
    """
    b = Builder(graph, simplify=False)
    for product in graph.of_type("MatMul"):
        weights = product.inputs[1]
        is_narrow = weights.node.type == "Const" and weights.node.compressible
        if is_narrow and len(weights.readers) > 1 and not product.transpose_b:
            own = b.const(weights.constant, name=weights.node.name)
            own.node.meta = weights.node.meta
            product.in_port(1).set_source(own)


@graph_pass()
def expand_shared_stacks(graph: Graph) -> None:
    """OpenVINO 2024.6 gets narrow weights of [1, inputs, outputs] wrong if several layers read them."""
    narrow = (node for node in graph.of_type("MatMul") if unpacking(node))
    for node in [node for node in narrow if node.inputs[1].rank > 2 and len(node.inputs[1].readers) > 1]:
        expand_on_loading(node, expand_shared_stacks.name)
