"""Pooling over windows, and MaxUnpool."""

from __future__ import annotations

import math
from typing import Any

from mo.error import Error, UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.operands import reshaped, total, with_length
from mo.front.onnx.translators.windows import Window, pad_spatially, read_window, spatial_sizes
from mo.graph.port import Tensor
from mo.utils import shape


def _pool(
    b: Translation, op: str, x: Tensor, kernel: list[int], window: Window, ceil_mode: int = 0, **more: Any
) -> list[Tensor]:
    if window.rank > 3:
        raise UnsupportedError(f"OpenVINO pools on up to three axes, not {window.rank}")
    rounds_up = ceil_mode and window.auto_pad == "explicit" and max(window.strides) > 1
    return b.make(
        op, x, kernel=kernel, rounding_type="ceil_torch" if rounds_up else "floor", **window._asdict(), **more
    )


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
    window = read_window(len(kernel_shape), strides=strides, dilations=dilations, pads=pads, auto_pad=auto_pad)
    maxima, indices = _pool(b, "MaxPool", x, kernel_shape, window, ceil_mode)
    if storage_order and b.wants(1):
        # The indices count each image's pixels with the first axis fastest.
        backwards = [0, 1, *range(window.rank + 1, 1, -1)]
        numbers = reshaped(
            b, b.Range(0, shape.as_scalar(b, total(b, b.ShapeOf(x))), 1), shape.sizes_of(b, x, backwards)
        )
        indices = b.Gather(shape.as_vector(b, b.Transpose(numbers, backwards)), indices, 0)
    return [maxima, indices]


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
) -> list[Tensor]:
    window = read_window(len(kernel_shape), strides=strides, dilations=dilations, pads=pads, auto_pad=auto_pad)
    return _pool(b, "AvgPool", x, kernel_shape, window, ceil_mode, exclude_pad=not count_include_pad)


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
    if p <= 0:
        raise Error(f"its p must be positive, and is {p}")
    window = read_window(len(kernel_shape), strides=strides, dilations=dilations, pads=pads, auto_pad=auto_pad)
    means = _whole_window_means(b, b.Power(b.Abs(x), p), kernel_shape, window, ceil_mode)
    return b.Power(b.Multiply(means, math.prod(kernel_shape)), 1 / p)


def _whole_window_means(b: Translation, x: Tensor, kernel: list[int], window: Window, ceil_mode: int) -> Tensor:
    """Each window's sum over the kernel's size, however much of the window lies outside."""
    sizes, widths, zeros = spatial_sizes(b, x), b.const(kernel), [0] * window.rank
    before, after = window.padding(b, sizes, widths)
    if ceil_mode and window.auto_pad == "explicit":
        slack, reach = [stride - 1 for stride in window.strides], b.Add(sizes, before)
        counts = window.counts(b, b.Add(b.Add(reach, after), slack), widths)
        counts = b.Minimum(counts, b.Divide(b.Add(reach, slack), window.strides))
        after = b.Maximum(b.Subtract(window.span(b, counts, widths), reach), 0)
    unpadded = window._replace(pads_begin=zeros, pads_end=zeros, auto_pad="explicit")
    return _pool(b, "AvgPool", pad_spatially(b, x, before, after), kernel, unpadded)[0]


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
    target = with_length(b, target, window.rank + 2)
    blank = b.Broadcast(b.const(0, x.dtype), total(b, target))
    return reshaped(b, b.ScatterElementsUpdate(blank, shape.as_vector(b, indices), shape.as_vector(b, x), 0), target)
