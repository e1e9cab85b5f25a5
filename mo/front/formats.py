"""Opens a model, whatever its format."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np

from mo.error import Error, located
from mo.front.common.source import Source
from mo.front.tf import recognition
from mo.graph.types import U8, Array
from mo.graph.weights import map_file
from mo.options import Options

_ONNX_START = b"\x08"  # the tag of its first field, the IR version


def read_source(model: Any, options: Options) -> Source:
    """Read a path, bytes, a binary file object or an `onnx.ModelProto`."""
    if hasattr(model, "SerializeToString"):
        model = model.SerializeToString()
    elif hasattr(model, "read"):
        model = model.read()
    if isinstance(model, bytes | bytearray | memoryview):
        return _read(np.frombuffer(model, U8), None, options)
    path = Path(model)
    try:
        if path.suffix.lower() == ".xml" or options.framework == "ir":
            from mo.front.ir.reader import read_ir

            return read_ir(map_file(path), path)
        if advice := recognition.advice_for_path(path):
            raise Error(advice)
        return _read(map_file(path), path, options)
    except OSError as error:
        raise Error(f"cannot read '{path}': {error.strerror}") from error
    except Error as error:
        raise located(error, f"cannot read '{path}'") from error


def _read(data: Array, path: Path | None, options: Options) -> Source:
    """The content decides the format. `framework` only says which reader explains a file that is neither."""
    if advice := recognition.advice_for_content(data):
        raise Error(advice)
    is_text = options.input_model_is_text or recognition.is_text_graph_def(data)
    if is_text or recognition.is_graph_def(data) or (options.framework == "tf" and data[:1].tobytes() != _ONNX_START):
        from mo.front.tf.reader import read_tf

        return read_tf(data, is_text)
    from mo.front.onnx.reader import read_onnx

    return read_onnx(data, path)
