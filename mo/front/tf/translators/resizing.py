"""Ops that resample images, which are always channels-last."""

from __future__ import annotations

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering import regions
from mo.lowering.images import bilinear, coordinates_of, nearest, resize_images
from mo.lowering.operands import cast
from mo.lowering.resampling import FILTER_RADII, Method
from mo.ops.shape_rules import require_rank

_BICUBIC_PHASES = 1024
_FILTERS = {"triangle": "linear", "keyscubic": "cubic", "mitchellcubic": "mitchell"}


def _resize(b: Translation, x: Tensor, size: Tensor, method: Method, *transform: Tensor) -> Tensor:
    require_rank(4, x)
    require_rank(1, size)
    return resize_images(b, x, size, method, *transform)


@translator("ResizeBilinear")
def resize_bilinear(
    b: Translation, x: Tensor, size: Tensor, *, align_corners: bool = False, half_pixel_centers: bool = False
) -> Tensor:
    return _resize(b, x, size, bilinear(align_corners, half_pixel_centers))


@translator("ResizeNearestNeighbor")
def resize_nearest(
    b: Translation, x: Tensor, size: Tensor, *, align_corners: bool = False, half_pixel_centers: bool = False
) -> Tensor:
    return _resize(b, x, size, nearest(align_corners, half_pixel_centers))


@translator("ResizeBicubic")
def resize_bicubic(
    b: Translation, x: Tensor, size: Tensor, *, align_corners: bool = False, half_pixel_centers: bool = False
) -> Tensor:
    method = Method("cubic", coordinates_of(align_corners, half_pixel_centers), by_step=True, phases=_BICUBIC_PHASES)
    if half_pixel_centers:
        method = method._replace(cubic_coeff_a=-0.5, exclude_outside=True)
    return _resize(b, x, size, method)


@translator("ResizeArea")
def resize_area(b: Translation, x: Tensor, size: Tensor, *, align_corners: bool = False) -> Tensor:
    return _resize(b, x, size, Method("area", coordinates_of(align_corners, True), by_step=True))


@translator("ScaleAndTranslate")
def scale_and_translate(
    b: Translation,
    x: Tensor,
    size: Tensor,
    scales: Tensor,
    shifts: Tensor,
    *,
    kernel_type: str = "lanczos3",
    antialias: bool = True,
) -> Tensor:
    if (mode := _FILTERS.get(kernel_type, kernel_type)) not in FILTER_RADII:
        raise UnsupportedError(f"the kernel '{kernel_type}' is not supported")
    method = Method(mode, cubic_coeff_a=-0.5, antialias=antialias, exclude_outside=True)
    return _resize(b, x, size, method, scales, shifts)


@translator("CropAndResize")
def crop_and_resize(
    b: Translation,
    images: Tensor,
    boxes: Tensor,
    owners: Tensor,
    size: Tensor,
    *,
    method: str = "bilinear",
    extrapolation_value: float = 0,
) -> Tensor:
    return regions.crop_and_resize(
        b, images, boxes, owners, size, nearest=method == "nearest", fill=extrapolation_value
    )


@translator("AdjustContrastv2")
def adjust_contrast(b: Translation, x: Tensor, factor: Tensor) -> Tensor:
    mean = b.ReduceMean(x, [-3, -2], keep_dims=True)
    return b.Add(b.Multiply(b.Subtract(x, mean), cast(b, factor, x.dtype)), mean)
