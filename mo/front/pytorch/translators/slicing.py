"""Ops that cut tensors, join them, and put a part back."""

from __future__ import annotations

from typing import Any

from mo.front.common.translation import Translation
from mo.front.pytorch.operands import Size, aten, axis_of, index_tensor, result_type, typed, vector
from mo.front.pytorch.translators.reshaping import at_least
from mo.graph.dim import low
from mo.graph.port import Tensor
from mo.graph.types import BOOL, INT32_MAX
from mo.lowering.indexing import scatter_slices
from mo.lowering.operands import from_front, positions, reshaped, slice_axis, stacked
from mo.lowering.slicing import unstacked
from mo.ops.shape_rules import axis_index
from mo.utils import shape


@aten("slice")
def sliced(
    b: Translation, x: Tensor, dim: int = 0, start: Size | None = None, end: Size | None = None, step: Size = 1
) -> Tensor:
    start, end = start or 0, INT32_MAX if end is None else end
    if start == 0 and step == 1 and isinstance(end, int) and end >= INT32_MAX:
        return x
    bounds = (max(min(n, INT32_MAX), -INT32_MAX) if isinstance(n, int) else n for n in (start, end, step))
    return b.Slice(x, *(vector(b, [bound]) for bound in bounds), [axis_of(x, dim)])


@aten("select")
def select(b: Translation, x: Tensor, dim: int, index: Size) -> Tensor:
    return b.Gather(x, index_tensor(b, index), axis_of(x, dim))


def _position(b: Translation, x: Tensor, axis: int, index: Size) -> Tensor:
    place = shape.as_scalar(b, index_tensor(b, index))
    is_counted = place.elements is not None and low(place.elements[0]) >= 0
    return place if is_counted else from_front(b, place, shape.sizes_of(b, x, axis))


@aten("narrow")
def narrow(b: Translation, x: Tensor, dim: int, start: Size, length: Size) -> Tensor:
    first = _position(b, x, axis_of(x, dim), start)
    return slice_axis(b, x, axis_of(x, dim), first, b.Add(first, index_tensor(b, length)))


@aten("slice_scatter")
def with_slice(
    b: Translation,
    x: Tensor,
    src: Tensor,
    dim: int = 0,
    start: Size | None = None,
    end: Size | None = None,
    step: Size = 1,
) -> Tensor:
    axis, src = axis_of(x, dim), typed(b, src, x.dtype)
    if step != 1:
        places = sliced(b, positions(b, shape.sizes_of(b, x, axis)), 0, start, end, step)
        return scatter_slices(b, x, axis, places, src)
    parts = [src] if not start else [sliced(b, x, axis, 0, start), src]
    if end is not None and not (isinstance(end, int) and end >= INT32_MAX):
        is_ordered = isinstance(start, int) and isinstance(end, int) and 0 <= start <= end
        if start and not is_ordered:  # the slice may be empty, and end before it starts
            end = b.Add(*(shape.sizes_of(b, part, axis) for part in parts))
        parts.append(sliced(b, x, axis, end))
    return _joined_again(b, parts, x, axis)


@aten("select_scatter")
def with_selection(b: Translation, x: Tensor, src: Tensor, dim: int, index: Size) -> Tensor:
    axis = axis_of(x, dim)
    part = b.Unsqueeze(typed(b, src, x.dtype), [axis])
    if not isinstance(index, int):
        return scatter_slices(b, x, axis, vector(b, [_position(b, x, axis, index)]), part)
    before = [sliced(b, x, axis, 0, index)] if index else []
    after = [] if index == -1 else [sliced(b, x, axis, index + 1)]
    return _joined_again(b, [*before, part, *after], x, axis)


def _joined_again(b: Translation, parts: list[Tensor], whole: Tensor, axis: int) -> Tensor:
    y = b.Concat(*parts, axis=axis)
    b.graph.facts.equate(y.dims[axis], whole.dims[axis])
    return y


