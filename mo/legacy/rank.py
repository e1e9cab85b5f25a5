"""Rank, which the IR has no layer for."""

from __future__ import annotations

import numpy as np

from mo.graph.dim import Shape
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import I64, Array, DType
from mo.legacy.factory import Op
from mo.ops.builder import Builder
from mo.utils.shape import rank_of


class Rank(Op):
    """The rank of its input, as a scalar."""

    attributes = {"output_type": I64}

    @classmethod
    def infer_type(cls, node: Node, x: Tensor) -> DType:
        return np.dtype(node.output_type)

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor) -> Shape:
        return ()

    @classmethod
    def infer_symbolic_value(cls, node: Node, x: Tensor) -> Array | None:
        return None if x.shape is None else np.array(x.rank)

    @classmethod
    def expand(cls, b: Builder, node: Node, x: Tensor) -> Tensor:
        return b.Convert(rank_of(b, x), destination_type=node.output.dtype)
