"""Opens a model, whatever its format. The content tells which; options and the suffix only break a tie."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Any

import numpy as np

from mo.error import Error, located
from mo.front.common.source import Source
from mo.front.common.wire import DamagedError
from mo.graph.types import U8, Array
from mo.graph.weights import map_file
from mo.options import Options

_ONNX_START = b"\x08"  # the tag of its version number
_XML_START = rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]{0,64}<\0?[?!n]"
_BY_SUFFIX = {".xml": "ir", ".pb": "tf", ".pbtxt": "tf"}


def read_source(model: Any, options: Options) -> Source:
    """Read a path, bytes, a binary file object, or a protobuf message such as an `onnx.ModelProto`."""
    path = Path(os.fsdecode(model)) if isinstance(model, str | os.PathLike) else None
    try:
        return _read(_contents(model) if path is None else _open(path), path, options)
    except Exception as error:
        raise located(error, "cannot read the model" if path is None else f"cannot read '{path}'") from error


def _contents(model: Any) -> Array:
    try:
        if hasattr(model, "SerializeToString"):
            model = model.SerializeToString()
        elif hasattr(model, "read"):
            model = model.read()
    except Exception as error:  # such as a closed file, or a message over protobuf's 2 GB
        raise Error(f"{error}; give its path instead") from error
    if not isinstance(model, bytes | bytearray | memoryview):
        raise Error(f"expected a path, bytes, a binary file or a protobuf message, not {type(model).__name__}")
    return np.frombuffer(bytes(model), U8)


def _open(path: Path) -> Array:
    if "\0" in str(path):
        raise Error("a path cannot hold a NUL character")
    try:
        return map_file(path)
    except OSError as error:
        raise Error(_advice_for(path) or error.strerror or str(error)) from error


def _read(data: Array, path: Path | None, options: Options) -> Source:
    framework = _framework(data, path, options)
    try:
        if not data.size:
            raise DamagedError("it is empty")
        if framework == "ir":
            from mo.front.ir.reader import read_ir

            return read_ir(data, path)
        if framework == "tf":
            from mo.front.tf.reader import read_tf
            from mo.front.tf.recognition import is_text_graph_def

            source = read_tf(data, options.input_model_is_text or is_text_graph_def(data))
        else:
            from mo.front.onnx.reader import read_onnx

            source = read_onnx(data, path)
        source.files.update([path.absolute()] if path else [])
        return source
    except Error as error:
        from mo.front.file_diagnosis import identify, stand_in

        is_damaged = isinstance(error, DamagedError) or not _recognized(data)
        if cause := ((path and _advice_for(path)) or identify(data)) if is_damaged else stand_in(data):
            raise Error(cause) from error
        raise


def _framework(data: Array, path: Path | None, options: Options) -> str:
    if options.framework == "ir":  # the caller can use nothing else
        return "ir"
    asked = "tf" if options.input_model_is_text else options.framework
    if (found := _recognized(data)) and asked not in (None, found):
        flag = "--input_model_is_text" if options.input_model_is_text else f"--framework {asked}"
        raise Error(f"its content is that of --framework {found}, so {flag} does not fit it")
    return found or asked or _BY_SUFFIX.get(path.suffix.lower() if path else "", "onnx")


def _recognized(data: Array) -> str | None:
    head = data[:256].tobytes()
    if head.startswith(_ONNX_START):
        return "onnx"
    if re.match(_XML_START, head):
        return "ir"
    from mo.front.tf.recognition import is_graph_def, is_text_graph_def

    return "tf" if is_graph_def(data) or is_text_graph_def(data) else None


def _advice_for(path: Path) -> str | None:
    from mo.front.tf.recognition import advice_for_path

    try:
        if path.suffix.lower() == ".bin" and path.is_file() and path.with_suffix(".xml").is_file():
            return f"it holds the weights of an IR; give '{path.with_suffix('.xml').name}' instead"
        if path.is_symlink() and not path.exists():
            return f"it is a link to '{path.readlink()}', which does not exist"
        return advice_for_path(path)
    except OSError:
        return None
