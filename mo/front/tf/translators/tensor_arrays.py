"""TF1's TensorArrays. Each op takes a handle and a flow, and the flow, which orders them, is here the list itself."""

from __future__ import annotations

from typing import Any, NamedTuple

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tf.translators import lists
from mo.graph.port import Tensor
from mo.graph.types import I32
from mo.lowering.operands import resized
from mo.lowering.tensor_lists import TensorList
from mo.utils import shape

Sizes = tuple[int, ...] | None


class Handle(NamedTuple):
    grows: bool


@translator("TensorArrayV3")
def tensor_array(
    b: Translation, count: Tensor, *, dtype: int, element_shape: Sizes = None, dynamic_size: bool = False, **_: Any
) -> list[Any]:
    return [Handle(dynamic_size), lists.reserve(b, _declared(b, element_shape), count, element_dtype=dtype)]


def _declared(b: Translation, sizes: Sizes) -> Tensor:
    return b.const(-1 if sizes is None else sizes, I32)


@translator("TensorArrayWriteV3")
def write(b: Translation, handle: Handle, index: Tensor, item: Tensor, flow: TensorList) -> TensorList:
    if not isinstance(handle, Handle):
        raise Error("its input is not a TensorArray")
    return lists.set_item(b, flow, index, item, resize_if_index_out_of_bounds=handle.grows)


@translator("TensorArrayReadV3", "TensorArrayGatherV3")
def read(
    b: Translation, handle: Handle, indices: Tensor, flow: TensorList, *, dtype: int = 0, element_shape: Sizes = None
) -> Tensor:
    """`stack()` gathers all the items in order."""
    items = lists.stack(b, flow, _declared(b, element_shape))
    return items if _counts_up(indices) and indices.dims[0] == items.dims[0] else b.Gather(items, indices, 0)


@translator("TensorArrayScatterV3")
def scatter(b: Translation, handle: Handle, indices: Tensor, rows: Tensor, flow: TensorList) -> TensorList:
    """`unstack()` scatters the rows in order."""
    if not (isinstance(flow, TensorList) and flow.items is None and _counts_up(indices)):
        return lists.scatter(b, flow, rows, indices)
    count = shape.sizes_of(b, rows, 0)
    if flow.count.elements is None or flow.count.elements != count.elements:
        rows = resized(b, rows, [0], b.Maximum(flow.count, count))
    return flow.holding(b, rows)


def _counts_up(indices: Tensor) -> bool:
    """Whether they are 0, 1, 2 and so on."""
    if indices.shape is None or indices.rank != 1:
        return False
    if indices.node.type == "Range":
        return [x.scalar for x in indices.node.inputs[::2]] == [0, 1]
    return indices.ints is not None and indices.ints == list(range(len(indices.ints)))


@translator("TensorArraySizeV3")
def size(b: Translation, handle: Handle, flow: TensorList) -> Tensor:
    return lists.list_length(b, flow)


@translator("TensorArrayConcatV3")
def concat(b: Translation, handle: Handle, flow: TensorList, **_: Any) -> list[Tensor]:
    return lists.concat_items(b, flow)
