"""The CPU plugin keeps narrow weights compressed, and assumes that their scales lie as they usually do."""

from __future__ import annotations

from mo.graph.graph import Node
from mo.graph.port import InPort, Tensor
from mo.graph.types import I8, U8
from mo.graph.walk import downstream
from mo.middle.matching import made_by
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.ops.casts import is_quantized_weight
from mo.utils import shape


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
