"""Pooling over windows, on up to three axes.

With `ceil_mode` a last, partial window counts too, unless it would start past the data.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from mo.error import Error, UnsupportedError
from mo.graph.port import Tensor
from mo.lowering.convolution import convolve
from mo.lowering.operands import product_of, reshaped
from mo.lowering.windows import Window, from_channels_first, pad_spatially, spatial_sizes, to_channels_first
from mo.ops.builder import Builder
from mo.utils import shape


def max_pool(
    b: Builder,
    x: Tensor,
    kernel: Sequence[int],
    window: Window,
    *,
    ceil_mode: bool = False,
    channels_last: bool = False,
    index_axis: int = 0,
) -> list[Tensor]:
    """The maxima, and their indices in the channels-first input, flattened from `index_axis` on."""
    x, window = to_channels_first(b, x, window.rank, channels_last), covering(window, kernel, ceil_mode)
    pooled = _native(b, "MaxPool", x, kernel, window, axis=index_axis)
    return [from_channels_first(b, y, window.rank, channels_last) for y in pooled]


def average_pool(
    b: Builder,
    x: Tensor,
    kernel: Sequence[int],
    window: Window,
    *,
    ceil_mode: bool = False,
    channels_last: bool = False,
    count_padding: bool = False,
) -> Tensor:
    """With `count_padding` the window's own padding counts towards the mean. What `ceil_mode` adds never does."""
    x, longer = to_channels_first(b, x, window.rank, channels_last), covering(window, kernel, ceil_mode)
    if count_padding and longer != window.settled(kernel):
        overhang = [end - own for end, own in zip(longer.pads_end, window.pads_end, strict=True)]
        x = pad_spatially(b, x, window.pads_begin, window.pads_end)
        longer, count_padding = window.padded([0] * window.rank, overhang), False
    return from_channels_first(b, _means(b, x, kernel, longer, count_padding), window.rank, channels_last)


def lp_pool(
    b: Builder, x: Tensor, kernel: Sequence[int], window: Window, p: float, *, ceil_mode: bool = False
) -> Tensor:
    """The p-norm of each window of channels-first data."""
    if p <= 0:
        raise Error(f"its p must be positive, and is {p}")
    return b.Power(sum_pool(b, b.Power(b.Abs(x), p), kernel, window, ceil_mode=ceil_mode), 1 / p)


def sum_pool(b: Builder, x: Tensor, kernel: Sequence[int], window: Window, *, ceil_mode: bool = False) -> Tensor:
    """The sum of each window of channels-first data."""
    means = _means(b, x, kernel, covering(window, kernel, ceil_mode), count_padding=True)
    return b.Multiply(means, math.prod(kernel))


def max_unpool(b: Builder, x: Tensor, indices: Tensor, sizes: Tensor) -> Tensor:
    """Zeros of the shape `sizes`, with `x` at these indices into all of it."""
    blank = b.Broadcast(b.const(0, x.dtype), product_of(b, sizes))
    return reshaped(b, b.ScatterElementsUpdate(blank, shape.as_vector(b, indices), shape.as_vector(b, x), 0), sizes)


def covering(window: Window, kernel: Sequence[int], ceil_mode: bool) -> Window:
    """The window with `ceil_mode` as end padding, which every version of the runtime's ops can express."""
    if len(kernel) != window.rank or min(kernel) < 1:
        raise Error(f"its kernel {list(kernel)} must hold {window.rank} positive sizes")
    if window.auto_pad != "explicit" or not ceil_mode:
        return window.settled(kernel)
    axes = zip(window.pads_end, window.strides, window.dilations, kernel, strict=True)
    return window._replace(pads_end=[min(end + stride - 1, (width - 1) * gap) for end, stride, gap, width in axes])


def _native(b: Builder, op: str, x: Tensor, kernel: Sequence[int], window: Window, **more: Any) -> list[Tensor]:
    if window.rank > 3:
        raise UnsupportedError(f"OpenVINO pools on up to three axes, not {window.rank}")
    return b.make(op, x, kernel=list(kernel), **window._asdict(), **more)


def _means(b: Builder, x: Tensor, kernel: Sequence[int], window: Window, count_padding: bool) -> Tensor:
    """AvgPool has had dilations only since OpenVINO 2025.3, so those windows are summed by a convolution."""
    if set(window.dilations) == {1}:
        return _native(b, "AvgPool", x, kernel, window, exclude_pad=not count_padding)[0]
    leading, sizes = shape.sizes_of(b, x, [0, 1]), shape.sizes_of(b, x, range(2, window.rank + 2))
    ones = b.const(np.ones((1, 1, *kernel), x.dtype))
    sums = convolve(b, reshaped(b, x, product_of(b, leading), 1, sizes), ones, window)
    counts = b.const(math.prod(kernel), x.dtype)
    if not count_padding and window != window.unpadded():
        inside = b.Broadcast(b.const(1, x.dtype), shape.join(b, 1, 1, sizes))
        counts = b.Maximum(convolve(b, inside, ones, window), 1)
    return reshaped(b, b.Divide(sums, counts), leading, spatial_sizes(b, sums))
