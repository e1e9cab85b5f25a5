"""Ops that take or replace ranges of a tensor."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial, reduce
from typing import Any

from mo.error import Error, UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.paddle.operands import Integers, Tensors, ints, one_int, vector
from mo.front.paddle.translators import arrays
from mo.front.paddle.translators.constants import constant
from mo.graph.dim import hinted
from mo.graph.port import Tensor
from mo.graph.types import I64, INT32_MAX
from mo.lowering.grids import element_positions
from mo.lowering.operands import cast, flipped, reshaped, rolled
from mo.lowering.slicing import slice_by_size, unstacked
from mo.ops.shape_rules import axis_index, axis_indices, length
from mo.utils import shape

_MAX_PARTS = 1 << 16


def _sliced(b: Translation, x: Tensor, bounds: Sequence[Tensor], axes: Sequence[int], dropped: Sequence[int]) -> Tensor:
    """`bounds` are the starts, ends and steps. An axis that is `dropped` has only its start, as an index."""
    if any(length(bound) != len(axes) for bound in bounds):
        raise Error(f"it needs a start, an end and a step for each of its {len(axes)} axes")
    axes, dropped = axis_indices(axes, x.rank), axis_indices(dropped, x.rank)
    if ranges := [at for at, axis in enumerate(axes) if axis not in dropped]:
        x = b.Slice(x, *(b.Gather(bound, ranges, 0) for bound in bounds), [axes[at] for at in ranges])
    for axis in sorted(dropped, reverse=True):
        x = b.Gather(x, b.Gather(bounds[0], axes.index(axis), 0) if axis in axes else 0, axis)
    return x


def _bounds(b: Translation, starts: Integers, ends: Integers, steps: Integers, is_old: int) -> list[Tensor]:
    """Paddle 2 ends a backward slice that includes the first element at -1."""
    first, last, step = (vector(b, bound) for bound in (starts, ends, steps))
    if is_old and (step.ints is None or min(step.ints, default=0) < 0):
        last = b.Select(b.LogicalAnd(b.Less(step, 0), b.Equal(last, -1)), -INT32_MAX, last)
    return [first, last, step]


@translator("slice")
def slice_(
    b: Translation, x: Any, starts: Integers, ends: Integers, *, axes: list[int], decrease_axis: Sequence[int] = ()
) -> Any:
    if not isinstance(x, Tensor):
        return arrays.item(b, x, vector(b, starts)) if decrease_axis else arrays.slice_array(b, x, starts, ends)
    return _sliced(b, x, [vector(b, starts), vector(b, ends), b.const([1] * len(axes), I64)], axes, decrease_axis)


@translator("strided_slice")
def strided_slice(
    b: Translation,
    x: Tensor,
    starts: Integers,
    ends: Integers,
    steps: Integers,
    *,
    axes: list[int],
    decrease_axis: Sequence[int] = (),
    is_old: int = 0,
) -> Tensor:
    return _sliced(b, x, _bounds(b, starts, ends, steps, is_old), axes, decrease_axis)


@translator("set_value")
def set_value(
    b: Translation, x: Tensor, starts: Integers, ends: Integers, steps: Integers, **attributes: Any
) -> Tensor:
    return set_value_with_tensor(b, x, None, starts, ends, steps, **attributes)


@translator("set_value_with_tensor")
def set_value_with_tensor(
    b: Translation,
    x: Tensor,
    new: Tensor | None,
    starts: Integers,
    ends: Integers,
    steps: Integers,
    *,
    axes: list[int],
    decrease_axes: Sequence[int] = (),
    none_axes: Sequence[int] = (),
    shape: Sequence[int] = (),
    values: Any = None,
    is_old: int = 0,
) -> Tensor:
    """The same slice of the elements' positions says where the new ones go."""
    new = cast(b, new or reshaped(b, constant(b, value=values), list(shape)), x.dtype)
    sizes = b.ShapeOf(x)
    places = _sliced(b, element_positions(b, sizes), _bounds(b, starts, ends, steps, is_old), axes, decrease_axes)
    if none_axes:  # which count the dropped axes too
        own_axes = [axis for axis in range(x.rank + len(none_axes)) if axis not in none_axes]
        places = b.Unsqueeze(places, [axis - sum(own_axes[at] < axis for at in decrease_axes) for axis in none_axes])
    new = b.Broadcast(new, b.ShapeOf(places), mode="bidirectional")
    return reshaped(b, b.ScatterElementsUpdate(*(reshaped(b, part, -1) for part in (x, places, new)), 0), sizes)


@translator("crop")
def crop(b: Translation, x: Tensor, sizes: Integers, offsets: Integers) -> Tensor:
    """A size of -1 takes the rest."""
    first = vector(b, offsets)
    return slice_by_size(b, x, first if length(first) else b.const([0] * x.rank), vector(b, sizes))


@translator("split")
def split(b: Translation, x: Tensor, sections: Integers, axis: Tensor, *, num: int = 0) -> Tensors:
    if num:
        return split_with_num(b, x, axis, num=num)
    return tuple(b.make("VariadicSplit", x, one_int(b, axis, "axis"), vector(b, sections)))


@translator("split_with_num")
def split_with_num(b: Translation, x: Tensor, axis: Tensor, *, num: int) -> Tensors:
    return tuple(b.make("Split", x, one_int(b, axis, "axis"), num_splits=_checked_count(num)))


def _checked_count(parts: int) -> int:
    if not 0 < parts <= _MAX_PARTS:
        raise Error(f"it cannot make {parts} parts")
    return parts


@translator("unstack", "unbind")
def unstack(b: Translation, x: Tensor, *, axis: int = 0, num: int = 0) -> Tensors:
    if not isinstance(count := num or hinted(x.dims[axis_index(axis, x.rank)]), int):
        raise UnsupportedError("the size of its axis must be fixed")
    return tuple(unstacked(b, x, axis, _checked_count(count)))


@translator("flip", "reverse")
def flip(b: Translation, x: Tensor, axes: Integers | None = None, *, axis: Sequence[int] = ()) -> Tensor:
    named = {axis_index(along, x.rank) for along in ints(b, axes, "axes") or axis}
    return reduce(partial(flipped, b), sorted(named), x)


@translator("roll")
def roll(b: Translation, x: Tensor, shifts: Integers, *, axis: Sequence[int] = ()) -> Tensor:
    """Without axes, the elements roll as one vector."""
    if not axis:
        return reshaped(b, roll(b, shape.as_vector(b, x), shifts, axis=[0]), b.ShapeOf(x))
    for at, along in enumerate(axis):
        x = rolled(b, x, axis_index(along, x.rank), b.Gather(vector(b, shifts), at, 0))
    return x
