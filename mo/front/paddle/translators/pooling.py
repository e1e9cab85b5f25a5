"""Pooling: over windows, over whole images, or to given sizes."""

from __future__ import annotations

from collections.abc import Sequence

from mo.error import UnsupportedError
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.paddle.operands import Integers, ints, is_channels_last, vector
from mo.front.paddle.windows import window_of
from mo.graph.dim import hinted, low
from mo.graph.port import Tensor
from mo.graph.types import I32, I64
from mo.lowering import grids, pooling
from mo.lowering.operands import cast
from mo.lowering.windows import Window, from_channels_first, pad_spatially, spatial_sizes, to_channels_first
from mo.ops.shape_rules import length
from mo.utils import shape


@translator("pool2d", "pool3d")
def pool(
    b: Translation,
    x: Tensor,
    kernel: Integers | None = None,
    *,
    pooling_type: str,
    kernel_size: Sequence[int] = (),
    strides: Sequence[int] = (),
    paddings: Sequence[int] = (),
    ceil_mode: bool = False,
    exclusive: bool = True,
    data_format: str = "NCHW",
    global_pooling: bool = False,
    adaptive: bool = False,
    padding_algorithm: str = "EXPLICIT",
) -> Tensor:
    """The kernel of an adaptive pooling is the size of its result."""
    is_max, last = parse_enum("pooling_type", pooling_type, {"max": True, "avg": False}), is_channels_last(data_format)
    rank, sizes = int(b.record.op[4]), vector(b, kernel) if kernel else b.const(kernel_size, I64)
    if adaptive and is_max:
        raise UnsupportedError("Paddle's kernel ignores `adaptive` for maxima; use adaptive_max_pool2d")
    x = to_channels_first(b, x, rank, last)
    if global_pooling or (adaptive and sizes.ints == [1] * rank):
        y = b.make("ReduceMax" if is_max else "ReduceMean", x, list(range(2, rank + 2)), keep_dims=True)[0]
    elif adaptive:
        y = b.AdaptiveAvgPool(x, sizes)
    else:
        widths, window = ints(b, sizes, "kernel"), window_of(strides, paddings, None, padding_algorithm)
        if ceil_mode:
            _require_data_in_last_windows(x, widths, window)
        if is_max:
            y = _maxima(b, x, widths, window, ceil_mode)[0]
        else:
            y = _means(b, x, widths, window, ceil_mode, exclusive)
    return from_channels_first(b, y, rank, last)


def _maxima(
    b: Translation, x: Tensor, kernel: list[int], window: Window, ceil_mode: bool, index_axis: int = 0
) -> list[Tensor]:
    if not (axes := _short_axes(x, kernel, window, ceil_mode)):
        return pooling.max_pool(b, x, kernel, window, ceil_mode=ceil_mode, index_axis=index_axis)
    pooled = pooling.max_pool(b, x, kernel, _lengthened(window, kernel, ceil_mode, axes), index_axis=index_axis)
    return [_trimmed(b, y, x, kernel, window, ceil_mode, axes) for y in pooled]


def _means(b: Translation, x: Tensor, kernel: list[int], window: Window, ceil_mode: bool, exclusive: bool) -> Tensor:
    if not exclusive and (window.auto_pad != "explicit" or window.pads_begin != window.pads_end):
        raise UnsupportedError("a mean that counts its padding needs the same amount on both sides")
    if not (axes := _short_axes(x, kernel, window, ceil_mode)):
        return pooling.average_pool(b, x, kernel, window, ceil_mode=ceil_mode, count_padding=not exclusive)
    if not exclusive:
        x, window = pad_spatially(b, x, window.pads_begin, window.pads_end), window.unpadded()
    y = pooling.average_pool(b, x, kernel, _lengthened(window, kernel, ceil_mode, axes))
    return _trimmed(b, y, x, kernel, window, ceil_mode, axes)


