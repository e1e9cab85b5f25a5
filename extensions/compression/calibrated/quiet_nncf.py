"""NNCF, without its telemetry, its log, its warnings and its progress bars."""

from __future__ import annotations

import logging
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from io import StringIO
from typing import Any
from unittest import mock

from mo.back.runtime import import_openvino

_TELEMETRY = "openvino_telemetry"
_NO_SCREEN = {"force_terminal": False, "force_jupyter": False, "quiet": True}


@contextmanager
def quiet_nncf() -> Iterator[Any]:
    """The `nncf` module. A program that uses it too finds it as it was, after the block."""
    import_openvino()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        nncf = _import_quietly()
        with (
            mock.patch("nncf.telemetry.decorator.telemetry"),  # the program may have imported it first
            mock.patch.object(logging.getLogger("nncf"), "disabled", True),
            mock.patch("rich._console", import_module("rich.console").Console(file=StringIO(), **_NO_SCREEN)),
        ):
            yield nncf


def _import_quietly() -> Any:
    modules: dict[str, Any] = sys.modules
    before, modules[_TELEMETRY] = modules.get(_TELEMETRY), None  # importing it now fails, which NNCF allows for
    disabled = logging.root.manager.disable
    logging.disable(logging.INFO)  # it greets whoever imports it
    try:
        return import_module("nncf")
    finally:
        logging.disable(disabled)
        del modules[_TELEMETRY]
        if before:
            modules[_TELEMETRY] = before
