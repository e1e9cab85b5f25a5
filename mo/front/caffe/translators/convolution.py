"""Convolutions, and Im2col. One layer may apply its weights to several bottoms."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from mo.error import Error
from mo.front.caffe.prototxt import Message
from mo.front.caffe.translators.weights import learned, optional_bias, parted
from mo.front.caffe.translators.windows import read_window
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.lowering.convolution import convolve, convolve_transposed
from mo.lowering.operands import product_of, reshaped
from mo.lowering.patches import unfold
from mo.ops.shape_rules import axis_index
from mo.utils import shape


@translator("Convolution", "Deconvolution", "ConvolutionDepthwise", "DepthwiseConvolution")
def convolution(
    b: Translation,
    /,
    *operands: Tensor,
    num_output: int = 0,
    bias_term: bool = True,
    group: int = 1,
    axis: int = 1,
    weight_filler: Message | None = None,
    bias_filler: Message | None = None,
    **geometry: Any,
) -> list[Tensor]:
    bottoms, (weights, bias) = parted(b, operands, 2)
    axis = axis_index(axis, bottoms[0].rank)
    kernel, window = read_window(bottoms[0].rank - axis - 1, geometry)
    channels = bottoms[0].dims[axis]
    if "Depthwise" in b.record.op and group == 1:  # some forks imply the groups, and the outputs too
        group = count if isinstance(count := hinted(channels), int) else num_output
        num_output = num_output or group
    if min(num_output, group) < 1 or num_output % group:
        raise Error(f"its num_output of {num_output} must be a positive multiple of its group of {group}")
    if isinstance(count := hinted(channels), int) and count % group:
        raise Error(f"its input's {count} channels do not make {group} groups")
    is_transposed = b.record.op == "Deconvolution"
    filters = (channels, num_output // group) if is_transposed else (num_output, hinted(channels) // group)
    weights = learned(b, weights, (*filters, *kernel), "kernel", weight_filler)
    bias = optional_bias(b, bias, [num_output], bias_term, bias_filler)
    apply = partial(convolve_transposed if is_transposed else convolve, b, weights=weights, window=window, bias=bias)
    return [_with_channels_on(b, x, axis, partial(apply, groups=group)) for x in bottoms]


@translator("Im2col")
def im2col(b: Translation, x: Tensor, /, *, axis: int = 1, **geometry: Any) -> Tensor:
    axis = axis_index(axis, x.rank)
    kernel, window = read_window(x.rank - axis - 1, geometry)

    def columns(images: Tensor) -> Tensor:
        patches, counts = unfold(b, images, b.const(kernel), window)
        depth = product_of(b, shape.sizes_of(b, patches, [1, 2]))
        return reshaped(b, patches, shape.sizes_of(b, images, 0), depth, counts)

    return _with_channels_on(b, x, axis, columns)


def _with_channels_on(b: Translation, x: Tensor, axis: int, apply: Callable[[Tensor], Tensor]) -> Tensor:
    """The axes before the channels are all of the batch."""
    if axis == 1:
        return apply(x)
    batch = shape.sizes_between(b, x, 0, axis)
    y = apply(reshaped(b, x, product_of(b, batch), shape.sizes_between(b, x, axis)))
    return reshaped(b, y, batch, shape.sizes_between(b, y, 1))
