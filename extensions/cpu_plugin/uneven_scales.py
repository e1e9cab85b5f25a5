"""Keeps the plugin from moving scales that vary along an axis, which it gets right only for a convolution's channels.

In a quantized model it leaves data as codes for as long as it can, and moves their scale past the ops that read them.
"""

from __future__ import annotations

import numpy as np

from mo.graph.graph import Node
from mo.graph.port import InPort, Tensor
from mo.graph.types import F32, is_float
from mo.graph.walk import NEARBY, downstream, may_come_from, upstream
from mo.middle.matching import made_by, with_constant
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.ops.convolution import Convolution, Convolving
from mo.ops.image import Blockwise
from mo.ops.quantization import is_single
from mo.ops.reduction import Reduce
from mo.ops.reshaping import Reshaping
from mo.utils.value_bounds import bounds

from .barriers import barrier, followers, fusible_inputs
from .narrow_weights import decompression, unpacking
from .quantization import coded_inputs, quantizers_behind

_ARITHMETIC = ("Add", "Subtract", "Multiply", "Divide")
_SCALING = ("Multiply", "Divide", "BatchNormInference")
_MIXING = (Blockwise, Convolving, Reduce, "AvgPool", "Gather", "Interpolate", "MatMul", "MaxPool", "Pad", "Slice")


@workaround("FakeQuantize")
def spell_out_uneven_grids(b: Builder, node: Node) -> Tensor | None:
    """With such limits the plugin is wrong in most ops that follow, and at open sizes takes only some axes."""
    x, *limits = node.inputs
    if x.shape is None or all(map(is_single, limits)) or any(limit.constant is None for limit in limits):
        return None
    low, high, first, last = (np.asarray(limit.constant, np.float64) for limit in limits)
    if _is_weight(x) or _only_feeds_channels(node) or (low >= high).any():
        return None
    top = node.levels - 1
    per_step, step = top / (high - low), (last - first) / top
    wide = b.Convert(barrier(b, x), destination_type=F32)
    steps = b.Add(b.Multiply(wide, b.const(per_step, F32)), b.const(-low * per_step, F32))
    codes = b.Round(b.Clamp(barrier(b, steps), min=0, max=top))
    y = b.Add(b.Multiply(codes, b.const(step, F32)), b.const(first, F32))
    return barrier(b, b.Convert(y, destination_type=x.dtype))


def _is_weight(x: Tensor) -> bool:
    stored = x.node.inputs[0] if x.node.type == "Convert" else x
    return stored.constant is not None or bool(decompression(stored))


def _only_feeds_channels(node: Node) -> bool:
    x, *limits = node.inputs

    def keeps_channels(port: InPort) -> bool:
        if port.node.type != "Pad":
            return port.node.type == "MaxPool"
        is_spatial = all((pads.ints or [])[:2] == [0, 0] for pads in port.node.inputs[1:3])
        return is_spatial and port.node.pad_mode != "constant"

    def is_fit(port: InPort) -> bool:
        if port.node.type == "Result":
            return may_come_from(x, lambda step: step.is_op(Convolution), fusible_inputs)
        return port.node.type == "ShapeOf" or keeps_channels(port) or (port.node.is_op(Convolution) and port.idx == 0)

    readers = downstream(node.outputs, keeps_channels)
    return all(map(is_fit, readers)) and all(_varies_only_along(limit, 1 - x.rank) for limit in limits)


def _varies_only_along(term: Tensor, axis: int) -> bool:
    return all(term.dims[at] == 1 for at in range(-term.rank, 0) if at != axis)


