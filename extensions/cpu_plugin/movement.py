"""Equivalents for the forms of Pad, Tile, Slice and ReverseSequence that the CPU plugin gets wrong or rejects."""

from __future__ import annotations

import numpy as np

from mo.graph.dim import hinted, product
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import F32, INT64_MAX
from mo.lowering.operands import flipped, positions, slice_axis
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.utils import shape
from mo.utils.value_bounds import bounds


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
            final = b.Maximum(b.Subtract(shape.sizes_of(b, x, [axis]), 1), 0)  # a -1 would hide the length
            x, first, last = flipped(b, x, axis), b.Minimum(b.Subtract(-1, first), final), b.Subtract(-1, last)
        x = slice_axis(b, x, axis, first, last, abs(by))
    return x


@workaround("ReverseSequence")
def reverse_integers_by_gathering(b: Builder, node: Node) -> Tensor | None:
    """ReverseSequence takes its data through floats."""
    x, lengths = node.inputs
    if x.dtype.kind not in "iu" or x.shape is None:
        return None
    leading = [node.batch_axis % x.rank, node.seq_axis % x.rank]
    order = [*leading, *(axis for axis in range(x.rank) if axis not in leading)]
    steps = positions(b, shape.sizes_of(b, x, node.seq_axis))
    mirrored = b.Subtract(b.Unsqueeze(b.Subtract(shape.as_int64(b, lengths), 1), [1]), steps)
    picked = b.Gather(b.Transpose(x, order), b.Select(b.Less(mirrored, 0), steps, mirrored), 1, batch_dims=1)
    return b.Transpose(picked, [order.index(axis) for axis in range(x.rank)])
