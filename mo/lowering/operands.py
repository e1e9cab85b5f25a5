"""Small computations on operands: conversions, reshapes, slices and positions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from mo.graph.dim import at_most, is_static
from mo.graph.port import Tensor
from mo.graph.types import F32, F64, INT64_MAX, DType, bits, is_float
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_index, axis_indices
from mo.utils import shape


def cast(b: Builder, x: Tensor, dtype: DType) -> Tensor:
    return x if x.dtype == dtype else b.Convert(x, destination_type=dtype)


def as_float(b: Builder, x: Tensor) -> Tensor:
    """`x` in a float type of 32 bits or more."""
    return x if is_float(x.dtype) and bits(x.dtype) >= 32 else cast(b, x, F64 if bits(x.dtype) >= 32 else F32)


def zero_like(b: Builder, x: Tensor) -> Tensor:
    """A scalar 0, False or empty string, of the type of `x`."""
    return b.const("" if x.dtype.kind == "O" else 0, x.dtype)


def reshaped(b: Builder, x: Tensor, *sizes: Any) -> Tensor:
    """`x` with these sizes, which are numbers, scalars or vectors. A 0 is a true 0."""
    return b.Reshape(x, shape.join(b, *sizes), special_zero=False)


def product_of(b: Builder, sizes: Tensor) -> Tensor:
    """The product of a vector, as a vector."""
    return b.ReduceProd(sizes, [0], keep_dims=True)


def with_length(b: Builder, vector: Tensor, count: int) -> Tensor:
    """An int64 vector whose length the op implies. The runtime needs that length to know a rank."""
    vector = shape.as_int64(b, vector)
    if is_static(vector.shape):
        return reshaped(b, vector, count)
    return b.Gather(shape.as_vector(b, vector), np.arange(count), 0)


def with_unit_axes(b: Builder, x: Tensor, count: int) -> Tensor:
    """`x` with further axes of size 1 at its end."""
    return b.Unsqueeze(x, list(range(-count, 0))) if count > 0 else x


def positions(b: Builder, count: Tensor | int) -> Tensor:
    """0, 1, ... up to a scalar count."""
    return b.Range(0, count, 1)


def positions_along(b: Builder, x: Tensor, axis: int) -> Tensor:
    """The index on an axis of `x`, shaped to broadcast against it."""
    later_axes = -axis - 1 if axis < 0 else x.rank - 1 - axis_index(axis, x.rank)
    return with_unit_axes(b, positions(b, shape.sizes_of(b, x, axis)), later_axes)


def from_front(b: Builder, indices: Tensor, size: Tensor | int) -> Tensor:
    """Indices with the negative ones counted back from `size`."""
    return b.Select(b.Less(indices, 0), b.Add(indices, size), indices)


def replace_at(b: Builder, vector: Tensor, axes: Tensor, values: Tensor) -> Tensor:
    """A vector with one entry for each axis, after `values` have been put at `axes`."""
    (rank,), listed = vector.dims, axes.ints
    if listed is None or not isinstance(rank, int):
        return b.ScatterElementsUpdate(vector, axes, values, 0)
    picks = np.arange(rank)
    picks[axis_indices(listed, rank)] = rank + np.arange(len(listed))
    return b.Gather(b.Concat(vector, values, axis=0), picks, 0)


def slice_axis(b: Builder, x: Tensor, axis: int, start: Any = 0, stop: Any = INT64_MAX, step: int = 1) -> Tensor:
    """A slice on one axis."""
    return b.Slice(x, shape.join(b, start), shape.join(b, stop), [step], [axis])


def equal_parts(b: Builder, x: Tensor, axis: int, count: int = 2) -> list[Tensor]:
    return b.make("Split", x, axis, num_splits=count)


def flipped(b: Builder, x: Tensor, axis: int) -> Tensor:
    return slice_axis(b, x, axis, -1, -INT64_MAX, -1)


def stacked(b: Builder, tensors: Sequence[Tensor], axis: int) -> Tensor:
    """Tensors of one shape, along a new axis."""
    return b.Concat(*(b.Unsqueeze(x, [axis]) for x in tensors), axis=axis)


def move_first_axis(b: Builder, x: Tensor, to: int) -> Tensor:
    return moved(b, x, [0], [axis_index(to, x.rank)]) if to else x


def moved(b: Builder, x: Tensor, old: Sequence[int], new: Sequence[int]) -> Tensor:
    """`x` with some axes at new places, and the others in their order. All count from the front."""
    order = [axis for axis in range(x.rank) if axis not in old]
    for place, axis in sorted(zip(new, old, strict=True)):
        order.insert(place, axis)
    return b.Transpose(x, order) if x.rank > 1 else x


def rolled(b: Builder, x: Tensor, axis: int, shift: Tensor) -> Tensor:
    """`x` moved along an axis, where what leaves at one end comes in at the other."""
    size = shape.sizes_of(b, x, axis)
    cut = b.Negative(shift)
    if shift.scalar is None or not at_most(abs(shift.scalar), x.dims[axis]):
        cut = b.FloorMod(cut, b.Maximum(size, 1))
    y = b.Concat(slice_axis(b, x, axis, cut), slice_axis(b, x, axis, 0, cut), axis=axis)
    b.graph.facts.equate(y.dims[axis], x.dims[axis])
    return y


def resized(b: Builder, x: Tensor, axes: Sequence[int], sizes: Tensor, fill: float = 0) -> Tensor:
    """`x` cropped or padded to these sizes, at the end of these consecutive axes."""
    missing = b.Subtract(shape.as_int64(b, sizes), shape.sizes_of(b, x, axes))
    after = shape.join(b, [0] * axes[0], missing, [0] * (x.rank - 1 - axes[-1]))
    return b.Pad(x, [0] * x.rank, after, b.const(fill, x.dtype))


def polynomial(b: Builder, x: Tensor, coefficients: Sequence[Any]) -> Tensor:
    """By Horner's rule. The highest power's coefficient comes first."""
    value, *rest = coefficients
    for coefficient in rest:
        value = b.Add(b.Multiply(x, value), coefficient)
    return value
