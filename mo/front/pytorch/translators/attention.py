"""Scaled dot-product attention, and the kernels that decomposing may choose for it."""

from __future__ import annotations

from typing import Any

from mo.front.common.translation import Translation
from mo.front.pytorch.operands import Scalar, aten, promoted, refuse_training, stated_argument, typed
from mo.graph.port import Tensor
from mo.graph.types import BOOL
from mo.lowering import attention
from mo.lowering.operands import product_of, reshaped
from mo.utils import shape

_KERNELS = ("flash_attention", "flash_attention_for_cpu", "efficient_attention", "cudnn_attention", "attention_math")


@aten("scaled_dot_product_attention", *(f"_scaled_dot_product_{kernel}" for kernel in _KERNELS))
def scaled_dot_product_attention(
    b: Translation,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attn_mask: Tensor | None = None,
    dropout_p: float = 0,
    is_causal: bool = False,
    scale: Scalar | None = None,
    enable_gqa: bool = False,
    **for_gradients: Any,
) -> Tensor:
    """As in PyTorch since 2.5, a query whose keys are all masked gives zeros."""
    if dropout_p:
        raise refuse_training("drops weights at random")
    operands = _broadcast(b, promoted(b, query, key, value), enable_gqa)
    leading = shape.sizes_between(b, operands[0], 0, -2)
    q, k, v = (_with_heads(b, x, enable_gqa) for x in operands)
    mask = attn_mask and _fitted_mask(b, attn_mask, operands[0], enable_gqa)
    if isinstance(scale, Tensor):
        q, scale = b.Multiply(q, typed(b, scale, q.dtype)), 1.0
    visible = attention.window(b, attention.query_positions(b, q), k) if is_causal else []
    bias = typed(b, mask, q.dtype) if mask and mask.dtype != BOOL else None
    visible += [mask] if mask and not bias else []
    y = attention.attend(b, q, k, v, bias, visible, scale=scale, zeroes_blind_queries=bool(mask)).output
    return y if operands[0].rank == 4 else reshaped(b, y, leading, shape.sizes_between(b, y, 2))


def _broadcast(b: Translation, operands: list[Tensor], shares_heads: bool) -> list[Tensor]:
    """The query, key and value with the same sizes before their matrices, but for heads that are shared."""
    own = 2 + shares_heads
    stated = [stated_argument(b, place).sizes[:-own] for place in range(3)]
    stretches = any(1 in sizes and set(sizes) != {1} for sizes in zip(*stated, strict=False))
    if len(set(map(len, stated))) == 1 and not stretches:
        for x in operands[1:]:
            for size, other in zip(operands[0].dims[:-own], x.dims, strict=False):
                b.graph.facts.equate(size, other, "to attend, the sizes")
        return operands
    for sizes in [shape.join(b, shape.sizes_between(b, x, 0, -own), [1] * own) for x in operands]:
        operands = [b.Broadcast(x, sizes, mode="bidirectional") for x in operands]
    return operands


def _with_heads(b: Translation, x: Tensor, shares_heads: bool) -> Tensor:
    """`x` as [batch, heads, sequence, head size]."""
    if x.rank < 4:
        return b.Unsqueeze(x, [0, 1] if x.rank == 2 else [0 if shares_heads else 1])
    if x.rank == 4:
        return x
    return reshaped(b, x, product_of(b, shape.sizes_between(b, x, 0, -3)), shape.sizes_between(b, x, -3))


def _fitted_mask(b: Translation, mask: Tensor, query: Tensor, shares_heads: bool) -> Tensor:
    if query.rank > 4 and mask.rank > 3:
        mask = b.Broadcast(mask, shape.join(b, shape.sizes_between(b, query, 0, -3), 1, 1, 1), mode="bidirectional")
    return _with_heads(b, mask, shares_heads) if mask.rank > 4 or mask.rank == query.rank == 3 else mask
