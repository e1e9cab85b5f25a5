"""Differences that look large and mean nothing: in an output that is all but zero, and in choices among near ties."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import Array, is_float
from mo.graph.walk import upstream, value_inputs
from mo.ops.normalization import Softmax
from mo.tools.verify.divergence import by_name, names_of
from mo.tools.verify.results import Gap, Run, is_faint, magnitude
from mo.tools.verify.ties import NEAR_TIES, after_rankings, ranked_tensors
from mo.tools.verify.tolerances import F32_NOISE, NARROW_NOISE
from mo.tools.verify.trials import Trial
from mo.tools.verify.verifier import Check, Verifier

ALL_BUT_ZERO = "all but zero"

_TINY_FACTOR = 1e-3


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


class _Origins(NamedTuple):
    """The magnitudes of the tensors that a faint one is made from, and whether it `saturates` rather than cancels."""

    sizes: dict[str, float]
    saturates: bool = False


def _excuse_faint_outputs(verifier: Verifier, check: Check, trial: Trial, run: Run) -> Run:
    """An output that is all but zero holds only the rounding of what it is made from, if that is right."""
    wrong = [gap for gap in run.outputs if gap.error > check.tolerance and not gap.mismatch]
    if not (faint := [gap for gap in wrong if gap.name in trial.answers and is_faint(trial.answers[gap.name])]):
        return run
    origins = {gap: _origins_in(verifier, trial, gap.name) for gap in faint}
    inner = [name for own in origins.values() for name in own.sizes if name not in trial.feed]
    # At the default precision they may drift: what counts is that the output is still all but zero.
    gaps = verifier.compare(check, inner, [trial])[0].outputs if check.is_exact and inner else []

    def excused(gap: Gap) -> Gap:
        sizes, saturates = origins.get(gap, _Origins({}))
        before = [other for other in gaps if other.name in sizes]
        if not sizes or any(other.error > check.tolerance for other in before):
            return gap
        scale = max(1, *sizes.values())
        noise = F32_NOISE * scale
        if saturates:  # on an exponential tail, a difference in the operand is a relative one in the result
            shift = max((other.absolute for other in before), default=0)
            noise = min(noise, F32_NOISE + 2 * shift * magnitude(trial.answers[gap.name]))
        is_noise = gap.absolute <= (NARROW_NOISE if check.is_rough else noise)
        return replace(gap, error=gap.absolute / scale, excuse=ALL_BUT_ZERO) if is_noise else gap

    return replace(run, outputs=[excused(gap) for gap in run.outputs])


def _origins_in(verifier: Verifier, trial: Trial, name: str) -> _Origins:
    """The first call runs the original, for all of that trial's faint tensors."""
    if (key := id(trial.feed)) not in verifier.faint_origins:
        values = verifier.answers(trial.feed, [own for own in verifier.named if own not in verifier.random])
        values, tensors = values | trial.feed, by_name(verifier.graph)
        faint = (own for own, value in trial.answers.items() if own in tensors and is_faint(value))
        verifier.faint_origins[key] = {own: _faint_origins(tensors[own], values) for own in faint}
    return verifier.faint_origins[key].get(name, _Origins({}))


def _faint_origins(x: Tensor, values: Mapping[str, Array]) -> _Origins:
    """The nearest tensors of ordinary size from which a faint one is made, by cancelling or saturating.

    There are none if a tiny factor, a tiny input or a Softmax over many makes it faint, for then that is its own scale,
    and it must be right at it. A quantized Softmax has only a step or two there.
    """

    def ordinary(y: Tensor) -> list[str]:
        names = (name for name in names_of(y) if name in values and is_float(values[name].dtype))
        return [name for name in names if not is_faint(values[name])]

    found = list(upstream([x], lambda node: [] if any(map(ordinary, node.outputs)) else value_inputs(node)))
    makers = [y.node for y in found if not ordinary(y)]

    def passes(*ops: Any) -> bool:
        return any(node.is_op(*ops) for node in makers)

    if any(map(_scales_down, makers)) or (passes(Softmax) and not passes("FakeQuantize", "Round")):
        return _Origins({})
    sizes = {name: magnitude(values[name]) for y in found for name in ordinary(y)[:1]}
    return _Origins(sizes, passes("Sigmoid", "Exp", "SoftPlus"))


def _scales_down(node: Node) -> bool:
    if not (node.type == "Multiply" or node.definition.weight_ports):
        return False
    factors = (y.value for y in node.inputs if y.constant is not None and is_float(y.dtype))
    return any(factor is not None and 0 < magnitude(factor) < _TINY_FACTOR for factor in factors)
