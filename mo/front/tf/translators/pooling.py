"""Pooling, and the other ops that slide a window without weights."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tf import layout
from mo.front.tf.operands import known, positions
from mo.front.tf.tensors import INT64, element_type
from mo.graph.port import Tensor
from mo.utils import shape


@translator("MaxPool", "MaxPool3D", "AvgPool", "AvgPool3D")
def pool(b: Translation, x: Tensor, *, ksize: Sequence[int], data_format: str = "NHWC", **settings: Any) -> Tensor:
    kernel = layout.spatial(ksize, data_format, "window sizes")
    op, window = b.record.op[:7], layout.window(tuple(kernel), data_format=data_format, **settings)
    return layout.channels_first(b, x, data_format, len(ksize), lambda x: b.make(op, x, kernel=kernel, **window)[0])


@translator("MaxPoolV2")
def max_pool_v2(b: Translation, x: Tensor, ksize: Tensor, strides: Tensor, **settings: Any) -> Tensor:
    return pool(b, x, ksize=known(ksize, "window sizes"), strides=known(strides, "strides"), **settings)


@translator("MaxPoolWithArgmax")
def max_pool_with_argmax(
    b: Translation,
    x: Tensor,
    *,
    ksize: Sequence[int],
    Targmax: int = INT64,
    include_batch_in_index: bool = False,
    **settings: Any,
) -> list[Tensor]:
    """The indices are into the flattened image, channels last."""
    kernel = layout.spatial(ksize, "NHWC", "window sizes")
    window = layout.window(tuple(kernel), data_format="NHWC", **settings)
    pooled = b.make("MaxPool", b.Transpose(x, [0, 3, 1, 2]), kernel=kernel, axis=2, **window)
    values, pixels = (b.Transpose(output, [0, 2, 3, 1]) for output in pooled)
    if include_batch_in_index:
        starts = b.Multiply(positions(b, shape.sizes_of(b, x, 0)), b.ReduceProd(shape.sizes_of(b, x, [1, 2]), [0]))
        pixels = b.Add(pixels, b.Unsqueeze(starts, [1, 2, 3]))
    channels = shape.sizes_of(b, x, 3)
    indices = b.Add(b.Multiply(pixels, channels), positions(b, channels))
    return [values, b.Convert(indices, destination_type=element_type(Targmax))]


@translator("ExtractImagePatches")
def extract_image_patches(b: Translation, x: Tensor, *, ksizes: Sequence[int], **settings: Any) -> Tensor:
    patches = _patches(b, x, layout.spatial(ksizes, "NHWC", "window sizes"), 0, **settings)
    depth = b.ReduceProd(shape.sizes_between(b, patches, 3), [0])
    return b.Reshape(patches, shape.join(b, shape.sizes_between(b, patches, 0, 3), depth), special_zero=False)


@translator("Dilation2D")
def dilation(b: Translation, x: Tensor, weights: Tensor, **settings: Any) -> Tensor:
    kernel = known(shape.sizes_between(b, weights, 0, 2), "window sizes")
    return b.ReduceMax(b.Add(_patches(b, x, kernel, -np.inf, **settings), weights), [3, 4])


def _patches(
    b: Translation,
    x: Tensor,
    kernel: list[int],
    fill: float,
    *,
    strides: Sequence[int],
    rates: Sequence[int],
    padding: str,
) -> Tensor:
    """Every window of an image: [batch, rows, columns, *kernel, channels]."""
    steps, gaps = layout.spatial(strides, "NHWC", "strides"), layout.spatial(rates, "NHWC", "rates")
    extents = [(width - 1) * gap + 1 for width, gap in zip(kernel, gaps, strict=True)]
    sizes = shape.sizes_of(b, x, [1, 2])
    room = b.Subtract(sizes, 1 if padding == "SAME" else extents)
    counts = b.Divide(b.Maximum(b.Add(room, steps), 0), steps)
    if padding == "SAME":
        total = b.Maximum(b.Subtract(b.Add(b.Multiply(b.Subtract(counts, 1), steps), extents), sizes), 0)
        before = b.Divide(total, 2)
        x = b.Pad(x, shape.join(b, 0, before, 0), shape.join(b, 0, b.Subtract(total, before), 0), fill)
    for i in (1, 0):
        starts = b.Multiply(positions(b, b.Gather(counts, i, 0)), steps[i])
        x = b.Gather(x, b.Add(b.Unsqueeze(starts, [1]), list(range(0, extents[i], gaps[i]))), i + 1)
    return b.Transpose(x, [0, 1, 3, 2, 4, 5])
