"""FakeQuantize: rounding to a grid of levels, in floating point."""

from __future__ import annotations

from mo.error import Error
from mo.graph.dim import Shape
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.ops.definition import Op
from mo.ops.elementwise import Binary
from mo.ops.shape_rules import broadcast_shapes


class FakeQuantize(Op):
    """Clamps to the input range, rounds to the nearest of `levels` even steps, and maps these onto the output range.

    It never folds: on weights, it is what tells the runtime that their layer may run in integers.
    """

    attributes = {"levels": 256, "auto_broadcast": "numpy"}
    same_type = (0, 1, 2, 3, 4)
    choices = Binary.choices

    @classmethod
    def infer_shape(
        cls, node: Node, x: Tensor, in_low: Tensor, in_high: Tensor, out_low: Tensor, out_high: Tensor
    ) -> Shape:
        if node.levels < 2:
            raise Error(f"there must be at least 2 levels, not {node.levels}")
        for limit in (in_low, in_high, out_low, out_high):
            broadcast_shapes(node, x.dims, limit.dims)
        return x.dims
