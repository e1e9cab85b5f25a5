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
from mo.tools.verify.tolerances import F32_TOLERANCE, FP16_TOLERANCE, ONE_QUANTIZER_TOLERANCE
from mo.tools.verify.variations import RESHAPED
from mo.tools.verify.verifier import Check, Verifier


def at_f32(verifier: Verifier, load: Callable[[], Any], tolerance: float | None) -> Verification:
    """A tolerance for fp16 or quantization could hide a fault, so the IR must also pass with those ruled out."""
    is_compressed = _is_compressed(verifier.converted)
    whole, strict = _checks(verifier, load, tolerance, is_compressed)
    runs = judged(verifier, whole)
    found = Verification(True, verifier.original.title, whole.tolerance, 0, runs, notes=verifier.notes())
    for run in [run for run in runs if run.kind == RESHAPED and run.failure]:
        found.warnings.append(f"Unlike the original, it cannot run on {run.fed}: {run.failure}")
        _leave_out(verifier, run, runs)
    found.error = worst(runs)
    is_excused = any(gap.excuse for run in runs for gap in run.outputs)  # the recheck excuses less
    if found.error <= strict.tolerance and not is_excused:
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


def _checks(
    verifier: Verifier, load: Callable[[], Any], tolerance: float | None, is_compressed: bool
) -> tuple[Check, Check]:
    """One of the IR as it is, and one without the rounding that can be ruled out."""
    own, shared = verifier.own_tolerance(), verifier.shareable() if tolerance is None else []
    is_rough, exact = own > F32_TOLERANCE, partial(_load_uncompressed, verifier.converted) if is_compressed else load
    if tolerance is None:
        wide = round(own + FP16_TOLERANCE, 2) if is_compressed else own
        narrow = ONE_QUANTIZER_TOLERANCE if shared else own
    else:
        wide = narrow = tolerance
    whole = Check(load, wide, is_rough=is_rough or is_compressed)
    return whole, Check(exact, narrow, shared, is_rough=is_rough and not shared)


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
