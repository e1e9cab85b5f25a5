"""Keeps the plugin from misplacing the scales of quantized data and of narrow weights."""

from __future__ import annotations

from mo.graph.dim import hinted
from mo.graph.graph import Node
from mo.graph.port import InPort, Tensor
from mo.graph.types import I8, U8
from mo.graph.walk import NEARBY, carries_data, data_inputs, downstream, upstream
from mo.middle.matching import made_by, with_constant
from mo.middle.passes import workaround
from mo.ops.activation import Unary
from mo.ops.builder import Builder
from mo.ops.casts import is_quantized_weight
from mo.utils import shape
from mo.utils.value_bounds import bounds

from .barriers import barrier

_NEGLIGIBLE_EPSILON = 1e-9


@workaround("MVN")
def shield_normalization_from_dequantization(b: Builder, node: Node) -> Tensor | None:
    """The plugin normalizes quantized data without its scale, so that epsilon counts in quantization steps.

    In a model with a FakeQuantize anywhere, it takes any constant factor for such a scale.
    """
    x, axes = node.inputs
    if not node.normalize_variance or node.eps < _NEGLIGIBLE_EPSILON or not node.graph.of_type("FakeQuantize"):
        return None
    is_scaled = any(map(_looks_dequantized, upstream([x], _scaled_inputs)))
    return b.rebuild(node, barrier(b, x), axes) if is_scaled else None


def _looks_dequantized(x: Tensor) -> bool:
    is_scaled = x.node.is_op("Multiply", "Divide") and with_constant(x.node) is not None
    return is_scaled or x.node.type == "FakeQuantize" or x.dtype.itemsize == 1


def _scaled_inputs(node: Node) -> list[Tensor]:
    """With it, `upstream` follows the ops behind which the plugin may have left a dequantization's scale."""
    if node.is_op(Unary, "Softmax", "Maximum", "Minimum") and not node.is_op("Relu", "Clamp", "Convert", "Negative"):
        return []
    return [x for x in data_inputs(node) or node.inputs if x.constant is None and node.type != "ShapeOf"]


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
    """On quantized data, the plugin misreads unsigned weights that have a zero point."""
    x, weights, *sizes = node.inputs
    steps = _decompression(weights)
    if len(steps) < 3 or steps[0].inputs[0].dtype != U8 or not _quantizers_behind(x):
        return None
    return b.rebuild(node, barrier(b, x), weights, *sizes)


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


@workaround("Reshape")
def hide_crosswise_blocks(b: Builder, node: Node) -> Tensor | None:
    """Blocks that span output channels break MatMul and Gather. With a fourth axis, the plugin expands the weights."""
    blocks = node.inputs[0]
    steps = _decompression(blocks)
    if not steps or blocks.rank != 3 or len(node.output.shape or ()) != 2:
        return None
    whole_axes = [axis for axis in (0, -1) if blocks.dims[axis] == node.output.dims[axis]]
    readers = downstream(node.outputs, lambda port: port.node.type == "Convert")
    if all(_channel_axis(port) in (None, *whole_axes) for port in readers):
        return None
    raised = b.Unsqueeze(steps[0].inputs[0], [0])
    for step in steps:
        raised = b.rebuild(step, raised, *step.inputs[1:])
    return b.Reshape(raised, list(node.output.dims), special_zero=False)


@workaround("Gather")
def gather_before_scaling_columns(b: Builder, node: Node) -> Tensor | None:
    """Earlier releases take the scales of a table's columns for those of its rows. Scale what was gathered."""
    table, indices, axis = node.inputs
    steps = _decompression(table)
    if not steps or table.rank != 2 or axis.scalar is None or node.batch_dims:
        return None
    convert, *arithmetic = steps
    shapes = {step.inputs[1].shape for step in arithmetic} - {(), (1,), (1, 1)}
    if not shapes or not shapes <= {table.dims[1:], (1, table.dims[1])}:
        return None
    (codes,) = convert.inputs
    if codes.dtype in (I8, U8):
        y = b.Convert(b.rebuild(node, codes, indices, axis), destination_type=table.dtype)
    else:
        y = b.rebuild(node, convert.output, indices, axis)
    for step in arithmetic:
        term = shape.as_vector(b, step.inputs[1])
        if term.shape == (1,):
            term = shape.as_scalar(b, term)
        elif axis.scalar % 2:
            term = b.Gather(term, indices, 0)
        y = b.rebuild(step, y, term)
    return y


def _decompression(x: Tensor) -> list[Node]:
    """The Convert, any Subtract, and the Multiply that make `x` of a narrow weight, in that order. Else no nodes."""
    steps: list[Node] = []
    for op in ("Multiply", "Subtract", "Convert"):
        if step := made_by(x, op):
            steps.insert(0, step)
            x = step.inputs[0]
        elif op != "Subtract":
            return []
    return steps if is_quantized_weight(x) and x.shape == steps[-1].output.shape else []


def _channel_axis(port: InPort) -> int | None:
    """The axis of a matrix that the plugin, reading it at this port, takes to have no blocks."""
    if (port.node.type, port.idx) == ("MatMul", 1):
        return 0 if port.node.transpose_b else -1
    return 0 if (port.node.type, port.idx) == ("Gather", 0) else None
