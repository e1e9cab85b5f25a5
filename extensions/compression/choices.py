"""Finds the outputs that are chosen among a model's values, and so cannot be judged by their distance."""

from __future__ import annotations

from collections.abc import Sequence

from mo.graph.graph import Graph, Node
from mo.graph.port import InPort, Tensor
from mo.graph.types import is_float
from mo.graph.walk import downstream, upstream
from mo.middle.compression import Compression


def note_choices(done: Compression, graph: Graph, layers: Sequence[Node]) -> None:
    """Tell `--verify` which outputs may jump once these layers are narrow, and what to compare in their place."""
    decided = decided_by(layers)
    chosen = [node for node in graph.results if node.inputs[0] in decided or node.inputs[0].dtype.kind == "b"]
    done.chosen_outputs = [name for node in chosen for name in (*node.get("output_names", ()), *node.inputs[0].names)]
    if chosen:
        done.before_choices = [name for x in judged_tensors(graph, layers) for name in x.names[:1]]


def decided_by(layers: Sequence[Node]) -> set[Tensor]:
    """The tensors that follow from a choice among the layers' values, such as TopK's. A small error makes them jump."""
    reached = {port.node for port in downstream([x for node in layers for x in node.outputs], _reads_values)}
    choices = [x for node in reached if _chooses(node) for x in node.outputs]
    return {*choices, *(x for port in downstream(choices, lambda port: True) for x in port.node.outputs)}


def _reads_values(port: InPort) -> bool:
    return port.node.type != "ShapeOf"


def _chooses(node: Node) -> bool:
    """Comparisons do not count: they mostly spell out an activation, or guard against NaN."""
    is_used = (x for x in node.outputs if x.readers)
    return node.type == "DetectionOutput" or (node.type != "ShapeOf" and any(x.dtype.kind in "iu" for x in is_used))


def judged_tensors(graph: Graph, layers: Sequence[Node]) -> list[Tensor]:
    """Where to measure the error: at the outputs, or else at the last floats before the choices that lead to them."""
    decided, starts = decided_by(layers), [x for node in layers for x in node.outputs]
    blurred = {*starts, *(x for port in downstream(starts, _reads_values) for x in port.node.outputs)}

    def is_judged(x: Tensor) -> bool:
        return x in blurred and x not in decided and is_float(x.dtype)

    def behind(node: Node) -> list[Tensor]:
        return [] if node.type == "ShapeOf" or any(map(is_judged, node.outputs)) else node.inputs

    return list(filter(is_judged, upstream([node.inputs[0] for node in graph.results][::-1], behind)))
