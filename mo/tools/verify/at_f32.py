"""Decides whether an IR matches its original at f32, and if not, why."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import takewhile
from typing import Any

from mo.convert import Model
from mo.tools.verify.chaos import own_error
from mo.tools.verify.excuses import judged
from mo.tools.verify.results import Recheck, Run, Verification, worst
from mo.tools.verify.tolerances import FP16_TOLERANCE, ONE_QUANTIZER_TOLERANCE
from mo.tools.verify.variations import RESHAPED
from mo.tools.verify.verifier import Check, Verifier


def at_f32(verifier: Verifier, load: Callable[[], Any], tolerance: float | None) -> Verification:
    """A tolerance for fp16 or quantization could hide a fault, so the IR must also pass with those ruled out."""
    converted, whole = verifier.converted, Check(load, tolerance or 0)
    is_compressed = _is_compressed(converted)
    strict = whole._replace(load=partial(_load_uncompressed, converted)) if is_compressed else whole
    if tolerance is None:
        own, shared = verifier.own_tolerance(), verifier.shareable()
        whole = whole._replace(tolerance=round(own + FP16_TOLERANCE, 2) if is_compressed else own)
        strict = strict._replace(tolerance=ONE_QUANTIZER_TOLERANCE if shared else own, shared=shared)
    runs = judged(verifier, whole)
    found = Verification(True, verifier.original.title, whole.tolerance, 0, runs, notes=verifier.notes())
    for run in [run for run in runs if run.kind == RESHAPED and run.failure]:
        found.warnings.append(f"Unlike the original, it cannot run on {run.fed}: {run.failure}")
        _leave_out(verifier, run, runs)
    found.error = worst(runs)
    if found.error <= strict.tolerance:
        return found
    is_rechecked = is_compressed or bool(strict.shared)
    strict_runs = judged(verifier, strict) if is_rechecked else list(runs)
    if worst(strict_runs) > strict.tolerance:
        _allow_for_chaos(verifier, strict, strict_runs, found)
    if found.own_error is not None:
        return found
    if is_rechecked:
        conditions = {"f32 weights": is_compressed, "the original's values into each quantizer": strict.shared}
        found.recheck = Recheck(" and ".join(filter(conditions.get, conditions)), worst(strict_runs), strict.tolerance)
    for check, check_runs in ((strict, strict_runs), (whole, runs)):
        if found.passed and worst(check_runs) > check.tolerance:
            found.passed, found.divergence = False, verifier.locate(check, check_runs)
            found.fp16_is_cause = is_compressed and check is whole
    if found.fp16_is_cause and strict.shared:  # or is it the quantizers?
        found.fp16_is_cause = worst(judged(verifier, strict._replace(shared=()))) <= whole.tolerance
    return found


def _allow_for_chaos(verifier: Verifier, check: Check, runs: list[Run], found: Verification) -> None:
    """Where the original is chaotic only on a further trial, the first ones decide."""
    failing = [(run, trial) for run, trial in zip(runs, verifier.trials, strict=False) if run.error > check.tolerance]
    errors = list(takewhile(bool, (own_error(verifier, check, *pair) for pair in failing)))
    if not failing or len(errors) < len(failing):
        return
    if not all(run.kind for run, _ in failing):
        found.passed, found.own_error = False, max(errors)
        return
    for run, _ in failing:
        found.notes.append(f"The original is chaotic on {run.fed}, so that was not judged.")
        _leave_out(verifier, run, runs, found.runs)
    found.error = worst(found.runs)


def _leave_out(verifier: Verifier, run: Run, *lists: list[Run]) -> None:
    verifier.trials = [trial for trial in verifier.trials if trial.kind != run.kind]
    for runs in lists:
        runs[:] = [other for other in runs if other.kind != run.kind]


def _is_compressed(converted: Model) -> bool:
    if not converted.storage:  # only writing decides it
        converted.to_ir()
    return any(stored.dtype != node.output.dtype for node, stored in converted.storage.items())


def _load_uncompressed(model: Model) -> Any:
    storage, before = model.storage, {node: node.meta for node in model.storage}
    for node in before:
        node.compressible = False
    try:
        return model.to_openvino()
    finally:
        model.storage = storage
        for node, meta in before.items():
            node.meta = meta
