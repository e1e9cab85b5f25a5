"""Greedy suppression by Paddle's measure of overlap, which is OpenVINO's except on thin boxes.

In Paddle, boxes without area suppress each other when they touch, and boxes that lie apart never do, even where the
`extra` pixel of each reaches the other. So an If looks for thin candidates, and leaves those rare inputs to a Loop.
"""

from __future__ import annotations

import math
from typing import NamedTuple

from mo.graph.port import Tensor
from mo.graph.types import BOOL, I32, INT32_MAX
from mo.lowering.boxes import centres_and_extents, where
from mo.lowering.control_flow import Iteration, build_if, build_loop
from mo.lowering.detections import just_above
from mo.lowering.indexing import run_numbers, segment_sizes
from mo.lowering.operands import cast, positions, reshaped
from mo.lowering.ordering import top_k
from mo.ops.builder import Builder
from mo.utils import shape

# `eta` lowers a limit on overlaps only while it is above this.
_LOWEST_TO_ADAPT = 0.5


class Limits(NamedTuple):
    """What stays: scores above `score` that no better box overlaps by more than `overlap`. A count of -1 is no limit.

    per_class  how many of the best are candidates
    eta        what the limit on overlaps is multiplied by, after each box of a class that stays
    extra      1 where a box's far corner is a pixel within it, and else 0
    """

    score: float
    overlap: float
    per_class: int
    per_image: int
    eta: float
    extra: int
    background: int = -1

    @property
    def adapts(self) -> bool:
        return self.eta < 1 and self.overlap > _LOWEST_TO_ADAPT

    @property
    def thin(self) -> float:
        """The extent up to which a box may be measured otherwise than by OpenVINO."""
        lowest = _LOWEST_TO_ADAPT * self.eta if self.adapts else self.overlap
        if lowest < 0 or (self.extra and not lowest):
            return math.inf
        # Two that lie apart share under a pixel, of a union that is a pixel more than both their extents.
        return max((1 / lowest - 1) / 2, 0) if self.extra else 0


def detections(b: Builder, boxes: Tensor, scores: Tensor, counts: Tensor | None, limits: Limits) -> list[Tensor]:
    """The results of MulticlassNms on these operands, by image, class and falling score."""
    is_wide = b.ReduceLogicalAnd(b.Greater(centres_and_extents(b, boxes, 0)[1], limits.thin), [2], keep_dims=False)
    best = scores if counts else b.ReduceMax(scores, [1], keep_dims=False)
    is_thin = b.LogicalAnd(b.LogicalNot(is_wide), b.Greater(best, limits.score))
    return build_if(
        b,
        b.Greater(b.ReduceSum(cast(b, is_thin, I32), [0, 1], keep_dims=False), 0),
        lambda b: _one_by_one(b, boxes, scores, counts, limits),
        lambda b: detections_of_wide_boxes(b, boxes, scores, counts, limits),
    )


def detections_of_wide_boxes(
    b: Builder, boxes: Tensor, scores: Tensor, counts: Tensor | None, limits: Limits
) -> list[Tensor]:
    """OpenVINO's op keeps a score at its threshold, and drops an overlap at its own. Paddle does the reverse."""
    return b.make(
        "MulticlassNms",
        boxes,
        scores,
        *([counts] if counts else []),
        sort_result_type="classid",
        output_type=I32,
        score_threshold=just_above(limits.score),
        iou_threshold=just_above(max(limits.overlap, 0)),
        nms_top_k=limits.per_class,
        keep_top_k=limits.per_image,
        background_class=limits.background,
        normalized=not limits.extra,
        nms_eta=limits.eta if limits.adapts else 1,
    )


def _one_by_one(b: Builder, boxes: Tensor, scores: Tensor, counts: Tensor | None, limits: Limits) -> list[Tensor]:
    """With an overlap that none can have, OpenVINO's op only lists the candidates."""
    b, listing = b.annotated(precise=True), limits._replace(overlap=2, eta=1, per_image=-1)
    rows, indices, found = detections_of_wide_boxes(b, boxes, scores, counts, listing)
    owners = run_numbers(b, found)
    kept = where(b, _survivors(b, rows, owners, limits))
    counted = segment_sizes(b, b.Gather(owners, kept, 0), shape.sizes_of(b, found, 0))
    return [b.Gather(rows, kept, 0), b.Gather(indices, kept, 0), counted]


