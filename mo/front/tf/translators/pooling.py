"""Pooling, and the other ops that slide a window without weights."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tf import layout
from mo.front.tf.operands import known
from mo.graph.port import Tensor


@translator("MaxPool", "MaxPool3D", "AvgPool", "AvgPool3D")
def pool(b: Translation, x: Tensor, *, ksize: Sequence[int], data_format: str = "NHWC", **settings: Any) -> Tensor:
    kernel = layout.spatial(ksize, data_format, "window sizes")
    op, window = b.record.op[:7], layout.window(tuple(kernel), data_format=data_format, **settings)
    return layout.channels_first(b, x, data_format, len(ksize), lambda x: b.make(op, x, kernel=kernel, **window)[0])


@translator("MaxPoolV2")
def max_pool_v2(b: Translation, x: Tensor, ksize: Tensor, strides: Tensor, **settings: Any) -> Tensor:
    return pool(b, x, ksize=known(ksize, "window sizes"), strides=known(strides, "strides"), **settings)
