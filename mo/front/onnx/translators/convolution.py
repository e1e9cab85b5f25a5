"""Convolutions, forward, transposed and deformable, and Col2Im."""

from __future__ import annotations

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.windows import read_window
from mo.graph.dim import hinted, is_static
from mo.graph.port import Tensor
from mo.lowering.convolution import convolve, convolve_deformed, convolve_transposed
from mo.lowering.operands import product_of, with_length
from mo.lowering.patches import fold
from mo.ops.shape_rules import length
from mo.utils import shape


@translator("Conv")
def conv(
    b: Translation,
    x: Tensor,
    weights: Tensor,
    bias: Tensor | None = None,
    *,
    group: int = 1,
    kernel_shape: list[int] | None = None,
    strides: list[int] | None = None,
    dilations: list[int] | None = None,
    pads: list[int] | None = None,
    auto_pad: str = "NOTSET",
) -> Tensor:
    window = read_window(_spatial_rank(weights, kernel_shape), strides, dilations, pads, auto_pad)
    return convolve(b, x, weights, window, bias, groups=group)


@translator("ConvTranspose")
def conv_transpose(
    b: Translation,
    x: Tensor,
    weights: Tensor,
    bias: Tensor | None = None,
    *,
    group: int = 1,
    kernel_shape: list[int] | None = None,
    strides: list[int] | None = None,
    dilations: list[int] | None = None,
    pads: list[int] | None = None,
    auto_pad: str = "NOTSET",
    output_padding: list[int] | None = None,
    output_shape: list[int] | None = None,
) -> Tensor:
    window, sizes = read_window(_spatial_rank(weights, kernel_shape), strides, dilations, pads, auto_pad), None
    if output_shape:  # it overrides the pads
        sizes = b.const(output_shape[-window.rank :])
        window = window._replace(auto_pad="same_upper" if auto_pad == "SAME_UPPER" else "same_lower")
    return convolve_transposed(b, x, weights, window, bias, groups=group, output_padding=output_padding, sizes=sizes)


@translator("DeformConv", since=19)
def deform_conv(
    b: Translation,
    x: Tensor,
    weights: Tensor,
    offsets: Tensor,
    bias: Tensor | None = None,
    mask: Tensor | None = None,
    *,
    dilations: list[int] | None = None,
    group: int = 1,
    kernel_shape: list[int] | None = None,
    offset_group: int = 1,
    pads: list[int] | None = None,
    strides: list[int] | None = None,
) -> Tensor:
    window = read_window(_spatial_rank(weights, kernel_shape), strides, dilations, pads)
    return convolve_deformed(b, x, weights, window, offsets, mask, bias, groups=group, offset_groups=offset_group)


def _spatial_rank(weights: Tensor, kernel_shape: list[int] | None) -> int:
    if weights.rank < 3:
        raise Error(f"its weights must have three axes or more, and have {weights.rank}")
    kernel = list(map(hinted, weights.dims[2:]))
    if kernel_shape and is_static(kernel) and kernel != kernel_shape:
        raise Error(f"its kernel_shape {kernel_shape} differs from that of its weights, {kernel}")
    return len(kernel)


@translator("Col2Im")
def col2im(
    b: Translation,
    columns: Tensor,
    image: Tensor,
    block: Tensor,
    *,
    dilations: list[int] | None = None,
    pads: list[int] | None = None,
    strides: list[int] | None = None,
) -> Tensor:
    window = read_window(length(image), strides, dilations, pads)
    block = with_length(b, block, window.rank)
    channels = b.Divide(shape.sizes_of(b, columns, 1), product_of(b, block))
    return fold(b, columns, shape.join(b, shape.sizes_of(b, columns, 0), channels), image, block, window)
