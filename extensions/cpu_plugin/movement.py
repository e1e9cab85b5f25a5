"""Equivalents for the forms of data movement that the CPU plugin gets wrong or rejects."""

from __future__ import annotations

import numpy as np

from mo.graph.dim import hinted, product, roots
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import F32, INT64_MAX
from mo.lowering.operands import flipped, from_front, slice_axis
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.utils import shape

from ..middle.value_bounds import bounds


@workaround("Pad")
def crop_by_slicing(b: Builder, node: Node) -> Tensor | None:
    """A negative amount makes Pad write out of bounds."""
    x, before, after, *fill = node.inputs
    crops_front, crops_back = (bounds(amounts)[0] < 0 and amounts.shape != (0,) for amounts in (before, after))
    if not crops_front and not crops_back:
        return None
    before, after = shape.as_int64(b, before), shape.as_int64(b, after)
    padded = b.rebuild(node, x, b.Maximum(before, 0), b.Maximum(after, 0), *fill)
    starts = b.Maximum(b.Negative(before), 0)
    if after.constant is None:
        ends = b.Add(b.ShapeOf(padded), b.Minimum(after, 0))
    else:
        ends = b.Select(b.Less(after, 0), after, INT64_MAX)
    return b.Slice(padded, starts, ends, b.Broadcast(1, b.ShapeOf(before)))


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
    if not batch or hinted(product(x.dims[: len(batch)])) != 1 or axis.scalar is None:
        return None
    if all(x.dims[i] == indices.dims[i] == 1 for i in batch):
        return b.Gather(x, b.Squeeze(indices, list(batch)), axis)
    # The batch may yet grow. GatherND picks along the axis that follows it, and the axes between come last.
    first, picked, added = len(batch), axis.scalar % x.rank, indices.rank - len(batch)
    data = b.Transpose(x, [*batch, picked, *(i for i in range(first, x.rank) if i != picked)])
    places = from_front(b, shape.as_int64(b, indices), shape.sizes_of(b, x, picked))
    found = b.GatherND(data, b.Unsqueeze(places, [-1]), batch_dims=first)
    between, rest = range(first + added, picked + added), range(picked + added, found.rank)
    return b.Transpose(found, [*batch, *between, *range(first, first + added), *rest])


@workaround("GatherElements")
def trim_data_to_indices(b: Builder, node: Node) -> Tensor | None:
    """Indices may be shorter than the data on the other axes. The plugin would drop a Slice here, but keeps a split."""
    x, indices = node.inputs
    if x.shape is None or indices.shape is None:
        return None
    others = [axis for axis in range(x.rank) if axis != node.axis % x.rank]
    longer = [axis for axis in others if hinted(x.dims[axis]) != hinted(indices.dims[axis])]
    for axis in longer:
        x = b.VariadicSplit(x, axis, shape.join(b, shape.sizes_of(b, indices, [axis]), -1))
    return b.GatherElements(x, indices, axis=node.axis) if longer else None


@workaround("TopK")
def slice_for_top_none(b: Builder, node: Node) -> list[Tensor] | None:
    """TopK rejects a k of 0 unless the data is empty. Where that may happen, take one element and drop it again."""
    x, k = node.inputs
    if x.shape is None:
        return None
    if set(roots(hinted(node.outputs[0].dims[node.axis]))) <= {root for size in x.shape for root in roots(size)}:
        return None
    count = shape.as_int64(b, shape.as_scalar(b, k))
    some = b.Minimum(b.Maximum(count, 1), shape.sizes_of(b, x, node.axis))
    tops = b.rebuild_all(node, x, some)
    return [b.Slice(top, [0], shape.as_vector(b, count), [1], [node.axis]) for top in tops]


@workaround("Tile")
def tile_by_stretching(b: Builder, node: Node) -> Tensor | None:
    """From rank 4 on, Tile yields garbage for computed repeats on three axes, and where it mistakes the layout.

    It does that if channels first and channels last are alike: for a single channel, or a single pixel.
    """
    x, repeats = node.inputs
    rank = len(node.output.shape or ())
    if rank < 4 or repeats.shape != (rank,) or x.rank != rank:
        return None
    axes = [axis for axis, count in enumerate(repeats.elements or [None] * rank) if count != 1]
    is_ambiguous = 1 in (hinted(x.dims[1]), hinted(product(x.dims[2:])))
    if not is_ambiguous and (repeats.constant is not None or len(axes) <= 2):
        return None
    sizes, counts = b.ShapeOf(x), shape.as_int64(b, repeats)
    picks = [pick for axis in range(rank) for pick in [rank + axis] * (axis in axes) + [axis]]
    spaced = b.Unsqueeze(x, [place for place, pick in enumerate(picks) if pick >= rank])
    stretched = b.Broadcast(spaced, b.Gather(b.Concat(sizes, counts, axis=0), picks, 0))
    return b.Reshape(stretched, b.Multiply(sizes, counts), special_zero=False)


@workaround("Slice")
def slice_forwards(b: Builder, node: Node) -> Tensor | None:
    """The plugin underestimates the length of a backward slice whose bounds are computed, or lie before the front."""
    x, start, stop, step, *named = node.inputs
    if (steps := step.ints) is None or min(steps, default=0) >= 0:
        return None
    if (axes := named[0].ints if named else list(range(len(steps)))) is None:
        return None
    spans = list(zip(start.ints or (), stop.ints or (), steps, strict=False))  # none, if a bound is computed
    if spans and not any(by < 0 and first <= last < 0 for first, last, by in spans):
        return None
    for place, (axis, by) in enumerate(zip(axes, steps, strict=True)):
        first, last = (shape.as_int64(b, b.Gather(ends, [place], 0)) for ends in (start, stop))
        if by < 0:
            final = b.Subtract(shape.sizes_of(b, x, [axis]), 1)
            x, first, last = flipped(b, x, axis), b.Minimum(b.Subtract(-1, first), final), b.Subtract(-1, last)
        x = slice_axis(b, x, axis, first, last, abs(by))
    return x
