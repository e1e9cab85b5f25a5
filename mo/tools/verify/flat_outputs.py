"""Outputs that have one value everywhere, as a closed Relu or a saturated Sigmoid has, and so would hide any fault."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence

import numpy as np

from mo.front.common.runner import Tensors
from mo.graph.graph import Graph
from mo.graph.types import Array, is_float
from mo.graph.walk import value_inputs
from mo.tools.verify.divergence import by_name, names_of, nearest_named
from mo.tools.verify.results import is_faint, magnitude
from mo.tools.verify.tolerances import F32_TOLERANCE
from mo.tools.verify.trials import Trial

_MOST_STEPS = 4


def witnesses(
    graph: Graph,
    outputs: Sequence[str],
    trials: Sequence[Trial],
    known: Collection[str],
    answers: Callable[[Tensors, Sequence[str]], Tensors],
) -> list[str]:
    """The nearest `known` floats of ordinary size that vary, before the outputs that are flat in every trial."""
    flat = [name for name in outputs if _is_flat([trial.answers[name] for trial in trials])]
    tensors, found = by_name(graph), []
    for _ in range(_MOST_STEPS):
        before = nearest_named(x for name in flat if name in tensors for x in value_inputs(tensors[name].node))
        names = [name for x in before for name in [own for own in names_of(x) if own in known][:1]]
        values = answers(trials[0].feed, names) if names else {}
        names = [name for name in names if name in values]
        flat = [name for name in names if _is_flat([values[name]]) or is_faint(values[name])]
        found += [name for name in names if name not in flat and is_float(values[name].dtype)]
    return list(dict.fromkeys(found))


def _is_flat(values: Sequence[Array]) -> bool:
    if any(value.dtype.kind in "OUS" for value in values):
        return False
    elements = np.concatenate([value.ravel() for value in values])
    if elements.size < 2 or not np.isfinite(elements).all():
        return not elements.size
    return float(elements.max()) - float(elements.min()) <= F32_TOLERANCE * magnitude(elements)
