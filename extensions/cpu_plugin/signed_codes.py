"""Keeps int8 inputs, which no FakeQuantize has made, from the convolutions that cannot take them."""

from __future__ import annotations

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import I8
from mo.graph.walk import carries_data, downstream
from mo.middle.matching import made_by
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.ops.convolution import Convolving


@workaround("Multiply")
def requantize_signed_codes(b: Builder, node: Node) -> Tensor | None:
    """In bf16 the plugin has no convolution for signed codes with a zero point. A FakeQuantize makes them unsigned."""
    centered, scale = node.inputs
    shift = made_by(centered, "Subtract")
    widened = shift and made_by(shift.inputs[0], "Convert")
    if not (shift and widened) or (codes := widened.inputs[0]).dtype != I8 or codes.constant is not None:
        return None
    step, zero = scale.scalar, shift.inputs[1].scalar
    readers = downstream(node.outputs, lambda port: carries_data(port) or port.node.is_op("MaxPool", "AvgPool"))
    if not zero or step is None or step <= 0 or not any(port.node.is_op(Convolving) for port in readers):
        return None
    return b.FakeQuantize(widened.output, -128, 127, (-128 - zero) * step, (127 - zero) * step)
