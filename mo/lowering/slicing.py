"""Takes parts of a tensor, above all by Python's indexing with slices, integers, None and an ellipsis."""

from __future__ import annotations

from typing import Any, NamedTuple

from mo.error import Error
from mo.graph.port import Tensor
from mo.graph.types import INT32_MAX
from mo.lowering.operands import equal_parts, slice_axis
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_index, length
from mo.utils import shape


class Masks(NamedTuple):
    """Bit i of each says that the i-th index has no start, has no stop, is `...`, is None, or is an integer."""

    begin: int = 0
    end: int = 0
    ellipsis: int = 0
    new_axis: int = 0
    shrink_axis: int = 0


def slice_by_size(b: Builder, x: Tensor, begin: Tensor, size: Tensor) -> Tensor:
    """A size of -1 takes the rest."""
    count = length(begin) if x.shape is None else x.rank
    begin, size = shape.as_int64(b, begin), shape.as_int64(b, size)
    end = b.Select(b.Less(size, 0), b.ShapeOf(x), b.Add(begin, size))
    if size.ints is not None:
        ends = [INT32_MAX if n < 0 else b.Add(b.Gather(begin, [i], 0), n) for i, n in enumerate(size.ints)]
        end = shape.join(b, *ends)
    return b.Slice(x, begin, end, [1] * count, list(range(count))) if count else x


def reversed_along(b: Builder, x: Tensor, axes: Tensor) -> Tensor:
    count = length(axes)
    return b.Slice(x, [-1] * count, [-INT32_MAX] * count, [-1] * count, shape.as_int64(b, axes)) if count else x


def unstacked(b: Builder, x: Tensor, axis: int, count: int) -> list[Tensor]:
    """The `count` entries of an axis, each without that axis."""
    if x.shape is not None:
        b.graph.facts.equate(x.dims[axis_index(axis, x.rank)], count, "the axis and the number of outputs, of sizes")
    return [b.Squeeze(part, [axis]) for part in equal_parts(b, x, axis, count)] if count else []


def strided_slice(b: Builder, x: Tensor, begin: Tensor, end: Tensor, strides: Tensor, masks: Masks) -> Tensor:
    """`x` at the indices that three vectors and the masks describe. Axes after an ellipsis count from the end."""
    count = length(strides)
    ellipsis = [i for i in range(count) if masks.ellipsis >> i & 1]
    if len(ellipsis) > 1:
        raise Error("a slice cannot have two ellipses")
    added = [i for i in range(count) if masks.new_axis >> i & 1 and i not in ellipsis]
    dropped = [i for i in range(count) if masks.shrink_axis >> i & 1 and i not in ellipsis + added]
    ranges = [i for i in range(count) if i not in ellipsis + added + dropped]

    def axis_of(i: int, present: list[int]) -> int:
        """The axis of index i in a tensor that has an axis for each of the `present` indices."""
        return -sum(j >= i for j in present) if ellipsis and i > ellipsis[0] else sum(j < i for j in present)

    bounds = []
    for i in ranges:
        first, last, step = (b.Gather(operand, [i], 0) for operand in (begin, end, strides))
        if masks.begin >> i & masks.end >> i & 1 and step.scalar == 1:
            continue
        axis = axis_of(i, ranges + dropped)
        start, stop = None if masks.begin >> i & 1 else first, None if masks.end >> i & 1 else last
        if start and all(bound.scalar is not None for bound in (start, stop or start, step)):
            x, start, stop = _cut_before_reversing(b, x, axis, start, stop, step)
        bounds.append((*_bounds(b, x, axis, start, stop, step), step, axis))
    if bounds:
        x = b.Slice(x, *(shape.join(b, *column) for column in zip(*bounds, strict=True)))
    while dropped:
        x = b.Gather(x, b.Gather(begin, dropped[-1], 0), axis_of(dropped[-1], ranges + dropped))
        dropped.pop()
    return b.Unsqueeze(x, [axis_of(i, ranges + added) for i in added]) if added else x


def _cut_before_reversing(
    b: Builder, x: Tensor, axis: int, first: Tensor, last: Tensor | None, step: Tensor
) -> tuple[Tensor, Tensor | None, Tensor | None]:
    """A constant backward slice that may start before the front, as one from the end of what lies up to its start."""
    if step.scalar > 0 or first.scalar >= -1:
        return x, first, last
    if last and last.scalar < 0:
        last = b.const(min(last.scalar - first.scalar - 1, -1))
    return slice_axis(b, x, axis, stop=first.scalar + 1), None, last


def _bounds(
    b: Builder, x: Tensor, axis: int, first: Tensor | None, last: Tensor | None, step: Tensor
) -> tuple[Any, Any]:
    """The start and stop for Slice. One that is left out covers the axis in the direction of `step`."""
    if step.scalar is not None and step.scalar > 0:
        return first or 0, last or INT32_MAX
    if step.scalar is not None and (first is None or (first.scalar is not None and first.scalar >= -1)):
        return first or -1, last or -INT32_MAX
    forward, size = b.Greater(step, 0), shape.sizes_of(b, x, [axis])
    start = b.Select(forward, 0, -1) if first is None else shape.as_int64(b, first)
    stop = b.Select(forward, size, b.Subtract(-1, size)) if last is None else b.Minimum(shape.as_int64(b, last), size)
    # Going backwards from before the first element takes nothing, but Slice would begin at that element.
    return start, b.Select(b.LogicalOr(forward, b.GreaterEqual(start, b.Negative(size))), stop, 0)
