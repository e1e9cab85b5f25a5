"""Keeps the plugin from misplacing the scales of quantized data."""

from __future__ import annotations

import numpy as np

from mo.graph.dim import hinted, is_static, may_be
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import U8
from mo.graph.walk import NEARBY, carries_data, data_inputs, downstream, may_come_from, upstream, value_inputs
from mo.middle.matching import made_by, with_constant
from mo.middle.passes import workaround
from mo.ops.activation import Unary
from mo.ops.builder import Builder
from mo.ops.convolution import Convolution, Convolving
from mo.ops.reduction import Reduce
from mo.ops.reshaping import Reshaping
from mo.utils.value_bounds import bounds

from .barriers import barrier, fusible_inputs
from .convolution import kernel_sizes
from .narrow_weights import decompression

_NEGLIGIBLE_EPSILON = 1e-9
_KEEP_CODES = (Reduce, "MaxPool", "Relu", "Negative", "Interpolate", "BatchNormInference")


@workaround("MVN")
def shield_normalization_from_dequantization(b: Builder, node: Node) -> Tensor | None:
    """The plugin normalizes quantized data without its scale, so that epsilon counts in quantization steps.

    In a model with a FakeQuantize anywhere, it takes any constant factor for such a scale.
    """
    x, axes = node.inputs
    if not node.normalize_variance or node.eps < _NEGLIGIBLE_EPSILON or not node.graph.has_type("FakeQuantize"):
        return None
    is_scaled = any(map(_looks_dequantized, upstream([x], _scaled_inputs, most=NEARBY)))
    return b.rebuild(node, barrier(b, x), axes) if is_scaled else None


def _looks_dequantized(x: Tensor) -> bool:
    is_scaled = x.node.is_op("Multiply", "Divide") and with_constant(x.node) is not None
    return is_scaled or x.node.type == "FakeQuantize" or x.dtype.itemsize == 1


def _scaled_inputs(node: Node) -> list[Tensor]:
    """With it, `upstream` follows the ops behind which the plugin may have left a dequantization's scale."""
    if node.is_op(Unary, "Softmax", "Maximum", "Minimum") and not node.is_op("Relu", "Clamp", "Convert", "Negative"):
        return []
    return [x for x in data_inputs(node) or value_inputs(node) if x.constant is None]


@workaround("AvgPool")
def shield_average_from_dequantization(b: Builder, node: Node) -> Tensor | None:
    """The plugin averages the codes, and so counts padding as the code 0, whatever the zero point."""
    (x,) = node.inputs
    if not (quantizers := quantizers_behind(x)):
        return None
    is_padded = any((*node.pads_begin, *node.pads_end)) or node.auto_pad.startswith("same")
    is_shifted = any(bounds(quantizer.inputs[3]) != (0, 0) for quantizer in quantizers)
    readers = (port for port in downstream(node.outputs, carries_data) if not carries_data(port))
    is_rounded_anyway = all(port.node.is_op("FakeQuantize", "ShapeOf") for port in readers)
    is_right = is_rounded_anyway and not (is_padded and is_shifted and not node.exclude_pad)
    return None if is_right else b.rebuild(node, barrier(b, x))


def quantizers_behind(x: Tensor) -> list[Node]:
    """The FakeQuantize nodes whose codes the plugin may bring to `x`, with their scale still to come."""
    if not x.node.graph.has_type("FakeQuantize"):
        return []
    return [y.node for y in upstream([x], coded_inputs, most=NEARBY) if y.node.type == "FakeQuantize"]


def coded_inputs(node: Node) -> list[Tensor]:
    """With it, `upstream` follows the ops that the plugin may compute on codes."""
    if node.is_op("Add", "Subtract", "Multiply", "Divide"):
        return [x for x in node.inputs if x.constant is None]
    return node.inputs[:1] if node.is_op(*_KEEP_CODES) else data_inputs(node)


@workaround("Clamp")
def shield_clamp_from_dequantization(b: Builder, node: Node) -> Tensor | None:
    """The plugin clamps the codes, and so rounds the limits to whole steps."""
    (x,) = node.inputs
    return b.rebuild(node, barrier(b, x)) if quantizers_behind(x) else None


@workaround("ConvolutionBackpropData")
def shield_deconvolution_from_dequantization(b: Builder, node: Node) -> Tensor | None:
    """On quantized data, the plugin misreads unsigned weights that have a zero point, and some windows."""
    x, weights, *sizes = node.inputs
    if not (quantizers := quantizers_behind(x)):
        return None
    steps, kernel = decompression(weights), kernel_sizes(node) or []
    is_faulty = (
        (len(steps) == 3 and steps[0].inputs[0].dtype == U8)
        or max(node.dilations) > 1
        or any(max(pads) >= size for size, *pads in zip(kernel, node.pads_begin, node.pads_end, strict=False))
        or (any(node.output_padding) and any(bounds(quantizer.inputs[3])[0] < 0 for quantizer in quantizers))
    )
    return b.rebuild(node, barrier(b, x), weights, *sizes) if is_faulty else None


@workaround(Convolution)
def shield_flat_volumes_from_dequantization(b: Builder, node: Node) -> Tensor | None:
    """The int8 kernel for single channels is wrong on a volume of one slice that is padded in depth."""
    x, weights = node.inputs
    if len(kernel := kernel_sizes(node) or []) != 3 or kernel[0] == 1 or hinted(weights.dims[-4]) != 1:
        return None
    return b.rebuild(node, barrier(b, x), weights) if may_be(hinted(x.dims[2]), 1) and quantizers_behind(x) else None


