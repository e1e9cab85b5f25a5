"""`mo MODEL`: converts a model and writes its IR."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from mo.cli.flags import conversion_parser, take_model
from mo.cli.parser import Parser
from mo.cli.progress import Progress, shown
from mo.error import Error
from mo.options import Options
from mo.options.simple import LOG_LEVELS
from mo.wording import printable

if TYPE_CHECKING:
    from mo.convert import Model

_CHECKING_FLAGS = ("verify", "verify_inputs", "tolerance", "report", "json")


class Job(NamedTuple):
    """One conversion, as the command line asks for it. An IR that `is_named` by the user may replace an input IR."""

    model_path: Path
    xml_path: Path
    options: Options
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
    checks = {key: value for key in _CHECKING_FLAGS if (value := flags.pop(key, False)) is not False}
    time_passes = flags.pop("time_passes", False)
    is_export = model_path.is_dir() and _is_export(model_path)
    if "output_model" in flags:
        _place_output(parser, flags, is_export)
    if is_export:
        folder = Path(flags.pop("output_dir", f"{model_path.resolve().name}_openvino")).expanduser()
        convert = partial(_carry_out_for_folder, model_path, folder, Options.from_keywords(**flags), time_passes)
    else:
        convert = partial(_carry_out, _job(model_path, flags, time_passes))
    if checks:
        from mo.cli.checks import convert_and_check

        return convert_and_check(convert, checks)
    convert()
    return 0


def _is_export(path: Path) -> bool:
    from mo.folders.layout import is_export

    return is_export(path)


def _place_output(parser: Parser, flags: dict[str, Any], is_export: bool) -> None:
    """Restate `--output_model` as `--output_dir` or as `--model_name`."""
    for other in flags.keys() & {"output_dir", "model_name"}:
        parser.error(f"--output_model and --{other} cannot be used together")
    path = os.path.expanduser(flags.pop("output_model"))  # noqa: PTH111  # a Path drops the closing slash
    is_folder = is_export or path.endswith(("/", os.sep)) or os.path.isdir(path)  # noqa: PTH112  # Path's own may raise
    flags["output_dir" if is_folder else "model_name"] = path


def _job(model_path: Path, flags: dict[str, Any], time_passes: bool) -> Job:
    name = flags.get("model_name", "").removesuffix(".xml")
    is_named = bool(name) and not name.endswith(("/", os.sep))
    if not is_named:
        name += _name_of(model_path)
    xml_path = Path(flags.pop("output_dir", ""), f"{name}.xml").expanduser()
    return Job(
        model_path, xml_path, Options.from_keywords(**flags | {"model_name": xml_path.stem}), time_passes, is_named
    )


def _name_of(model_path: Path) -> str:
    """A folder has no suffix to drop, and may be given as `.`. A file that is all suffix goes by its folder."""
    path = Path(os.path.abspath(model_path))  # noqa: PTH100  # a link keeps its own name
    if os.path.isdir(path):  # noqa: PTH112  # Path's own may raise
        return path.name
    return path.parent.name if path.name.startswith(".") and not path.suffix else path.stem


def _carry_out(job: Job) -> dict[Path, Model]:
    model = _convert_and_save(job)
    _announce(model, job.xml_path, job.time_passes)
    return {job.xml_path: model}


def _carry_out_for_folder(source: Path, folder: Path, options: Options, time_passes: bool) -> dict[Path, Model]:
    from mo.convert import convert
    from mo.folders.conversion import converted

    def convert_one(path: Path, own: Options) -> Model:
        progress.advance(f"converting {path.name}")
        return convert(path, own)

    progress = Progress("reading the folder", total=4)
    with shown(progress, options):
        result = converted(source, options, convert_one)
        progress.stage, progress.done = "writing the IRs", 3
        result.save(folder)
        progress.advance("done")
    models = {folder / f"{name}.xml": model for name, model in result.models.items()}
    for xml_path, model in models.items():
        _announce(model, xml_path, time_passes)
    _log([("WARNING", text) for text in result.warnings], options.log_level)
    print(f"[ SUCCESS ] Folder: {folder}, with {len(result.files)} more file(s)")
    return models


def _announce(model: Model, xml_path: Path, time_passes: bool) -> None:
    from mo.cli.summary import summary

    _log(_log_lines(model), model.options.log_level)
    if time_passes:
        print(model.pass_times())
    if not model.options.silent:
        print(summary(model, xml_path))
    print(f"[ SUCCESS ] XML file: {xml_path}\n[ SUCCESS ] BIN file: {xml_path.with_suffix('.bin')}")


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


def _log_lines(model: Model) -> list[tuple[str, str]]:
    lines = [("WARNING", text) for text in model.graph.graph.get("warnings", ())]
    for run in model.runs:
        if run.changed:
            lines.append(("INFO", f"the {run.phase} pass {run.name} leaves {run.layers} layers"))
            lines += [("DEBUG", f"  {rule} x{count}") for rule, count in run.rewrites.most_common()]
    return lines + [("DEBUG", printable(str(declined))) for declined in model.declined]


def _log(lines: list[tuple[str, str]], level: str) -> None:
    for own_level, text in lines:
        if LOG_LEVELS.index(own_level) <= LOG_LEVELS.index(level):
            print(f"[ {own_level} ] {text}", file=sys.stderr)
