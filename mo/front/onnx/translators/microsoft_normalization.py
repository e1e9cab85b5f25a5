"""The normalizations that onnxruntime's optimizers fuse with their neighbours."""

from __future__ import annotations

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.microsoft import microsoft
from mo.graph.port import Tensor
from mo.graph.types import F32, I32
from mo.lowering.normalization import group_norm, inverse_rms, layer_norm, rms_norm
from mo.lowering.operands import cast, positions
from mo.ops.builder import Builder
from mo.ops.matmul import MatMul
from mo.utils import shape


@translator("SimplifiedLayerNormalization")
@microsoft("SimplifiedLayerNormalization")
def simplified_layer_normalization(
    b: Translation, x: Tensor, gain: Tensor, *, axis: int = -1, epsilon: float = 1e-5, stash_type: int = 1
) -> list[Tensor]:
    y = rms_norm(b, x, gain, epsilon, axis)
    return [y, inverse_rms(b, x, epsilon, axis)] if b.wants(1) else [y]


def _skip_outputs(b: Translation, y: Tensor, total: Tensor, is_centered: bool, epsilon: float) -> list[Tensor | None]:
    if not (b.wants(1) or b.wants(2)):
        return [y, None, None, total]
    wide = cast(b, total, F32)
    mean = b.Multiply(b.ReduceMean(wide, [-1], keep_dims=True), int(is_centered))
    return [y, mean, inverse_rms(b, b.Subtract(wide, mean), epsilon), total]


@microsoft("SkipLayerNormalization")
def skip_layer_normalization(
    b: Translation,
    x: Tensor,
    skip: Tensor,
    gain: Tensor,
    shift: Tensor | None = None,
    bias: Tensor | None = None,
    *,
    epsilon: float = 1e-12,
) -> list[Tensor | None]:
    total = _sum(b, x, skip, bias)
    return _skip_outputs(b, layer_norm(b, total, gain, shift, epsilon), total, True, epsilon)


@microsoft("SkipSimplifiedLayerNormalization")
def skip_simplified_layer_normalization(
    b: Translation, x: Tensor, skip: Tensor, gain: Tensor, bias: Tensor | None = None, *, epsilon: float = 1e-12
) -> list[Tensor | None]:
    total = _sum(b, x, skip, bias)
    return _skip_outputs(b, rms_norm(b, total, gain, epsilon), total, False, epsilon)


def _sum(b: Builder, x: Tensor, skip: Tensor, bias: Tensor | None) -> Tensor:
    """The bias goes beside the product that it came from, where the runtime absorbs it."""
    if bias and skip.node.is_op(MatMul) and not x.node.is_op(MatMul):
        return b.Add(x, b.Add(skip, bias))
    return b.Add(b.Add(x, bias) if bias else x, skip)


@microsoft("EmbedLayerNormalization")
def embed_layer_normalization(
    b: Translation,
    ids: Tensor,
    segment_ids: Tensor | None,
    words: Tensor,
    places: Tensor,
    segments: Tensor | None,
    gain: Tensor,
    shift: Tensor,
    mask: Tensor | None = None,
    position_ids: Tensor | None = None,
    *,
    epsilon: float = 1e-12,
    mask_index_type: int = 1,
) -> list[Tensor]:
    for other in filter(None, (segment_ids, mask)):
        for size, other_size in zip(ids.dims, other.dims, strict=True):
            b.graph.facts.equate(size, other_size)
    position_ids = position_ids or positions(b, shape.sizes_of(b, ids, 1))
    total = b.Add(b.Gather(words, ids, 0), b.Gather(places, position_ids, 0))
    if segment_ids and segments:
        total = b.Add(total, b.Gather(segments, segment_ids, 0))
    if mask:
        lengths = b.ReduceSum(cast(b, b.Equal(mask, 1), I32), [1])
    else:
        lengths = b.Broadcast(b.const(0, I32), shape.sizes_of(b, ids, [0]))
    return [layer_norm(b, total, gain, shift, epsilon), lengths, total]


@microsoft("GroupNorm", "SkipGroupNorm")
def activated_group_norm(
    b: Translation,
    x: Tensor,
    gain: Tensor,
    shift: Tensor,
    skip: Tensor | None = None,
    bias: Tensor | None = None,
    *,
    groups: int,
    activation: int,
    channels_last: int = 1,
    epsilon: float = 1e-5,
) -> list[Tensor]:
    if activation not in (0, 1):
        raise UnsupportedError(f"the activation {activation} is not known")
    for term in filter(None, (bias, skip)):
        spatial = [-3, -2] if channels_last else [-2, -1]
        x = b.Add(x, term if term.rank == 4 else b.Unsqueeze(term, spatial))
    image = b.Transpose(x, [0, 3, 1, 2]) if channels_last else x
    y = group_norm(b, image, gain, shift, groups, epsilon)
    y = b.Swish(y) if activation else y
    return [b.Transpose(y, [0, 2, 3, 1]) if channels_last else y, x]
