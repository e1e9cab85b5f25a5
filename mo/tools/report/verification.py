"""What `--verify` found, in the page's words. A `tone` is "good", "warning", "bad" or nothing."""

from __future__ import annotations

import math
from typing import Any

from mo.tools.verify.results import Gap, Run, Verification


def describe_verification(found: Verification) -> dict[str, Any]:
    (outcome, tone), default = _outcome(found), found.default_precision
    errors, divergence = f"error {found.error:.2g}", found.divergence
    beyond = "bad" if found.own_error is None else "warning"
    runs = [_run(run, f"In f32, against {found.oracle}", found.tolerance, beyond) for run in found.runs]
    if default:
        errors += f", {default.error:.2g} in {default.precision}"
        divergence = default.divergence
        runs += [_run(run, f"In {default.precision}", default.tolerance, tone) for run in default.runs]
    return {
        "outcome": outcome,
        "tone": tone,
        "errors": errors,
        "verdict": found.verdict(),
        "divergence": divergence and {"tensor": divergence.tensor.name, "layer": divergence.layer},
        "runs": runs,
    }


def _outcome(found: Verification) -> tuple[str, str]:
    default = found.default_precision
    if found.own_error is not None:
        return "Undecided", "warning"
    if default and default.is_fault:
        return f"Wrong in {default.precision}", "bad"
    if not found.passed:
        return "Differs", "bad"
    if default and not default.passed:
        return f"Drifts in {default.precision}", "warning"
    return ("Verified, with warnings", "warning") if found.has_warnings else ("Verified", "good")


def _run(run: Run, title: str, tolerance: float, tone_beyond: str) -> dict[str, Any]:
    """The outputs that are beyond the tolerance come first."""

    def row(gap: Gap) -> dict[str, str]:
        return {
            "name": gap.name,
            "error": gap.mismatch or "; ".join(filter(None, (f"{gap.error:.2g}", gap.excuse))),
            "absolute": f"{gap.absolute:.2g}" if math.isfinite(gap.absolute) else "",
            "tone": tone_beyond * (gap.error > tolerance),
        }

    return {
        "title": f"{title}, on {run.fed}",
        "error": f"{run.error:.2g}",
        "tone": tone_beyond * (run.error > tolerance),
        "failure": run.failure,
        "rows": [row(gap) for gap in sorted(run.outputs, key=lambda gap: gap.error <= tolerance)],
    }
