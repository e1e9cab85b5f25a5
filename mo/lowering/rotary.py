"""Rotary position embeddings."""

from __future__ import annotations

from mo.graph.dim import declared_alike
from mo.graph.port import Tensor
from mo.lowering.attention import merge_heads, split_heads
from mo.lowering.operands import slice_axis
from mo.ops.builder import Builder
from mo.utils import shape


def rotary_embedding(
    b: Builder,
    x: Tensor,
    cos: Tensor,
    sin: Tensor,
    position_ids: Tensor | None = None,
    *,
    heads: int | Tensor = 0,
    interleaved: bool = False,
    width: int | Tensor = 0,
) -> Tensor:
    """Rotate pairs among the first `width` features of each head, or among all.

    x            [batch, heads, sequence, head size], or [batch, sequence, heads * head size] with `heads`
    cos, sin     [batch, sequence, pair], or tables of [position, pair] from which `position_ids` pick
    interleaved  a pair is two neighbours, and not one feature from each half
    """
    if position_ids:
        cos, sin = b.Gather(cos, position_ids, 0), b.Gather(sin, position_ids, 0)
    if x.rank == 3:
        return merge_heads(b, _rotate(b, split_heads(b, x, heads), cos, sin, interleaved, width))
    return _rotate(b, x, cos, sin, interleaved, width)


def _rotate(b: Builder, x: Tensor, cos: Tensor, sin: Tensor, interleaved: bool, width: int | Tensor) -> Tensor:
    span = width if isinstance(width, Tensor) else b.const(width) if width else shape.sizes_of(b, x, 3)
    is_partial, half = not declared_alike(span.elements, x.dims[3:]), b.Divide(span, 2)
    turning = slice_axis(b, x, 3, 0, span) if is_partial else x
    cos, sin = (b.Unsqueeze(slice_axis(b, table, -1, 0, half), [1]) for table in (cos, sin))

    def paired(first: Tensor, second: Tensor) -> Tensor:
        if not interleaved:
            return b.Concat(first, second, axis=-1)
        pairs = b.Concat(b.Unsqueeze(first, [4]), b.Unsqueeze(second, [4]), axis=-1)
        return b.Reshape(pairs, shape.join(b, 0, 0, 0, span))

    # Two Slices, and not a Split, are the form for which the runtime has a fused kernel.
    first = slice_axis(b, turning, 3, 0, step=2) if interleaved else slice_axis(b, turning, 3, 0, half)
    second = slice_axis(b, turning, 3, 1, step=2) if interleaved else slice_axis(b, turning, 3, half)
    turned = b.Add(
        b.Multiply(turning, paired(cos, cos)), b.Multiply(paired(b.Negative(second), first), paired(sin, sin))
    )
    return b.Concat(turned, slice_axis(b, x, 3, span), axis=-1) if is_partial else turned
