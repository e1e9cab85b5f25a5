"""Ops that cut tensors and join them."""

from __future__ import annotations

from typing import Any

from mo.error import Error
from mo.front.common.attributes import constant_ints
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import INT32_MAX
from mo.ops.shape_rules import axis_index, length
from mo.utils import shape


@translator("ConcatV2")
def concat(b: Translation, first: Tensor, *others: Tensor) -> Tensor:
    *parts, axis = first, *others
    return b.Concat(*parts, axis=constant_ints(axis, "axis")[0])


@translator("Concat")
def concat_after_axis(b: Translation, axis: Tensor, *parts: Tensor) -> Tensor:
    return concat(b, *parts, axis)


@translator("Pack")
def pack(b: Translation, *parts: Tensor, axis: int = 0) -> Tensor:
    return b.Concat(*(b.Unsqueeze(part, [axis]) for part in parts), axis=axis)


@translator("Unpack")
def unpack(b: Translation, x: Tensor, *, num: int, axis: int = 0) -> list[Tensor]:
    if x.shape is not None:
        b.graph.facts.equate(x.dims[axis_index(axis, x.rank)], num, "the axis and the number of outputs, of sizes")
    return [b.Squeeze(part, [axis]) for part in b.make("Split", x, axis, num_splits=num)] if num else []


@translator("Split")
def split(b: Translation, axis: Tensor, x: Tensor, *, num_split: int) -> list[Tensor]:
    return b.make("Split", x, shape.as_scalar(b, axis), num_splits=num_split)


@translator("SplitV")
def split_v(b: Translation, x: Tensor, lengths: Tensor, axis: Tensor, *, num_split: int) -> list[Tensor]:
    return b.make("VariadicSplit", x, shape.as_scalar(b, axis), b.Reshape(lengths, [num_split]))


@translator("Slice")
def slice_(b: Translation, x: Tensor, begin: Tensor, size: Tensor) -> Tensor:
    """A size of -1 takes the rest."""
    count = length(begin) if x.shape is None else x.rank
    begin, size = shape.as_int64(b, begin), shape.as_int64(b, size)
    # The end is the size, not INT32_MAX, which the runtime cannot select in single precision.
    end = b.Select(b.Less(size, 0), b.ShapeOf(x), b.Add(begin, size))
    if size.ints is not None:
        ends = [INT32_MAX if n < 0 else b.Add(b.Gather(begin, [i], 0), n) for i, n in enumerate(size.ints)]
        end = shape.join(b, *ends)
    return b.Slice(x, begin, end, [1] * count, list(range(count))) if count else x


@translator("StridedSlice")
def strided_slice(
    b: Translation,
    x: Tensor,
    begin: Tensor,
    end: Tensor,
    strides: Tensor,
    *,
    begin_mask: int = 0,
    end_mask: int = 0,
    ellipsis_mask: int = 0,
    new_axis_mask: int = 0,
    shrink_axis_mask: int = 0,
) -> Tensor:
    """Python's indexing. Bit i of a mask speaks of the i-th index. Axes after an ellipsis count from the end."""
    count = length(strides)
    ellipsis = [i for i in range(count) if ellipsis_mask >> i & 1]
    if len(ellipsis) > 1:
        raise Error("a slice cannot have two ellipses")
    added = [i for i in range(count) if new_axis_mask >> i & 1 and i not in ellipsis]
    dropped = [i for i in range(count) if shrink_axis_mask >> i & 1 and i not in ellipsis + added]
    ranges = [i for i in range(count) if i not in ellipsis + added + dropped]

    def axis_of(i: int, present: list[int]) -> int:
        """The axis of index i in a tensor that has an axis for each of the `present` indices."""
        return -sum(j >= i for j in present) if ellipsis and i > ellipsis[0] else sum(j < i for j in present)

    bounds = []
    for i in ranges:
        first, last, step = (b.Gather(operand, [i], 0) for operand in (begin, end, strides))
        if begin_mask >> i & end_mask >> i & 1 and step.scalar == 1:
            continue
        axis = axis_of(i, ranges + dropped)
        first, last = _bounds(
            b, x, axis, None if begin_mask >> i & 1 else first, None if end_mask >> i & 1 else last, step
        )
        bounds.append((first, last, step, axis))
    if bounds:
        x = b.Slice(x, *(shape.join(b, *column) for column in zip(*bounds, strict=True)))
    while dropped:
        x = b.Gather(x, b.Gather(begin, dropped[-1], 0), axis_of(dropped[-1], ranges + dropped))
        dropped.pop()
    return b.Unsqueeze(x, [axis_of(i, ranges + added) for i in added]) if added else x


def _bounds(
    b: Translation, x: Tensor, axis: int, first: Tensor | None, last: Tensor | None, step: Tensor
) -> tuple[Any, Any]:
    """The start and stop for Slice. One that is left out covers the axis in the direction of `step`."""
    if step.scalar is not None and step.scalar > 0:
        return first or 0, last or INT32_MAX
    if step.scalar is not None and (first is None or (first.scalar is not None and first.scalar >= -1)):
        return first or -1, last or -INT32_MAX
    forward, size = b.Greater(step, 0), shape.sizes_of(b, x, [axis])
    start = b.Select(forward, 0, -1) if first is None else shape.as_int64(b, first)
    stop = b.Select(forward, size, b.Subtract(-1, size)) if last is None else b.Minimum(shape.as_int64(b, last), size)
    # Going backwards from before the first element takes nothing, but the runtime would begin at that element.
    return start, b.Select(b.LogicalOr(forward, b.GreaterEqual(start, b.Negative(size))), stop, 0)


@translator("Pad", "PadV2")
def pad(b: Translation, x: Tensor, paddings: Tensor, fill: Tensor | None = None) -> Tensor:
    return b.Pad(x, *sides(b, paddings), 0 if fill is None else shape.as_scalar(b, fill))


@translator("MirrorPad")
def mirror_pad(b: Translation, x: Tensor, paddings: Tensor, *, mode: str) -> Tensor:
    if mode not in ("REFLECT", "SYMMETRIC"):
        raise Error(f"the mode '{mode}' is not REFLECT or SYMMETRIC")
    return b.Pad(x, *sides(b, paddings), pad_mode=mode.lower())


def sides(b: Translation, pairs: Tensor) -> list[Tensor]:
    """The amounts before and the amounts after, from a pair for each axis."""
    return [b.Gather(shape.as_int64(b, pairs), side, 1) for side in (0, 1)]
