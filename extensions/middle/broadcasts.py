"""Removes Broadcasts that element-wise ops do by themselves, and element-wise ops that are decided beforehand."""

from __future__ import annotations

from functools import partial, reduce

import numpy as np

from mo.graph.dim import Shape, declared_alike, is_static
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.middle.matching import either_order, made_by
from mo.middle.passes import rule
from mo.ops.builder import Builder
from mo.ops.elementwise import Binary
from mo.ops.reshaping import Reshaping
from mo.ops.shape_rules import broadcast_shapes
from mo.utils.shape import as_scalar, join
from mo.utils.value_bounds import bounds

_MAX_INSPECTED = 1 << 14


def _joint_shape(node: Node, operands: list[Tensor]) -> Shape | None:
    if any(x.shape is None for x in operands):
        return None
    return node.graph.facts.resolve_all(reduce(partial(broadcast_shapes, node), (x.dims for x in operands)))


@rule(Binary, "Select", "Convert", "LogicalNot")
def broadcast_last(b: Builder, node: Node) -> Tensor | None:
    """Compute on the small tensor, and broadcast the result if that is still needed."""
    for idx, x in enumerate(node.inputs):
        if not (spread := made_by(x, "Broadcast")) or node.output.shape is None:
            continue
        operands = [*node.inputs[:idx], spread.inputs[0], *node.inputs[idx + 1 :]]
        shape = _joint_shape(node, operands)
        if shape == node.output.shape:
            return b.rebuild(node, *operands)
        if shape is not None and len(x.readers) == 1:
            small = b.rebuild(node, *operands)
            return b.Broadcast(small, spread.inputs[1], mode="bidirectional")
    return None


@rule("Broadcast")
def merge_broadcasts(b: Builder, node: Node) -> Tensor | None:
    inner = made_by(node.inputs[0], "Broadcast")
    if not inner or node.output.shape is None:
        return None
    merged = b.Broadcast(inner.inputs[0], node.inputs[1], mode="bidirectional")
    return merged if merged.shape == node.output.shape else None


@rule("Transpose", "Slice", "Gather", Reshaping)
def fill_in_the_final_shape(b: Builder, node: Node) -> Tensor | None:
    """However a tensor filled with one number is rearranged, such as an RNN's first state, it is still such a fill."""
    fill, shape = made_by(node.inputs[0], "Broadcast"), node.output.shape
    if not fill or fill.meta.workarounds or fill.inputs[0].scalar is None:
        return None
    if shape is None or (known := fill.inputs[1].elements) is None:
        return None
    numbers = [size for size in shape if isinstance(size, int)]
    pool = [*known, *numbers]
    if not set(shape) <= set(pool) or any(x.constant is None for x in node.inputs[1:]):
        return None
    target = b.Gather(join(b, fill.inputs[1], numbers), [pool.index(size) for size in shape], 0)
    return b.Broadcast(as_scalar(b, fill.inputs[0]), target)


@rule("Broadcast")
def broadcast_one_way(b: Builder, node: Node) -> Tensor | None:
    """The CPU plugin runs a bidirectional Broadcast as two ops, and takes 1 over 0 where it knows the sizes."""
    x, target = node.inputs
    shape = node.output.shape
    if node.mode != "bidirectional" or shape is None or not (is_static(shape) or target.elements == shape):
        return None
    return b.Broadcast(x, list(shape) if is_static(shape) else target)


def _uniform(x: Tensor) -> object:
    """The value of a constant whose elements are all the same, else None."""
    value = x.constant
    if not isinstance(value, np.ndarray) or not 0 < value.size <= _MAX_INSPECTED:
        return None
    first = value.item(0)
    return first if first == value.item(-1) and (value == first).all() else None


@rule(Binary)
def drop_neutral_operand(b: Builder, node: Node) -> Tensor | None:
    neutral = node.definition.neutral
    for x, other in either_order(node) if neutral is not None else ():
        if x.shape is not None and x.shape == node.output.shape and _uniform(other) == neutral:
            return x
    return None


@rule("Select")
def decide_select(b: Builder, node: Node) -> Tensor | None:
    condition, then, otherwise = node.inputs
    if (truth := _uniform(condition)) is not None or then is otherwise:
        chosen = then if truth else otherwise
        if condition.shape == () and declared_alike(chosen.shape, node.output.shape):  # a frozen switch
            return chosen
        return chosen if chosen.shape is not None and chosen.shape == node.output.shape else None
    negation = made_by(condition, "LogicalNot")
    return b.Select(negation.inputs[0], otherwise, then) if negation else None


@rule("Less", "LessEqual", "Greater", "GreaterEqual")
def decide_comparison(b: Builder, node: Node) -> Tensor | None:
    """An integer tensor whose bounds lie on one side of a number, such as a Range from 0 and `>= 0`."""
    x, limit = node.inputs
    if x.dtype.kind != "i" or limit.scalar is None or x.shape is None or x.shape != node.output.shape:
        return None
    answers = {bool(node.definition.function(end, limit.scalar)) for end in bounds(x)}
    return b.Broadcast(answers.pop(), b.ShapeOf(x)) if len(answers) == 1 else None


@rule("Tile")
def tile_by_broadcasting(b: Builder, node: Node) -> Tensor | None:
    """Repeating only axes of size 1 is a Broadcast."""
    x, repeats = node.inputs
    counts = repeats.elements
    if x.shape is None or not counts or len(counts) != x.rank:
        return None
    is_broadcast = all(1 in pair for pair in zip(x.shape, counts, strict=True))
    return b.Broadcast(x, repeats, mode="bidirectional") if is_broadcast else None
