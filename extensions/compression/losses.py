"""How far a narrow model's answers are from those of the float one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from mo.front.common.runner import Tensors
from mo.graph.types import F32, Array, is_float


def answers(request: Any, feeds: Sequence[Tensors], outputs: int | None = None) -> list[Array]:
    """The float outputs for each feed, from a reset: of all the outputs, or of the first so many."""
    found = []
    for feed in feeds:
        request.reset_state()
        found += [value for value in request.infer(feed).to_tuple()[:outputs] if is_float(value.dtype)]
    return found


def relative_error(got: Sequence[Array], want: Sequence[Array]) -> float:
    """The root of the mean squared distance, over that of the wanted values. Answers of another shape are left out."""
    pairs = [(ours.astype(float), theirs.astype(float)) for ours, theirs in zip(got, want, strict=True)]
    pairs = [(ours, theirs) for ours, theirs in pairs if ours.shape == theirs.shape]
    power = sum(np.square(theirs).sum() for _, theirs in pairs)
    return float(np.sqrt(sum(np.square(ours - theirs).sum() for ours, theirs in pairs) / power)) if power else np.nan


def divergence(got: Sequence[Array], want: Sequence[Array]) -> float:
    """The mean Kullback-Leibler divergence of the next word's distribution, from logits."""
    total, count = 0.0, 0
    for ours, theirs in zip(got, want, strict=True):
        for own, wanted in zip(map(_log_softmax, ours), map(_log_softmax, theirs), strict=True):
            total, count = total + float((np.exp(wanted) * (wanted - own)).sum(dtype=float)), count + len(own)
    return total / count


def _log_softmax(logits: Array) -> Array:
    shifted = logits.astype(F32) - logits.max(-1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(-1, keepdims=True))
