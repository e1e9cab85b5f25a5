"""A model between loading and saving: runs its phases, and writes it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import Any

from mo.back.files import save_ir
from mo.back.ir_writer import write_ir
from mo.built_in import BEFORE_WRITING
from mo.error import Error
from mo.extending.debugging import Dumps, pass_times
from mo.extending.extensions import Extensions
from mo.front.common.source import Source
from mo.graph.graph import Graph
from mo.middle import hand_edits
from mo.middle.driver import Observer, PassRun, run_passes
from mo.middle.passes import PHASES, Pass
from mo.options import Options


class Model:
    """A graph on its way to the IR. `runs` lists what each pass has done; `observers` are called after each."""

    def __init__(self, graph: Graph, options: Options, source: Source, extensions: Extensions) -> None:
        self.graph, self.options, self.source, self.extensions = graph, options, source, extensions
        self.runs: list[PassRun] = []
        self.observers: list[Observer] = [Dumps(Path(options.dump_passes), graph)] if options.dump_passes else []

    def optimize(self) -> Model:
        for phase in PHASES:
            self.run_phase(phase)
        return self

    def run_phase(self, phase: str) -> Model:
        if phase not in PHASES:
            raise Error(f"the phase is {phase!r}, not 'front', 'middle' or 'back'")
        return self._run(phase, self.extensions.pipeline[phase])

    def apply(self, *extensions: Any) -> Model:
        """Run the passes of these extensions now, in the order given."""
        if hand_edits.pins_an_input(self.graph):
            hand_edits.forget_facts(self.graph)
        return self._run(self.graph.stage, self.extensions.passes_in(extensions))

    def _run(self, phase: str, steps: Iterable[Pass]) -> Model:
        observers = [lambda graph, run: self.runs.append(run), *self.observers]
        self._finish_edits()
        self.graph.stage = phase
        for step in steps:
            with self.extensions.in_force(step):
                run_passes(self.graph, phase, [step], self.extensions.disabled, observers)
        return self

    def save(self, xml_path: str | PathLike[str]) -> None:
        """Write the .xml, and the .bin beside it."""
        with self._for_writing() as graph:
            save_ir(graph, Path(xml_path))

    def to_ir(self) -> tuple[bytes, bytes]:
        """The contents of the .xml and the .bin."""
        with self._for_writing() as graph, BytesIO() as weights:
            return write_ir(graph, weights), weights.getvalue()

    def to_openvino(self) -> Any:
        """An `openvino.Model`, made without touching the disk."""
        from mo.back.runtime import import_openvino

        return import_openvino().Core().read_model(*self.to_ir())

    @contextmanager
    def _for_writing(self) -> Iterator[Graph]:
        """The passes that carry out options run here, if the caller has left their phases out."""
        self._finish_edits()
        with self.extensions.in_force():
            run_passes(self.graph, self.graph.stage, BEFORE_WRITING, self.extensions.disabled)
            yield self.graph

    def _finish_edits(self) -> None:
        """The graph may have been edited by hand since the last call."""
        with self.extensions.in_force():
            for part in self.graph.with_bodies():
                hand_edits.finish(part)

    def pass_times(self) -> str:
        return pass_times(self.runs)

    def __str__(self) -> str:
        return str(self.graph)
