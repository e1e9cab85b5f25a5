"""Edits a graph for the time of a measurement, and compares what it then gives with the float model's answers."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeAlias

import numpy as np

from mo.graph.checkpoint import Checkpoint
from mo.graph.graph import Graph, Node
from mo.graph.port import InPort, Tensor
from mo.graph.types import F32, Array, is_float
from mo.graph.walk import downstream, upstream
from mo.lowering.operands import cast
from mo.ops.builder import Builder
from mo.utils.feeds import without_padding

from ..losses import relative_error
from ..running import as_openvino, core

# A value for each input of the model, or for each tensor that is watched, in order.
Values: TypeAlias = Sequence[Array]

# Masks write such numbers for infinity, and they would hide all else.
_HUGE = 1e9


@contextmanager
def trial(graph: Graph, keeps_storage: bool = False) -> Iterator[None]:
    """Undo the block's edits when it ends. Within it, weights are written in f32 unless `keeps_storage`."""
    checkpoint = Checkpoint(graph)
    try:
        for part in () if keeps_storage else graph.with_bodies():
            for node in part.of_type("Const"):
                node.annotate(compressible=False)
        yield
    finally:
        checkpoint.restore()


def watch(graph: Graph, tensors: Iterable[Tensor]) -> None:
    """Make these the only outputs, with floats in f32. It is for a trial."""
    for node in list(graph.results):
        graph.remove(node)
    b = Builder(graph, "watched")
    for x in tensors:
        b.result(cast(b, x, F32) if is_float(x.dtype) else x)


@contextmanager
def running(graph: Graph, settings: Mapping[str, Any]) -> Iterator[Callable[[Values], Values]]:
    """The graph as it is now, as a function. States begin afresh at each call, and padding is left out."""
    graph.clean_up()
    names = [node.output.label for node in graph.parameters]
    with as_openvino(graph) as model:
        request = core().compile_model(model, "CPU", settings).create_infer_request()

        def run(feed: Values) -> Values:
            request.reset_state()
            named = dict(zip(names, feed, strict=True))
            return [without_padding(value, named) for value in request.infer(list(feed)).to_tuple()]

        yield run


def decided_by(layers: Sequence[Node]) -> set[Tensor]:
    """The tensors that follow from a choice among the layers' values, such as TopK's. A small error makes them jump."""
    reached = {port.node for port in downstream([node.output for node in layers], _reads_values)}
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
    decided, starts = decided_by(layers), [node.output for node in layers]
    blurred = {*starts, *(x for port in downstream(starts, _reads_values) for x in port.node.outputs)}

    def is_judged(x: Tensor) -> bool:
        return x in blurred and x not in decided and is_float(x.dtype)

    def behind(node: Node) -> list[Tensor]:
        return [] if node.type == "ShapeOf" or any(map(is_judged, node.outputs)) else node.inputs

    return list(filter(is_judged, upstream([node.inputs[0] for node in graph.results][::-1], behind)))


def error_of(got: Sequence[Values], want: Sequence[Values]) -> float:
    """Each tensor's relative error over all samples, and then the root of their mean square."""
    errors = []
    for ours, theirs in zip(zip(*got, strict=True), zip(*want, strict=True), strict=True):
        pairs = [(a, b, np.abs(b) < _HUGE) for a, b in zip(ours, theirs, strict=True) if a.shape == b.shape]
        usable = [np.nan_to_num(a[ordinary], nan=_HUGE) for a, _, ordinary in pairs]
        errors.append(relative_error(usable, [b[ordinary] for _, b, ordinary in pairs]))
    squares = [error**2 for error in errors if not math.isnan(error)]
    return math.sqrt(sum(squares) / len(squares)) if squares else 0


def spread(feeds: Sequence[Values], count: int) -> list[Values]:
    """Up to so many feeds, from all over the list."""
    count = min(count, len(feeds))
    return [feeds[(2 * place + 1) * len(feeds) // (2 * count)] for place in range(count)]
