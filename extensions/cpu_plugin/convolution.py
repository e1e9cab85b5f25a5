"""Keeps convolutions clear of the plugin's faults at the borders of an image, and in what it folds into them."""

from __future__ import annotations

from collections.abc import Iterator

from mo.graph.dim import declared_alike, hinted, may_be, product
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.walk import upstream
from mo.lowering.operands import slice_axis
from mo.middle.matching import with_constant
from mo.middle.passes import workaround
from mo.ops.builder import Builder
from mo.ops.convolution import Convolution, ConvolutionBackpropData, Convolving

from .barriers import barrier


def kernel_sizes(node: Node) -> list[int] | None:
    """A convolution's kernel sizes, if they and the rank of its data are known."""
    x, weights = node.inputs[:2]
    if x.shape is None or weights.shape is None:
        return None
    sizes = [size for size in map(hinted, weights.dims[2 - x.rank :]) if isinstance(size, int)]
    return sizes if len(sizes) == x.rank - 2 else None


@workaround(Convolution)
def pad_wide_borders_explicitly(b: Builder, node: Node) -> Tensor | None:
    """A window that lies wholly in the padding goes wrong, as every window does when the data is empty.

    The plugin may crash, skip the layer, leave columns unwritten, or move a stride to the layers before and forget the
    padding.
    """
    x, weights = node.inputs
    if node.auto_pad != "explicit" or not (kernel := kernel_sizes(node)):
        return None
    extents = [(size - 1) * step + 1 for size, step in zip(kernel, node.dilations, strict=True)]
    axes = zip(x.dims[2:], extents, node.pads_begin, node.pads_end, strict=True)
    if all((sum if may_be(hinted(size), 0) else max)(pads) < extent for size, extent, *pads in axes):
        return None
    padded, zeros = b.Pad(x, [0, 0, *node.pads_begin], [0, 0, *node.pads_end]), [0] * len(kernel)
    return b.rebuild(node, barrier(b, padded), weights, pads_begin=zeros, pads_end=zeros)


@workaround("Convolution")
def convolve_a_spare_column(b: Builder, node: Node) -> Tensor | None:
    """With AVX-512, a single channel that is strided along its rows alone is misread if one column results."""
    x, weights = node.inputs
    if node.auto_pad not in ("explicit", "valid") or len(kernel := kernel_sizes(node) or []) < 2:
        return None
    *_, down, across = node.strides
    if hinted(x.dims[1]) != 1 or down != 1 or across in (1, kernel[-1]) or kernel[-1] == 1:
        return None
    if not may_be(hinted(node.output.dims[-1]), 1):
        return None
    before, after = (node.pads_begin, node.pads_end) if node.auto_pad == "explicit" else ([0] * len(kernel),) * 2
    padded = b.Pad(x, [0, 0, *before], [0, 0, *after[:-1], after[-1] + across])
    zeros = [0] * len(kernel)
    wider = b.rebuild(node, barrier(b, padded), weights, auto_pad="explicit", pads_begin=zeros, pads_end=zeros)
    return slice_axis(b, wider, x.rank - 1, stop=-1)


@workaround(ConvolutionBackpropData)
def shield_transposed_convolution_from_padding(b: Builder, node: Node) -> Tensor | None:
    """The plugin takes a Pad off the convolution's own padding, as if there were no strides."""
    x, *others = node.inputs
    is_padded = any(y.node.type == "Pad" and y.node.pad_mode == "constant" for y in upstream([x], _folded_inputs))
    return b.rebuild(node, barrier(b, x), *others) if is_padded and max(node.strides) > 1 else None


@workaround(Convolution)
def shield_convolution_from_spatial_scale(b: Builder, node: Node) -> Tensor | None:
    """The plugin folds a scale that varies over space into the weights, if it happens to have the kernel's sizes."""
    x, weights = node.inputs
    if not (kernel := kernel_sizes(node)):
        return None
    for _, _, scale in _folded_scalings(x):
        sizes = scale.dims[::-1][: len(kernel)]
        if product(sizes) != 1 and all(size in (1, other) for size, other in zip(sizes, kernel[::-1], strict=False)):
            return b.rebuild(node, barrier(b, x), weights)
    return None


@workaround(Convolving)
def shield_convolution_from_stretching_scale(b: Builder, node: Node) -> Tensor | None:
    """The plugin folds a scale into the weights even if it is the scale that gives the data its batch or channels."""
    x, *others = node.inputs
    is_stretched = any(not declared_alike(data.shape, scaled.shape) for scaled, data, _ in _folded_scalings(x))
    return b.rebuild(node, barrier(b, x), *others) if is_stretched else None


def _folded_scalings(x: Tensor) -> Iterator[tuple[Tensor, Tensor, Tensor]]:
    """The result, the data and the scale of each scaling that the plugin may fold into a convolution of `x`."""
    for y in upstream([x], _folded_inputs):
        if y.node.is_op("Multiply", "Divide") and (pair := with_constant(y.node)):
            yield y, *pair


def _folded_inputs(node: Node) -> list[Tensor]:
    """With it, `upstream` follows the scales and padding that the plugin may fold into a convolution."""
    if node.is_op("Multiply", "Divide") and (pair := with_constant(node)):
        return [pair[0]]
    return node.inputs[:1] if node.is_op("Pad", "Negative") else []
