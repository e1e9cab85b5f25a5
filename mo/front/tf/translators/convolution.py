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
from mo.graph.port import Tensor
from mo.lowering.operands import reshaped
from mo.ops.shape_rules import length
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
    if x.shape is not None and x.rank > rank:
        inner = conv(
            b, _merge_batch(b, x, x.rank - rank + 1), weights, data_format=data_format, groups=groups, **settings
        )
        sizes = shape.join(b, shape.sizes_between(b, x, 0, 1 - rank), shape.sizes_between(b, inner, 1))
        return b.Reshape(inner, sizes, special_zero=False)
    window = layout.window(weights.dims[:-2], data_format=data_format, **settings)
    channels = None if not x.shape else x.dims[-1 if layout.is_channels_last(data_format) else 1]
    if isinstance(channels, int) and isinstance(per_group := weights.dims[-2], int) and channels > per_group > 0:
        groups = channels // per_group
    op, kernels = "Convolution", _channels_leading(b, weights)
    if groups != 1:
        op, kernels = "GroupConvolution", _grouped(b, kernels, groups)
    return layout.channels_first(b, x, data_format, rank, lambda x: b.make(op, x, kernels, **window)[0])


def _merge_batch(b: Translation, x: Tensor, count: int) -> Tensor:
    """`x` with its first `count` axes merged."""
    batch = b.ReduceProd(shape.sizes_between(b, x, 0, count), [0])
    return reshaped(b, x, batch, shape.sizes_between(b, x, count))


def _channels_leading(b: Translation, weights: Tensor) -> Tensor:
    return b.Transpose(weights, [weights.rank - 1, weights.rank - 2, *range(weights.rank - 2)])


def _grouped(b: Translation, kernels: Tensor, groups: int) -> Tensor:
    return b.Reshape(kernels, shape.join(b, groups, -1, shape.sizes_between(b, kernels, 1)))


@translator("DepthwiseConv2dNative")
def depthwise_conv(b: Translation, x: Tensor, weights: Tensor, *, data_format: str = "NHWC", **settings: Any) -> Tensor:
    window = layout.window(weights.dims[:2], data_format=data_format, **settings)
    kernels = b.Unsqueeze(b.Transpose(weights, [2, 3, 0, 1]), [2])
    return layout.channels_first(b, x, data_format, 4, lambda x: b.GroupConvolution(x, kernels, **window))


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
    """`sizes` is the result's shape: the windows' whole reach, less the padding, and zeros where none reached."""
    rank, is_last = weights.rank, layout.is_channels_last(data_format)
    window = layout.window(weights.dims[:-2], data_format=data_format, **settings)
    op, kernels = "ConvolutionBackpropData", _channels_leading(b, weights)
    if b.record.op.startswith("Depthwise"):
        op, kernels = f"Group{op}", b.Unsqueeze(b.Transpose(weights, [2, 3, 0, 1]), [2])
    elif length(sizes) == rank:
        channels, per_group = b.Gather(sizes, -1 if is_last else 1, 0).scalar, weights.dims[-2]
        if channels is not None and isinstance(per_group, int) and channels > per_group > 0:
            op, kernels = f"Group{op}", _grouped(b, kernels, channels // per_group)
    if length(sizes) == rank:
        sizes = b.Gather(sizes, list(range(1, rank - 1) if is_last else range(2, rank)), 0)

    def spread(x: Tensor) -> Tensor:
        extents = b.Multiply(b.Subtract(shape.sizes_between(b, weights, 0, -2), 1), window["dilations"])
        reach = b.Add(b.Multiply(b.Subtract(shape.sizes_between(b, x, 2), 1), window["strides"]), b.Add(extents, 1))
        excess = b.Subtract(reach, shape.as_int64(b, sizes))
        before = (
            b.Divide(b.Maximum(excess, 0), 2) if settings.get("padding") == "SAME" else b.const(window["pads_begin"])
        )
        after = b.Subtract(excess, before)
        fixed = [[max(amount, 0) for amount in side.ints or [0] * (rank - 2)] for side in (before, after)]
        pads = {"pads_begin": fixed[0], "pads_end": fixed[1], "auto_pad": "explicit"}
        (y,) = b.make(op, x, kernels, **{**window, **pads}, output_padding=[0] * (rank - 2))
        rest = (b.Subtract(*pair) for pair in zip(fixed, (before, after), strict=True))
        return b.Pad(y, *(shape.join(b, 0, 0, amounts) for amounts in rest), 0)

    return layout.channels_first(b, x, data_format, rank, spread)
