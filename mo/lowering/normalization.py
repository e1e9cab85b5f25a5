"""Batch, layer, RMS, instance, group, Lp and local response normalization. A missing scale or shift is left out."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from mo.error import Error
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.graph.types import INT64_MAX
from mo.lowering.broadcasting import along_axis
from mo.lowering.operands import as_float, cast, product_of, reshaped, slice_axis
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_index
from mo.utils import shape


def trailing_axes(b: Builder, x: Tensor, axis: int) -> Tensor:
    """The axes from `axis` on."""
    if x.shape is not None:
        axis_index(axis, x.rank)
    return b.const(list(range(axis, 0))) if x.shape is None and axis < 0 else shape.axes_between(b, x, axis)


def moments(b: Builder, x: Tensor, axes: Tensor | Sequence[int]) -> tuple[Tensor, Tensor]:
    """The mean and the biased variance, in 32 bits or more, with the axes kept."""
    real = as_float(b, x)
    mean = b.ReduceMean(real, axes, keep_dims=True)
    return mean, b.ReduceMean(b.SquaredDifference(real, mean), axes, keep_dims=True)


def running_average(b: Builder, old: Tensor, new: Tensor, momentum: float) -> Tensor:
    """A statistic after one more batch. `momentum` is the weight of the old value."""
    new = cast(b, new, old.dtype)
    return b.Add(b.Multiply(old, momentum), b.Multiply(new, 1 - momentum)) if momentum else new


def scale_channels(b: Builder, x: Tensor, scale: Tensor | None, shift: Tensor | None, axis: int = 1) -> Tensor:
    """x * scale + shift, with one of each for an index on `axis`."""
    for apply, term in ((b.Multiply, scale), (b.Add, shift)):
        x = x if term is None else apply(x, along_axis(b, cast(b, term, x.dtype), x, axis))
    return x


def batch_norm(
    b: Builder, x: Tensor, scale: Tensor, shift: Tensor, mean: Tensor, variance: Tensor, epsilon: float, axis: int = 1
) -> Tensor:
    """By given statistics. The channels are on `axis`, which is -1 where they come last."""
    terms = (scale, shift, mean, variance)
    is_stored = all(term.constant is not None for term in terms)
    fits_op = all(term.dtype == x.dtype and len(term.shape or ()) == 1 for term in terms)
    if is_stored and fits_op and axis == 1 and (x.shape is None or x.rank > 1):
        return b.BatchNormInference(x, *terms, epsilon=epsilon)
    variance = as_float(b, variance)
    scale, shift, mean = (cast(b, term, variance.dtype) for term in terms[:3])
    factor = b.Divide(scale, b.Sqrt(b.Add(variance, epsilon)))
    if is_stored:  # a Multiply and an Add, which fold into a convolution
        return scale_channels(b, x, factor, b.Subtract(shift, b.Multiply(mean, factor)), axis)
    return scale_channels(b, b.Subtract(x, along_axis(b, cast(b, mean, x.dtype), x, axis)), factor, shift, axis)


def layer_norm(
    b: Builder, x: Tensor, scale: Tensor | None, shift: Tensor | None, epsilon: float, axis: int = -1
) -> Tensor:
    """Over the axes from `axis` on. The scale and the shift broadcast as in numpy; the result has the scale's type."""
    y = b.MVN(x, trailing_axes(b, x, axis), eps=epsilon)
    y = y if scale is None else b.Multiply(cast(b, y, scale.dtype), scale)
    return y if shift is None else b.Add(y, shift)


def inverse_rms(b: Builder, x: Tensor, epsilon: float, axis: int = -1) -> Tensor:
    """1 / sqrt(mean square + epsilon) over the axes from `axis` on, which are kept, in 32 bits or more."""
    mean_square = b.ReduceMean(b.Power(as_float(b, x), 2), trailing_axes(b, x, axis), keep_dims=True)
    return b.Power(b.Sqrt(b.Add(mean_square, epsilon)), -1)


def rms_norm(b: Builder, x: Tensor, scale: Tensor | None, epsilon: float, axis: int = -1) -> Tensor:
    """`layer_norm` without the centring, in the form that the runtime fuses."""
    y = b.Multiply(as_float(b, x), inverse_rms(b, x, epsilon, axis))
    return cast(b, y, x.dtype) if scale is None else b.Multiply(cast(b, y, scale.dtype), scale)


def instance_norm(b: Builder, x: Tensor, scale: Tensor | None, shift: Tensor | None, epsilon: float) -> Tensor:
    """Over the spatial axes. The channels come first."""
    return scale_channels(b, b.MVN(x, trailing_axes(b, x, 2), eps=epsilon), scale, shift)


def group_norm(b: Builder, x: Tensor, scale: Tensor, shift: Tensor, groups: int, epsilon: float) -> Tensor:
    """Over each group of channels, which come first, and the spatial axes. Each channel has a scale and a shift."""
    channels = hinted(x.dims[axis_index(1, x.rank)])
    if groups < 1 or (isinstance(channels, int) and channels % groups):
        raise Error(f"{channels} channels do not make {groups} groups")
    if isinstance(channels, int):
        scale, shift = cast(b, scale, x.dtype), cast(b, shift, x.dtype)
        return b.GroupNormalization(x, scale, shift, num_groups=groups, epsilon=epsilon)
    group_size = b.Multiply(b.Divide(shape.sizes_of(b, x, 1), groups), product_of(b, shape.sizes_between(b, x, 2)))
    rows = reshaped(b, x, shape.sizes_of(b, x, 0), groups, group_size)
    return scale_channels(b, reshaped(b, b.MVN(rows, [2], eps=epsilon), b.ShapeOf(x)), scale, shift)


def divide_by_norm(b: Builder, x: Tensor, reduction: str, axis: int) -> Tensor:
    """`x` over its `ReduceL1`, `ReduceL2` or `ReduceMax` along an axis. Where that is 0, `x` stays as it is."""
    (norm,) = b.make(reduction, x, [axis], keep_dims=True)
    return b.Divide(x, b.Select(b.Equal(norm, 0), 1, norm))


def local_response_norm(b: Builder, x: Tensor, size: int, alpha: float, beta: float, bias: float) -> Tensor:
    """x / (bias + alpha * mean square) ** beta, over a window of `size` channels, which come first.

    An even window reaches further forwards than back.
    """
    if size < 1 or x.rank < 2:
        raise Error("it needs a positive size and a channel axis")
    if size % 2 and x.rank == 4 and isinstance(hinted(x.dims[1]), int):
        return b.LRN(x, [1], alpha=float(alpha), beta=float(beta), bias=float(bias), size=size)
    before, after = ([0, amount] + [0] * (x.rank - 2) for amount in ((size - 1) // 2, size // 2))
    squares = b.Pad(b.Multiply(x, x), before, after, 0)
    sums = reduce(b.Add, (slice_axis(b, squares, 1, start, start + 1 - size or INT64_MAX) for start in range(size)))
    return b.Divide(x, b.Power(b.Add(b.Multiply(sums, alpha / size), bias), beta))
