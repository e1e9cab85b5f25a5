"""Ops that normalize along axes."""

from __future__ import annotations

from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.tensors import element_type
from mo.graph.dim import declared_alike, hinted
from mo.graph.port import Tensor
from mo.lowering import normalization
from mo.lowering.operands import cast, positions, reshaped
from mo.lowering.ordering import hardmax
from mo.lowering.reshaping import over_flattened_axes
from mo.ops.shape_rules import axis_index
from mo.utils import shape


@translator("Softmax", "LogSoftmax", "Hardmax")
def flattening_softmax(b: Translation, x: Tensor, *, axis: int = 1) -> Tensor:
    """Before opset 13, these ops took all axes from `axis` on as one."""
    return over_flattened_axes(b, x, axis, lambda rows, along: softmax(b, rows, axis=along))


@translator("Softmax", "LogSoftmax", "Hardmax", since=13)
def softmax(b: Translation, x: Tensor, *, axis: int = -1) -> Tensor:
    return hardmax(b, x, axis) if b.record.op == "Hardmax" else b.make(b.record.op, x, axis=axis)[0]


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
    y = normalization.layer_norm(b, x, scale, bias, epsilon, axis)
    if not any(b.record.outputs[1:]):
        return [y]
    mean, variance = normalization.moments(b, x, normalization.trailing_axes(b, x, axis))
    statistics = (mean, b.Divide(1, b.Sqrt(b.Add(variance, epsilon))))
    return [y, *(cast(b, statistic, element_type(stash_type)) for statistic in statistics)]


@translator("RMSNormalization")
def rms_normalization(
    b: Translation, x: Tensor, scale: Tensor, *, axis: int = -1, epsilon: float = 1e-5, stash_type: int = 1
) -> Tensor:
    return normalization.rms_norm(b, x, scale, epsilon, axis)


@translator("InstanceNormalization")
def instance_normalization(b: Translation, x: Tensor, scale: Tensor, bias: Tensor, *, epsilon: float = 1e-5) -> Tensor:
    return normalization.instance_norm(b, x, scale, bias, epsilon)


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
    """Before opset 21 each group has one scale and bias, though exporters wrote one for each channel."""
    declared = hinted(x.dims[axis_index(1, x.rank)])
    if b.opset < 21 and not declared_alike(scale.shape, (declared,)):
        channels = declared if isinstance(declared, int) else shape.sizes_of(b, x, 1)
        groups = b.Divide(b.Multiply(positions(b, channels), shape.sizes_of(b, scale, 0)), channels)
        scale, bias = b.Gather(scale, groups, 0), b.Gather(bias, groups, 0)
    return normalization.group_norm(b, x, scale, bias, num_groups, epsilon)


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
    used, running = [mean, variance], []
    if training_mode or (b.opset < 14 and not is_test and any(b.record.outputs[1:])):
        moments = normalization.moments(b, x, [0, *range(mean.rank + 1, x.rank)])
        used = [reshaped(b, moment, b.ShapeOf(mean)) for moment in moments]
        pairs = zip((mean, variance), used, strict=True)
        running = [normalization.running_average(b, old, new, momentum) for old, new in pairs]
    return [normalization.batch_norm(b, x, scale, shift, used[0], used[1], epsilon), *running]


@translator("MeanVarianceNormalization")
def retired_mean_variance_normalization(
    b: Translation, x: Tensor, *, across_channels: int = 0, normalize_variance: int = 1, axes: list[int] | None = None
) -> Tensor:
    """Over the batch too, as in onnxruntime."""
    chosen = axes or shape.join(b, 0, shape.axes_between(b, x, 1 if across_channels else 2))
    return b.MVN(x, chosen, eps=1e-9, eps_mode="OUTSIDE_SQRT", normalize_variance=bool(normalize_variance))


@translator("MeanVarianceNormalization", since=9)
def mean_variance_normalization(
    b: Translation, x: Tensor, *, axes: list[int] | None = None, epsilon: float = 1e-9
) -> Tensor:
    chosen = [0, 2, 3] if axes is None else axes or shape.axes_between(b, x)
    return b.MVN(x, chosen, eps=epsilon, eps_mode="OUTSIDE_SQRT")


@translator("LpNormalization")
def lp_normalization(b: Translation, x: Tensor, *, axis: int = -1, p: int = 2) -> Tensor:
    return normalization.divide_by_norm(b, x, parse_enum("p", p, {1: "ReduceL1", 2: "ReduceL2"}), axis)


@translator("LRN")
def lrn(b: Translation, x: Tensor, *, size: int, alpha: float = 1e-4, beta: float = 0.75, bias: float = 1) -> Tensor:
    return normalization.local_response_norm(b, x, size, alpha, beta, bias)
