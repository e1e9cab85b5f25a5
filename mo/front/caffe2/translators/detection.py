"""Detectron's ops: proposals, their levels in a feature pyramid, box regression and the final suppression."""

from __future__ import annotations

import math
from typing import Any

from mo.error import Error, ShapeError, UnsupportedError
from mo.front.caffe2.arguments import lenient
from mo.front.caffe2.translators.images import owners_and_corners
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.graph.types import F32, I32
from mo.lowering import boxes as lowered
from mo.lowering.indexing import segment_sizes
from mo.lowering.operands import cast, positions, reshaped
from mo.lowering.reshaping import flatten
from mo.ops.builder import Builder
from mo.utils import shape

_ROTATED = "rotated boxes are not supported"


def _image_sizes(b: Builder, info: Tensor) -> tuple[Tensor, Tensor]:
    """Rows of (height, width, scale) as the (width, height) and the scales, each with an axis for the boxes."""
    if info.rank != 2 or hinted(info.dims[1]) in (0, 1, 2):
        raise ShapeError("its im_info must be rows of a height, a width and a scale")
    return b.Gather(info, [[1, 0]], 1), b.Gather(info, [[2]], 1)


def _with_spare_row(b: Builder, rows: Tensor) -> Tensor:
    """A list of boxes may be empty, and `reshape()` may make it so. The runtime cannot compile a Gather from that."""
    return b.Pad(rows, [0, 0], [1, 0], 0)


@translator("GenerateProposals", "GenerateProposalsCPP")
def generate_proposals(
    b: Translation,
    scores: Tensor,
    deltas: Tensor,
    info: Tensor,
    anchors: Tensor,
    *,
    spatial_scale: float = 1 / 16,
    pre_nms_topN: int = 6000,
    post_nms_topN: int = 300,
    nms_thresh: float = 0.7,
    min_size: float = 16,
    legacy_plus_one: bool = True,
) -> list[Tensor]:
    if anchors.rank == 2 and anchors.dims[1] == 5:
        raise UnsupportedError(_ROTATED)
    if (scores.rank, deltas.rank, anchors.rank) != (4, 4, 2) or not spatial_scale > 0:
        raise ShapeError("it needs scores and deltas of rank 4, rows of anchors, and a positive spatial_scale")
    b, extra, (sizes, scales) = b.annotated(precise=True), int(bool(legacy_plus_one)), _image_sizes(b, info)
    boxes, scores = lowered.best_anchored(b, scores, deltas, anchors, 1 / spatial_scale, pre_nms_topN, extra)
    boxes = lowered.clipped(b, boxes, b.Floor(sizes), extra)
    centres, extents = lowered.centres_and_extents(b, boxes, extra)
    fits = b.LogicalAnd(b.GreaterEqual(extents, b.Multiply(scales, min_size)), b.Less(centres, sizes))
    scores = b.Unsqueeze(b.Select(b.ReduceLogicalAnd(fits, [2]), scores, -math.inf), [1])
    rows, scores = lowered.suppress(b, boxes, scores, post_nms_topN, nms_thresh, extra)
    corners = b.GatherND(boxes, b.Gather(rows, [0, 2], 1))
    return [b.Concat(cast(b, b.Gather(rows, [0], 1), F32), corners, axis=1), scores]


@translator("BBoxTransform")
def bbox_transform(
    b: Translation,
    rois: Tensor,
    deltas: Tensor,
    info: Tensor,
    *,
    weights: list[float] | None = None,
    apply_scale: bool = True,
    rotated: bool = False,
    legacy_plus_one: bool = True,
) -> list[Tensor]:
    """The boxes are moved and clipped at the image's original size. The second output counts those of each image."""
    if rotated:
        raise UnsupportedError(_ROTATED)
    b, extra = b.annotated(precise=True), int(bool(legacy_plus_one))
    owners, corners = owners_and_corners(b, rois)
    sizes, scales = (b.Gather(x, owners, 0) for x in _image_sizes(b, info))
    moves = reshaped(b, deltas, shape.sizes_of(b, deltas, 0), b.Divide(shape.sizes_of(b, deltas, 1), 4), 4)
    boxes = lowered.moved(b, b.Divide(b.Unsqueeze(corners, [1]), scales), b.Divide(moves, weights or 1), extra)
    boxes = lowered.clipped(b, boxes, b.Floor(b.Add(b.Divide(sizes, scales), 0.5)), extra)
    boxes = reshaped(b, b.Multiply(boxes, scales) if apply_scale else boxes, b.ShapeOf(deltas))
    return [boxes, cast(b, segment_sizes(b, owners, shape.sizes_of(b, info, 0)), F32)] if b.wants(1) else [boxes]


