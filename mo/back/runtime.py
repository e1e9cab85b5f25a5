"""Imports the OpenVINO runtime without its telemetry."""

from __future__ import annotations

import sys
from importlib import import_module
from typing import Any

_CONVERTER = "openvino.tools.ovc"


def import_openvino() -> Any:
    """The `openvino` module. Its converter reports every import over the network, so that loads only if it is used."""
    if "openvino" in sys.modules:
        return import_module("openvino")
    modules: dict[str, Any] = sys.modules
    modules[_CONVERTER] = None  # importing it now fails, which openvino allows for
    try:
        openvino = import_module("openvino")
    finally:
        modules.pop(_CONVERTER, None)
    vars(openvino).setdefault("convert_model", _convert_model)
    return openvino


def _convert_model(*args: Any, **keywords: Any) -> Any:
    return import_module(_CONVERTER).convert_model(*args, **keywords)
