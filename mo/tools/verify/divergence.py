"""Finds where a wrong output first goes wrong."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping

from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.graph.walk import upstream, value_inputs
from mo.tools.verify.results import Divergence, Gap

# An error can shrink on its way and grow again, so a tensor clears those before it only if it is this much closer.
_CLEARANCE = 30


def names_of(tensor: Tensor) -> list[str]:
    results = [port.node for port in tensor.readers if port.node.type == "Result"]
    return [*tensor.names, *(name for result in results for name in result.get("output_names", ()))]


def by_name(graph: Graph) -> dict[str, Tensor]:
    return {name: x for node in graph.ordered() for x in node.outputs for name in names_of(x)}


def nearest_named(tensors: Iterable[Tensor | None]) -> list[Tensor]:
    """The first named tensors whose values lead to these, or these themselves. Constants and inputs are left out."""
    found = upstream(filter(None, tensors), lambda node: [] if any(map(names_of, node.outputs)) else value_inputs(node))
    return [x for x in found if names_of(x) and x.constant is None and x.node.type != "Parameter"]


def is_plain(tensor: Tensor) -> bool:
    """Whether its type is one of numpy's own."""
    return tensor.dtype.isbuiltin == 1


def comparable_names(graph: Graph) -> list[str]:
    """The names of the computed tensors whose types the runtimes can hand over."""
    tensors = [tensor for node in graph.ordered() if node.type not in ("Parameter", "Const") for tensor in node.outputs]
    plain = [tensor for tensor in tensors if is_plain(tensor) and tensor.constant is None]
    return list(dict.fromkeys(name for tensor in plain for name in names_of(tensor)))


def first_divergence(
    graph: Graph, gaps: Mapping[str, Gap], wrong_outputs: Collection[str], tolerance: float
) -> Divergence | None:
    """The earliest tensor beyond `tolerance` from which the difference carries on to a wrong output.

    A pass may leave a name on a tensor that differs harmlessly, such as a mask. What follows that one agrees again.
    """
    found, suspects = None, set()
    for node in reversed(graph.ordered()):
        for tensor in node.outputs:
            names = names_of(tensor)
            if tensor not in suspects and not any(name in wrong_outputs for name in names):
                continue
            own = [gaps[name] for name in names if name in gaps]
            if wrong := [gap for gap in own if gap.error > tolerance]:
                found = Divergence(wrong[0], node.name, node["type"])
            if not own or min(gap.error for gap in own) > tolerance / _CLEARANCE:
                suspects.update(node.inputs)
    return found
