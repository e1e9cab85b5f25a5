"""Resizing, the pooling of regions, and the two ends of the style transfer nets."""

from __future__ import annotations

import numpy as np

from mo.error import Error, ShapeError
from mo.front.caffe2.translators.normalization import channels_first
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.graph.types import F32, I32, U8
from mo.lowering import casts, regions
from mo.lowering.operands import cast, positions, reshaped, slice_axis
from mo.lowering.resampling import Method
from mo.lowering.resize import resize, to_scales
from mo.lowering.windows import from_channels_first, to_channels_first
from mo.utils import shape

_NEAREST = Method("nearest", "asymmetric", "floor")
_MOST_NOISE = 1 << 20


def _scaled(b: Translation, x: Tensor, scales: Tensor, method: Method, order: str) -> Tensor:
    if scales.shape != (x.rank - 2,):
        raise ShapeError("its scales do not fit its input's rank")
    return channels_first(b, x, order, lambda x: resize(b, x, to_scales(b, x, [*range(2, x.rank)], scales), method))


@translator("ResizeNearest", "UpsampleBilinear")
def resize_image(
    b: Translation,
    x: Tensor,
    scales: Tensor | None = None,
    *,
    height_scale: float = 1,
    width_scale: float = 1,
    order: str = "NCHW",
) -> Tensor:
    scales = b.const([height_scale, width_scale], F32) if scales is None else reshaped(b, scales, 2)
    if b.record.op == "UpsampleBilinear":
        return _scaled(b, x, scales, Method("linear", "align_corners"), "NCHW")
    return _scaled(b, x, scales, _NEAREST, order)


@translator("ResizeNearest3D")
def resize_volume(
    b: Translation,
    x: Tensor,
    *,
    temporal_scale: float = 1,
    height_scale: float = 1,
    width_scale: float = 1,
    order: str = "NCHW",
) -> Tensor:
    return _scaled(b, x, b.const([temporal_scale, height_scale, width_scale], F32), _NEAREST, order)


@translator("UpsampleNearest")
def upsample_nearest(b: Translation, x: Tensor, *, scale: int = 2) -> Tensor:
    """From Detectron's module."""
    return _scaled(b, x, b.const([scale, scale], F32), _NEAREST, "NCHW")


def owners_and_corners(b: Translation, rois: Tensor) -> tuple[Tensor, Tensor]:
    """Rows of four corners, or of an image's index and those, as the int32 indices and the corners."""
    width = hinted(rois.dims[-1]) if rois.rank == 2 else 0
    if isinstance(width, int) and width not in (4, 5):
        raise ShapeError("its regions must be rows of 4 or 5 numbers; rotated boxes are not supported")
    if width == 4:
        return b.Broadcast(b.const(0, I32), shape.sizes_of(b, rois, [0])), rois
    rows = rois if width == 5 else slice_axis(b, b.Pad(rois, [0, 1], [0, 0], 0), 1, -5)
    owners, corners = b.make("VariadicSplit", rows, 1, [1, 4])
    return cast(b, b.Squeeze(owners, [1]), I32), corners


@translator("RoIAlign")
def roi_align(
    b: Translation,
    x: Tensor,
    rois: Tensor,
    *,
    pooled_h: int = 1,
    pooled_w: int = 1,
    spatial_scale: float = 1,
    sampling_ratio: int = -1,
    aligned: bool = False,
    order: str = "NCHW",
) -> Tensor:
    (owners, corners), bins, samples = owners_and_corners(b, rois), _bins(pooled_h, pooled_w), max(sampling_ratio, 0)

    def align(x: Tensor) -> Tensor:
        return regions.roi_align(b, x, corners, owners, bins, spatial_scale, samples=samples, half_pixel=bool(aligned))

    return channels_first(b, x, order, align)


@translator("RoIPool")
def roi_pool(
    b: Translation, x: Tensor, rois: Tensor, *, pooled_h: int = 1, pooled_w: int = 1, spatial_scale: float = 1
) -> Tensor:
    return regions.roi_pool(b, x, rois, _bins(pooled_h, pooled_w), spatial_scale)


def _bins(*counts: int) -> tuple[int, ...]:
    if min(counts) < 1:
        raise Error("its pooled_h and pooled_w must be positive")
    return counts


@translator("PackedInt8BGRANHWCToNCHWCStylizerPreprocess")
def unpack_pixels(b: Translation, x: Tensor, mean: Tensor, *, noise_std: float = 10, noise_size: int = 491) -> Tensor:
    """Caffe2 draws a cycle of noise when it starts, and adds the same to every image. Here it is drawn once for all."""
    if noise_std < 0 or not 0 < noise_size <= _MOST_NOISE:
        raise Error(f"its noise_std cannot be negative, and its noise_size must lie between 1 and {_MOST_NOISE}")
    y = b.Subtract(cast(b, slice_axis(b, x, 3, stop=3), F32), reshaped(b, mean, 3))
    cycle, sizes = np.random.default_rng(0).normal(0, noise_std, noise_size).astype(F32), shape.sizes_between(b, y, 1)
    noise = b.Gather(cycle, b.Mod(positions(b, b.ReduceProd(sizes, [0])), noise_size), 0)
    return to_channels_first(b, b.Add(y, reshaped(b, noise, sizes)), 2)


@translator("BRGNCHWCToPackedInt8BGRAStylizerDeprocess")
def pack_pixels(b: Translation, x: Tensor, mean: Tensor) -> Tensor:
    colours = b.Clamp(b.Add(from_channels_first(b, x, 2), reshaped(b, mean, 3)), min=0.0, max=255.0)
    return casts.convert(b, b.Pad(colours, [0] * 4, [0, 0, 0, 1], 255), U8)