@workaround("Concat")
def shield_concatenation_from_dequantization(b: Builder, node: Node) -> Tensor | None:
    """The plugin joins the codes, and leaves to their readers a scale that differs along the axis."""
    if node.output.shape is None or node.axis % node.output.rank == 1:
        return None
    parts = [quantizers_behind(x) for x in node.inputs]
    grids = {(bounds(quantizer.inputs[3]), bounds(quantizer.inputs[4])) for part in parts for quantizer in part}
    return b.rebuild(node, barrier(b, node.inputs[0]), *node.inputs[1:]) if all(parts) and len(grids) > 1 else None


@workaround("Pad")
def shield_padding_from_dequantization(b: Builder, node: Node) -> Tensor | None:
    """The plugin cuts the value to a whole code, and along an axis of size 1 ignores the zero point."""
    x, before, after, *fill = node.inputs
    if node.pad_mode != "constant" or x.shape is None or not node.graph.has_type("FakeQuantize"):
        return None
    amounts = zip(x.dims, before.elements or [1] * x.rank, after.elements or [1] * x.rank, strict=True)
    is_exposed = any(hinted(size) == 1 and (first, last) != (0, 0) for size, first, last in amounts)
    is_right = not (is_exposed and quantizers_behind(x)) and all(value.scalar == 0 for value in fill)
    return None if is_right else b.rebuild(node, barrier(b, x), before, after, *fill)


@workaround("FakeQuantize")
def shield_quantization_from_extremes(b: Builder, node: Node) -> Tensor | None:
    """Fused with a quantizer, ReduceMax and ReduceMin round their result to a whole number first."""
    x, *limits = node.inputs
    is_fused = may_come_from(x, lambda step: step.is_op("ReduceMax", "ReduceMin"), fusible_inputs)
    return b.rebuild(node, barrier(b, x), *limits) if is_fused else None


@workaround("FakeQuantize")
def shield_quantization_from_distant_limits(b: Builder, node: Node) -> Tensor | None:
    """The plugin merges a Clamp into a quantizer by intersecting their ranges, even if these do not meet."""
    x, low, high, *_ = node.inputs
    if x.node.type != "Clamp" or (x.node.max >= bounds(low)[1] and x.node.min <= bounds(high)[0]):
        return None
    return b.rebuild(node, barrier(b, x), *node.inputs[1:])


@workaround(Convolving)
def shield_shared_convolution(b: Builder, node: Node) -> Tensor | None:
    """At open sizes, the plugin misplaces the scale of an int8 convolution that is read twice, with no bias between."""
    y = node.output
    if sum(port.node.type != "ShapeOf" for port in y.readers) < 2 or is_static(y.shape and map(hinted, y.shape)):
        return None
    return barrier(b, y) if quantizers_behind(node.inputs[0]) else None


@workaround(Convolving, "MatMul", Reduce)
def shield_layers_from_shifted_codes(b: Builder, node: Node) -> Tensor | None:
    """The plugin takes a term that is added to quantized data for a zero point, and rounds it to whole steps."""
    x, *others = node.inputs
    if not quantizers_behind(x):
        return None
    is_shifted = any(_shifts(y.node) for y in upstream([x], coded_inputs, most=NEARBY))
    return b.rebuild(node, barrier(b, x), *others) if is_shifted else None


def _shifts(node: Node) -> bool:
    return node.is_op("Add", "Subtract", "BatchNormInference") and not _takes_off_zero_point(node)


def _takes_off_zero_point(node: Node) -> bool:
    source, term = node.inputs[0].node, node.inputs[1].constant
    if node.type != "Subtract" or term is None or (np.asarray(term) % 1).any():
        return False
    if source.type != "FakeQuantize":
        return source.type == "Convert"
    return bounds(source.inputs[4])[1] - bounds(source.inputs[3])[0] == source.levels - 1


@workaround("Convolution")
def shield_narrow_pointwise_convolution(b: Builder, node: Node) -> Tensor | None:
    """Beside a Transpose or a reshape, the plugin makes a MatMul of a 1x1 convolution of floats by narrow weights.

    It forgets strides, padding and what a reshape did, and takes every Transpose for the one between NHWC and NCHW.
    """
    x, weights = node.inputs
    if kernel_sizes(node) != [1, 1] or not decompression(weights) or quantizers_behind(x):
        return None
    is_dense = max(node.strides) == 1 and not any((*node.pads_begin, *node.pads_end))

    def misleads(step: Node, order: list[int]) -> bool:
        is_usual = step.type != "Transpose" or step.inputs[1].ints == order
        return step.is_op("Transpose", Reshaping) and not (is_dense and is_usual)

    readers = downstream(node.outputs, lambda port: port.node.type == "Add" and bool(with_constant(port.node)))
    before = made_by(x, Reshaping) or misleads(x.node, [0, 3, 1, 2])
    after = any(misleads(port.node, [0, 2, 3, 1]) for port in readers)
    if not before and not after:
        return None
    y = b.rebuild(node, barrier(b, x) if before else x, weights)
    return barrier(b, y) if after else y


@workaround("Add")
def add_constants_last_before_quantizing(b: Builder, node: Node) -> Tensor | None:
    """At open sizes, the plugin may get a sum wrong that has its constant first, and a FakeQuantize after it."""
    term, x = node.inputs
    is_quantized = any(reader.type == "FakeQuantize" for reader in node.readers())
    return b.rebuild(node, x, term) if is_quantized and term.constant is not None and x.constant is None else None
