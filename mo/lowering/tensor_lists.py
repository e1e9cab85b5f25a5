"""Lists of tensors of one shape. OpenVINO has no lists, so a list is one tensor with its items along the first axis.

Tensors of differing shapes need `mo.lowering.ragged_lists`.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from mo.error import UnsupportedError
from mo.graph.dim import hinted, low
from mo.graph.port import Tensor
from mo.graph.types import DType
from mo.lowering.operands import reshaped, resized, slice_axis
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_index
from mo.utils import shape


class Write(NamedTuple):
    """How a list came from another. Without a place, the item was appended."""

    before: TensorList
    place: Tensor | None
    item: Tensor
    grows: bool


@dataclass(eq=False)
class TensorList:
    """A list that nothing has been written to has no `items`, since their shape may not be known before then.

    `item_shape` is what the model declares: -1 for an unknown rank, or a vector with -1 for an open size.
    A list is `provisional` while its items may be zeros with 1 in place of their open sizes.
    `write` and `is_read` let a loop see that it only collects items, which the runtime does without copying the list.
    """

    dtype: DType
    item_shape: Tensor
    count: Tensor
    items: Tensor | None = None
    provisional: bool = False
    write: Write | None = None
    is_read: bool = False

    def __array__(self, *_: Any, **__: Any) -> Any:
        raise UnsupportedError("it is not supported on lists")

    def holding(self, b: Builder, items: Tensor, provisional: bool = False, write: Write | None = None) -> TensorList:
        return TensorList(self.dtype, self.item_shape, shape.sizes_of(b, items, 0), items, provisional, write)

    def read(self, b: Builder, item_shape: Tensor | None = None) -> Tensor:
        """All the items. Those that were never written are zeros."""
        self.is_read = True
        if self.items is not None:
            return self.items
        for sizes in (self.item_shape, item_shape):
            if sizes is not None and is_complete(sizes):
                return self.zeros(b, sizes)
        raise UnsupportedError("it reads a list that is still empty, and whose items' shape is not known")

    def zeros(self, b: Builder, item_sizes: Any) -> Tensor:
        return b.Broadcast(b.const(0, self.dtype), shape.join(b, self.count, item_sizes))

    def written(self, b: Builder, index: Tensor | None, item: Tensor, grows: bool = False) -> TensorList:
        """The list with `item` at `index`, or else appended. It `grows` to take an index beyond its end."""
        sizes = b.ShapeOf(item)
        items = self.zeros(b, sizes) if self.items is None else self.items
        if self.provisional:
            items = b.Broadcast(items, shape.join(b, self.count, sizes))
        if item.shape is not None and items.shape is not None:
            if item.rank + 1 != items.rank:
                raise UnsupportedError("the items of a list must have one shape")
            for size, other in zip(item.dims, items.dims[1:], strict=True):
                b.graph.facts.equate(size, other, "the items of a list must have one shape, but the sizes")
        row = b.Unsqueeze(item, [0])
        if index is None:
            items = b.Concat(items, row, axis=0)
        else:
            place = shape.as_int64(b, index)
            items = resized(b, items, [0], b.Maximum(b.Add(place, 1), self.count)) if grows else items
            items = b.ScatterNDUpdate(items, b.Reshape(place, [1, 1]), row)
        return self.holding(b, items, write=Write(self, index, item, grows))

    def scattered(self, b: Builder, indices: Tensor, rows: Tensor) -> TensorList:
        """The list with each of `rows` at its index. It grows to take them."""
        sizes = shape.sizes_between(b, rows, 1)
        items = self.zeros(b, sizes) if self.items is None else self.read(b)
        count = b.ReduceMax(shape.join(b, self.count, b.Add(indices, 1)), [0])
        items = resized(b, b.Broadcast(items, shape.join(b, self.count, sizes)), [0], count)
        return self.holding(b, b.ScatterNDUpdate(items, b.Unsqueeze(indices, [1]), rows))

    def popped(self, b: Builder, item_shape: Tensor | None = None) -> tuple[TensorList, Tensor]:
        """The list less its last item, and that item."""
        items = self.read(b, item_shape)
        return self.holding(b, slice_axis(b, items, 0, 0, -1)), b.Gather(items, -1, 0)

    def with_count(self, b: Builder, count: Tensor) -> TensorList:
        """The list cut short, or lengthened by zeros."""
        if self.items is None:
            return TensorList(self.dtype, self.item_shape, shape.as_int64(b, count))
        return self.holding(b, resized(b, self.read(b), [0], count), self.provisional)

    def concatenated(self, b: Builder) -> tuple[Tensor, Tensor]:
        """The items joined along their first axis, and the length of each."""
        items = self.read(b)
        if not isinstance(hinted(items.dims[axis_index(1, items.rank)]), int):
            raise UnsupportedError("the items of a list must have one shape, and these may differ in length")
        each = shape.sizes_of(b, items, 1)
        whole = reshaped(b, items, b.Multiply(self.count, each), shape.sizes_between(b, items, 2))
        return whole, b.Broadcast(each, shape.join(b, self.count))


def is_complete(item_shape: Tensor) -> bool:
    """Whether a declared shape is proved to have no open size."""
    sizes = item_shape.elements
    return bool(item_shape.shape) and sizes is not None and all(low(size) >= 0 for size in sizes)
