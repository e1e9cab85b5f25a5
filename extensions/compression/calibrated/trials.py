"""Edits a graph for the time of a measurement, and compares what it then gives with the float model's answers."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeAlias

import numpy as np

from mo.graph.checkpoint import Checkpoint
from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.graph.types import F32, Array, is_float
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


def error_of(got: Sequence[Values], want: Sequence[Values]) -> float:
    """Each tensor's relative error over all samples, and then the root of their mean square."""
    errors = []
    for ours, theirs in zip(zip(*got, strict=True), zip(*want, strict=True), strict=True):
        pairs = [(a, b, np.abs(b) < _HUGE) for a, b in zip(ours, theirs, strict=True) if a.shape == b.shape]
        usable = [np.nan_to_num(a[ordinary], nan=_HUGE) for a, _, ordinary in pairs]
        errors.append(relative_error(usable, [b[ordinary] for _, b, ordinary in pairs]))
    squares = [error**2 for error in errors if not math.isnan(error)]
    return math.sqrt(sum(squares) / len(squares)) if squares else 0
