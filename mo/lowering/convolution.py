"""Convolutions, forward and transposed, over any number of axes.

Weights always have their channels first. `channels_last` speaks of the data and the result. A bias is a vector.
"""

from __future__ import annotations

from typing import Any

from mo.error import Error, UnsupportedError
from mo.graph.dim import hinted, is_static
from mo.graph.port import Tensor
from mo.lowering.operands import positions, product_of, reshaped
from mo.lowering.patches import fold, unfold
from mo.lowering.windows import Window, from_channels_first, pad_spatially, spatial_sizes, to_channels_first
from mo.ops.builder import Builder
from mo.utils import shape


def convolve(
    b: Builder,
    x: Tensor,
    weights: Tensor,
    window: Window,
    bias: Tensor | None = None,
    *,
    groups: int | Tensor = 1,
    channels_last: bool = False,
) -> Tensor:
    """`weights` are [outputs, inputs / groups, *kernel]. A depthwise convolution has a group for each input."""
    x, window = to_channels_first(b, x, window.rank, channels_last), window.settled(weights.dims[2:])
    if (count := _native_groups(weights, groups)) is None:
        y = _multiply_patches(b, x, weights, window, groups)
    else:
        y = _native(b, "Convolution", x, weights, window, count)
    return _finished(b, y, window, bias, channels_last)


