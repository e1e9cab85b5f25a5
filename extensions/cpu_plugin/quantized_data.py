"""Keeps the plugin from moving scales across a FakeQuantize where that changes the result."""

from __future__ import annotations

from mo.graph.dim import hinted
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.walk import carries_data, data_inputs, downstream, origins, upstream
from mo.middle.matching import made_by, with_constant
from mo.middle.passes import workaround
from mo.ops.activation import Unary
from mo.ops.builder import Builder

from ..middle.value_bounds import bounds
from .barriers import barrier

_NEGLIGIBLE_EPSILON = 1e-9


@workaround("MVN")
def shield_normalization_from_dequantization(b: Builder, node: Node) -> Tensor | None:
    """The plugin normalizes quantized data without its scale, so that epsilon counts in quantization steps."""
    x, axes = node.inputs
    if not node.normalize_variance or node.eps < _NEGLIGIBLE_EPSILON or not node.graph.of_type("FakeQuantize"):
        return None
    is_quantized = any(y.node.type == "FakeQuantize" or y.dtype.itemsize == 1 for y in upstream([x], _scaled_inputs))
    return b.rebuild(node, barrier(b, x), axes) if is_quantized else None


def _scaled_inputs(node: Node) -> list[Tensor]:
    """With it, `upstream` follows the ops behind which the plugin may have left a dequantization's scale."""
    if node.is_op(Unary, "Softmax", "Maximum", "Minimum") and not node.is_op("Relu", "Clamp", "Convert", "Negative"):
        return []
    return [x for x in data_inputs(node) or node.inputs if x.constant is None and node.type != "ShapeOf"]


@workaround("AvgPool")
def shield_average_from_dequantization(b: Builder, node: Node) -> Tensor | None:
    """The plugin averages the codes, and so rounds the mean."""
    (x,) = node.inputs
    if not any(made_by(y, "FakeQuantize") for y in origins(x)):
        return None
    is_rounded_anyway = any(port.node.type == "FakeQuantize" for port in downstream(node.outputs, carries_data))
    return None if is_rounded_anyway else b.rebuild(node, barrier(b, x))


@workaround("Pad")
def shield_padding_from_dequantization(b: Builder, node: Node) -> Tensor | None:
    """Along an axis of size 1, the plugin pads quantized data with the code 0, whatever the zero point."""
    x, before, after, *fill = node.inputs
    if node.pad_mode != "constant" or x.shape is None or not any(made_by(y, "FakeQuantize") for y in origins(x)):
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
