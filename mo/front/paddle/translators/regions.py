"""The regions of two-stage detectors. Those of all images lie in one list, with a count for each image."""

from __future__ import annotations

import math
from typing import Any

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.paddle.overlaps import Limits, detections, detections_of_wide_boxes
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.graph.types import I32
from mo.lowering import boxes, regions
from mo.lowering.indexing import run_numbers, segment_sizes
from mo.lowering.operands import cast, reshaped
from mo.utils import shape

_LOWEST_SCORE = -3e38


def _owners(b: Translation, rois: Tensor, counts: Tensor | None) -> Tensor:
    """Without counts, Paddle takes them from the tensor's LoD, which an IR does not have. So there is one image."""
    return run_numbers(b, counts) if counts else b.Broadcast(0, shape.sizes_of(b, rois, [0]))


def _require_counts(x: Tensor, counts: Tensor | None) -> None:
    if counts is None and hinted(x.dims[0]) != 1:
        raise UnsupportedError("it does not count the regions of each image, so it needs --batch 1")


@translator("roi_align")
def roi_align(
    b: Translation,
    x: Tensor,
    rois: Tensor,
    counts: Tensor | None = None,
    *,
    pooled_height: int = 1,
    pooled_width: int = 1,
    spatial_scale: float = 1,
    sampling_ratio: int = -1,
    aligned: bool = False,
) -> Tensor:
    _require_counts(x, counts)
    owners, bins, samples = _owners(b, rois, counts), (pooled_height, pooled_width), max(sampling_ratio, 0)
    return regions.roi_align(b, x, rois, owners, bins, spatial_scale, samples=samples, half_pixel=aligned)


@translator("roi_pool")
def roi_pool(
    b: Translation,
    x: Tensor,
    rois: Tensor,
    counts: Tensor | None = None,
    *,
    pooled_height: int = 1,
    pooled_width: int = 1,
    spatial_scale: float = 1,
) -> Tensor:
    _require_counts(x, counts)
    owners = b.Unsqueeze(cast(b, _owners(b, rois, counts), rois.dtype), [1])
    return regions.roi_pool(b, x, b.Concat(owners, rois, axis=1), (pooled_height, pooled_width), spatial_scale)


@translator("generate_proposals")
def generate_proposals(
    b: Translation,
    scores: Tensor,
    deltas: Tensor,
    image_sizes: Tensor,
    anchors: Tensor,
    variances: Tensor,
    *,
    pre_nms_top_n: int,
    post_nms_top_n: int,
    nms_thresh: float,
    min_size: float,
    eta: float = 1,
    pixel_offset: bool = True,
) -> list[Tensor]:
    """The regions, their scores as a column, and their counts. An image without any gets one of zeros."""
    if nms_thresh <= 0:
        raise UnsupportedError("its threshold of overlap must be positive")
    b, extra = b.annotated(precise=True), int(pixel_offset)
    scores, picks = boxes.best(b, b.Reshape(b.Transpose(scores, [0, 2, 3, 1]), [0, -1]), pre_nms_top_n)
    deltas = b.Gather(b.Reshape(b.Transpose(deltas, [0, 2, 3, 1]), [0, -1, 4]), picks, 1, batch_dims=1)
    anchors, variances = (b.Gather(reshaped(b, x, -1, 4), picks, 0) for x in (anchors, variances))
    sizes = b.Gather(image_sizes, [[1, 0]], 1)
    found = boxes.clipped(b, boxes.moved(b, anchors, b.Multiply(deltas, variances), extra), sizes, extra)

    is_large = b.GreaterEqual(boxes.centres_and_extents(b, found, extra)[1], max(min_size, 1))
    is_kept = b.ReduceLogicalAnd(is_large, [2], keep_dims=False)
    spare = b.Select(b.ReduceLogicalOr(is_kept, [1], keep_dims=True), -math.inf, b.const(0, scores.dtype))
    scores = b.Concat(b.Select(is_kept, scores, -math.inf), spare, axis=1)
    found = b.Pad(found, [0, 0, 0], [0, 1, 0], 0)

    # Only with the extra pixel can a box that is large enough be thin.
    suppress = detections if pixel_offset else detections_of_wide_boxes
    limits = Limits(_LOWEST_SCORE, nms_thresh, -1, post_nms_top_n if post_nms_top_n > 0 else -1, eta, extra)
    rows, _, counts = suppress(b, found, b.Unsqueeze(scores, [1]), None, limits)
    _, kept, found = b.make("VariadicSplit", rows, 1, [1, 1, 4])
    return [found, kept, counts]


@translator("distribute_fpn_proposals")
def distribute_proposals(
    b: Translation,
    rois: Tensor,
    counts: Tensor | None = None,
    *,
    min_level: int,
    max_level: int,
    refer_level: int,
    refer_scale: int,
    pixel_offset: bool = True,
) -> list[Any]:
    """The regions of each level, their counts, and the indices that put them back in order."""
    levels = range(min_level, max_level + 1)
    members = boxes.by_pyramid_level(b, rois, levels, refer_level, refer_scale, int(pixel_offset))
    owners, images = _owners(b, rois, counts), shape.sizes_of(b, counts, 0) if counts else b.const(1)
    return [
        tuple(b.Gather(rois, indices, 0) for indices in members),
        tuple(segment_sizes(b, b.Gather(owners, indices, 0), images) for indices in members),
        b.Unsqueeze(cast(b, boxes.sorting(b, b.Concat(*members, axis=0)), I32), [1]),
    ]
