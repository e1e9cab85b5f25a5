"""Sequences and optionals."""

from __future__ import annotations

from typing import Any

from mo.error import Error, UnsupportedError
from mo.front.common.source import Source
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.sequences import ABSENT, Element, Items, Packed, is_sequence, pack
from mo.front.onnx.translators.control import move_first_axis, repeat
from mo.graph.port import Tensor
from mo.lowering.operands import positions, reshaped
from mo.ops.shape_rules import axis_index
from mo.utils.shape import as_int64, as_scalar, as_vector, join, sizes_between, sizes_of

# A tensor that falls into more parts than this stays in one piece.
_MAX_PARTS = 1024


@translator("NonTensorInput")
def non_tensor_input(b: Translation) -> None:
    raise UnsupportedError(f"the input '{b.record.name}' is not a tensor, and an IR takes only tensors")


@translator("Optional")
def optional(b: Translation, value: Any = ABSENT, *, type: Any = None) -> Any:
    return value


@translator("OptionalHasElement")
def optional_has_element(b: Translation, value: Any = ABSENT) -> Tensor:
    return b.const(value is not ABSENT)


@translator("OptionalGetElement")
def optional_get_element(b: Translation, value: Any) -> Any:
    if value is ABSENT:
        raise Error("the optional has no value")
    return value


@translator("SequenceEmpty")
def sequence_empty(b: Translation, *, dtype: int = 1) -> Items:
    return ()


@translator("SequenceConstruct")
def sequence_construct(b: Translation, *tensors: Tensor) -> Items:
    return tensors


@translator("SequenceLength")
def sequence_length(b: Translation, items: Items) -> Tensor:
    return items.length(b) if isinstance(items, Packed) else b.const(len(_sequence(items)))


def _sequence(value: Any) -> Any:
    if not is_sequence(value):
        raise Error("its first input must be a sequence")
    return value


def _position(b: Translation, items: Items, given: Tensor, room: int = 0) -> Tensor:
    """Counted from the front. With `room` 1 it may be the length."""
    position, length = as_int64(b, as_scalar(b, given)), sequence_length(b, items)
    if None not in (position.scalar, length.scalar) and not -length.scalar <= position.scalar < length.scalar + room:
        raise Error(f"position {position.scalar} is out of range for a sequence of {length.scalar}")
    return b.Select(b.Less(position, 0), b.Add(position, length), position)


@translator("SequenceAt")
def sequence_at(b: Translation, items: Items, position: Tensor) -> Tensor:
    index = _position(b, items, position)
    if isinstance(items, tuple) and index.scalar is not None:
        return items[index.scalar]
    if isinstance(items, tuple) and len({x.shape for x in items}) == 1 and items[0].shape is not None:
        return b.Gather(concat_from_sequence(b, items, axis=0, new_axis=1), index, 0)
    return pack(b, items).at(b, index)


def _spliced(b: Translation, items: Items, index: Tensor, removed: int, added: tuple[Tensor, ...]) -> Items:
    if isinstance(items, tuple) and index.scalar is not None:
        return items[: index.scalar] + added + items[index.scalar + removed :]
    if not items:
        return added
    whole = pack(b, items)
    return pack(b, whole.between(b, b.const(0), index), added, whole.between(b, b.Add(index, removed), whole.length(b)))


@translator("SequenceInsert")
def sequence_insert(b: Translation, items: Items, x: Tensor, position: Tensor | None = None) -> Items:
    if position is not None:
        return _spliced(b, items, _position(b, items, position, room=1), 0, (x,))
    return (*items, x) if isinstance(items, tuple) else pack(b, _sequence(items), (x,))


@translator("SequenceErase")
def sequence_erase(b: Translation, items: Items, position: Tensor | None = None) -> Items:
    return _spliced(b, items, _position(b, items, position or b.const(-1)), 1, ())


@translator("SequenceMap")
def sequence_map(b: Translation, first: Items, *others: Any, body: Source) -> list[Items]:
    def step(inner: Translation, index: Tensor, state: list[Items], prefix: str) -> list[Any]:
        inputs = [sequence_at(inner, x, index) if is_sequence(x) else x for x in (first, *others)]
        results = inner.inline(body, inputs, prefix)
        return [inner.const(True), *(sequence_insert(inner, *pair) for pair in zip(state, results, strict=True))]

    empty: list[Items] = [()] * len(body.outputs)
    return repeat(b, sequence_length(b, first), None, empty, step) if first else empty


