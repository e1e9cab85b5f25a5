"""Ops that normalize along axes."""

from __future__ import annotations

from functools import reduce

from mo.error import Error
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.tensors import element_type
from mo.front.onnx.translators.ordering import first_extreme
from mo.front.onnx.translators.reshaping import flatten
from mo.graph.port import Tensor
from mo.graph.types import INT64_MAX
from mo.lowering.operands import as_float, cast, positions, positions_along, product_of, reshaped, slice_axis
from mo.ops.shape_rules import axis_index
from mo.utils import shape


@translator("Softmax", "LogSoftmax", "Hardmax")
def flattening_softmax(b: Translation, x: Tensor, *, axis: int = 1) -> Tensor:
    """Before opset 13, these ops took all axes from `axis` on as one."""
    if axis == -1 or (x.shape is not None and all(size == 1 for size in x.dims[axis:][1:]) and axis < x.rank):
        return softmax(b, x, axis=axis)
    return reshaped(b, softmax(b, flatten(b, x, axis=axis)), b.ShapeOf(x))


@translator("Softmax", "LogSoftmax", "Hardmax", since=13)
def softmax(b: Translation, x: Tensor, *, axis: int = -1) -> Tensor:
    if b.record.op == "Hardmax":
        if 0 in (x.shape or ()):
            return x
        return cast(b, b.Equal(first_extreme(b, x, axis), positions_along(b, x, axis)), x.dtype)
    return b.make(b.record.op, x, axis=axis)[0]


def _trailing_axes(b: Translation, x: Tensor, axis: int) -> Tensor:
    if x.shape is not None:
        axis_index(axis, x.rank)
    return b.const(list(range(axis, 0))) if x.shape is None and axis < 0 else shape.axes_between(b, x, axis)


def _moments(b: Translation, x: Tensor, axes: Tensor) -> tuple[Tensor, Tensor]:
    """The mean and the variance, with the axes kept."""
    mean = b.ReduceMean(x, axes, keep_dims=True)
    return mean, b.ReduceMean(b.SquaredDifference(x, mean), axes, keep_dims=True)


def _per_channel(b: Translation, x: Tensor, values: Tensor) -> Tensor:
    """Values that begin with the channel axis, in the type and the rank of `x`."""
    return (
        b.Unsqueeze(cast(b, values, x.dtype), [0, *range(values.rank + 1, x.rank)])
        if x.rank > 1
        else cast(b, values, x.dtype)
    )


def _scale_channels(b: Translation, x: Tensor, scale: Tensor, bias: Tensor) -> Tensor:
    return b.Add(b.Multiply(x, _per_channel(b, x, scale)), _per_channel(b, x, bias))


@translator("LayerNormalization")
def layer_normalization(
    b: Translation,
    x: Tensor,
    scale: Tensor,
    bias: Tensor | None = None,
    *,
    axis: int = -1,
    epsilon: float = 1e-5,
    stash_type: int = 1,
) -> list[Tensor]:
    axes = _trailing_axes(b, x, axis)
    y = b.Multiply(cast(b, b.MVN(x, axes, eps=epsilon), scale.dtype), scale)
    y = y if bias is None else b.Add(y, bias)
    if not any(b.record.outputs[1:]):
        return [y]
    mean, variance = _moments(b, as_float(b, x), axes)
    statistics = (mean, b.Divide(1, b.Sqrt(b.Add(variance, epsilon))))
    return [y, *(cast(b, statistic, element_type(stash_type)) for statistic in statistics)]


@translator("RMSNormalization")
def rms_normalization(
    b: Translation, x: Tensor, scale: Tensor, *, axis: int = -1, epsilon: float = 1e-5, stash_type: int = 1
) -> Tensor:
    real = as_float(b, x)
    mean_square = b.ReduceMean(b.Power(real, 2), _trailing_axes(b, x, axis), keep_dims=True)
    normalized = b.Multiply(real, b.Power(b.Sqrt(b.Add(mean_square, epsilon)), -1))
    return b.Multiply(cast(b, normalized, scale.dtype), scale)


@translator("InstanceNormalization")
def instance_normalization(b: Translation, x: Tensor, scale: Tensor, bias: Tensor, *, epsilon: float = 1e-5) -> Tensor:
    return _scale_channels(b, b.MVN(x, _trailing_axes(b, x, 2), eps=epsilon), scale, bias)


