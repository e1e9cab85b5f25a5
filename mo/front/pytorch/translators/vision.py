"""torchvision's ops. A box is (x1, y1, x2, y2), and a region has its image's index before those."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.pytorch.operands import fixed, promoted, typed
from mo.graph.port import Tensor
from mo.graph.types import F32, I32, INT32_MAX
from mo.lowering import regions
from mo.lowering.convolution import convolve_deformed
from mo.lowering.nms import non_max_suppression
from mo.lowering.operands import cast, slice_axis
from mo.lowering.windows import Window

_DOMAIN = "torchvision"


@translator("nms", domain=_DOMAIN)
def suppress(b: Translation, dets: Tensor, scores: Tensor, iou_threshold: float) -> Tensor:
    boxes, most = b.Unsqueeze(dets, [0]), b.const(INT32_MAX)
    rows, _ = non_max_suppression(b, boxes, b.Unsqueeze(scores, [0, 1]), most, typed(b, iou_threshold, F32))
    return b.Gather(rows, 2, 1)


@translator("roi_align", domain=_DOMAIN)
def roi_align(
    b: Translation,
    x: Tensor,
    rois: Tensor,
    spatial_scale: float,
    pooled_height: int,
    pooled_width: int,
    sampling_ratio: int,
    aligned: bool,
) -> Tensor:
    boxes, owners = cast(b, slice_axis(b, rois, 1, 1), x.dtype), cast(b, b.Gather(rois, 0, 1), I32)
    bins, samples = fixed([pooled_height, pooled_width], "output size"), max(sampling_ratio, 0)
    return regions.roi_align(b, x, boxes, owners, bins, spatial_scale, samples=samples, half_pixel=aligned)


@translator("roi_pool", domain=_DOMAIN)
def roi_pool(
    b: Translation, x: Tensor, rois: Tensor, spatial_scale: float, pooled_height: int, pooled_width: int
) -> Tensor:
    return regions.roi_pool(b, x, rois, fixed([pooled_height, pooled_width], "output size"), spatial_scale)


@translator("deform_conv2d", domain=_DOMAIN)
def deformed_convolution(
    b: Translation, *tensors: Tensor, groups: int, offset_groups: int, use_mask: bool, **settings: int
) -> Tensor:
    x, weight, offset, mask, bias = promoted(b, *tensors)
    values = fixed(list(settings.values()), "window")
    strides, margins, dilations = values[:2], values[2:4], values[4:]
    window = Window.of(2, strides, dilations, margins, margins)
    return convolve_deformed(
        b, x, weight, window, offset, mask if use_mask else None, bias, groups=groups, offset_groups=offset_groups
    )
