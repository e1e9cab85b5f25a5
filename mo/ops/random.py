"""Ops that draw random numbers. With both seeds 0, the runtime picks one."""

from __future__ import annotations

import numpy as np

from mo.graph.dim import Shape
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import F32, DType
from mo.ops.definition import Op
from mo.ops.shape_rules import sizes_in


class RandomUniform(Op):
    """A tensor of these `sizes`, drawn from `least` up to, but without, `most`."""

    version = "opset8"
    attributes = {"output_type": F32, "global_seed": 0, "op_seed": 0}
    same_type = (1, 2)
    pure = False
    shape_ports = (0,)

    @classmethod
    def infer_type(cls, node: Node, sizes: Tensor, least: Tensor, most: Tensor) -> DType:
        return np.dtype(node.output_type)

    @classmethod
    def infer_shape(cls, node: Node, sizes: Tensor, least: Tensor, most: Tensor) -> Shape:
        return sizes_in(node, sizes)
