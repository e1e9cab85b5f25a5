"""TensorRT's plugins for suppression, with which exporters end a detector such as YOLO.

They take [images, boxes, 4] or [images, boxes, classes, 4], and scores of [images, boxes, classes].
"""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from mo.error import ShapeError, UnsupportedError
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import Function, translator
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.graph.types import F32, I32
from mo.lowering.detections import Detections, Limits, best_detections, just_above
from mo.lowering.operands import cast, equal_parts, positions_along
from mo.lowering.ordering import top_k
from mo.ops.builder import Builder


def tensorrt(*ops: str) -> Callable[[Function], Function]:
    """Mark the translator of these ops. TensorRT ignores the domain, so exporters differ in it."""

    def mark(function: Function) -> Function:
        for domain in ("", "TRT", "trt.plugins"):
            translator(*ops, domain=domain)(function)
        return function

    return mark


@tensorrt("EfficientNMS_TRT")
def efficient_suppression(
    b: Translation,
    boxes: Tensor,
    scores: Tensor,
    anchors: Tensor | None = None,
    *,
    score_threshold: float,
    iou_threshold: float,
    max_output_boxes: int,
    background_class: int | list[int] = -1,
    score_activation: int = 0,
    class_agnostic: int = 0,
    box_coding: int = 0,
    plugin_version: str = "1",
    plugin_namespace: str = "",
) -> list[Tensor]:
    """Each image's count, and then its corners, scores and classes, padded with zeros."""
    b, dtype = b.annotated(precise=True), boxes.dtype
    boxes, background = _by_class(b, boxes, scores), int(np.ravel(background_class)[0])
    is_centred = parse_enum("box_coding", box_coding, {0: False, 1: True})
    corners = _corners(b, boxes, anchors and b.Unsqueeze(cast(b, anchors, F32), [2]), is_centred)
    scores = b.Sigmoid(cast(b, scores, F32)) if score_activation else cast(b, scores, F32)
    limits = Limits(score_threshold, iou_threshold, max_output_boxes)
    if class_agnostic:
        found = _across_classes(b, corners, scores, background, limits)
    else:
        found = best_detections(b, corners, scores, limits._replace(background=background))
    results = (cast(b, x, dtype) for x in (found.boxes, found.scores))
    return [b.Unsqueeze(found.counts, [1]), *results, b.Maximum(found.classes, 0)]


def _by_class(b: Builder, boxes: Tensor, scores: Tensor) -> Tensor:
    """The boxes as f32, with an axis of classes, whose size is 1 if they share their boxes."""
    if boxes.rank not in (3, 4) or scores.rank != 3:
        raise ShapeError("its boxes must have rank 3 or 4, and its scores rank 3")
    return cast(b, b.Unsqueeze(boxes, [2]) if boxes.rank == 3 else boxes, F32)


def _corners(b: Builder, boxes: Tensor, anchors: Tensor | None, is_centred: bool) -> Tensor:
    """Beside anchors, the boxes are offsets from those."""
    if not is_centred:
        return b.Add(_in_order(b, boxes), _in_order(b, anchors)) if anchors else boxes
    centres, extents = equal_parts(b, boxes, -1)
    if anchors:
        origins, units = equal_parts(b, anchors, -1)
        centres, extents = b.Add(b.Multiply(centres, units), origins), b.Multiply(b.Exp(extents), units)
    halves = b.Multiply(extents, 0.5)
    return b.Concat(b.Subtract(centres, halves), b.Add(centres, halves), axis=-1)


def _in_order(b: Builder, corners: Tensor) -> Tensor:
    first, second = equal_parts(b, corners, -1)
    return b.Concat(b.Minimum(first, second), b.Maximum(first, second), axis=-1)


def _across_classes(b: Builder, boxes: Tensor, scores: Tensor, background: int, limits: Limits) -> Detections:
    """A box competes under its best class, which would suppress its others."""
    if hinted(boxes.dims[2]) != 1:
        raise UnsupportedError("class_agnostic is supported only where the classes share their boxes")
    if background >= 0:
        scores = b.Select(b.Equal(positions_along(b, scores, 2), background), -np.inf, scores)
    best, classes = top_k(b, scores, b.const(1), index_type=I32)
    found = best_detections(b, boxes, best, limits)
    own = b.Gather(b.Squeeze(classes, [2]), found.indices, 1, batch_dims=1)
    return found._replace(classes=b.Select(b.Less(found.classes, 0), -1, own))


@tensorrt("BatchedNMS_TRT", "BatchedNMSDynamic_TRT")
def batched_suppression(
    b: Translation,
    boxes: Tensor,
    scores: Tensor,
    *,
    topK: int,
    keepTopK: int,
    scoreThreshold: float,
    iouThreshold: float,
    backgroundLabelId: int = -1,
    isNormalized: int = 1,
    clipBoxes: int = 1,
    caffeSemantics: int = 1,
    shareLocation: int = 1,
    numClasses: int = 0,
    scoreBits: int = 16,
    plugin_version: str = "1",
    plugin_namespace: str = "",
) -> list[Tensor]:
    """Each image's count, and then its corners, scores and classes. The classes are floats, padded with -1."""
    if not isNormalized and not caffeSemantics:
        raise UnsupportedError("boxes that are not normalized are supported only with caffeSemantics")
    limits = Limits(scoreThreshold, iouThreshold, keepTopK, topK, backgroundLabelId, bool(isNormalized))
    found = _as_in_caffe(b.annotated(precise=True), boxes, scores, limits, clipBoxes)
    counts = found.counts if b.record.op == "BatchedNMS_TRT" else b.Unsqueeze(found.counts, [1])
    return [counts, *(cast(b, x, boxes.dtype) for x in (found.boxes, found.scores, found.classes))]


@translator("TRTBatchedNMS", domain="mmdeploy")
def mmdeploy_suppression(
    b: Translation,
    boxes: Tensor,
    scores: Tensor,
    *,
    topk: int,
    keep_topk: int,
    score_threshold: float,
    iou_threshold: float,
    background_label_id: int = -1,
    is_normalized: int = 0,
    clip_boxes: int = 0,
    return_index: int = 0,
    num_classes: int = 0,
) -> list[Tensor]:
    """Rows of corners and a score, and their classes and indices, which are padded with -1."""
    b = b.annotated(precise=True)
    limits = Limits(score_threshold, iou_threshold, keep_topk, topk, background_label_id, bool(is_normalized))
    found = _as_in_caffe(b, boxes, scores, limits, clip_boxes)
    rows = b.Concat(found.boxes, b.Unsqueeze(found.scores, [2]), axis=2)
    return [cast(b, rows, boxes.dtype), found.classes, found.indices]


def _as_in_caffe(b: Builder, boxes: Tensor, scores: Tensor, limits: Limits, clips: int) -> Detections:
    """A score that equals its limit is dropped, and an overlap that equals its limit is kept."""
    limits = limits._replace(score=just_above(limits.score), overlap=just_above(limits.overlap))
    found = best_detections(b, _by_class(b, boxes, scores), cast(b, scores, F32), limits)
    return found._replace(boxes=b.Clamp(found.boxes, min=0.0, max=1.0)) if clips else found
