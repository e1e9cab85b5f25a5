"""Turns a strided transposed convolution along one axis into a plain one, which the CPU plugin runs far faster.

Every `stride`-th output uses the same taps of the kernel. So each of those phases gets channels of its own, and
DepthToSpace interleaves them.
"""

from __future__ import annotations

import numpy as np

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import INT64_MAX, Array, is_float
from mo.graph.weights import Constant, Deferred, load
from mo.lowering.operands import slice_axis
from mo.middle.matching import made_only_for, with_constant
from mo.middle.passes import rule
from mo.ops.builder import Builder

_FEWEST_CHANNELS = 16  # with fewer, the plain convolution leaves its vectors half empty


@rule("ConvolutionBackpropData")
def convolve_by_phases(b: Builder, node: Node) -> Tensor | None:
    x, weights, *sizes = node.inputs
    if sizes or weights.constant is None or weights.rank != 3 or len(weights.readers) > 1 or not is_float(x.dtype):
        return None
    stride, (_, outputs, width) = int(node.strides[0]), weights.constant.shape
    if node.auto_pad != "explicit" or node.dilations[0] != 1 or not 1 < stride <= width:
        return None
    taps = -(-width // stride)
    # How many outputs go from each end of the full convolution.
    cuts = (node.pads_begin[0], node.pads_end[0] + taps * stride - width - sum(node.output_padding))
    before, after = (taps - 1 - cut // stride for cut in cuts)
    if stride * outputs < _FEWEST_CHANNELS or not all(0 <= padding < taps for padding in (before, after)):
        return None
    by_phase = b.const(_by_phase(weights.constant, stride, taps), name=weights.node.name)
    window = {"strides": [1], "dilations": [1], "pads_begin": [before], "pads_end": [after]}
    phases = b.annotated(precise=node.meta.precise).Convolution(x, by_phase, **window)
    y = b.DepthToSpace(phases, block_size=stride, mode="blocks_first")
    return slice_axis(b, y, 2, cuts[0] % stride, -(cuts[1] % stride) or INT64_MAX)


def _by_phase(weights: Constant, stride: int, taps: int) -> Deferred:
    """From [inputs, outputs, width] to [stride * outputs, inputs, taps]."""
    inputs, outputs, _ = weights.shape
    shape = (stride * outputs, inputs, taps)

    def compute() -> Array:
        source, arranged = load(weights), np.zeros((stride, outputs, inputs, taps), weights.dtype)
        for tap in range(taps):
            part = source[:, :, tap * stride : (tap + 1) * stride].T
            arranged[: len(part), :, :, taps - 1 - tap] = part
        return arranged.reshape(shape)

    return Deferred(weights.dtype, shape, compute, (weights,))


@rule("Add")
def add_bias_before_interleaving(b: Builder, node: Node) -> Tensor | None:
    """There the runtime computes it as part of the convolution."""
    if not (pair := with_constant(node)):
        return None
    y, bias = pair
    crop = made_only_for(y, "Slice")
    shuffle = made_only_for(crop.inputs[0] if crop else y, "DepthToSpace")
    if not shuffle or shuffle.mode != "blocks_first" or not made_only_for(shuffle.inputs[0], "Convolution"):
        return None
    if bias.shape != (1, shuffle.output.dims[1], 1) or shuffle.output.rank != 3:
        return None
    if crop and [axes.ints for axes in crop.inputs[4:]] != [[2]]:
        return None
    for_each_phase = np.tile(np.asarray(bias.value), (1, shuffle.block_size, 1))
    y = b.rebuild(shuffle, b.rebuild(node, shuffle.inputs[0], for_each_phase))
    return b.rebuild(crop, y, *crop.inputs[1:]) if crop else y
