"""Ops that read or write at indices: the Gather and Scatter families, NonZero and OneHot."""

from __future__ import annotations

from typing import Any

import numpy as np

from mo.error import ShapeError, UnknownRankError
from mo.graph.dim import Dim, Shape, high, hinted, product
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import I64, Array, DType
from mo.ops.definition import Op
from mo.ops.shape_rules import axis_index, axis_indices, sizes_in, unknown_shape, with_size


class Gather(Op):
    """numpy's take along `axis`. The first `batch_dims` axes of `x` and the indices go together."""

    version = "opset8"
    attributes = {"batch_dims": 0}
    evaluates_symbols = True
    data_ports, axes_port, weight_ports = (0,), 2, {0: -2}

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, indices: Tensor, axis: Tensor) -> Shape:
        batch = node.batch_dims + indices.rank if node.batch_dims < 0 else node.batch_dims
        if axis.scalar is None:
            return unknown_shape(node, x.rank + indices.rank - 1 - batch)
        index = axis_index(axis.scalar, x.rank)
        return x.dims[:index] + indices.dims[batch:] + x.dims[index + 1 :]

    @classmethod
    def evaluate(cls, node: Node, x: Array, indices: Array, axis: Array) -> Any:
        def take(x: Array, indices: Array, axis: int, batch: int) -> Any:
            if not batch:
                return x.take(indices, axis)
            return np.array([take(*pair, axis - 1, batch - 1) for pair in zip(x, indices, strict=True)], x.dtype)

        batch = node.batch_dims + indices.ndim if node.batch_dims < 0 else node.batch_dims
        return take(x, indices, axis.item() % x.ndim, batch)


class GatherElements(Op):
    """numpy's take_along_axis: each index picks one element along `axis`."""

    version = "opset6"
    attributes = {"axis": 0}
    data_ports = (0,)

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, indices: Tensor) -> Shape:
        axis_index(node.axis, indices.rank)
        return indices.dims

    @classmethod
    def evaluate(cls, node: Node, x: Array, indices: Array) -> Array:
        index: list[Array] = list(np.indices(indices.shape, sparse=True))
        index[node.axis] = indices
        return x[tuple(index)]


class GatherND(Op):
    """Picks elements or slices. The last axis of `indices` holds coordinates, after `batch_dims` shared axes."""

    version = "opset8"
    attributes = {"batch_dims": 0}
    data_ports = (0,)

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, indices: Tensor) -> Shape:
        if not indices.dims:
            raise ShapeError("the indices cannot be a scalar")
        depth = hinted(indices.dims[-1])
        if not isinstance(depth, int):
            raise UnknownRankError("the length of an index must be known")
        node.graph.facts.equate(indices.dims[-1], depth)
        if node.batch_dims + depth > x.rank:
            raise ShapeError(f"indices of length {depth} do not fit rank {x.rank}")
        return indices.dims[:-1] + x.dims[node.batch_dims + depth :]

    @classmethod
    def evaluate(cls, node: Node, x: Array, indices: Array) -> Any:
        batch = np.indices(indices.shape[:-1], sparse=True)[: node.batch_dims]
        return x[(*batch, *np.moveaxis(indices, -1, 0))]


_COMBINE = {"sum": np.add, "sub": np.subtract, "prod": np.multiply, "min": np.minimum, "max": np.maximum}


class Scatter(Op, abstract=True):
    same_type = (0, 2)

    @classmethod
    def folds(cls, node: Node, *inputs: Tensor) -> bool:
        return node.reduction in ("none", *_COMBINE) and node.get("use_init_val", True)

    @staticmethod
    def scatter(node: Node, x: Array, index: tuple[Array, ...], updates: Array) -> Array:
        result = x.copy()
        if node.reduction == "none":
            result[index] = updates
        else:
            _COMBINE[node.reduction].at(result, index, updates)
        return result


class ScatterNDUpdate(Scatter):
    """`x` with the updates written or reduced into it. The last axis of `indices` holds coordinates."""

    version = "opset15"
    attributes = {"reduction": "none"}
    choices = {"reduction": ("none", "sum", "sub", "prod", "min", "max")}

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, indices: Tensor, updates: Tensor) -> Shape:
        return x.dims

    @classmethod
    def evaluate(cls, node: Node, x: Array, indices: Array, updates: Array) -> Array:
        return cls.scatter(node, x, tuple(np.moveaxis(indices, -1, 0)), updates)


