"""Where tensors enter and leave a graph: Parameter, Const and Result."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from mo.graph.dim import Dim, Expr, Shape, Symbol
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.port_data import PortData
from mo.graph.types import F32, DType
from mo.graph.weights import Deferred
from mo.ops.definition import Op


class Parameter(Op):
    """A graph input, which `b.parameter` makes.

    `shape` holds dimensions, with -1 for a new unknown, or is None for an unknown rank.
    """

    attributes = {"shape": (), "element_type": F32}
    pure = False

    @classmethod
    def infer_type(cls, node: Node) -> DType:
        return np.dtype(node.attrs.get("data_type", node.element_type))

    @classmethod
    def infer_shape(cls, node: Node) -> Shape | None:
        if node.shape is None:
            return None
        return tuple(
            dim if isinstance(dim, Expr) else node.unknown(axis) if dim < 0 else int(dim)
            for axis, dim in enumerate(node.shape)
        )

    @classmethod
    def ir_attributes(cls, node: Node) -> dict[str, Any]:
        shape = "..." if node.shape is None else ",".join(map(_declared_size, node.shape))
        return {"shape": shape, "element_type": node.output.dtype}


def _declared_size(dim: Dim) -> str:
    if not isinstance(dim, Expr):
        return str(dim) if dim >= 0 else "?"
    if not isinstance(dim, Symbol):
        return "?"
    bounds = f"{dim.low if dim.low > 0 else ''}..{'' if math.isinf(dim.high) else dim.high}"
    return "?" if bounds == ".." else bounds


class Const(Op):
    """A constant, which `b.const` makes. It holds `value`: an array, or a Deferred that makes one."""

    unwritten_attributes = ("value",)

    @classmethod
    def update(cls, node: Node) -> None:
        value = node.value if isinstance(node.value, Deferred) else np.asarray(node.value)
        tensor = node.out_port(0)
        tensor.constant, tensor.dtype, tensor.shape = value, value.dtype, value.shape


PortData.const_op = Const


class Result(Op):
    """A graph output, which `b.result` makes. It holds its own `output_names`, so that no rewrite can lose them."""

    pure = False
    unwritten_attributes = ("output_names",)

    @classmethod
    def infer_type(cls, node: Node, x: Tensor) -> list[DType]:
        return []

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor) -> list[Shape]:
        return []
