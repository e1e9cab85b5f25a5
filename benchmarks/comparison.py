"""The command line and the report of a benchmark that sets mo beside its peers."""

import argparse
import json
import statistics
import time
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


def clock_and_config(busy: bool) -> tuple[Callable[[], float], dict[str, Any]]:
    """The clock to time inferences with, and the runtime's settings that it calls for."""
    return (time.process_time, {"INFERENCE_NUM_THREADS": 1}) if busy else (time.perf_counter, {})


def measure_each(names: Iterable[str], measure: Callable[..., dict[str, Row]], args: argparse.Namespace) -> Report:
    """The step `measure`. Each model's figures are printed as they come."""
    report = {}
    for name in names:
        report[name] = measure(args.folder / name, args.tools.split(","), args.runs, args.busy)
        for tool, row in report[name].items():
            print(f"{name:12}{tool:14}{summary(row)}", flush=True)
    if args.report:
        args.report.write_text(json.dumps(report, indent=1))
    return report


def failure(error: Exception) -> str:
    return " ".join(str(error).split())[-200:] or repr(error)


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
