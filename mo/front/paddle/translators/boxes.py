"""The boxes of detectors: priors, and their coding as offsets."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from mo.error import Error, ShapeError
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering import anchors
from mo.lowering.boxes import centres_and_extents, moved
from mo.lowering.operands import cast, positions, reshaped, slice_axis
from mo.lowering.windows import spatial_sizes
from mo.utils import shape


@translator("yolo_box")
def yolo_box(
    b: Translation,
    x: Tensor,
    image_sizes: Tensor,
    *,
    anchors: list[int],
    class_num: int = 1,
    conf_thresh: float = 0.01,
    downsample_ratio: int = 32,
    clip_bbox: bool = True,
    scale_x_y: float = 1,
    iou_aware: bool = False,
    iou_aware_factor: float = 0.5,
) -> list[Tensor]:
    """Each anchor has channels for a centre, extents, a confidence and the classes. Before all may come overlaps."""
    if x.rank != 4 or not anchors or len(anchors) % 2:
        raise ShapeError("it needs a map of rank 4, and a width and a height for each anchor")
    b, count = b.annotated(precise=True), len(anchors) // 2
    own = slice_axis(b, x, 1, count) if iou_aware else x
    cells = b.Transpose(b.Reshape(own, [0, count, 5 + class_num, -1]), [0, 1, 3, 2])
    centres, extents, confidence, classes = b.make("VariadicSplit", cells, 3, [2, 2, 1, class_num])
    confidence = b.Sigmoid(confidence)
    if iou_aware:
        overlaps = b.Sigmoid(b.Reshape(slice_axis(b, x, 1, 0, count), [0, count, -1, 1]))
        confidence = b.Multiply(b.Power(confidence, 1 - iou_aware_factor), b.Power(overlaps, iou_aware_factor))

    height, width = (shape.sizes_of(b, x, axis) for axis in (2, 3))
    cell = b.Unsqueeze(positions(b, b.Multiply(height, width)), [1])
    places = cast(b, b.Concat(b.Mod(cell, width), b.Divide(cell, width), axis=1), x.dtype)
    image = cast(b, b.Gather(image_sizes, [[[1, 0]]], 1), x.dtype)
    steps = b.Divide(image, cast(b, shape.sizes_of(b, x, [3, 2]), x.dtype))
    centres = b.Add(b.Add(b.Multiply(b.Sigmoid(centres), scale_x_y), (1 - scale_x_y) / 2), places)
    halves = b.Multiply(b.Exp(extents), (np.reshape(anchors, (count, 1, 2)) / (2 * downsample_ratio)).astype(x.dtype))
    near, far = b.Multiply(b.Subtract(centres, halves), steps), b.Multiply(b.Add(centres, halves), steps)
    if clip_bbox:
        near, far = b.Maximum(near, 0), b.Minimum(far, b.Subtract(image, 1))

    is_void = b.Less(confidence, conf_thresh)
    results = ((b.Concat(near, far, axis=3), 4), (b.Multiply(b.Sigmoid(classes), confidence), class_num))
    return [b.Reshape(b.Select(is_void, 0, y), [0, -1, size]) for y, size in results]


@translator("prior_box")
def prior_box(
    b: Translation,
    features: Tensor,
    image: Tensor,
    *,
    min_sizes: list[float],
    variances: list[float],
    max_sizes: Sequence[float] = (),
    aspect_ratios: Sequence[float] = (),
    flip: bool = True,
    clip: bool = True,
    step_w: float = 0,
    step_h: float = 0,
    offset: float = 0.5,
    min_max_aspect_ratios_order: bool = False,
) -> list[Tensor]:
    """The corners and their variances, each as [height, width, priors, 4]."""
    if min((*min_sizes, *max_sizes, *aspect_ratios), default=0) <= 0 or len(max_sizes) not in (0, len(min_sizes)):
        raise Error("its sizes and ratios must be positive, with a greater size for each least one, or none")
    if len(variances) != 4:
        raise Error("it needs four variances")
    extents = anchors.prior_extents(min_sizes, max_sizes, aspect_ratios, flip, min_max_aspect_ratios_order)
    rows = anchors.prior_boxes(b, features, spatial_sizes(b, image), extents, variances, (step_h, step_w), offset, clip)
    return [reshaped(b, b.Gather(rows, row, 1), spatial_sizes(b, features), len(extents), 4) for row in (0, 1)]


@translator("box_coder")
def box_coder(
    b: Translation,
    priors: Tensor,
    variances: Tensor | None,
    targets: Tensor,
    *,
    code_type: str = "encode_center_size",
    box_normalized: bool = True,
    axis: int = 0,
    variance: Sequence[float] = (),
) -> Tensor:
    """Encoding pairs each target with each prior. In decoding, the priors repeat along `axis` of the offsets."""
    b, extra = b.annotated(precise=True), int(not box_normalized)
    variances = variances or b.const(variance or [1] * 4, priors.dtype)
    if parse_enum("code_type", code_type, {"encode_center_size": True, "decode_center_size": False}):
        centres, extents = centres_and_extents(b, priors, extra)
        near, far = b.make("Split", b.Unsqueeze(targets, [1]), 2, num_splits=2)
        shifts = b.Divide(b.Subtract(b.Multiply(b.Add(near, far), 0.5), centres), extents)
        growths = b.Log(b.Abs(b.Divide(b.Add(b.Subtract(far, near), extra), extents)))
        return b.Divide(b.Concat(shifts, growths, axis=2), variances)
    variances = b.Unsqueeze(variances, [axis]) if variances.rank == 2 else variances
    return moved(b, b.Unsqueeze(priors, [axis]), b.Multiply(targets, variances), extra, most_growth=None)
