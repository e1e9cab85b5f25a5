"""Opens a model, whatever its format."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np

from mo.error import Error, located
from mo.front.common.source import Source
from mo.graph.types import U8
from mo.graph.weights import map_file
from mo.options import Options


def read_source(model: Any, options: Options) -> Source:
    """Read a path, bytes, a binary file object or an `onnx.ModelProto`."""
    from mo.front.onnx.reader import read_onnx

    if hasattr(model, "SerializeToString"):
        model = model.SerializeToString()
    elif hasattr(model, "read"):
        model = model.read()
    if isinstance(model, bytes | bytearray | memoryview):
        return read_onnx(np.frombuffer(model, U8), None)
    path = Path(model)
    try:
        if path.suffix.lower() == ".xml" or options.framework == "ir":
            from mo.front.ir.reader import read_ir

            return read_ir(map_file(path), path)
        return read_onnx(map_file(path), path)
    except OSError as error:
        raise Error(f"cannot read '{path}': {error.strerror}") from error
    except Error as error:
        raise located(error, f"cannot read '{path}'") from error
