"""Chooses, by their use, the weights that may be stored as f16. The writer has the last word, by their values."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import accumulate

from mo.back.duplicates import EqualConstants
from mo.back.weights import SAVES_LITTLE
from mo.graph.graph import Graph, Node
from mo.graph.port import InPort, Tensor
from mo.graph.types import F16, F32
from mo.graph.walk import carries_data, downstream
from mo.graph.weights import copy_out, has_rows, load_rows, release
from mo.graph.wiring import Wiring
from mo.middle.passes import graph_pass

from .sensitivity import sensitive_tensors

# Small models are those that rounding harms, and they gain the least.
WORTHWHILE_SAVING = 32_000_000
SMALLEST_WEIGHT = 1024
_NARROWEST_EMBEDDING = 8


@graph_pass(in_bodies=False)
def choose_fp16_weights(graph: Graph) -> None:
    """Mark each f32 constant, in bodies too, as `compressible`, or give it an `f32_reason`."""
    is_asked = graph.graph["cmd_params"].compress_to_fp16
    if is_asked is False:
        return
    wiring = Wiring(graph)
    sensitive = sensitive_tensors(wiring)
    floats = [node for node in wiring.of_type("Const") if node.output.dtype == F32]
    reasons = {node: objection(node, wiring, sensitive) for node in floats}
    suitable = [node for node, reason in reasons.items() if not reason]
    if not is_asked and not _saves_enough(suitable):
        reasons |= dict.fromkeys(suitable, SAVES_LITTLE)
    for node, reason in reasons.items():
        node.annotate(compressible=not reason, f32_reason=reason)


def _saves_enough(weights: list[Node]) -> bool:
    """Equal weights are stored once, so they count once. Their contents are read only where sizes cannot tell."""
    savings = {node: node.value.size * F16.itemsize for node in weights}
    if sum({*savings.values()}) >= WORTHWHILE_SAVING:
        return True
    if sum(savings.values()) < WORTHWHILE_SAVING:
        return False
    seen = EqualConstants[Node]()
    distinct = (node for node in weights if seen.setdefault(node.value, node) is node)
    return any(total >= WORTHWHILE_SAVING for total in accumulate(savings[node] for node in distinct))


def objection(node: Node, wiring: Wiring, sensitive: dict[Tensor, str]) -> str:
    weight, shape = node.output, node.value.shape
    if node.value.size < SMALLEST_WEIGHT:
        return "small"
    if weight in sensitive:
        return sensitive[weight]
    if node.meta.precise:
        return "marked as precise"
    uses = list(_uses(weight, wiring))
    axes = [port.node.definition.weight_ports.get(port.idx) for port in uses]
    if not uses or None in axes or sum(size > 1 for size in shape) < 2:
        return "not a weight matrix"
    if any(port.node.type == "Gather" and _is_narrow(port.node) for port in uses):
        return "a lookup table"
    if axes[0] == -2 and _holds_waves(node):
        return "a frequency table"
    is_direct = uses[0] in weight.readers
    node.annotate(channel_axis=(axes[0] or 0) % len(shape) if is_direct else 0)
    return ""


def _uses(weight: Tensor, wiring: Wiring) -> Iterator[InPort]:
    """The ports that compute with a weight, wherever views, choices and bodies take it."""

    def is_view(port: InPort) -> bool:
        return carries_data(port) and port.idx not in port.node.definition.weight_ports

    reached = downstream([weight], is_view, wiring)
    return (port for port in reached if not (port.node.type == "ShapeOf" or is_view(port) or wiring.beyond(port)))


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
