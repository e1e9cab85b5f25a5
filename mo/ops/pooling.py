"""Pooling. Data is channels-first."""

from __future__ import annotations

from typing import Any

import numpy as np

from mo.graph.dim import Shape
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import I64, DType
from mo.ops.definition import Op
from mo.ops.shape_rules import sizes_in, unknown_shape
from mo.ops.windows import WINDOW_ATTRIBUTES, WINDOW_CHOICES, window_counts

_POOL_ATTRIBUTES = {**WINDOW_ATTRIBUTES, "kernel": (), "rounding_type": "floor"}
_POOL_CHOICES = {**WINDOW_CHOICES, "rounding_type": ("floor", "ceil", "ceil_torch")}


def _pooled_shape(node: Node, x: Tensor) -> Shape:
    shape = unknown_shape(node, len(node.kernel) + 2) if x.shape is None else x.shape
    return (*shape[:2], *window_counts(node, shape[2:], tuple(map(int, node.kernel)), node.rounding_type))


class MaxPool(Op):
    """The maximum of each window. The second output holds the maxima's indices, flattened from `axis` on.

    The kernel, strides, dilations and pads must have an entry for each spatial axis.
    """

    version = "opset14"
    attributes = {**_POOL_ATTRIBUTES, "index_element_type": I64, "axis": 0}
    choices = _POOL_CHOICES

    @classmethod
    def infer_type(cls, node: Node, x: Tensor) -> list[DType]:
        return [x.dtype, np.dtype(node.index_element_type)]

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor) -> list[Shape]:
        return [_pooled_shape(node, x)] * 2


class AvgPool(Op):
    """The mean of each window. With `exclude_pad`, the padding does not count.

    The kernel, strides, dilations and pads must have an entry for each spatial axis.
    """

    version = "opset16"
    attributes = {**_POOL_ATTRIBUTES, "exclude_pad": True}
    choices = _POOL_CHOICES

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor) -> Shape:
        return _pooled_shape(node, x)

    @classmethod
    def ir_attributes(cls, node: Node) -> dict[str, Any]:
        return {name.replace("exclude_", "exclude-"): value for name, value in super().ir_attributes(node).items()}


class AdaptiveAvgPool(Op):
    """Pools to the spatial `sizes` by the mean. Neighbouring windows may overlap by a pixel."""

    version = "opset8"
    shape_ports = (1,)
    only_written = True

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, sizes: Tensor) -> Shape:
        return (*x.dims[:2], *sizes_in(node, sizes))


class AdaptiveMaxPool(Op):
    """Pools to the spatial `sizes` by the maximum. The second output holds the maxima's indices within their planes."""

    version = "opset8"
    attributes = {"index_element_type": I64}
    shape_ports = (1,)
    only_written = True

    @classmethod
    def infer_type(cls, node: Node, x: Tensor, sizes: Tensor) -> list[DType]:
        return [x.dtype, np.dtype(node.index_element_type)]

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, sizes: Tensor) -> list[Shape]:
        return [AdaptiveAvgPool.infer_shape(node, x, sizes)] * 2
