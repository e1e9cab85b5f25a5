"""Equivalents for the forms of data movement that the CPU plugin gets wrong or rejects."""

from __future__ import annotations

import numpy as np

from mo.graph.dim import low, roots
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import F32
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.utils import shape

_TO_THE_END = 2**31 - 128  # the largest bound that is the same in 32 bits and in f32


@workaround("Pad")
def crop_by_slicing(b: Builder, node: Node) -> Tensor | None:
    """A negative amount makes Pad write out of bounds."""
    x, before, after, *fill = node.inputs
    if all(map(_is_nonnegative, (before, after))):
        return None
    padded = b.Pad(x, b.Maximum(before, 0), b.Maximum(after, 0), *fill, pad_mode=node.pad_mode)
    starts, ends = b.Maximum(b.Negative(before), 0), b.Select(b.Less(after, 0), after, _TO_THE_END)
    return b.Slice(padded, starts, ends, b.Broadcast(b.const(1, before.dtype), b.ShapeOf(before)))


def _is_nonnegative(amounts: Tensor) -> bool:
    if amounts.node.type == "Maximum" and amounts.node.inputs[1].scalar == 0:
        return True
    return amounts.elements is not None and all(low(amount) >= 0 for amount in amounts.elements)


@workaround("Pad")
def select_padding_value(b: Builder, node: Node) -> Tensor | None:
    """Pad ignores a computed value, and rounds a constant one to f32."""
    if node.pad_mode != "constant" or len(node.inputs) < 4:
        return None
    x, before, after, fill = node.inputs
    if fill.scalar is not None and (x.dtype.kind not in "iu" or int(np.float32(fill.scalar)) == fill.scalar):
        return None
    is_inside = b.Pad(b.Broadcast(b.const(1, F32), b.ShapeOf(x)), before, after, 0)
    return b.Select(b.Equal(is_inside, 1), b.Pad(x, before, after, 0), fill)


@workaround("Gather")
def gather_without_a_batch_of_one(b: Builder, node: Node) -> Tensor | None:
    """On several threads, a Gather whose batch axes hold one element reads out of bounds."""
    x, indices, axis = node.inputs
    if not node.batch_dims or x.shape is None or indices.shape is None:
        return None
    batch = range(indices.rank)[: node.batch_dims]
    if not batch or any(x.dims[i] != 1 or indices.dims[i] != 1 for i in batch):
        return None
    return b.Gather(x, b.Squeeze(indices, list(batch)), axis)


@workaround("GatherElements")
def trim_data_to_indices(b: Builder, node: Node) -> Tensor | None:
    """Indices may be shorter than the data on the other axes. The plugin would drop a Slice here, but keeps a split."""
    x, indices = node.inputs
    if x.shape is None or indices.shape is None:
        return None
    longer = [axis for axis in range(x.rank) if axis != node.axis % x.rank and x.dims[axis] != indices.dims[axis]]
    for axis in longer:
        x = b.VariadicSplit(x, axis, shape.join(b, shape.sizes_of(b, indices, [axis]), -1))
    return b.GatherElements(x, indices, axis=node.axis) if longer else None


@workaround("TopK")
def slice_for_top_none(b: Builder, node: Node) -> list[Tensor] | None:
    """TopK rejects a k of 0 unless the data is empty. Where that may happen, take one element and drop it again."""
    x, k = node.inputs
    if x.shape is None:
        return None
    if set(roots(node.outputs[0].dims[node.axis])) <= {root for size in x.shape for root in roots(size)}:
        return None
    count = shape.as_int64(b, shape.as_scalar(b, k))
    some = b.Minimum(b.Maximum(count, 1), shape.sizes_of(b, x, node.axis))
    tops = b.rebuild_all(node, x, some)
    return [b.Slice(top, [0], shape.as_vector(b, count), [1], [node.axis]) for top in tops]


@workaround("Tile")
def tile_two_axes_at_a_time(b: Builder, node: Node) -> Tensor | None:
    """With computed repeats on three axes or more of a tensor of rank 4 or more, Tile yields garbage."""
    x, repeats = node.inputs
    rank = len(node.output.shape or ())
    if repeats.constant is not None or rank < 4 or repeats.shape != (rank,):
        return None
    axes = [axis for axis, count in enumerate(repeats.elements or [None] * rank) if count != 1]
    if len(axes) <= 2:
        return None
    for first in range(0, len(axes), 2):
        x = b.Tile(x, b.Select(np.isin(range(rank), axes[first : first + 2]), repeats, 1))
    return x
