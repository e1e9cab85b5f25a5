"""Fuses attention into ScaledDotProductAttention, where that is exactly equivalent."""

from __future__ import annotations

import math

from mo.graph.dim import at_most, declared_alike, hinted, may_be
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.middle.matching import either_order, made_by, made_only_for, number, unscaled
from mo.middle.passes import rule
from mo.ops.builder import Builder
from mo.utils.value_bounds import bounds

from .transposes import swap_of_last_axes, transpose

_TIE_THEM = "; --dims NAME=? says that the input axes of one name are equal"


def _scores(softmax: Node, is_guarded: bool = False) -> tuple[Node, float, Tensor | None] | None:
    """The MatMul, the scale and the mask of a Softmax over the last axis of `MatMul * scale + mask`."""
    logits = softmax.inputs[0]
    if not logits.shape or softmax.axis not in (-1, logits.rank - 1):
        return None
    add = (made_by if is_guarded else made_only_for)(logits, "Add")
    for scaled, mask in either_order(add) if add else [(logits, None)]:
        scores, scale = unscaled(scaled)
        if product := made_only_for(scores, "MatMul"):
            return product, scale, mask
    return None


@rule("MatMul")
def move_nan_guard(b: Builder, node: Node) -> Tensor | None:
    """PyTorch zeroes the NaNs of fully masked rows after the Softmax. The mask alone tells which rows those are."""
    guard = made_only_for(node.inputs[0], "Select")
    if not guard or node.transpose_a or len(node.inputs[1].shape or ()) < 2:
        return None
    if (softmax := _guarded_softmax(guard)) is None:
        return None
    weights = softmax.output
    if (found := _scores(softmax, is_guarded=True)) is None or ((mask := found[2]) is not None and not mask.shape):
        return None
    attended = b.rebuild(node, weights, node.inputs[1])
    if mask is None or bounds(mask)[0] > -math.inf:
        return attended
    return b.Select(b.ReduceLogicalOr(_visible(b, mask), [-1], keep_dims=True), attended, 0)


def _guarded_softmax(guard: Node) -> Node | None:
    """The Softmax whose NaNs a Select zeroes. Decomposed to Core ATen, it asks which rows have a finite logit."""
    test, zero, weights = guard.inputs
    if made_by(test, "IsNaN"):
        is_guard = test.node.inputs[0] is weights and number(zero, weights) == 0
        return made_by(weights, "Softmax") if is_guard else None
    test, weights, zero = guard.inputs
    softmax, rows = made_by(weights, "Softmax"), made_only_for(test, "ReduceLogicalOr")
    if not softmax or not rows or not rows.keep_dims or number(zero, weights) != 0 or not weights.shape:
        return None
    finite = made_only_for(rows.inputs[0], "NotEqual")
    if not finite or finite.inputs[0] is not softmax.inputs[0] or finite.inputs[1].scalar != -math.inf:
        return None
    return softmax if rows.inputs[1].ints in ([-1], [weights.rank - 1]) else None


def _visible(b: Builder, mask: Tensor) -> Tensor:
    if select := made_by(mask, "Select"):
        condition, then, otherwise = select.inputs
        if condition.shape == mask.shape and bounds(then)[0] > -math.inf and otherwise.scalar == -math.inf:
            return condition
    return b.Greater(mask, -math.inf)


@rule("MatMul")
def fuse_attention(b: Builder, node: Node) -> Tensor | None:
    softmax = made_by(node.inputs[0], "Softmax")
    if not softmax or softmax.meta.workarounds:
        return None
    if not (found := _scores(softmax)):
        return b.decline("its Softmax is not over the last axis of MatMul * scale + mask, or others read those scores")
    if len(softmax.output.readers) > 1:
        return b.decline("others read the attention's weights too")
    product, scale, mask = found
    (query, query_scale), (key, key_scale) = map(unscaled, product.inputs)
    value = node.inputs[1]
    if product.transpose_a or node.transpose_a or node.transpose_b:
        return b.decline("its queries, weights or values are transposed")
    if {len(x.shape or ()) for x in (query, key, value)} not in ({3}, {4}) or not is_float(value.dtype):
        return b.decline("its queries, keys and values are not all floats of rank 3, or all of rank 4")
    key = key if product.transpose_b else transpose(b, key, swap_of_last_axes(key.rank))
    if obstacle := _obstacle_to_kernel(query, key, value):
        return b.decline(obstacle)
    if not declared_alike(softmax.output.shape, product.output.shape):
        return b.decline("its mask may be larger than its scores" + _TIE_THEM)
    if mask is not None and mask.rank < 2:
        return b.decline("its mask has fewer than 2 axes")
    scale *= query_scale * key_scale
    width = query.dims[-1]
    if mask is None and isinstance(width, int) and math.isclose(scale, width**-0.5, rel_tol=1e-6):
        return b.ScaledDotProductAttention(query, key, value)
    return b.ScaledDotProductAttention(query, key, value, b.const(0, value.dtype) if mask is None else mask, scale)


def _obstacle_to_kernel(query: Tensor, key: Tensor, value: Tensor) -> str | None:
    """Unlike MatMul, the fused kernel does not broadcast its operands, and needs a key for every query."""
    if not declared_alike(query.dims[:-2], key.dims[:-2]):
        return "its queries and keys may differ in batch or heads" + _TIE_THEM
    if not declared_alike(key.dims[:-1], value.dims[:-1]):
        return "its keys and values may differ in batch, heads or length" + _TIE_THEM
    if may_be(key.dims[-2], 0) and not at_most(query.dims[-2], key.dims[-2]):
        return "it may have queries but no keys"
    if not all(isinstance(width := hinted(x.dims[-1]), int) and width != 0 for x in (query, value)):
        return "the width of its heads is open, or 0"
    return None
