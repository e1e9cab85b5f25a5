"""Ops that resample images, which are always channels-last."""

from __future__ import annotations

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import F32
from mo.lowering import regions
from mo.lowering.operands import cast, reshaped, with_length
from mo.lowering.resampling import FILTER_RADII, Goal, Method
from mo.lowering.resize import resize, sizes_behind

_BICUBIC_PHASES = 1024
_FILTERS = {"triangle": "linear", "keyscubic": "cubic", "mitchellcubic": "mitchell"}


def _resize(b: Translation, x: Tensor, size: Tensor, method: Method, *moves: Tensor) -> Tensor:
    """Only the nearest pixels keep their type. `moves` are the scales and the shifts, if there are any."""
    x = x if x.shape is not None else reshaped(b, x, with_length(b, b.ShapeOf(x), 4))
    scales, shifts = moves or (None, None)
    goal = Goal([1, 2], with_length(b, size, 2), scales, shifts=shifts)
    if scales and (meant := sizes_behind(b, x, goal.axes, scales)) and meant.elements == goal.sizes.elements:
        goal = goal._replace(scales=None)
    return resize(b, x if method.mode == "nearest" else cast(b, x, F32), goal, method)


def _coordinates(align_corners: bool, half_pixel_centers: bool, centred: str = "half_pixel") -> str:
    return "align_corners" if align_corners else centred if half_pixel_centers else "asymmetric"


@translator("ResizeBilinear")
def resize_bilinear(
    b: Translation, x: Tensor, size: Tensor, *, align_corners: bool = False, half_pixel_centers: bool = False
) -> Tensor:
    return _resize(b, x, size, Method("linear", _coordinates(align_corners, half_pixel_centers)))


@translator("ResizeNearestNeighbor")
def resize_nearest(
    b: Translation, x: Tensor, size: Tensor, *, align_corners: bool = False, half_pixel_centers: bool = False
) -> Tensor:
    coordinates = _coordinates(align_corners, half_pixel_centers, "tf_half_pixel_for_nn")
    rounding = "round_prefer_ceil" if align_corners else "floor"
    return _resize(b, x, size, Method("nearest", coordinates, rounding, by_step=True))


@translator("ResizeBicubic")
def resize_bicubic(
    b: Translation, x: Tensor, size: Tensor, *, align_corners: bool = False, half_pixel_centers: bool = False
) -> Tensor:
    method = Method("cubic", _coordinates(align_corners, half_pixel_centers), by_step=True, phases=_BICUBIC_PHASES)
    if half_pixel_centers:
        method = method._replace(cubic_coeff_a=-0.5, exclude_outside=True)
    return _resize(b, x, size, method)


@translator("ResizeArea")
def resize_area(b: Translation, x: Tensor, size: Tensor, *, align_corners: bool = False) -> Tensor:
    return _resize(b, x, size, Method("area", _coordinates(align_corners, True), by_step=True))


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
