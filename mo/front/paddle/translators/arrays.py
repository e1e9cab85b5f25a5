"""Lists of operands or results, and the arrays that loops fill. Both are ragged lists."""

from __future__ import annotations

from typing import Any

from mo.error import Error, UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.paddle.operands import Integers, Tensors, listed, one_int, vector
from mo.graph.port import Tensor
from mo.lowering import ragged_lists
from mo.lowering.list_splitting import concat_list
from mo.lowering.ragged_lists import Items
from mo.utils import shape


def _array(value: Any) -> Items:
    if not ragged_lists.is_sequence(value):
        raise Error("its input is not an array")
    return value


@translator("combine")
def combine(b: Translation, *tensors: Tensor) -> Tensors:
    return tensors


@translator("unpack")
def unpack(b: Translation, tensors: Tensors) -> list[Tensor]:
    return list(listed(tensors))


@translator("item", "array_read", "slice_array_dense")
def item(b: Translation, array: Any, position: Integers | None = None, *, index: int = 0) -> Tensor:
    return ragged_lists.item_at(b, _array(array), vector(b, position) if position else b.const(index))


@translator("create_array")
def create_array(b: Translation, *, dtype: str | None = None) -> Items:
    return ()


@translator("array_length")
def array_length(b: Translation, array: Any) -> Tensor:
    return shape.as_vector(b, ragged_lists.length_of(b, _array(array)))


@translator("array_write")
def array_write(b: Translation, array: Any, x: Tensor, position: Tensor) -> Items:
    return ragged_lists.replaced(b, _array(array), x, position)


@translator("array_pop")
def array_pop(b: Translation, array: Any, *, index: int = -1) -> list[Any]:
    return [ragged_lists.erased(b, _array(array), b.const(index)), item(b, array, index=index)]


@translator("slice_array")
def slice_array(b: Translation, array: Any, starts: Integers, ends: Integers) -> Items:
    if not isinstance(array, tuple):
        raise UnsupportedError("only an array of a known length can be sliced")
    return array[one_int(b, starts, "start") : one_int(b, ends, "end")]


@translator("array_to_tensor")
def array_to_tensor(b: Translation, array: Any, *, axis: int = 0, use_stack: bool = False) -> Tensor:
    return concat_list(b, _array(array), axis, use_stack)
