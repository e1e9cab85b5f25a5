"""Attention, rotary positions and the key-value cache."""

from __future__ import annotations

import math

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import BOOL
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
from mo.lowering.operands import cast, positions_along, resized
from mo.lowering.rotary import rotary_embedding
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_index
from mo.utils import shape


@translator("Attention", since=23)
def attention(
    b: Translation,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    mask: Tensor | None = None,
    past_key: Tensor | None = None,
    past_value: Tensor | None = None,
    key_counts: Tensor | None = None,
    *,
    is_causal: int = 0,
    q_num_heads: int = 0,
    kv_num_heads: int = 0,
    scale: float | None = None,
    softcap: float = 0,
    left_window_size: int = -1,
    right_window_size: int = -1,
    qk_matmul_output_mode: int = 0,
    softmax_precision: int = 0,  # the runtime chooses its own
) -> list[Tensor]:
    if (past_key is None) != (past_value is None) or (past_key and key_counts):
        raise Error("past_key and past_value go together, and not with nonpad_kv_seqlen")
    if qk_matmul_output_mode not in range(4):
        raise Error(f"the qk_matmul_output_mode {qk_matmul_output_mode} is not 0, 1, 2 or 3")
    if is_flat := query.rank == 3:
        query = split_heads(b, query, q_num_heads)
        key, value = split_heads(b, key, kv_num_heads), split_heads(b, value, kv_num_heads)
    key, value = with_past(b, past_key, key), with_past(b, past_value, value)

    offset: Tensor | int = sequence_length(b, past_key) if past_key else 0
    conditions, bias = [], None
    if key_counts:
        offset = b.Subtract(per_batch(b, key_counts), sequence_length(b, query))
        conditions.append(b.Less(token_indices(b, key), per_batch(b, key_counts)))
    own = query_positions(b, query, offset)
    conditions += window(b, own, key, left_window_size, 0 if is_causal else right_window_size)
    if mask and mask.dtype == BOOL:
        conditions.append(_lengthened(b, mask, key, False))
    elif mask:
        bias = _lengthened(b, cast(b, mask, query.dtype), key, -math.inf)
    may_be_blind = bool(mask or key_counts) or left_window_size >= 0
    *stages, output = attend(
        b, query, key, value, bias, conditions, scale=scale, softcap=softcap, zeroes_blind_queries=may_be_blind
    )
    return [merge_heads(b, output) if is_flat else output, key, value, stages[qk_matmul_output_mode]]


def _lengthened(b: Builder, mask: Tensor, key: Tensor, fill: float) -> Tensor:
    """A mask with a column for every key."""
    mask = mask if mask.rank else shape.as_vector(b, mask)
    return resized(b, mask, [mask.rank - 1], sequence_length(b, key), fill)


@translator("RotaryEmbedding", since=23)
def rotary(
    b: Translation,
    x: Tensor,
    cos: Tensor,
    sin: Tensor,
    position_ids: Tensor | None = None,
    *,
    interleaved: int = 0,
    num_heads: int = 0,
    rotary_embedding_dim: int = 0,
) -> Tensor:
    return rotary_embedding(
        b, x, cos, sin, position_ids, heads=num_heads, interleaved=bool(interleaved), width=rotary_embedding_dim
    )


@translator("TensorScatter", since=24)
def tensor_scatter(
    b: Translation, cache: Tensor, update: Tensor, starts: Tensor | None = None, *, axis: int = -2, mode: str = "linear"
) -> Tensor:
    axis = axis_index(axis, cache.rank)
    if axis == 0 or mode not in ("linear", "circular"):
        raise Error("the axis must not be the batch, and the mode must be 'linear' or 'circular'")
    places = positions_along(b, update, axis)
    if starts:
        places = b.Add(places, b.Unsqueeze(shape.as_int64(b, starts), list(range(1, cache.rank))))
    if mode == "circular":
        places = b.FloorMod(places, shape.sizes_of(b, cache, axis))
    return b.ScatterElementsUpdate(cache, b.Broadcast(places, b.ShapeOf(update)), update, axis)
