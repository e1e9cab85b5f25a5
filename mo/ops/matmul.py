"""Ops on matrices: MatMul, ScaledDotProductAttention and Inverse."""

from __future__ import annotations

from typing import Any

from mo.error import ShapeError
from mo.graph.dim import Shape, at_most, product
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import Array
from mo.ops.definition import Op
from mo.ops.shape_rules import broadcast_shapes


class MatMul(Op):
    """numpy's matmul. The flags swap an operand's last two axes, and do nothing to a vector."""

    attributes = {"transpose_a": False, "transpose_b": False}
    same_type = (0, 1)
    MAX_FOLDED_PRODUCTS = 1 << 30
    weight_ports = {0: -2, 1: -2}

    @classmethod
    def infer_shape(cls, node: Node, a: Tensor, b: Tensor) -> Shape:
        if not a.rank or not b.rank:
            raise ShapeError("a scalar cannot be multiplied as a matrix")
        *rows, inner = a.dims[-2:][:: -1 if node.transpose_a else 1]
        other_inner, *columns = b.dims[-2:][:: -1 if node.transpose_b else 1]
        node.graph.facts.equate(inner, other_inner, "the inner sizes")
        return (*broadcast_shapes(node, a.dims[:-2], b.dims[:-2]), *rows, *columns)

    @classmethod
    def folds(cls, node: Node, a: Tensor, b: Tensor) -> bool:
        return at_most(product(node.output.dims) * a.dims[-1], cls.MAX_FOLDED_PRODUCTS)

    @classmethod
    def evaluate(cls, node: Node, a: Array, b: Array) -> Any:
        return (a.mT if node.transpose_a and a.ndim > 1 else a) @ (b.mT if node.transpose_b and b.ndim > 1 else b)


class ScaledDotProductAttention(Op):
    """`softmax(query @ key.T * scale + mask) @ value`. The scale defaults to 1 / sqrt(the query's width)."""

    version = "opset13"
    attributes = {"causal": False}
    same_type = (0, 1, 2, 4)

    @classmethod
    def infer_shape(
        cls,
        node: Node,
        query: Tensor,
        key: Tensor,
        value: Tensor,
        mask: Tensor | None = None,
        scale: Tensor | None = None,
    ) -> Shape:
        batch = query.dims[:-2]
        for operand in (key, value) if mask is None else (key, value, mask):
            batch = broadcast_shapes(node, batch, operand.dims[:-2])
        return (*batch, query.dims[-2], value.dims[-1])


class Inverse(Op):
    """The inverses of the matrices on the last two axes, or with `adjoint` their transposes."""

    version = "opset14"
    attributes = {"adjoint": False}
    only_written = True

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor) -> Shape:
        return x.dims
