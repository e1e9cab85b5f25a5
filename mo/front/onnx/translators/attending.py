"""The parts that all the attention ops share. Tensors are laid out as [batch, heads, sequence, head size].

Attention is built as MatMul, Softmax, MatMul. A later rule fuses that wherever the fused op is exactly equivalent.
"""

from __future__ import annotations

import math
from functools import reduce
from typing import Any, NamedTuple

from mo.error import Error
from mo.graph.dim import at_most, may_be
from mo.graph.port import Tensor
from mo.graph.types import F32, DType
from mo.lowering.operands import cast, positions, slice_axis
from mo.ops.builder import Builder
from mo.utils import shape

SWAP_HEADS_AND_SEQUENCE = [0, 2, 1, 3]


class Attended(NamedTuple):
    """The result of attention, and the stages on the way to it."""

    products: Tensor
    capped: Tensor
    logits: Tensor
    weights: Tensor
    output: Tensor


def split_heads(b: Builder, x: Tensor, heads: int | Tensor) -> Tensor:
    """From [batch, sequence, heads * head size]."""
    if isinstance(heads, int) and heads < 1:
        raise Error("the number of heads must be given, and positive")
    target = shape.join(b, 0, 0, heads, b.Divide(shape.sizes_of(b, x, 2), heads))
    return b.Transpose(b.Reshape(x, target), SWAP_HEADS_AND_SEQUENCE)


def merge_heads(b: Builder, x: Tensor) -> Tensor:
    width = b.Multiply(shape.sizes_of(b, x, 1), shape.sizes_of(b, x, 3))
    return b.Reshape(b.Transpose(x, SWAP_HEADS_AND_SEQUENCE), shape.join(b, 0, 0, width))


def length(b: Builder, x: Tensor) -> Tensor:
    return shape.sizes_of(b, x, 2)


def appended(b: Builder, past: Tensor | None, x: Tensor) -> Tensor:
    return x if past is None else b.Concat(past, x, axis=2)


def token_indices(b: Builder, x: Tensor) -> Tensor:
    return positions(b, length(b, x))


def per_batch(b: Builder, x: Tensor) -> Tensor:
    """One integer for each batch entry, shaped to broadcast over the scores."""
    return b.Reshape(shape.as_int64(b, x), [-1, 1, 1, 1], special_zero=False)


def placed(b: Builder, query: Tensor, offset: Tensor | int) -> Tensor:
    """The position of each query among the keys, as a column."""
    return b.Add(b.Unsqueeze(token_indices(b, query), [1]), offset)


def window(b: Builder, own: Tensor, key: Tensor, before: int, after: int) -> list[Tensor]:
    """Conditions that keep each query to the keys around its `own` position. A reach of -1 has no limit."""
    if before < 0 and after < 0:
        return []
    keys = token_indices(b, key)
    conditions = [b.GreaterEqual(keys, b.Subtract(own, before))] if before >= 0 else []
    return conditions + ([b.LessEqual(keys, b.Add(own, after))] if after >= 0 else [])


def masked(b: Builder, bias: Tensor | None, conditions: list[Tensor], dtype: DType) -> Tensor | None:
    """`bias` where all conditions hold, and minus infinity elsewhere."""
    if not conditions:
        return bias
    return b.Select(reduce(b.LogicalAnd, conditions), bias or b.const(0, dtype), -math.inf)