@translator("ConcatFromSequence")
def concat_from_sequence(b: Translation, items: Items, *, axis: int, new_axis: int = 0) -> Tensor:
    if not isinstance(items, Packed):
        if not _sequence(items):
            raise Error("the sequence is empty")
        return b.Concat(*(b.Unsqueeze(x, [axis]) if new_axis else x for x in items), axis=axis)
    sizes = items.sizes(b, b.const(0))
    axis = axis_index(axis, len(sizes) + new_axis)
    if new_axis:
        return move_first_axis(b, reshaped(b, items.data, items.length(b), *sizes), axis)
    lengths = b.Gather(items.shapes, axis, 1)
    sizes[axis] = b.ReduceSum(lengths, [0], keep_dims=True)
    target = join(b, *sizes)
    if not axis:
        return b.Reshape(items.data, target, special_zero=False)
    rows, places = _rows(b, items.data, target, axis, lengths)
    return b.Reshape(b.Gather(rows, places, 0), target, special_zero=False)


def _rows(b: Translation, x: Tensor, whole: Tensor, axis: int, lengths: Tensor) -> tuple[Tensor, Tensor]:
    """`x` as rows of what follows `axis` in the shape `whole`.

    Also, for each row of the whole, its place among the rows of its parts along that axis, laid end to end.
    """
    outer, inner = (
        b.ReduceProd(join(b, 1, b.Slice(whole, [begin], [end], [1], [0])), [0], keep_dims=False)
        for begin, end in ((0, axis), (axis + 1, 2**31))
    )
    total, ends = b.Gather(whole, axis, 0), b.CumSum(lengths, 0)
    along = positions(b, total)
    part = b.ReduceSum(as_int64(b, b.LessEqual(ends, b.Unsqueeze(along, [1]))), [1], keep_dims=False)
    length, start = b.Gather(lengths, part, 0), b.Gather(b.Subtract(ends, lengths), part, 0)
    first = b.Add(b.Multiply(start, b.Subtract(outer, 1)), along)
    places = b.Add(b.Multiply(b.Unsqueeze(positions(b, outer), [1]), length), first)
    return reshaped(b, x, b.Multiply(outer, total), inner), as_vector(b, places)


@translator("SplitToSequence")
def split_to_sequence(
    b: Translation, x: Tensor, split: Tensor | None = None, *, axis: int = 0, keepdims: int = 1
) -> Items:
    axis, lengths = axis_index(axis, x.rank), as_int64(b, split or b.const(1))
    # By the specification keepdims counts only without a split, but PyTorch's `unbind` gives one of 1.
    is_single = not lengths.rank and lengths.scalar == 1
    squeezes = is_single and not keepdims
    if not lengths.rank:
        size = sizes_of(b, x, axis)
        if lengths.scalar is not None and lengths.scalar < 1:
            raise Error(f"parts cannot have the size {lengths.scalar}")
        lengths = b.Minimum(b.Subtract(size, b.Range(0, size, lengths)), lengths)
    count = lengths.dims[0]
    if isinstance(count, int) and count <= _MAX_PARTS:
        parts = b.make("VariadicSplit", x, axis, lengths) if count else []
        return tuple(b.Squeeze(part, [axis]) if squeezes else part for part in parts)
    sizes = [size if isinstance(size, int) else None for size in x.dims]
    sizes[axis] = 1 if is_single else None
    before, after = sizes_between(b, x, 0, axis), sizes_between(b, x, axis + 1)
    columns = [before, *([] if squeezes else [b.Unsqueeze(lengths, [1])]), join(b, after, 1)]
    spread = join(b, b.ShapeOf(lengths), 1)
    shapes = b.Concat(*(b.Broadcast(c, spread, mode="bidirectional") for c in columns if c.shape != (0,)), axis=1)
    if is_single:
        x = b.Transpose(x, [axis, *range(axis), *range(axis + 1, x.rank)])
    elif axis:
        rows, places = _rows(b, x, b.ShapeOf(x), axis, lengths)
        x = b.ScatterNDUpdate(rows, b.Unsqueeze(places, [1]), rows)
    return Packed(as_vector(b, x), shapes, Element(x.dtype, (*sizes[: axis + 1 - squeezes], *sizes[axis + 1 :])))
