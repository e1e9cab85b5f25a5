"""Normalizations. The native forms also return the statistics, which only gradients read."""

from __future__ import annotations

from typing import Any

from mo.front.common.translation import Translation
from mo.front.pytorch.operands import aten, axis_of, fixed, refuse_training, typed
from mo.graph.port import Tensor
from mo.lowering import normalization
from mo.lowering.operands import as_float, product_of, reshaped
from mo.ops.casts import limits
from mo.utils import shape


def _statistics(b: Translation, x: Tensor, axes: list[int], eps: float) -> list[Tensor]:
    """The mean and the reciprocal of the deviation."""
    mean, variance = normalization.moments(b, x, axes)
    return [mean, b.Power(b.Add(variance, eps), -0.5)]


def _or_filled(b: Translation, x: Tensor, given: Tensor | None, value: int) -> Tensor:
    """A scale or a shift for each channel."""
    return given or b.Broadcast(b.const(value, x.dtype), shape.sizes_of(b, x, [1]))


@aten("batch_norm", "native_batch_norm", "_native_batch_norm_legit", "_native_batch_norm_legit_no_training")
@aten("_batch_norm_no_update", "_native_batch_norm_legit_functional", "cudnn_batch_norm")
def batch_norm(
    b: Translation,
    x: Tensor,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    running_mean: Tensor | None = None,
    running_var: Tensor | None = None,
    training: bool = False,
    **factors: float,
) -> list[Tensor]:
    """Without running statistics, a module uses those of the batch even after `eval()`."""
    _, eps = factors.values()
    nothing = b.const([], x.dtype)
    if running_mean and running_var:
        if training:
            raise refuse_training("updates its running statistics")
        scale, shift = _or_filled(b, x, weight, 1), _or_filled(b, x, bias, 0)
        y = normalization.batch_norm(b, x, scale, shift, running_mean, running_var, eps)
        return [y, nothing, nothing, *([running_mean, running_var] if b.wants(4) else [nothing])]
    axes = [0, *range(2, x.rank)]
    mean, inverse = _statistics(b, x, axes, eps)
    y = normalization.scale_channels(b, b.Multiply(b.Subtract(as_float(b, x), mean), inverse), weight, bias)
    return [y, b.Squeeze(mean, axes), b.Squeeze(inverse, axes)]


@aten("instance_norm")
def instance_norm(
    b: Translation,
    x: Tensor,
    weight: Tensor | None,
    bias: Tensor | None,
    running_mean: Tensor | None,
    running_var: Tensor | None,
    use_input_stats: bool,
    momentum: float,
    eps: float,
) -> Tensor:
    if running_mean and running_var:
        return batch_norm(b, x, weight, bias, running_mean, running_var, use_input_stats, momentum=momentum, eps=eps)[0]
    return normalization.instance_norm(b, x, weight, bias, eps)


@aten("layer_norm", "native_layer_norm")
def layer_norm(
    b: Translation,
    x: Tensor,
    normalized_shape: list[Any],
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    eps: float = 1e-5,
) -> list[Tensor]:
    axis = x.rank - len(normalized_shape)
    y = normalization.layer_norm(b, x, weight, bias and typed(b, bias, (weight or x).dtype), eps, axis)
    return [y, *_statistics(b, x, list(range(axis, x.rank)), eps)] if b.wants(1) else [y]


@aten("rms_norm", "_fused_rms_norm")
def rms_norm(
    b: Translation, x: Tensor, normalized_shape: list[Any], weight: Tensor | None = None, eps: float | None = None
) -> list[Tensor]:
    axis, eps = x.rank - len(normalized_shape), float(limits(as_float(b, x).dtype).eps) if eps is None else eps
    return [normalization.rms_norm(b, x, weight, eps, axis), normalization.inverse_rms(b, x, eps, axis)]


@aten("group_norm")
def group_norm(
    b: Translation,
    x: Tensor,
    num_groups: int,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    eps: float = 1e-5,
) -> Tensor:
    scale, shift = _or_filled(b, x, weight, 1), _or_filled(b, x, bias, 0)
    return normalization.group_norm(b, x, scale, shift, fixed(num_groups, "number of groups"), eps)


@aten("native_group_norm")
def native_group_norm(
    b: Translation, x: Tensor, weight: Tensor | None, bias: Tensor | None, group: int, eps: float, **sizes: Any
) -> list[Tensor]:
    width = b.Divide(product_of(b, shape.sizes_between(b, x, 1)), group)
    statistics = _statistics(b, reshaped(b, x, shape.sizes_of(b, x, 0), group, width), [2], eps)
    return [group_norm(b, x, group, weight, bias, eps), *(b.Squeeze(y, [2]) for y in statistics)]


@aten("_weight_norm", "_weight_norm_interface")
def weight_norm(b: Translation, v: Tensor, g: Tensor, dim: int = 0) -> list[Tensor]:
    """A `dim` of -1 means one norm of the whole tensor."""
    axes = [axis for axis in range(v.rank) if dim == -1 or axis != axis_of(v, dim)]
    norms = b.ReduceL2(v, axes, keep_dims=True) if axes else b.Abs(v)
    return [b.Multiply(v, b.Divide(g, norms)), norms]
