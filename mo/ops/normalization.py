"""Ops that normalize along axes."""

from __future__ import annotations

from typing import Any

import numpy as np

from mo.graph.dim import Shape
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import Array
from mo.ops.definition import Op
from mo.ops.shape_rules import axis_index, axis_indices


def _below_maximum(x: Array, axis: int) -> Array:
    """In f64, since a narrow sum would lose the small terms."""
    return x.astype(np.float64) - x.max(axis, keepdims=True).astype(np.float64)


class Softmax(Op):
    """`exp(x)`, divided by its sum along `axis`."""

    op, version = "SoftMax", "opset8"
    attributes = {"axis": 1}

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor) -> Shape:
        axis_index(node.axis, x.rank)
        return x.dims

    @classmethod
    def evaluate(cls, node: Node, x: Array) -> Any:
        powers = np.exp(_below_maximum(x, node.axis))
        return powers / powers.sum(node.axis, keepdims=True)


class LogSoftmax(Softmax):
    """The logarithm of the softmax along `axis`."""

    version = "opset5"

    @classmethod
    def evaluate(cls, node: Node, x: Array) -> Any:
        shifted = _below_maximum(x, node.axis)
        return shifted - np.log(np.exp(shifted).sum(node.axis, keepdims=True))


class OverAxes(Op, abstract=True):
    axes_port = 1

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, axes: Tensor) -> Shape:
        axis_indices(axes.ints or (), x.rank)
        return x.dims


class MVN(OverAxes):
    """Subtracts the mean over the axes and, by default, divides by the standard deviation."""

    version = "opset6"
    attributes = {"eps": 1e-9, "normalize_variance": True, "eps_mode": "INSIDE_SQRT"}
    choices = {"eps_mode": ("INSIDE_SQRT", "OUTSIDE_SQRT")}


class NormalizeL2(OverAxes):
    """Divides by the root of the sum of squares over the axes. `eps` is added to that sum, or is its least value."""

    attributes = {"eps": 1e-12, "eps_mode": "add"}
    choices = {"eps_mode": ("add", "max")}


class BatchNormInference(Op):
    """`(x - mean) / sqrt(variance + epsilon) * scale + shift`, with one entry of each for each channel on axis 1."""

    version = "opset5"
    attributes = {"epsilon": 1e-5}
    same_type = (0, 1, 2, 3, 4)

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, scale: Tensor, shift: Tensor, mean: Tensor, variance: Tensor) -> Shape:
        for term in (scale, shift, mean, variance):
            node.graph.facts.equate(x.dims[axis_index(1, x.rank)], term.dims[0], "the channel counts")
        return x.dims


class GroupNormalization(Op):
    """Normalizes each of `num_groups` groups of the channels on axis 1, then scales and shifts each channel."""

    version = "opset12"
    attributes = {"num_groups": 1, "epsilon": 1e-5}
    same_type = (0, 1, 2)

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, scale: Tensor, shift: Tensor) -> Shape:
        return x.dims


class LRN(OverAxes):
    """Divides by `(bias + alpha * mean square) ** beta`, over a window of `size` on each of the axes."""

    attributes = {"alpha": 1e-4, "beta": 0.75, "bias": 1.0, "size": 1}
