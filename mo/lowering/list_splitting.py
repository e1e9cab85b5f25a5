"""Splits a tensor into a ragged list, and joins such a list into a tensor."""

from __future__ import annotations

from mo.error import ShapeError
from mo.graph.dim import Dim, Symbol, atoms_of, hinted, is_static
from mo.graph.port import Tensor
from mo.graph.types import INT32_MAX
from mo.graph.walk import origins
from mo.lowering.operands import move_first_axis, moved, positions, product_of, reshaped, slice_axis, stacked
from mo.lowering.ragged_lists import Element, Items, Packed, is_ragged, unpacked
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_index
from mo.utils.shape import as_int64, as_vector, join, sizes_between, sizes_of

# A tensor that falls into more parts than this stays in one piece.
_MAX_PARTS = 1024


def split_to_list(b: Builder, x: Tensor, axis: int, split: Tensor, keep_dims: bool = True) -> Items:
    """`split` lists the parts' lengths, or is one length for all but the last. Parts of 1 may lose the axis."""
    axis, split = axis_index(axis, x.rank), as_int64(b, split)
    if split.rank and not is_static(split.shape) and (length := _repeated_length(split)):
        split, keep_dims = b.const(length), True
    is_single = not split.rank and split.scalar == 1
    squeezes, lengths = is_single and not keep_dims, split
    if not split.rank:
        if split.scalar is not None and split.scalar < 1:
            raise ShapeError(f"parts cannot have the size {split.scalar}")
        size = sizes_of(b, x, axis)
        lengths = b.Minimum(b.Subtract(size, b.Range(0, size, split)), split)

    def parts(b: Builder, lengths: Tensor) -> tuple[Tensor, ...]:
        pieces = b.make("VariadicSplit", x, axis, lengths) if lengths.dims[0] else []
        return tuple(b.Squeeze(piece, [axis]) if squeezes else piece for piece in pieces)

    if isinstance(count := lengths.dims[0], int) and count <= _MAX_PARTS:
        return parts(b, lengths)

    def pick(b: Builder, position: Tensor) -> Tensor:
        if is_single:
            return b.Gather(x, position if squeezes else as_vector(b, position), axis)
        start = b.Multiply(position, split)
        return slice_axis(b, x, axis, start, b.Add(start, split))

    sizes = [size if isinstance(size, int) else None for size in x.dims]
    sizes[axis] = 1 if is_single else None
    before, after = sizes_between(b, x, 0, axis), sizes_between(b, x, axis + 1)
    columns = [before, *([] if squeezes else [b.Unsqueeze(lengths, [1])]), join(b, after, 1)]
    spread = join(b, b.ShapeOf(lengths), 1)
    shapes = b.Concat(*(b.Broadcast(c, spread, mode="bidirectional") for c in columns if c.shape != (0,)), axis=1)
    data, rows = x, None
    if is_single:
        data = moved(b, x, [axis], [0])
        rows = data if squeezes else b.Unsqueeze(data, [axis + 1])
    elif axis:
        runs, places = _runs(b, x, b.ShapeOf(x), axis, lengths)
        data = b.ScatterNDUpdate(runs, b.Unsqueeze(places, [1]), runs)
    element = Element(x.dtype, (*sizes[: axis + 1 - squeezes], *sizes[axis + 1 :]))
    if split.rank:
        return Packed(as_vector(b, data), shapes, element)
    declared = _declared_lengths(x.dims[axis], split)
    as_declared = (lambda b: parts(b, b.const(declared))) if declared else None
    return Packed(as_vector(b, data), shapes, element, pick, rows, as_declared)


def _repeated_length(lengths: Tensor) -> int | None:
    """The one number that a list repeats, as where PyTorch cuts a tensor into its rows."""
    first, *others = {x.scalar for x in origins(lengths)}
    return None if others else first


def _declared_lengths(size: Dim, split: Tensor) -> list[int]:
    """The parts' lengths at the size that the model declares, if that size alone decides them. Else none.

    Nor for a single part: it needs no split, so nothing would refuse another size.
    """
    if split.elements is None:
        return []
    (each,) = split.elements
    total, length = hinted(size), hinted(each)
    follows_size = all(atom == size for atom in atoms_of(each) if isinstance(atom, Symbol))
    if follows_size and isinstance(total, int) and isinstance(length, int) and length < total <= length * _MAX_PARTS:
        return [min(length, total - start) for start in range(0, total, length)]
    return []


def concat_list(b: Builder, items: Items, axis: int, new_axis: bool = False) -> Tensor:
    """The elements joined along one of their axes, or stacked along a new one."""
    items = unpacked(b, items) if is_ragged(items) else items
    if not isinstance(items, Packed):
        if not items:
            raise ShapeError("the sequence is empty")
        return stacked(b, items, axis) if new_axis else b.Concat(*items, axis=axis)
    axis = axis_index(axis, len(items.element.sizes) + new_axis)
    if items.rows:
        x = move_first_axis(b, items.rows, axis)
        if new_axis:
            return x
        length = product_of(b, sizes_of(b, x, [axis, axis + 1]))
        return reshaped(b, x, sizes_between(b, x, 0, axis), length, sizes_between(b, x, axis + 2))
    sizes = items.sizes(b, b.const(0))
    if new_axis:
        return move_first_axis(b, reshaped(b, items.data, items.length(b), *sizes), axis)
    lengths = b.Gather(items.shapes, axis, 1)
    sizes[axis] = b.ReduceSum(lengths, [0], keep_dims=True)
    target = join(b, *sizes)
    if not axis:
        return b.Reshape(items.data, target, special_zero=False)
    runs, places = _runs(b, items.data, target, axis, lengths)
    return b.Reshape(b.Gather(runs, places, 0), target, special_zero=False)


def _runs(b: Builder, x: Tensor, whole: Tensor, axis: int, lengths: Tensor) -> tuple[Tensor, Tensor]:
    """`x` as rows of what follows `axis` in the shape `whole`.

    Also, for each row of the whole, its place among the rows of its parts along that axis, laid end to end.
    """
    outer, inner = (
        b.ReduceProd(join(b, 1, b.Slice(whole, [begin], [end], [1], [0])), [0], keep_dims=False)
        for begin, end in ((0, axis), (axis + 1, INT32_MAX))
    )
    total, ends = b.Gather(whole, axis, 0), b.CumSum(lengths, 0)
    along = positions(b, total)
    part = b.ReduceSum(as_int64(b, b.LessEqual(ends, b.Unsqueeze(along, [1]))), [1], keep_dims=False)
    length, start = b.Gather(lengths, part, 0), b.Gather(b.Subtract(ends, lengths), part, 0)
    first = b.Add(b.Multiply(start, b.Subtract(outer, 1)), along)
    places = b.Add(b.Multiply(b.Unsqueeze(positions(b, outer), [1]), length), first)
    return reshaped(b, x, b.Multiply(outer, total), inner), as_vector(b, places)
