"""The evenly spaced values to which weights are rounded."""

from __future__ import annotations

import numpy as np

from mo.graph.types import F16, F32, Array, DType

# Beyond these, f16 would blur a step, or overflow on the largest code.
_FINEST_F16_STEP, _COARSEST_F16_STEP = 2.0**-20, 256.0


def scale_type(least: Array, most: Array, top: int) -> DType:
    steps = (most - least)[most > least] / top
    return F16 if not steps.size or _FINEST_F16_STEP <= np.median(steps) <= steps.max() < _COARSEST_F16_STEP else F32


def grid(least: Array, most: Array, top: int, dtype: DType) -> tuple[Array, Array]:
    """The step, which `dtype` holds exactly, and the code of zero, for codes up to `top` that span this range."""
    least, most = np.minimum(least, 0), np.maximum(most, 0)
    step = np.maximum(
        ((most - least) / top).astype(dtype), np.finfo(dtype).smallest_subnormal if dtype == F16 else 1e-30
    )
    step = step.astype(F32)
    return step, np.clip(np.rint(-least / step), 0, top)


def rounded(values: Array, step: Array, zero: Array, top: int) -> Array:
    """The nearest codes, as floats."""
    codes = values * (1 / step)
    np.rint(codes, out=codes)
    codes += zero
    return np.clip(codes, 0, top, out=codes)
