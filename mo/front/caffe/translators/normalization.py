"""BatchNorm, LRN, MVN, and SSD's Normalize."""

from __future__ import annotations

from typing import Any

from mo.error import Error
from mo.front.caffe.prototxt import Message
from mo.front.caffe.translators.enums import member
from mo.front.caffe.translators.weights import learned
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import F32
from mo.lowering import normalization
from mo.lowering.operands import with_unit_axes
from mo.lowering.pooling import average_pool
from mo.lowering.windows import Window
from mo.ops.shape_rules import axis_index


@translator("BatchNorm")
def batch_norm(
    b: Translation,
    x: Tensor,
    means: Tensor | None = None,
    variances: Tensor | None = None,
    weight: Tensor | None = None,
    *,
    use_global_stats: bool | None = None,
    eps: float = 1e-5,
) -> Tensor:
    """Training leaves weighted sums of the statistics, and the sum of the weights."""
    if b.record.payload.is_training if use_global_stats is None else not use_global_stats:
        mean, variance = normalization.moments(b, x, [axis for axis in range(x.rank) if axis != 1])
        return b.Divide(b.Subtract(x, mean), b.Sqrt(b.Add(variance, eps)))
    channels = x.dims[1:2] or [1]
    sums = learned(b, means, channels, "mean"), learned(b, variances, channels, "variance")
    weight = learned(b, weight, [1], "moving average factor")
    factor = b.Select(b.Equal(weight, 0), 0, b.Divide(1, b.Select(b.Equal(weight, 0), 1, weight)))
    mean, variance = (b.Multiply(total, factor) for total in sums)
    ones, zeros = (b.Broadcast(b.const(fill, F32), b.ShapeOf(mean)) for fill in (1, 0))
    return normalization.batch_norm(b, x, ones, zeros, mean, variance, eps)


@translator("LRN")
def lrn(
    b: Translation,
    x: Tensor,
    *,
    local_size: int = 5,
    alpha: float = 1,
    beta: float = 0.75,
    k: float = 1,
    norm_region: Any = "ACROSS_CHANNELS",
) -> Tensor:
    """Within a channel, Caffe ignores `k`."""
    if local_size < 1 or local_size % 2 == 0 or x.rank != 4:
        raise Error("it needs an odd local_size, and an input of four axes")
    if member("norm_region", norm_region, ("ACROSS_CHANNELS", "WITHIN_CHANNEL")) == "ACROSS_CHANNELS":
        return normalization.local_response_norm(b, x, local_size, alpha, beta, k)
    window = Window.of(2, auto_pad="same_upper")
    mean_square = average_pool(b, b.Multiply(x, x), [local_size] * 2, window, count_padding=True)
    return b.Multiply(x, b.Power(b.Add(b.Multiply(mean_square, alpha), 1), -beta))


@translator("MVN")
def mvn(
    b: Translation, x: Tensor, *, normalize_variance: bool = True, across_channels: bool = False, eps: float = 1e-9
) -> Tensor:
    x = with_unit_axes(b, x, 4 - x.rank)  # as Caffe does
    axes = normalization.trailing_axes(b, x, 1 if across_channels else 2)
    return b.MVN(x, axes, eps=eps, normalize_variance=normalize_variance, eps_mode="OUTSIDE_SQRT")


@translator("Normalize")
def normalize(
    b: Translation,
    x: Tensor,
    scale: Tensor | None = None,
    *,
    across_spatial: bool = True,
    channel_shared: bool = True,
    eps: float = 1e-10,
    scale_filler: Message | None = None,
) -> Tensor:
    """The forks for face recognition have no parameters and no scale."""
    channels = x.dims[axis_index(1, x.rank)]
    y = b.NormalizeL2(x, normalization.trailing_axes(b, x, 1) if across_spatial else [1], eps=eps)
    if scale is None and scale_filler is None and channel_shared:
        return y
    scale = learned(b, scale, [1 if channel_shared else channels], "scale", scale_filler)
    return normalization.scale_channels(b, y, scale, None)
