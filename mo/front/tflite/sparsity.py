"""Expands sparse weights. They are stored as a tree with a level for each axis, and for each axis of a block."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.tflite.flatbuffer import FlatBuffer, Table
from mo.front.tflite.schema import INDICES
from mo.graph.types import I64, Array, DType
from mo.graph.weights import Constant, Deferred, from_bytes, load
from mo.ops.values import SMALL_BYTES

MAX_ELEMENTS = 1 << 28
_DAMAGED = "its sparse indices do not fit its shape"


def densified(buffer: FlatBuffer, sparsity: Table, data: Array, dtype: DType, shape: tuple[int, ...]) -> Constant:
    count = math.prod(shape)
    if not 0 < count <= MAX_ELEMENTS:
        raise UnsupportedError(f"a sparse tensor must have from 1 to {MAX_ELEMENTS:,} elements, and it has {count:,}")
    axes = _axes(sparsity, shape)
    values = from_bytes(data, dtype, (_stored_count(buffer, sparsity.levels, axes),))

    def expand() -> Array:
        dense = np.zeros(count, dtype)
        dense[_places(buffer, sparsity.levels, axes)] = load(values)
        return dense.reshape(shape)

    return Deferred(dtype, shape, expand, (data,)) if count * dtype.itemsize > SMALL_BYTES else expand()


def _axes(sparsity: Table, shape: tuple[int, ...]) -> list[tuple[int, int]]:
    """For each level, its size and its stride in the dense tensor."""
    order, blocked, rank = sparsity.traversal_order, sparsity.block_map, len(shape)
    if sorted(order) != list(range(rank + len(blocked))) or len(sparsity.levels) != len(order):
        raise Error(_DAMAGED)
    axes = [(size, math.prod(shape[axis + 1 :])) for axis, size in enumerate(shape)]
    for inner, axis in enumerate(blocked, rank):
        block = sparsity.levels[order.index(inner)].dense_size
        if not 0 <= axis < rank or block < 1 or axes[axis][0] % block:
            raise Error(_DAMAGED)
        size, stride = axes[axis]
        axes[axis] = size // block, stride * block
        axes.append((block, stride))
    return [axes[axis] for axis in order]


def _stored_count(buffer: FlatBuffer, levels: Sequence[Table], axes: Sequence[tuple[int, int]]) -> int:
    """How many leaves the tree has, once it is seen to be one."""
    count = 1
    for level, (size, _) in zip(levels, axes, strict=True):
        if not level.is_compressed:
            count *= size
            continue
        counts, indices = _branches(buffer, level)
        is_tree = counts.size == count and counts.sum() == indices.size and ((counts >= 0) & (counts <= size)).all()
        if not is_tree or not ((indices >= 0) & (indices < size)).all():
            raise Error(_DAMAGED)
        count = indices.size
    return count


def _places(buffer: FlatBuffer, levels: Sequence[Table], axes: Sequence[tuple[int, int]]) -> Array:
    """Where in the flat dense tensor each stored value lies."""
    places: Array = np.zeros(1, I64)
    for level, (size, stride) in zip(levels, axes, strict=True):
        if level.is_compressed:
            counts, indices = _branches(buffer, level)
            places = np.repeat(places, counts) + indices * stride
        elif places.size:
            places = (places[:, None] + np.arange(size) * stride).ravel()
    return places


def _branches(buffer: FlatBuffer, level: Table) -> tuple[Array, Array]:
    """How many branches each node above a compressed level has, and their indices."""
    segments = _numbers(buffer, level.segments_type, level.segments)
    return np.diff(segments), _numbers(buffer, level.indices_type, level.indices)


def _numbers(buffer: FlatBuffer, kind: str, position: int | None) -> Array:
    if kind not in INDICES:
        raise Error(_DAMAGED)
    return buffer.table(INDICES[kind], position).values.astype(I64)
