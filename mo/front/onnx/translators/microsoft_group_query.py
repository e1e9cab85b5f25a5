"""GroupQueryAttention, in which each batch entry has filled its own share of the key-value cache."""

from __future__ import annotations

from mo.error import Error, UnsupportedError
from mo.front.common.translation import Translation
from mo.front.onnx.translators.microsoft import microsoft
from mo.graph.port import Tensor
from mo.graph.types import BOOL, I64
from mo.graph.walk import upstream
from mo.lowering.attention import (
    attend,
    merge_heads,
    per_batch,
    query_positions,
    sequence_length,
    split_heads,
    token_indices,
    window,
    with_past,
)
from mo.lowering.normalization import rms_norm
from mo.lowering.operands import cast, positions, slice_axis
from mo.lowering.rotary import rotary_embedding
from mo.middle.states import POSITIONS, StateError
from mo.ops.builder import Builder
from mo.ops.reduction import ReduceSum
from mo.utils import shape


@microsoft("GroupQueryAttention")
def group_query_attention(
    b: Translation,
    query: Tensor,
    key: Tensor | None,
    value: Tensor | None,
    past_key: Tensor | None,
    past_value: Tensor | None,
    last_positions: Tensor,
    total_length: Tensor,
    cos: Tensor | None = None,
    sin: Tensor | None = None,
    position_ids: Tensor | None = None,
    bias: Tensor | None = None,
    sink: Tensor | None = None,
    key_scale: Tensor | None = None,
    value_scale: Tensor | None = None,
    query_gain: Tensor | None = None,
    key_gain: Tensor | None = None,
    query_counts: Tensor | None = None,
    *,
    num_heads: int,
    kv_num_heads: int,
    scale: float = 0,
    softcap: float = 0,
    causal: int = 1,
    local_window_size: int = -1,
    do_rotary: int = 0,
    rotary_interleaved: int = 0,
    smooth_softmax: int = 0,
    qk_output: int = 0,
    qk_norm_epsilon: float = 1e-6,
    q_norm_epsilon: float = 0,
    k_norm_epsilon: float = 0,
    sliding_window_cache: int = 0,
    kv_cache_bit_width: int = 0,
    k_quant_type: str = "NONE",
    v_quant_type: str = "NONE",
) -> list[Tensor]:
    if sliding_window_cache or query_counts or qk_output or {k_quant_type, v_quant_type} != {"NONE"}:
        raise UnsupportedError("a quantized or sliding cache, query_seqlens and qk_output are not supported")
    if key and value:
        query = split_heads(b, query, num_heads)
        key, value = split_heads(b, key, kv_num_heads), split_heads(b, value, kv_num_heads)
    else:
        packed = split_heads(b, query, num_heads + 2 * kv_num_heads)
        query, key, value = b.make("VariadicSplit", packed, 1, [num_heads, kv_num_heads, kv_num_heads])
    if query_gain and key_gain:
        query = rms_norm(b, query, query_gain, q_norm_epsilon or qk_norm_epsilon)
        key = rms_norm(b, key, key_gain, k_norm_epsilon or qk_norm_epsilon)

    padding = _padding_mask(b, last_positions) if past_key and past_value else None
    total = b.Maximum(shape.as_scalar(b, shape.as_int64(b, total_length)), 1)
    counts = b.Add(shape.as_vector(b, shape.as_int64(b, last_positions)), 1)
    # A first prompt may be padded at its end, and so be longer than its count.
    cached = b.Maximum(b.Subtract(counts, sequence_length(b, query)), 0)
    starts = b.Unsqueeze(cached, [1])
    if do_rotary:
        if not (cos and sin):
            raise Error("do_rotary needs cos_cache and sin_cache")
        if padding is None:
            position_ids = _position_ids(b, position_ids, query, starts, total)
        width = b.Multiply(shape.sizes_of(b, cos, 1), 2)
        position_ids = position_ids or _fed_positions(b, query)
        query, key = (
            rotary_embedding(b, x, cos, sin, position_ids, interleaved=bool(rotary_interleaved), width=width)
            for x in (query, key)
        )

    before = local_window_size - 1 if local_window_size > 0 else -1
    if padding and past_key:
        own = query_positions(b, query, sequence_length(b, past_key))
        key, value = with_past(b, past_key, key), with_past(b, past_value, value)
        conditions = [*window(b, own, key, before, 0 if causal else -1), b.Unsqueeze(cast(b, padding, BOOL), [1, 2])]
    else:
        if past_key and past_value:
            size = b.Maximum(total, sequence_length(b, past_key))
            sources = _cache_rows(b, starts, sequence_length(b, query), size)
            key, value = _cache(b, past_key, key, sources), _cache(b, past_value, value, sources)
        last = per_batch(b, b.Maximum(last_positions, 0))
        # Padding sees what the last token sees.
        own = b.Minimum(query_positions(b, query, per_batch(b, cached)), last) if causal else last
        conditions = window(b, own, key, before, 0)
    if bias:
        missing = b.Subtract(sequence_length(b, key), shape.sizes_of(b, bias, 3))
        bias = b.Pad(slice_axis(b, bias, 2, 0, sequence_length(b, query)), [0] * 4, shape.join(b, 0, 0, 0, missing))
    sink = sink or (b.const([0], query.dtype) if smooth_softmax == 1 else None)
    attended = attend(b, query, key, value, bias, conditions, scale=scale or None, softcap=softcap, sink=sink)
    return [merge_heads(b, attended.output), key, value]


