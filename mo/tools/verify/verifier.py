"""Compares an IR with its original, and finds where they part."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cache, partial
from os import PathLike
from typing import Any, NamedTuple

import numpy as np

from mo.back.runtime import import_openvino
from mo.convert import Model, load
from mo.error import Error
from mo.front.common.origin import Origin
from mo.front.common.runner import ACTIVITY, Tensors, complaint
from mo.front.ir.runner import OpenVinoRunner
from mo.graph.port import Tensor
from mo.graph.types import Array, is_float
from mo.tools.verify import ties
from mo.tools.verify.divergence import comparable_names, first_divergence, is_plain, names_of
from mo.tools.verify.flat_outputs import witnesses
from mo.tools.verify.meter import Meter
from mo.tools.verify.original import Original
from mo.tools.verify.random_ops import drawn_tensors, left_to_chance, operands_of
from mo.tools.verify.results import Divergence, Gap, Run, measure
from mo.tools.verify.tolerances import ONE_QUANTIZER_TOLERANCE, own_tolerance, quantizer_inputs
from mo.tools.verify.trials import Trial, generated_trials, given_trials
from mo.tools.verify.variations import RESHAPED, varied_trials, without_left_padding
from mo.utils.feeds import without_padding

# Masks write the lowest f32, which is infinite in bf16.
_HUGE = 1e30


class Check(NamedTuple):
    """One way to run the IR. The original's values stand in for the `shared` tensors, once those are compared.

    Unless it `is_exact`, the runtime has its default settings. If it `is_rough`, even a right IR rounds more than f32.
    """

    load: Callable[[], Any]
    tolerance: float
    shared: Sequence[str] = ()
    skips_padding: bool = False
    is_exact: bool = True
    is_rough: bool = False


class Verifier:
    """Holds the original's answers to some inputs, and compares the IR's with them."""

    trials: Sequence[Trial] = ()
    witnesses: Sequence[str] = ()  # compared at f32, for outputs that would show no fault

    def __init__(self, origin: Origin, converted: Model, inputs: Any) -> None:
        self.converted, self.graph = converted, converted.graph
        for x in (*(node.output for node in self.graph.parameters), *(node.inputs[0] for node in self.graph.results)):
            if not is_plain(x):
                raise Error(f"'{x.label}' is {x.signature}, which the runtimes cannot hand over for verifying")
        self.origin, self.has_given_inputs = origin, inputs is not None
        self.faint_origins: dict[int, dict[str, Any]] = {}  # a cache for `excuses`
        ACTIVITY.get()("running the original")
        self.original = Original(origin, converted)
        self.translated = load(origin, replace(converted.options, dump_passes=None)).graph
        self.meter = Meter(self.translated, list(self.original.outputs), self.original.rounds_pixels)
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
            first = generated_trials(self.graph, original, wanted)
            self.trials = first + varied_trials(first, self.converted, self.translated, original, wanted)
        else:
            self.trials = given_trials(inputs, self.graph, original, wanted)
        self.blank = [name for name in self.outputs if all(_is_blank(trial.answers[name]) for trial in self.trials)]
        if self.blank == self.outputs:
            raise Error(
                "the original's outputs are empty or all NaN on these inputs, so there is nothing to compare. "
                "Give real inputs with --verify_inputs FILE.npz."
            )
        known = set(self.named).difference(self.random, wanted)
        self.witnesses = witnesses(self.graph, self.outputs, self.trials, known, self.answers)

    def _names(self, tensors: list[Tensor]) -> list[str]:
        """The names of the translated graph's tensors that both the IR and the original have."""
        names = (next((name for name in names_of(x) if name in self.named), None) for x in tensors)
        return list(dict.fromkeys(filter(None, names)))

    def own_tolerance(self) -> float:
        """For the model's own arithmetic and preprocessing, however its weights are stored."""
        return max(own_tolerance(self.translated, self.graph), ONE_QUANTIZER_TOLERANCE * self.original.rounds_pixels)

    def keep_to_rounding(self, before_choices: Sequence[str], chosen: Collection[str]) -> None:
        """For narrow weights: only the first trials, and what comes before the `chosen` outputs in their place."""
        inner = [name for name in before_choices if name in self.original.tensors]
        self.compared = [name for name in dict.fromkeys([*self.compared, *inner]) if name not in chosen]
        self.witnesses = ()
        self.trials = [
            trial._replace(answers=self.answers(trial.feed, self.compared)) if inner else trial
            for trial in self.trials
            if not trial.kind
        ]

    def shareable(self) -> list[str]:
        """The tensors that enter the quantizers, if the original can give them all."""
        entering = quantizer_inputs(self.translated)
        shared = [name for name in self._names(entering) if name not in self.random]
        return shared if len(shared) == len(entering) else []

    def load(self, xml_path: str | PathLike[str] | None) -> Any:
        return import_openvino().Core().read_model(xml_path) if xml_path else self.converted.to_openvino()

    def compare(self, check: Check, inner: Sequence[str] = (), trials: Sequence[Trial] = ()) -> list[Run]:
        """The gaps of the outputs, of the shared tensors and of the `inner` ones."""
        runs, runner = [], cache(partial(self._runner, check))
        inner = [*inner, *self.witnesses] if check.is_exact else inner
        names = list(dict.fromkeys([*self.compared, *check.shared, *inner]))
        for trial in trials or self.trials_for(check):
            shapes = {name: value.shape for name, value in trial.feed.items()}
            if len(names) > len(self.compared):
                trial = trial._replace(answers=self.answers(trial.feed, names))
            try:
                got = self._run(runner(), check, trial, names)
            except Exception as error:
                runs.append(Run(shapes, [], complaint(error), trial.kind))
            else:
                runs.append(Run(shapes, self._gaps(check, trial, got, names), kind=trial.kind))
        return runs

    def trials_for(self, check: Check) -> list[Trial]:
        return [trial for trial in self.trials if check.is_exact or trial.kind != RESHAPED]

    def answers(self, feed: Tensors, names: Sequence[str]) -> Tensors:
        """A runtime may refuse to hand over some inner tensor. Then only the outputs are known."""
        ACTIVITY.get()("running the original")
        try:
            return self.original.run(feed, list(dict.fromkeys([*names, *self.draws])))
        except Exception:
            return next(trial.answers for trial in self.trials if trial.feed is feed)

    def _runner(self, check: Check) -> OpenVinoRunner:
        announce_run(check)
        return OpenVinoRunner(check.load(), list(self.original.outputs), is_exact=check.is_exact)

    def _run(self, runner: OpenVinoRunner, check: Check, trial: Trial, names: Sequence[str]) -> Tensors:
        announce_run(check)
        runner = runner.reshaped(trial.feed) if trial.kind == RESHAPED else runner
        stand_ins = {name: trial.answers[name] for name in (*self.draws, *check.shared) if name in trial.answers}
        got = runner.run(trial.feed, [name for name in names if name in runner.tensors], stand_ins)
        return got | {name: stand_ins[name] for name in self.draws if name in stand_ins}

    def _gaps(self, check: Check, trial: Trial, got: Tensors, names: Sequence[str]) -> list[Gap]:
        feed, want = trial.feed, trial.answers
        got = {name: without_left_padding(x, want[name], feed) for name, x in got.items() if name in want}
        if check.skips_padding:
            got, want = ({name: without_padding(x, feed) for name, x in own.items()} for own in (got, want))
        compared = [name for name in names if name in want and (name in got or name in self.outputs)]
        gaps = {name: self.meter.gap(name, got.get(name), want[name]) for name in compared}
        if any(gap.error > check.tolerance for gap in gaps.values()):
            after = ties.after_rankings(self.graph)
            ranked = [name for name in self.outputs if name in after and name in got]
            for name, x in ties.with_ties_in_order(got, want, ranked, check.tolerance).items():
                gaps[name] = replace(self.meter.gap(name, x, want[name]), excuse=ties.NEAR_TIES)
        return list(gaps.values())

    def locate(self, check: Check, runs: list[Run]) -> Divergence | None:
        """Run the first failing trial again, with every tensor that both sides name as an output."""
        pairs = zip(runs, self.trials_for(check), strict=True)
        return self.locate_in(check, *next(pair for pair in pairs if pair[0].error > check.tolerance))

    def locate_in(self, check: Check, run: Run, trial: Trial) -> Divergence | None:
        if run.failure:
            return None
        if check.is_exact:
            inner = self.compare(check, [name for name in self.named if name not in self.random], [trial])[0].outputs
        else:
            inner = self._gaps_from_f32(check, trial)
        gaps = {gap.name: gap for gap in (*inner, *run.outputs)}
        wrong = [gap.name for gap in run.outputs if gap.error > check.tolerance]
        return first_divergence(self.graph, gaps, wrong, check.tolerance)

    def _gaps_from_f32(self, check: Check, trial: Trial) -> list[Gap]:
        """The IR is right at f32, and there it has every tensor in the same form."""
        floats = {name for node in self.graph.ordered() for x in node.outputs if is_float(x.dtype) for name in x.names}
        names = [name for name in comparable_names(self.graph) if name in floats and name not in self.random]
        try:
            checks = (check, check._replace(is_exact=True))
            got, want = (self._run(self._runner(own), own, trial, [*self.outputs, *names]) for own in checks)
        except Exception:
            return []
        pairs = ((name, [np.clip(own[name], -_HUGE, _HUGE) for own in (got, want)]) for name in names if name in got)
        return [measure(name, without_left_padding(x, y, trial.feed), y) for name, (x, y) in pairs]

    def notes(self) -> list[str]:
        skipped = [name for name in self.original.outputs if name not in self.outputs]
        notes = [f"The output '{name}' is random, and was not compared." for name in skipped]
        notes += [f"The output '{name}' is empty or all NaN on these inputs." for name in self.blank]
        if (added := len(self.graph.results) - len(self.original.outputs)) > 0:
            notes.append(f"The IR has {added} more output(s) than the original, with nothing to compare them to.")
        if self.witnesses:
            notes.append("An output has one value everywhere on these inputs, so tensors before it were compared too.")
        if self.draws:
            notes.append("The IR's random ops were replaced by the original's draws.")
        return notes


def _is_blank(answer: Array) -> bool:
    return bool((answer != answer).all())


def announce_run(check: Check) -> None:
    ACTIVITY.get()(f"running the IR at {'f32' if check.is_exact else 'the default precision'}")
