"""Input sizes that have a number, and yet are symbols, so that the IR stays right after the runtime's `reshape()`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import numpy as np

from mo.error import Error, InternalError
from mo.graph.checkpoint import Checkpoint
from mo.graph.dim import Dim, Expr, Shape, Symbol, is_static, low, substitute
from mo.graph.facts import Facts
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.ops.control import forget_what_varies


def as_symbols(shape: Shape | None, numbers: dict[Symbol, int]) -> Shape | None:
    """`shape` with a new symbol for each number but 0. `numbers` gets what each stands for."""

    def stand_in(size: Dim) -> Dim:
        if not isinstance(size, int) or size <= 0:
            return size
        numbers[symbol := Symbol(f"~{size}", 1, hint=size)] = size
        return symbol

    return shape and tuple(map(stand_in, shape))


def with_numbers(shape: Shape | None, numbers: Mapping[Any, int]) -> Shape | None:
    return None if shape is None else tuple(substitute(size, numbers) for size in shape)


def input_symbols(graph: Graph) -> list[Symbol]:
    return [size for node in graph.parameters for size in declared_shape(node) or () if isinstance(size, Symbol)]


def declared_shape(parameter: Node) -> Shape | None:
    """A Parameter's `shape` as a tuple. Users may have assigned a list or an array."""
    shape = parameter.shape
    return None if shape is None else tuple(size if isinstance(size, Expr) else int(size) for size in shape)


def unknown_ranks(graph: Graph) -> int:
    return sum(x.shape is None for part in graph.with_bodies() for node in part.ordered() for x in node.outputs)


def declare(graph: Graph, numbers: Mapping[Symbol, int]) -> None:
    """Give the inputs these numbers in place of their symbols, and infer what follows."""
    if not numbers.keys().isdisjoint(input_symbols(graph)):
        for loop in [node for part in graph.with_bodies() for node in part.of_type("Loop")]:
            forget_what_varies(loop)
        redeclare(graph, {node: with_numbers(node.shape, numbers) for node in graph.parameters}, graph.facts)


def redeclare(graph: Graph, shapes: Mapping[Node, Shape | None], known: Facts) -> None:
    """Give these inputs new shapes, and learn again what the ops force.

    Of what is `known`, the least size of each input axis carries over: it may follow from the source's ops alone.
    """
    for node, shape in shapes.items():
        node["shape"] = shape
    facts = Facts(learns=not graph.meta.is_literal)
    for symbol in input_symbols(graph):
        facts.bound(symbol, min(low(known.resolve(symbol)), 1))
    graph.infer_afresh(facts)


def try_symbols(graph: Graph, shapes: Mapping[Node, Shape | None], known: Facts) -> None:
    """`redeclare` with symbols for numbers, unless the graph needs the numbers: to be inferred, or to have ranks."""
    checkpoint, unknown = Checkpoint(graph), unknown_ranks(graph)
    try:
        redeclare(graph, shapes, known)
        if unknown_ranks(graph) <= unknown:
            return
    except InternalError:
        raise
    except Error:
        pass
    checkpoint.restore()
    redeclare(graph, {}, known)


@contextmanager
def showing_numbers(tensors: Iterable[Tensor], numbers: Mapping[Symbol, int]) -> Iterator[None]:
    """Let these tensors have their numbers for a while. Nodes that come to read them are inferred again afterwards."""
    before = {x: (x.shape, x.symbolic_value, x.constant, set(x.readers)) for x in tensors}
    for x in before:
        facts = x.node.graph.facts
        known = {facts.resolve(symbol): number for symbol, number in numbers.items()}
        x.shape = with_numbers(x.shape and facts.resolve_all(x.shape), known)
        if x.symbolic_value is not None and is_static(elements := with_numbers(x.elements, known)):
            x.constant, x.symbolic_value = np.array(elements, x.dtype).reshape(x.symbolic_value.shape), None
    try:
        yield
    finally:
        for x, (shape, symbolic_value, constant, readers) in before.items():
            x.shape, x.symbolic_value, x.constant, x.facts_applied = shape, symbolic_value, constant, 0
            for port in x.readers.keys() - readers:
                port.node.invalidate()
