"""Keeps graphs out of the patterns that the CPU plugin's own optimizations rewrite wrongly."""

from __future__ import annotations

from mo.graph.dim import declared_alike, hinted, may_be, product
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import F32, is_float
from mo.graph.walk import data_inputs, may_come_from
from mo.middle.matching import made_by, with_constant
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.ops.convolution import Convolving
from mo.ops.reduction import Reduce
from mo.ops.reshaping import Reshaping
from mo.utils import shape

from .barriers import after_followers, barrier, followers, fusible_inputs, sole_reader

_BY_CHANNEL = ("BatchNormInference", "PRelu")  # their vectors lie along axis 1


@workaround(Reduce)
def count_axes_from_the_front(b: Builder, node: Node) -> Tensor | None:
    """The plugin moves a reshape past a reduction without adjusting negative axes."""
    x, axes = node.inputs
    listed = axes.ints
    if not listed or min(listed) >= 0 or x.shape is None or not made_by(x, Reshaping):
        return None
    return b.rebuild(node, x, [axis % x.rank for axis in listed])


@workaround(Reduce)
def restore_reduced_axes_afterwards(b: Builder, node: Node) -> Tensor | None:
    """The plugin moves added axes past a reduction, and then counts them as if it kept none of its own."""
    x, axes = node.inputs
    if not node.keep_dims or not axes.ints or x.shape is None or not made_by(x, Reshaping):
        return None
    listed = sorted(axis % x.rank for axis in axes.ints)
    later_sizes = [hinted(x.dims[axis]) for axis in range(listed[0], x.rank) if axis not in listed]
    if 1 not in later_sizes or len(x.node.inputs[0].shape or ()) >= x.rank:
        return None
    return b.Unsqueeze(b.rebuild(node, x, listed, keep_dims=False), listed)


@workaround("MatMul")
def multiply_by_a_column(b: Builder, node: Node) -> Tensor | None:
    """The plugin folds a later scale into a constant vector as if that were a matrix, and so changes the rank."""
    x, weights = node.inputs
    if len(weights.shape or ()) != 1 or weights.constant is None:
        return None
    if all(reader.type == "Result" for reader in node.readers()):  # another rule may yet put a scale before any other
        return None
    return b.Squeeze(barrier(b, b.rebuild(node, x, b.Unsqueeze(weights, [1]), transpose_b=False)), [-1])


@workaround("MatMul")
def multiply_by_a_single_weight(b: Builder, node: Node) -> Tensor | None:
    """The plugin cannot compile a chain of linear layers that has a 1x1 matrix in it."""
    x, weights = node.inputs
    if weights.shape != (1, 1) or node.transpose_a or len(x.shape or ()) < 2 or not is_float(x.dtype):
        return None
    return b.Multiply(x, weights)


@workaround("MatMul")
def raise_stacked_weights(b: Builder, node: Node) -> Tensor | None:
    """In bf16 the plugin cannot compile one matrix of open size times a stack of constant ones. It can at rank 4."""
    x, weights = node.inputs
    if weights.constant is None or weights.rank != 3 or weights.dims[0] == 1 or len(x.shape or ()) not in (2, 3):
        return None
    if x.constant is not None or (x.rank == 3 and hinted(x.dims[0]) == weights.dims[0]):
        return None
    return b.Squeeze(b.rebuild(node, x, b.Unsqueeze(weights, [0])), [0])


@workaround("MatMul")
def shield_matmul_from_stretching_terms(b: Builder, node: Node) -> Tensor | None:
    """The plugin fuses a later term into a product whose last size is open, and fails if the term stretches that."""
    shape = node.output.shape
    if not shape or isinstance(shape[-1], int) or not may_be(hinted(shape[-1]), 1):
        return None
    terms = (term for later in followers(node.output) for term in later.inputs if term.constant is not None)
    return barrier(b, node.output) if any(term.dims[-1:] not in ((), (1,)) for term in terms) else None


@workaround("MatMul")
def shield_matmul_from_channel_terms(b: Builder, node: Node) -> Tensor | None:
    """From rank 4 on, the plugin fuses a later term on axis 1 into a linear layer, and applies it to the last axis."""
    x, weights = node.inputs
    rank = len(node.output.shape or ())
    if rank < 4 or weights.rank < 2 or hinted(product(weights.dims[:-2])) != 1 or not _meets_channel_term(node.output):
        return None
    raised = b.Unsqueeze(weights, list(range(rank + 1 - weights.rank)))  # on `x`, it would cancel against the Squeeze
    return b.Squeeze(b.rebuild(node, x, raised), [0])


@workaround(Reduce)
def shield_reduction_from_channel_terms(b: Builder, node: Node) -> Tensor | None:
    """At rank 3, the plugin fuses a later term on axis 1 into a reduction, and loses track of the channels."""
    x, axes = node.inputs
    if len(x.shape or ()) != 3 or not axes.ints or node.output.rank < 2:
        return None
    loses_batch = not node.keep_dims and axes.ints[0] % 3 == 0  # so that its channels come first
    if not _meets_channel_term(node.output) and not (loses_batch and _meets_channel_term(node.output, axis=0)):
        return None
    listed = sorted({axis % 3 for axis in axes.ints} | {3})
    reduced = b.rebuild(node, b.Unsqueeze(x, [3]), listed, keep_dims=True)
    return b.Squeeze(reduced, [3] if node.keep_dims else listed)


