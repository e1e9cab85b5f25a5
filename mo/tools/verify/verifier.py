"""Compares an IR with its original, and finds where they part."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from os import PathLike
from typing import Any, NamedTuple

from mo.back.runtime import import_openvino
from mo.convert import Model, load
from mo.error import Error
from mo.front.common.origin import Origin
from mo.front.common.runner import complaint
from mo.front.ir.runner import OpenVinoRunner
from mo.graph.port import Tensor
from mo.graph.types import Array
from mo.tools.verify.divergence import comparable_names, first_divergence, is_plain, names_of
from mo.tools.verify.original import Original
from mo.tools.verify.random_ops import drawn_tensors, left_to_chance, operands_of
from mo.tools.verify.results import Divergence, Recheck, Run, Verification, measure
from mo.tools.verify.tolerances import FP16_TOLERANCE, ONE_QUANTIZER_TOLERANCE, own_tolerance, quantizer_inputs
from mo.tools.verify.trials import Trial, generated_trials, given_trials
from mo.utils.feeds import without_padding


class Check(NamedTuple):
    """One way to run the IR. The original's values stand in for the `shared` tensors, once those are compared."""

    load: Callable[[], Any]
    tolerance: float
    shared: Sequence[str] = ()
    skips_padding: bool = False


class Verifier:
    """Holds the original's answers to some inputs, and compares the IR's with them."""

    def __init__(self, origin: Origin, converted: Model, inputs: Any) -> None:
        self.converted, self.graph = converted, converted.graph
        for x in (*(node.output for node in self.graph.parameters), *(node.inputs[0] for node in self.graph.results)):
            if not is_plain(x):
                raise Error(f"'{x.label}' is {x.signature}, which the runtimes cannot hand over for verifying")
        self.original = Original(origin, converted)
        self.translated = load(origin, replace(converted.options, dump_passes=None)).graph
        self.prepare(inputs)

    def prepare(self, inputs: Any) -> None:
        """Choose the tensors to compare, and get the original's answers."""
        original = self.original
        self.named = dict.fromkeys(name for name in comparable_names(self.graph) if name in original.tensors)
        draws = drawn_tensors(self.translated)
        self.draws = self._names(draws)
        self.random = left_to_chance(self.graph, self.draws)
        self.outputs = [name for name in original.outputs if name not in self.random and name not in self.draws]
        if not self.outputs:
            raise Error("every output is random, or depends on random numbers that the two runtimes cannot share")
        before_draws = [name for name in self._names(operands_of(draws)) if name not in (*self.random, *self.draws)]
        self.compared = list(dict.fromkeys([*self.outputs, *before_draws]))
        wanted = [*self.compared, *self.draws]
        if inputs is None:
            self.trials = generated_trials(self.graph, original, wanted)
        else:
            self.trials = given_trials(inputs, self.graph, original, wanted)
        self.blank = [name for name in self.outputs if all(_is_blank(trial.answers[name]) for trial in self.trials)]
        if self.blank == self.outputs:
            raise Error(
                "the original's outputs are empty or all NaN on these inputs, so there is nothing to compare. "
                "Give real inputs with --verify_inputs FILE.npz."
            )

    def _names(self, tensors: list[Tensor]) -> list[str]:
        """The names of the translated graph's tensors that both the IR and the original have."""
        names = (next((name for name in names_of(x) if name in self.named), None) for x in tensors)
        return list(dict.fromkeys(filter(None, names)))

    def run(self, tolerance: float | None, xml_path: str | PathLike[str] | None) -> Verification:
        """A tolerance for fp16 or quantization could hide a fault, so the IR must also pass with those ruled out."""
        whole = Check(partial(self.load, xml_path), tolerance or 0)
        runs = self.compare(whole)
        is_compressed = any(stored.dtype != node.output.dtype for node, stored in self.converted.storage.items())
        strict = whole._replace(load=self.load_uncompressed) if is_compressed else whole
        if tolerance is None:
            own = max(own_tolerance(self.translated, self.graph), ONE_QUANTIZER_TOLERANCE * self.original.rounds_pixels)
            shared = self.shareable()
            whole = whole._replace(tolerance=round(own + FP16_TOLERANCE, 2) if is_compressed else own)
            strict = strict._replace(tolerance=ONE_QUANTIZER_TOLERANCE if shared else own, shared=shared)
        found = Verification(True, self.original.title, whole.tolerance, _worst(runs), runs, notes=self.notes())
        if found.error <= strict.tolerance:
            return found
        strict_runs = runs
        if is_compressed or strict.shared:
            strict_runs = self.compare(strict)
            conditions = ["f32 weights"] * is_compressed + ["the original's values into each quantizer"] * bool(
                strict.shared
            )
            found.recheck = Recheck(" and ".join(conditions), _worst(strict_runs), strict.tolerance)
        for check, check_runs in ((strict, strict_runs), (whole, runs)):
            if found.passed and _worst(check_runs) > check.tolerance:
                found.passed, found.divergence = False, self.locate(check, check_runs)
                found.fp16_is_cause = is_compressed and check is whole
        if found.fp16_is_cause and strict.shared:  # or is it the quantizers?
            found.fp16_is_cause = _worst(self.compare(strict._replace(shared=()))) <= whole.tolerance
        return found

    def shareable(self) -> list[str]:
        """The tensors that enter the quantizers, if the original can give them all."""
        entering = quantizer_inputs(self.translated)
        shared = [name for name in self._names(entering) if name not in self.random]
        return shared if len(shared) == len(entering) else []

    def load(self, xml_path: str | PathLike[str] | None) -> Any:
        return import_openvino().Core().read_model(xml_path) if xml_path else self.converted.to_openvino()

    def load_uncompressed(self) -> Any:
        with _without_compression(self.converted):
            return self.converted.to_openvino()

    def compare(self, check: Check, inner: Sequence[str] = (), trials: Sequence[Trial] = ()) -> list[Run]:
        """The gaps of the outputs, of the shared tensors and of the `inner` ones."""
        runs, runner = [], None
        names = list(dict.fromkeys([*self.compared, *check.shared, *inner]))
        for feed, answers in trials or self.trials:
            shapes = {name: value.shape for name, value in feed.items()}
            if len(names) > len(self.compared):
                answers = self.original.run(feed, list(dict.fromkeys([*names, *self.draws])))
            stand_ins = {name: answers[name] for name in (*self.draws, *check.shared) if name in answers}
            try:
                runner = runner or OpenVinoRunner(check.load(), list(self.original.outputs))
                got = runner.run(feed, [name for name in names if name in runner.tensors], stand_ins)
            except RuntimeError as error:
                runs.append(Run(shapes, [], complaint(error)))
                continue
            got |= {name: stand_ins[name] for name in self.draws if name in stand_ins}
            if check.skips_padding:
                got, answers = ({k: without_padding(x, feed) for k, x in own.items()} for own in (got, answers))
            compared = [name for name in names if name in answers and (name in got or name in self.outputs)]
            runs.append(Run(shapes, [measure(name, got.get(name), answers[name]) for name in compared]))
        return runs

    def locate(self, check: Check, runs: list[Run]) -> Divergence | None:
        """Run the first failing trial again, with every tensor that both sides name as an output."""
        run, trial = next(pair for pair in zip(runs, self.trials, strict=True) if pair[0].error > check.tolerance)
        if run.failure:
            return None
        (inner,) = self.compare(check, [name for name in self.named if name not in self.random], [trial])
        gaps = {gap.name: gap for gap in (*inner.outputs, *run.outputs)}
        wrong = [gap.name for gap in run.outputs if gap.error > check.tolerance]
        return first_divergence(self.graph, gaps, wrong, check.tolerance)

    def notes(self) -> list[str]:
        skipped = [name for name in self.original.outputs if name not in self.outputs]
        notes = [f"The output '{name}' is random, and was not compared." for name in skipped]
        notes += [f"The output '{name}' is empty or all NaN on these inputs." for name in self.blank]
        if (added := len(self.graph.results) - len(self.original.outputs)) > 0:
            notes.append(f"The IR has {added} more output(s) than the original, with nothing to compare them to.")
        if self.draws:
            notes.append("The IR's random ops were replaced by the original's draws.")
        return notes


def _is_blank(answer: Array) -> bool:
    return bool((answer != answer).all())


def _worst(runs: list[Run]) -> float:
    return max(run.error for run in runs)


@contextmanager
def _without_compression(model: Model) -> Iterator[None]:
    storage, before = model.storage, {node: node.meta for node in model.storage}
    for node in before:
        node.compressible = False
    try:
        yield
    finally:
        model.storage = storage
        for node, meta in before.items():
            node.meta = meta
