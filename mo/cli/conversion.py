"""`mo MODEL`: converts a model and writes its IR."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from mo.cli.flags import conversion_parser, take_model
from mo.cli.progress import Progress, shown
from mo.error import Error
from mo.options import Options
from mo.options.simple import LOG_LEVELS

if TYPE_CHECKING:
    from mo.convert import Model

_CHECKING_FLAGS = ("verify", "verify_inputs", "tolerance", "report", "json")


class Job(NamedTuple):
    """One conversion, as the command line asks for it.

    checks    those of the checking flags that were given
    is_named  the user has named the IR, which may then replace an input IR
    """

    model_path: Path
    xml_path: Path
    options: Options
    checks: dict[str, Any]
    time_passes: bool
    is_named: bool


def run(arguments: Sequence[str]) -> int:
    parser = conversion_parser()
    flags = parser.parse(arguments)
    if flags.pop("list_passes", False):
        from mo.convert import list_passes

        print(list_passes(Options.from_keywords(**{key: flags.get(key) for key in ("extensions", "disable_passes")})))
        return 0
    model_path = take_model(parser, flags)
    name = flags.get("model_name", "").removesuffix(".xml")
    is_named = bool(name) and not name.endswith(("/", os.sep))
    if not is_named:
        name += model_path.stem
    xml_path = Path(flags.pop("output_dir", ""), f"{name}.xml").expanduser()
    checks = {key: value for key in _CHECKING_FLAGS if (value := flags.pop(key, False)) is not False}
    time_passes = flags.pop("time_passes", False)
    options = Options.from_keywords(**flags | {"model_name": xml_path.stem})
    job = Job(model_path, xml_path, options, checks, time_passes, is_named)
    if checks:
        from mo.cli.checks import convert_and_check

        return convert_and_check(lambda: carry_out(job), model_path, xml_path, checks)
    carry_out(job)
    return 0


def carry_out(job: Job) -> Model:
    from mo.cli.summary import summary

    model, options = _convert_and_save(job), job.options
    _log(model, options.log_level)
    if job.time_passes:
        print(model.pass_times())
    if not options.silent:
        print(summary(model, job.xml_path))
    print(f"[ SUCCESS ] XML file: {job.xml_path}\n[ SUCCESS ] BIN file: {job.xml_path.with_suffix('.bin')}")
    return model


def _convert_and_save(job: Job) -> Model:
    from mo.convert import load

    progress = Progress("reading the model")
    with shown(progress, job.options):
        model = load(job.model_path, job.options)
        _spare_the_input(model, job)
        progress.total = sum(map(len, model.extensions.pipeline.values())) + 2
        progress.advance("optimizing")
        model.observers.append(lambda graph, run: progress.advance("optimizing"))
        model.optimize()
        progress.stage, progress.done = "writing the IR", progress.total - 1
        model.save(job.xml_path)
        progress.advance("done")
    return model


def _spare_the_input(model: Model, job: Job) -> None:
    for path in () if job.is_named else (job.xml_path, job.xml_path.with_suffix(".bin")):
        if model.graph.meta.source_files.has_read(path):
            raise Error(f"cannot write '{path}': it is part of the input model; give --output_dir or --model_name")


def _log(model: Model, level: str) -> None:
    lines = [("WARNING", text) for text in model.graph.graph.get("warnings", ())]
    for run in model.runs:
        if run.changed:
            lines.append(("INFO", f"the {run.phase} pass {run.name} leaves {run.layers} layers"))
            lines += [("DEBUG", f"  {rule} x{count}") for rule, count in run.rewrites.most_common()]
    for own_level, text in lines:
        if LOG_LEVELS.index(own_level) <= LOG_LEVELS.index(level):
            print(f"[ {own_level} ] {text}", file=sys.stderr)
