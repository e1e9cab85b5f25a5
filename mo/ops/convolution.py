"""Convolutions, plain and grouped, forward and transposed. Data is channels-first."""

from __future__ import annotations

from typing import ClassVar

from mo.error import ShapeError
from mo.graph.dim import Dim, Shape, maximum
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.ops.definition import Op
from mo.ops.shape_rules import sizes_in, unknown_shape
from mo.ops.windows import WINDOW_ATTRIBUTES, WINDOW_CHOICES, window_counts, window_settings


class Convolving(Op, abstract=True):
    """`x` is [batch, channels, *sizes]. The strides, dilations and pads must have an entry for each spatial axis."""

    attributes = WINDOW_ATTRIBUTES
    same_type = (0, 1)
    grouped: ClassVar[bool] = False
    choices = WINDOW_CHOICES
    weight_ports = {1: 0}

    @classmethod
    def split(cls, node: Node, x: Tensor, weights: Tensor) -> tuple[Shape, Dim, Dim, Shape]:
        """The data's shape; the weights' two channel counts, over all groups; and the kernel."""
        dims = weights.dims if cls.grouped else (1, *weights.dims)
        shape = unknown_shape(node, len(dims) - 1) if x.shape is None else x.shape
        if len(shape) < 3 or len(shape) != len(dims) - 1:
            raise ShapeError("the ranks of the data and the weights do not suit a convolution")
        return shape, dims[0] * dims[1], dims[0] * dims[2], dims[3:]


class Convolution(Convolving):
    """Convolves with weights of [outputs, inputs, *kernel]."""

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, weights: Tensor) -> Shape:
        shape, outputs, inputs, kernel = cls.split(node, x, weights)
        node.graph.facts.equate(shape[1], inputs, "the channel counts")
        return (shape[0], outputs, *window_counts(node, shape[2:], kernel, fewest=1))


class GroupConvolution(Convolution):
    """Convolves each group of channels by itself, with weights of [groups, outputs, inputs, *kernel]."""

    grouped = True
    weight_ports = {1: 1}


class ConvolutionBackpropData(Convolving):
    """A transposed convolution, with weights of [inputs, outputs, *kernel]. `sizes` fixes the spatial sizes."""

    attributes = {**WINDOW_ATTRIBUTES, "output_padding": ()}
    shape_ports = (2,)

    @classmethod
    def infer_shape(cls, node: Node, x: Tensor, weights: Tensor, sizes: Tensor | None = None) -> Shape:
        shape, inputs, outputs, kernel = cls.split(node, x, weights)
        node.graph.facts.equate(shape[1], inputs, "the channel counts")
        if sizes is not None:
            return (shape[0], outputs, *sizes_in(node, sizes))
        settings = zip(window_settings(node, shape[2:], kernel), node.output_padding or [0] * len(kernel), strict=True)
        spatial = [
            (size - 1) * stride + extent - before - after + int(extra)
            for (size, extent, stride, before, after), extra in settings
        ]
        return (shape[0], outputs, *(maximum(size, 0) for size in spatial))


class GroupConvolutionBackpropData(ConvolutionBackpropData):
    """A transposed convolution of each group of channels, with weights of [groups, inputs, outputs, *kernel]."""

    grouped = True
    weight_ports = {1: 1}
