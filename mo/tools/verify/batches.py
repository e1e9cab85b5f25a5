"""Runs a model that was exported for one batch size on a batch of another, a piece at a time."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from mo.front.common.runner import Tensors
from mo.graph.dim import Shape
from mo.graph.types import Array


def pieces(feed: Tensors, axes: Mapping[str, int], rows: int, step: int) -> Iterator[Tensors]:
    """Feeds of `step` rows each along `axes`. The last is filled up with rows from the start."""
    for start in range(0, rows, step):
        chosen = np.arange(start, start + step) % rows
        yield {name: value.take(chosen, axes[name]) if name in axes else value for name, value in feed.items()}


def joined(parts: Sequence[Array], rows: int, step: int, shape: Shape | None) -> Array | None:
    """The pieces' answers as one, or None if it has no batch axis. The IR's `shape` only picks among such axes."""
    piece = parts[0].shape
    axes = [axis for axis, size in enumerate(piece) if size == step or (axis == 0 and size % step == 0)]
    if any(part.shape != piece for part in parts) or not axes or (shape is not None and tuple(shape) == piece):
        return None
    grown = [axis for axis in axes if shape is not None and len(shape) == len(piece) and shape[axis] != piece[axis]]
    axis = (grown or axes)[0]
    return np.concatenate(parts, axis).take(np.arange(piece[axis] // step * rows), axis)
