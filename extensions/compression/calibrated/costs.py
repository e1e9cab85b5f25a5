"""Measures the error that each group of layers causes alone, and chooses those to leave in floats."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.middle.driver import announce

from ..samples import spread
from .groups import Group, install_with_switches, with_weights_only
from .trials import Values, error_of, running, trial, watch

# The share of all layers' work that may stay in floats. At four times the time, that slows the layers by a third.
_FLOAT_SHARE = 0.12
# A group must cause this share of the squared error, and so many times its share of the work.
_LEAST_SHARE, _LEAST_YIELD = 0.02, 2
# Below this error, bf16 would lose as much.
_NEGLIGIBLE_ERROR = 0.005
# Each sample takes a run for each group. Those runs may be half as many as the feeds, or about a second's work.
_CHEAP_WORK, _MOST_SAMPLES = 5e10, 8
# The runtime then rounds the inputs of narrow weights as it goes, which must count.
_F32 = {"INFERENCE_PRECISION_HINT": "f32"}


class Choice(NamedTuple):
    """The groups to install, and why the layers of the others do not run in int8."""

    groups: list[Group]
    reasons: dict[Node, str]


def choose(graph: Graph, work: Mapping[Group, float], judged: Sequence[Tensor], feeds: Sequence[Values]) -> Choice:
    """A costly group keeps int8 weights if these cause at most half of its error. That wins back much of the time."""
    if len(work) < 2 or not judged:
        return Choice(list(work), {})
    affordable = max(len(feeds) / 2, _CHEAP_WORK / max(sum(work.values()), 1)) / len(work)
    samples = spread(feeds, int(np.clip(affordable, 1, _MOST_SAMPLES)))
    errors = _errors_alone(graph, list(work), judged, samples)
    costly = _too_costly(errors, work)
    milder = {group: twin for group in costly if (twin := with_weights_only(group))}
    errors |= _errors_alone(graph, list(milder.values()), judged, samples) if milder else {}
    milder = {group: twin for group, twin in milder.items() if errors[twin] <= errors[group] / 2}
    reasons = {}
    for group, share in costly.items():
        form = "only its weights are int8" if group in milder else "floats"
        cost = f"in int8 it causes an error of {errors[group]:.1%} by itself, {share:.0%} of all the layers' loss"
        reasons.update(dict.fromkeys(group.codes, f"{form}: {cost}"))
    return Choice([*(group for group in work if group not in costly), *milder.values()], reasons)


def _errors_alone(
    graph: Graph, groups: Sequence[Group], judged: Sequence[Tensor], samples: Sequence[Values]
) -> dict[Group, float]:
    errors: dict[Group, float] = {}
    with trial(graph):
        watch(graph, judged)
        install_with_switches(graph, groups)
        with running(graph, _F32) as run:
            want = [run([*feed, np.zeros(len(groups), bool)]) for feed in samples]
            for group, switches in zip(groups, np.eye(len(groups), dtype=bool), strict=True):
                announce(f"measuring what int8 costs, layer {len(errors) + 1} of {len(groups)}")
                errors[group] = error_of([run([*feed, switches]) for feed in samples], want)
    return errors


def _too_costly(errors: Mapping[Group, float], work: Mapping[Group, float]) -> dict[Group, float]:
    """The groups to leave in floats, each with its share of the squared error. Errors add up in their squares."""
    total, all_work = sum(error**2 for error in errors.values()), sum(work.values())
    if total < _NEGLIGIBLE_ERROR**2 or not all_work:
        return {}
    chosen, room = {}, _FLOAT_SHARE
    for group in sorted(errors, key=lambda group: -(errors[group] ** 2) / (work[group] or 1)):
        share, price = errors[group] ** 2 / total, work[group] / all_work
        if price <= room and share >= max(_LEAST_SHARE, _LEAST_YIELD * price):
            chosen[group], room = share, room - price
    return chosen
