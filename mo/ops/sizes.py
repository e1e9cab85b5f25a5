"""Ops that turn shapes into tensors and back: ShapeOf, Range, Broadcast and Tile."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from mo.error import ShapeError
from mo.graph.dim import Shape, ceildiv, low, maximum, show
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import I64, Array, DType
from mo.ops.definition import Op, as_ints
from mo.ops.shape_rules import broadcast_shapes, sizes_in, unknown_shape


class ShapeOf(Op):
    """The sizes of `x`, as a vector."""

    version = "opset3"
    attributes = {"output_type": I64}

    @classmethod
    def infer_type(cls, node: Node, x: Tensor) -> DType:
        return np.dtype(node.output_type)

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor) -> Shape:
        return (node.unknown("rank") if x.shape is None else len(x.shape),)

    @classmethod
    def infer_symbolic_value(cls, node: Node, x: Tensor) -> Array:
        return np.array(x.shape, object)


class Range(Op):
    """The numbers from `start` up to, but without, `stop`. All three inputs are scalars."""

    version = "opset4"
    attributes = {"output_type": I64}
    shape_ports = (0, 1, 2)

    @classmethod
    def infer_type(cls, node: Node, start: Tensor, stop: Tensor, step: Tensor) -> DType:
        return np.dtype(node.output_type)

    @classmethod
    def infer_shape(cls, node: Node, start: Tensor, stop: Tensor, step: Tensor) -> Shape:
        if any(x.shape for x in (start, stop, step)):
            raise ShapeError("the start, stop and step of a range must be scalars")
        first, last, stride = start.elements, stop.elements, step.scalar
        if stride == 0:
            raise ShapeError("the step of a range cannot be 0")
        if first is None or last is None or stride is None:
            return unknown_shape(node, 1)
        if not any(isinstance(x, float) for x in (first[0], last[0], stride)):
            span = last[0] - first[0]
            return (maximum(ceildiv(span if stride > 0 else -span, abs(stride)), 0),)
        if (
            start.scalar is None
            or stop.scalar is None
            or not math.isfinite(count := (stop.scalar - start.scalar) / stride)
        ):
            return unknown_shape(node, 1)
        return (max(math.ceil(count), 0),)

    @classmethod
    def evaluate(cls, node: Node, start: Array, stop: Array, step: Array) -> Any:
        return np.arange(low(node.output.dims[0]), dtype=I64) * step.item() + start.item()

    @classmethod
    def infer_symbolic_value(cls, node: Node, start: Tensor, stop: Tensor, step: Tensor) -> Any:
        if start.symbolic_value is None or not isinstance(step.scalar, int):
            return None
        return cls.evaluate(node, start.symbolic_value, start.symbolic_value, np.array(step.scalar))


class Broadcast(Op):
    """Repeats `x` to the shape `target`. In `bidirectional` mode both shapes broadcast."""

    version = "opset3"
    attributes = {"mode": "numpy"}
    evaluates_symbols = True
    choices = {"mode": ("numpy", "bidirectional")}
    data_ports, shape_ports = (0,), (1,)

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, target: Tensor) -> Shape:
        sizes = sizes_in(node, target)
        if node.mode == "bidirectional":
            return broadcast_shapes(node, x.dims, sizes)
        if x.shape is not None and len(broadcast_shapes(node, x.shape, sizes)) > len(sizes):
            raise ShapeError(f"{show(x.shape)} does not broadcast to {show(sizes)}")
        return sizes

    @classmethod
    def evaluate(cls, node: Node, x: Array, target: Array) -> Array:
        return np.broadcast_to(x, node.output.shape).copy()  # type: ignore[arg-type]

    @classmethod
    def is_noop(cls, node: Node, x: Tensor, target: Tensor) -> bool:
        return x.shape is not None and x.shape == node.output.shape


class Tile(Op):
    """numpy's tile: repeats `x` so many times along each axis."""

    evaluates_symbols = True
    data_ports, shape_ports = (0,), (1,)

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, repeats: Tensor) -> Shape:
        counts = sizes_in(node, repeats)
        rank = max(x.rank, len(counts))
        sizes, counts = ((1,) * (rank - len(dims)) + dims for dims in (x.dims, counts))
        return tuple(size * count for size, count in zip(sizes, counts, strict=True))

    @classmethod
    def evaluate(cls, node: Node, x: Array, repeats: Array) -> Array:
        return np.tile(x, as_ints(repeats))

    @classmethod
    def is_noop(cls, node: Node, x: Tensor, repeats: Tensor) -> bool:
        return x.shape is not None and x.shape == node.output.shape
