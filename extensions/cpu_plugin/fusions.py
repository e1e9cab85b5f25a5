"""Keeps graphs out of the patterns that the CPU plugin's own optimizations rewrite wrongly."""

from __future__ import annotations

from mo.graph.dim import product
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import INT32_MAX, is_float
from mo.middle.matching import made_by
from mo.middle.passes import graph_pass, rule, workaround
from mo.ops.activation import Parametric
from mo.ops.builder import Builder
from mo.ops.elementwise import Elementwise
from mo.ops.reduction import Reduce
from mo.ops.reshaping import Reshaping

_BY_CHANNEL = ("BatchNormInference", "PRelu")  # their vectors lie along axis 1


@rule(Reduce)
def count_axes_from_the_front(b: Builder, node: Node) -> Tensor | None:
    """The plugin moves a reshape past a reduction without adjusting negative axes."""
    x, axes = node.inputs
    listed = axes.ints
    if not listed or min(listed) >= 0 or x.shape is None or not made_by(x, Reshaping):
        return None
    return b.rebuild(node, x, [axis % x.rank for axis in listed])


@workaround("MatMul")
def shield_matmul_from_channel_terms(b: Builder, node: Node) -> Tensor | None:
    """From rank 4 on, the plugin fuses a later term on axis 1 into a linear layer, and applies it to the last axis."""
    x, weights = node.inputs
    rank = len(node.output.shape or ())
    if rank < 4 or weights.rank < 2 or product(weights.dims[:-2]) != 1 or not _meets_channel_term(node.output):
        return None
    raised = b.Unsqueeze(weights, list(range(rank + 1 - weights.rank)))  # on `x`, it would cancel against the Squeeze
    return b.Squeeze(b.rebuild(node, x, raised), [0])


@workaround(Reduce)
def shield_reduction_from_channel_terms(b: Builder, node: Node) -> Tensor | None:
    """At rank 3, the plugin fuses a later term on axis 1 into a reduction, and loses track of the channels."""
    x, axes = node.inputs
    if len(x.shape or ()) != 3 or not axes.ints or node.output.rank < 2 or not _meets_channel_term(node.output):
        return None
    listed = sorted({axis % 3 for axis in axes.ints} | {3})
    reduced = b.make(node.definition, b.Unsqueeze(x, [3]), listed, keep_dims=True)[0]
    return b.Squeeze(reduced, [3] if node.keep_dims else listed)


def _meets_channel_term(x: Tensor) -> bool:
    """Whether the element-wise ops that alone follow `x` have a constant that varies along axis 1 only."""
    while len(x.readers) == 1:
        node = next(iter(x.readers)).node
        if node.type == "MatMul" and node.inputs[1] is x and node.output.shape:  # a scale after it moves to `x`
            x = node.output
            continue
        if node.type in _BY_CHANNEL and node.inputs[1].shape == x.dims[1:2] != (1,):
            return True
        if not node.is_op(Elementwise, Parametric) and node.type not in (
            *_BY_CHANNEL,
            "FakeQuantize",
        ):
            return False
        for term in node.inputs:
            if term.constant is not None and [i for i in range(-term.rank, 0) if term.dims[i] != 1] == [1 - x.rank]:
                return True
        if (x := node.output).shape is None:
            break
    return False


@rule("Add", "Subtract", "Multiply", "Divide", "Minimum", "Maximum")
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


@workaround("Convolution")
def sample_before_pointwise_convolution(b: Builder, node: Node) -> Tensor | None:
    """The plugin moves the stride of a 1x1 convolution to the layers before it, and forgets its padding."""
    x, weights = node.inputs
    if max(node.strides) == 1 or node.auto_pad != "explicit" or not any((*node.pads_begin, *node.pads_end)):
        return None
    if product(weights.dims[2:]) != 1:
        return None
    zeros, ones = [0] * len(node.strides), [1] * len(node.strides)
    padded = b.Pad(x, [0, 0, *node.pads_begin], [0, 0, *node.pads_end])
    sampled = b.Slice(padded, zeros, [INT32_MAX] * len(zeros), list(node.strides), list(range(2, weights.rank)))
    return b.Convolution(sampled, weights, strides=ones, dilations=ones, pads_begin=zeros, pads_end=zeros)


@graph_pass()
def unshare_scalars(graph: Graph) -> None:
    """The plugin fails to compile an attention block in which ops before and after the Softmax share a number."""
    if not graph.of_type("Softmax", "ScaledDotProductAttention"):
        return
    for node in graph.of_type("Const"):
        number = node.output
        if len(number.readers) > 1 and is_float(number.dtype) and number.scalar is not None:
            b = Builder(graph, node.name, simplify=False)
            for port in list(number.readers)[1:]:
                graph.replace(number, b.const(number.constant), [port])


@workaround("RandomUniform")
def shield_random_bounds(b: Builder, node: Node) -> Tensor | None:
    """The plugin folds arithmetic into the bounds, and fails if that swaps them. Maximum changes no draw."""
    is_exposed = any(reader.type in ("Add", "Multiply", "Convert") for reader in node.readers())
    return b.Maximum(node.output, node.inputs[1]) if is_exposed else None
