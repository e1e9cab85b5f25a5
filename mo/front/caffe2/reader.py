"""Finds and parses the two NetDefs of a model, binary or text."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any, NoReturn

from mo.error import Error, about
from mo.front.caffe2.dialect import Caffe2Dialect
from mo.front.caffe2.nets import Net
from mo.front.caffe2.proto import NetDef
from mo.front.caffe2.recognition import is_net, is_text
from mo.front.common.origin import Origin
from mo.front.common.runner import Rewired
from mo.front.common.source import DamagedError, Source
from mo.front.common.text import as_text
from mo.front.common.wire import Schema, WireFile
from mo.front.file_diagnosis import identify, stand_in
from mo.graph.types import Array

_WAYS_TO_WEIGHTS: Schema = {"net": {2: "op"}, "op": {5: "argument"}, "argument": {4: 1, 5: 4, 8: "net"}}
# How the name of one file becomes that of the other, as the exporters and the model zoo have it.
_TO_INIT = (("predict", "init"), ("$", "_init"), ("(_net)?$", "_init_net"), ("^.*$", "init_net"), ("^.*$", "exec_net"))
_TO_PREDICT = (("init|exec", "predict"), ("_init(_net)?$", ""))
_SUFFIXES = (".pb", ".pbtxt")


def read_caffe2(origin: Origin, init_net: str | bytes | None = None) -> Source:
    net = _parse(origin.data)
    if _only_fills(net):
        if init_net is not None or (path := _partner(origin.path, _TO_PREDICT)) is None:
            raise Error("it is a Caffe2 init net, with only weights: name the predict net, and this in --init_net")
        return Caffe2Dialect(_read_partner(origin, path, "predict"), net).source()
    given = Path(init_net).expanduser() if isinstance(init_net, str) else init_net
    partner = _partner(origin.path, _TO_INIT) if given is None else given
    return Caffe2Dialect(net, None if partner is None else _read_partner(origin, partner, "init")).source()


def refuse_verifying(origin: Origin, rewired: Rewired) -> NoReturn:
    raise Error(
        "--verify needs Caffe2 to run the original, and PyTorch no longer holds it, so the IR is not verified; "
        "compare it with outputs saved under PyTorch 1.10"
    )


def _only_fills(net: Net) -> bool:
    return not any(op.input for op in net.message.op) and any(op.type.endswith("Fill") for op in net.message.op)


def _partner(path: Path | None, renamings: tuple[tuple[str, str], ...]) -> Path | None:
    if path is None:
        return None
    stems = (re.sub(old, new, path.stem, count=1) for old, new in renamings)
    paths = (
        path.parent / (stem + suffix) for stem in stems if stem != path.stem for suffix in (*_SUFFIXES, path.suffix)
    )
    return next((partner for partner in paths if partner.exists() or partner.is_symlink()), None)


def _read_partner(origin: Origin, given: Path | bytes, role: str) -> Net:
    with about(f"its {role} net '{given}'" if isinstance(given, Path) else f"its {role} net"):
        partner = Origin(given)
        if partner.problem:
            raise Error(partner.problem)
        if not is_net(partner):
            raise Error(stand_in(partner.data) or identify(partner.data) or "it is damaged, or no Caffe2 net")
        if isinstance(given, Path) and origin.path and given.samefile(origin.path):
            raise Error("it is the predict net itself")
        try:
            return _parse(origin.files.map(given) if isinstance(given, Path) else partner.data)
        except DamagedError as error:  # which would have the named file diagnosed instead
            raise Error(str(error)) from error


def _parse(data: Array) -> Net:
    file = WireFile(data)
    message = _parse_text(data) if is_text(data) else file.parse(NetDef(), _WAYS_TO_WEIGHTS, "net")
    if not message.op or not _is_whole(message):
        raise DamagedError("it is damaged, or no Caffe2 net")
    return Net(message, file)


def _is_whole(net: Any) -> bool:
    """Whether each op has a type, and all names are text. In proto2, invalid UTF-8 reads as bytes."""
    names = [net.name, *net.external_input, *net.external_output]
    for op in net.op:
        names += [op.name, op.type or None, op.engine, *op.input, *op.output, *(argument.name for argument in op.arg)]
    inner = (argument.n for op in net.op for argument in op.arg if argument.HasField("n"))
    return all(isinstance(name, str) for name in names) and all(map(_is_whole, inner))


def _parse_text(data: Array) -> Any:
    from google.protobuf import text_format  # slow to import

    try:
        return text_format.Merge(as_text(data), NetDef())
    except (text_format.ParseError, ValueError, RecursionError) as error:
        raise Error(f"it is not a NetDef in text format: {str(error)[:200]}") from error
