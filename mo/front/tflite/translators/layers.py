"""Convolutions and matrix products. Images have their channels last, and filters their inputs."""

from __future__ import annotations

from typing import Any

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tflite.translators.activations import fused
from mo.graph.dim import declared_alike, hinted
from mo.graph.port import Tensor
from mo.lowering.convolution import (
    convolution_gradient,
    convolve,
    convolve_depthwise,
    convolve_transposed,
    implied_groups,
)
from mo.lowering.reshaping import reshape
from mo.lowering.windows import Window, from_channels_first, to_channels_first
from mo.ops.builder import Builder
from mo.utils import shape


def window_of(*axes: str, padding: str, **settings: int) -> Window:
    """From the options of a convolution or a pooling. The axes are among `d`, `h` and `w`."""
    strides = [settings[f"stride_{axis}"] for axis in axes]
    dilations = [settings.get(f"dilation_{axis}_factor", 1) for axis in axes]
    return Window.of(len(axes), strides, dilations, auto_pad="same_upper" if padding == "SAME" else "explicit")


def _reordered(b: Builder, weights: Tensor, order: list[int]) -> Tensor:
    """Weights in f16 are stored in their new order."""
    node = weights.node
    if node.type == "Convert" and node.inputs[0].constant is not None:
        return b.rebuild(node, b.Transpose(node.inputs[0], order))
    return b.Transpose(weights, order)


def _channels_first(b: Builder, x: Tensor, rank: int) -> Tensor:
    """After another convolution it is at hand, which spares the passes a pair of Transposes."""
    if x.node.type == "Transpose" and x.node.inputs[1].ints == [0, *range(2, rank + 2), 1]:
        return x.node.inputs[0]
    return to_channels_first(b, x, rank)


def _finished(b: Builder, y: Tensor, bias: Tensor | None, activation: str) -> Tensor:
    return fused(b, y if bias is None else b.Add(y, bias), activation)


def _convolved(b: Builder, x: Tensor, filters: Tensor, window: Window, bias: Tensor | None, activation: str) -> Tensor:
    """The activation goes before the last Transpose, which then meets the next layer's first."""
    x = _channels_first(b, x, window.rank)
    is_whole = x.shape is not None and declared_alike(x.dims[1:2], filters.dims[1:2])
    groups = 1 if is_whole else implied_groups(b, shape.sizes_of(b, x, 1), filters, 1)
    y = convolve(b, x, filters, window, bias, groups=groups)
    return from_channels_first(b, fused(b, y, activation), window.rank)


@translator("CONV_2D")
def conv_2d(
    b: Translation,
    x: Tensor,
    weights: Tensor,
    bias: Tensor | None = None,
    *,
    fused_activation_function: str,
    **window: Any,
) -> Tensor:
    filters = _reordered(b, weights, [0, 3, 1, 2])
    return _convolved(b, x, filters, window_of(*"hw", **window), bias, fused_activation_function)


@translator("CONV_3D")
def conv_3d(
    b: Translation,
    x: Tensor,
    weights: Tensor,
    bias: Tensor | None = None,
    *,
    fused_activation_function: str,
    **window: Any,
) -> Tensor:
    filters = _reordered(b, weights, [4, 3, 0, 1, 2])
    return _convolved(b, x, filters, window_of(*"dhw", **window), bias, fused_activation_function)


@translator("DEPTHWISE_CONV_2D")
def depthwise_conv_2d(
    b: Translation,
    x: Tensor,
    weights: Tensor,
    bias: Tensor | None = None,
    *,
    depth_multiplier: int,
    fused_activation_function: str,
    **window: Any,
) -> Tensor:
    """The weights are [1, height, width, outputs]. Some files misstate the multiplier, so the channels go first."""
    filters, x = _reordered(b, weights, [3, 0, 1, 2]), _channels_first(b, x, 2)
    channels = hinted(x.dims[1]) if x.shape else None
    if not isinstance(channels, int):
        if not isinstance(count := hinted(filters.dims[0]), int):
            raise UnsupportedError("its number of channels must be known")
        channels = count // max(depth_multiplier, 1)
    y = convolve_depthwise(b, x, filters, window_of(*"hw", **window), bias, channels)
    return from_channels_first(b, fused(b, y, fused_activation_function), 2)


@translator("TRANSPOSE_CONV", "CONV_3D_TRANSPOSE")
def transposed_conv(
    b: Translation,
    sizes: Tensor,
    weights: Tensor,
    x: Tensor,
    bias: Tensor | None = None,
    *,
    fused_activation_function: str,
    **settings: Any,
) -> Tensor:
    """`sizes` is the result's shape."""
    axes, order = ("hw", [3, 0, 1, 2]) if b.record.op == "TRANSPOSE_CONV" else ("dhw", [4, 3, 0, 1, 2])
    spatial = b.Gather(shape.as_int64(b, sizes), list(range(1, len(axes) + 1)), 0)
    filters, window = _reordered(b, weights, order), window_of(*axes, **settings)
    y = convolution_gradient(b, x, filters, window, spatial, channels_last=True)
    return _finished(b, y, bias, fused_activation_function)


@translator("Convolution2DTransposeBias")
def transposed_conv_with_bias(b: Translation, x: Tensor, weights: Tensor, bias: Tensor, **settings: Any) -> Tensor:
    """MediaPipe's, which works out the result's sizes."""
    filters = _reordered(b, weights, [3, 0, 1, 2])
    return convolve_transposed(b, x, filters, window_of(*"hw", **settings), bias, channels_last=True)


@translator("FULLY_CONNECTED")
def fully_connected(
    b: Translation,
    x: Tensor,
    weights: Tensor,
    bias: Tensor | None = None,
    *,
    fused_activation_function: str,
    weights_format: str,
    keep_num_dims: bool,
) -> Tensor:
    """Unless the axes are kept, `x` is cut into rows as long as those of the weights."""
    if weights_format != "DEFAULT":
        raise UnsupportedError(f"the weights format {weights_format} is not supported")
    has_rows = x.shape is not None and x.rank == 2 and declared_alike(x.dims[1:], weights.dims[1:])
    if not keep_num_dims and not has_rows:
        x = reshape(b, x, shape.join(b, -1, shape.sizes_of(b, weights, -1)))
    return _finished(b, b.MatMul(x, weights, transpose_b=True), bias, fused_activation_function)


@translator("BATCH_MATMUL")
def batch_matmul(b: Translation, x: Tensor, y: Tensor, *, adj_x: bool, adj_y: bool) -> Tensor:
    return b.MatMul(x, y, transpose_a=adj_x, transpose_b=adj_y)
