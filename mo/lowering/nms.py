"""Non-maximum suppression of overlapping boxes."""

from __future__ import annotations

import numpy as np

from mo.graph.port import Tensor
from mo.graph.types import F32, I64, INT32_MAX, DType
from mo.lowering.operands import cast
from mo.ops.builder import Builder
from mo.utils.shape import as_scalar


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
