"""The forks' layers that resize images: Interp of DeepLab and PSPNet, and Upsample of SegNet and of the YOLO ports."""

from __future__ import annotations

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import F32, I64
from mo.lowering.grids import max_unpool_planes
from mo.lowering.operands import cast
from mo.lowering.resampling import Goal, Method
from mo.lowering.resize import resize, to_scales
from mo.lowering.windows import pad_spatially, spatial_sizes
from mo.utils import shape

_SIDES = [2, 3]


@translator("Interp")
def interp(
    b: Translation,
    x: Tensor,
    like: Tensor | None = None,
    *,
    height: int = 0,
    width: int = 0,
    zoom_factor: int | None = None,
    shrink_factor: int | None = None,
    pad_beg: int = 0,
    pad_end: int = 0,
) -> Tensor:
    """Bilinear, with the corners aligned. The factors scale the gaps between pixels, and the pads only crop."""
    if x.rank != 4 or max(pad_beg, pad_end) > 0:
        raise Error("it needs an input of four axes, and pads that are not positive")
    x = pad_spatially(b, x, [pad_beg] * 2, [pad_end] * 2)
    factors = [factor for factor in (zoom_factor, shrink_factor) if factor is not None]
    if like:
        sizes = shape.sizes_of(b, like, _SIDES)
    elif min(height, width) > 0 and set(factors) <= {1}:
        sizes = b.const([height, width])
    elif min(factors, default=0) > 0 and not (height or width):
        gaps = b.Divide(b.Subtract(spatial_sizes(b, x), 1), shrink_factor or 1)
        sizes = b.Add(b.Multiply(gaps, zoom_factor or 1), 1)
    else:
        raise Error("it needs either a height and a width, or positive factors, or a second bottom")
    return resize(b, x, Goal(_SIDES, sizes), Method("linear", "align_corners"))


@translator("Upsample")
def upsample(
    b: Translation,
    x: Tensor,
    mask: Tensor | None = None,
    *,
    scale: float | None = None,
    scale_h: int = 0,
    scale_w: int = 0,
    pad_out_h: bool = False,
    pad_out_w: bool = False,
    upsample_h: int = 0,
    upsample_w: int = 0,
) -> Tensor:
    """With the mask of a Pooling, each value returns to its maximum's place. Without one, pixels repeat."""
    scales = [scale_h, scale_w] if scale_h or scale_w else [2 if scale is None else scale] * 2
    if x.rank != 4 or not all(1 <= factor < 2**31 and factor % 1 == 0 for factor in scales):
        raise Error("it needs an input of four axes, and a whole, positive scale")
    if mask is None:
        if pad_out_h or pad_out_w or upsample_h or upsample_w or not (scale or scale_h):
            raise Error("with one bottom it takes a scale, and nothing else")
        return resize(b, x, to_scales(b, x, _SIDES, b.const(scales, F32)), Method("nearest", "asymmetric", "floor"))
    sizes = b.Subtract(b.Multiply(spatial_sizes(b, x), b.const(scales, I64)), [int(pad_out_h), int(pad_out_w)])
    sizes = b.const([upsample_h, upsample_w]) if min(upsample_h, upsample_w) > 0 else sizes
    # The Pooling's own integers, which no narrow float has rounded.
    places = mask.node.inputs[0] if mask.node.type == "Convert" else mask
    return max_unpool_planes(b, x, cast(b, places, I64), sizes, len(_SIDES))