class ScatterElementsUpdate(Scatter):
    """`x` with each update written or reduced into it, at its index along `axis`."""

    version = "opset12"
    attributes = {"reduction": "none", "use_init_val": True}
    choices = {"reduction": ("none", "sum", "prod", "min", "max", "mean")}
    axes_port = 3

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, indices: Tensor, updates: Tensor, axis: Tensor) -> Shape:
        return x.dims

    @classmethod
    def evaluate(cls, node: Node, x: Array, indices: Array, updates: Array, axis: Array) -> Array:
        index: list[Array] = list(np.indices(indices.shape, sparse=True))
        index[axis.item()] = indices
        return cls.scatter(node, x, tuple(index), updates)


class NonZero(Op):
    """The coordinates of the elements that are not 0, as [rank, count]."""

    version = "opset3"
    attributes = {"output_type": I64}
    shape_ports = (0,)

    @classmethod
    def infer_type(cls, node: Node, x: Tensor) -> DType:
        return np.dtype(node.output_type)

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor) -> Shape:
        if x.shape is None:
            return unknown_shape(node, 2)
        value, most = x.value, high(product(x.shape))
        count = int(np.count_nonzero(value)) if value is not None else node.unknown("count", 0, most) if most else 0
        return (max(x.rank, 1), count)

    @classmethod
    def evaluate(cls, node: Node, x: Array) -> Array:
        return np.array(np.nonzero(np.atleast_1d(x)))


class OneHot(Op):
    """Adds an axis of `depth` elements, which are `on` at the index and else `off`.

    An index outside the depth gives `off` everywhere.
    """

    attributes = {"axis": -1}
    same_type = (2, 3)
    shape_ports = (1,)

    @classmethod
    def infer_shape(cls, node: Node, indices: Tensor, depth: Tensor, on: Tensor, off: Tensor) -> Shape:
        axis = axis_index(node.axis, indices.rank + 1)
        return indices.dims[:axis] + sizes_in(node, depth) + indices.dims[axis:]

    @classmethod
    def evaluate(cls, node: Node, indices: Array, depth: Array, on: Array, off: Array) -> Array:
        return np.moveaxis(np.where(indices[..., None] == np.arange(depth.item()), on, off), -1, node.axis)


class ReverseSequence(Op):
    """Reverses as many leading elements of each sequence as its length says."""

    attributes = {"batch_axis": 0, "seq_axis": 1}
    data_ports = (0,)

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, lengths: Tensor) -> Shape:
        axis_indices((node.batch_axis, node.seq_axis), x.rank)
        return x.dims


class Unique(Op):
    """The distinct elements, or slices along an axis; where each first occurs; the way back; and their counts."""

    version = "opset10"
    attributes = {"sorted": True, "index_element_type": I64, "count_element_type": I64}
    shape_ports, axes_port = (0,), 1

    @classmethod
    def infer_type(cls, node: Node, x: Tensor, *axis: Tensor) -> list[DType]:
        return [x.dtype, *[np.dtype(node.index_element_type)] * 2, np.dtype(node.count_element_type)]

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, axis: Tensor | None = None) -> list[Shape]:
        shape: Shape
        if axis is None:
            shape, index = (node.unknown("size") if x.shape is None else product(x.shape),), 0
        else:
            shape, index = x.dims, axis_index(axis.scalar, x.rank)
        count: Dim = node.unknown("count", 0, high(shape[index])) if shape[index] != 0 else 0
        if x.value is not None:
            count = len(cls.evaluate(node, x.value, None if axis is None else axis.value)[1])
        return [with_size(shape, index, count), (count,), (shape[index],), (count,)]

    @classmethod
    def evaluate(cls, node: Node, x: Array, axis: Array | None = None) -> list[Array]:
        along = None if axis is None else axis.item()
        values, firsts, inverse, counts = np.unique(x, True, True, True, along, equal_nan=False)
        order = np.arange(len(firsts)) if node.sorted else np.argsort(firsts)
        return [values.take(order, along), firsts[order], np.argsort(order)[inverse.ravel()], counts[order]]
