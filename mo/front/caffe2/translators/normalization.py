"""The normalizations."""

from __future__ import annotations

from collections.abc import Callable

from mo.error import ShapeError
from mo.front.caffe2.arguments import channel_axis, is_channels_last
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering import normalization
from mo.lowering.broadcasting import along_axis
from mo.lowering.operands import reshaped
from mo.lowering.windows import from_channels_first, to_channels_first
from mo.ops.shape_rules import axis_index
from mo.utils import shape


def channels_first(b: Translation, x: Tensor, order: str, op: Callable[[Tensor], Tensor]) -> Tensor:
    """Apply an op that wants channels first. The passes cancel the Transposes between such ops."""
    if x.rank < 2:
        raise ShapeError("its input has no channels")
    is_last = is_channels_last(order)
    return from_channels_first(b, op(to_channels_first(b, x, x.rank - 2, is_last)), x.rank - 2, is_last)


def _per_channel(b: Translation, x: Tensor, order: str, *terms: Tensor) -> list[Tensor]:
    vectors, channels = [shape.as_vector(b, term) for term in terms], x.dims[axis_index(channel_axis(order), x.rank)]
    for vector in vectors:
        b.graph.facts.equate(channels, vector.dims[0], "the channel counts")
    return vectors


@translator("SpatialBN")
def spatial_bn(
    b: Translation,
    x: Tensor,
    scale: Tensor,
    shift: Tensor,
    mean: Tensor,
    variance: Tensor,
    *,
    is_test: bool = False,
    epsilon: float = 1e-5,
    order: str = "NCHW",
) -> Tensor:
    """Without `is_test` the statistics are those of the batch."""
    scale, shift, mean, variance = _per_channel(b, x, order, scale, shift, mean, variance)

    def normalize(x: Tensor) -> Tensor:
        if is_test:
            return normalization.batch_norm(b, x, scale, shift, mean, variance, epsilon)
        own_mean, own_variance = (shape.as_vector(b, y) for y in normalization.moments(b, x, [0, *range(2, x.rank)]))
        return normalization.batch_norm(b, x, scale, shift, own_mean, own_variance, epsilon)

    return channels_first(b, x, order, normalize)


@translator("AffineChannel")
def affine_channel(b: Translation, x: Tensor, scale: Tensor, shift: Tensor, *, order: str = "NCHW") -> Tensor:
    scale, shift = _per_channel(b, x, order, scale, shift)
    return channels_first(b, x, order, lambda x: normalization.scale_channels(b, x, scale, shift))


@translator("NormalizePlanarYUV")
def normalize_planes(b: Translation, x: Tensor, mean: Tensor, deviation: Tensor) -> Tensor:
    mean, deviation = (along_axis(b, term, x, 1) for term in _per_channel(b, x, "NCHW", mean, deviation))
    return b.Divide(b.Subtract(x, mean), deviation)


@translator("InstanceNorm")
def instance_norm(
    b: Translation, x: Tensor, scale: Tensor, shift: Tensor, *, epsilon: float = 1e-5, order: str = "NCHW"
) -> Tensor:
    scale, shift = _per_channel(b, x, order, scale, shift)
    return channels_first(b, x, order, lambda x: normalization.instance_norm(b, x, scale, shift, epsilon))


@translator("GroupNorm")
def group_norm(
    b: Translation,
    x: Tensor,
    scale: Tensor,
    shift: Tensor,
    *,
    group: int = 32,
    epsilon: float = 1e-5,
    order: str = "NCHW",
) -> Tensor:
    scale, shift = _per_channel(b, x, order, scale, shift)
    return channels_first(b, x, order, lambda x: normalization.group_norm(b, x, scale, shift, group, epsilon))


@translator("LayerNorm")
def layer_norm(
    b: Translation,
    x: Tensor,
    scale: Tensor | None = None,
    shift: Tensor | None = None,
    *,
    axis: int = 1,
    epsilon: float = 1e-5,
) -> Tensor:
    scale, shift = (term and reshaped(b, term, shape.sizes_between(b, x, axis)) for term in (scale, shift))
    return normalization.layer_norm(b, x, scale, shift, epsilon, axis)


@translator("RMSNorm")
def rms_norm(b: Translation, x: Tensor, scale: Tensor, shift: Tensor, *, axis: int = 1, eps: float = 0) -> Tensor:
    scale, shift = (reshaped(b, term, shape.sizes_between(b, x, axis)) for term in (scale, shift))
    return b.Add(normalization.rms_norm(b, x, scale, eps, axis), shift)


@translator("LRN")
def lrn(
    b: Translation, x: Tensor, *, size: int, alpha: float, beta: float, bias: float = 1, order: str = "NCHW"
) -> Tensor:
    return channels_first(b, x, order, lambda x: normalization.local_response_norm(b, x, size, alpha, beta, bias))


@translator("Normalize", "NormalizeL1")
def normalize(b: Translation, x: Tensor, *, axis: int = -1) -> Tensor:
    return normalization.divide_by_norm(b, x, "ReduceL2" if b.record.op == "Normalize" else "ReduceL1", axis)
