"""Finds the state that a decoder has beside its caches: that of a hybrid's other layers, or a cache that slides."""

from __future__ import annotations

import re
from typing import NamedTuple

from mo.graph.dim import hinted
from mo.graph.graph import Graph, Node
from mo.graph.types import is_float
from mo.graph.walk import origins

from .caches import Cache, extensions_of, length_axis, results_after
from .variables import may_feed, output_name

_PAST, _PRESENT = re.compile("past(_key_values)?"), re.compile("present(_key_values)?")


class Carried(NamedTuple):
    """A Parameter and the Result that is fed back to it. It starts as zeros of `first_sizes`; None is the batch."""

    parameter: Node
    result: Node
    first_sizes: tuple[int | None, ...]


def find_carried(graph: Graph, caches: list[Cache]) -> list[Carried]:
    """An input whose extension is cut and returned; or `past_X`, where the model computes a `present_X`."""
    taken = {node for cache in caches for node in (cache.parameter, cache.result)}
    named = {_PRESENT.sub("", name): node for node in graph.results if _PRESENT.search(name := output_name(node))}
    found = []
    for parameter in graph.parameters:
        x = parameter.output
        if parameter in taken or not x.shape or not is_float(x.dtype) or not (sizes := _first_sizes(parameter)):
            continue
        results = {result for concat in extensions_of(x) for result in results_after(concat)}
        if _PAST.search(x.label) and (namesake := named.get(_PAST.sub("", x.label))):
            results = {namesake}
        fitting = [result for result in results - taken if _may_follow(parameter, result)]
        if len(fitting) == 1:
            found.append(Carried(parameter, fitting[0], sizes))
            taken.add(fitting[0])
    return found


def _first_sizes(parameter: Node) -> tuple[int | None, ...] | None:
    """An axis that is extended starts empty, unless its size is fixed. Only the batch may be open beside it."""
    resolve = parameter.graph.facts.resolve
    extended = {resolve(concat.inputs[0].dims[length_axis(concat)]) for concat in extensions_of(parameter.output)}
    known = [resolve(size) for size in parameter.output.dims]
    sizes = [number if isinstance(number := hinted(size), int) else 0 if size in extended else None for size in known]
    if None not in sizes:  # the file fixes the batch
        sizes[0] = None
    return tuple(sizes) if sizes.count(None) == 1 else None


def _may_follow(parameter: Node, result: Node) -> bool:
    """An input that is only handed on, such as the keys of cross-attention, must come from the caller."""
    x, y = parameter.output, result.inputs[0]
    return may_feed(y, x) and list(origins(y)) != [x]