def _meets_channel_term(x: Tensor, axis: int = 1) -> bool:
    """Whether the fusible ops that alone follow `x` have a constant that varies along this axis only."""
    for node in followers(x):
        if node.output.shape is None:
            return False
        if (
            node.type in _BY_CHANNEL
            and node.inputs[1].shape != (1,)
            and declared_alike(node.inputs[1].shape, x.dims[1:2])
        ):
            return True
        for term in node.inputs:
            if term.constant is not None and [i for i in range(-term.rank, 0) if term.dims[i] != 1] == [axis - x.rank]:
                return True
        x = node.output
    reader = sole_reader(after_followers(x))
    if reader and reader.type == "MatMul" and reader.inputs[1] is x and reader.output.shape:
        return _meets_channel_term(reader.output)  # a scale after it moves to `x`
    return False


@workaround("Add", "Subtract", "Multiply", "Divide", "Minimum", "Maximum")
def raise_rank_explicitly(b: Builder, node: Node) -> Tensor | None:
    """The plugin fuses a constant term into the layer before it, and drops the axes that it adds."""
    x, term = sorted(node.inputs, key=lambda operand: operand.constant is not None)
    if term.constant is None or not x.shape or not is_float(x.dtype) or term.rank <= x.rank:
        return None
    axes = list(range(term.rank - x.rank))
    if product(term.dims[: len(axes)]) != 1:
        operands = [b.Unsqueeze(x, axes) if operand is x else term for operand in node.inputs]
        return b.rebuild(node, *operands)
    operands = [x if operand is x else b.Squeeze(term, axes) for operand in node.inputs]
    return b.Unsqueeze(b.rebuild(node, *operands), axes)


@workaround("Broadcast")
def raise_rank_before_broadcasting(b: Builder, node: Node) -> Tensor | None:
    """The plugin makes this a product with ones, which it fuses into the layer before, less the axes that it adds."""
    x, target = node.inputs
    added = len(target.ints or ()) - len(x.shape or ())
    if node.mode != "bidirectional" or not x.shape or added <= 0:
        return None
    return b.rebuild(node, b.Unsqueeze(x, list(range(added))), target)


@workaround("Broadcast")
def shield_products_from_broadcasts(b: Builder, node: Node) -> Tensor | None:
    """The plugin fuses those ones into a MatMul as if they were scales for its columns."""
    x, target, *_ = node.inputs
    if node.mode != "bidirectional" or not is_float(x.dtype):
        return None
    is_fused = may_come_from(x, lambda step: step.type == "MatMul", fusible_inputs)
    return b.rebuild(node, barrier(b, x), target) if is_fused else None


@workaround("RandomUniform")
def shield_random_bounds(b: Builder, node: Node) -> Tensor | None:
    """The plugin folds arithmetic into the bounds, and fails if that swaps them. Maximum changes no draw."""
    is_exposed = any(reader.is_op("Add", "Multiply", "Convert") for reader in node.readers())
    return b.Maximum(node.output, node.inputs[1]) if is_exposed else None


@workaround("Add")
def weigh_ones_by_the_bias(b: Builder, node: Node) -> Tensor | None:
    """A fused bias costs a MatMul its `precise` mark. Make it a row of the weights, which meets a column of ones."""
    if not node.meta.precise or node.output.dtype != F32 or (pair := with_constant(node)) is None:
        return None
    product, bias = pair[0].node, pair[1]
    if product.type != "MatMul" or not product.meta.precise or product.transpose_a:
        return None
    x, weights = product.inputs
    if weights.constant is None or weights.rank != 2 or x.shape is None or bias.rank > x.rank:
        return None
    inner = int(product.transpose_b)
    count = weights.dims[1 - inner]
    if any(size != 1 for size in bias.dims[:-1]) or bias.dims[-1:] not in ((), (1,), (count,)):
        return None
    b = b.annotated(precise=True)
    row = b.Unsqueeze(b.Broadcast(shape.as_vector(b, bias), [count]), [inner])
    ones = b.Broadcast(1.0, shape.join(b, shape.sizes_between(b, x, 0, -1), 1))
    return b.rebuild(product, b.Concat(x, ones, axis=-1), b.Concat(weights, row, axis=inner))


@workaround("Round")
def shield_rounding_from_layers(b: Builder, node: Node) -> Tensor | None:
    """Fused into a convolution or a product in int8 or bf16, rounding away from zero loses signs, or crashes."""
    if node.mode != "half_away_from_zero":
        return None
    is_fused = may_come_from(node.inputs[0], lambda step: step.is_op(Convolving, "MatMul"), _fused_or_moved_inputs)
    return b.rebuild(node, barrier(b, node.inputs[0])) if is_fused else None


def _fused_or_moved_inputs(node: Node) -> list[Tensor]:
    """The plugin also moves an element-wise op before the reshapes and transposes that follow a layer."""
    return fusible_inputs(node) or data_inputs(node)