@translator("BoxWithNMSLimit")
def box_with_nms_limit(
    b: Translation,
    scores: Tensor,
    boxes: Tensor,
    splits: Tensor | None = None,
    *,
    score_thresh: float = 0.05,
    nms: float = 0.3,
    detections_per_im: int = 100,
    soft_nms_enabled: bool = False,
    soft_nms_method: str = "linear",
    soft_nms_sigma: float = 0.5,
    soft_nms_min_score_thres: float = 0.001,
    rotated: bool = False,
    cls_agnostic_bbox_reg: bool = False,
    input_boxes_include_bg_cls: bool = True,
    output_classes_include_bg_cls: bool = True,
    legacy_plus_one: bool = True,
) -> list[Tensor]:
    """Scores, boxes and classes, by image, class and falling score; then counts by image, indices, counts by class."""
    if rotated:
        raise UnsupportedError(_ROTATED)
    b, extra, scores = b.annotated(precise=True), int(bool(legacy_plus_one)), flatten(b, scores)
    count, classes = shape.sizes_of(b, scores, 0), shape.sizes_of(b, scores, 1)
    first, kinds = int(bool(input_boxes_include_bg_cls)), b.Subtract(classes, 1)
    boxes, scores = _with_spare_row(b, flatten(b, boxes)), _with_spare_row(b, scores)  # which belongs to no image
    foreground, total = b.Add(positions(b, kinds), first), b.Add(count, 1)
    boxes = reshaped(b, boxes, total, 1 if cls_agnostic_bbox_reg else b.Add(kinds, first), 4)
    boxes = b.Transpose(b.Gather(boxes, b.Multiply(foreground, int(not cls_agnostic_bbox_reg)), 1), [1, 0, 2])
    scores = b.Unsqueeze(b.Transpose(b.Gather(scores, foreground, 1), [1, 0]), [1])

    # Each class has boxes of its own, and each image has scores for all boxes, of which only its own count.
    splits = shape.join(b, count if splits is None else splits)
    ends, places, images = b.CumSum(splits, 0), positions(b, total), shape.sizes_of(b, splits, 0)
    starts = b.Subtract(ends, splits)
    is_own = b.LogicalAnd(b.GreaterEqual(places, b.Unsqueeze(starts, [1])), b.Less(places, b.Unsqueeze(ends, [1])))
    scores = b.Select(b.LogicalAnd(is_own, b.Greater(scores, score_thresh)), scores, -math.inf)
    if soft_nms_enabled:
        sigma = parse_enum("soft_nms_method", soft_nms_method, {"linear": None, "gaussian": soft_nms_sigma})
        fading = lowered.Fading(nms, sigma, soft_nms_min_score_thres)
        rows, scores = lowered.suppress_softly(b, boxes, scores, detections_per_im, fading, extra)
    else:
        rows, scores = lowered.suppress(b, boxes, scores, detections_per_im, nms, extra)
        best = lowered.best_of_groups(b, scores, b.Gather(rows, 1, 1), images, detections_per_im)
        rows, scores = b.Gather(rows, best, 0), b.Gather(scores, best, 0)

    groups = b.Add(b.Multiply(b.Gather(rows, 1, 1), classes), b.Add(b.Gather(rows, 0, 1), 1))
    order = lowered.sorting(b, groups)
    rows = b.Gather(rows, order, 0)
    kind, image, box = (b.Gather(rows, column, 1) for column in range(3))
    return [
        b.Gather(scores, order, 0),
        b.GatherND(boxes, b.Gather(rows, [0, 2], 1)),
        cast(b, b.Add(kind, int(bool(output_classes_include_bg_cls))), F32),
        cast(b, segment_sizes(b, image, images), F32),
        cast(b, b.Subtract(box, b.Gather(starts, image, 0)), I32),
        reshaped(b, segment_sizes(b, groups, b.Multiply(images, classes)), images, classes),
    ]


@translator("CollectRpnProposals")
def collect_proposals(b: Translation, *operands: Tensor, rpn_post_nms_topN: int = 2000) -> Tensor:
    """The regions of each level, and then their scores."""
    if not operands or len(operands) % 2:
        raise Error("it needs regions and scores for each level")
    b, levels = b.annotated(precise=True), len(operands) // 2
    scores = b.Concat(*(shape.as_vector(b, x) for x in operands[levels:]), axis=0)
    return b.Gather(b.Concat(*operands[:levels], axis=0), lowered.best(b, scores, rpn_post_nms_topN)[1], 0)


@translator("DistributeFpnProposals")
def distribute_proposals(
    b: Translation,
    rois: Tensor,
    *,
    roi_canonical_scale: int = 224,
    roi_canonical_level: int = 4,
    roi_min_level: int = 2,
    roi_max_level: int = 5,
    legacy_plus_one: bool = True,
) -> list[Tensor]:
    """The regions of each level, and then the indices that put them back in order."""
    if not 0 <= roi_max_level - roi_min_level < len(b.record.outputs):
        raise Error("its outputs do not fit its levels")
    b = b.annotated(precise=True)
    owners, corners = owners_and_corners(b, rois)
    rois = b.Concat(b.Unsqueeze(cast(b, owners, F32), [1]), corners, axis=1)
    levels, extra = range(roi_min_level, roi_max_level + 1), int(bool(legacy_plus_one))
    members = lowered.by_pyramid_level(b, corners, levels, roi_canonical_level, roi_canonical_scale, extra)
    by_level = [b.GatherND(rois, b.Unsqueeze(x, [1])) for x in members]  # unlike Gather, this takes an empty list
    return [*by_level, cast(b, lowered.sorting(b, b.Concat(*members, axis=0)), I32)]


@translator("CollectAndDistributeFpnRpnProposals")
def collect_and_distribute(b: Translation, *operands: Tensor, **arguments: Any) -> list[Tensor]:
    rois = lenient(collect_proposals)(b, *operands, **arguments)
    return [rois, *lenient(distribute_proposals)(b, rois, **arguments)]