# Splits. The number of parts is the archive's, since each has a name there.


def _in_parts_of(b: Translation, x: Tensor, axis: int, length: Size) -> list[Tensor]:
    return b.make("VariadicSplit", x, axis, vector(b, [length] * (len(b.record.outputs) - 1) + [-1]))


@aten("split", "unsafe_split", "split_with_sizes", "unsafe_split_with_sizes")
def split(b: Translation, x: Tensor, split_size: Any = None, split_sizes: Any = None, dim: int = 0) -> list[Tensor]:
    lengths = split_sizes if split_size is None else split_size
    if isinstance(lengths, list):
        return b.make("VariadicSplit", x, axis_of(x, dim), vector(b, lengths))
    return _in_parts_of(b, x, axis_of(x, dim), lengths)


@aten("chunk", "unsafe_chunk")
def chunk(b: Translation, x: Tensor, chunks: int, dim: int = 0) -> list[Tensor]:
    axis = axis_of(x, dim)
    return _in_parts_of(b, x, axis, b.Divide(b.Add(shape.sizes_of(b, x, axis), chunks - 1), chunks))


@aten("tensor_split", "hsplit", "vsplit", "dsplit")
def tensor_split(
    b: Translation, x: Tensor, given: Tensor | None = None, sections: Any = None, indices: Any = None, dim: int = 0
) -> list[Tensor]:
    axis = axis_of(x, {"hsplit": int(x.rank > 1), "dsplit": 2}.get(b.record.op, dim))
    count = len(b.record.outputs)
    if given and given.rank:
        indices = [b.Gather(given, place, 0) for place in range(count - 1)]
    if indices is None:  # the first parts take what is left over
        size = shape.sizes_of(b, x, axis)
        each, spare = b.Divide(size, count), b.FloorMod(size, count)
        indices = [b.Add(b.Multiply(each, place), b.Minimum(spare, place)) for place in range(1, count)]
    return [sliced(b, x, axis, start, end) for start, end in zip([0, *indices], [*indices, None], strict=True)]


@aten("unbind")
def unbind(b: Translation, x: Tensor, dim: int = 0) -> list[Tensor]:
    return unstacked(b, x, axis_of(x, dim), len(b.record.outputs))


# Joins


@aten("cat", "concat", "concatenate")
def concatenate(b: Translation, tensors: list[Tensor], dim: int = 0) -> Tensor:
    """An empty vector may stand beside tensors of any rank."""
    rank = max(x.rank for x in tensors)
    parts = [typed(b, x, result_type(b)) for x in tensors if x.rank == rank]
    return b.Concat(*parts, axis=axis_of(parts[0], dim) if rank > 1 else 0)


@aten("stack")
def stack(b: Translation, tensors: list[Tensor], dim: int = 0) -> Tensor:
    return stacked(b, [typed(b, x, result_type(b)) for x in tensors], axis_index(dim, tensors[0].rank + 1))


@aten("hstack", "vstack", "row_stack", "dstack", "column_stack")
def stack_along(b: Translation, tensors: list[Tensor]) -> Tensor:
    op = b.record.op
    if op == "column_stack":
        return concatenate(b, [x if x.rank > 1 else reshaped(b, x, -1, 1) for x in tensors], 1)
    parts = [at_least(b, x, {"hstack": 1, "dstack": 3}.get(op, 2)) for x in tensors]
    return concatenate(b, parts, {"hstack": int(parts[0].rank > 1), "dstack": 2}.get(op, 0))


@aten("diff")
def differences(
    b: Translation, x: Tensor, n: int = 1, dim: int = -1, prepend: Tensor | None = None, append: Tensor | None = None
) -> Tensor:
    if not n:
        return x
    x = concatenate(b, [part for part in (prepend, x, append) if part], dim)
    for _ in range(n):
        x = (b.LogicalXor if x.dtype == BOOL else b.Subtract)(sliced(b, x, dim, 1), sliced(b, x, dim, 0, -1))
    return x