def attend(
    b: Builder,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    bias: Tensor | None = None,
    scale: float | None = None,
    softcap: float = 0,
    sink: Tensor | None = None,
) -> Attended:
    """Several query heads may share a key head. `sink` is one more logit for each head, which has no value."""
    for x, y, axes in ((query, key, (0, 3)), (key, value, (0, 1, 2))):
        for axis in axes:
            b.graph.facts.equate(x.dims[axis], y.dims[axis], "to attend, the sizes")
    key, value = (_repeat_heads(b, x, shape.sizes_of(b, query, 1)) for x in (key, value))
    factor: Any = scale
    if scale is None:
        width = cast(b, shape.sizes_of(b, query, 3), F32)
        factor = cast(b, b.Power(width, -0.5), query.dtype)
    products = b.MatMul(b.Multiply(query, factor), key, transpose_b=True)
    capped = b.Multiply(b.Tanh(b.Divide(products, softcap)), softcap) if softcap > 0 else products
    logits = capped if bias is None else b.Add(capped, bias)
    if sink is None:
        weights = b.Softmax(logits, axis=-1)
    else:
        column = shape.join(b, shape.sizes_between(b, logits, 0, 3), 1)
        extended = b.Concat(b.Broadcast(b.Reshape(sink, [-1, 1, 1]), column), logits, axis=-1)
        weights = slice_axis(b, b.Softmax(extended, axis=-1), 3, 1)
    output = b.MatMul(cast(b, weights, value.dtype), value)
    if may_be(key.dims[2], 0) and not at_most(query.dims[2], key.dims[2]):
        output = _zero_without_keys(b, output, key)
    return Attended(products, capped, logits, weights, cast(b, output, query.dtype))


def _zero_without_keys(b: Builder, output: Tensor, key: Tensor) -> Tensor:
    """Without keys the CPU plugin skips the product, and any Select that it has fused with it. So replace the rows."""
    rows = b.Select(b.Equal(length(b, key), 0), length(b, output), 0)
    return b.Pad(output, shape.join(b, 0, 0, b.Negative(rows), 0), shape.join(b, 0, 0, rows, 0))


def _repeat_heads(b: Builder, x: Tensor, heads: Tensor) -> Tensor:
    own = shape.sizes_of(b, x, 1)
    if own.elements == heads.elements:
        return x
    if own.scalar is not None and heads.scalar is not None and (not own.scalar or heads.scalar % own.scalar):
        raise Error(f"{heads.scalar} query heads cannot share {own.scalar} key heads evenly")
    repeats = shape.join(b, 1, 1, b.Divide(heads, own), 1, 1)
    repeated = b.Broadcast(b.Unsqueeze(x, [2]), repeats, mode="bidirectional")
    target = shape.join(b, shape.sizes_of(b, x, 0), heads, shape.sizes_between(b, x, 2))
    return b.Reshape(repeated, target, special_zero=False)


def rotate(b: Builder, x: Tensor, cos: Tensor, sin: Tensor, interleaved: bool, width: int | Tensor = 0) -> Tensor:
    """Rotate pairs among the first `width` features of each head, or all. Angles are [batch, sequence, pair]."""
    size = shape.sizes_of(b, x, 3)
    span = width if isinstance(width, Tensor) else b.const(width) if width else size
    is_partial, half = span.elements != size.elements, b.Divide(span, 2)
    turning = slice_axis(b, x, 3, 0, span) if is_partial else x
    cos, sin = (b.Unsqueeze(slice_axis(b, table, -1, 0, half), [1]) for table in (cos, sin))

    def paired(first: Tensor, second: Tensor) -> Tensor:
        if not interleaved:
            return b.Concat(first, second, axis=-1)
        pairs = b.Concat(b.Unsqueeze(first, [4]), b.Unsqueeze(second, [4]), axis=-1)
        return b.Reshape(pairs, shape.join(b, 0, 0, 0, span))

    # The runtime fuses the halves only when they come from two Slices.
    first = slice_axis(b, turning, 3, 0, step=2) if interleaved else slice_axis(b, turning, 3, 0, half)
    second = slice_axis(b, turning, 3, 1, step=2) if interleaved else slice_axis(b, turning, 3, half)
    turned = b.Add(
        b.Multiply(turning, paired(cos, cos)), b.Multiply(paired(b.Negative(second), first), paired(sin, sin))
    )
    return b.Concat(turned, slice_axis(b, x, 3, span), axis=-1) if is_partial else turned
