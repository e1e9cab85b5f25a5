"""Imports TensorFlow, for the few things that need it."""

from __future__ import annotations

import os
from importlib.util import find_spec
from typing import Any

from mo.error import Error


def import_tensorflow(purpose: str, alternative: str = "") -> Any:
    if find_spec("tensorflow") is None:
        raise Error(f"{purpose} needs TensorFlow: run pip install tensorflow{alternative}")
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    import tensorflow

    return tensorflow
