"""Chooses, by their use, the weights that may be stored as f16. The writer has the last word, by their values."""

from __future__ import annotations

import math
from collections.abc import Iterator

from mo.graph.graph import Graph, Node
from mo.graph.port import InPort, Tensor
from mo.graph.types import F32
from mo.graph.weights import copy_out, has_rows, load_rows, release
from mo.middle.passes import graph_pass

from .sensitivity import sensitive_tensors
from .wiring import Wiring, carries_data

SMALLEST_WEIGHT = 1024
_NARROWEST_EMBEDDING = 8
# The inputs that take weights. With each, the first of a weight's two axes of channels.
_WEIGHT_PORTS = {
    "MatMul": {0: -2, 1: -2}, "Einsum": {0: -2, 1: -2}, "Gather": {0: -2},
    "EmbeddingBagOffsets": {0: 0}, "EmbeddingBagPacked": {0: 0}, "EmbeddingSegmentsSum": {0: 0},
    "Convolution": {1: 0}, "ConvolutionBackpropData": {1: 0}, "DeformableConvolution": {2: 0},
    "GroupConvolution": {1: 1}, "GroupConvolutionBackpropData": {1: 1},
    "LSTMSequence": {4: 1, 5: 1}, "GRUSequence": {3: 1, 4: 1}, "RNNSequence": {3: 1, 4: 1},
    "LSTMCell": {3: 0, 4: 0}, "GRUCell": {2: 0, 3: 0}, "RNNCell": {2: 0, 3: 0},
}  # fmt: skip


@graph_pass(in_bodies=False)
def choose_fp16_weights(graph: Graph) -> None:
    """Mark each f32 constant, in bodies too, as `compressible`, or give it an `f32_reason`."""
    if not graph.graph["cmd_params"].compress_to_fp16:
        return
    wiring = Wiring(graph)
    sensitive = sensitive_tensors(wiring)
    for node in wiring.of_type("Const"):
        if node.output.dtype == F32:
            node.f32_reason = _objection(node, wiring, sensitive)
            node.compressible = not node.f32_reason


def _objection(node: Node, wiring: Wiring, sensitive: dict[Tensor, str]) -> str:
    weight, shape = node.output, node.value.shape
    if node.value.size < SMALLEST_WEIGHT:
        return "small"
    if weight in sensitive:
        return sensitive[weight]
    if any(entry.key in ("precise", "DisablePrecisionConversion") for entry in node.get("rt_info", ())):
        return "marked as precise"
    uses = list(_uses(weight, wiring))
    axes = [_WEIGHT_PORTS.get(port.node.type, {}).get(port.idx) for port in uses]
    if not uses or None in axes or sum(size > 1 for size in shape) < 2:
        return "not a weight matrix"
    if any(port.node.type == "Gather" and _is_narrow(port.node) for port in uses):
        return "a lookup table"
    if axes[0] == -2 and _holds_waves(node):
        return "a frequency table"
    is_direct = uses[0] in weight.readers
    node.channel_axis = (axes[0] or 0) % len(shape) if is_direct else 0
    return ""


def _uses(weight: Tensor, wiring: Wiring) -> Iterator[InPort]:
    """The ports that compute with a weight, wherever views, choices and bodies take it."""
    pending, seen = [weight], {weight}
    while pending:
        for port in pending.pop().readers:
            onward = wiring.beyond(port)
            if port.node.type == "ShapeOf":
                continue
            if onward is None and carries_data(port) and port.node.type != "Gather":
                onward = port.node.outputs
            if onward is None:
                yield port
            else:
                pending += [tensor for tensor in onward if tensor not in seen]
                seen.update(onward)


def _is_narrow(gather: Node) -> bool:
    """A table with a few numbers to an entry holds biases or coordinates, and no sum evens out their errors."""
    shape, axis = gather.inputs[0].shape, gather.inputs[2].scalar
    if not shape or axis is None:
        return False
    entry = [size if isinstance(size, int) else _NARROWEST_EMBEDDING for size in shape]
    del entry[axis]
    return math.prod(entry) < _NARROWEST_EMBEDDING


def _holds_waves(node: Node) -> bool:
    """Tables of sines and cosines, and Fourier bases, begin at angle 0: with only 0 and 1, or else with sin(1) next."""
    shape = node.value.shape
    if not has_rows(node.value):
        return False
    rows = load_rows(node.value, 0, min(shape[0], 2))
    while len(rows) == 1:
        rows = rows[0]
    first, second = copy_out(rows[:2].reshape(2, -1)[:, :64]).tolist()
    release(node.value)
    if not {0, 1}.issuperset(first) or {0, 1}.issuperset(second):
        return False
    return any(first) or abs(second[0] - math.sin(1)) < 1e-6
