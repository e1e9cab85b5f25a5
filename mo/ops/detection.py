"""The ops of object detectors: suppression of overlapping boxes, and sampling at computed places."""

from __future__ import annotations

import numpy as np

from mo.error import Error
from mo.graph.dim import Shape
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import F32, I64, DType
from mo.ops.op import Op


class NonMaxSuppression(Op):
    """Yields rows of (batch, class, box), rows of (batch, class, score), and how many rows there are."""

    version = "opset9"
    attributes = {"box_encoding": "corner", "sort_result_descending": True, "output_type": I64}

    @classmethod
    def infer_type(cls, node: Node, *inputs: Tensor) -> list[DType]:
        return [np.dtype(node.output_type), F32, np.dtype(node.output_type)]

    @classmethod
    def infer_shape(
        cls,
        node: Node,
        boxes: Tensor,
        scores: Tensor,
        most_per_class: Tensor | None = None,
        iou_threshold: Tensor | None = None,
        score_threshold: Tensor | None = None,
        soft_nms_sigma: Tensor | None = None,
    ) -> list[Shape]:
        if any(x.shape is not None and x.rank != 3 for x in (boxes, scores)):
            raise Error("the boxes and the scores must have rank 3")
        selected = node.unknown("selected")
        return [(selected, 3), (selected, 3), (1,)]


class ROIAlign(Op):
    """`aligned_mode` is asymmetric, half_pixel_for_nn or half_pixel."""

    version = "opset9"
    attributes = {"pooled_h": 1, "pooled_w": 1, "sampling_ratio": 0, "spatial_scale": 1.0, "mode": "avg",
                  "aligned_mode": "asymmetric"}  # fmt: skip
    same_type = (0, 1)

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, regions: Tensor, batch_indices: Tensor) -> Shape:
        if x.rank != 4 or regions.rank != 2:
            raise Error("the images must have rank 4, and the regions rank 2")
        return (regions.dims[0], x.dims[1], node.pooled_h, node.pooled_w)


class ROIPooling(Op):
    """A region is a row of (batch, x1, y1, x2, y2)."""

    version = "opset2"
    attributes = {"pooled_h": 1, "pooled_w": 1, "spatial_scale": 1.0, "method": "max"}
    same_type = (0, 1)

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, regions: Tensor) -> Shape:
        return ROIAlign.infer_shape(node, x, regions, regions)


class GridSample(Op):
    """Samples [N, C, H, W] at a grid [N, H', W', 2] of (x, y) between -1 and 1."""

    version = "opset9"
    attributes = {"align_corners": False, "mode": "bilinear", "padding_mode": "zeros"}

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, grid: Tensor) -> Shape:
        if x.rank != 4 or grid.rank != 4:
            raise Error("the images and the grid must have rank 4")
        return (node.graph.facts.equate(x.dims[0], grid.dims[0], "the batch sizes"), x.dims[1], *grid.dims[1:3])


class DeformableConvolution(Op):
    version = "opset8"
    attributes = {"strides": (1, 1), "pads_begin": (0, 0), "pads_end": (0, 0), "dilations": (1, 1),
                  "auto_pad": "explicit", "group": 1, "deformable_group": 1,
                  "bilinear_interpolation_pad": False}  # fmt: skip
    same_type = (0, 1, 2, 3)

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, offsets: Tensor, weights: Tensor, mask: Tensor | None = None) -> Shape:
        if any(operand.rank != 4 for operand in (x, offsets, weights)):
            raise Error("the images, offsets and weights must have rank 4")
        return (x.dims[0], weights.dims[0], *offsets.dims[2:])
