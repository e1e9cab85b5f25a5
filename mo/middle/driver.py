"""Runs the passes of any phase."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from contextvars import ContextVar
from typing import NamedTuple

from mo.error import about, located
from mo.graph.graph import Graph
from mo.middle.passes import Pass, Rewrites, Rule
from mo.middle.worklist import rewrite
from mo.ops.catalog import check_op_name


class PassRun(NamedTuple):
    """What one pass did. `rewrites` counts, by rule, the nodes that it replaced.

    `layers` is how many nodes then compute something, those in bodies included.
    """

    phase: str
    name: str
    seconds: float
    changed: bool
    rewrites: Counter[str]
    layers: int = 0


Observer = Callable[[Graph, PassRun], None]
# Who is told what a long pass is doing.
LISTENER: ContextVar[Callable[[str], None]] = ContextVar("listener", default=lambda stage: None)


def announce(stage: str) -> None:
    LISTENER.get()(stage)


def run_passes(
    graph: Graph, phase: str, passes: Iterable[Pass], disabled: Collection[str] = (), observers: Iterable[Observer] = ()
) -> None:
    """Run `passes` in order, on the graph and its bodies, leaving out the passes and rules named in `disabled`."""
    for step in passes:
        if step.name in disabled or step.part_of in disabled:
            continue
        graph.meta.source_files.check()
        with about(f"in the pass {step.name}"):
            _check_op_names(step)
        start, changed, rewrites, layers = time.perf_counter(), False, Counter[str](), 0
        for part in graph.with_bodies():
            part.stage = phase
            part.clean_up()
            revision = part.revision
            try:
                if isinstance(step, Rule):
                    rewrites += rewrite(part, [step])
                elif isinstance(step, Rewrites):
                    rules = [rule for rule in step.rules if rule.name not in disabled]
                    rewrites += rewrite(part, rules, step.spares_workarounds)
                elif step.in_bodies or part is graph:
                    step.function(part)
                    changed = changed or part.revision != revision or not part.settled
                part.clean_up()
            except Exception as error:
                raise located(error, f"in the pass {step.name}") from error
            layers += count_layers(part)
        run = PassRun(phase, step.name, time.perf_counter() - start, changed or bool(rewrites), rewrites, layers)
        for observer in observers:
            observer(graph, run)


def count_layers(graph: Graph) -> int:
    """How many nodes compute something, apart from those in bodies."""
    return len(graph) - len(graph.of_type("Parameter", "Const", "Result"))


def _check_op_names(step: Pass) -> None:
    """Refuse a rule that could never fire. Only now are all ops declared, and the model's own layers known."""
    rules = [step] if isinstance(step, Rule) else step.rules if isinstance(step, Rewrites) else ()
    for name in (kind for rule in rules for kind in rule.types if isinstance(kind, str)):
        check_op_name(name)
