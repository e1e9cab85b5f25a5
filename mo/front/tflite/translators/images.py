"""Pooling, resizing and normalizing of images, whose channels come last."""

from __future__ import annotations

from typing import Any

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tflite.translators.activations import fused
from mo.front.tflite.translators.layers import window_of
from mo.graph.port import Tensor
from mo.graph.types import F32, is_float
from mo.lowering import blocks, images
from mo.lowering.normalization import local_response_norm
from mo.lowering.operands import cast
from mo.lowering.pooling import average_pool, max_pool
from mo.lowering.windows import from_channels_first, to_channels_first

_LEAST_NORM = 1e-6


@translator("MAX_POOL_2D", "AVERAGE_POOL_2D", "L2_POOL_2D")
def pool(
    b: Translation, x: Tensor, *, filter_width: int, filter_height: int, fused_activation_function: str, **settings: Any
) -> Tensor:
    kernel, window = [filter_height, filter_width], window_of(*"hw", **settings)
    if b.record.op == "MAX_POOL_2D":
        y = max_pool(b, x, kernel, window, channels_last=True)[0]
    elif b.record.op == "AVERAGE_POOL_2D":
        y = _rounded_like(b, average_pool(b, cast(b, x, F32), kernel, window, channels_last=True), x)
    else:
        y = b.Sqrt(average_pool(b, b.Multiply(x, x), kernel, window, channels_last=True))
    return fused(b, y, fused_activation_function)


@translator("RESIZE_BILINEAR", "RESIZE_NEAREST_NEIGHBOR")
def resize(b: Translation, x: Tensor, size: Tensor, *, align_corners: bool, half_pixel_centers: bool) -> Tensor:
    if align_corners and half_pixel_centers:
        raise UnsupportedError("align_corners and half_pixel_centers cannot be used together")
    method = images.bilinear if b.record.op == "RESIZE_BILINEAR" else images.nearest
    y = images.resize_images(b, x, size, method(align_corners, half_pixel_centers))
    return _rounded_like(b, y, x)


def _rounded_like(b: Translation, y: Tensor, x: Tensor) -> Tensor:
    """An average of plain integers, such as pixels without a scale, is rounded and not truncated."""
    needs_rounding = is_float(y.dtype) and not is_float(x.dtype)
    return cast(b, b.Round(y, mode="half_away_from_zero") if needs_rounding else y, x.dtype)


@translator("DEPTH_TO_SPACE", "SPACE_TO_DEPTH")
def trade_depth(b: Translation, x: Tensor, *, block_size: int) -> Tensor:
    op = b.record.op.title().replace("_", "")
    return from_channels_first(b, b.make(op, to_channels_first(b, x, 2), block_size=block_size)[0], 2)


@translator("SPACE_TO_BATCH_ND")
def space_to_batch(b: Translation, x: Tensor, block: Tensor, paddings: Tensor) -> Tensor:
    return blocks.space_to_batch(b, x, block, paddings)


@translator("BATCH_TO_SPACE_ND")
def batch_to_space(b: Translation, x: Tensor, block: Tensor, crops: Tensor) -> Tensor:
    return blocks.batch_to_space(b, x, block, crops)


@translator("LOCAL_RESPONSE_NORMALIZATION")
def lrn(b: Translation, x: Tensor, *, radius: int, bias: float, alpha: float, beta: float) -> Tensor:
    size = 2 * radius + 1
    return from_channels_first(b, local_response_norm(b, to_channels_first(b, x, 2), size, alpha * size, beta, bias), 2)


@translator("L2_NORMALIZATION")
def l2_normalization(b: Translation, x: Tensor, *, fused_activation_function: str) -> Tensor:
    norm = b.Maximum(b.ReduceL2(x, [-1], keep_dims=True), _LEAST_NORM)
    return fused(b, b.Divide(x, norm), fused_activation_function)
