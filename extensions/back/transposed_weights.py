"""Stores each matrix the way round that it already lies, so that the writer transposes nothing and repeats nothing."""

from __future__ import annotations

from typing import Any

import numpy as np

from mo.back.duplicates import EqualConstants
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import STRING, bits
from mo.graph.weights import Deferred, copy_out, deferred, load
from mo.middle.passes import graph_pass, rule
from mo.ops.builder import Builder

_SMALLEST_MATRIX = 1024


@graph_pass(in_bodies=False)
def share_transposed_weights(graph: Graph) -> None:
    """Of two matrices that are each other's transpose, such as tied embeddings, keep one."""
    matrices = [node for part in graph.with_bodies() for node in part.of_type("Const") if _is_matrix(node.value, 2)]
    shapes = {node.value.shape for node in matrices}
    alike: dict[tuple[int, bytes], list[Node]] = {}
    for node in sorted(matrices, key=lambda node: (_only_multiplied(node.output), not node.value.flags.c_contiguous)):
        if node.value.shape[::-1] in shapes:
            alike.setdefault((node.value.size, copy_out(node.value[0, :1]).tobytes()), []).append(node)
    for group in alike.values():
        kept: dict[tuple[int, ...], EqualConstants[Node]] = {}
        for node in group if len(group) > 1 else ():
            shape = node.value.shape
            if shape[::-1] in kept and (twin := kept[shape[::-1]].get(node.value.T)):
                _read_transposed(node, twin.value)
            else:
                kept.setdefault(shape, EqualConstants()).setdefault(node.value, node)


def _read_transposed(node: Node, matrix: Any) -> None:
    b = Builder(node.graph, node.name, simplify=False)
    stored, transposed = b.const(matrix, name=node.name), None
    for port in list(node.output.readers):
        if port.node.type == "MatMul":
            flag = ("transpose_a", "transpose_b")[port.idx]
            port.node[flag] = not port.node[flag]
            port.set_source(stored)
        else:
            transposed = transposed or b.annotated(foldable=False).Transpose(stored, [1, 0])
            port.set_source(transposed)


@rule("MatMul")
def flag_transposed_views(b: Builder, node: Node) -> Tensor | None:
    """A transposed view of a weight becomes the weight itself, and a flag. The runtime is as fast with either."""
    operands, flags = list(node.inputs), [node.transpose_a, node.transpose_b]
    for idx, operand in enumerate(operands):
        view: Any = operand.constant
        if _is_matrix(view) and abs(view.strides[-2]) == view.itemsize < abs(view.strides[-1]):
            operands[idx], flags[idx] = b.const(view.mT, name=operand.node.name), not flags[idx]
    if operands == node.inputs:
        return None
    return b.rebuild(node, *operands, transpose_a=flags[0], transpose_b=flags[1])


def store_by_rows(product: Node) -> None:
    """Give a product that reads a matrix of [inputs, outputs] a copy of it as [outputs, inputs]."""
    weights = product.inputs[1]
    product["transpose_b"] = True
    product.in_port(1).set_source(Builder(product.graph).const(_transposed(weights.constant), name=weights.node.name))


def _transposed(matrix: Any) -> Deferred:
    if isinstance(matrix, Deferred):
        shape = (*matrix.shape[:-2], matrix.shape[-1], matrix.shape[-2])
        return Deferred(matrix.dtype, shape, lambda: copy_out(load(matrix).mT), (matrix,))
    return deferred(matrix.mT)


def _is_matrix(value: object, rank: int | None = None) -> bool:
    if not isinstance(value, np.ndarray) or value.size < _SMALLEST_MATRIX or value.dtype == STRING:
        return False
    return value.ndim == (rank or max(value.ndim, 2)) and min(value.shape[-2:]) > 1 and bits(value.dtype) >= 8


def _only_multiplied(weight: Tensor) -> bool:
    return all(port.node.type == "MatMul" for port in weight.readers)
