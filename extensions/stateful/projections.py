"""Arranges a decoder's weight matrices for generating: those of queries, keys and values as one, all by rows."""

from __future__ import annotations

from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.walk import upstream
from mo.middle.matching import with_constant
from mo.ops.builder import Builder

from ..back.transposed_weights import store_by_rows


def merge_sibling_products(graph: Graph) -> None:
    """For one token, each product costs the runtime a fixed time beside that of reading its weights."""
    groups: dict[object, list[Node]] = {}
    in_every_step = _run_in_every_step(graph)
    keeps_widths_apart = graph.graph["cmd_params"].weight_format == "int4"  # shared heads may get more bits
    for node in graph.of_type("MatMul"):
        x, weights = node.inputs
        if node in in_every_step and _is_own_matrix(weights) and not node.transpose_a and _is_split_into_heads(node):
            kind = (node.transpose_b, node.meta.precise, _bias(node) is None, keeps_widths_apart and weights.shape)
            groups.setdefault((x, *kind), []).append(node)
    for products in groups.values():
        if len(products) > 1:
            _merge(Builder(graph, products[0].name), products)


def store_all_by_rows(graph: Graph) -> None:
    """Store each matrix as [outputs, inputs]. The runtime would make and keep such a copy of it."""
    tables = {node.inputs[0].shape for node in graph.of_type("Gather")}  # the writer stores a tied table just once
    for node in graph.of_type("MatMul"):
        weights = node.inputs[1]
        if _is_own_matrix(weights) and not node.transpose_b and weights.dims[::-1] not in tables:
            store_by_rows(node)


def _run_in_every_step(graph: Graph) -> set[Node]:
    """All but the initializers of state, each of which the runtime skips only while it is apart from the others."""
    ends = [node.inputs[0] for node in (*graph.results, *graph.sinks)]
    return {x.node for x in upstream(ends, lambda node: () if node.type == "ReadValue" else node.inputs)}


def _is_own_matrix(weights: Tensor) -> bool:
    return weights.constant is not None and weights.rank == 2 and len(weights.readers) == 1


def _is_split_into_heads(product: Node) -> bool:
    """The others, such as a gated layer's two, would lose the activation that the runtime computes with them."""
    end = product.readers()[0] if _bias(product) else product
    return all(reader.is_op("Reshape", "ShapeOf") for reader in end.readers())


def _bias(product: Node) -> Tensor | None:
    """The vector that is added to the product, if nothing else reads that."""
    (reader, *others), width = product.readers(), product.output.dims[-1]
    pair = with_constant(reader) if reader.type == "Add" and not others else None
    return pair[1] if pair and pair[1].shape == (width,) else None


def _merge(b: Builder, products: list[Node]) -> None:
    first, biases = products[0], [_bias(product) for product in products]
    weights = b.Concat(*(product.inputs[1] for product in products), axis=0 if first.transpose_b else 1)
    if weights.constant is None:  # too large to fold
        return
    merged, ends = b.rebuild(first, first.inputs[0], weights), products
    if biases[0]:
        merged, ends = b.Add(merged, b.Concat(*biases, axis=0)), [product.readers()[0] for product in products]
    parts = b.make("VariadicSplit", merged, -1, [product.output.dims[-1] for product in products])
    for end, part in zip(ends, parts, strict=True):
        b.graph.replace(end.output, part)
