"""Equivalents for the forms of pooling that the CPU plugin gets wrong or rejects."""

from __future__ import annotations

import math

import numpy as np

from mo.graph.dim import Symbol, atoms_of, may_be
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.lowering.operands import cast, positions, reshaped, slice_axis
from mo.lowering.windows import Window, pad_spatially, spatial_sizes
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.utils import shape


@workaround("MaxPool")
def pad_before_taking_indices(b: Builder, node: Node) -> list[Tensor] | None:
    """With its indices read, MaxPool leaves SAME padding out. Pad first, and look up which element each index means."""
    (x,) = node.inputs
    if not node.auto_pad.startswith("same") or not node.outputs[1].readers or x.shape is None:
        return None
    window = Window.of(x.rank - 2, node.strides, node.dilations, auto_pad=node.auto_pad)
    before, after = window.padding(b, spatial_sizes(b, x), b.const(node.kernel))
    if before.ints is not None and after.ints is not None:
        return b.rebuild_all(node, x, **window.padded(before.ints, after.ints)._asdict())
    lowest = -math.inf if is_float(x.dtype) else np.iinfo(x.dtype).min
    maxima, indices = b.rebuild_all(node, pad_spatially(b, x, before, after, lowest), **window.unpadded()._asdict())
    sizes, first = shape.sizes_between(b, x, node.axis), node.axis % x.rank
    numbers = reshaped(b, positions(b, b.ReduceProd(sizes, [0])), [1] * first, sizes)
    meant = pad_spatially(b, numbers, before, after)
    return [maxima, cast(b, b.Gather(shape.as_vector(b, meant), indices, 0), indices.dtype)]


@workaround("MaxPool", "AvgPool")
def pool_at_least_one_image(b: Builder, node: Node) -> list[Tensor] | None:
    """Pooling fails on an empty batch. Where the data may leave none, pool a blank image and drop it again."""
    (x,) = node.inputs
    if x.shape is None or not may_be(x.dims[0], 0):
        return None
    if {atom for atom in atoms_of(x.dims[0]) if isinstance(atom, Symbol)} <= _input_symbols(node.graph):
        return None
    count, zeros = shape.sizes_of(b, x, 0), [0] * x.rank
    padded = b.Pad(x, zeros, shape.join(b, b.Maximum(b.Subtract(1, count), 0), zeros[1:]), 0)
    return [slice_axis(b, y, 0, stop=count) for y in b.rebuild_all(node, padded)]


def _input_symbols(graph: Graph) -> set[object]:
    sizes = (size for node in graph.parameters for size in graph.facts.resolve_all(node.output.shape or ()))
    return {atom for size in sizes for atom in atoms_of(size)}
