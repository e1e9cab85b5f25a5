"""Non-maximum suppression of overlapping boxes."""

from __future__ import annotations

import numpy as np

from mo.graph.port import Tensor
from mo.graph.types import F32, I32, I64, INT32_MAX, DType
from mo.lowering.operands import cast
from mo.ops.builder import Builder
from mo.utils.shape import as_scalar, join, sizes_of


def non_max_suppression(
    b: Builder,
    boxes: Tensor,
    scores: Tensor,
    most_per_class: Tensor,
    iou_threshold: Tensor,
    score_threshold: Tensor | None = None,
    sigma: Tensor | None = None,
    *,
    centred: bool = False,
    index_type: DType = I64,
) -> tuple[Tensor, Tensor]:
    """Rows of (image, class, box) for the boxes that stay, by falling score within each class, and their f32 scores.

    `boxes` are [images, boxes, 4]: two corners, or if `centred` a centre and the sizes. `scores` are [images, classes,
    boxes]. A box stays if its score is above `score_threshold`, and no better one overlaps it by more than
    `iou_threshold`. With a positive `sigma` an overlap lowers the score instead.
    """
    exact, given = b.annotated(precise=True), (iou_threshold, score_threshold or b.const(-np.inf), sigma)
    limits = [as_scalar(exact, cast(exact, limit, F32)) for limit in given if limit is not None]
    rows, scored, _ = b.make(
        "NonMaxSuppression",
        cast(b, boxes, F32),
        cast(b, scores, F32),
        b.Maximum(b.Minimum(as_scalar(b, most_per_class), INT32_MAX), 0),
        *limits,
        box_encoding="center" if centred else "corner",
        sort_result_descending=False,
        output_type=index_type,
    )
    return rows, b.Gather(scored, 2, 1)


def suppress_in_one_image(
    b: Builder, boxes: Tensor, scores: Tensor, most: Tensor, *limits: Tensor, padded: bool = False
) -> list[Tensor]:
    """The int32 indices of the [boxes, 4] that stay, their scores, and their count. Zeros pad them to `most`.

    The limits are the overlap, the score and the sigma of `non_max_suppression`, or the first of those.
    """
    batch = b.Unsqueeze(boxes, [0]), b.Unsqueeze(scores, [0, 1])
    rows, kept = non_max_suppression(b, *batch, most, *limits, index_type=I32)
    results = [b.Gather(rows, 2, 1), cast(b, kept, scores.dtype)]
    count = cast(b, sizes_of(b, rows, 0), I32)
    if padded:
        results = [b.Pad(x, [0], join(b, b.Subtract(most, count)), 0) for x in results]
    return [*results, count]
