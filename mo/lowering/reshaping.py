"""Reshapes that OpenVINO's ops do not say directly."""

from __future__ import annotations

from collections.abc import Callable

from mo.error import Error
from mo.graph.dim import hinted, may_be
from mo.graph.port import Tensor
from mo.lowering.operands import product_of, reshaped
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_index
from mo.utils import shape


def reshape(b: Builder, x: Tensor, target: Tensor) -> Tensor:
    """As in numpy, where a 0 is a true 0. Where none can occur it takes OpenVINO's usual form."""
    entries = target.elements
    has_no_zero = entries is not None and not any(may_be(entry, 0) for entry in entries)
    return b.Reshape(x, target, special_zero=has_no_zero)


def flatten(b: Builder, x: Tensor, axis: int = 1) -> Tensor:
    """A matrix, whose columns are the axes from `axis` on."""
    if x.shape is not None and axis != x.rank and (axis_index(axis, x.rank), x.rank) == (1, 2):
        return x
    rows, columns = shape.sizes_between(b, x, 0, axis), shape.sizes_between(b, x, axis)
    return reshaped(b, x, product_of(b, rows), product_of(b, columns))


def over_flattened_axes(b: Builder, x: Tensor, axis: int, op: Callable[[Tensor, int], Tensor]) -> Tensor:
    """Apply `op(x, axis)`, such as a softmax, to all the axes from `axis` on as one."""
    if axis == -1 or (x.shape is not None and all(size == 1 for size in x.dims[axis:][1:]) and axis < x.rank):
        return op(x, axis)
    return reshaped(b, op(flatten(b, x, axis), -1), b.ShapeOf(x))


def shuffle_channels(b: Builder, x: Tensor, groups: int, axis: int = 1) -> Tensor:
    """ShuffleNet's order of the channels on `axis`: the first of each group, then the second of each, and so on."""
    axis = axis_index(axis, x.rank)
    if groups < 1 or (isinstance(channels := hinted(x.dims[axis]), int) and channels % groups):
        raise Error(f"{hinted(x.dims[axis])} channels do not make {groups} groups")
    group_size = b.Divide(shape.sizes_of(b, x, axis), groups)
    grouped = reshaped(
        b, x, shape.sizes_between(b, x, 0, axis), groups, group_size, shape.sizes_between(b, x, axis + 1)
    )
    return reshaped(b, b.Transpose(grouped, [*range(axis), axis + 1, axis, *range(axis + 2, x.rank + 1)]), b.ShapeOf(x))
