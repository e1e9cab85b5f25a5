"""Pooling over windows, and MaxUnpool."""

from __future__ import annotations

import math
from typing import Any

from mo.error import Error, UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.windows import Window, pad_spatially, read_window, spatial_sizes
from mo.graph.port import Tensor
from mo.lowering.operands import positions, product_of, reshaped, with_length
from mo.utils import shape


def _pool(b: Translation, op: str, x: Tensor, kernel: list[int], window: Window, **more: Any) -> list[Tensor]:
    if window.rank > 3:
        raise UnsupportedError(f"OpenVINO pools on up to three axes, not {window.rank}")
    return b.make(op, x, kernel=kernel, **window._asdict(), **more)


def _rounded_up(window: Window, kernel: list[int]) -> Window:
    """ceil_mode as end padding: room for a last, partial window, but for none that starts past the data.

    The runtime's own ceil modes divide averages wrongly, and refuse an input smaller than the kernel.
    """
    if window.auto_pad != "explicit":
        return window
    axes = zip(window.pads_end, window.strides, window.dilations, kernel, strict=True)
    return window._replace(pads_end=[min(end + stride - 1, (width - 1) * gap) for end, stride, gap, width in axes])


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
    if ceil_mode:
        window = _rounded_up(window, kernel_shape)
    if b.wants(1) and window.auto_pad != "explicit":  # with open sizes, the runtime would then leave the padding out
        begin, end = (amounts.ints for amounts in window.padding(b, spatial_sizes(b, x), b.const(kernel_shape)))
        if begin is None or end is None:
            raise UnsupportedError("OpenVINO gives indices under auto_pad only for fixed spatial sizes")
        window = window.padded(begin, end)
    maxima, indices = _pool(b, "MaxPool", x, kernel_shape, window)
    if storage_order and b.wants(1):
        # The indices count each image's pixels with the first axis fastest.
        backwards = [0, 1, *range(window.rank + 1, 1, -1)]
        numbers = reshaped(
            b, positions(b, shape.as_scalar(b, product_of(b, b.ShapeOf(x)))), shape.sizes_of(b, x, backwards)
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
    longer = _rounded_up(window, kernel_shape) if ceil_mode else window
    if not count_include_pad or longer == window:
        return _pool(b, "AvgPool", x, kernel_shape, longer, exclude_pad=not count_include_pad)
    # The padding counts towards the average, and what ceil_mode adds does not.
    overhang = [end - own for end, own in zip(longer.pads_end, window.pads_end, strict=True)]
    padded = pad_spatially(b, x, window.pads_begin, window.pads_end)
    return _pool(b, "AvgPool", padded, kernel_shape, window.padded([0] * window.rank, overhang), exclude_pad=True)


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
    window = _rounded_up(window, kernel_shape) if ceil_mode else window
    (means,) = _pool(b, "AvgPool", b.Power(b.Abs(x), p), kernel_shape, window, exclude_pad=False)
    return b.Power(b.Multiply(means, math.prod(kernel_shape)), 1 / p)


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
    blank = b.Broadcast(b.const(0, x.dtype), product_of(b, target))
    return reshaped(b, b.ScatterElementsUpdate(blank, shape.as_vector(b, indices), shape.as_vector(b, x), 0), target)
