"""The command line and the report of a benchmark that sets mo beside its peers."""

import argparse
import statistics
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

Row = dict[str, Any]
Report = dict[str, dict[str, Row]]  # by model, then by tool


def arguments(description: str, tools: Iterable[str]) -> argparse.Namespace:
    """For a benchmark that builds its models in one step, and measures them in another."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("step", choices=("build", "measure"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--tools", default=",".join(tools))
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--busy", action="store_true", help="on a busy machine: one thread, and CPU time")
    parser.add_argument("--report", type=Path, help="write every figure to this JSON file")
    return parser.parse_args()


def summary(row: Row, keys: Iterable[str] = ()) -> str:
    """Why the tool failed, or else its figures: all of them, unless `keys` names some."""
    return row.get("failed") or "  ".join(f"{key} {row[key]:.4g}" for key in keys or row if key in row)


def print_ratio(
    label: str,
    report: Report,
    key: str,
    peer: str,
    ours: str,
    nonzero: Callable[[float], float] = lambda x: max(x, 1e-6),
) -> None:
    """`peer` / `ours` over the models that have both: the geometric mean, then the worst."""
    pairs = {name: [rows.get(tool, {}).get(key) for tool in (peer, ours)] for name, rows in report.items()}
    if ratios := {name: nonzero(a) / nonzero(b) for name, (a, b) in pairs.items() if None not in (a, b)}:
        worst = min(ratios, key=ratios.__getitem__)
        print(f"{label}: {statistics.geometric_mean(ratios.values()):.2f}x, worst {ratios[worst]:.2f}x ({worst})")
