"""Searches for the fewest layers that --keep_f32 must name."""

from __future__ import annotations

import re
import time
from collections.abc import Callable, Sequence

from mo.graph.graph import Graph, Node
from mo.graph.types import is_float
from mo.lowering.kept_layers import EVERY_LAYER
from mo.lowering.precision import is_heavy

_SECONDS = 60
# In a deep model, the layers that suffice on noise fall short on real inputs.
_MOST_LAYERS_ON_NOISE = 16
_FEWEST_FOR_A_PATTERN = 3


def fewest_layers(graph: Graph, suffices: Callable[[Sequence[str]], bool], has_real_inputs: bool) -> list[str]:
    """Names that suffice, given that `all` does. Ever shorter runs of layers are left out, until the time is up."""
    deadline, layers = time.monotonic() + _SECONDS, _heavy_names(graph)
    if not has_real_inputs and len(layers) > _MOST_LAYERS_ON_NOISE:
        return [EVERY_LAYER]
    kept, length = layers, len(layers)
    while length > 1 and time.monotonic() < deadline:
        length = (min(length, len(kept)) + 1) // 2
        for start in reversed(range(0, len(kept), length)):
            rest = kept[:start] + kept[start + length :]
            if rest and time.monotonic() < deadline and suffices(rest):
                kept = rest
    if kept is layers:
        return [EVERY_LAYER]
    short = _as_patterns(kept, layers)
    return short if short == kept or suffices(short) else kept


def _heavy_names(graph: Graph) -> list[str]:
    def heavy(part: Graph) -> list[Node]:
        return [node for node in part.ordered() if is_heavy(node) and is_float(node.outputs[0].dtype)]

    # A comma would end the name.
    return list(dict.fromkeys(node.name.replace(",", "*") for part in graph.with_bodies() for node in heavy(part)))


def _as_patterns(kept: list[str], layers: list[str]) -> list[str]:
    """`kept`, with `scope*` for each widest scope whose heavy layers are all among them."""
    others = set(layers).difference(kept)

    def shortened(name: str) -> str:
        for scope in (name[: mark.end()] for mark in re.finditer("[/.]", name)):
            if not any(other.startswith(scope) for other in others):
                return f"{scope}*" if sum(own.startswith(scope) for own in kept) >= _FEWEST_FOR_A_PATTERN else name
        return name

    return list(dict.fromkeys(map(shortened, kept)))