def convolve_depthwise(
    b: Builder, x: Tensor, weights: Tensor, window: Window, bias: Tensor | None, channels: int
) -> Tensor:
    """`convolve` on channels-first data, with a group for each channel.

    A channel with several filters is repeated for each: the runtime's fast kernels take one filter to a group.
    """
    filters = hinted(weights.dims[0])
    if isinstance(filters, int) and 1 < channels < filters and not filters % channels:
        x, channels = b.Gather(x, b.Divide(positions(b, filters), filters // channels), 1), filters
    return convolve(b, x, weights, window, bias, groups=channels)


def convolve_transposed(
    b: Builder,
    x: Tensor,
    weights: Tensor,
    window: Window,
    bias: Tensor | None = None,
    *,
    groups: int | Tensor = 1,
    channels_last: bool = False,
    output_padding: list[int] | None = None,
    sizes: Tensor | None = None,
) -> Tensor:
    """`weights` are [inputs, outputs / groups, *kernel]. The padding is taken off the result.

    `output_padding` lengthens each axis at its end. SAME padding takes off what is beyond `sizes`, which by default
    are the input's times the strides.
    """
    x, extra = to_channels_first(b, x, window.rank, channels_last), output_padding or [0] * window.rank
    if len(extra) != window.rank:
        raise Error(f"its output_padding does not fit {window.rank} spatial axes")
    if window.auto_pad == "explicit":
        before, after = b.const(window.pads_begin), b.const(window.pads_end)
    else:
        counts = spatial_sizes(b, x)
        reach = b.Add(window.span(b, counts, spatial_sizes(b, weights)), extra)
        before, after = window.share(b, b.Subtract(reach, sizes or b.Multiply(counts, window.strides)))
    return _finished(b, _spread(b, x, weights, window, groups, before, after, extra), window, bias, channels_last)


def convolution_gradient(
    b: Builder,
    x: Tensor,
    weights: Tensor,
    window: Window,
    sizes: Tensor,
    *,
    groups: int | Tensor = 1,
    channels_last: bool = False,
) -> Tensor:
    """The transpose of the `convolve` that, with these weights and this window, takes `sizes` to those of `x`."""
    x, kernel = to_channels_first(b, x, window.rank, channels_last), spatial_sizes(b, weights)
    before, after = window.padding(b, sizes, kernel)
    end = b.Add(sizes, before)
    beyond = b.Subtract(window.span(b, window.counts(b, b.Add(end, after), kernel), kernel), end)
    y = _spread(b, x, weights, window, groups, before, beyond, [0] * window.rank)
    return from_channels_first(b, y, window.rank, channels_last)


def convolve_deformed(
    b: Builder,
    x: Tensor,
    weights: Tensor,
    window: Window,
    offsets: Tensor,
    mask: Tensor | None = None,
    bias: Tensor | None = None,
    *,
    groups: int = 1,
    offset_groups: int = 1,
) -> Tensor:
    """`convolve` on channels-first planes, with each tap moved by its offsets and weighted by its mask."""
    if window.rank != 2:
        raise UnsupportedError("OpenVINO deforms convolutions only over two axes")
    settings = {"group": groups, "deformable_group": offset_groups, "bilinear_interpolation_pad": True}
    y = b.DeformableConvolution(x, offsets, weights, *([mask] if mask else []), **window._asdict(), **settings)
    return _finished(b, y, window, bias, False)


def implied_groups(b: Builder, channels: Tensor, weights: Tensor, axis: int) -> int | Tensor:
    """How often the weights' inputs, on `axis`, go into `channels`. Fixed weights on open channels make one group."""
    per_group, (total,) = hinted(weights.dims[axis]), channels.elements or (None,)
    if not isinstance(per_group, int):
        return b.Divide(shape.as_int64(b, channels), shape.sizes_of(b, weights, axis))
    declared = None if total is None else hinted(total)
    return declared // per_group if isinstance(declared, int) and declared > per_group > 0 else 1


def _native_groups(weights: Tensor, groups: int | Tensor) -> int | None:
    """The count of groups, if the runtime has a kernel: on up to three axes, for weights of a fixed shape."""
    count = groups if isinstance(groups, int) else hinted(groups.elements[0]) if groups.elements else None
    if not isinstance(count, int):
        return None
    filters = hinted(weights.dims[0])
    if count < 1 or (isinstance(filters, int) and filters % count):
        raise Error(f"{filters} filters do not make {count} groups")
    return count if weights.rank <= 5 and is_static(map(hinted, weights.dims)) else None


def _native(b: Builder, op: str, x: Tensor, weights: Tensor, window: Window, groups: int, **more: Any) -> Tensor:
    if groups > 1:
        rest = weights.dims[1:]
        sizes = (
            [groups, -1, *rest] if is_static(rest) else shape.join(b, groups, -1, shape.sizes_between(b, weights, 1))
        )
        op, weights = f"Group{op}", b.Reshape(weights, sizes, special_zero=False)
    return b.make(op, x, weights, **window._asdict(), **more)[0]


def _finished(b: Builder, y: Tensor, window: Window, bias: Tensor | None, channels_last: bool) -> Tensor:
    y = y if bias is None else b.Add(y, b.Reshape(bias, [1, -1] + [1] * window.rank))
    return from_channels_first(b, y, window.rank, channels_last)


def _spread(
    b: Builder,
    x: Tensor,
    weights: Tensor,
    window: Window,
    groups: int | Tensor,
    before: Tensor,
    after: Tensor,
    extra: list[int],
) -> Tensor:
    """A transposed convolution, lengthened by `extra` and then trimmed. What no attribute can say is left to a Pad."""
    own, own_extra = window.unpadded(), [0] * window.rank
    if (count := _native_groups(weights, groups)) is None:
        y = _spread_patches(b, x, weights, own, groups)
    else:
        begin, end = ([max(amount, 0) for amount in side.ints or own.pads_end] for side in (before, after))
        own, own_extra = window.padded(begin, end), extra if end == after.ints else own_extra
        y = _native(b, "ConvolutionBackpropData", x, weights, own, count, output_padding=own_extra)
    missing = b.Add(b.Subtract(extra, own_extra), b.Subtract(own.pads_end, after))
    return pad_spatially(b, y, b.Subtract(own.pads_begin, before), missing)


def _multiply_patches(b: Builder, x: Tensor, weights: Tensor, window: Window, groups: int | Tensor) -> Tensor:
    patches, counts = unfold(b, x, spatial_sizes(b, weights), window)
    batch, rows = shape.sizes_of(b, x, 0), _as_matrices(b, weights, groups)
    columns = reshaped(b, patches, batch, groups, shape.sizes_of(b, rows, 2), product_of(b, counts))
    return reshaped(b, b.MatMul(rows, columns), batch, shape.sizes_of(b, weights, 0), counts)


def _spread_patches(b: Builder, x: Tensor, weights: Tensor, window: Window, groups: int | Tensor) -> Tensor:
    sizes, kernel = spatial_sizes(b, x), spatial_sizes(b, weights)
    batch, rows = shape.sizes_of(b, x, 0), _as_matrices(b, weights, groups)
    columns = reshaped(b, x, batch, groups, shape.sizes_of(b, rows, 1), product_of(b, sizes))
    leading = shape.join(b, batch, b.Multiply(shape.sizes_of(b, weights, 1), groups))
    return fold(b, b.MatMul(rows, columns, transpose_a=True), leading, window.span(b, sizes, kernel), kernel, window)


def _as_matrices(b: Builder, weights: Tensor, groups: int | Tensor) -> Tensor:
    """A matrix for each group, with a row for each of its filters."""
    filters = b.Divide(shape.sizes_of(b, weights, 0), groups)
    return reshaped(b, weights, groups, filters, product_of(b, shape.sizes_between(b, weights, 1)))