@workaround("FakeQuantize")
def shield_grids_from_uneven_terms(b: Builder, node: Node) -> Tensor | None:
    """The plugin folds the terms before a grid into its limits.

    It then misreads limits that have crossed, and those along an axis 1 whose size it does not know. After a layer it
    knows that size, and a barrier would cost the fusion.
    """
    x, *limits = node.inputs
    *steps, source = upstream([x], _folded_inputs, most=NEARBY)
    follows_layer = made_by(source, Convolving, "MatMul", "MVN")
    is_negated = any(y.node.type == "Negative" for y in steps)
    for y in steps:
        pair = made_by(y, *_ARITHMETIC) and with_constant(y.node)
        if not pair or is_single(term := pair[1]) or y.shape is None:
            continue
        is_crossing = y.node.is_op(*_SCALING) and (is_negated or bounds(term)[0] < 0)
        if _varies_only_along(term, 1 - y.rank) and (is_crossing or not follows_layer):
            return b.rebuild(node, barrier(b, x), *limits)
    return None


def _folded_inputs(node: Node) -> list[Tensor]:
    """With it, `upstream` follows the terms that the plugin may fold into a grid, and the limits that it may drop."""
    if node.is_op(*_ARITHMETIC) and (pair := with_constant(node)):
        return [pair[0]]
    return node.inputs if node.is_op("Relu", "Clamp", "Negative") else []


@workaround(*_SCALING, "Add", "Subtract")
def shield_uneven_factors_from_grids(b: Builder, node: Node) -> Tensor | None:
    """The plugin would fold such a factor, or such a term, into the grid before it."""
    if not _has_uneven_constant(node) or not any(map(quantizers_behind, data := coded_inputs(node))):
        return None
    return b.rebuild(node, *(barrier(b, x) if x in data else x for x in node.inputs))


@workaround(Reshaping, "Transpose", "Concat", *_MIXING)
def shield_readers_from_uneven_factors(b: Builder, node: Node) -> list[Tensor] | None:
    """In a model with a FakeQuantize anywhere, the plugin takes any constant factor for a scale that it may move."""
    if not node.graph.has_type("FakeQuantize"):
        return None
    scaled = [x for x in (node.inputs if node.type == "Concat" else node.inputs[:1]) if _is_unevenly_scaled(x, node)]
    return b.rebuild_all(node, *(barrier(b, x) if x in scaled else x for x in node.inputs)) if scaled else None


def _is_unevenly_scaled(x: Tensor, reader: Node) -> bool:
    steps = [] if decompression(x) else [y.node for y in upstream([x], coded_inputs, most=NEARBY)]
    return any(_is_uneven_factor(step) or (_is_int8(step) and _moves_scales(reader, step)) for step in steps)


def _is_uneven_factor(node: Node) -> bool:
    return node.is_op(*_SCALING) and _has_uneven_constant(node)


def _has_uneven_constant(node: Node) -> bool:
    return is_float(node.output.dtype) and any(x.constant is not None and not is_single(x) for x in node.inputs)


def _is_int8(node: Node) -> bool:
    if not node.is_op("MatMul", Convolving):
        return False
    steps = unpacking(node) if node.type == "MatMul" else decompression(node.inputs[1])
    return bool(steps) and bool(quantizers_behind(node.inputs[0]))


def _moves_scales(reader: Node, layer: Node) -> bool:
    """Whether the plugin would lose track of the scales that a layer has for its columns or channels."""
    before, after = reader.inputs[0].shape or (), reader.output.shape or ()
    if layer.type == "MatMul":
        return reader.is_op(*_MIXING) or after[-1:] == (1,)
    return reader.is_op("Gather", Reshaping) and after[:2] != before[:2]


@workaround("MatMul")
def shield_products_from_row_factors(b: Builder, node: Node) -> Tensor | None:
    """The plugin merges a later factor into the scales of an int8 product, and applies them all to its columns.

    A product of two computed operands cannot take even those of its columns.
    """
    if node.output.shape is None or not node.graph.has_type("FakeQuantize"):
        return None
    has_weights = node.inputs[1].constant is not None or bool(unpacking(node))
    if has_weights and not quantizers_behind(node.inputs[0]):
        return None
    for later in filter(_is_uneven_factor, followers(node.output)):
        pair = None if later.type == "BatchNormInference" else with_constant(later)
        if not has_weights or not (_varies_only_along(pair[1], -1) if pair else node.output.rank == 2):
            return barrier(b, node.output)
    return None
