"""The CPU plugin holds narrow types in wider ones, and skips the conversions that it then finds needless."""

from __future__ import annotations

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import BOOL, F32, bits, is_float
from mo.graph.walk import carries_data, downstream
from mo.lowering.casts import round_float
from mo.lowering.operands import cast
from mo.middle.passes import workaround
from mo.ops.builder import Builder


@workaround("Convert")
def round_to_16_bit_floats(b: Builder, node: Node) -> Tensor | None:
    """Round by arithmetic what is converted to 16 bits and on again. The plugin drops both Converts."""
    (x,), dtype = node.inputs, node.output.dtype
    if not is_float(dtype) or bits(dtype) != 16 or x.constant is not None or x.dtype == BOOL or bits(x.dtype) <= 8:
        return None
    if x.node.type == "FakeQuantize":  # its own grid is coarser, and arithmetic after it would end the run of int8
        return None
    if not any(port.node.type == "Convert" for port in downstream(node.outputs, carries_data)):
        return None
    return b.rebuild(node, round_float(b.annotated(precise=True), cast(b, x, F32), dtype))
