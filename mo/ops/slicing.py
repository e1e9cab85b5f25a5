"""Ops that cut tensors and join them: Slice, Split, VariadicSplit, Concat and Pad."""

from __future__ import annotations

from typing import Any

import numpy as np

from mo.error import ShapeError, UnknownRankError
from mo.graph.dim import Dim, Shape, ceildiv, high, low, maximum, minimum, show
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import INT32_MAX, Array, DType
from mo.ops.definition import EVERY_PORT, Op, as_ints
from mo.ops.shape_rules import axis_index, axis_indices, length, unknown_shape, with_size
from mo.ops.values import symbolic


class Slice(Op):
    """Python's slicing on the listed axes, except that a start before the front is the front, backwards too."""

    version = "opset8"
    makes_view = evaluates_symbols = True
    data_ports, shape_ports, axes_port = (0,), (1, 2, 3), 4

    @classmethod
    def infer_shape(
        cls, node: Node, x: Tensor, start: Tensor, stop: Tensor, step: Tensor, axes: Tensor | None = None
    ) -> Shape:
        listed = list(range(length(start))) if axes is None else axes.ints
        if listed is None:
            return unknown_shape(node, x.rank)
        shape = list(x.dims)
        operands = [operand.elements or (None,) * len(listed) for operand in (start, stop, step)]
        if any(len(operand) != len(listed) for operand in operands):
            raise ShapeError("the starts, ends, steps and axes of a slice must be equally many")
        for axis, *bounds in zip(axis_indices(listed, x.rank), *operands, strict=True):
            count = slice_length(shape[axis], *bounds)
            shape[axis] = node.unknown(axis, 0, high(shape[axis])) if count is None else count
        return tuple(shape)

    @classmethod
    def evaluate(cls, node: Node, x: Array, start: Array, stop: Array, step: Array, axes: Array | None = None) -> Array:
        index = [slice(None)] * x.ndim
        listed = range(start.size) if axes is None else as_ints(axes)
        for axis, first, *rest in zip(listed, as_ints(start), as_ints(stop), as_ints(step), strict=True):
            index[axis] = slice(max(first, -x.shape[axis]), *rest)
        return x[tuple(index)]

    @classmethod
    def is_noop(cls, node: Node, x: Tensor, start: Tensor, stop: Tensor, step: Tensor, *axes: Tensor) -> bool:
        return x.shape is not None and x.shape == node.output.shape and min(step.ints or [0]) > 0


def slice_length(size: Dim, start: Dim | None, stop: Dim | None, step: Dim | None) -> Dim | None:
    """How many elements a slice takes, where the signs of its operands are known."""
    if step == 0:
        raise ShapeError("the step of a slice cannot be 0")
    first, last = _position(start, size), _position(stop, size)
    if first is None or last is None or not isinstance(step, int):
        return None
    span = (
        minimum(last, size) - maximum(first, 0)
        if step > 0
        else minimum(maximum(first, 0), size - 1) - maximum(last, -1)
    )
    return ceildiv(maximum(span, 0), abs(step))


def _position(index: Dim | None, size: Dim) -> Dim | None:
    """An index counted from the front, and not yet clamped."""
    if index is None:
        return None
    if low(index) >= 0:
        return size if low(index) >= INT32_MAX else index
    if high(index) < 0:
        return -1 if high(index) <= -INT32_MAX else size + index
    return None


