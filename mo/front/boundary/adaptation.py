"""Translates a model with the inputs and outputs that the options ask for."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from mo.error import Error, InternalError, UnsupportedError, located
from mo.front.boundary.cutting import Translate, cut
from mo.front.boundary.places import fed_inputs, label
from mo.front.boundary.sizes import FixedBatch, resize
from mo.front.common.source import Source
from mo.graph.dim import Shape, Symbol, show, substitute
from mo.graph.graph import Graph
from mo.options import Options


def translate_adapted(source: Source, options: Options, translate: Translate) -> tuple[Source, Graph]:
    """The source as it was cut, with the shapes that the IR declares, and its graph.

    The graph's `pinned_sizes` and `preprocessing` tell the passes what is left to do.
    """

    def build(source: Source, batch: FixedBatch | None) -> Graph:
        if batch is None:
            return translate(source)
        from mo.front.boundary.batch import translate_with_batch

        return translate_with_batch(source, translate, batch)

    source = cut(source, options, translate)
    in_file = [fed.shape for fed in fed_inputs(source)]
    pins, batch = resize(source, options)
    declared = _with_numbers(source, pins)
    try:
        graph = build(declared, batch)
    except Error as error:
        raise _with_new_shapes(error, declared, in_file) from error
    if pins and not options.static_shape and (reshapeable := _attempt(lambda: build(source, batch), graph)):
        graph = reshapeable
        graph.graph["pinned_sizes"] = pins
    if options.preprocesses or any(fed.fed_dtype is not None for fed in source.inputs):
        from mo.front.boundary.preprocessing import plan

        graph.graph["preprocessing"] = found = plan(declared, options)
        graph.graph["warnings"] = [*graph.graph.get("warnings", ()), *found.warnings]
    return declared, graph


def _with_numbers(source: Source, pins: dict[Symbol, int]) -> Source:
    shapes = (fed.shape and tuple(substitute(size, pins) for size in fed.shape) for fed in source.inputs)
    return replace(source, inputs=[replace(fed, shape=shape) for fed, shape in zip(source.inputs, shapes, strict=True)])


def _attempt(build: Callable[[], Graph], with_numbers: Graph) -> Graph | None:
    """The graph on symbols, unless the model needs the numbers: to convert at all, or to have known ranks."""
    try:
        graph = build()
    except Error:
        return None
    return graph if _unknown_ranks(graph) <= _unknown_ranks(with_numbers) else None


def _unknown_ranks(graph: Graph) -> int:
    return sum(tensor.shape is None for node in graph.ordered() for tensor in node.outputs)


def _with_new_shapes(error: Error, source: Source, in_file: list[Shape | None]) -> Error:
    """`error` as the result of the shapes that were given, where any were."""
    changed = [fed for fed, shape in zip(fed_inputs(source), in_file, strict=True) if fed.shape != shape]
    if not changed or isinstance(error, InternalError | UnsupportedError):
        return error
    return located(error, "with " + ", ".join(f"'{label(fed)}' {show(fed.shape)}" for fed in changed[:4]))
