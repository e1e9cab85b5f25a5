"""Searches for the fewest layers that --keep_f32 must name."""

from __future__ import annotations

import re
import time
from collections.abc import Callable, Sequence

from mo.graph.graph import Graph, Node
from mo.graph.types import is_float
from mo.lowering.kept_layers import EVERY_LAYER
from mo.lowering.precision import is_heavy
from mo.tools.verify.tolerances import CURED_ERROR

_SECONDS = 60
# A search that can spare only a few layers picks those that happen not to matter on its inputs. So it leaves a margin.
_MARGIN = 3
# Noise finds the few layers that a model's drift comes from. Where it takes many, real inputs need yet others.
_FEW_LAYERS, _SHARE_ON_NOISE = 16, 1 / 4
_MOST_RUNS_ON_NOISE = 4  # with more left after a round, the drift is too spread out to search on
_FEWEST_FOR_A_PATTERN = 3


def fewest_layers(graph: Graph, excess: Callable[[Sequence[str]], float], has_real_inputs: bool) -> list[str]:
    """Names with which the error that bf16 adds, their `excess`, is small, given that it is with `all`.

    Ever shorter runs of layers are left out, until the time is up.
    """
    deadline, layers = time.monotonic() + _SECONDS, _heavy_names(graph)
    is_deep = len(layers) > _FEW_LAYERS
    wants_few = is_deep and not has_real_inputs

    def suffices(names: Sequence[str], count: int) -> bool:
        return excess(names) <= CURED_ERROR / (_MARGIN if is_deep and count > (len(layers) + 1) // 2 else 1)

    kept, length = layers, len(layers)
    while length > 1 and time.monotonic() < deadline:
        length = (min(length, len(kept)) + 1) // 2
        for start in reversed(range(0, len(kept), length)):
            rest = kept[:start] + kept[start + length :]
            if rest and time.monotonic() < deadline and suffices(rest, len(rest)):
                kept = rest
        if wants_few and len(kept) > _MOST_RUNS_ON_NOISE * length:
            break
    if kept is layers or (wants_few and len(kept) > len(layers) * _SHARE_ON_NOISE):
        return [EVERY_LAYER]
    short = _as_patterns(kept, layers)
    return short if short == kept or suffices(short, len(kept)) else kept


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
