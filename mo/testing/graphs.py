"""Small graphs from a formula, and passes run on them."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from mo.error import Error
from mo.extending.extensions import Extensions
from mo.graph.dim import Dim, Symbol
from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.graph.types import named
from mo.middle.driver import run_passes
from mo.ops.builder import Builder
from mo.options import Options


def graph_of(formula: Callable[..., Any], /, layout: str = "NCHW", **inputs: str) -> Graph:
    """The graph of `formula(b, *inputs)`, as written: `graph_of(lambda b, x: b.Relu(x), x="f32[N,3]")`.

    Equal names are equal sizes, `?` is a size of its own, and `f32[...]` has an unknown rank. The formula returns a
    tensor, a list of them, or a dict of them by name.
    """
    graph = Graph(name=formula.__name__, layout=layout, cmd_params=Options())
    b, symbols = Builder(graph, simplify=False), dict[str, Symbol]()
    results = formula(b, *(_parameter(b, name, signature, symbols) for name, signature in inputs.items()))
    if not isinstance(results, dict):
        results = {f"output_{idx}": x for idx, x in enumerate([results] if isinstance(results, Tensor) else results)}
    for name, tensor in results.items():
        b.result(tensor, name)
    graph.clean_up()
    return graph


def _parameter(b: Builder, name: str, signature: str, symbols: dict[str, Symbol]) -> Tensor:
    def size(text: str) -> Dim:
        return int(text) if text.isdecimal() else Symbol() if text == "?" else symbols.setdefault(text, Symbol(text))

    if not (parts := re.fullmatch(r"(\w+)\[(.*)\]", signature.replace(" ", ""))):
        raise Error(f"the input '{name}' is described as '{signature}', not like 'f32[N,3]'")
    shape = None if parts[2] == "..." else tuple(size(text) for text in parts[2].split(",") if text)
    return b.parameter(name, named(parts[1]), shape)


def apply(graph: Graph, *passes: Any) -> Graph:
    """Run these passes on `graph`, in the order given, and return it."""
    extensions = Extensions({phase: [] for phase in ("front", "middle", "back")}, Options(), None)
    for step in extensions.passes_in(passes):
        with extensions.in_force(step):
            run_passes(graph, graph.stage, [step])
    return graph
