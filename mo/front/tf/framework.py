"""Imports TensorFlow and Keras, for the few things that need them."""

from __future__ import annotations

import os
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from mo.error import Error

_SETTINGS = {"TF_CPP_MIN_LOG_LEVEL": "3", "KERAS_BACKEND": "tensorflow"}  # which are read during the import


def import_tensorflow(purpose: str, alternative: str = "", package: str = "tensorflow") -> Any:
    """TensorFlow, or a package that comes with it. The environment is left as it was."""
    if find_spec("tensorflow") is None:
        raise Error(f"{purpose} needs TensorFlow: run pip install tensorflow{alternative}")
    added = {name: value for name, value in _SETTINGS.items() if name not in os.environ}
    os.environ.update(added)
    try:
        return import_module(package)
    finally:
        for name in added:
            os.environ.pop(name, None)
