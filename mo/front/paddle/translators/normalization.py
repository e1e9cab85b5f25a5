"""Normalizations."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.paddle.operands import is_channels_last
from mo.graph.port import Tensor
from mo.lowering import normalization
from mo.lowering.operands import cast, reshaped
from mo.lowering.windows import from_channels_first, to_channels_first
from mo.ops.shape_rules import axis_index
from mo.utils import shape


@translator("batch_norm", "sync_batch_norm")
def batch_norm(
    b: Translation,
    x: Tensor,
    mean: Tensor,
    variance: Tensor,
    scale: Tensor | None = None,
    shift: Tensor | None = None,
    *,
    is_test: bool = True,
    momentum: float = 0.9,
    epsilon: float = 1e-5,
    data_format: str = "NCHW",
    use_global_stats: bool = False,
    trainable_statistics: bool = False,
) -> Tensor:
    """A layer that was saved while training goes by the statistics of its batch."""
    axis = x.rank - 1 if is_channels_last(data_format) else 1
    if not use_global_stats and (trainable_statistics or not is_test):
        standard = b.MVN(x, [other for other in range(x.rank) if other != axis], eps=epsilon)
        return normalization.scale_channels(b, standard, scale, shift, axis)
    scale = scale or b.Broadcast(b.const(1, mean.dtype), b.ShapeOf(mean))
    shift = shift or b.Broadcast(b.const(0, mean.dtype), b.ShapeOf(mean))
    return normalization.batch_norm(b, x, scale, shift, mean, variance, epsilon, axis)


@translator("affine_channel")
def affine_channel(b: Translation, x: Tensor, scale: Tensor, shift: Tensor, *, data_layout: str = "NCHW") -> Tensor:
    return normalization.scale_channels(b, x, scale, shift, -1 if is_channels_last(data_layout) else 1)


@translator("layer_norm")
def layer_norm(
    b: Translation,
    x: Tensor,
    scale: Tensor | None = None,
    shift: Tensor | None = None,
    *,
    epsilon: float = 1e-5,
    begin_norm_axis: int = 1,
) -> Tensor:
    """The scale and the shift are flat, however many axes they serve."""
    scale, shift = (term and cast(b, term, x.dtype) for term in (scale, shift))
    if axis_index(begin_norm_axis, x.rank) < x.rank - 1:
        sizes = shape.sizes_between(b, x, begin_norm_axis)
        scale, shift = (term and reshaped(b, term, sizes) for term in (scale, shift))
    return normalization.layer_norm(b, x, scale, shift, epsilon, begin_norm_axis)


@translator("instance_norm")
def instance_norm(
    b: Translation, x: Tensor, scale: Tensor | None = None, shift: Tensor | None = None, *, epsilon: float = 1e-5
) -> Tensor:
    return normalization.instance_norm(b, x, scale, shift, epsilon)


@translator("group_norm")
def group_norm(
    b: Translation,
    x: Tensor,
    scale: Tensor | None = None,
    shift: Tensor | None = None,
    *,
    groups: int,
    epsilon: float = 1e-5,
    data_format: str = "NCHW",
) -> Tensor:
    x = to_channels_first(b, x, x.rank - 2, last := is_channels_last(data_format))
    channels = shape.sizes_of(b, x, [1])
    scale, shift = scale or b.Broadcast(1.0, channels), shift or b.Broadcast(0.0, channels)
    return from_channels_first(b, normalization.group_norm(b, x, scale, shift, groups, epsilon), x.rank - 2, last)


@translator("norm")
def l2_normalize(b: Translation, x: Tensor, *, axis: int = 1, epsilon: float = 1e-10, is_test: bool = True) -> Tensor:
    return b.NormalizeL2(x, [axis], eps=epsilon, eps_mode="add")


@translator("lrn")
def local_response_norm(
    b: Translation,
    x: Tensor,
    *,
    n: int = 5,
    k: float = 2,
    alpha: float = 1e-4,
    beta: float = 0.75,
    data_format: str = "NCHW",
) -> Tensor:
    """Its alpha scales the sum of the squares, and not their mean."""
    x = to_channels_first(b, x, 2, last := is_channels_last(data_format))
    return from_channels_first(b, normalization.local_response_norm(b, x, n, alpha * n, beta, k), 2, last)
