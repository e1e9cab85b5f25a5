"""The attention ops of the com.microsoft domain, with the meaning that onnxruntime's CPU kernels give them."""

from __future__ import annotations

from typing import Any

from mo.error import Error, UnsupportedError
from mo.front.common.translation import Translation
from mo.front.onnx.translators.integer_products import scaled_product
from mo.front.onnx.translators.microsoft import microsoft
from mo.graph.port import Tensor
from mo.graph.types import I64
from mo.lowering.attention import (
    SWAP_HEADS_AND_SEQUENCE,
    Attended,
    attend,
    lowest_logit,
    merge_heads,
    per_batch,
    query_positions,
    sequence_length,
    split_heads,
    token_indices,
    window,
    with_past,
)
from mo.lowering.broadcasting import broadcast_together
from mo.lowering.operands import cast, equal_parts, positions, positions_along, reshaped, slice_axis, stacked
from mo.ops.builder import Builder
from mo.utils import shape


@microsoft("Attention")
def attention(b: Translation, x: Tensor, weights: Tensor, *rest: Tensor | None, **options: Any) -> list[Tensor]:
    return attend_to_self(b, b.MatMul(x, weights), *rest, **options)


@microsoft("QAttention")
def quantized_attention(
    b: Translation,
    x: Tensor,
    weights: Tensor,
    bias: Tensor,
    x_scale: Tensor,
    w_scale: Tensor,
    mask: Tensor | None = None,
    x_zero: Tensor | None = None,
    w_zero: Tensor | None = None,
    past: Tensor | None = None,
    **options: Any,
) -> list[Tensor]:
    projected = scaled_product(b, x, weights, x_scale, w_scale, x_zero, w_zero)
    return attend_to_self(b, projected, bias, mask, past, **options)


def attend_to_self(
    b: Builder,
    projected: Tensor,
    bias: Tensor | None = None,
    mask: Tensor | None = None,
    past: Tensor | None = None,
    attention_bias: Tensor | None = None,
    past_length: Tensor | None = None,
    *,
    num_heads: int = 0,
    qkv_hidden_sizes: list[int] | None = None,
    past_present_share_buffer: int = 0,
    do_rotary: int = 0,
    rotary_embedding_dim: int = 0,
    **options: Any,
) -> list[Tensor]:
    if past_present_share_buffer or do_rotary:
        raise UnsupportedError("past_present_share_buffer and do_rotary are not supported on this op")
    projected = b.Add(projected, bias) if bias else projected
    if qkv_hidden_sizes:
        parts = b.make("VariadicSplit", projected, 2, qkv_hidden_sizes)
    else:
        parts = equal_parts(b, projected, 2, 3)
    query, key, value = (split_heads(b, part, num_heads) for part in parts)
    if past:
        key, value = with_past(b, b.Gather(past, 0, 0), key), with_past(b, b.Gather(past, 1, 0), value)
    offset = shape.sizes_of(b, past, 3) if past else b.const(0)
    output = merge_heads(b, _attend(b, query, key, value, mask, attention_bias, offset, **options).output)
    if key.dims[3] != value.dims[3] and qkv_hidden_sizes:
        return [output]
    return [output, b.Concat(b.Unsqueeze(key, [0]), b.Unsqueeze(value, [0]), axis=0)]


@microsoft("MultiHeadAttention")
def multi_head_attention(
    b: Translation,
    query: Tensor,
    key: Tensor | None = None,
    value: Tensor | None = None,
    bias: Tensor | None = None,
    mask: Tensor | None = None,
    attention_bias: Tensor | None = None,
    past_key: Tensor | None = None,
    past_value: Tensor | None = None,
    past_length: Tensor | None = None,
    cache_indirection: Tensor | None = None,
    *,
    num_heads: int,
    **options: Any,
) -> list[Tensor]:
    """With a `past_length`, the caches have a fixed size, and only so many of their places are filled."""
    query, key, value = _projections(b, query, key, value, bias, num_heads)
    if past_length and past_key and past_value:
        offset = b.Gather(shape.as_vector(b, shape.as_int64(b, past_length)), 0, 0)
        caches = [_written(b, past_key, key, offset), _written(b, past_value, value, offset)]
        key, value = (
            with_past(b, _filled(b, past, offset, cache_indirection), x)
            for past, x in ((past_key, key), (past_value, value))
        )
    else:
        offset = sequence_length(b, past_key) if past_key else b.const(0)
        caches = [key, value] = [with_past(b, past_key, key), with_past(b, past_value, value)]
    attended = _attend(b, query, key, value, mask, attention_bias, offset, **options)
    return [merge_heads(b, attended.output), *caches, attended.logits]


@microsoft("DecoderMaskedMultiHeadAttention")
def decoding_step(
    b: Translation,
    query: Tensor,
    key: Tensor | None = None,
    value: Tensor | None = None,
    mask: Tensor | None = None,
    attention_bias: Tensor | None = None,
    past_key: Tensor | None = None,
    past_value: Tensor | None = None,
    past_length: Tensor | None = None,
    beams: Tensor | None = None,
    cache_indirection: Tensor | None = None,
    bias: Tensor | None = None,
    *,
    past_present_share_buffer: int = 0,
    output_qk: int = 0,
    **options: Any,
) -> list[Tensor]:
    """MultiHeadAttention for one token, with the inputs in another order."""
    if key is None:
        query, key, value = equal_parts(b, query, 2, 3)
    cache = past_key, past_value, past_length, cache_indirection
    return multi_head_attention(b, query, key, value, bias, mask, attention_bias, *cache, **options)


