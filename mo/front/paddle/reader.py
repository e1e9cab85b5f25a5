"""Finds a model's program and weights, and reads them into source records."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from mo.error import Error, about
from mo.front.common.origin import Origin
from mo.front.common.source import Source
from mo.front.file_diagnosis import stand_in
from mo.front.paddle.dialect import PaddleDialect
from mo.front.paddle.parameters import read_parameters
from mo.front.paddle.program import Program
from mo.front.paddle.recognition import is_pir, programs_at
from mo.graph.types import Array
from mo.graph.weights import Constant


class Files(NamedTuple):
    """A program, and the bytes of its weights, each with the tensors that it holds."""

    program: Program
    weights: list[tuple[str, Array, list[str]]]


def read_paddle(origin: Origin) -> Source:
    program, weights = open_model(origin)
    if not program.outputs:
        raise Error("it fetches no output, so it is no inference model; save one with paddle.jit.save")
    constants: dict[str, Constant] = {}
    for title, data, names in weights:
        with about(title):
            if cause := stand_in(data):
                raise Error(cause)
            constants |= read_parameters(data, {name: program.stored[name] for name in names})
    return PaddleDialect().source(program, constants)


def open_model(origin: Origin) -> Files:
    given, weights = origin.object if isinstance(origin.object, tuple) else (origin.path or origin.data, None)
    if origin.problem and origin.path:
        given, *others = programs_at(origin.path)
        if others:
            raise Error(f"it holds several models, such as '{given.name}' and '{others[0].name}'; name one")
    path, data = _opened(origin, given) if given is not origin.data else (None, origin.data)
    program = _parse(data)
    names = sorted(program.stored)
    if not names:
        return Files(program, [])
    if weights is not None:
        return Files(program, [("its weights", _opened(origin, weights)[1], names)])
    if path is None:
        raise Error("a Paddle program holds no weights; give its path, or the pair (program, weights)")
    files = _weight_files(path, names)
    return Files(program, [(f"'{file}'", _mapped(origin, file), held) for file, held in files.items()])


def _parse(data: Array) -> Program:
    """Only the older format needs protobuf, which is slow to import."""
    if is_pir(data):
        from mo.front.paddle.pir import read_pir

        return read_pir(data)
    from mo.front.paddle.program_desc import read_program_desc

    return read_program_desc(data)


def _weight_files(program: Path, names: list[str]) -> dict[Path, list[str]]:
    """Paddle 1 named the file as the user liked, or wrote one for each tensor."""
    usual = program.with_suffix(".pdiparams")
    for file in (usual, program.with_name("__params__"), program.with_name("params")):
        if file.is_file():
            return {file: names}
    if all(name.isprintable() and Path(name).name == name and (program.parent / name).is_file() for name in names):
        return {program.parent / name: [name] for name in names}
    raise Error(f"its weights are in '{usual}', which is missing")


def _opened(origin: Origin, part: object) -> tuple[Path | None, Array]:
    opened = origin if part is origin.path else Origin(part)
    if opened.problem:
        raise Error(f"'{opened.path}': {opened.problem}" if opened.path else opened.problem)
    return opened.path, _mapped(origin, opened.path) if opened.path else opened.data


def _mapped(origin: Origin, file: Path) -> Array:
    """Past the limit on open files, the bytes are copied."""
    try:
        data = origin.files.map(file)
    except OSError as error:
        raise Error(f"'{file}': {error.strerror}") from error
    return data if origin.files.keeps_open(file) else data.copy()
