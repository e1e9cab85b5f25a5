"""Suppression of overlapping boxes, and pooling over regions."""

from __future__ import annotations

from mo.error import Error
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering import nms
from mo.lowering import regions as lowered
from mo.lowering.boxes import suppress


@translator("NonMaxSuppression", since=10)
def non_max_suppression(
    b: Translation,
    boxes: Tensor,
    scores: Tensor,
    most_per_class: Tensor | None = None,
    iou_threshold: Tensor | None = None,
    score_threshold: Tensor | None = None,
    *,
    center_point_box: int = 0,
) -> Tensor:
    limits = (most_per_class or b.const(0), iou_threshold or b.const(0.0), score_threshold)
    return nms.non_max_suppression(b, boxes, scores, *limits, centred=bool(center_point_box))[0]


@translator("NonMaxSuppression", domain="mmcv")
def suppress_in_one_set(
    b: Translation, boxes: Tensor, scores: Tensor, *, iou_threshold: float, offset: int = 0
) -> Tensor:
    """The indices of the [boxes, 4] that stay."""
    rows, _ = suppress(b, b.Unsqueeze(boxes, [0]), b.Unsqueeze(scores, [0, 1]), 0, iou_threshold, offset)
    return b.Gather(rows, 2, 1)


@translator("MaxRoiPool")
def max_roi_pool(
    b: Translation, x: Tensor, regions: Tensor, *, pooled_shape: list[int], spatial_scale: float = 1.0
) -> Tensor:
    if len(pooled_shape) != 2:
        raise Error("pooled_shape must hold a height and a width")
    return lowered.roi_pool(b, x, regions, pooled_shape, spatial_scale)


@translator("RoiAlign", since=10)
def roi_align(
    b: Translation,
    x: Tensor,
    regions: Tensor,
    batch_indices: Tensor,
    *,
    coordinate_transformation_mode: str = "",
    mode: str = "avg",
    output_height: int = 1,
    output_width: int = 1,
    sampling_ratio: int = 0,
    spatial_scale: float = 1.0,
) -> Tensor:
    is_shifted = coordinate_transformation_mode == "half_pixel" if coordinate_transformation_mode else b.opset >= 16
    return lowered.roi_align(
        b,
        x,
        regions,
        batch_indices,
        (output_height, output_width),
        spatial_scale,
        samples=max(sampling_ratio, 0),
        half_pixel=is_shifted,
        largest=parse_enum("mode", mode.lower(), {"avg": False, "max": True}),
    )
