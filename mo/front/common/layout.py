"""Where an image's axes are in `graph.graph["layout"]`, as the Model Optimizer's extensions ask for it."""

from __future__ import annotations

import numpy as np

from mo.error import Error
from mo.graph.types import I64, Array

_AXES = {("NCHW", 4): "NCHW", ("NCHW", 5): "NCDHW", ("NHWC", 4): "NHWC", ("NHWC", 5): "NDHWC"}


def get_batch_dim(layout: str, shape_len: int) -> int:
    return _axis("N", layout, shape_len)


def get_features_dim(layout: str, shape_len: int) -> int:
    return _axis("C", layout, shape_len)


def get_depth_dim(layout: str, shape_len: int) -> int:
    return _axis("D", layout, shape_len)


def get_height_dim(layout: str, shape_len: int) -> int:
    return _axis("H", layout, shape_len)


def get_width_dim(layout: str, shape_len: int) -> int:
    return _axis("W", layout, shape_len)


def shape_for_layout(
    layout: str, *, batch: int, features: int, height: int, width: int, depth: int | None = None
) -> Array:
    sizes = {"N": batch, "C": features, "D": depth, "H": height, "W": width}
    return np.array([sizes[name] for name in _AXES[layout, 4 if depth is None else 5]], I64)


def _axis(name: str, layout: str, rank: int) -> int:
    if name not in _AXES.get((layout, rank), ""):
        raise Error(f"an image of rank {rank} in the layout {layout} has no axis {name}")
    return _AXES[layout, rank].index(name)
