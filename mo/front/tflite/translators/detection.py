"""Suppression of overlapping boxes, and the last step of the Object Detection API's models."""

from __future__ import annotations

from typing import Any

import numpy as np

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import F32, I32
from mo.lowering import nms
from mo.lowering.operands import cast, reshaped, resized, slice_axis
from mo.lowering.ordering import top_k
from mo.ops.builder import Builder
from mo.utils import shape

_MAX_ROWS = 1 << 20
_LOWEST = float(np.finfo(F32).min)


@translator("NON_MAX_SUPPRESSION_V4", "NON_MAX_SUPPRESSION_V5")
def non_max_suppression(
    b: Translation,
    boxes: Tensor,
    scores: Tensor,
    most: Tensor,
    overlap: Tensor,
    least: Tensor,
    sigma: Tensor | None = None,
) -> list[Tensor]:
    limits = [overlap, least, *filter(None, [sigma])]
    indices, kept, count = nms.suppress_in_one_image(b, boxes, scores, shape.as_scalar(b, most), *limits, padded=True)
    return [indices, kept, count] if b.record.op.endswith("V5") else [indices, count]


@translator("TFLite_Detection_PostProcess")
def post_process(
    b: Translation,
    offsets: Tensor,
    scores: Tensor,
    anchors: Tensor,
    *,
    max_detections: int,
    num_classes: int,
    nms_score_threshold: float,
    nms_iou_threshold: float,
    y_scale: float,
    x_scale: float,
    h_scale: float,
    w_scale: float,
    max_classes_per_detection: int = 1,
    detections_per_class: int = 100,
    use_regular_nms: bool = False,
    **_: Any,
) -> list[Tensor]:
    """The boxes, classes and scores of one image, padded with zeros, and their count. All are floats.

    Regular suppression works within each class. The fast one goes by each box's best score, whatever its class, and
    gives a row to each of the box's best classes.
    """
    width = max_classes_per_detection
    if min(max_detections, num_classes, width) < 1 or max_detections * width > _MAX_ROWS:
        raise Error(f"its numbers of classes and of detections must be positive, and give at most {_MAX_ROWS:,} rows")
    boxes = _decoded(b, b.Squeeze(offsets, [0]), anchors, [y_scale, x_scale], [h_scale, w_scale])
    scores = slice_axis(b, b.Squeeze(scores, [0]), 1, -num_classes)  # a first column may be the background's
    just_below = np.nextafter(np.float32(nms_score_threshold), np.float32(-np.inf))  # a score that equals it stays
    limits = b.const(nms_iou_threshold, F32), b.const(just_below)
    if use_regular_nms:
        found = _within_classes(b, boxes, scores, max_detections, detections_per_class, *limits)
    else:
        found = _across_classes(b, boxes, scores, max_detections, min(width, num_classes), *limits)
    owners, classes, kept, count = found
    is_found = b.Less(np.arange(max_detections, dtype=I32)[:, None, None], count)
    corners = b.Broadcast(b.Gather(boxes, b.Unsqueeze(owners, [1]), 0), shape.join(b, b.ShapeOf(kept), 4))

    def padded(x: Tensor, *row: int) -> Tensor:
        """From [detections, classes of each, numbers]. The spare rows come last, or else after each detection's."""
        axis, size = (0, max_detections * width) if use_regular_nms else (1, width)
        return reshaped(b, resized(b, b.Select(is_found, cast(b, x, F32), 0), [axis], b.const([size])), 1, -1, *row)

    columns = (padded(b.Unsqueeze(x, [2])) for x in (classes, kept))
    return [padded(corners, 4), *columns, cast(b, shape.as_vector(b, count), F32)]


def _decoded(
    b: Builder, offsets: Tensor, anchors: Tensor, shift_scales: list[float], size_scales: list[float]
) -> Tensor:
    """Two corners, from offsets against anchors that are a centre and two sizes. Key points may follow the offsets."""
    centres, sizes = b.make("Split", anchors, 1, num_splits=2)
    shifts, growths = slice_axis(b, offsets, 1, 0, 2), slice_axis(b, offsets, 1, 2, 4)
    centres = b.Add(b.Multiply(shifts, b.Divide(sizes, shift_scales)), centres)
    reach = b.Multiply(b.Exp(b.Divide(growths, size_scales)), b.Multiply(sizes, 0.5))
    return b.Concat(b.Subtract(centres, reach), b.Add(centres, reach), axis=1)


def _within_classes(
    b: Builder, boxes: Tensor, scores: Tensor, most: int, per_class: int, *limits: Tensor
) -> list[Tensor]:
    """For `most` detections: their boxes' indices, a column of classes and one of scores. Last, how many are real."""
    image = b.Unsqueeze(boxes, [0]), b.Unsqueeze(b.Transpose(scores, [1, 0]), [0])
    rows, kept = nms.non_max_suppression(b, *image, b.const(min(per_class, most)), *limits, index_type=I32)
    count = cast(b, b.Minimum(shape.sizes_of(b, rows, 0), most), I32)
    kept, order = top_k(b, b.Pad(kept, [0], [most], _LOWEST), b.const(most))
    rows = b.Gather(b.Pad(rows, [0, 0], [most, 0], 0), order, 0)
    return [b.Gather(rows, 2, 1), b.Gather(rows, [1], 1), b.Unsqueeze(kept, [1]), count]


def _across_classes(b: Builder, boxes: Tensor, scores: Tensor, most: int, width: int, *limits: Tensor) -> list[Tensor]:
    """The same, with `width` columns of classes and of scores."""
    best, classes = top_k(b, scores, b.const(width), index_type=I32)
    owners, _, count = nms.suppress_in_one_image(b, boxes, b.Gather(best, 0, 1), b.const(most), *limits)
    owners = b.Gather(b.Pad(owners, [0], [most], 0), np.arange(most), 0)
    return [owners, b.Gather(classes, owners, 0), b.Gather(best, owners, 0), count]
