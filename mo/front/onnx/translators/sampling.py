"""Grids of points, and sampling at them."""

from __future__ import annotations

import itertools
from functools import reduce
from typing import NamedTuple

from mo.error import Error
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.resampling import cubic
from mo.graph.port import Tensor
from mo.graph.types import F32, is_float
from mo.lowering.operands import cast, positions, reshaped
from mo.ops.shape_rules import length
from mo.utils.shape import as_int64, join, sizes_between, sizes_of

_MODES = {"linear": "bilinear", "bilinear": "bilinear", "cubic": "bicubic", "bicubic": "bicubic", "nearest": "nearest"}
_CUBIC_SLOPE = -0.75


class _Tap(NamedTuple):
    """A pixel along one axis that each sample reads, and how much of it."""

    pixel: Tensor
    weight: Tensor


@translator("AffineGrid", since=20)
def affine_grid(b: Translation, theta: Tensor, sizes: Tensor, *, align_corners: int = 0) -> Tensor:
    """Each axis adds its coordinates times its column of `theta`, whose last column is the offset."""
    count = theta.dims[1] if isinstance(theta.dims[1], int) else length(sizes) - 2
    theta = b.Unsqueeze(theta, list(range(1, count + 1)))
    grid = b.Gather(theta, count, -1)
    for axis in range(count):
        size = b.Gather(sizes, axis + 2, 0)
        steps, extent = (cast(b, x, theta.dtype) for x in (positions(b, size), size))
        span = b.Maximum(b.Subtract(extent, 1), 1) if align_corners else extent
        places = b.Subtract(b.Divide(b.Add(b.Multiply(steps, 2), int(not align_corners)), span), 1)
        column = b.Gather(theta, count - 1 - axis, -1)
        grid = b.Add(grid, b.Multiply(column, b.Unsqueeze(places, list(range(1, count - axis + 1)))))
    return grid


@translator("GridSample", since=16)
def grid_sample(
    b: Translation,
    x: Tensor,
    grid: Tensor,
    *,
    align_corners: int = 0,
    mode: str = "linear",
    padding_mode: str = "zeros",
) -> Tensor:
    if mode not in _MODES or padding_mode not in ("zeros", "border", "reflection"):
        raise Error(f"there is no '{mode}' sampling with '{padding_mode}' padding")
    if x.rank != grid.rank or x.rank < 3:
        raise Error("the input and the grid must have one rank, of 3 or more")
    values = x if is_float(x.dtype) else cast(b, x, F32)
    grid = cast(b, grid, values.dtype)
    if x.rank == 4:
        y = b.GridSample(values, grid, align_corners=bool(align_corners), mode=_MODES[mode], padding_mode=padding_mode)
    else:
        y = _gathered(b, values, grid, bool(align_corners), _MODES[mode], padding_mode)
    return cast(b, y, x.dtype)


def _gathered(b: Translation, x: Tensor, grid: Tensor, aligned: bool, mode: str, padding: str) -> Tensor:
    """OpenVINO's op samples only planes."""

    def flat(tensor: Tensor, *kept: Tensor | int, begin: int, end: int | None = None) -> Tensor:
        count = b.ReduceProd(sizes_between(b, tensor, begin, end), [0], keep_dims=True)
        return reshaped(b, tensor, sizes_between(b, tensor, 0, begin), count, *kept)

    axes = range(2, x.rank)
    pixels, points = flat(x, begin=2), flat(grid, len(axes), begin=1, end=-1)
    taps = [
        _taps(b, b.Gather(points, x.rank - 1 - axis, 2), sizes_of(b, x, axis), aligned, mode, padding) for axis in axes
    ]
    terms = []
    for corner in itertools.product(*taps):
        index = corner[0].pixel
        for axis, tap in zip(axes[1:], corner[1:], strict=True):
            index = b.Add(b.Multiply(index, sizes_of(b, x, axis)), tap.pixel)
        weight = b.Unsqueeze(reduce(b.Multiply, (tap.weight for tap in corner)), [1])
        terms.append(b.Multiply(b.Gather(pixels, index, 2, batch_dims=1), weight))
    target = join(b, sizes_between(b, x, 0, 2), sizes_between(b, grid, 1, -1))
    return b.Reshape(reduce(b.Add, terms), target, special_zero=False)


def _taps(b: Translation, point: Tensor, count: Tensor, aligned: bool, mode: str, padding: str) -> list[_Tap]:
    size = cast(b, count, point.dtype)
    last = b.Subtract(size, 1)
    # -1 and 1 stand for the centres of the outermost pixels if aligned, and else for their outer edges.
    span, edge = (last, 0.0) if aligned else (size, -0.5)

    def inside(place: Tensor) -> Tensor:
        if padding == "reflection":
            period = b.Maximum(b.Multiply(span, 2), 1)
            phase = b.FloorMod(b.Subtract(place, edge), period)
            place = b.Add(b.Minimum(phase, b.Subtract(period, phase)), edge)
        return b.Minimum(b.Maximum(place, 0), last)

    def tap(place: Tensor, weight: Tensor) -> _Tap:
        index = inside(place)
        return _Tap(as_int64(b, index), b.Select(b.Equal(index, place), weight, 0) if padding == "zeros" else weight)

    place = b.Add(b.Multiply(b.Divide(b.Add(point, 1), 2), span), edge)
    if mode == "nearest":
        nearest = b.Round(place if padding == "zeros" else inside(place))
        return [tap(nearest, b.Broadcast(b.const(1, point.dtype), b.ShapeOf(point)))]
    below = b.Floor(place)

    def weight(pixel: Tensor) -> Tensor:
        distance = b.Abs(b.Subtract(place, pixel))
        return b.Subtract(1, distance) if mode == "bilinear" else cubic(b, distance, _CUBIC_SLOPE)

    pixels = [b.Add(below, offset) for offset in ((0, 1) if mode == "bilinear" else (-1, 0, 1, 2))]
    return [tap(pixel, weight(pixel)) for pixel in pixels]