class Split(Op):
    """Cuts `x` along `axis` into `num_splits` equal parts."""

    attributes = {"num_splits": 1}
    makes_view = evaluates_symbols = True
    data_ports, axes_port = (0,), 1

    @classmethod
    def infer_type(cls, node: Node, x: Tensor, axis: Tensor) -> list[DType]:
        return [x.dtype] * int(node.num_splits)

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, axis: Tensor) -> list[Shape]:
        count, facts = node.num_splits, node.graph.facts
        if axis.scalar is None:
            return [unknown_shape(node, x.rank)] * count
        index = axis_index(axis.scalar, x.rank)
        size = x.dims[index]
        if isinstance(size, int) and size % count:
            raise ShapeError(f"the size {size} does not split into {count} equal parts")
        facts.divisible(size, count)
        return [with_size(x.dims, index, facts.resolve(size) // count)] * count

    @classmethod
    def evaluate(cls, node: Node, x: Array, axis: Array) -> list[Array]:
        return np.split(x, node.num_splits, axis.item())

    @classmethod
    def is_noop(cls, node: Node, x: Tensor, axis: Tensor) -> bool:
        return len(node.outputs) == 1


class VariadicSplit(Op):
    """Cuts `x` along `axis` into parts of these lengths. One of them may be -1, for the rest."""

    makes_view = evaluates_symbols = True
    data_ports, shape_ports, axes_port = (0,), (2,), 1

    @classmethod
    def infer_type(cls, node: Node, x: Tensor, axis: Tensor, lengths: Tensor) -> list[DType]:
        return [x.dtype] * length(lengths)

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, axis: Tensor, lengths: Tensor) -> list[Shape]:
        outputs, sizes = range(length(lengths)), lengths.elements
        if axis.scalar is None:
            return [unknown_shape(node, x.rank, output) for output in outputs]
        index = axis_index(axis.scalar, x.rank)
        if sizes is None or any(size != -1 and low(size) < 0 for size in sizes):
            sizes = unknown_shape(node, len(outputs))
        rest = x.dims[index] - sum(size for size in sizes if size != -1)
        if -1 not in sizes:
            node.graph.facts.equate(x.dims[index], sum(sizes), "the axis and the sum of its parts, of sizes")
        elif high(rest) < 0:
            raise ShapeError(f"the parts {show(sizes)} exceed the size {x.dims[index]}")
        return [with_size(x.dims, index, rest if size == -1 else size) for size in sizes]

    @classmethod
    def evaluate(cls, node: Node, x: Array, axis: Array, lengths: Array) -> list[Array]:
        ends = np.cumsum([tensor.dims[axis.item()] for tensor in node.outputs])
        return np.split(x, ends[:-1], axis.item())

    @classmethod
    def is_noop(cls, node: Node, *inputs: Tensor) -> bool:
        return len(node.outputs) == 1


class Concat(Op):
    """Joins its inputs along `axis`."""

    attributes = {"axis": 1}
    same_type = EVERY_PORT
    data_ports = EVERY_PORT

    @classmethod
    def infer_shape(cls, node: Node, first: Tensor, *others: Tensor) -> Shape:
        shapes = [x.shape for x in (first, *others) if x.shape is not None]
        if not shapes:
            raise UnknownRankError("the rank of an input must be known")
        joined = list(shapes[0])
        axis = axis_index(node.axis, len(joined))
        for shape in shapes[1:]:
            if len(shape) != len(joined):
                raise ShapeError("the inputs differ in rank")
            for i, size in enumerate(shape):
                joined[i] = joined[i] + size if i == axis else node.graph.facts.equate(joined[i], size)
        if len(shapes) <= len(others):
            joined[axis] += node.unknown("rest")
        return tuple(joined)

    @classmethod
    def evaluate(cls, node: Node, *values: Any) -> Array:
        return np.concatenate(values, node.axis)

    @classmethod
    def infer_symbolic_value(cls, node: Node, *inputs: Tensor) -> Array | None:
        parts = [symbolic(x) for x in inputs]
        return None if any(part is None for part in parts) else cls.evaluate(node, *parts)

    @classmethod
    def is_noop(cls, node: Node, *inputs: Tensor) -> bool:
        return len(inputs) == 1


class Pad(Op):
    """Adds so many elements at the `begin` and `end` of each axis. A negative amount crops. The fill defaults to 0."""

    version = "opset12"
    attributes = {"pad_mode": "constant"}
    same_type = (0, 3)
    choices = {"pad_mode": ("constant", "edge", "reflect", "symmetric")}
    data_ports, shape_ports = (0, 3), (1, 2)

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, begin: Tensor, end: Tensor, fill: Tensor | None = None) -> Shape:
        before, after = begin.elements, end.elements
        if before is None or after is None:
            return unknown_shape(node, x.rank)
        if not len(before) == len(after) == x.rank:
            raise ShapeError(f"padding needs two amounts for each of {x.rank} axes")
        shape = tuple(size + a + b for size, a, b in zip(x.dims, before, after, strict=True))
        if any(high(size) < 0 for size in shape):
            raise ShapeError(f"the padding {show(before)}, {show(after)} crops more than there is")
        return tuple(maximum(size, 0) for size in shape)

    @classmethod
    def evaluate(cls, node: Node, x: Array, begin: Array, end: Array, fill: Any = 0) -> Array:
        if not x.ndim:
            return x
        options = {"constant_values": fill} if node.pad_mode == "constant" else {}
        padded = np.pad(x, np.maximum(np.stack([begin, end], 1), 0), node.pad_mode, **options)
        crops = zip(as_ints(begin), as_ints(end), strict=True)
        return padded[tuple(slice(max(-a, 0), b if b < 0 else None) for a, b in crops)]

    @classmethod
    def is_noop(cls, node: Node, x: Tensor, begin: Tensor, end: Tensor, *fill: Tensor) -> bool:
        return all(amounts is not None and not any(amounts) for amounts in (begin.ints, end.ints))
