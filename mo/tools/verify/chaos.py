"""Tells whether the original itself gives other answers when its inputs change in their last bits."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from mo.front.common.runner import ACTIVITY, Tensors
from mo.graph.types import Array, is_float
from mo.tools.verify.original import Original
from mo.tools.verify.results import Gap, Run, measure
from mo.tools.verify.tolerances import F32_TOLERANCE
from mo.tools.verify.trials import Trial
from mo.tools.verify.verifier import Check, Verifier

_LAST_BITS = 8
_TRIES = 2
# Two runtimes differ in every layer, and the nudge only in the first.
_MARGIN = 10


def own_error(verifier: Verifier, check: Check, run: Run, trial: Trial) -> float:
    """How far a nudge moves the original, if that explains the error of a run from where it begins. Otherwise 0."""
    wrong = [gap for gap in run.outputs if gap.error > check.tolerance]
    if run.failure or not (error := _movement(verifier, trial.feed, wrong)):
        return 0
    first = verifier.locate_in(check, run, trial)
    return error if not first or first.tensor in wrong or _movement(verifier, trial.feed, [first.tensor]) else 0


def _movement(verifier: Verifier, feed: Tensors, wrong: Sequence[Gap]) -> float:
    """The largest, if each of the `wrong` tensors moves about as far as the IR is off. Otherwise 0."""
    names, random, draws = [gap.name for gap in wrong], np.random.default_rng(0), verifier.draws

    def answers(given: Tensors) -> Tensors:
        original = Original(verifier.origin, verifier.converted) if draws else verifier.original  # seeded afresh
        return original.run(given, list(dict.fromkeys([*names, *draws])))

    ACTIVITY.get()("running the original")
    try:
        before, after = answers(feed), [answers(_nudged(feed, random)) for _ in range(_TRIES)]
        moved = {name: max(measure(name, other[name], before[name]).error for other in after) for name in before}
    except Exception:  # then nothing is known that would excuse the IR
        return 0
    draws_anew = any(F32_TOLERANCE < moved[name] < math.inf for name in draws)
    if draws_anew or any(moved.get(gap.name, 0) * _MARGIN < gap.error for gap in wrong):
        return 0
    return max(moved[name] for name in names)


def _nudged(feed: Tensors, random: np.random.Generator) -> Tensors:
    """Whole numbers stay, since they may be masks, sizes or indices."""

    def nudged(value: Array) -> Array:
        steps = random.uniform(-1, 1, value.shape) * _LAST_BITS * np.finfo(np.float32).eps
        return np.where(value == np.round(value), value, value * (1 + steps)).astype(value.dtype)

    return {name: nudged(value) if is_float(value.dtype) else value for name, value in feed.items()}
