"""Pooling over windows, over whole images and over a pyramid."""

from __future__ import annotations

from typing import Any

import numpy as np

from mo.error import Error
from mo.front.caffe.translators.enums import member
from mo.front.caffe.translators.windows import read_window
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import F32
from mo.lowering.operands import cast, reshaped
from mo.lowering.ordering import arg_extreme
from mo.lowering.pooling import average_pool, max_pool
from mo.lowering.pyramids import pool_into_tiles
from mo.lowering.reshaping import flatten
from mo.lowering.windows import Window, pad_spatially, spatial_sizes
from mo.utils import shape

_METHODS = ("MAX", "AVE", "STOCHASTIC")
_FLOATS = np.finfo(F32)
_MAX_PYRAMID_HEIGHT = 16


@translator("Pooling")
def pooling(
    b: Translation,
    x: Tensor,
    /,
    *,
    pool: Any = "MAX",
    global_pooling: bool = False,
    round_mode: Any = "CEIL",
    ceil_mode: bool = True,
    **geometry: Any,
) -> list[Tensor]:
    """A second top of MAX holds each maximum's index in its plane."""
    method = member("pool", pool, _METHODS)
    rounds_up = member("round_mode", round_mode, ("CEIL", "FLOOR")) == "CEIL" and ceil_mode

    def pooled(values: Tensor, largest: bool) -> list[Tensor]:
        if global_pooling:
            return _over_planes(b, values, largest, geometry)
        return _over_windows(b, values, largest, *read_window(x.rank - 2, geometry), rounds_up)

    if method != "STOCHASTIC":
        return pooled(x, method == "MAX")
    # Outside training, each value is weighted by itself.
    return [b.Divide(pooled(b.Multiply(x, x), False)[0], b.Add(pooled(x, False)[0], _FLOATS.tiny))]


def _over_planes(b: Translation, x: Tensor, largest: bool, geometry: dict[str, Any]) -> list[Tensor]:
    if any(value != int(name.startswith("stride")) for name, value in geometry.items()):
        raise Error("with global_pooling it can have no kernel, padding or stride")
    y = b.make("ReduceMax" if largest else "ReduceMean", x, shape.axes_between(b, x, 2), keep_dims=True)[0]
    if not (largest and b.wants(1)):
        return [y]
    places = arg_extreme(b, reshaped(b, x, shape.sizes_of(b, x, [0, 1]), -1), 2)
    return [y, cast(b, reshaped(b, places, b.ShapeOf(y)), F32)]


def _over_windows(
    b: Translation, x: Tensor, largest: bool, kernel: list[int], window: Window, rounds_up: bool
) -> list[Tensor]:
    if any(pad >= size for pad, size in zip(window.pads_begin, kernel, strict=True)):
        raise Error("its padding must be smaller than its kernel")
    if largest:
        tops = max_pool(b, x, kernel, window, ceil_mode=rounds_up, index_axis=2)[: 1 + b.wants(1)]
    else:
        tops = [average_pool(b, x, kernel, window, ceil_mode=rounds_up, count_padding=True)]
    if rounds_up and not any(window.pads_begin) and any(np.greater(window.strides, kernel)):
        # Without padding, Caffe keeps a last window that starts past the data, and so is empty.
        counts = window.counts(b, b.Add(spatial_sizes(b, x), np.subtract(window.strides, 1)), b.const(kernel))
        empty, fills = b.Subtract(counts, spatial_sizes(b, tops[0])), (float(_FLOATS.min) * largest, -1)
        tops = [pad_spatially(b, top, [0] * window.rank, empty, fill) for top, fill in zip(tops, fills, strict=False)]
    return [cast(b, top, F32) for top in tops]


@translator("SPP")
def spatial_pyramid(b: Translation, x: Tensor, *, pyramid_height: int, pool: Any = "MAX") -> Tensor:
    if not 1 <= pyramid_height <= _MAX_PYRAMID_HEIGHT:
        raise Error(f"its pyramid_height must be from 1 to {_MAX_PYRAMID_HEIGHT}, and is {pyramid_height}")
    largest = member("pool", pool, _METHODS[:2]) == "MAX"
    levels = [pool_into_tiles(b, x, 2**level, largest) for level in range(pyramid_height)]
    return levels[0] if pyramid_height == 1 else b.Concat(*(flatten(b, level) for level in levels), axis=1)
