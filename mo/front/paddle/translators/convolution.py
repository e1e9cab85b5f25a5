"""Convolutions, and images as columns of patches."""

from __future__ import annotations

import math

from mo.error import ShapeError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.paddle.operands import Integers, is_channels_last, vector
from mo.front.paddle.windows import window_of
from mo.graph.port import Tensor
from mo.graph.types import I64
from mo.lowering import convolution, patches
from mo.lowering.operands import product_of, reshaped
from mo.lowering.windows import Window, from_channels_first, spatial_sizes, to_channels_first
from mo.ops.shape_rules import length
from mo.utils import shape


@translator("conv2d", "conv3d", "depthwise_conv2d")
def convolve(
    b: Translation,
    x: Tensor,
    weights: Tensor,
    bias: Tensor | None = None,
    *,
    strides: list[int],
    paddings: list[int],
    padding_algorithm: str = "EXPLICIT",
    dilations: list[int] | None = None,
    groups: int = 1,
    data_format: str = "NCHW",
) -> Tensor:
    window = window_of(strides, paddings, dilations, padding_algorithm)
    if weights.rank != window.rank + 2:
        raise ShapeError(f"its weights must have rank {window.rank + 2}")
    return convolution.convolve(b, x, weights, window, bias, groups=groups, channels_last=is_channels_last(data_format))


@translator("conv2d_transpose", "conv3d_transpose", "depthwise_conv2d_transpose")
def convolve_transposed(
    b: Translation,
    x: Tensor,
    weights: Tensor,
    sizes: Integers | None = None,
    bias: Tensor | None = None,
    *,
    strides: list[int],
    paddings: list[int],
    output_padding: list[int] | None = None,
    output_size: list[int] | None = None,
    padding_algorithm: str = "EXPLICIT",
    groups: int = 1,
    dilations: list[int] | None = None,
    data_format: str = "NCHW",
) -> Tensor:
    """SAME takes off what a forward convolution would add to this input. Sizes that are given settle the end."""
    window, last = window_of(strides, paddings, dilations, padding_algorithm), is_channels_last(data_format)
    x, kernel = to_channels_first(b, x, window.rank, last), spatial_sizes(b, weights)
    wanted = vector(b, sizes) if sizes else b.const(output_size or [], I64)
    extra = [stride - 1 for stride in strides] if length(wanted) else output_padding or [0] * window.rank
    counts = spatial_sizes(b, x)
    same = None
    if window.auto_pad != "explicit":
        same = b.Subtract(b.Add(window.span(b, counts, kernel), extra), b.Add(*window.padding(b, counts, kernel)))
    y = convolution.convolve_transposed(b, x, weights, window, bias, groups=groups, output_padding=extra, sizes=same)
    if length(wanted):
        y = b.Slice(y, [0] * window.rank, wanted, [1] * window.rank, list(range(2, window.rank + 2)))
    return from_channels_first(b, y, window.rank, last)


@translator("deformable_conv")
def convolve_deformed(
    b: Translation,
    x: Tensor,
    offsets: Tensor,
    weights: Tensor,
    mask: Tensor | None = None,
    *,
    strides: list[int],
    paddings: list[int],
    dilations: list[int],
    deformable_groups: int = 1,
    groups: int = 1,
    im2col_step: int = 1,
) -> Tensor:
    window = window_of(strides, paddings, dilations)
    return convolution.convolve_deformed(
        b, x, weights, window, offsets, mask, groups=groups, offset_groups=deformable_groups
    )


@translator("unfold")
def unfold(
    b: Translation, x: Tensor, *, kernel_sizes: list[int], strides: list[int], paddings: list[int], dilations: list[int]
) -> Tensor:
    window = Window.of(2, strides, dilations, paddings[:2], paddings[-2:])
    columns, counts = patches.unfold(b, x, b.const(kernel_sizes), window)
    rows = product_of(b, shape.sizes_of(b, columns, [1, 2]))
    return reshaped(b, columns, shape.sizes_of(b, x, 0), rows, product_of(b, counts))


@translator("fold")
def fold(
    b: Translation,
    x: Tensor,
    *,
    output_sizes: list[int],
    kernel_sizes: list[int],
    strides: list[int],
    paddings: list[int],
    dilations: list[int],
) -> Tensor:
    window = Window.of(2, strides, dilations, paddings[:2], paddings[-2:])
    leading = b.Divide(shape.sizes_of(b, x, [0, 1]), [1, math.prod(kernel_sizes)])
    return patches.fold(b, x, leading, b.const(output_sizes), b.const(kernel_sizes), window)
