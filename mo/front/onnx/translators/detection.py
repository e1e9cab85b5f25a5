"""Suppression of overlapping boxes, pooling over regions, and deformable convolution."""

from __future__ import annotations

import numpy as np

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import F32, I64
from mo.lowering.operands import cast, positions
from mo.utils.shape import as_int64, as_scalar, join, sizes_of

_F32 = np.finfo(F32)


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
    most = b.const(0) if most_per_class is None else as_scalar(b, most_per_class)
    if most.scalar is not None and most.scalar <= 0:
        return b.const(np.zeros((0, 3), I64))
    # OpenVINO drops a box whose overlap equals the threshold, and ONNX keeps it: hence the next larger float.
    overlap = as_scalar(b, iou_threshold or b.const(0.0))
    overlap = b.Maximum(b.Add(overlap, b.Multiply(overlap, _F32.eps * np.float32(0.75))), _F32.tiny)
    return b.NonMaxSuppression(
        boxes,
        scores,
        b.Maximum(b.Minimum(most, 2**31 - 1), 0),
        overlap,
        as_scalar(b, score_threshold or b.const(-np.inf)),
        box_encoding="center" if center_point_box else "corner",
        sort_result_descending=False,
    )


@translator("MaxRoiPool")
def max_roi_pool(
    b: Translation, x: Tensor, regions: Tensor, *, pooled_shape: list[int], spatial_scale: float = 1.0
) -> Tensor:
    if len(pooled_shape) != 2:
        raise Error("pooled_shape must hold a height and a width")
    return b.ROIPooling(x, regions, pooled_h=pooled_shape[0], pooled_w=pooled_shape[1], spatial_scale=spatial_scale)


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
    if mode.lower() == "max":
        corners = b.Subtract(b.Multiply(regions, spatial_scale), 0.5 * is_shifted)
        axes = [_samples(b, x, corners, axis, bins, sampling_ratio, is_shifted)
                for axis, bins in ((2, output_height), (3, output_width))]  # fmt: skip
        return _largest_term(b, x, as_int64(b, batch_indices), *axes)
    if mode.lower() != "avg":
        raise Error(f"'{mode}' is not a mode of pooling")
    # A region with no area gets no samples, of which the CPU plugin takes the mean to be NaN.
    starts, ends = b.make("Split", regions, 1, num_splits=2)
    has_area = b.ReduceLogicalAnd(b.Less(starts, ends), [1], keep_dims=True)
    may_lack_samples = is_shifted and sampling_ratio <= 0
    y = b.ROIAlign(
        x,
        b.Select(has_area, regions, 0) if may_lack_samples else regions,
        batch_indices,
        pooled_h=output_height,
        pooled_w=output_width,
        sampling_ratio=max(sampling_ratio, 0),
        spatial_scale=spatial_scale,
        aligned_mode="half_pixel_for_nn" if is_shifted else "asymmetric",
    )
    return b.Select(b.Unsqueeze(has_area, [2, 3]), y, 0) if may_lack_samples else y


def _samples(
    b: Translation, x: Tensor, corners: Tensor, axis: int, bins: int, ratio: int, may_be_thin: bool
) -> tuple[Tensor, Tensor]:
    """The pixels along an axis that a bin's samples lie between, and their weights, as [regions, bins, pixels].

    A region with fewer samples than others repeats its last.
    """
    start, end = (b.Unsqueeze(b.Gather(corners, [column], 1), [2]) for column in (3 - axis, 5 - axis))
    extent = b.Subtract(end, start)
    width = b.Divide(extent if may_be_thin else b.Maximum(extent, 1), bins)
    count = b.const(ratio, x.dtype) if ratio > 0 else b.Ceiling(width)
    most = b.ReduceMax(join(b, 1, b.Reshape(count, [-1], special_zero=False)), [0], keep_dims=False)
    steps = b.Minimum(cast(b, positions(b, most), x.dtype), b.Subtract(count, 1))
    within = b.Divide(b.Multiply(b.Add(steps, 0.5), width), b.Maximum(count, 1))
    place = b.Add(b.Add(start, b.Multiply(np.arange(bins, dtype=x.dtype)[:, None], width)), within)
    size = cast(b, sizes_of(b, x, axis), x.dtype)
    is_inside = b.LogicalAnd(b.LogicalAnd(b.GreaterEqual(place, -1), b.LessEqual(place, size)), b.Greater(count, 0))
    last = b.Subtract(size, 1)
    place = b.Minimum(b.Maximum(place, 0), last)
    below = b.Floor(place)
    past = b.Subtract(place, below)
    weights = (b.Select(is_inside, weight, 0) for weight in (b.Subtract(1, past), past))
    return as_int64(b, b.Concat(below, b.Minimum(b.Add(below, 1), last), axis=2)), b.Concat(*weights, axis=2)


def _largest_term(
    b: Translation, x: Tensor, batch_indices: Tensor, rows: tuple[Tensor, Tensor], columns: tuple[Tensor, Tensor]
) -> Tensor:
    """ONNX takes the largest weighted pixel, where OpenVINO's op would take the largest interpolated sample.

    No weight is negative, so the rows can be reduced before the columns.
    """
    picked = b.Gather(b.Gather(x, batch_indices, 0), rows[0], 2, batch_dims=1)
    picked = b.ReduceMax(b.Multiply(picked, b.Unsqueeze(rows[1], [1, 4])), [3], keep_dims=False)
    picked = b.Gather(picked, columns[0], 3, batch_dims=1)
    return b.ReduceMax(b.Multiply(picked, b.Unsqueeze(columns[1], [1, 2])), [4], keep_dims=False)
