"""From the formats of cameras and video decoders to RGB."""

from __future__ import annotations

from mo.graph.dim import Shape
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.ops.definition import Op


class FromYuv(Op, abstract=True):
    """Luma at every pixel and chroma at every block of 2x2, by BT.601 in limited range. The channels come last."""

    version = "opset8"

    @classmethod
    def infer_shape(cls, node: Node, frame: Tensor, *chroma: Tensor) -> Shape:
        facts, (batch, rows, width, _) = node.graph.facts, frame.dims
        if chroma:
            return batch, rows, width, 3
        facts.divisible(rows, 3)
        facts.divisible(width, 2)
        return batch, facts.resolve(rows) // 3 * 2, facts.resolve(width), 3


class NV12toRGB(FromYuv):
    """RGB from a plane of Y and one of U and V in turns. Without `chroma`, `frame` holds both, one below the other."""


class I420toRGB(FromYuv):
    """RGB from planes of Y, U and V. Without `chroma`, `frame` holds all three, one below the other."""
