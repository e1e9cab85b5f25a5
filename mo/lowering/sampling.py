"""Grids of points, and sampling channels-first data at them.

A point lists its coordinates from the last axis on. -1 and 1 are the centres of the outermost pixels with
`align_corners`, and else their outer edges.
"""

from __future__ import annotations

import itertools
from functools import reduce

from mo.error import Error
from mo.graph.port import Tensor
from mo.graph.types import F32, I32, is_float
from mo.lowering.operands import as_float, cast, positions, product_of, reshaped
from mo.lowering.precision import in_full_precision
from mo.lowering.resampling import Method, filter_weights
from mo.ops.builder import Builder
from mo.utils.shape import sizes_between, sizes_of

_NATIVE_MODES = {"nearest": "nearest", "linear": "bilinear", "cubic": "bicubic"}
_OFFSETS = {"nearest": (0,), "linear": (0, 1), "cubic": (-1, 0, 1, 2)}


def affine_grid(b: Builder, theta: Tensor, sizes: list[Tensor], align_corners: bool) -> Tensor:
    """The points of an image of these scalar `sizes`, moved by each matrix of `theta`: [batch, *sizes, axes]."""
    count, pixels = len(sizes), [positions(b, size) for size in sizes]

    def points(b: Builder) -> list[Tensor]:
        matrices = b.Unsqueeze(as_float(b, theta), list(range(1, count + 1)))
        grid = b.Gather(matrices, count, -1)
        for axis in range(count):
            steps, extent = (cast(b, x, matrices.dtype) for x in (pixels[axis], sizes[axis]))
            span = b.Maximum(b.Subtract(extent, 1), 1) if align_corners else extent
            places = b.Subtract(b.Divide(b.Add(b.Multiply(steps, 2), int(not align_corners)), span), 1)
            column = b.Gather(matrices, count - 1 - axis, -1)
            grid = b.Add(grid, b.Multiply(column, b.Unsqueeze(places, list(range(1, count - axis + 1)))))
        return [cast(b, grid, theta.dtype)]

    return in_full_precision(b, points)[0]


def grid_sample(b: Builder, x: Tensor, grid: Tensor, mode: str, padding: str, align_corners: bool) -> Tensor:
    """`mode` is `nearest`, `linear` or `cubic`. `padding` is `zeros`, `border` or `reflection`."""
    if x.rank != grid.rank or x.rank < 3:
        raise Error("the input and the grid must have one rank, of 3 or more")
    values = x if is_float(x.dtype) else cast(b, x, F32)
    if x.rank == 4:
        settings = {"align_corners": align_corners, "mode": _NATIVE_MODES[mode], "padding_mode": padding}
        return cast(b, b.annotated(precise=True).GridSample(values, grid, **settings), x.dtype)
    return cast(b, _gathered(b, values, grid, mode, padding, align_corners), x.dtype)


def _gathered(b: Builder, x: Tensor, grid: Tensor, mode: str, padding: str, aligned: bool) -> Tensor:
    """OpenVINO's op samples only planes."""
    sizes = [sizes_of(b, x, axis) for axis in range(2, x.rank)]

    def all_taps(b: Builder) -> list[Tensor]:
        points = [b.Gather(as_float(b, grid), place, -1) for place in reversed(range(len(sizes)))]
        return [part for axis in zip(points, sizes, strict=True) for part in _taps(b, *axis, mode, padding, aligned)]

    found = iter(in_full_precision(b, all_taps))
    taps = [[(next(found), next(found)) for _ in _OFFSETS[mode]] for _ in sizes]
    pixels, terms = reshaped(b, x, sizes_between(b, x, 0, 2), product_of(b, sizes_between(b, x, 2))), []
    for corner in itertools.product(*taps):
        (index, *later), weights = zip(*corner, strict=True)
        for size, pixel in zip(sizes[1:], later, strict=True):
            index = b.Add(b.Multiply(index, cast(b, size, I32)), pixel)
        weight = cast(b, b.Unsqueeze(reduce(b.Multiply, weights), [1]), x.dtype)
        terms.append(b.Multiply(b.Gather(pixels, index, 2, batch_dims=1), weight))
    return reduce(b.Add, terms)


def _taps(b: Builder, point: Tensor, count: Tensor, mode: str, padding: str, aligned: bool) -> list[Tensor]:
    """By turns, a pixel along one axis that each sample reads, and how much of it."""
    size = cast(b, count, point.dtype)
    last = b.Subtract(size, 1)
    span, edge = (last, 0.0) if aligned else (size, -0.5)

    def inside(place: Tensor) -> Tensor:
        if padding == "reflection":
            period = b.Maximum(b.Multiply(span, 2), 1)
            phase = b.FloorMod(b.Subtract(place, edge), period)
            place = b.Add(b.Minimum(phase, b.Subtract(period, phase)), edge)
        return b.Minimum(b.Maximum(place, 0), last)

    place, taps = b.Add(b.Multiply(b.Divide(b.Add(point, 1), 2), span), edge), []
    if mode == "nearest":
        place = b.Round(place if padding == "zeros" else inside(place))
    method = Method("cubic" if mode == "cubic" else "linear")  # at the nearest pixel itself, that weighs 1
    for offset in _OFFSETS[mode]:
        pixel = b.Add(b.Floor(place), offset)
        index, weight = inside(pixel), filter_weights(b, b.Abs(b.Subtract(place, pixel)), method)
        taps += [cast(b, index, I32), b.Select(b.Equal(index, pixel), weight, 0) if padding == "zeros" else weight]
    return taps
