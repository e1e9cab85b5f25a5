"""Ops that keep the elements and change the shape or the order of the axes. An IR has no strides, so all may copy."""

from __future__ import annotations

from typing import Any

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.pytorch.operands import Size, aten, axis_of, result_type, stated_argument, vector
from mo.graph.port import Tensor
from mo.lowering.casts import bit_cast
from mo.lowering.operands import moved, product_of, reshaped, resized, slice_axis
from mo.lowering.reshaping import reshape
from mo.ops.shape_rules import axis_index
from mo.utils import shape


@aten("view", "reshape", "_unsafe_view", "_reshape_alias", "_reshape_copy")
def view(b: Translation, x: Tensor, size: list[Size] | None = None, shape: Any = None, stride: Any = None) -> Tensor:
    if size is not None or shape is not None:
        return reshape(b, x, vector(b, shape if size is None else size))
    return bit_cast(b, x, result_type(b))


@aten("view_as", "reshape_as")
def view_as(b: Translation, x: Tensor, other: Tensor) -> Tensor:
    return reshape(b, x, b.ShapeOf(other))


@aten("flatten", "ravel")
def flatten(b: Translation, x: Tensor, start_dim: int = 0, end_dim: int = -1) -> Tensor:
    first, end = axis_of(x, start_dim), axis_of(x, end_dim) + 1
    merged = product_of(b, shape.sizes_between(b, x, first, end))
    return reshaped(b, x, shape.sizes_between(b, x, 0, first), merged, shape.sizes_between(b, x, end))


@aten("unflatten")
def unflatten(b: Translation, x: Tensor, dim: int, sizes: list[Size]) -> Tensor:
    axis = axis_of(x, dim)
    if -1 in sizes:  # a Reshape could not find it beside an empty axis
        rest = b.Divide(shape.sizes_of(b, x, axis), b.ReduceProd(vector(b, [n for n in sizes if n != -1]), [0]))
        sizes = [rest if size == -1 else size for size in sizes]
    return reshaped(b, x, shape.sizes_between(b, x, 0, axis), vector(b, sizes), shape.sizes_between(b, x, axis + 1))


@aten("squeeze")
def squeeze(b: Translation, x: Tensor, dim: int | list[int] | None = None) -> Tensor:
    """Only the axes that were 1 at the export go, since the rest of the program counts on that rank."""
    listed = range(x.rank) if dim is None else [dim] if isinstance(dim, int) else dim
    sizes = stated_argument(b).sizes
    axes = [axis_of(x, axis) for axis in listed if sizes and sizes[axis] == 1]
    return b.Squeeze(x, axes) if axes else x


@aten("unsqueeze")
def unsqueeze(b: Translation, x: Tensor, dim: int) -> Tensor:
    return b.Unsqueeze(x, [axis_index(dim, x.rank + 1)])


def at_least(b: Translation, x: Tensor, rank: int) -> Tensor:
    added = [0, 2] if (x.rank, rank) == (1, 3) else [2] if (x.rank, rank) == (2, 3) else list(range(rank - x.rank))
    return b.Unsqueeze(x, added) if added else x


@aten("atleast_1d", "atleast_2d", "atleast_3d")
def with_rank(b: Translation, x: Tensor | list[Tensor]) -> list[Tensor]:
    return [at_least(b, each, int(b.record.op[-2])) for each in (x if isinstance(x, list) else [x])]


@aten("resize")
def resize(b: Translation, x: Tensor, size: list[Size]) -> Tensor:
    return _resized(b, x, vector(b, size))


@aten("resize_as")
def resize_as(b: Translation, x: Tensor, the_template: Tensor) -> Tensor:
    return _resized(b, x, b.ShapeOf(the_template))


def _resized(b: Translation, x: Tensor, sizes: Tensor) -> Tensor:
    if not stated_argument(b).is_contiguous():
        raise UnsupportedError("it resizes a tensor that is not contiguous")
    count = product_of(b, sizes)
    return reshaped(b, resized(b, slice_axis(b, shape.as_vector(b, x), 0, 0, count), [0], count), sizes)


# The order of axes


@aten("permute")
def permute(b: Translation, x: Tensor, dims: list[int]) -> Tensor:
    return b.Transpose(x, [axis_of(x, dim) for dim in dims]) if x.rank > 1 else x


@aten("transpose", "swapdims", "mT", "mH", "adjoint")
def transpose(b: Translation, x: Tensor, dim0: int = -2, dim1: int = -1) -> Tensor:
    if x.rank < 2:
        return x
    order, first, second = list(range(x.rank)), axis_of(x, dim0), axis_of(x, dim1)
    order[first], order[second] = second, first
    return b.Transpose(x, order)


@aten("swapaxes")
def swap_axes(b: Translation, x: Tensor, axis0: int, axis1: int) -> Tensor:
    return transpose(b, x, axis0, axis1)


@aten("t", "numpy_T", "matrix_H")
def reverse_axes(b: Translation, x: Tensor) -> Tensor:
    return permute(b, x, list(range(x.rank))[::-1])


@aten("movedim", "moveaxis")
def move(b: Translation, x: Tensor, source: int | list[int], destination: int | list[int]) -> Tensor:
    old, new = (
        [axis_of(x, axis) for axis in ([dims] if isinstance(dims, int) else dims)] for dims in (source, destination)
    )
    return moved(b, x, old, new)