@translator("GroupNormalization")
def group_normalization(
    b: Translation,
    x: Tensor,
    scale: Tensor,
    bias: Tensor,
    *,
    num_groups: int,
    epsilon: float = 1e-5,
    stash_type: int = 1,
) -> Tensor:
    channels = x.dims[axis_index(1, x.rank)]
    if num_groups < 1 or (isinstance(channels, int) and channels % num_groups):
        raise Error(f"{channels} channels do not make {num_groups} groups")
    width = b.Divide(shape.sizes_of(b, x, 1), num_groups)
    if b.opset < 21 and scale.shape != (channels,):  # one scale and bias for each group
        groups = b.Divide(positions(b, shape.sizes_of(b, x, 1)), width)
        scale, bias = b.Gather(scale, groups, 0), b.Gather(bias, groups, 0)
    if isinstance(channels, int):
        return b.GroupNormalization(x, scale, bias, num_groups=num_groups, epsilon=epsilon)
    rows = reshaped(
        b, x, shape.sizes_of(b, x, 0), num_groups, b.Multiply(width, product_of(b, shape.sizes_between(b, x, 2)))
    )
    return _scale_channels(b, reshaped(b, b.MVN(rows, [2], eps=epsilon), b.ShapeOf(x)), scale, bias)


@translator("BatchNormalization")
def batch_normalization(
    b: Translation,
    x: Tensor,
    scale: Tensor,
    shift: Tensor,
    mean: Tensor,
    variance: Tensor,
    *,
    epsilon: float = 1e-5,
    momentum: float = 0.9,
    training_mode: int = 0,
    spatial: int = 1,
    is_test: int = 0,
) -> list[Tensor]:
    """Before opset 14, a node is in training mode if it has the outputs for that."""
    statistics = []
    if training_mode or (b.opset < 14 and not is_test and any(b.record.outputs[1:])):
        axes, running = b.const([0, *range(mean.rank + 1, x.rank)]), (mean, variance)
        mean, variance = (reshaped(b, moment, b.ShapeOf(mean)) for moment in _moments(b, as_float(b, x), axes))
        for old, new in zip(running, (mean, variance), strict=True):
            statistics.append(b.Add(b.Multiply(old, momentum), b.Multiply(cast(b, new, old.dtype), 1 - momentum)))
    terms = [cast(b, term, x.dtype) for term in (scale, shift, mean, variance)]
    if all(term.constant is not None and term.rank == 1 for term in terms) and (x.shape is None or x.rank > 1):
        return [b.BatchNormInference(x, *terms, epsilon=epsilon), *statistics]
    factor = b.Divide(terms[0], b.Sqrt(b.Add(terms[3], epsilon)))
    return [_scale_channels(b, b.Subtract(x, _per_channel(b, x, mean)), factor, shift), *statistics]


@translator("MeanVarianceNormalization")
def mean_variance_normalization(
    b: Translation, x: Tensor, *, axes: list[int] | None = None, epsilon: float = 1e-9
) -> Tensor:
    chosen = [0, 2, 3] if axes is None else axes or shape.axes_between(b, x)
    return b.MVN(x, chosen, eps=epsilon, eps_mode="OUTSIDE_SQRT")


@translator("LpNormalization")
def lp_normalization(b: Translation, x: Tensor, *, axis: int = -1, p: int = 2) -> Tensor:
    """A vector of zeros stays as it is."""
    (norm,) = b.make(parse_enum("p", p, {1: "ReduceL1", 2: "ReduceL2"}), x, [axis], keep_dims=True)
    return b.Divide(x, b.Select(b.Equal(norm, 0), 1, norm))


@translator("LRN")
def lrn(b: Translation, x: Tensor, *, size: int, alpha: float = 1e-4, beta: float = 0.75, bias: float = 1) -> Tensor:
    if size < 1 or x.rank < 2:
        raise Error("it needs a positive size and a channel axis")
    if size % 2 and x.rank == 4 and isinstance(x.dims[1], int):
        return b.LRN(x, [1], alpha=alpha, beta=beta, bias=bias, size=size)
    before, after = ([0, amount] + [0] * (x.rank - 2) for amount in ((size - 1) // 2, size // 2))
    squares = b.Pad(b.Multiply(x, x), before, after, 0)
    sums = reduce(b.Add, (slice_axis(b, squares, 1, start, start + 1 - size or INT64_MAX) for start in range(size)))
    return b.Divide(x, b.Power(b.Add(b.Multiply(sums, alpha / size), bias), beta))
