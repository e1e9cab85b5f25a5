"""Folds scales, shifts, batch normalization and padding into the convolution or MatMul beside them."""

from __future__ import annotations

from typing import Any

import numpy as np

from mo.graph.dim import declared_alike, is_static, product
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import F32, F64, Array
from mo.middle.matching import made_only_for, with_constant
from mo.middle.passes import rule
from mo.ops.builder import Builder
from mo.ops.convolution import Convolution

# For each op, the axes of its weights that make up the output channels.
OUTPUT_AXES = {
    "Convolution": (0,),
    "GroupConvolution": (0, 1),
    "ConvolutionBackpropData": (1,),
    "GroupConvolutionBackpropData": (0, 2),
}
_INPUT_AXES = {"Convolution": (1,), "GroupConvolution": (0, 2)}


def _has_own_weights(layer: Node) -> bool:
    """Scaling weights that another layer shares would store them twice. Narrow floats would lose precision."""
    weights = layer.inputs[1]
    return weights.constant is not None and len(weights.readers) == 1 and weights.dtype in (F32, F64)


def _linear_layer(x: Tensor) -> tuple[Node, Tensor | None] | None:
    """The layer with its own constant weights that makes `x` and nothing else, and the constant added after it."""
    bias = None
    if (add := made_only_for(x, "Add")) and (pair := with_constant(add)):
        x, bias = pair
    layer = made_only_for(x, "MatMul", *OUTPUT_AXES)
    if not layer or not _has_own_weights(layer) or not x.shape:
        return None
    return (layer, bias) if layer.type != "MatMul" or layer.inputs[1].rank == 2 else None


def _per_channel(constant: Tensor, x: Tensor, axis: int) -> Array | None:
    """A constant operand of `x` as one finite value for each index of that axis, if it varies along no other."""
    if x.shape is None or constant.rank > x.rank or not is_static(x.shape[axis:][:1]):
        return None
    size = ((1,) * (x.rank - constant.rank) + constant.dims)[axis]
    value: Any = constant.value if product(constant.dims) == size and size in (1, x.shape[axis]) else None
    return np.broadcast_to(value.ravel(), x.shape[axis]) if value is not None and np.isfinite(value).all() else None  # type: ignore[arg-type]


def _scaled(b: Builder, layer: Node, x: Tensor, scale: Array, axes: tuple[int, ...]) -> Tensor:
    """`layer` on `x`, with its weights scaled along these axes."""
    _, weights, *rest = layer.inputs
    shape: Any = [size if axis in axes else 1 for axis, size in enumerate(weights.dims)]
    return b.rebuild(layer, x, b.Multiply(weights, scale.reshape(shape)), *rest)


def _scale_outputs(b: Builder, layer: Node, scale: Array) -> Tensor:
    axes = OUTPUT_AXES.get(layer.type) or (0 if layer.transpose_b else 1,)
    return _scaled(b, layer, layer.inputs[0], scale, axes)


def _factor(node: Node, constant: Tensor, x: Tensor, axis: int) -> Array | None:
    """What a Multiply or Divide by `constant` multiplies each channel by."""
    scale = _per_channel(constant, x, axis)
    if scale is None or node.type == "Multiply":
        return scale
    return 1 / scale if np.abs(scale).min(initial=1) > np.finfo(F32).tiny else None


@rule("Multiply", "Divide")
def fold_scale_after_layer(b: Builder, node: Node) -> Tensor | None:
    if not (pair := with_constant(node)) or not (found := _linear_layer(pair[0])):
        return None
    (layer, bias), constant = found, pair[1]
    scale = _factor(node, constant, layer.output, -1 if layer.type == "MatMul" else 1)
    if scale is None:
        return None
    scaled = _scale_outputs(b, layer, scale)
    return scaled if bias is None else b.Add(scaled, b.make(node.definition, bias, constant)[0])


@rule("Add", "Subtract")
def merge_biases(b: Builder, node: Node) -> Tensor | None:
    if not (pair := with_constant(node)) or not (found := _linear_layer(pair[0])) or found[1] is None:
        return None
    bias = b.make(node.definition, found[1], pair[1])[0]
    return None if bias.constant is None else b.Add(found[0].output, bias)


@rule("BatchNormInference")
def fold_batch_normalization(b: Builder, node: Node) -> Tensor | None:
    x, *terms = node.inputs
    found = _linear_layer(x)
    if not found or any(term.constant is None for term in terms) or x.shape != found[0].output.shape:
        return None
    layer, bias = found
    gamma, beta, mean, variance = (np.asarray(term.value, F64) for term in terms)
    with np.errstate(all="ignore"):
        scale = gamma / np.sqrt(variance + node.epsilon)
    if (layer.type == "MatMul" and x.rank != 2) or not np.isfinite(scale).all():
        return None
    channels = (1, -1) + (1,) * (x.rank - 2)
    shift = (beta - mean * scale).reshape(channels) + (0 if bias is None else bias.value * scale.reshape(channels))
    return b.Add(_scale_outputs(b, layer, scale.astype(x.dtype)), shift.astype(x.dtype))


@rule(Convolution)
def fold_scale_before_convolution(b: Builder, node: Node) -> Tensor | None:
    """Exact with padding too, since a scaled zero is zero. A shift is not, and stays."""
    scaling = made_only_for(node.inputs[0], "Multiply", "Divide")
    if not scaling or not (pair := with_constant(scaling)) or not _has_own_weights(node):
        return None
    x, constant = pair
    # If other sizes made the scale stretch the channels, the convolution would refuse them.
    scale = _factor(scaling, constant, scaling.output, 1) if declared_alike(x.shape, scaling.output.shape) else None
    return None if scale is None else _scaled(b, node, x, scale, _INPUT_AXES[node.type])


@rule(Convolution)
def fold_pad_into_convolution(b: Builder, node: Node) -> Tensor | None:
    pad = made_only_for(node.inputs[0], "Pad")
    if not pad or pad.pad_mode != "constant" or node.auto_pad not in ("explicit", "valid"):
        return None
    x, before, after, *fill = pad.inputs
    attrs: dict[str, Any] = {"auto_pad": "explicit"}
    for name, amounts in (("pads_begin", before.ints), ("pads_end", after.ints)):
        if amounts is None or any(amounts[:2]) or min(amounts) < 0 or (fill and fill[0].scalar != 0):
            return None
        own = node.attrs[name] if node.auto_pad == "explicit" else [0] * len(amounts[2:])
        attrs[name] = [a + b for a, b in zip(own, amounts[2:], strict=True)]
    return b.rebuild(node, x, node.inputs[1], **attrs)
