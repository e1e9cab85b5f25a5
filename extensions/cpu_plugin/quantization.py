"""Keeps the plugin from misplacing the scales of quantized data."""

from __future__ import annotations

from mo.graph.dim import hinted, is_static
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import U8
from mo.graph.walk import NEARBY, carries_data, data_inputs, downstream, upstream, value_inputs
from mo.middle.matching import made_by, with_constant
from mo.middle.passes import workaround
from mo.ops.activation import Unary
from mo.ops.builder import Builder
from mo.ops.convolution import Convolving
from mo.utils.value_bounds import bounds

from .barriers import barrier
from .convolution import kernel_sizes
from .narrow_weights import decompression

_NEGLIGIBLE_EPSILON = 1e-9


@workaround("MVN")
def shield_normalization_from_dequantization(b: Builder, node: Node) -> Tensor | None:
    """The plugin normalizes quantized data without its scale, so that epsilon counts in quantization steps.

    In a model with a FakeQuantize anywhere, it takes any constant factor for such a scale.
    """
    x, axes = node.inputs
    if not node.normalize_variance or node.eps < _NEGLIGIBLE_EPSILON or not node.graph.of_type("FakeQuantize"):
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
    if not (quantizers := _quantizers_behind(x)):
        return None
    is_padded = any((*node.pads_begin, *node.pads_end)) or node.auto_pad.startswith("same")
    is_shifted = any(bounds(quantizer.inputs[3]) != (0, 0) for quantizer in quantizers)
    is_rounded_anyway = any(port.node.type == "FakeQuantize" for port in downstream(node.outputs, carries_data))
    is_right = is_rounded_anyway and not (is_padded and is_shifted and not node.exclude_pad)
    return None if is_right else b.rebuild(node, barrier(b, x))


def _quantizers_behind(x: Tensor) -> list[Node]:
    """The FakeQuantize nodes whose codes the plugin may bring to `x` as they are."""
    moved = upstream([x], lambda node: node.inputs if node.type == "MaxPool" else data_inputs(node), most=NEARBY)
    return [y.node for y in moved if y.node.type == "FakeQuantize"]


@workaround("ConvolutionBackpropData")
def shield_deconvolution_from_dequantization(b: Builder, node: Node) -> Tensor | None:
    """On quantized data, the plugin misreads unsigned weights that have a zero point, and some windows."""
    x, weights, *sizes = node.inputs
    if not (quantizers := _quantizers_behind(x)):
        return None
    steps, kernel = decompression(weights), kernel_sizes(node) or []
    is_faulty = (
        (len(steps) == 3 and steps[0].inputs[0].dtype == U8)
        or max(node.dilations) > 1
        or any(max(pads) >= size for size, *pads in zip(kernel, node.pads_begin, node.pads_end, strict=False))
        or (any(node.output_padding) and any(bounds(quantizer.inputs[3])[0] < 0 for quantizer in quantizers))
    )
    return b.rebuild(node, barrier(b, x), weights, *sizes) if is_faulty else None


@workaround("Pad")
def shield_padding_from_dequantization(b: Builder, node: Node) -> Tensor | None:
    """Along an axis of size 1, the plugin pads quantized data with the code 0, whatever the zero point."""
    x, before, after, *fill = node.inputs
    if node.pad_mode != "constant" or x.shape is None or not _quantizers_behind(x):
        return None
    amounts = zip(x.dims, before.elements or [1] * x.rank, after.elements or [1] * x.rank, strict=True)
    is_exposed = any(hinted(size) == 1 and (first, last) != (0, 0) for size, first, last in amounts)
    return b.rebuild(node, barrier(b, x), before, after, *fill) if is_exposed else None


@workaround("FakeQuantize")
def shield_quantization_from_negative_scales(b: Builder, node: Node) -> Tensor | None:
    """The plugin folds scales of both signs into the limits, and then misreads those that have crossed."""
    x, *limits = node.inputs

    def unshifted(step: Node) -> list[Tensor]:
        return [pair[0]] if step.is_op("Add", "Subtract") and (pair := with_constant(step)) else []

    for y in upstream([x], unshifted):
        if made_by(y, "Multiply", "Divide") and (pair := with_constant(y.node)):
            least, most = bounds(pair[1])
            if least < 0 < most:
                return b.rebuild(node, barrier(b, x), *limits)
    return None


@workaround("Add", "Subtract", "Multiply")
def shield_twin_operands_from_dequantization(b: Builder, node: Node) -> Tensor | None:
    """At open sizes, the plugin misplaces the scale of an int8 convolution that is both operands of an op."""
    x, twin = node.inputs
    if x is not twin or not made_by(x, Convolving) or is_static(x.shape and map(hinted, x.shape)):
        return None
    if not node.graph.of_type("FakeQuantize"):
        return None
    shielded = barrier(b, x)
    return b.rebuild(node, shielded, shielded)


@workaround("Add")
def add_constants_last_before_quantizing(b: Builder, node: Node) -> Tensor | None:
    """At open sizes, the plugin may get a sum wrong that has its constant first, and a FakeQuantize after it."""
    term, x = node.inputs
    is_quantized = any(reader.type == "FakeQuantize" for reader in node.readers())
    return b.rebuild(node, x, term) if is_quantized and term.constant is not None and x.constant is None else None
