"""Attention on packed tokens: those of all sequences in a row, without their padding.

`offsets` is [batch, sequence], and lists where each token lies in the padded batch, the real ones first. `bounds` tells
where each sequence begins among the packed tokens, and where the last ends. Only attention itself is padded again.
"""

from __future__ import annotations

import math
from typing import Any

from mo.front.common.translation import Translation
from mo.front.onnx.translators.microsoft import microsoft
from mo.front.onnx.translators.microsoft_attention import attend_to_self, multi_head_attention
from mo.graph.port import Tensor
from mo.graph.types import I32
from mo.lowering.boxes import where
from mo.lowering.operands import cast, positions, product_of, reshaped, slice_axis
from mo.ops.builder import Builder
from mo.ops.shape_rules import require_rank
from mo.utils.shape import as_int64, as_vector, join, sizes_between, sizes_of


@microsoft("RemovePadding")
def remove_padding(b: Translation, x: Tensor, lengths: Tensor) -> list[Tensor]:
    """The packed tokens, their offsets and bounds, and the greatest length."""
    require_rank(3, x)
    is_real = as_vector(b, b.Less(positions(b, sizes_of(b, x, 1)), b.Unsqueeze(as_int64(b, lengths), [1])))
    real, spare = where(b, is_real), where(b, b.LogicalNot(is_real))
    offsets = reshaped(b, cast(b, b.Concat(real, spare, axis=0), I32), sizes_between(b, x, 0, 2))
    bounds = b.Pad(b.CumSum(lengths, 0), [1], [0], 0)
    return [_tokens_at(b, x, real), offsets, bounds, b.ReduceMax(lengths, [0], keep_dims=True)]


@microsoft("RestorePadding")
def restore_padding(b: Builder, x: Tensor, offsets: Tensor) -> Tensor:
    require_rank(2, offsets)
    sizes, features = b.ShapeOf(offsets), sizes_between(b, x, 1)
    zeros = b.Broadcast(b.const(0, x.dtype), join(b, product_of(b, sizes), features))
    return reshaped(b, b.ScatterNDUpdate(zeros, b.Unsqueeze(_places(b, x, offsets), [1]), x), sizes, features)


@microsoft("PackedAttention")
def packed_attention(
    b: Translation,
    x: Tensor,
    weights: Tensor,
    bias: Tensor,
    offsets: Tensor,
    bounds: Tensor,
    attention_bias: Tensor | None = None,
    **options: Any,
) -> Tensor:
    projected = restore_padding(b, b.Add(b.MatMul(x, weights), bias), offsets)
    options["mask_filter_value"] = -math.inf
    y, *_ = attend_to_self(b, projected, None, _lengths(b, bounds), None, attention_bias, **options)
    return _tokens_at(b, y, _places(b, x, offsets))


@microsoft("PackedMultiHeadAttention")
def packed_multi_head_attention(
    b: Translation,
    query: Tensor,
    key: Tensor | None,
    value: Tensor | None,
    bias: Tensor | None,
    offsets: Tensor,
    bounds: Tensor,
    attention_bias: Tensor | None = None,
    **options: Any,
) -> Tensor:
    padded = restore_padding(b, query, offsets)
    key, value = (x and restore_padding(b, x, offsets) for x in (key, value))
    options["mask_filter_value"] = -math.inf
    y, *_ = multi_head_attention(b, padded, key, value, bias, _lengths(b, bounds), attention_bias, **options)
    return _tokens_at(b, y, _places(b, query, offsets))


def _places(b: Builder, packed: Tensor, offsets: Tensor) -> Tensor:
    """Where each packed token lies in the padded batch."""
    return slice_axis(b, as_vector(b, offsets), 0, 0, sizes_of(b, packed, 0))


def _tokens_at(b: Builder, padded: Tensor, places: Tensor) -> Tensor:
    return b.Gather(reshaped(b, padded, -1, sizes_of(b, padded, 2)), places, 0)


def _lengths(b: Builder, bounds: Tensor) -> Tensor:
    return b.Subtract(slice_axis(b, bounds, 0, 1), slice_axis(b, bounds, 0, 0, -1))
