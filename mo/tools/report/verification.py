"""What `--verify` found, in the page's words."""

from __future__ import annotations

import math
from typing import Any

from mo.tools.verify.results import Gap, Verification


def describe_verification(found: Verification) -> dict[str, Any]:
    def row(gap: Gap) -> dict[str, Any]:
        return {
            "name": gap.name,
            "error": gap.mismatch or f"{gap.error:.2g}",
            "absolute": f"{gap.absolute:.2g}" if math.isfinite(gap.absolute) else "",
            "fails": gap.error > found.tolerance,
        }

    return {
        "passed": found.passed,
        "error": f"{found.error:.2g}",
        "verdict": found.verdict(),
        "tensor": found.divergence and found.divergence.tensor.name,
        "runs": [
            {"title": f"Against {found.oracle}, on {run.fed}", "failure": run.failure, "rows": [*map(row, run.outputs)]}
            for run in found.runs
        ],
    }
