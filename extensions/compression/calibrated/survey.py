"""Runs the float model once, for what the later steps must know of it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mo.error import Error
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import F32, Array
from mo.lowering.operands import cast
from mo.middle.driver import announce
from mo.ops.builder import Builder

from ..running import F32_ONLY
from ..samples import spread
from .layers import products_per_element
from .trials import Values, running, trial, watch

# Which channels hold outliers shows in a few samples.
_SAMPLES_FOR_PEAKS = 32
# Writing an element and reading it again takes about as long as so many multiplications.
_WORK_PER_ELEMENT = 48


class Survey(NamedTuple):
    """
    answers  the judged tensors, for each sample that they were asked for
    work     what each layer takes for a sample, in multiplications
    peaks    the largest magnitude in each channel of the tensors that they were asked for
    """

    answers: list[Values]
    work: dict[Node, float]
    peaks: dict[Tensor, Array]


def survey(
    graph: Graph,
    layers: Sequence[Node],
    judged: Sequence[Tensor],
    peaked: Sequence[Tensor],
    feeds: Sequence[Values],
    held_out: Sequence[Values],
) -> Survey:
    sampled = spread(feeds, _SAMPLES_FOR_PEAKS) if peaked else []
    with trial(graph):
        b = Builder(graph, "survey")
        watch(graph, [*judged, *(b.ShapeOf(node.output) for node in layers), *(_peaks(b, x) for x in peaked)])
        with running(graph, F32_ONLY) as run:
            found: list[tuple[Values, Values]] = []
            for feed in (*held_out, *sampled):
                announce(f"running the float model, sample {len(found) + 1} of {len(held_out) + len(sampled)}")
                values = run(feed)
                found.append((values[: len(judged)] if len(found) < len(held_out) else (), values[len(judged) :]))
    answers = [own for own, _ in found[: len(held_out)]]
    for x, column in zip(judged, zip(*answers, strict=True), strict=True):
        if all(value.size and np.isnan(value).all() for value in column):
            raise Error(f"on the samples, the float model's '{x.label}' is all NaN")
    columns = list(zip(*(rest for _, rest in found), strict=True))
    sizes = {node: np.prod(shapes, 1, float).mean() for node, shapes in zip(layers, columns, strict=False)}
    work = {node: size * (products_per_element(node) + _WORK_PER_ELEMENT) for node, size in sizes.items()}
    peaks = {x: np.max(rows[len(held_out) :], 0) for x, rows in zip(peaked, columns[len(layers) :], strict=True)}
    return Survey(answers, work, peaks)


def _peaks(b: Builder, x: Tensor) -> Tensor:
    return b.ReduceMax(b.Abs(cast(b, x, F32)), list(range(x.rank - 1)), keep_dims=False)
