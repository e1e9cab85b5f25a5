"""Scaled dot-product attention and its masks. Tensors are laid out as [batch, heads, sequence, head size].

Attention is built as MatMul, Softmax, MatMul. A later rule fuses that wherever the fused op is exactly equivalent.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import reduce
from typing import Any, NamedTuple

from mo.error import Error, ShapeError
from mo.graph.dim import declared_alike, hinted
from mo.graph.port import Tensor
from mo.graph.types import F16, F32, DType
from mo.graph.walk import origins
from mo.lowering.operands import cast, positions, slice_axis
from mo.ops.builder import Builder
from mo.utils import shape

SWAP_HEADS_AND_SEQUENCE = [0, 2, 1, 3]
_LOWEST_BF16 = -(2 - 2**-7) * 2.0**127


class Attended(NamedTuple):
    """The result of attention, and the stages on the way to it."""

    products: Tensor
    capped: Tensor
    logits: Tensor
    weights: Tensor
    output: Tensor


# Heads


def split_heads(b: Builder, x: Tensor, heads: int | Tensor) -> Tensor:
    """From [batch, sequence, heads * head size]."""
    if isinstance(heads, int) and heads < 1:
        raise Error("the number of heads must be given, and positive")
    target = shape.join(b, 0, 0, heads, b.Divide(shape.sizes_of(b, x, 2), heads))
    return b.Transpose(b.Reshape(x, target), SWAP_HEADS_AND_SEQUENCE)


def merge_heads(b: Builder, x: Tensor) -> Tensor:
    """To [batch, sequence, heads * head size]."""
    width = b.Multiply(shape.sizes_of(b, x, 1), shape.sizes_of(b, x, 3))
    return b.Reshape(b.Transpose(x, SWAP_HEADS_AND_SEQUENCE), shape.join(b, 0, 0, width))


def with_past(b: Builder, past: Tensor | None, x: Tensor) -> Tensor:
    """Keys or values, after those of a cache."""
    return x if past is None else b.Concat(past, x, axis=2)


# Masks. Positions are integers throughout, and a condition broadcasts to [batch, heads, queries, keys].


def sequence_length(b: Builder, x: Tensor) -> Tensor:
    return shape.sizes_of(b, x, 2)


def token_indices(b: Builder, x: Tensor) -> Tensor:
    return positions(b, sequence_length(b, x))


def per_batch(b: Builder, x: Tensor) -> Tensor:
    """One integer for each batch entry, shaped to broadcast over the scores."""
    return b.Reshape(shape.as_int64(b, x), [-1, 1, 1, 1], special_zero=False)


def query_positions(b: Builder, query: Tensor, offset: Tensor | int = 0) -> Tensor:
    """The position of each query among the keys, as a column, given that of the first."""
    return b.Add(b.Unsqueeze(token_indices(b, query), [1]), offset)


def window(b: Builder, own: Tensor, key: Tensor, before: int = -1, after: int = 0) -> list[Tensor]:
    """Conditions that keep each query to the keys around its `own` position: by default, a causal mask.

    A reach of -1 has no limit.
    """
    if before < 0 and after < 0:
        return []
    keys = token_indices(b, key)
    conditions = [b.GreaterEqual(keys, b.Subtract(own, before))] if before >= 0 else []
    return conditions + ([b.LessEqual(keys, b.Add(own, after))] if after >= 0 else [])


def lowest_logit(dtype: DType) -> float:
    """The lowest mask value that stays finite when a score is added, or when the runtime rounds it to bf16."""
    return -(2.0**15) if dtype == F16 else _LOWEST_BF16


# Attention


def attend(
    b: Builder,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    bias: Tensor | None = None,
    visible: Sequence[Tensor] = (),
    *,
    scale: float | None = None,
    softcap: float = 0,
    sink: Tensor | None = None,
    hidden_logit: float = -math.inf,
    zeroes_blind_queries: bool = False,
) -> Attended:
    """softmax(query @ key.T * scale + bias) @ value. Several query heads may share a key head.

    bias                  is raised to `lowest_logit`, since a row that overflows to minus infinity gives NaN
    visible               conditions, which must all hold for a query to see a key
    scale                 by default 1 / sqrt(head size)
    softcap               bounds the scores by tanh, before the bias
    sink                  one more logit for each head, which has no value
    hidden_logit          the bias of a key that is not visible
    zeroes_blind_queries  a query that sees no key gives zeros; a bias of minus infinity then hides its key too
    """
    for x, y, axes in ((query, key, (0, 3)), (key, value, (0, 1, 2))):
        for axis in axes:
            b.graph.facts.equate(x.dims[axis], y.dims[axis], "to attend, the sizes")
    key, value = _repeat_heads(b, key, query), _repeat_heads(b, value, query)
    factor: Any = scale
    if scale is None:
        factor = cast(b, b.Power(cast(b, shape.sizes_of(b, query, 3), F32), -0.5), query.dtype)
    products = b.MatMul(b.Multiply(query, factor), key, transpose_b=True)
    capped = b.Multiply(b.Tanh(b.Divide(products, softcap)), softcap) if softcap > 0 else products

    if bias and zeroes_blind_queries:
        visible = [*visible, b.Greater(bias, -math.inf)]
    bias = bias and _kept_finite(b, bias)
    is_seen = reduce(b.LogicalAnd, visible) if visible else None
    if is_seen:
        bias = b.Select(is_seen, bias or b.const(0, query.dtype), hidden_logit)
    logits = b.Add(capped, bias) if bias else capped

    weights = _softmax(b, logits, sink)
    output = cast(b, b.MatMul(cast(b, weights, value.dtype), value), query.dtype)
    if is_seen and zeroes_blind_queries:
        sees_keys = b.ReduceLogicalOr(is_seen, [-1], keep_dims=True)
        weights, output = b.Select(sees_keys, weights, 0), b.Select(sees_keys, output, 0)
    return Attended(products, capped, logits, weights, output)


def _kept_finite(b: Builder, bias: Tensor) -> Tensor:
    lowest = lowest_logit(bias.dtype)
    is_safe = all(x.scalar is not None and x.scalar >= lowest for x in origins(bias))
    return bias if is_safe else b.Maximum(bias, lowest)


def _softmax(b: Builder, logits: Tensor, sink: Tensor | None) -> Tensor:
    if sink is None:
        return b.Softmax(logits, axis=-1)
    column = shape.join(b, shape.sizes_between(b, logits, 0, 3), 1)
    extended = b.Concat(b.Broadcast(b.Reshape(sink, [-1, 1, 1]), column), logits, axis=-1)
    return slice_axis(b, b.Softmax(extended, axis=-1), 3, 1)


def _repeat_heads(b: Builder, x: Tensor, query: Tensor) -> Tensor:
    """`x` with each head repeated for the query heads that share it."""
    if declared_alike(x.dims[1:2], query.dims[1:2]):
        return x
    own, wanted = hinted(x.dims[1]), hinted(query.dims[1])
    if isinstance(own, int) and isinstance(wanted, int) and (not own or wanted % own):
        raise ShapeError(f"{wanted} query heads cannot share {own} key heads evenly")
    heads = shape.sizes_of(b, query, 1)
    repeats = shape.join(b, 1, 1, b.Divide(heads, shape.sizes_of(b, x, 1)), 1, 1)
    repeated = b.Broadcast(b.Unsqueeze(x, [2]), repeats, mode="bidirectional")
    target = shape.join(b, shape.sizes_of(b, x, 0), heads, shape.sizes_between(b, x, 2))
    return b.Reshape(repeated, target, special_zero=False)
