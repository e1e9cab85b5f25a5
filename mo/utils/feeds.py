"""Reads the arrays that users give for a model's inputs."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from mo.error import Error
from mo.graph.dim import may_be, show
from mo.graph.port import Tensor
from mo.graph.types import Array, is_float, short_name


def read_arrays(path: Path) -> dict[str, Array]:
    try:
        loaded = np.load(path.expanduser())
        if isinstance(loaded, np.ndarray):
            return {"arr_0": loaded}
        with loaded:
            return dict(loaded)
    except OSError as error:
        raise Error(f"cannot read '{path}': {error.strerror}") from error
    except (ValueError, EOFError, BadZipFile) as error:
        raise Error(f"cannot read '{path}': it is not an .npz file of plain arrays") from error


def fitted(value: Array, x: Tensor) -> Array:
    """`value` in the type of the input `x`, if it fits that."""
    if x.shape is not None and (value.ndim != x.rank or not all(map(may_be, x.shape, value.shape))):
        raise Error(f"the input '{x.label}' is {show(x.shape)}, but the array given for it is {show(value.shape)}")
    if x.dtype.kind == "O":
        return value.astype(str)
    if value.dtype.kind in "OUSc" or not (is_float(x.dtype) or np.array_equal(value.astype(x.dtype), value)):
        raise Error(f"the input '{x.label}' is {short_name(x.dtype)}, which cannot hold the {value.dtype} values given")
    return value.astype(x.dtype)


def without_padding(value: Array, feed: Mapping[str, Array]) -> Array:
    """The rows of a [batch, tokens, ...] answer that the feed's mask keeps. Nobody reads the others."""
    masks = [mask for name, mask in feed.items() if "mask" in name.lower() and mask.shape == value.shape[:2]]
    is_plain = len(masks) == 1 and masks[0].ndim == 2 and masks[0].any() and np.isin(masks[0], (0, 1)).all()
    return value[masks[0] != 0] if is_plain else value
