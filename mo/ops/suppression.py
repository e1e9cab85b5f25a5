"""Suppression of overlapping boxes in all classes at once, with a limit on what stays in each image."""

from __future__ import annotations

import numpy as np

from mo.error import ShapeError
from mo.graph.dim import Shape
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import I64, DType
from mo.ops.definition import Op

_SHARED = {"sort_result_type": "none", "sort_result_across_batch": False, "output_type": I64, "score_threshold": 0.0,
           "nms_top_k": -1, "keep_top_k": -1, "background_class": -1, "normalized": True}  # fmt: skip
_ORDERS = {"sort_result_type": ("none", "classid", "score")}


class Suppressing(Op, abstract=True):
    """Yields rows of (class, score, x1, y1, x2, y2), a column of their boxes' indices, and each image's count."""

    same_type = (0, 1)
    only_written = True

    @classmethod
    def infer_type(cls, node: Node, boxes: Tensor, *others: Tensor) -> list[DType]:
        return [boxes.dtype, np.dtype(node.output_type), np.dtype(node.output_type)]

    @classmethod
    def infer_shape(cls, node: Node, boxes: Tensor, scores: Tensor, counts: Tensor | None = None) -> list[Shape]:
        if (boxes.rank, scores.rank) != (3, 2 if counts else 3):
            raise ShapeError("the boxes must have rank 3, and so must the scores, or else rank 2 beside counts")
        selected = node.unknown("selected")
        return [(selected, 6), (selected, 1), (counts or boxes).dims[:1]]


class MulticlassNms(Suppressing):
    """Suppresses overlapping boxes in each class, and keeps the best of each image.

    Takes [images, boxes, 4] and [images, classes, boxes], or [classes, boxes, 4], [classes, boxes] and counts.
    """

    version = "opset9"
    attributes = {**_SHARED, "iou_threshold": 0.0, "nms_eta": 1.0}
    choices = _ORDERS


class MatrixNms(Suppressing):
    """Lowers the scores of overlapping boxes, and drops what falls to `post_threshold`."""

    version = "opset8"
    attributes = {**_SHARED, "decay_function": "linear", "gaussian_sigma": 2.0, "post_threshold": 0.0}
    choices = {**_ORDERS, "decay_function": ("linear", "gaussian")}
