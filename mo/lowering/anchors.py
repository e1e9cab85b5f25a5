"""Detectors that predict boxes as offsets from a grid of anchors.

Their results have a fixed number of rows. Where fewer boxes are found, a row that begins with -1 follows, then zeros.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mo.error import Error, ShapeError, UnsupportedError
from mo.graph.dim import hinted, low
from mo.graph.port import Tensor
from mo.graph.types import F32, I32
from mo.lowering.operands import cast, reshaped, slice_axis
from mo.lowering.precision import in_full_precision
from mo.lowering.reshaping import flatten
from mo.ops.anchors import CODE_TYPE
from mo.ops.builder import Builder
from mo.utils import shape

ANY_SCORE = float(np.finfo(F32).min)
_SAME_RATIO = 1e-6


class Selection(NamedTuple):
    """Which detections stay. A count of -1 is no limit.

    background   the class that is never reported, or -1
    least_score  which a detection must exceed
    candidates   how many of each class enter the suppression
    overlap      beyond which the better box suppresses the other
    most         how many stay in an image
    """

    background: int
    least_score: float
    candidates: int
    overlap: float
    most: int


class AnchorGrid(NamedTuple):
    """Every `stride` pixels, a square of `size` at each ratio of height to width, enlarged by each scale."""

    stride: int
    size: int
    ratios: Sequence[float]
    scales: Sequence[float]


def prior_extents(
    least: Sequence[float], most: Sequence[float], ratios: Sequence[float], flip: bool, squares_first: bool = True
) -> list[tuple[float, float]]:
    """The widths and heights of SSD's priors. For each least size there is a square, a box at each distinct ratio
    and with `flip` its inverse, and a larger square if the size has a greater one beside it.
    """
    distinct = [1.0]
    for ratio in ratios:
        if all(abs(ratio - known) >= _SAME_RATIO for known in distinct):
            distinct += [ratio, 1 / ratio] if flip else [ratio]
    extents = []
    for at, size in enumerate(least):
        square, *oblong = ((size * math.sqrt(ratio), size / math.sqrt(ratio)) for ratio in distinct)
        larger = [(math.sqrt(size * greater), math.sqrt(size * greater)) for greater in most[at : at + 1]]
        extents += [square, *larger, *oblong] if squares_first else [square, *oblong, *larger]
    return extents


def prior_boxes(
    b: Builder,
    features: Tensor,
    image_sizes: Tensor,
    boxes: Sequence[tuple[float, float]],
    variances: Sequence[float],
    steps: tuple[float, float] = (0, 0),
    offset: float = 0.5,
    clip: bool = False,
) -> Tensor:
    """[1, 2, 4 * boxes]: corners as fractions of the image, and their one or four variances.

    Each pixel of the channels-first `features` gets `boxes` of these widths and heights. It lies `offset` steps into
    its cell. The steps are vertical and horizontal; if one is 0, the cells divide the image evenly.
    """
    if features.rank != 4:
        raise ShapeError("the features must have rank 4")
    (widths, heights), (down, across) = zip(*boxes, strict=True), steps if min(steps) > 0 else (0, 0)
    settings = {"step_h": down, "step_w": across, "offset": offset, "clip": clip, "width": widths, "height": heights}
    grid, variances = shape.sizes_of(b, features, [2, 3]), list(variances) * (4 // len(variances))
    return b.Unsqueeze(b.PriorBoxClustered(grid, image_sizes, variance=variances, **settings), [0])


def detect(
    b: Builder,
    offsets: Tensor,
    scores: Tensor,
    priors: Tensor,
    classes: int,
    selection: Selection,
    *,
    coding: str = "CENTER_SIZE",
    shares_boxes: bool = True,
    uses_variances: bool = True,
    clip: bool = False,
    first_stage: tuple[Tensor, Tensor, float] | None = None,
) -> Tensor:
    """[1, 1, rows, 7], each (image, class, score, x1, y1, x2, y2), ordered by the first two and by falling score.

    coding       the offsets move the priors' corners (`CORNER`), do so in units of their sizes (`CORNER_SIZE`), or
                 move their centres and scale them (`CENTER_SIZE`)
    first_stage  two scores and the offsets that refine each prior first, and the score that it must reach
    """
    if classes < 1 or min(selection.candidates, selection.most) < -1 or 0 in (selection.candidates, selection.most):
        raise Error("it needs a class, and limits that are positive or -1")
    if priors.rank != 3:
        raise ShapeError("the priors must have rank 3")
    corners = slice_axis(b, priors, 1, stop=1)
    if coding == "CORNER_SIZE":
        if first_stage:
            raise UnsupportedError("OpenVINO cannot refine priors by offsets of the type CORNER_SIZE")
        offsets, coding = _times_sizes(b, offsets, corners, 1 if shares_boxes else classes), "CORNER"
    return b.DetectionOutput(
        flatten(b, offsets),
        flatten(b, scores),
        priors if uses_variances else corners,
        *(flatten(b, x) for x in (first_stage[:2] if first_stage else ())),
        num_classes=classes,
        background_label_id=selection.background,
        confidence_threshold=selection.least_score,
        top_k=selection.candidates,
        nms_threshold=selection.overlap,
        keep_top_k=[selection.most],
        code_type=CODE_TYPE + coding,
        share_location=shares_boxes,
        variance_encoded_in_target=not uses_variances,
        clip_before_nms=clip,
        normalized=True,
        objectness_score=first_stage[2] if first_stage else 0,
    )


def _times_sizes(b: Builder, offsets: Tensor, corners: Tensor, boxes_per_prior: int) -> Tensor:
    corners = b.Reshape(corners, [0, -1, 1, 4])
    sizes = b.Subtract(b.Gather(corners, [2, 3, 2, 3], 3), b.Gather(corners, [0, 1, 0, 1], 3))
    return b.Multiply(b.Reshape(offsets, [0, -1, boxes_per_prior, 4]), sizes)


def propose(
    b: Builder,
    scores: Tensor,
    offsets: Tensor,
    image: Tensor,
    grid: AnchorGrid,
    least_size: int,
    candidates: int,
    overlap: float,
    most: int,
) -> list[Tensor]:
    """The `most` best regions of one image as rows of (0, x1, y1, x2, y2), and a column of their scores.

    `scores` has the background's for all anchors, then the objects'. `image` holds the height, the width, and the
    scale of both or of each, by which `least_size` is multiplied.
    """
    if not all(number > 0 for number in (grid.stride, grid.size, *grid.ratios, *grid.scales, candidates, most)):
        raise Error("its stride, sizes, ratios, scales and counts must be positive")
    if least_size < 0 or hinted(image.dims[0]) in (0, 1, 2):
        raise Error("it needs a least size that is not negative, and the image's height, width and scale")
    if low(hinted(scores.dims[0])) > 1:
        raise UnsupportedError("it proposes regions for one image at a time")
    settings = {"feat_stride": grid.stride, "base_size": grid.size, "ratio": grid.ratios, "scale": grid.scales}
    limits = {"min_size": least_size, "pre_nms_topn": candidates, "nms_thresh": overlap, "post_nms_topn": most}
    rows, found = b.annotated(precise=True).make("Proposal", scores, offsets, image, **settings, **limits)
    return in_full_precision(b, lambda b: _without_small_boxes(b, rows, reshaped(b, found, -1, 1), image, least_size))


def _without_small_boxes(b: Builder, rows: Tensor, scores: Tensor, image: Tensor, least_size: int) -> list[Tensor]:
    """Proposal only ranks the boxes that are too small last, and leaves the scores of its padding undefined."""
    sizes = b.Add(b.Subtract(slice_axis(b, rows, 1, 3), slice_axis(b, rows, 1, 1, 3)), 1)
    is_small = b.Less(sizes, b.Multiply(b.Gather(image, [-1, 2], 0), least_size))
    is_end = b.Less(slice_axis(b, rows, 1, stop=1), 0)
    is_void = b.LogicalOr(b.ReduceLogicalOr(is_small, [1], keep_dims=True), is_end)
    voids = b.CumSum(cast(b, is_void, I32), 0)
    padding = b.Select(b.LogicalAnd(is_void, b.Equal(voids, 1)), b.const([-1, 0, 0, 0, 0], rows.dtype), 0)
    return [b.Select(b.Equal(voids, 0), rows, padding), b.Select(b.Equal(voids, 0), scores, 0)]
