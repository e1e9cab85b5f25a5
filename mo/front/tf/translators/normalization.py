"""Ops that normalize along axes."""

from __future__ import annotations

from collections.abc import Sequence

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tf import layout
from mo.front.tf.translators.activations import fused_activation
from mo.graph.port import Tensor
from mo.lowering.broadcasting import along_axis
from mo.lowering.normalization import batch_norm, local_response_norm, moments, running_average
from mo.lowering.operands import cast
from mo.ops.shape_rules import require_rank
from mo.utils import shape


def channel_axis(data_format: str) -> int:
    return -1 if layout.is_channels_last(data_format) else 1


@translator("Softmax", "LogSoftmax")
def softmax(b: Translation, x: Tensor) -> list[Tensor]:
    return b.make(b.record.op, x, axis=-1)


@translator("SoftmaxCrossEntropyWithLogits")
def cross_entropy(b: Translation, logits: Tensor, labels: Tensor) -> list[Tensor]:
    loss = b.Negative(b.ReduceSum(b.Multiply(labels, b.LogSoftmax(logits, axis=-1)), [1]))
    return [loss, b.Subtract(b.Softmax(logits, axis=-1), labels)]


@translator("SparseSoftmaxCrossEntropyWithLogits")
def sparse_cross_entropy(b: Translation, logits: Tensor, labels: Tensor) -> list[Tensor]:
    loss = b.Negative(b.Gather(b.LogSoftmax(logits, axis=-1), labels, 1, batch_dims=1))
    wanted = b.OneHot(labels, shape.sizes_of(b, logits, 1), b.const(1, logits.dtype), 0)
    return [loss, b.Subtract(b.Softmax(logits, axis=-1), wanted)]


@translator("FusedBatchNorm", "FusedBatchNormV2", "FusedBatchNormV3", "_FusedBatchNormEx")
def fused_batch_norm(
    b: Translation,
    x: Tensor,
    scale: Tensor,
    shift: Tensor,
    mean: Tensor,
    variance: Tensor,
    *side_inputs: Tensor,
    epsilon: float = 1e-4,
    exponential_avg_factor: float = 1,
    data_format: str = "NHWC",
    is_training: bool = True,
    num_side_inputs: int = 0,
    activation_mode: str = "Identity",
) -> list[Tensor]:
    """In training it normalizes by the batch's own statistics, and blends them into the running ones."""
    require_rank(len(data_format), x)
    used = running = [mean, variance]
    if is_training:
        first = 1 if layout.is_channels_last(data_format) else 2
        axes = [0, *range(first, first + len(data_format) - 2)]
        average, spread = used = [shape.as_vector(b, moment) for moment in moments(b, x, axes)]
        count = cast(b, b.ReduceProd(shape.sizes_of(b, x, axes), [0]), spread.dtype)
        unbiased = b.Multiply(spread, b.Divide(count, b.Maximum(b.Subtract(count, 1), 1)))
        pairs = ((mean, average), (variance, unbiased))
        running = [running_average(b, old, new, 1 - exponential_avg_factor) for old, new in pairs]
    y = batch_norm(b, x, scale, shift, used[0], used[1], epsilon, channel_axis(data_format))
    for side_input in side_inputs:
        y = b.Add(y, side_input)
    return [fused_activation(b, y, activation_mode), *running, *used, b.const(0.0)]


@translator("BatchNormWithGlobalNormalization")
def global_batch_norm(
    b: Translation,
    x: Tensor,
    mean: Tensor,
    variance: Tensor,
    shift: Tensor,
    scale: Tensor,
    *,
    variance_epsilon: float,
    scale_after_normalization: bool,
) -> Tensor:
    scale = scale if scale_after_normalization else b.const([1], x.dtype)
    return batch_norm(b, x, scale, shift, mean, variance, variance_epsilon, axis=-1)


def apply_fused(
    b: Translation,
    x: Tensor,
    operands: Sequence[Tensor],
    data_format: str,
    *,
    fused_ops: Sequence[str] = (),
    epsilon: float = 1e-4,
    leakyrelu_alpha: float = 0.2,
) -> Tensor:
    """The steps that TensorFlow's own optimizer has fused onto a convolution or a product."""
    for op in fused_ops:
        count = {"BiasAdd": 1, "Add": 1, "FusedBatchNorm": 4}.get(op, 0)
        if len(operands) < count:
            raise Error(f"the fused op {op} lacks an input")
        taken, operands = operands[:count], operands[count:]
        if op == "FusedBatchNorm":
            scale, shift, mean, variance = taken
            x = batch_norm(b, x, scale, shift, mean, variance, epsilon, channel_axis(data_format))
        elif taken:
            x = b.Add(x, along_axis(b, taken[0], x, channel_axis(data_format)) if op == "BiasAdd" else taken[0])
        else:
            x = fused_activation(b, x, op, leakyrelu_alpha)
    return x


@translator("LRN")
def lrn(
    b: Translation, x: Tensor, *, depth_radius: int = 5, bias: float = 1, alpha: float = 1, beta: float = 0.5
) -> Tensor:
    size = 2 * depth_radius + 1
    return layout.channels_first(b, x, "NHWC", 4, lambda x: local_response_norm(b, x, size, alpha * size, beta, bias))
