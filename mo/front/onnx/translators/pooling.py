"""Pooling over windows, and MaxUnpool."""

from __future__ import annotations

from typing import Any

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.microsoft import microsoft
from mo.front.onnx.translators.windows import read_window
from mo.graph.port import Tensor
from mo.lowering import pooling
from mo.lowering.operands import positions, product_of, reshaped, with_length
from mo.lowering.windows import from_channels_first, spatial_sizes, to_channels_first
from mo.utils import shape


@translator("MaxPool")
def max_pool(
    b: Translation,
    x: Tensor,
    *,
    kernel_shape: list[int],
    ceil_mode: int = 0,
    storage_order: int = 0,
    strides: list[int] | None = None,
    dilations: list[int] | None = None,
    pads: list[int] | None = None,
    auto_pad: str = "NOTSET",
) -> list[Tensor]:
    window = read_window(len(kernel_shape), strides, dilations, pads, auto_pad)
    maxima, indices = pooling.max_pool(b, x, kernel_shape, window, ceil_mode=bool(ceil_mode))
    if storage_order:
        # The indices count each image's pixels with the first axis fastest.
        backwards = [0, 1, *range(window.rank + 1, 1, -1)]
        numbers = reshaped(
            b, positions(b, shape.as_scalar(b, product_of(b, b.ShapeOf(x)))), shape.sizes_of(b, x, backwards)
        )
        indices = b.Gather(shape.as_vector(b, b.Transpose(numbers, backwards)), indices, 0)
    return [maxima, indices]


@microsoft("NhwcMaxPool")
def channels_last_max_pool(b: Translation, x: Tensor, *, kernel_shape: list[int], **window: Any) -> Tensor:
    rank = len(kernel_shape)
    maxima, _ = max_pool(b, to_channels_first(b, x, rank), kernel_shape=kernel_shape, **window)
    return from_channels_first(b, maxima, rank)


@translator("AveragePool")
def average_pool(
    b: Translation,
    x: Tensor,
    *,
    kernel_shape: list[int],
    ceil_mode: int = 0,
    count_include_pad: int = 0,
    strides: list[int] | None = None,
    dilations: list[int] | None = None,
    pads: list[int] | None = None,
    auto_pad: str = "NOTSET",
) -> Tensor:
    window = read_window(len(kernel_shape), strides, dilations, pads, auto_pad)
    return pooling.average_pool(
        b, x, kernel_shape, window, ceil_mode=bool(ceil_mode), count_padding=bool(count_include_pad)
    )


@translator("LpPool")
def lp_pool(
    b: Translation,
    x: Tensor,
    *,
    kernel_shape: list[int],
    ceil_mode: int = 0,
    p: float = 2,
    strides: list[int] | None = None,
    dilations: list[int] | None = None,
    pads: list[int] | None = None,
    auto_pad: str = "NOTSET",
) -> Tensor:
    window = read_window(len(kernel_shape), strides, dilations, pads, auto_pad)
    return pooling.lp_pool(b, x, kernel_shape, window, p, ceil_mode=bool(ceil_mode))


@translator("MaxUnpool")
def max_unpool(
    b: Translation,
    x: Tensor,
    indices: Tensor,
    target: Tensor | None = None,
    *,
    kernel_shape: list[int],
    pads: list[int] | None = None,
    strides: list[int] | None = None,
) -> Tensor:
    window = read_window(len(kernel_shape), strides=strides, pads=pads)
    if target is None:
        padded = window.span(b, spatial_sizes(b, x), b.const(kernel_shape))
        target = shape.join(
            b, shape.sizes_of(b, x, [0, 1]), b.Subtract(padded, b.Add(window.pads_begin, window.pads_end))
        )
    return pooling.max_unpool(b, x, indices, with_length(b, target, window.rank + 2))
