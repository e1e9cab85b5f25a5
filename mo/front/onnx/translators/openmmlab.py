"""The ops that mmdeploy and mmcv export in domains of their own."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from mo.error import UnsupportedError
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import Function, translator
from mo.front.onnx.translators.windows import read_window
from mo.graph.port import Tensor
from mo.graph.types import F32, I32, INT32_MAX
from mo.lowering.convolution import convolve_deformed
from mo.lowering.normalization import instance_norm
from mo.lowering.operands import cast, flipped, positions_along, reshaped, slice_axis
from mo.lowering.reductions import running_extremes
from mo.lowering.regions import roi_align
from mo.lowering.sampling import grid_sample
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_index


def openmmlab(*ops: str) -> Callable[[Function], Function]:
    """Mark the translator of these ops in both domains."""
    return lambda function: translator(*ops, domain="mmcv")(translator(*ops, domain="mmdeploy")(function))


@openmmlab("Mark")
def mark(b: Translation, x: Tensor, **_: Any) -> Tensor:
    """It only names a place at which mmdeploy may cut the model."""
    return x


@openmmlab("grid_sampler")
def grid_sampler(
    b: Builder, x: Tensor, grid: Tensor, interpolation_mode: int = 0, padding_mode: int = 0, align_corners: int = 0
) -> Tensor:
    mode = parse_enum("interpolation_mode", interpolation_mode, dict(enumerate(("linear", "nearest", "cubic"))))
    padding = parse_enum("padding_mode", padding_mode, dict(enumerate(("zeros", "border", "reflection"))))
    return grid_sample(b, x, grid, mode, padding, bool(align_corners))


@openmmlab("MMCVModulatedDeformConv2d")
def modulated_deform_conv(
    b: Translation,
    x: Tensor,
    offsets: Tensor,
    mask: Tensor | None,
    weights: Tensor,
    bias: Tensor | None = None,
    *,
    stride: Sequence[int] = (1, 1),
    padding: Sequence[int] = (0, 0),
    dilation: Sequence[int] = (1, 1),
    groups: int = 1,
    deform_groups: int = 1,
    deformable_groups: int = 0,
) -> Tensor:
    window, offset_groups = read_window(2, [*stride], [*dilation], [*padding] * 2), deformable_groups or deform_groups
    return convolve_deformed(b, x, weights, window, offsets, mask, bias, groups=groups, offset_groups=offset_groups)


@openmmlab("MMCVDeformConv2d")
def deform_conv(
    b: Translation, x: Tensor, offsets: Tensor, weights: Tensor, *, bias: int = 0, im2col_step: int = 0, **window: Any
) -> Tensor:
    return modulated_deform_conv(b, x, offsets, None, weights, **window)


def _regions_and_owners(b: Builder, rows: Tensor) -> tuple[Tensor, Tensor]:
    """Each row begins with the number of its image."""
    return slice_axis(b, rows, 1, 1), cast(b, b.Gather(rows, 0, 1), I32)


@openmmlab("MMCVRoiAlign", "MMCVRoIAlign")
def align_regions(
    b: Translation,
    x: Tensor,
    rows: Tensor,
    *,
    output_height: int,
    output_width: int,
    spatial_scale: float = 1,
    sampling_ratio: int = 0,
    mode: str = "avg",
    aligned: int = 1,
) -> Tensor:
    if mode != "avg":
        raise UnsupportedError(f"only the mode 'avg' is supported, not '{mode}'")
    regions, bins = _regions_and_owners(b.annotated(precise=True), rows), (output_height, output_width)
    return roi_align(b, x, *regions, bins, spatial_scale, samples=max(sampling_ratio, 0), half_pixel=bool(aligned))


@openmmlab("MMCVRoIAlignRotated")
def align_rotated_regions(
    b: Translation,
    x: Tensor,
    rows: Tensor,
    *,
    output_height: int = 1,
    output_width: int = 1,
    spatial_scale: float = 1,
    sampling_ratio: int = 1,
    aligned: int = 1,
    clockwise: int = 0,
) -> Tensor:
    if not aligned:
        raise UnsupportedError("OpenVINO pools rotated regions only with aligned = 1")
    b, bins = b.annotated(precise=True), {"pooled_h": output_height, "pooled_w": output_width}
    settings = {"sampling_ratio": sampling_ratio, "spatial_scale": spatial_scale, "clockwise_mode": bool(clockwise)}
    return b.ROIAlignRotated(x, *_regions_and_owners(b, rows), **bins, **settings)


@openmmlab("NMSRotated")
def suppress_rotated(
    b: Translation, boxes: Tensor, scores: Tensor, *, iou_threshold: float, score_threshold: float
) -> Tensor:
    limits = INT32_MAX, b.const(iou_threshold, F32), b.const(score_threshold, F32)
    boxes = b.Reshape(boxes, [0, 0, 5])  # the runtime must know the last size
    return b.NMSRotated(cast(b, boxes, F32), cast(b, scores, F32), *limits, sort_result_descending=False)


@openmmlab("MMCVCornerPool")
def corner_pool(b: Translation, x: Tensor, *, mode: int) -> Tensor:
    """The modes find top, bottom, left and right edges: each pixel takes the maximum of those that lie inward."""
    axis, backwards = parse_enum("mode", mode, {0: (2, True), 1: (2, False), 2: (3, True), 3: (3, False)})
    y = running_extremes(b, flipped(b, x, axis) if backwards else x, axis, True)
    return flipped(b, y, axis) if backwards else y


@openmmlab("cummax", "cummin")
def running_extreme(b: Translation, x: Tensor, *, dim: int) -> list[Tensor | None]:
    if b.is_read(1):
        raise UnsupportedError("its indices cannot be computed")
    return [running_extremes(b, x, axis_index(dim, x.rank), b.record.op == "cummax"), None]


@openmmlab("TRTInstanceNormalization", "MMCVInstanceNormalization")
def instance_normalization(b: Translation, x: Tensor, scale: Tensor, shift: Tensor, *, epsilon: float = 1e-5) -> Tensor:
    return instance_norm(b, x, scale, shift, epsilon)


@translator("GatherTopk", domain="mmdeploy")
def gather_in_each_image(b: Translation, x: Tensor, indices: Tensor) -> Tensor:
    return b.Gather(x, indices, indices.rank - 1, batch_dims=indices.rank - 1)


@translator("GridPriorsTRT", domain="mmdeploy")
def grid_priors(
    b: Translation, anchors: Tensor, rows: Tensor, columns: Tensor, *, stride_h: int, stride_w: int
) -> Tensor:
    """The anchors, shifted to each cell in turn. `rows` and `columns` are vectors that count only by their lengths."""
    b = b.annotated(precise=True)
    down = b.Multiply(b.Unsqueeze(positions_along(b, rows, 0), [1, 2, 3]), [0, stride_h] * 2)
    across = b.Multiply(b.Unsqueeze(positions_along(b, columns, 0), [1, 2]), [stride_w, 0] * 2)
    return reshaped(b, b.Add(cast(b, b.Add(down, across), anchors.dtype), anchors), -1, 4)
