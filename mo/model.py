"""A model between loading and saving: runs its phases, and writes it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mo.back.files import save_ir
from mo.back.ir_writer import write_ir
from mo.back.runtime import import_openvino
from mo.back.weights import Storage
from mo.built_in import BEFORE_WRITING
from mo.error import Error
from mo.extending.debugging import Dumps, pass_times
from mo.extending.extensions import Extensions
from mo.front.common.source import Source
from mo.graph.graph import Graph
from mo.middle import hand_edits
from mo.middle.driver import Observer, PassRun, count_layers, run_passes
from mo.middle.editing import Editing
from mo.middle.input_sizes import as_symbols, declared_shape, input_symbols, try_symbols
from mo.middle.passes import PHASES, Pass
from mo.middle.worklist import Declined, Refusals, noting
from mo.ops.state import check_states
from mo.options import Options
from mo.wording import counted

if TYPE_CHECKING:
    from mo.graph.interface import Endpoint


class Model:
    """A graph on its way to the IR: what `convert_model` and `load_model` return. It can be copied and pickled.

    runs       what each pass has done
    observers  are called after each pass
    storage    how the last write stored each constant
    """

    def __init__(
        self, graph: Graph, options: Options, source: Source, extensions: Extensions, retranslate: Callable[[], Graph]
    ) -> None:
        """`retranslate` gives the graph anew, relying on nothing that its ops force."""
        self._graph, self.options, self.source, self.extensions = graph, options, source, extensions
        self.runs: list[PassRun] = []
        self.storage: Storage = {}
        self.observers: list[Observer] = [Dumps(Path(options.dump_passes), graph)] if options.dump_passes else []
        self._retranslate = retranslate
        self._editing: Editing | None = None
        self._refusals: Refusals | None = {} if options.log_level in ("DEBUG", "NOTSET") else None
        self._first_facts = graph.facts
        # The passes so far, as long as running them on a new translation would give the same model.
        self._history: list[tuple[str, Pass]] | None = []

    @property
    def graph(self) -> Graph:
        """Edits by hand cannot be repeated on a new translation, so this graph relies on no op that they may remove."""
        if self._editing and self._editing.forced and self._history is not None:
            self._translate_again()
            self.open()
        if self._editing:
            self._history = None
        return self._graph

    @property
    def inputs(self) -> list[Endpoint]:
        """Each with its `name`, `dtype` and `shape`, as the graph now has them."""
        from mo.graph.interface import inputs_of

        with self.extensions.in_force():
            return inputs_of(self._graph)

    @property
    def outputs(self) -> list[Endpoint]:
        """Each with its `name`, `dtype` and `shape`, as the graph now has them."""
        from mo.graph.interface import outputs_of

        with self.extensions.in_force():
            return outputs_of(self._graph)

    @property
    def declined(self) -> list[Declined]:
        """With `log_level="DEBUG"`, the reasons that rules have given for leaving a node alone."""
        return list((self._refusals or {}).values())

    def optimize(self) -> Model:
        """Run the passes of all three phases."""
        return self._run([(phase, step) for phase in PHASES for step in self.extensions.pipeline[phase]])

    def run_phase(self, phase: str) -> Model:
        """Run the passes of "front", "middle" or "back"."""
        if phase not in PHASES:
            raise Error(f"the phase is {phase!r}, not 'front', 'middle' or 'back'")
        return self._run([(phase, step) for step in self.extensions.pipeline[phase]])

    def apply(self, *extensions: Any) -> Model:
        """Run the passes of these extensions now, in the order given."""
        return self._run([(self._graph.stage, step) for step in self.extensions.passes_in(extensions)])

    def open(self) -> Model:
        """Hand the graph to the user, with the numbers that the file fixes."""
        self._graph.meta.source_files.check()
        with self.extensions.in_force():
            self._editing = self._editing or Editing(self._graph)
        return self

    def _run(self, steps: Sequence[tuple[str, Pass]]) -> Model:
        self._finish_edits()
        for phase, step in steps:
            self._run_step(phase, step)
        is_last = self._graph.stage == "back"
        if is_last or (self._editing and self._editing.may_free_sizes()):
            self._close()
        return self if is_last else self.open()

    def _run_step(self, phase: str, step: Pass) -> None:
        if step not in self.extensions.built_in:
            self.open()
        else:
            self._close()
            if phase != "front":
                self._begin_optimizing()
        observers = [lambda graph, run: self.runs.append(run), *self.observers]
        with self.extensions.in_force(step), noting(self._refusals):
            run_passes(self._graph, phase, [step], self.extensions.disabled, observers)
        self._graph.stage = phase
        if self._history is not None:
            self._history.append((phase, step))

    def _close(self) -> None:
        """Take the graph back from the user. If translation relied on an op that is now gone, begin again."""
        editing, self._editing = self._editing, None
        if editing is None:
            return
        self._graph.meta.source_files.check()
        with self.extensions.in_force():
            editing.finish()
        if editing.frees_sizes and self._history is not None:
            self._translate_again()

    def _translate_again(self) -> None:
        """Repeat the passes so far on a translation that relies on nothing that its ops force."""
        history, self._history, self._editing, self.runs = self._history or [], None, None, []
        with self.extensions.in_force():
            self._graph = self._retranslate()
        for phase, step in history:
            self._run_step(phase, step)
        self._close()

    def _begin_optimizing(self) -> None:
        """From here on, the passes rely on what the ops force."""
        graph, self._history = self._graph, None
        if not graph.meta.is_literal:
            return
        graph.meta.is_literal = False
        needs_symbols = self.source.front_end.is_literal and not self.options.static_shape
        inputs = graph.parameters if needs_symbols else []
        shapes = {node: as_symbols(declared_shape(node), graph.meta.fixed_sizes) for node in inputs}
        with self.extensions.in_force():
            try_symbols(graph, shapes, self._first_facts)

    def save(self, xml_path: str | PathLike[str]) -> None:
        """Write the .xml, and the .bin beside it."""
        with self.for_writing() as graph:
            self.storage = save_ir(graph, Path(xml_path))

    def to_ir(self) -> tuple[bytes, bytes]:
        """The contents of the .xml and the .bin."""
        with self.for_writing() as graph, BytesIO() as weights:
            xml, self.storage = write_ir(graph, weights)
            return xml, weights.getvalue()

    def to_openvino(self) -> Any:
        """An `openvino.Model`, made without touching the disk."""
        return import_openvino().Core().read_model(*self.to_ir())

    @contextmanager
    def for_writing(self) -> Iterator[Graph]:
        """The graph to write. The passes that carry out options run here, if their phases have been left out."""
        self._finish_edits()
        with self.extensions.in_force():
            run_passes(self._graph, self._graph.stage, BEFORE_WRITING, self.extensions.disabled)
            if not self.source.front_end.is_literal:  # an IR may hold either half as a layer that passes through
                check_states(self._graph)
            yield self._graph

    def _finish_edits(self) -> None:
        """The graph may have been edited by hand since the last call."""
        self._graph.meta.source_files.check()
        with self.extensions.in_force():
            for part in self._graph.with_bodies():
                hand_edits.finish(part)

    def pass_times(self) -> str:
        """How long each pass took, and how often each rule fired."""
        return pass_times(self.runs)

    def copy(self) -> Model:
        """A model that can be edited and converted apart from this one. The two share their read-only weights."""
        from mo.copying import copy_of

        twin = object.__new__(type(self))
        vars(twin).update(copy_of(vars(self)))
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Model:
        return self.copy()

    def __getstate__(self) -> Any:
        from mo.copying import pickle_of

        graph = self._graph
        graph.meta.source_files.check()
        may_begin_again = self._history is not None and not graph.meta.is_literal and input_symbols(graph)
        with self.extensions.in_force():
            retranslation = self._retranslate() if may_begin_again else None
        return pickle_of(vars(self), retranslation)

    def __setstate__(self, contents: Any) -> None:
        from mo.copying import state_in

        vars(self).update(state_in(contents))

    def __repr__(self) -> str:
        """OpenVINO quotes this when it is given the model in place of its own, so it ends with the way there."""
        from mo.graph.interface import table

        graph = self._graph
        layers = counted(sum(map(count_layers, graph.with_bodies())), "layer")
        done = f"after the {graph.stage} passes" if self.runs else "as loaded"
        lines = [f"<mo.Model {graph.name!r} from {self.source.front_end.name}, {layers} {done}"]
        try:
            lines += [*table("inputs", self.inputs), *table("outputs", self.outputs)]
        except Error as error:  # it is being edited
            lines.append(f"not inferred: {error}")
        return "\n".join([*lines, "to run it, call ov.compile_model(model.to_openvino())>"])
