"""Pooling, and the other ops that slide a window without weights."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from mo.front.common.attributes import constant_ints
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tf import layout
from mo.front.tf.tensors import INT64, element_type
from mo.graph.port import Tensor
from mo.lowering.operands import cast, positions, product_of, reshaped
from mo.lowering.patches import unfold
from mo.lowering.pooling import average_pool, max_pool
from mo.lowering.windows import to_channels_first
from mo.utils import shape


@translator("MaxPool", "MaxPool3D", "AvgPool", "AvgPool3D")
def pool(b: Translation, x: Tensor, *, ksize: Sequence[int], data_format: str = "NHWC", **settings: Any) -> Tensor:
    kernel = layout.spatial(ksize, data_format, "window sizes")
    window = layout.window(len(kernel), data_format=data_format, **settings)
    is_last = layout.is_channels_last(data_format)
    if b.record.op.startswith("Avg"):
        return average_pool(b, x, kernel, window, channels_last=is_last)
    return max_pool(b, x, kernel, window, channels_last=is_last)[0]


@translator("MaxPoolV2")
def max_pool_v2(b: Translation, x: Tensor, ksize: Tensor, strides: Tensor, **settings: Any) -> Tensor:
    return pool(b, x, ksize=constant_ints(ksize, "window sizes"), strides=constant_ints(strides, "strides"), **settings)


@translator("MaxPoolWithArgmax")
def max_pool_with_argmax(
    b: Translation,
    x: Tensor,
    *,
    ksize: Sequence[int],
    strides: Sequence[int],
    padding: str,
    Targmax: int = INT64,
    include_batch_in_index: bool = False,
) -> list[Tensor]:
    """The indices are into the flattened channels-last image."""
    kernel, window = layout.spatial(ksize, "NHWC", "window sizes"), layout.window(2, strides=strides, padding=padding)
    values, pixels = max_pool(b, x, kernel, window, channels_last=True, index_axis=2)
    if include_batch_in_index:
        starts = b.Multiply(positions(b, shape.sizes_of(b, x, 0)), b.ReduceProd(shape.sizes_of(b, x, [1, 2]), [0]))
        pixels = b.Add(pixels, b.Unsqueeze(starts, [1, 2, 3]))
    channels = shape.sizes_of(b, x, 3)
    indices = b.Add(b.Multiply(pixels, channels), positions(b, channels))
    return [values, cast(b, indices, element_type(Targmax))]


@translator("ExtractImagePatches")
def extract_image_patches(b: Translation, x: Tensor, *, ksizes: Sequence[int], **settings: Any) -> Tensor:
    patches, counts = _patches(b, x, b.const(layout.spatial(ksizes, "NHWC", "window sizes")), 0, **settings)
    return reshaped(b, patches, shape.sizes_of(b, x, 0), counts, product_of(b, shape.sizes_of(b, patches, [2, 3])))


@translator("Dilation2D")
def dilation(b: Translation, x: Tensor, weights: Tensor, **settings: Any) -> Tensor:
    patches, counts = _patches(b, x, shape.sizes_of(b, weights, [0, 1]), -np.inf, **settings)
    maxima = b.ReduceMax(b.Add(patches, reshaped(b, weights, shape.sizes_of(b, patches, [2, 3]))), [2])
    return reshaped(b, maxima, shape.sizes_of(b, x, 0), counts, shape.sizes_of(b, x, 3))


def _patches(
    b: Translation, x: Tensor, kernel: Tensor, fill: float, *, rates: Sequence[int], **settings: Any
) -> tuple[Tensor, Tensor]:
    """[batch, windows, kernel elements, channels], and the count of windows on each axis."""
    window = layout.window(2, dilations=rates, **settings)
    patches, counts = unfold(b, to_channels_first(b, x, 2), kernel, window, fill)
    return b.Transpose(patches, [0, 3, 2, 1]), counts
