"""A detector's last step: suppression within each class, and a fixed number of the best for each image."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from mo.error import Error
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.graph.types import F32, I32
from mo.lowering.operands import cast, positions, reshaped, slice_axis
from mo.ops.builder import Builder
from mo.utils.shape import join, sizes_of

_LEAST_NORMAL = float(np.finfo(F32).tiny)


class Limits(NamedTuple):
    """A box stays if it has at least `score`, and every better one overlaps it by less than `overlap`.

    per_class   how many of the best are candidates, or -1 for all
    normalized  if not, a box's far corner is a pixel within it
    """

    score: float
    overlap: float
    per_image: int
    per_class: int = -1
    background: int = -1
    normalized: bool = True


class Detections(NamedTuple):
    """[images, detections] by falling score, with 4 corners each. Spare rows hold 0, and -1 as class and index.

    An index counts the boxes of an image, class after class if each has its own.
    """

    counts: Tensor
    boxes: Tensor
    scores: Tensor
    classes: Tensor
    indices: Tensor


def just_above(limit: float) -> float:
    """The next f32 that is not denormal, since the runtime flushes those to zero."""
    return float(np.nextafter(np.float32(limit), np.inf)) if limit else _LEAST_NORMAL


def best_detections(b: Builder, boxes: Tensor, scores: Tensor, limits: Limits) -> Detections:
    """From [images, boxes, classes or 1, 4] and [images, boxes, classes]."""
    if limits.per_image < 1:
        raise Error("the number of detections must be positive")
    images, count, classes = (sizes_of(b, scores, axis) for axis in range(3))
    if is_shared := hinted(boxes.dims[2]) == 1:
        operands = [reshaped(b, boxes, images, count, 4), b.Transpose(scores, [0, 2, 1])]
    else:
        repeated = b.Broadcast(boxes, join(b, b.ShapeOf(scores), 4))
        by_class = reshaped(b, b.Transpose(repeated, [2, 0, 1, 3]), classes, -1, 4)
        counts = b.Broadcast(cast(b, count, I32), join(b, images))
        operands = [by_class, reshaped(b, b.Transpose(scores, [2, 0, 1]), classes, -1), counts]
    rows, indices, found = b.make(
        "MulticlassNms",
        *operands,
        sort_result_type="score",
        output_type=I32,
        score_threshold=limits.score,
        iou_threshold=limits.overlap,
        nms_top_k=limits.per_class,
        keep_top_k=limits.per_image,
        background_class=limits.background,
        normalized=limits.normalized,
    )
    slots = cast(b, positions(b, limits.per_image), I32)
    is_found = b.Less(slots, b.Unsqueeze(found, [1]))
    places = b.Select(is_found, b.Add(b.Unsqueeze(b.CumSum(found, 0, exclusive=True), [1]), slots), -1)
    rows = b.Gather(b.Pad(rows, [0, 0], [1, 0], 0), places, 0)
    labels = b.Select(is_found, cast(b, b.Gather(rows, 0, 2), I32), -1)
    indices, count = b.Gather(b.Pad(reshaped(b, indices, -1), [0], [1], 0), places, 0), cast(b, count, I32)
    if is_shared:
        indices = b.Mod(indices, count)
    else:  # the op counts each box's classes in a row
        sets = b.Minimum(labels, b.Subtract(cast(b, sizes_of(b, boxes, 2), I32), 1))
        indices = b.Add(b.Multiply(sets, count), b.Mod(b.Divide(indices, cast(b, classes, I32)), count))
    corners, kept = slice_axis(b, rows, 2, 2), b.Gather(rows, 1, 2)
    return Detections(found, corners, kept, labels, b.Select(is_found, indices, -1))
