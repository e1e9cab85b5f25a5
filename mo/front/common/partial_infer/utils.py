"""Array helpers, at the import path that extensions use."""

from __future__ import annotations

from typing import Any

import numpy as np

from mo.graph.types import F32, I64, Array


def int64_array(values: Any) -> Array:
    return np.array(values, I64)


def float32_array(values: Any) -> Array:
    return np.array(values, F32)
