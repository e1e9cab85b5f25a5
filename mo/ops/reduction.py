"""Ops along axes: the reductions, TopK and CumSum."""

from __future__ import annotations

from typing import Any, ClassVar

import numpy as np

from mo.error import ShapeError
from mo.graph.dim import Shape, high, low, product
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import I32, Array, DType, is_float, is_integer
from mo.ops.definition import Op, as_ints
from mo.ops.shape_rules import axis_index, axis_indices, length, unknown_shape, with_size


def reduced_shape(shape: Shape, axes: list[int], keep_dims: bool) -> Shape:
    """The one shape rule of every reduction: a reduced axis becomes 1, or is dropped."""
    reduced = axis_indices(axes, len(shape))
    return tuple([1 if i in reduced else size for i, size in enumerate(shape) if keep_dims or i not in reduced])


class Reduce(Op, abstract=True):
    """An empty list of axes reduces nothing."""

    attributes = {"keep_dims": False}
    axes_port = 1

    function: ClassVar[Any]

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, axes: Tensor) -> Shape:
        if (listed := axes.ints) is None:
            return unknown_shape(node, x.rank if node.keep_dims else x.rank - length(axes))
        return reduced_shape(x.dims, listed, node.keep_dims)

    @classmethod
    def evaluate(cls, node: Node, x: Array, axes: Array) -> Any:
        return cls.function(x, axis=tuple({axis % x.ndim for axis in as_ints(axes)}), keepdims=node.keep_dims)


class ReduceSum(Reduce):
    """The sum over the axes."""

    function, evaluates_symbols = np.sum, True


class ReduceProd(Reduce):
    """The product over the axes."""

    function, evaluates_symbols = np.prod, True


class ReduceMean(Reduce):
    """The mean over the axes."""

    @staticmethod
    def function(x: Array, **how: Any) -> Any:
        total = np.sum(x, dtype=np.float64, **how)
        return total / np.float64(x.size // max(total.size, 1))


def _limits(dtype: DType) -> tuple[float, float]:
    return (np.iinfo(dtype).min, np.iinfo(dtype).max) if dtype.kind in "iu" else (-np.inf, np.inf)


class ReduceMax(Reduce):
    """The maximum over the axes."""

    @staticmethod
    def function(x: Array, **how: Any) -> Any:
        return np.max(x, initial=_limits(x.dtype)[0], **how)


class ReduceMin(Reduce):
    """The minimum over the axes."""

    @staticmethod
    def function(x: Array, **how: Any) -> Any:
        return np.min(x, initial=_limits(x.dtype)[1], **how)


class ReduceLogicalAnd(Reduce):
    """Whether all are true, over the axes."""

    function = np.all


class ReduceLogicalOr(Reduce):
    """Whether any is true, over the axes."""

    function = np.any


class ReduceL1(Reduce):
    """The sum of absolute values over the axes."""

    version = "opset4"

    @staticmethod
    def function(x: Array, **how: Any) -> Any:
        return np.sum(np.abs(x), **how)


class ReduceL2(Reduce):
    """The root of the sum of squares over the axes."""

    version = "opset4"

    @staticmethod
    def function(x: Array, **how: Any) -> Any:
        return np.sqrt(np.sum(np.square(x, dtype=np.float64), **how))


class TopK(Op):
    """The k largest (`mode="max"`) or smallest values along an axis, and their indices. Ties go to the lower index."""

    version = "opset11"
    attributes = {"axis": -1, "mode": "max", "sort": "value", "index_element_type": I32, "stable": True}
    choices = {"mode": ("max", "min"), "sort": ("value", "index", "none")}
    shape_ports = (1,)

    @classmethod
    def infer_type(cls, node: Node, x: Tensor, k: Tensor) -> list[DType]:
        if not (is_float(x.dtype) or is_integer(x.dtype)):
            raise ShapeError("the data must be numeric")
        if not is_integer(k.dtype) or low(product(k.shape or ())) > 1 or 0 in (k.shape or ()):
            raise ShapeError("k must be one integer")
        if k.scalar is not None and k.scalar < 0:
            raise ShapeError(f"k is negative: {k.scalar}")
        return [x.dtype, np.dtype(node.index_element_type)]

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, k: Tensor) -> list[Shape]:
        if not x.rank:
            raise ShapeError("the data cannot be a scalar")
        axis = axis_index(node.axis, x.rank)
        (count,) = k.elements or (node.unknown("k"),)
        if low(count) > high(x.dims[axis]):
            raise ShapeError(f"k is {count}, but axis {node.axis} has only {x.dims[axis]} elements")
        node.graph.facts.bound(count, 0)
        return [with_size(x.dims, axis, count)] * 2

    @classmethod
    def evaluate(cls, node: Node, x: Array, k: Array) -> list[Array]:
        axis = node.axis
        if node.mode == "max":  # sorting the reversed axis, then reversing back, keeps ties in order
            order = x.shape[axis] - 1 - np.flip(np.argsort(np.flip(x, axis), axis, stable=True), axis)
        else:
            order = np.argsort(x, axis, stable=True)
        indices = order.take(np.arange(k.item()), axis)
        if node.sort == "index":
            indices = np.sort(indices, axis)
        return [np.take_along_axis(x, indices, axis), indices]


class CumSum(Op):
    """The running sum along `axis`: with `exclusive` without the element itself, and with `reverse` from the end."""

    version = "opset3"
    attributes = {"exclusive": False, "reverse": False}
    axes_port = 1

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, axis: Tensor) -> Shape:
        if axis.scalar is not None:
            axis_index(axis.scalar, x.rank)
        return x.dims

    @classmethod
    def evaluate(cls, node: Node, x: Array, axis: Array) -> Array:
        rows = np.moveaxis(x, axis.item(), 0)[:: -1 if node.reverse else 1]
        sums = np.cumsum(rows, 0)
        if node.exclusive:
            sums = np.concatenate([np.zeros_like(sums[:1]), sums[:-1]])
        return np.moveaxis(sums[:: -1 if node.reverse else 1], 0, axis.item())