def _short_axes(x: Tensor, kernel: list[int], window: Window, ceil_mode: bool) -> list[int]:
    """The spatial axes that may not hold one window, for which the runtime raises an error.

    Paddle counts windows by a division that rounds towards zero, so it pools an axis that is short by under a stride.
    """
    if window.auto_pad != "explicit":
        return []
    ends = pooling.covering(window, kernel, ceil_mode).pads_end
    axes = enumerate(zip(x.dims[2:], kernel, window.strides, window.pads_begin, ends, strict=False))
    return [i for i, (n, width, step, begin, end) in axes if step > 1 and max(low(hinted(n)), 1) + begin + end < width]


def _lengthened(window: Window, kernel: list[int], ceil_mode: bool, axes: list[int]) -> Window:
    """The window with enough end padding for a short axis. On a longer axis that may make one window too many."""
    ends = list(pooling.covering(window, kernel, ceil_mode).pads_end)
    for axis in axes:
        ends[axis] = min(ends[axis] + window.strides[axis] - 1, kernel[axis] - 1)
    return window.padded(window.pads_begin, ends)


def _trimmed(
    b: Translation, y: Tensor, x: Tensor, kernel: list[int], window: Window, ceil_mode: bool, axes: list[int]
) -> Tensor:
    """`y` with as many windows on these axes as Paddle makes of `x`."""
    strides, places = [window.strides[axis] for axis in axes], [axis + 2 for axis in axes]
    spare = [window.pads_begin[i] + window.pads_end[i] + (window.strides[i] - 1) * ceil_mode - kernel[i] for i in axes]
    counts = b.Add(b.Divide(b.Maximum(b.Add(shape.sizes_of(b, x, places), spare), 0), strides), 1)
    return b.Slice(y, [0] * len(axes), counts, [1] * len(axes), places)


def _require_data_in_last_windows(x: Tensor, kernel: Sequence[int], window: Window) -> None:
    """Paddle keeps a last window that lies wholly beyond the data, and gives it no meaningful value."""
    axes = zip(map(hinted, x.dims[2:]), kernel, window.strides, window.pads_begin, window.pads_end, strict=False)
    for size, width, stride, begin, end in axes:
        if window.auto_pad != "explicit":  # SAME pads to whole strides, unless the windows leave the last elements out
            is_beyond = ((size - 1) % stride if isinstance(size, int) else stride - 1) >= width
        else:
            overhang = -(size + begin + end - width) % stride if isinstance(size, int) else stride - 1
            is_beyond = end + overhang >= width
        if is_beyond:
            raise UnsupportedError("with ceil_mode, its last window may hold nothing but padding")


@translator("max_pool2d_with_index", "max_pool3d_with_index")
def max_pool_with_index(
    b: Translation,
    x: Tensor,
    *,
    kernel_size: list[int],
    strides: Sequence[int] = (),
    paddings: Sequence[int] = (),
    global_pooling: bool = False,
    adaptive: bool = False,
    ceil_mode: bool = False,
) -> list[Tensor]:
    """The indices count within each plane."""
    if global_pooling or adaptive:
        sizes = [1] * len(kernel_size) if global_pooling else kernel_size
        y, indices = b.make("AdaptiveMaxPool", x, sizes, index_element_type=I32)
    else:
        window = window_of(strides, paddings)
        if ceil_mode:
            _require_data_in_last_windows(x, kernel_size, window)
        y, indices = _maxima(b, x, kernel_size, window, ceil_mode, index_axis=2)
    return [y, cast(b, indices, I32)]


@translator("unpool")
def max_unpool(
    b: Translation,
    x: Tensor,
    indices: Tensor,
    sizes: Integers,
    *,
    ksize: list[int],
    strides: list[int],
    padding: list[int],
    data_format: str = "NCHW",
) -> Tensor:
    """A size of -1 is what the window implies."""
    window = window_of(strides, padding)
    implied = b.Subtract(window.span(b, spatial_sizes(b, x), b.const(ksize)), b.Add(window.pads_begin, window.pads_end))
    given = vector(b, sizes)
    plane = b.Select(b.Less(given, 0), implied, given) if length(given) else implied
    return grids.max_unpool_planes(b, x, indices, plane, 2)