def _padding_mask(b: Translation, last_positions: Tensor) -> Tensor | None:
    """For `--stateful`, the input whose row sums give the lengths.

    State can only be appended to, so padding then stays in the cache, and this mask hides it.
    """
    if b.graph.graph["cmd_params"].stateful is not True:
        return None
    behind = [x.node for x in upstream([last_positions], lambda node: node.inputs)]
    masks = [node.output for node in behind if node.type == "Parameter"]
    if len(masks) != 1 or len(masks[0].shape or ()) != 2 or not any(node.is_op(ReduceSum) for node in behind):
        raise StateError("for --stateful, seqlens_k must be computed from an attention mask")
    b.graph.meta.states.takes_padding = False
    return masks[0]


def _fed_positions(b: Translation, query: Tensor) -> Tensor:
    """A new input for the positions, which the runtime's pipelines feed."""
    fed = (node.output for node in b.graph.parameters if POSITIONS in node.output.names)
    return next(fed, None) or b.parameter(POSITIONS, I64, (query.dims[0], query.dims[2]))


def _position_ids(b: Builder, given: Tensor | None, query: Tensor, starts: Tensor, total: Tensor) -> Tensor:
    """A first prompt counts on from the first of the `given` positions."""
    if given is None:
        return b.Add(starts, token_indices(b, query))
    from_first = b.Add(slice_axis(b, shape.as_vector(b, given), 0, 0, 1), token_indices(b, query))
    return b.Select(b.Equal(total, sequence_length(b, query)), from_first, given)


def _cache_rows(b: Builder, starts: Tensor, count: Tensor, size: Tensor) -> Tensor:
    """Where `_cache` finds each of `size` rows: the past up to an entry's start, then `count` new ones, then zeros."""
    rows = positions(b, size)
    return b.Select(b.Less(rows, starts), b.Add(rows, b.Add(count, 1)), b.Minimum(b.Subtract(rows, starts), count))


def _cache(b: Builder, past: Tensor, new: Tensor, sources: Tensor) -> Tensor:
    one_row = shape.join(b, shape.sizes_of(b, new, [0, 1]), 1, shape.sizes_of(b, new, 3))
    zeros = b.Broadcast(b.const(0, new.dtype), one_row)
    return b.Gather(b.Concat(new, zeros, past, axis=2), sources, 2, batch_dims=1)
