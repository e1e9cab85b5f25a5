"""Convolutions, forward and transposed."""

from __future__ import annotations

from typing import Any

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.windows import Window, pad_spatially, read_window, spatial_sizes
from mo.graph.dim import hinted, is_static
from mo.graph.port import Tensor
from mo.lowering.operands import reshaped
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
    _check_weights(weights, group, kernel_shape)
    window = read_window(weights.rank - 2, strides=strides, dilations=dilations, pads=pads, auto_pad=auto_pad)
    if _has_kernel(weights):
        return _add_bias(b, _convolve(b, "Convolution", x, weights, group, window), bias)
    from mo.front.onnx.translators.patches import convolve_patches

    return _add_bias(b, convolve_patches(b, x, weights, group, window), bias)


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
    _check_weights(weights, group, kernel_shape)
    window = read_window(weights.rank - 2, strides=strides, dilations=dilations, pads=pads, auto_pad=auto_pad)
    zeros = [0] * window.rank
    extra = output_padding or zeros
    if len(extra) != window.rank:
        raise Error(f"its output_padding does not fit {window.rank} spatial axes")
    before, after = _trimming(b, x, weights, window, extra, output_shape)
    begin, end = before.ints, after.ints
    if _has_kernel(weights) and begin is not None and end is not None and min(end) >= 0:
        window = window.padded(begin, end)
        return _add_bias(
            b, _convolve(b, "ConvolutionBackpropData", x, weights, group, window, output_padding=extra), bias
        )
    window = window.padded(zeros, zeros)
    if _has_kernel(weights):
        whole = _convolve(b, "ConvolutionBackpropData", x, weights, group, window, output_padding=zeros)
    else:
        from mo.front.onnx.translators.patches import spread_patches

        whole = spread_patches(b, x, weights, group, window)
    return _add_bias(b, pad_spatially(b, whole, b.Negative(before), b.Subtract(extra, after)), bias)


def _trimming(
    b: Translation, x: Tensor, weights: Tensor, window: Window, extra: list[int], output_shape: list[int] | None
) -> tuple[Tensor, Tensor]:
    """How much a transposed convolution takes off the two ends of each axis."""
    if not output_shape and window.auto_pad == "explicit":
        return b.const(window.pads_begin), b.const(window.pads_end)
    sizes = shape.sizes_of(b, x, range(2, weights.rank))
    wanted = output_shape[-window.rank :] if output_shape else b.Multiply(sizes, window.strides)
    return window.share(b, b.Subtract(b.Add(window.span(b, sizes, spatial_sizes(b, weights)), extra), wanted))


def _check_weights(weights: Tensor, group: int, kernel_shape: list[int] | None) -> None:
    if weights.rank < 3:
        raise Error(f"its weights must have three axes or more, and have {weights.rank}")
    filters, _, *kernel = weights.dims
    if group < 1 or (isinstance(filters := hinted(filters), int) and filters % group):
        raise Error(f"{filters} filters do not make {group} groups")
    if kernel_shape and is_static(kernel) and kernel != kernel_shape:
        raise Error(f"its kernel_shape {kernel_shape} differs from that of its weights, {kernel}")


def _has_kernel(weights: Tensor) -> bool:
    """The runtime convolves on up to three axes, with weights of a fixed shape."""
    return weights.shape is not None and is_static(map(hinted, weights.shape)) and weights.rank <= 5


def _convolve(b: Translation, op: str, x: Tensor, weights: Tensor, group: int, window: Window, **more: Any) -> Tensor:
    if group > 1:
        op, weights = f"Group{op}", reshaped(b, weights, group, -1, shape.sizes_between(b, weights, 1))
    return b.make(op, x, weights, **window._asdict(), **more)[0]


def _add_bias(b: Translation, y: Tensor, bias: Tensor | None) -> Tensor:
    return y if bias is None else b.Add(y, b.Reshape(bias, [1, -1] + [1] * (y.rank - 2)))