def _projections(
    b: Builder, query: Tensor, key: Tensor | None, value: Tensor | None, bias: Tensor | None, heads: int
) -> list[Tensor]:
    """The heads of all three, with their shares of the bias."""
    parts = [head for x, count in ((query, 3), (key, 2), (value, 1)) if x for head in _unpacked(b, x, heads, count)]
    if len(parts) != 3:
        raise Error("the query, the key and the value must each be given once")
    is_projected = key is not None and key.rank == 4  # then its bias and the value's are already in
    start = b.const(0)
    for idx, part in enumerate(parts[: 1 if is_projected else 3]):
        if bias:
            end = b.Add(start, b.Multiply(shape.sizes_of(b, part, 3), heads))
            parts[idx], start = b.Add(part, b.Reshape(slice_axis(b, bias, 0, start, end), [heads, 1, -1])), end
    return parts


def _written(b: Builder, cache: Tensor, x: Tensor, start: Tensor) -> Tensor:
    places = b.Broadcast(query_positions(b, x, start), b.ShapeOf(x))
    return b.ScatterElementsUpdate(cache, places, x, 2)


def _filled(b: Builder, cache: Tensor, length: Tensor, origins: Tensor | None) -> Tensor:
    """The first places of a cache. `origins` is [batch, beams, places], and tells which beam wrote each."""
    if origins is None:
        return slice_axis(b, cache, 2, 0, length)
    batch, beams, _ = (shape.sizes_of(b, origins, axis) for axis in range(3))
    own = shape.as_int64(b, slice_axis(b, origins, 2, 0, length))
    rows = b.Add(own, b.Multiply(positions_along(b, origins, 0), beams))
    rows = reshaped(b, rows, b.Multiply(batch, beams), length)
    points = stacked(b, broadcast_together(b, [rows, positions(b, length)]), -1)
    return b.Transpose(b.GatherND(b.Transpose(cache, SWAP_HEADS_AND_SEQUENCE), points), SWAP_HEADS_AND_SEQUENCE)


def _unpacked(b: Builder, x: Tensor, heads: int, count: int) -> list[Tensor]:
    """Rank 5 is [batch, sequence, heads, count, head size]."""
    if x.rank != 5:
        return [split_heads(b, x, heads) if x.rank == 3 else x]
    b.graph.facts.equate(x.dims[3], count)
    return [b.Transpose(b.Gather(x, idx, 3), SWAP_HEADS_AND_SEQUENCE) for idx in range(count)]


def _attend(
    b: Builder,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    mask: Tensor | None,
    bias: Tensor | None,
    offset: Tensor,
    *,
    unidirectional: int = 0,
    mask_filter_value: float = -10000,
    scale: float = 0,
) -> Attended:
    lowest = lowest_logit(query.dtype)
    if mask:
        padding = b.Select(_unpadded(b, mask, key), b.const(0, query.dtype), max(mask_filter_value, lowest))
        bias = b.Add(bias, padding) if bias else padding
    visible = [_causal_mask(b, query, key, offset)] if unidirectional else []
    return attend(b, query, key, value, bias, visible, scale=scale or None, hidden_logit=lowest)


def _causal_mask(b: Builder, query: Tensor, key: Tensor, offset: Tensor) -> Tensor:
    """The queries follow the `offset` keys of the past, but the last one sees all keys, however many there are."""
    own, end = query_positions(b, query, offset), b.Add(offset, sequence_length(b, query))
    (is_earlier,) = window(b, own, key)
    if end.elements == key.dims[2:3]:
        return is_earlier
    return b.LogicalOr(is_earlier, b.Equal(own, b.Subtract(end, 1)))


def _unpadded(b: Builder, mask: Tensor, key: Tensor) -> Tensor:
    """A mask of rank 1 holds where each sequence ends and then, if it is twice as long, where each starts."""
    if mask.rank in (2, 3):
        return b.Unsqueeze(b.Greater(mask, 0), [1, 2] if mask.rank == 2 else [1])
    if mask.rank != 1:
        raise UnsupportedError(f"a mask of rank {mask.rank} is not supported")
    places, batch = token_indices(b, key), shape.sizes_of(b, key, 0)
    if shape.sizes_of(b, mask, 0).elements == batch.elements:
        return b.Less(places, per_batch(b, mask))
    mask, twice = shape.as_int64(b, mask), b.Multiply(batch, 2)
    has_starts = cast(b, b.Equal(shape.sizes_of(b, mask, 0), twice), I64)
    starts = b.Multiply(slice_axis(b, b.Concat(mask, mask, axis=0), 0, batch, twice), has_starts)
    ends = slice_axis(b, mask, 0, 0, batch)
    return b.LogicalAnd(b.GreaterEqual(places, per_batch(b, starts)), b.Less(places, per_batch(b, ends)))
