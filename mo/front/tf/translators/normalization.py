"""Ops that normalize along axes."""

from __future__ import annotations

from collections.abc import Sequence

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tf import layout
from mo.front.tf.translators.activations import fused_activation
from mo.graph.port import Tensor
from mo.lowering.operands import cast
from mo.utils import shape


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
    used = running = [mean, variance]
    if is_training:
        first = 1 if layout.is_channels_last(data_format) else 2
        axes = [0, *range(first, first + len(data_format) - 2)]
        wide = cast(b, x, scale.dtype)
        average = b.ReduceMean(wide, axes)
        spread = b.ReduceMean(b.SquaredDifference(wide, layout.per_channel(b, average, x, data_format)), axes)
        count = cast(b, b.ReduceProd(shape.sizes_of(b, x, axes), [0]), scale.dtype)
        used, running = (
            [average, spread],
            [average, b.Multiply(spread, b.Divide(count, b.Maximum(b.Subtract(count, 1), 1)))],
        )
        if exponential_avg_factor != 1:
            running = [
                b.Add(b.Multiply(old, 1 - exponential_avg_factor), b.Multiply(new, exponential_avg_factor))
                for old, new in zip((mean, variance), running, strict=True)
            ]
    y = _normalized(b, x, data_format, epsilon, scale, shift, *used)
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
    return _normalized(b, x, "NHWC", variance_epsilon, scale, shift, mean, variance)


def _normalized(
    b: Translation,
    x: Tensor,
    data_format: str,
    epsilon: float,
    scale: Tensor,
    shift: Tensor,
    mean: Tensor,
    variance: Tensor,
) -> Tensor:
    """A Multiply and an Add, which suit any layout and fold into a convolution."""
    factor = b.Divide(scale, b.Sqrt(b.Add(variance, epsilon)))
    factor, offset = (
        layout.per_channel(b, cast(b, term, x.dtype), x, data_format)
        for term in (factor, b.Subtract(shift, b.Multiply(mean, factor)))
    )
    return b.Add(b.Multiply(x, factor), offset)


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
            x = _normalized(b, x, data_format, epsilon, *taken)
        elif taken:
            x = b.Add(x, layout.per_channel(b, taken[0], x, data_format) if op == "BiasAdd" else taken[0])
        else:
            x = fused_activation(b, x, op, leakyrelu_alpha)
    return x


@translator("LRN")
def lrn(
    b: Translation, x: Tensor, *, depth_radius: int = 5, bias: float = 1, alpha: float = 1, beta: float = 0.5
) -> Tensor:
    size = 2 * depth_radius + 1
    attributes = {"alpha": float(alpha * size), "beta": float(beta), "bias": float(bias), "size": size}
    return layout.channels_first(b, x, "NHWC", 4, lambda x: b.LRN(x, [1], **attributes))