def _survivors(b: Builder, rows: Tensor, owners: Tensor, limits: Limits) -> Tensor:
    """Whether each candidate stays. Each trip keeps the best that is left, and rules out what that suppresses.

    For each candidate the state has: whether it stays, its score while that is open, its worst overlap with one that
    stays, its class's limit on that, and how many more its image may keep.
    """
    # One more row, which is ruled out, leaves something to pick where there is none.
    count, owners = shape.sizes_of(b, rows, 0), b.Pad(owners, [0], [1], -1)
    classes, scores, boxes = b.make("VariadicSplit", b.Pad(rows, [0, 0], [1, 0], -math.inf), 1, [1, 1, 4])
    classes, places = reshaped(b, classes, -1), positions(b, b.Add(count, 1))

    def pick(b: Builder, _: Tensor, state: list[Tensor]) -> Iteration:
        stays, left, worst, allowed, room = state
        score, place = top_k(b, left, b.const(1))
        is_found = b.Greater(score, -math.inf)
        is_picked = b.LogicalAnd(b.Equal(places, place), is_found)
        in_image = b.Equal(owners, b.Gather(owners, place, 0))
        in_class = b.LogicalAnd(in_image, b.Equal(classes, b.Gather(classes, place, 0)))
        shares = _overlaps(b, b.Gather(boxes, place, 0), boxes, limits.extra)
        worst = b.Select(in_class, b.Maximum(worst, shares), worst)
        if limits.adapts:
            is_lowered = b.LogicalAnd(in_class, b.Greater(allowed, _LOWEST_TO_ADAPT))
            allowed = b.Select(is_lowered, b.Multiply(allowed, limits.eta), allowed)
        room = b.Subtract(room, cast(b, in_image, I32))
        is_out = b.LogicalOr(b.LogicalOr(is_picked, b.Greater(worst, allowed)), b.Less(room, 1))
        state = [b.LogicalOr(stays, is_picked), b.Select(is_out, -math.inf, left), worst, allowed, room]
        return Iteration(is_found, state)

    most = INT32_MAX if limits.per_image < 0 else limits.per_image
    starts = ((False, BOOL), (-math.inf, rows.dtype), (limits.overlap, rows.dtype), (most, I32))
    stays, *rest = (b.Broadcast(b.const(value, dtype), b.ShapeOf(places)) for value, dtype in starts)
    left = b.Select(most > 0, reshaped(b, scores, -1), -math.inf)
    return build_loop(b, b.Add(count, 1), None, [stays, left, *rest], pick)[0]


def _overlaps(b: Builder, box: Tensor, boxes: Tensor, extra: int) -> Tensor:
    """The intersections over the unions. Where Paddle divides 0 by 0 it suppresses, so that is infinite here."""

    def volume(extents: Tensor) -> Tensor:
        return b.ReduceProd(b.Add(extents, extra), [1], keep_dims=False)

    def is_ordered(first: Tensor, second: Tensor) -> Tensor:
        return b.ReduceLogicalAnd(b.LessEqual(first, second), [1], keep_dims=False)

    def area(near: Tensor, far: Tensor) -> Tensor:
        return b.Select(is_ordered(near, far), volume(b.Subtract(far, near)), 0)

    (near, far), (other_near, other_far) = (b.make("Split", x, 1, num_splits=2) for x in (box, boxes))
    shared = volume(b.Subtract(b.Minimum(far, other_far), b.Maximum(near, other_near)))
    union = b.Subtract(b.Add(area(near, far), area(other_near, other_far)), shared)
    ratios = b.Select(b.Equal(union, 0), math.inf, b.Divide(shared, union))
    return b.Select(b.LogicalAnd(is_ordered(near, other_far), is_ordered(other_near, far)), ratios, 0)
