"""Ops on rotated boxes, each (x, y, width, height, angle) about its centre."""

from __future__ import annotations

from mo.graph.dim import Shape
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import I64
from mo.ops.detection import NonMaxSuppression, ROIAlign


class ROIAlignRotated(ROIAlign):
    """The mean of each bin's bilinear samples, in rotated regions."""

    version = "opset15"
    attributes = {"pooled_h": 1, "pooled_w": 1, "sampling_ratio": 0, "spatial_scale": 1.0, "clockwise_mode": False}
    choices = {}
    only_written = True

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, regions: Tensor, batch_indices: Tensor) -> Shape:
        sizes = super().infer_shape(node, x, regions, batch_indices)
        node.graph.facts.equate(regions.dims[1], 5, "the numbers for each region")
        return sizes


class NMSRotated(NonMaxSuppression):
    """NonMaxSuppression of rotated boxes."""

    version = "opset13"
    attributes = {"sort_result_descending": True, "output_type": I64, "clockwise": True}
    choices = {}
    only_written = True

    @classmethod
    def folds(cls, node: Node, *inputs: Tensor) -> bool:
        return False
