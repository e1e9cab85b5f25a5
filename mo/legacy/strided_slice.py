"""StridedSlice, with its masks as the Model Optimizer spelled them."""

from __future__ import annotations

from typing import Any

from mo.error import Error
from mo.graph.dim import Dim, Shape, high
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import INT32_MAX, Array
from mo.legacy.factory import Op
from mo.ops.definition import as_ints
from mo.ops.shape_rules import length
from mo.ops.slicing import slice_length

_BOUND_MASKS = ("begin_mask", "end_mask")


class StridedSlice(Op):
    """numpy's indexing. A 1 in `begin_mask` or `end_mask` means that the bound is used: the IR has the opposite."""

    version = "opset1"
    attributes = dict.fromkeys((*_BOUND_MASKS, "new_axis_mask", "shrink_axis_mask", "ellipsis_mask"), ())
    data_ports, shape_ports, evaluates_symbols = (0,), (1, 2, 3), True

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, begin: Tensor, end: Tensor, strides: Tensor | None = None) -> Shape:
        count = length(begin)
        operands = [(1,) * count if x is None else x.elements or (None,) * count for x in (begin, end, strides)]
        index = _index(node, *operands)
        hidden = x.rank - sum(entry is not None and entry is not ... for entry in index)
        if hidden < 0:
            raise Error(f"a slice of {count} entries does not fit rank {x.rank}")
        sizes = iter(x.dims)
        shape: list[Dim] = []
        for place, entry in enumerate(index):
            if entry is None:
                shape.append(1)
            elif entry is ...:
                shape += [next(sizes) for _ in range(hidden)]
            elif isinstance(entry, slice):
                size = next(sizes)
                taken = slice_length(size, entry.start, entry.stop, entry.step)
                shape.append(node.unknown(place, 0, high(size)) if taken is None else taken)
            else:
                next(sizes)
        return (*shape, *sizes)

    @classmethod
    def evaluate(cls, node: Node, x: Array, begin: Array, end: Array, strides: Array | None = None) -> Any:
        steps = [1] * begin.size if strides is None else as_ints(strides)
        return x[tuple(_index(node, as_ints(begin), as_ints(end), steps))]

    @classmethod
    def ir_attributes(cls, node: Node) -> dict[str, Any]:
        places = range(length(node.inputs[1]))
        return {
            mask: [int(_is_set(node, mask, i) != (mask in _BOUND_MASKS)) for i in places] for mask in cls.attributes
        }


def _is_set(node: Node, mask: str, place: int) -> bool:
    return bool(node[mask][place]) if place < len(node[mask]) else mask in _BOUND_MASKS


def _index(node: Node, *operands: Any) -> list[Any]:
    """The numpy index. A bound that is not known is None."""
    if len({len(operand) for operand in operands}) > 1:
        raise Error("the begins, ends and strides of a slice must be equally many")
    index: list[Any] = []
    for place, (start, stop, step) in enumerate(zip(*operands, strict=True)):
        first, last = (INT32_MAX, -INT32_MAX) if isinstance(step, int) and step < 0 else (0, INT32_MAX)
        if _is_set(node, "ellipsis_mask", place):
            index.append(...)
        elif _is_set(node, "new_axis_mask", place):
            index.append(None)
        elif _is_set(node, "shrink_axis_mask", place):
            index.append(start if start is not None and _is_set(node, "begin_mask", place) else 0)
        else:
            uses_start, uses_stop = (_is_set(node, mask, place) for mask in _BOUND_MASKS)
            index.append(slice(start if uses_start else first, stop if uses_stop else last, step))
    return index
