"""Measures the error that each group of layers causes alone, and chooses those to leave in floats."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.middle.driver import announce

from ..running import F32_ONLY
from .groups import Group, install_with_switches
from .trials import Values, error_of, running, spread, trial, watch

# The share of all layers' work that may stay in floats. At four times the time, that slows the layers by a third.
FLOAT_SHARE = 0.12
# A group must cause this share of the squared error, and so many times its share of the work.
_LEAST_SHARE, _LEAST_YIELD = 0.02, 2
# Below this error, bf16 would lose as much.
_NEGLIGIBLE_ERROR = 0.005
# So many multiplications take a core about a second.
_CHEAP_WORK, _MOST_SAMPLES = 5e10, 8


def errors_alone(
    graph: Graph, work: Mapping[Group, float], judged: Sequence[Tensor], feeds: Sequence[Values]
) -> dict[Group, float]:
    """It runs the model once for each group and sample, so it takes only as many samples as keep that short."""
    groups, errors = list(work), dict[Group, float]()
    affordable = max(len(feeds) / 2, _CHEAP_WORK / max(sum(work.values()), 1)) / len(groups)
    samples = spread(feeds, int(np.clip(affordable, 1, _MOST_SAMPLES)))
    with trial(graph):
        watch(graph, judged)
        install_with_switches(graph, groups)
        with running(graph, F32_ONLY) as run:
            want = [run([*feed, np.zeros(len(groups), bool)]) for feed in samples]
            for group, switches in zip(groups, np.eye(len(groups), dtype=bool), strict=True):
                announce(f"measuring what int8 costs, layer {len(errors) + 1} of {len(groups)}")
                errors[group] = error_of([run([*feed, switches]) for feed in samples], want)
    return errors


def too_costly(errors: Mapping[Group, float], work: Mapping[Group, float]) -> dict[Group, float]:
    """The groups to leave in floats, each with its share of the squared error. Errors add up in their squares."""
    total, all_work = sum(error**2 for error in errors.values()), sum(work.values())
    if total < _NEGLIGIBLE_ERROR**2 or not all_work:
        return {}
    chosen, room = {}, FLOAT_SHARE
    for group in sorted(errors, key=lambda group: -(errors[group] ** 2) / (work[group] or 1)):
        share, price = errors[group] ** 2 / total, work[group] / all_work
        if price <= room and share >= max(_LEAST_SHARE, _LEAST_YIELD * price):
            chosen[group], room = share, room - price
    return chosen
