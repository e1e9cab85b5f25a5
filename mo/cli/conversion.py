"""`mo MODEL`: converts a model and writes its IR."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from mo.cli.flags import conversion_parser, take_model
from mo.options import Options

if TYPE_CHECKING:
    from mo.convert import Model

_CHECKING_FLAGS = ("verify", "verify_inputs", "tolerance", "report", "json")


class Job(NamedTuple):
    """One conversion, as the command line asks for it. `checks` holds those of the checking flags that were given."""

    model_path: Path
    xml_path: Path
    options: Options
    checks: dict[str, Any]
    time_passes: bool


def run(arguments: Sequence[str]) -> int:
    parser = conversion_parser()
    flags = parser.parse(arguments)
    flags.pop("list_passes", False)
    model_path = take_model(parser, flags)
    name = (flags.get("model_name") or model_path.stem).removesuffix(".xml")
    xml_path = Path(flags.pop("output_dir", ""), f"{name}.xml").expanduser()
    checks = {key: value for key in _CHECKING_FLAGS if (value := flags.pop(key, False)) is not False}
    time_passes = flags.pop("time_passes", False)
    options = Options.from_keywords(**flags | {"model_name": xml_path.stem})
    job = Job(model_path, xml_path, options, checks, time_passes)
    if checks:
        from mo.cli.checks import convert_and_check

        return convert_and_check(lambda: carry_out(job), model_path, xml_path, checks)
    carry_out(job)
    return 0


def carry_out(job: Job) -> Model:
    announce(job, model := convert_and_save(job))
    return model


def convert_and_save(job: Job) -> Model:
    from mo.convert import convert

    model = convert(job.model_path, job.options)
    model.save(job.xml_path)
    return model


def announce(job: Job, model: Model) -> None:
    print(f"[ SUCCESS ] XML file: {job.xml_path}\n[ SUCCESS ] BIN file: {job.xml_path.with_suffix('.bin')}")
