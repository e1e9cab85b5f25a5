"""Suppression of overlapping boxes."""

from __future__ import annotations

import numpy as np

from mo.front.common.attributes import require_scalars
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import F32, I32, I64
from mo.lowering import nms
from mo.lowering.operands import cast, positions, reshaped
from mo.utils import shape

_LOWEST = float(np.finfo(F32).min)


@translator(
    "NonMaxSuppression", "NonMaxSuppressionV2", "NonMaxSuppressionV3", "NonMaxSuppressionV4", "NonMaxSuppressionV5"
)
def non_max_suppression(
    b: Translation,
    boxes: Tensor,
    scores: Tensor,
    most: Tensor,
    *limits: Tensor,
    iou_threshold: float = 0.5,
    pad_to_max_output_size: bool = False,
) -> list[Tensor]:
    """The limits are the overlap, the score and soft suppression's sigma, as far as the version has them."""
    require_scalars(most, *limits)
    limits = limits or (b.const(iou_threshold),)
    indices, kept, count = nms.suppress_in_one_image(b, boxes, scores, most, *limits, padded=pad_to_max_output_size)
    return [indices, kept, count] if b.record.op.endswith("V5") else [indices, count]


@translator("CombinedNonMaxSuppression")
def combined_non_max_suppression(
    b: Translation,
    boxes: Tensor,
    scores: Tensor,
    per_class: Tensor,
    most: Tensor,
    overlap: Tensor,
    threshold: Tensor,
    *,
    pad_per_class: bool = False,
    clip_boxes: bool = True,
) -> list[Tensor]:
    """Suppresses within each class, then keeps each image's best. `boxes` has a box for each class, or one for all."""
    batch, anchors, classes = (shape.sizes_of(b, scores, axis) for axis in range(3))
    variants, most = shape.sizes_of(b, boxes, 2), shape.as_int64(b, most)
    if pad_per_class:
        most = b.Minimum(most, b.Multiply(shape.as_int64(b, per_class), classes))
    # Each set of boxes is an image of its own, with the classes that share it.
    sets, sharing = b.Multiply(batch, variants), b.Divide(classes, variants)
    by_set = reshaped(b, b.Transpose(boxes, [0, 2, 1, 3]), sets, anchors, 4)
    by_class = reshaped(b, b.Transpose(scores, [0, 2, 1]), sets, sharing, anchors)
    rows, kept = nms.non_max_suppression(b, by_set, by_class, per_class, overlap, threshold, index_type=I32)
    set_, class_ = (shape.as_int64(b, b.Gather(rows, column, 1)) for column in range(2))
    found = b.GatherND(by_set, b.Gather(rows, [0, 2], 1))
    found = b.Clamp(found, min=0.0, max=1.0) if clip_boxes else found
    labels = cast(b, b.Add(b.FloorMod(set_, variants), class_), F32)
    is_own = b.Equal(b.Divide(set_, variants), b.Unsqueeze(positions(b, batch), [1]))
    candidates = b.Pad(b.Select(is_own, kept, _LOWEST), [0, 0], shape.join(b, 0, most), _LOWEST)
    best, order = b.make("TopK", candidates, most, index_element_type=I64)
    is_valid = b.Greater(best, _LOWEST)
    order = b.Select(is_valid, order, shape.sizes_of(b, rows, 0))  # a spare row of zeros
    results = [b.Gather(b.Pad(x, [0] * x.rank, [1, 0][: x.rank], 0), order, 0) for x in (found, kept, labels)]
    return [*results, b.ReduceSum(cast(b, is_valid, I32), [1])]
