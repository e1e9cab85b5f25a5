"""Shows what the passes are, what each did, and how long it took."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from mo.error import Error
from mo.graph.graph import Graph
from mo.middle.driver import PassRun
from mo.middle.passes import Pass, Rewrites


def pass_list(pipeline: Mapping[str, Sequence[Pass]], disabled: Collection[str]) -> str:
    """The passes in order, by phase, with the rules of a group indented under it."""
    lines = []
    for phase, steps in pipeline.items():
        lines.append(f"{phase}:")
        for step in steps:
            is_off = step.name in disabled or step.part_of in disabled
            named = [(2, step), *((4, rule) for rule in (step.rules if isinstance(step, Rewrites) else ()))]
            lines += [" " * indent + x.name + " (disabled)" * (is_off or x.name in disabled) for indent, x in named]
    return "\n".join(lines)


def pass_times(runs: Sequence[PassRun]) -> str:
    width = max((len(run.name) for run in runs), default=0)
    lines = []
    for run in runs:
        effect = ", ".join(f"{name} x{count}" for name, count in run.rewrites.most_common()) or "changed" * run.changed
        lines.append(f"{run.phase:6} {run.name:{width}} {run.seconds * 1000:8.1f} ms  {effect}".rstrip())
    return "\n".join([*lines, f"{'total':{width + 7}} {sum(run.seconds for run in runs) * 1000:8.1f} ms"])


class Dumps:
    """Writes the graph as text, as it was loaded and after each pass that changed it."""

    def __init__(self, folder: Path, graph: Graph) -> None:
        self._folder, self._count = folder, 0
        self._write(graph, "loaded")

    def __call__(self, graph: Graph, run: PassRun) -> None:
        if run.changed:
            self._write(graph, f"{run.phase}_{run.name}")

    def _write(self, graph: Graph, name: str) -> None:
        path = self._folder / (re.sub(r"[^\w-]", "_", f"{self._count:02}_{name}") + ".txt")
        self._count += 1
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            path.write_text(f"{graph}\n", "utf-8", "backslashreplace")
        except OSError as error:
            raise Error(f"cannot write '{path}': {error.strerror}") from error
