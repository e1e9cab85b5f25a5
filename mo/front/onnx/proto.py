"""ONNX's protobuf messages, without the rest of the `onnx` package, whose import costs more than most conversions."""

from __future__ import annotations

import sys
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any


def _load_messages() -> Any:
    if (loaded := sys.modules.get("onnx.onnx_ml_pb2")) is not None:
        return loaded
    package: Any = find_spec("onnx")
    spec: Any = spec_from_file_location("onnx_ml_pb2", Path(package.origin).with_name("onnx_ml_pb2.py"))
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


messages = _load_messages()
