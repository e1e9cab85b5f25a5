"""Sequences and optionals."""

from __future__ import annotations

from typing import Any

from mo.error import Error, ShapeError, UnsupportedError
from mo.front.common.loops import repeat
from mo.front.common.source import Source
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering.list_splitting import concat_list, split_to_list
from mo.lowering.ragged_lists import Items, erased, inserted, is_ragged, is_sequence, item_at, length_of, unpacked
from mo.lowering.structured_values import ABSENT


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
        raise ShapeError("the optional has no value")
    return value


@translator("SequenceEmpty")
def sequence_empty(b: Translation, *, dtype: int = 1) -> Items:
    return ()


@translator("SequenceConstruct")
def sequence_construct(b: Translation, *tensors: Tensor) -> Items:
    return tensors


@translator("SequenceLength")
def sequence_length(b: Translation, items: Items) -> Tensor:
    return length_of(b, _sequence(items))


def _sequence(value: Any) -> Any:
    if not is_sequence(value):
        raise Error("its first input must be a sequence")
    return value


@translator("SequenceAt")
def sequence_at(b: Translation, items: Items, position: Tensor) -> Tensor:
    return item_at(b, _sequence(items), position)


@translator("SequenceInsert")
def sequence_insert(b: Translation, items: Items, x: Tensor, position: Tensor | None = None) -> Items:
    return inserted(b, _sequence(items), x, position)


@translator("SequenceErase")
def sequence_erase(b: Translation, items: Items, position: Tensor | None = None) -> Items:
    return erased(b, _sequence(items), position or b.const(-1))


@translator("SequenceMap")
def sequence_map(b: Translation, first: Items, *others: Any, body: Source) -> list[Items]:
    first, *rest = (unpacked(b, x) if is_ragged(x) else x for x in (first, *others))

    def step(inner: Translation, index: Tensor, state: list[Items], prefix: str) -> list[Any]:
        inputs = [sequence_at(inner, x, index) if is_sequence(x) else x for x in (first, *rest)]
        results = inner.inline(body, inputs, prefix)
        return [inner.const(True), *(sequence_insert(inner, *pair) for pair in zip(state, results, strict=True))]

    empty: list[Items] = [()] * len(body.outputs)
    return repeat(b, sequence_length(b, first), None, empty, step, appended=range(len(empty))) if first else empty


@translator("ConcatFromSequence")
def concat_from_sequence(b: Translation, items: Items, *, axis: int, new_axis: int = 0) -> Tensor:
    return concat_list(b, _sequence(items), axis, bool(new_axis))


@translator("SplitToSequence")
def split_to_sequence(
    b: Translation, x: Tensor, split: Tensor | None = None, *, axis: int = 0, keepdims: int = 1
) -> Items:
    # By the specification keepdims counts only without a split, but PyTorch's `unbind` gives one of 1.
    return split_to_list(b, x, axis, split or b.const(1), bool(keepdims))
