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
from mo.graph.types import is_float
from mo.lowering.operands import cast, positions, reshaped
from mo.utils import shape


@translator("MaxPool", "MaxPool3D", "AvgPool", "AvgPool3D")
def pool(b: Translation, x: Tensor, *, ksize: Sequence[int], data_format: str = "NHWC", **settings: Any) -> Tensor:
    kernel = layout.spatial(ksize, data_format, "window sizes")
    op, window = b.record.op[:7], layout.window(tuple(kernel), data_format=data_format, **settings)
    return layout.channels_first(b, x, data_format, len(ksize), lambda x: b.make(op, x, kernel=kernel, **window)[0])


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
    """The indices are into the flattened image. It is padded first: with indices, the runtime gets SAME wrong."""
    kernel = layout.spatial(ksize, "NHWC", "window sizes")
    window = layout.window(tuple(kernel), data_format="NHWC", strides=strides, padding="VALID")
    padded, before = _padded(
        b, x, kernel, window["strides"], padding, -np.inf if is_float(x.dtype) else np.iinfo(x.dtype).min
    )
    pooled = b.make("MaxPool", b.Transpose(padded, [0, 3, 1, 2]), kernel=kernel, axis=2, **window)
    values, places = (b.Transpose(output, [0, 2, 3, 1]) for output in pooled)
    width, padded_width = shape.sizes_of(b, x, 2), shape.sizes_of(b, padded, 2)
    rows = b.Subtract(b.Divide(places, padded_width), b.Gather(before, 0, 0))
    pixels = b.Add(b.Multiply(rows, width), b.Subtract(b.FloorMod(places, padded_width), b.Gather(before, 1, 0)))
    if include_batch_in_index:
        starts = b.Multiply(positions(b, shape.sizes_of(b, x, 0)), b.ReduceProd(shape.sizes_of(b, x, [1, 2]), [0]))
        pixels = b.Add(pixels, b.Unsqueeze(starts, [1, 2, 3]))
    channels = shape.sizes_of(b, x, 3)
    indices = b.Add(b.Multiply(pixels, channels), positions(b, channels))
    return [values, cast(b, indices, element_type(Targmax))]


@translator("ExtractImagePatches")
def extract_image_patches(b: Translation, x: Tensor, *, ksizes: Sequence[int], **settings: Any) -> Tensor:
    patches = _patches(b, x, layout.spatial(ksizes, "NHWC", "window sizes"), 0, **settings)
    depth = b.ReduceProd(shape.sizes_between(b, patches, 3), [0])
    return reshaped(b, patches, shape.sizes_between(b, patches, 0, 3), depth)


@translator("Dilation2D")
def dilation(b: Translation, x: Tensor, weights: Tensor, **settings: Any) -> Tensor:
    kernel = constant_ints(shape.sizes_between(b, weights, 0, 2), "window sizes")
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
    x, _ = _padded(b, x, extents, steps, padding, fill)
    counts = b.Divide(b.Maximum(b.Add(b.Subtract(shape.sizes_of(b, x, [1, 2]), extents), steps), 0), steps)
    for i in (1, 0):
        starts = b.Multiply(positions(b, b.Gather(counts, i, 0)), steps[i])
        x = b.Gather(x, b.Add(b.Unsqueeze(starts, [1]), list(range(0, extents[i], gaps[i]))), i + 1)
    return b.Transpose(x, [0, 1, 3, 2, 4, 5])


def _padded(
    b: Translation, x: Tensor, extents: list[int], steps: list[int], padding: str, fill: float
) -> tuple[Tensor, Tensor]:
    """An image with its padding, and how much of that lies before each axis."""
    if padding != "SAME":
        return x, b.const([0, 0])
    overhang = b.Subtract(extents, b.Add(b.FloorMod(b.Subtract(shape.sizes_of(b, x, [1, 2]), 1), steps), 1))
    total = b.Maximum(overhang, 0)
    before = b.Divide(total, 2)
    return b.Pad(x, shape.join(b, 0, before, 0), shape.join(b, 0, b.Subtract(total, before), 0), fill), before
