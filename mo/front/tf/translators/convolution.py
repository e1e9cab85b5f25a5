"""Convolutions. TensorFlow's weights are [*kernel, inputs, outputs]."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mo.error import Error, UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tf import layout
from mo.front.tf.translators.normalization import apply_fused
from mo.front.tf.translators.slicing import mirror_pad
from mo.graph.dim import hinted, is_static
from mo.graph.port import Tensor
from mo.lowering.convolution import convolution_gradient, convolve, implied_groups
from mo.lowering.operands import reshaped
from mo.ops.shape_rules import require_rank
from mo.utils import shape

_FUSION = ("fused_ops", "epsilon", "leakyrelu_alpha")


@translator("Conv2D", "Conv3D", "Conv")
def conv(
    b: Translation,
    x: Tensor,
    weights: Tensor,
    *,
    data_format: str = "NHWC",
    batch_dims: int = 1,
    groups: int = 1,
    **settings: Any,
) -> Tensor:
    """There are groups where the data has a multiple of the weights' input channels."""
    if (rank := weights.rank) < 3:
        raise Error(f"its filter has {rank} axes, and needs at least 3")
    window, is_last = layout.window(rank - 2, data_format=data_format, **settings), layout.is_channels_last(data_format)
    require_rank(rank + batch_dims - 1, x)
    if batch_dims > 1:
        inner = conv(b, _merge_batch(b, x, batch_dims), weights, data_format=data_format, groups=groups, **settings)
        sizes = shape.join(b, shape.sizes_between(b, x, 0, 1 - rank), shape.sizes_between(b, inner, 1))
        return b.Reshape(inner, sizes, special_zero=False)
    count = _groups(b, x, -1 if is_last else 1, weights) if groups == 1 else groups
    return convolve(b, x, _channels_leading(b, weights), window, groups=count, channels_last=is_last)


def _groups(b: Translation, x: Tensor, axis: int, weights: Tensor) -> int | Tensor:
    if x.shape is not None and x.dims[axis] == weights.dims[-2]:
        return 1
    return implied_groups(b, shape.sizes_of(b, x, axis), weights, -2)


def _merge_batch(b: Translation, x: Tensor, count: int) -> Tensor:
    """`x` with its first `count` axes merged."""
    batch = b.ReduceProd(shape.sizes_between(b, x, 0, count), [0])
    return reshaped(b, x, batch, shape.sizes_between(b, x, count))


def _channels_leading(b: Translation, weights: Tensor) -> Tensor:
    return b.Transpose(weights, [weights.rank - 1, weights.rank - 2, *range(weights.rank - 2)])


def _depthwise_filters(b: Translation, weights: Tensor) -> Tensor:
    """[*kernel, channels, multiplier] as the filters of a group for each channel."""
    filters = b.Transpose(weights, [2, 3, 0, 1])
    if is_static(filters.shape):
        return b.Reshape(filters, [-1, 1, *filters.dims[2:]], special_zero=False)
    count = b.ReduceProd(shape.sizes_of(b, weights, [2, 3]), [0])
    return reshaped(b, filters, count, 1, shape.sizes_of(b, weights, [0, 1]))


@translator("DepthwiseConv2dNative")
def depthwise_conv(b: Translation, x: Tensor, weights: Tensor, *, data_format: str = "NHWC", **settings: Any) -> Tensor:
    window, is_last = layout.window(2, data_format=data_format, **settings), layout.is_channels_last(data_format)
    groups = shape.sizes_of(b, weights, 2)
    return convolve(b, x, _depthwise_filters(b, weights), window, groups=groups, channels_last=is_last)


@translator("_FusedConv2D", "_FusedConv3D", "_FusedDepthwiseConv2dNative")
def fused_conv(
    b: Translation,
    x: Tensor,
    weights: Tensor,
    *operands: Tensor,
    data_format: str = "NHWC",
    filter_format: str = "HWIO",
    padding_list: Sequence[int] = (),
    **settings: Any,
) -> Tensor:
    if filter_format != "HWIO" or any(padding_list):
        raise UnsupportedError("only HWIO weights without a padding list are supported")
    fusion = {key: settings.pop(key) for key in _FUSION if key in settings}
    plain: Any = depthwise_conv if "Depthwise" in b.record.op else conv
    return apply_fused(b, plain(b, x, weights, data_format=data_format, **settings), operands, data_format, **fusion)


@translator("FusedPadConv2D")
def pad_conv(b: Translation, x: Tensor, paddings: Tensor, weights: Tensor, *, mode: str, **settings: Any) -> Tensor:
    return conv(b, mirror_pad(b, x, paddings, mode=mode), weights, **settings)


@translator("Conv2DBackpropInput", "Conv3DBackpropInputV2", "DepthwiseConv2dNativeBackpropInput")
def transposed_conv(
    b: Translation, sizes: Tensor, weights: Tensor, x: Tensor, *, data_format: str = "NHWC", **settings: Any
) -> Tensor:
    """`sizes` is the result's shape, or only its spatial part."""
    rank, is_last = weights.rank, layout.is_channels_last(data_format)
    window, sizes = layout.window(rank - 2, data_format=data_format, **settings), shape.as_int64(b, sizes)
    groups: int | Tensor = 1
    if hinted(sizes.dims[0]) != rank - 2:
        groups = implied_groups(b, b.Gather(sizes, -1 if is_last else 1, 0), weights, -2)
        sizes = b.Gather(sizes, list(range(1, rank - 1) if is_last else range(2, rank)), 0)
    if b.record.op.startswith("Depthwise"):
        filters, groups = _depthwise_filters(b, weights), shape.sizes_of(b, weights, 2)
    else:
        filters = _channels_leading(b, weights)
    return convolution_gradient(b, x, filters, window, sizes, groups=groups, channels_last=is_last)
