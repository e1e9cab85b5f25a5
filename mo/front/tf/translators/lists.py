"""Ops on lists of tensors, which is what a TensorArray is in TF2."""

from __future__ import annotations

from typing import Any

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tf.tensors import element_type
from mo.graph.port import Tensor
from mo.graph.types import I32
from mo.lowering.operands import cast
from mo.lowering.tensor_lists import TensorList
from mo.utils import shape


def _list(value: Any) -> TensorList:
    if not isinstance(value, TensorList):
        raise Error("its input is not a list")
    return value


@translator("TensorListReserve")
def reserve(b: Translation, item_shape: Tensor, count: Tensor, *, element_dtype: int) -> TensorList:
    return TensorList(element_type(element_dtype), item_shape, shape.as_int64(b, count))


@translator("EmptyTensorList")
def empty_list(b: Translation, item_shape: Tensor, most: Tensor, *, element_dtype: int) -> TensorList:
    return reserve(b, item_shape, b.const(0), element_dtype=element_dtype)


@translator("TensorListFromTensor")
def from_tensor(b: Translation, x: Tensor, item_shape: Tensor, *, element_dtype: int = 0) -> TensorList:
    return TensorList(x.dtype, item_shape, shape.sizes_of(b, x, 0), x)


@translator("TensorListStack")
def stack(
    b: Translation, source: TensorList, item_shape: Tensor, *, element_dtype: int = 0, num_elements: int = -1
) -> Tensor:
    return _list(source).read(b, item_shape)


@translator("TensorListGetItem", "TensorListGather")
def get_items(
    b: Translation, source: TensorList, indices: Tensor, item_shape: Tensor, *, element_dtype: int = 0
) -> Tensor:
    return b.Gather(stack(b, source, item_shape), indices, 0)


@translator("TensorListSetItem")
def set_item(
    b: Translation,
    source: TensorList,
    index: Tensor,
    item: Tensor,
    *,
    element_dtype: int = 0,
    resize_if_index_out_of_bounds: bool = False,
) -> TensorList:
    return _list(source).written(b, index, item, resize_if_index_out_of_bounds)


@translator("TensorListPushBack")
def push_back(b: Translation, source: TensorList, item: Tensor, *, element_dtype: int = 0) -> TensorList:
    return _list(source).written(b, None, item)


@translator("TensorListPopBack")
def pop_back(b: Translation, source: TensorList, item_shape: Tensor, *, element_dtype: int = 0) -> list[Any]:
    return list(_list(source).popped(b, item_shape))


@translator("TensorListScatterIntoExistingList")
def scatter(b: Translation, source: TensorList, rows: Tensor, indices: Tensor, *, element_dtype: int = 0) -> TensorList:
    return _list(source).scattered(b, indices, rows)


@translator("TensorListScatter", "TensorListScatterV2")
def from_scattered(
    b: Translation,
    rows: Tensor,
    indices: Tensor,
    item_shape: Tensor,
    count: Tensor | None = None,
    *,
    element_dtype: int,
) -> TensorList:
    least = b.const(0) if count is None else b.Maximum(count, 0)
    return scatter(b, reserve(b, item_shape, least, element_dtype=element_dtype), rows, indices)


@translator("TensorListResize")
def resize(b: Translation, source: TensorList, count: Tensor) -> TensorList:
    return _list(source).with_count(b, count)


@translator("TensorListLength")
def list_length(b: Translation, source: TensorList) -> Tensor:
    _list(source).is_read = True
    return cast(b, source.count, I32)


@translator("TensorListConcat", "TensorListConcatV2")
def concat_items(b: Translation, source: TensorList, *hints: Tensor, **_: Any) -> list[Tensor]:
    return list(_list(source).concatenated(b))
