"""Checks an IR against its original, by running both."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from mo.back.runtime import import_openvino
from mo.convert import Model, convert_model
from mo.error import Error
from mo.front.common.source import Source
from mo.graph.graph import Graph
from mo.graph.types import F32, is_float
from mo.tools.extras import require
from mo.tools.verify.chance import drawn_tensors, left_to_chance
from mo.tools.verify.divergence import comparable_names, first_divergence
from mo.tools.verify.original import Original
from mo.tools.verify.results import Divergence, Gap, Run, Verification, measure
from mo.tools.verify.runners import OpenVinoRunner, complaint
from mo.tools.verify.trials import Trial, generated_trials, given_trials

F32_TOLERANCE = 1e-3
FP16_TOLERANCE = 0.05
# Quantizing an activation turns a difference in its last bit into a whole step, and later layers compound that.
QUANTIZED_TOLERANCE = 0.15


def verify(
    source: Any,
    converted: Model | None = None,
    *,
    inputs: Any = None,
    tolerance: float | None = None,
    xml_path: str | PathLike[str] | None = None,
    **options: Any,
) -> Verification:
    """Run `source` and its IR on the same inputs, and compare their outputs.

    converted  the result of `convert_model(source)`; by default `source` is converted here, with `options`
    inputs     an .npz file or a mapping from the IR's input names to arrays, or a list of those; by default made up
    tolerance  the largest error that passes; by default one that suits the model's precision
    xml_path   where `converted` has been saved, to run those very files
    """
    require("verify")
    check_tolerance(tolerance)
    if converted is not None and options:
        raise Error(f"the model is converted already, so the option '{next(iter(options))}' cannot apply")
    model = _rereadable(source)
    return _Verifier(model, converted or convert_model(model, **options), inputs).run(tolerance, xml_path)


def check_tolerance(tolerance: float | None) -> None:
    if tolerance is not None and not 0 <= tolerance < math.inf:
        raise Error(f"the tolerance must be a number that is not negative, not {tolerance}")


def _rereadable(source: Any) -> Path | bytes:
    if isinstance(source, str | PathLike):
        return Path(source).expanduser()
    if hasattr(source, "read"):
        if source.seekable():
            source.seek(0)
        return source.read()
    return source.SerializeToString() if hasattr(source, "SerializeToString") else bytes(source)


class _Verifier:
    def __init__(self, model: Path | bytes, converted: Model, inputs: Any) -> None:
        self.converted, self.graph = converted, converted.graph
        self.original = original = Original(model, converted)
        named = set(comparable_names(self.graph))
        self.draws = [name for name in drawn_tensors(converted.source) if name in named and name in original.tensors]
        self.random = left_to_chance(self.graph, self.draws)
        self.outputs = [name for name in original.outputs if name not in self.random]
        if not self.outputs:
            raise Error("every output depends on random numbers that the two runtimes cannot share")
        wanted = list(dict.fromkeys([*self.outputs, *self.draws]))
        if inputs is None:
            self.trials = generated_trials(self.graph, original, wanted)
        else:
            self.trials = given_trials(inputs, self.graph, original, wanted)

    def run(self, tolerance: float | None, xml_path: str | PathLike[str] | None) -> Verification:
        """fp16's tolerance is wide enough to hide a fault, so by default the IR must also pass without compression."""
        runs = self.compare(lambda: import_openvino().Core().read_model(xml_path) if xml_path else self.as_it_is())
        is_compressed = any(node.stored.dtype != node.output.dtype for node in _constants(self.graph))
        strict = _default_tolerance(self.converted.source, self.graph) if tolerance is None else tolerance
        limit = max(strict, FP16_TOLERANCE) if is_compressed and tolerance is None else strict
        found = Verification(True, self.original.title, limit, _worst(runs), runs, notes=self.notes())
        if found.error <= strict:
            return found
        f32_runs = runs
        if is_compressed:
            f32_runs = self.compare(self.uncompressed)
            found.f32_error, found.f32_tolerance = _worst(f32_runs), strict
        if _worst(f32_runs) > strict:
            found.passed, found.divergence = False, self.locate(self.uncompressed, f32_runs, strict)
        elif found.error > limit:
            found.passed, found.fp16_is_cause, found.divergence = False, True, self.locate(self.as_it_is, runs, limit)
        return found

    def as_it_is(self) -> Any:
        return self.converted.to_openvino()

    def uncompressed(self) -> Any:
        with _without_compression(self.graph):
            return self.converted.to_openvino()

    def compare(self, load: Callable[[], Any]) -> list[Run]:
        runs, runner = [], None
        for trial in self.trials:
            shapes = {name: value.shape for name, value in trial.feed.items()}
            try:
                runner = runner or OpenVinoRunner(load(), list(self.original.outputs))
                runs.append(Run(shapes, self.gaps(runner, trial, self.outputs)))
            except RuntimeError as error:
                runs.append(Run(shapes, [], complaint(error)))
        return runs

    def gaps(self, runner: OpenVinoRunner, trial: Trial, names: Sequence[str]) -> list[Gap]:
        present = [name for name in names if name in runner.tensors]
        got = runner.run(
            trial.feed, present, {name: trial.answers[name] for name in self.draws if name in trial.answers}
        )
        return [measure(name, got.get(name), trial.answers[name]) for name in names]

    def locate(self, load: Callable[[], Any], runs: list[Run], tolerance: float) -> Divergence | None:
        """Run the first failing trial again, with every tensor that both sides name as an output."""
        run, trial = next(pair for pair in zip(runs, self.trials, strict=True) if pair[0].error > tolerance)
        if run.failure:
            return None
        runner = OpenVinoRunner(load(), list(self.original.outputs))
        named = [name for name in comparable_names(self.graph) if name in runner.tensors and name not in self.random]
        names = [name for name in named if name in self.original.tensors or name in self.outputs]
        answers = self.original.run(trial.feed, list(dict.fromkeys([*names, *self.draws])))
        names = [name for name in names if name in answers]
        gaps = {gap.name: gap for gap in (*self.gaps(runner, Trial(trial.feed, answers), names), *run.outputs)}
        wrong = [gap.name for gap in run.outputs if gap.error > tolerance]
        return first_divergence(self.graph, gaps, wrong, tolerance)

    def notes(self) -> list[str]:
        skipped = [name for name in self.original.outputs if name not in self.outputs]
        notes = [f"The output '{name}' is random, and was not compared." for name in skipped]
        if self.draws:
            notes.append("The IR's random ops were replaced by the original's draws.")
        return notes


def _worst(runs: list[Run]) -> float:
    return max(run.error for run in runs)


def _default_tolerance(source: Source, graph: Graph) -> float:
    """The tolerance for the model's own arithmetic, whatever the compression."""
    if _quantizes(source):
        return QUANTIZED_TOLERANCE
    tensors = (x for node in graph.ordered() if node.type != "Const" for x in node.outputs)
    is_narrow = any(is_float(x.dtype) and x.dtype.itemsize < F32.itemsize for x in tensors)
    return FP16_TOLERANCE if is_narrow else F32_TOLERANCE


def _quantizes(source: Source) -> bool:
    return any(
        any(word in record.op for word in ("Quantize", "FakeQuant", "QLinear", "QAttention"))
        or any(map(_quantizes, record.subgraphs))
        for record in source.records
    )


def _constants(graph: Graph) -> list[Any]:
    return [node for part in graph.with_bodies() for node in part.of_type("Const") if "stored" in node]


@contextmanager
def _without_compression(graph: Graph) -> Iterator[None]:
    before = {node: dict(node.attrs) for node in _constants(graph)}
    for node in before:
        node.compressible = False
    try:
        yield
    finally:
        for node, attrs in before.items():
            node.attrs.clear()
            node.attrs.update(attrs)
