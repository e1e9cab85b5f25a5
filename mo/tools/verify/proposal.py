"""Searches for the fewest layers that --keep_f32 must name."""

from __future__ import annotations

import math
import re
import time
from collections.abc import Callable, Sequence

from mo.graph.graph import Graph, Node
from mo.graph.types import is_float
from mo.lowering.kept_layers import EVERY_LAYER
from mo.lowering.precision import is_heavy
from mo.tools.verify.tolerances import CURED_ERROR

_SECONDS, _SECONDS_FOR_A_MARGIN = 45, 15
_FEW_LAYERS = 16
# A search that can spare only a few of many layers picks those that happen not to matter on its inputs.
_MARGIN = 10
# Noise finds the few layers that a model's drift comes from. Where it takes many, real inputs need yet others.
_SHARE_ON_NOISE, _MOST_RUNS_ON_NOISE = 1 / 4, 4
_FEWEST_FOR_A_PATTERN = 3


def fewest_layers(graph: Graph, excess: Callable[[Sequence[str]], float], has_real_inputs: bool) -> list[str]:
    """Names whose `excess`, the error that narrow floats still add, is small, given that it is for `all`."""
    layers, goal = _heavy_names(graph), CURED_ERROR
    is_deep = len(layers) > _FEW_LAYERS
    wants_few = is_deep and not has_real_inputs
    most_runs = _MOST_RUNS_ON_NOISE if wants_few else math.inf
    kept = _thinned(layers, lambda rest: bool(rest) and excess(rest) <= goal, _SECONDS, most_runs)
    if wants_few and len(kept) > len(layers) * _SHARE_ON_NOISE:
        return [EVERY_LAYER]
    if is_deep and len(kept) > len(layers) / 2:
        goal, spared = goal / _MARGIN, [name for name in layers if name not in kept]
        needed = {*kept, *_thinned(spared, lambda rest: excess([*kept, *rest]) <= goal, _SECONDS_FOR_A_MARGIN)}
        kept = [name for name in layers if name in needed]
    if kept == layers:
        return [EVERY_LAYER]
    short = _as_patterns(kept, layers)
    return short if short == kept or excess(short) <= goal else kept


def _thinned(
    kept: list[str], suffices: Callable[[list[str]], bool], seconds: float, most_runs: float = math.inf
) -> list[str]:
    """Ever shorter runs are left out, until the time is up or a round leaves more than `most_runs` of them."""
    deadline, length = time.monotonic() + seconds, len(kept) + 1
    while length > 1 and kept and len(kept) <= most_runs * length:
        length = (min(length, len(kept)) + 1) // 2
        for start in reversed(range(0, len(kept), length)):
            rest = kept[:start] + kept[start + length :]
            if time.monotonic() < deadline and suffices(rest):
                kept = rest
    return kept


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
