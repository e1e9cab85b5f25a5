"""The ops of object detectors: suppression of overlapping boxes, and sampling at computed places."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

import numpy as np

from mo.error import ShapeError
from mo.graph.dim import Dim, Shape
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import F32, I64, Array, DType
from mo.ops.definition import Op
from mo.ops.windows import WINDOW_CHOICES


class NonMaxSuppression(Op):
    """Picks the best boxes of each class, and drops those that overlap a better one by more than `iou_threshold`.

    `boxes` is [batch, boxes, 4] and `scores` [batch, classes, boxes]. Yields rows of (batch, class, box), rows of
    (batch, class, score), and how many rows there are.
    """

    version = "opset9"
    attributes = {"box_encoding": "corner", "sort_result_descending": True, "output_type": I64}
    choices = {"box_encoding": ("corner", "center")}
    shape_ports = (0, 1, 2, 3, 4)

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
            raise ShapeError("the boxes and the scores must have rank 3")
        selected: Dim = node.unknown("selected")
        if cls.folds(node, *node.inputs):
            selected = len(cls.evaluate(node, *(np.asarray(x.value) for x in node.inputs))[0])
        return [(selected, 3), (selected, 3), (1,)]

    @classmethod
    def folds(cls, node: Node, *inputs: Tensor) -> bool:
        """The CPU plugin cannot compile the op on constants."""
        return len(inputs) == 5 and all(x is not None and x.constant is not None for x in inputs)

    @classmethod
    def evaluate(cls, node: Node, boxes: Array, scores: Array, *limits: Array) -> list[Array]:
        most, overlap, least = (limit.item() for limit in limits)
        first, second = boxes[..., :2], boxes[..., 2:]
        if node.box_encoding == "center":
            first, second = first - second / 2, first + second / 2
        lows, highs, rows = np.minimum(first, second), np.maximum(first, second), []
        for batch, kind in np.ndindex(scores.shape[:2]):
            order = np.argsort(-scores[batch, kind], kind="stable")
            kept = _survivors(lows[batch], highs[batch], order[scores[batch, kind, order] > least], overlap)
            rows += [(batch, kind, box) for box in islice(kept, max(most, 0))]
        if node.sort_result_descending:
            rows.sort(key=lambda row: -scores[row])
        indices = np.array(rows, I64).reshape(-1, 3)
        return [indices, np.column_stack([indices[:, :2], scores[tuple(indices.T)]]), np.array([len(rows)])]


def _survivors(lows: Array, highs: Array, order: Array, overlap: float) -> Iterator[int]:
    """The boxes in `order`, less those that overlap an earlier survivor by more than this."""
    areas = (highs - lows).prod(-1)
    while order.size:
        best, order = order[0], order[1:]
        yield best
        shared = (np.minimum(highs[order], highs[best]) - np.maximum(lows[order], lows[best])).clip(0).prod(-1)
        order = order[shared / np.maximum(areas[order] + areas[best] - shared, np.finfo(F32).tiny) <= overlap]


class ROIAlign(Op):
    """Samples each region, a row of (x1, y1, x2, y2), into `pooled_h` by `pooled_w` bins."""

    version = "opset9"
    attributes = {"pooled_h": 1, "pooled_w": 1, "sampling_ratio": 0, "spatial_scale": 1.0, "mode": "avg",
                  "aligned_mode": "asymmetric"}  # fmt: skip
    same_type = (0, 1)
    choices = {"mode": ("avg", "max"), "aligned_mode": ("asymmetric", "half_pixel_for_nn", "half_pixel")}

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, regions: Tensor, batch_indices: Tensor) -> Shape:
        if x.rank != 4 or regions.rank != 2:
            raise ShapeError("the images must have rank 4, and the regions rank 2")
        return (regions.dims[0], x.dims[1], node.pooled_h, node.pooled_w)


class ROIPooling(Op):
    """Pools each region, a row of (batch, x1, y1, x2, y2), into `pooled_h` by `pooled_w` bins."""

    version = "opset2"
    attributes = {"pooled_h": 1, "pooled_w": 1, "spatial_scale": 1.0, "method": "max"}
    same_type = (0, 1)
    choices = {"method": ("max", "bilinear")}

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, regions: Tensor) -> Shape:
        return ROIAlign.infer_shape(node, x, regions, regions)


class GridSample(Op):
    """Samples [N, C, H, W] at a grid [N, H', W', 2] of (x, y) between -1 and 1."""

    version = "opset9"
    attributes = {"align_corners": False, "mode": "bilinear", "padding_mode": "zeros"}
    choices = {"mode": ("bilinear", "bicubic", "nearest"), "padding_mode": ("zeros", "border", "reflection")}

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, grid: Tensor) -> Shape:
        if x.rank != 4 or grid.rank != 4:
            raise ShapeError("the images and the grid must have rank 4")
        return (node.graph.facts.equate(x.dims[0], grid.dims[0], "the batch sizes"), x.dims[1], *grid.dims[1:3])


class DeformableConvolution(Op):
    """A convolution of images whose taps are moved by `offsets`, and weighted by `mask`."""

    version = "opset8"
    attributes = {"strides": (1, 1), "pads_begin": (0, 0), "pads_end": (0, 0), "dilations": (1, 1),
                  "auto_pad": "explicit", "group": 1, "deformable_group": 1,
                  "bilinear_interpolation_pad": False}  # fmt: skip
    same_type = (0, 1, 2, 3)
    choices = WINDOW_CHOICES
    weight_ports = {2: 0}

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, offsets: Tensor, weights: Tensor, mask: Tensor | None = None) -> Shape:
        if any(operand.rank != 4 for operand in (x, offsets, weights)):
            raise ShapeError("the images, offsets and weights must have rank 4")
        return (x.dims[0], weights.dims[0], *offsets.dims[2:])
