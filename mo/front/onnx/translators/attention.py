"""Attention, rotary positions and the key-value cache."""

from __future__ import annotations

import math

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.attending import (
    appended,
    attend,
    length,
    masked,
    merge_heads,
    per_batch,
    placed,
    rotate,
    split_heads,
    token_indices,
    window,
)
from mo.graph.port import Tensor
from mo.graph.types import BOOL
from mo.lowering.operands import cast, positions_along, resized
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
    key, value = appended(b, past_key, key), appended(b, past_value, value)

    offset: Tensor | int = length(b, past_key) if past_key else 0
    conditions, bias = [], None
    if key_counts:
        offset = b.Subtract(per_batch(b, key_counts), length(b, query))
        conditions.append(b.Less(token_indices(b, key), per_batch(b, key_counts)))
    conditions += window(b, placed(b, query, offset), key, left_window_size, 0 if is_causal else right_window_size)
    if mask and mask.dtype == BOOL:
        conditions.append(_lengthened(b, mask, key, False))
    elif mask:
        bias = _lengthened(b, cast(b, mask, query.dtype), key, -math.inf)
    bias = masked(b, bias, conditions, query.dtype)

    *stages, weights, output = attend(b, query, key, value, bias, scale, softcap)
    if bias and (mask or key_counts or left_window_size >= 0):  # a query may see no key, and then gives 0
        sees_keys = b.ReduceLogicalOr(b.Greater(bias, -math.inf), [-1], keep_dims=True)
        weights, output = b.Select(sees_keys, weights, 0), b.Select(sees_keys, output, 0)
    return [merge_heads(b, output) if is_flat else output, key, value, [*stages, weights][qk_matmul_output_mode]]


def _lengthened(b: Builder, mask: Tensor, key: Tensor, fill: float) -> Tensor:
    """A mask with a column for every key."""
    mask = mask if mask.rank else shape.as_vector(b, mask)
    return resized(b, mask, [mask.rank - 1], length(b, key), fill)


@translator("RotaryEmbedding", since=23)
def rotary_embedding(
    b: Translation,
    x: Tensor,
    cos: Tensor,
    sin: Tensor,
    position_ids: Tensor | None = None,
    *,
    interleaved: int = 0,
    num_heads: int | Tensor = 0,
    rotary_embedding_dim: int = 0,
) -> Tensor:
    if position_ids:
        cos, sin = b.Gather(cos, position_ids, 0), b.Gather(sin, position_ids, 0)
    heads = split_heads(b, x, num_heads) if x.rank == 3 else x
    turned = rotate(b, heads, cos, sin, bool(interleaved), rotary_embedding_dim)
    return merge_heads(b, turned) if x.rank == 3 else turned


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
