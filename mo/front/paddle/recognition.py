"""Tells Paddle's files by their first bytes, and finds the program in a folder."""

from __future__ import annotations

import re
from pathlib import Path

from mo.front.common.origin import Origin
from mo.front.file_diagnosis import stand_in
from mo.graph.types import Array

_PEEK = 512
# A ProgramDesc begins with block 0, whose parent is -1 or 0.
_PROGRAM_DESC = rb"\n[\x80-\xff]{0,4}[\0-\x7f]\x08\0\x10(\xff{9}\x01|\0)[\x1a\x22]"
_PIR = rb'(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*\{\s*"(base_code"\s*:|program"\s*:\s*\{\s*"regions")'
_EXPORT = "save an inference model with paddle.jit.save(layer, 'model', input_spec), and convert that"


def is_model(origin: Origin) -> bool:
    if isinstance(origin.object, tuple):
        return len(origin.object) == 2 and _is_program(Origin(origin.object[0]).data)
    return _is_program(origin.data) or bool(origin.problem and origin.path and programs_at(origin.path))


def is_pir(data: Array) -> bool:
    """An editor may have saved it in UTF-16."""
    return re.match(_PIR, data[:_PEEK].tobytes().replace(b"\0", b"")) is not None


def programs_at(path: Path) -> list[Path]:
    """The programs in a folder, or the one with this prefix. Of a model that is there in both formats, the newer."""
    try:
        files = [*path.glob("*.json"), *path.glob("*.pdmodel")]
        prefixes = sorted({file.with_suffix("") for file in files}) if path.is_dir() else [path]
        found = [_first_program(f"{prefix}.json", f"{prefix}.pdmodel") for prefix in prefixes]
        return [file for file in (*found, _first_program(f"{path}/__model__")) if file]
    except (OSError, ValueError):
        return []


def advice(origin: Origin) -> str | None:
    if any(kind.__module__.startswith("paddle.") for kind in type(origin.object).__mro__):
        return f"it is an object of Paddle's; {_EXPORT}"
    if origin.path and origin.path.is_dir() and (weights := min(origin.path.glob("*.pdiparams"), default=None)):
        return _lost_program(weights)
    name = origin.path.name if origin.path and origin.data.size else ""
    if name.endswith((".pdiparams", ".pdiparams.info")) or name == "__params__":
        return "it holds only the weights of a Paddle model; give the .pdmodel or .json file beside it"
    if name.endswith((".pdparams", ".pdopt", ".pdema")):
        return f"it is a Paddle checkpoint, which holds no graph; load it into its layer, {_EXPORT}"
    return None


def _is_program(data: Array) -> bool:
    return is_pir(data) or re.match(_PROGRAM_DESC, data[:_PEEK].tobytes()) is not None


def _first_program(*names: str) -> Path | None:
    return next((file for file in map(Path, names) if file.is_file() and _is_program(Origin(file).data)), None)


def _lost_program(weights: Path) -> str:
    """Why no program was found beside these weights."""
    for file in (weights.with_suffix(".json"), weights.with_suffix(".pdmodel")):
        if file.is_file():
            opened = Origin(file)
            return f"'{file}': {opened.problem or stand_in(opened.data) or 'it is no Paddle program, or is damaged'}"
    return f"it holds '{weights.name}', but not the program '{weights.stem}.json' or '{weights.stem}.pdmodel'"
