"""Differences that look large and mean nothing: in an output that is all but zero, and in choices among near ties."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import Array, is_float
from mo.graph.walk import upstream
from mo.tools.verify.divergence import names_of
from mo.tools.verify.results import Gap, Run, magnitude
from mo.tools.verify.ties import NEAR_TIES, after_rankings, ranked_tensors
from mo.tools.verify.tolerances import F32_NOISE, NARROW_NOISE, ONE_QUANTIZER_TOLERANCE
from mo.tools.verify.trials import Trial
from mo.tools.verify.verifier import Check, Verifier

ALL_BUT_ZERO = "all but zero"

_FAINT, _TINY_FACTOR = 0.01, 1e-3


def judged(verifier: Verifier, check: Check) -> list[Run]:
    """The runs of a check, less those differences."""
    runs = verifier.compare(check)
    for index, trial in enumerate(verifier.trials_for(check)):
        for excuse in (_excuse_faint_outputs, _excuse_near_ties):
            if runs[index].error > check.tolerance and not runs[index].failure:
                runs[index] = excuse(verifier, check, trial, runs[index])
    return runs


def _excuse_near_ties(verifier: Verifier, check: Check, trial: Trial, run: Run) -> Run:
    """If the scores agree, and the IR makes the original's choices from the original's scores, both are right."""
    wrong = {gap.name for gap in run.outputs if gap.error > check.tolerance}
    scores = [name for name in ranked_tensors(verifier.graph, verifier.named) if name not in verifier.random]
    if not scores or not wrong <= after_rankings(verifier.graph):
        return run
    (again,) = verifier.compare(check._replace(shared=[*check.shared, *scores]), trials=[trial])
    if again.error > check.tolerance:
        return run
    return replace(run, outputs=[replace(gap, excuse=NEAR_TIES) if gap.name in wrong else gap for gap in again.outputs])


def _excuse_faint_outputs(verifier: Verifier, check: Check, trial: Trial, run: Run) -> Run:
    """An output that is all but zero holds only the rounding of what it is made from, if that is right."""
    wrong = [gap for gap in run.outputs if gap.error > check.tolerance and not gap.mismatch]
    if not (faint := [gap for gap in wrong if gap.name in trial.answers and _is_faint(trial.answers[gap.name])]):
        return run
    origins = {gap: _origins_in(verifier, trial, gap.name) for gap in faint}
    inner = [name for sizes in origins.values() for name in sizes if name not in trial.feed]
    # At the default precision they may drift: what counts is that the output is still all but zero.
    gaps = verifier.compare(check, inner, [trial])[0].outputs if check.is_exact and inner else []
    differing = {gap.name for gap in gaps if gap.error > check.tolerance}
    is_narrow = not check.is_exact or check.tolerance >= ONE_QUANTIZER_TOLERANCE

    def excused(gap: Gap) -> Gap:
        if not (sizes := origins.get(gap)) or not differing.isdisjoint(sizes):
            return gap
        scale = max(1, *sizes.values())
        noise = NARROW_NOISE if is_narrow else F32_NOISE * scale
        return replace(gap, error=gap.absolute / scale, excuse=ALL_BUT_ZERO) if gap.absolute <= noise else gap

    return replace(run, outputs=[excused(gap) for gap in run.outputs])


def _origins_in(verifier: Verifier, trial: Trial, name: str) -> dict[str, float]:
    """The magnitudes of a faint tensor's origins. The first call runs the original for all of that trial's."""
    if (key := id(trial.feed)) not in verifier.faint_origins:
        values = verifier.answers(trial.feed, [own for own in verifier.named if own not in verifier.random])
        values = values | trial.feed
        tensors = {own: x for node in verifier.graph.ordered() for x in node.outputs for own in names_of(x)}
        faint = (own for own, value in trial.answers.items() if own in tensors and _is_faint(value))
        verifier.faint_origins[key] = {
            own: {origin: magnitude(values[origin]) for origin in _faint_origins(tensors[own], values)} for own in faint
        }
    return verifier.faint_origins[key].get(name, {})


def _is_faint(value: Array) -> bool:
    return is_float(value.dtype) and magnitude(value) < _FAINT


def _faint_origins(x: Tensor, values: Mapping[str, Array]) -> list[str]:
    """The nearest tensors of ordinary size from which a faint one is made, by cancelling or saturating.

    There are none if a tiny factor or input makes it faint, for then that is its own scale, and it must be right at it.
    """

    def ordinary(y: Tensor) -> list[str]:
        names = (name for name in names_of(y) if name in values and is_float(values[name].dtype))
        return [name for name in names if not _is_faint(values[name])]

    def operands(node: Node) -> list[Tensor]:
        return [] if node.type == "ShapeOf" or any(map(ordinary, node.outputs)) else node.inputs

    found = list(upstream([x], operands))
    if any(_scales_down(y.node) for y in found if not ordinary(y)):
        return []
    return [name for y in found for name in ordinary(y)[:1]]


def _scales_down(node: Node) -> bool:
    if not (node.type == "Multiply" or node.definition.weight_ports):
        return False
    factors = (y.value for y in node.inputs if y.constant is not None and is_float(y.dtype))
    return any(factor is not None and 0 < magnitude(factor) < _TINY_FACTOR for factor in factors)
