"""Equivalents for the reductions, and the Unique, that the CPU plugin gets wrong or rejects."""

from __future__ import annotations

import math

from mo.graph.dim import may_be
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import I32, is_float
from mo.graph.walk import origins
from mo.lowering.operands import cast, positions
from mo.middle.matching import made_by, with_constant
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.utils import shape

_BOUNDED = ("Sigmoid", "Tanh", "Softmax", "MVN")
_NEVER_NEGATIVE = ("Relu", "Abs", "Exp")


@workaround("ReduceMax", "ReduceMin")
def reach_infinite_extremes(b: Builder, node: Node) -> Tensor | None:
    """Reduce the halves, and double the result.

    The plugin starts from the last finite number, and so never yields the infinity beyond it. No half is that number,
    and its double overflows. An Add doubles, since the plugin would merge a Multiply with the next.
    """
    x, axes = node.inputs
    is_maximum = node.type == "ReduceMax"
    if not is_float(x.dtype) or all(_limits(reader, is_maximum) for reader in node.readers()):
        return None
    may_be_empty = x.shape is None or axes.ints is None or any(may_be(x.dims[axis], 0) for axis in axes.ints)
    if not may_be_empty and all(_has_limit(source.node, is_maximum) for source in origins(x)):
        return None
    half = b.rebuild(node, b.Multiply(x, 0.5), axes)
    return b.Add(half, half)


def _limits(node: Node, from_below: bool) -> bool:
    """Whether a node clamps its operand to a finite number, on that side."""
    if node.type == "Clamp":
        return math.isfinite(node.min if from_below else node.max)
    pair = with_constant(node) if node.type == ("Maximum" if from_below else "Minimum") else None
    return pair is not None and pair[1].scalar is not None and math.isfinite(pair[1].scalar)


def _has_limit(node: Node, from_below: bool) -> bool:
    return node.type in _BOUNDED or (from_below and node.type in _NEVER_NEGATIVE) or _limits(node, from_below)


@workaround("ReduceMax", "ReduceMin")
def reduce_three_joined_parts(b: Builder, node: Node) -> Tensor | None:
    """Join one of two parts twice. OpenVINO 2024.6 takes the extreme of two for that of each pair of their elements."""
    x, axes = node.inputs
    joined = made_by(x, "Concat")
    if joined is None or len(joined.inputs) != 2 or x.shape is None or len(axes.ints or ()) != 1:
        return None
    axis = joined.axis % x.rank
    lengths = [part.shape and part.dims[axis] for part in joined.inputs]
    if axes.scalar % x.rank != axis or lengths == [1, 1]:
        return None
    again = joined.inputs[lengths.index(1) if 1 in lengths else 0]
    return b.rebuild(node, b.rebuild(joined, *joined.inputs, again), axes)


@workaround("ReduceLogicalAnd", "ReduceLogicalOr")
def reduce_booleans_as_integers(b: Builder, node: Node) -> Tensor | None:
    """The logical reductions need constant axes."""
    x, axes = node.inputs
    if axes.constant is not None:
        return None
    op = "ReduceMin" if node.type == "ReduceLogicalAnd" else "ReduceMax"
    return b.Greater(b.make(op, cast(b, x, I32), axes, keep_dims=node.keep_dims)[0], 0)


@workaround("Unique")
def reorder_sorted_unique(b: Builder, node: Node) -> list[Tensor] | None:
    """The unsorted results are wrong when some are unused. Take the sorted ones in the order of first occurrence."""
    if node.sorted:
        return None
    x, *axis = node.inputs
    values, firsts, inverse, counts = b.make("Unique", x, *axis)
    marks = b.ScatterElementsUpdate(b.Multiply(inverse, 0), firsts, b.Add(firsts, 1), 0)
    firsts = b.Squeeze(b.NonZero(marks), [0])
    order = b.Gather(inverse, firsts, 0)
    places = b.ScatterElementsUpdate(order, order, positions(b, shape.sizes_of(b, order, 0)), 0)
    values = b.Gather(values, order, axis[0] if axis else 0)
    results = (values, firsts, b.Gather(places, inverse, 0), b.Gather(counts, order, 0))
    return [cast(b, result, output.dtype) for result, output in zip(results, node.outputs, strict=True)]
