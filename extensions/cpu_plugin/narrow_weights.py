"""Keeps the plugin from misplacing the scales of narrow weights."""

from __future__ import annotations

from typing import Any

import numpy as np

from mo.graph.dim import product
from mo.graph.graph import Graph, Node
from mo.graph.port import InPort, Tensor
from mo.graph.types import I8, U8
from mo.graph.walk import downstream
from mo.middle.matching import made_by
from mo.middle.passes import graph_pass, workaround
from mo.ops.builder import Builder
from mo.ops.casts import is_quantized_weight
from mo.utils import shape

_EXPANDED_RANK = 4


@graph_pass()
def expand_weights_scaled_by_input(graph: Graph) -> None:
    """The plugin is wrong, or divides by zero, if a matrix's scale or zero point varies along the summed axis."""
    for layer in graph.of_type("MatMul"):
        axis = -1 if layer.transpose_b else -2
        terms = (term for step in unpacking(layer) for term in step.inputs[1:])
        if any(term.rank >= -axis and term.dims[axis] != 1 for term in terms):
            expand_on_loading(layer, expand_weights_scaled_by_input.name)


@graph_pass()
def repeat_single_scales(graph: Graph) -> None:
    """OpenVINO 2024.6 may drop a scale that serves a whole matrix. It keeps one for each output."""
    repeated: dict[tuple[Tensor, bool], Tensor] = {}
    for layer in graph.of_type("MatMul"):
        if any(step.type == "Multiply" and step.inputs[1].scalar is not None for step in unpacking(layer)):
            if (reading := (layer.inputs[1], layer.transpose_b)) not in repeated:
                repeated[reading] = _scaled_by_output(layer)
            layer.in_port(1).set_source(repeated[reading])


def _scaled_by_output(layer: Node) -> Tensor:
    """All the steps are made anew, since the plugin keeps weights narrow only while no step has other readers."""
    b, steps = Builder(layer.graph, layer.name, simplify=False), unpacking(layer)
    x = steps[0].inputs[0]
    outputs = x.rank - (2 if layer.transpose_b else 1)
    sizes: Any = [size if axis == outputs else 1 for axis, size in enumerate(x.dims)]
    for step in steps:
        terms = step.inputs[1:]
        if step.type == "Multiply":
            terms = [b.const(np.full(sizes, terms[0].scalar, terms[0].dtype), name=terms[0].node.name)]
        x = b.rebuild(step, x, *terms)
        x.node.name = step.name
    return x


def unpacking(layer: Node) -> list[Node]:
    """The `decompression` of a MatMul's one matrix, and any Convert after it."""
    weights = layer.inputs[1]
    widening = made_by(weights, "Convert")
    steps = decompression(widening.inputs[0] if widening else weights)
    if not steps or not is_one_matrix(weights):
        return []
    return [*steps, widening] if widening else steps


def is_one_matrix(weights: Tensor) -> bool:
    """Whether the plugin takes a product by these constant weights for a linear layer."""
    return weights.rank >= 2 and product(weights.dims[:-2]) == 1


def expand_on_loading(layer: Node, workaround_name: str) -> None:
    """Have the plugin make floats of a MatMul's narrow weights, once. They stay narrow in the IR."""
    b = Builder(layer.graph, layer.name).annotated(workarounds=(workaround_name,))
    layer.in_port(1).set_source(_expanded(b, unpacking(layer), layer.inputs[1]))


def _expanded(b: Builder, steps: list[Node], like: Tensor) -> Tensor:
    """These steps with a fourth axis, at which the plugin keeps no weights narrow, and then in the shape of `like`."""
    codes = steps[0].inputs[0]
    raised = b.Unsqueeze(codes, list(range(max(_EXPANDED_RANK - codes.rank, 1))))
    for step in steps:
        raised = b.rebuild(step, raised, *step.inputs[1:])
    return b.Reshape(raised, list(like.dims), special_zero=False)


@workaround("Reshape")
def hide_crosswise_blocks(b: Builder, node: Node) -> Tensor | None:
    """Blocks that span output channels break MatMul and Gather."""
    blocks = node.inputs[0]
    steps = decompression(blocks)
    if not steps or blocks.rank != 3 or len(node.output.shape or ()) != 2:
        return None
    whole_axes = [axis for axis in (0, -1) if blocks.dims[axis] == node.output.dims[axis]]
    readers = downstream(node.outputs, lambda port: port.node.type == "Convert")
    if all(_channel_axis(port) in (None, *whole_axes) for port in readers):
        return None
    return _expanded(b, steps, node.output)


@workaround("Gather")
def gather_before_scaling_columns(b: Builder, node: Node) -> Tensor | None:
    """Earlier releases take the scales of a table's columns for those of its rows. Scale what was gathered."""
    table, indices, axis = node.inputs
    steps = decompression(table)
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


def decompression(x: Tensor) -> list[Node]:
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
