"""MediaPipe's custom ops for unpooling, and for cropping around landmarks. A point is x, then y, in pixels."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tflite.translators.activations import fused
from mo.front.tflite.translators.layers import window_of
from mo.graph.port import Tensor
from mo.graph.types import F32, I32
from mo.lowering.operands import cast, positions_along, reshaped, slice_axis
from mo.lowering.pooling import max_pool
from mo.lowering.precision import in_full_precision
from mo.lowering.sampling import grid_sample
from mo.lowering.special import atan2
from mo.lowering.windows import from_channels_first, to_channels_first
from mo.ops.builder import Builder
from mo.utils import shape

_INDEX_MARGIN = 0.1  # indices are floats, which their reader truncates
_MAX_WINDOW, _MAX_CROP = 1 << 8, 1 << 24


@translator("MaxPoolingWithArgmax2D")
def max_pool_with_argmax(
    b: Translation, x: Tensor, *, filter_width: int, filter_height: int, fused_activation_function: str, **settings: Any
) -> list[Tensor]:
    """An index counts within its window."""
    kernel, window = [filter_height, filter_width], window_of(*"hw", **settings)
    maxima, pixels = max_pool(b, x, kernel, window, channels_last=True, index_axis=2)
    before, _ = window.padding(b, shape.sizes_of(b, x, [1, 2]), b.const(kernel))
    width = shape.sizes_of(b, x, 2)

    def within(place: Tensor, axis: int) -> Tensor:
        starts = b.Multiply(positions_along(b, maxima, axis + 1), window.strides[axis])
        return b.Subtract(place, b.Subtract(starts, b.Gather(before, axis, 0)))

    indices = b.Add(b.Multiply(within(b.Divide(pixels, width), 0), filter_width), within(b.FloorMod(pixels, width), 1))
    return [fused(b, maxima, fused_activation_function), b.Add(cast(b, indices, F32), _INDEX_MARGIN)]


@translator("MaxUnpooling2D")
def max_unpool(
    b: Translation,
    x: Tensor,
    indices: Tensor,
    *,
    filter_width: int,
    filter_height: int,
    stride_w: int,
    stride_h: int,
    **_: Any,
) -> Tensor:
    if (
        (stride_h, stride_w) != (filter_height, filter_width)
        or min(stride_h, stride_w) < 1
        or stride_h * stride_w > _MAX_WINDOW
    ):
        raise UnsupportedError(f"its strides must be the sizes of its window, which may have {_MAX_WINDOW} pixels")
    places = np.arange(stride_h * stride_w, dtype=I32).reshape(stride_h, 1, stride_w, 1)
    spread = b.Select(b.Equal(b.Unsqueeze(cast(b, indices, I32), [2, 4]), places), b.Unsqueeze(x, [2, 4]), 0)
    return reshaped(b, spread, b.Multiply(b.ShapeOf(x), [1, stride_h, stride_w, 1]))


@translator("Landmarks2TransformMatrix", since=2)
def landmarks_to_matrix(
    b: Translation,
    landmarks: Tensor,
    *,
    subset_idxs: Sequence[int],
    left_rotation_idx: int,
    right_rotation_idx: int,
    output_width: int,
    output_height: int,
    target_rotation_radians: float = 0,
    scale_x: float = 1,
    scale_y: float = 1,
    **_: Any,
) -> Tensor:
    """The [1, 4, 4] matrix from a crop's pixels to the image's.

    The crop is turned so that the line from the left landmark to the right one has the target angle. It is the scaled
    bounding box of the subset.
    """
    points, size = slice_axis(b, b.Reshape(landmarks, [-1, 3]), 1, 0, 2), b.const([output_width, output_height], F32)

    def matrix(b: Builder) -> list[Tensor]:
        line = b.Subtract(b.Gather(points, right_rotation_idx, 0), b.Gather(points, left_rotation_idx, 0))
        angle = b.Subtract(target_rotation_radians, atan2(b, b.Gather(line, 1, 0), b.Gather(line, 0, 0)))
        turn = b.Add(b.Multiply(b.Cos(angle), [[1, 0], [0, 1]]), b.Multiply(b.Sin(angle), [[0, -1], [1, 0]]))
        turned, back = _times(b, turn, b.Gather(points, list(subset_idxs), 0)), b.Transpose(turn, [1, 0])
        low, high = b.ReduceMin(turned, [0]), b.ReduceMax(turned, [0])
        linear = b.Multiply(back, b.Divide(b.Multiply(b.Subtract(high, low), [scale_x, scale_y]), size))
        shift = b.Multiply(b.Subtract(_times(b, back, b.Add(low, high)), _times(b, linear, size)), 0.5)
        upper = b.Concat(linear, [[0], [0]], b.Unsqueeze(shift, [1]), axis=1)
        return [b.Unsqueeze(b.Concat(upper, np.eye(4, dtype=F32)[2:], axis=0), [0])]

    return in_full_precision(b, matrix)[0]


def _times(b: Builder, matrix: Tensor, points: Tensor) -> Tensor:
    """Not as a MatMul, for which the runtime would narrow the coordinates."""
    return b.ReduceSum(b.Multiply(b.Unsqueeze(points, [-2]), matrix), [-1])


def _moved(b: Builder, matrix: Tensor, points: Tensor) -> Tensor:
    rows = slice_axis(b, b.Reshape(matrix, [4, 4]), 0, 0, 2)
    return b.Add(_times(b, slice_axis(b, rows, 1, 0, 2), points), b.Gather(rows, 3, 1))


@translator("TransformLandmarks", since=2)
def transform_landmarks(b: Translation, landmarks: Tensor, matrix: Tensor, **_: Any) -> Tensor:
    """A third coordinate stays as it is."""
    return b.Concat(_moved(b, matrix, slice_axis(b, landmarks, -1, 0, 2)), slice_axis(b, landmarks, -1, 2), axis=-1)


@translator("TransformTensorBilinear", since=2)
def transform_tensor(
    b: Translation, x: Tensor, matrix: Tensor, *, output_width: int, output_height: int, **_: Any
) -> Tensor:
    """A crop, whose pixels' centres the matrix maps into the image. Beyond the outermost centres it is 0."""
    if min(output_width, output_height) < 1 or output_width * output_height > _MAX_CROP:
        raise Error(f"its output must have from 1 to {_MAX_CROP:,} pixels")
    centres = b.const(np.stack(np.meshgrid(np.arange(output_width), np.arange(output_height)), -1)[None] + 0.5, F32)
    y, grid = _sampled(b, x, lambda b: b.Subtract(_moved(b, matrix, centres), 0.5))
    return b.Select(b.ReduceLogicalAnd(b.LessEqual(b.Abs(grid), 1), [-1], keep_dims=True), y, 0)


@translator("Resampler")
def resampler(b: Translation, x: Tensor, points: Tensor, **_: Any) -> Tensor:
    return _sampled(b, x, lambda b: points)[0]


def _sampled(b: Builder, x: Tensor, points: Callable[[Builder], Tensor]) -> tuple[Tensor, Tensor]:
    """`x` at these points, with zeros around it. Also the points, with -1 and 1 for the outermost pixels."""
    last = b.Maximum(b.Subtract(shape.sizes_of(b, x, [2, 1]), 1), 1)
    (grid,) = in_full_precision(b, lambda b: [b.Subtract(b.Divide(b.Multiply(points(b), 2), cast(b, last, F32)), 1)])
    y = grid_sample(b, to_channels_first(b, x, 2), grid, "linear", "zeros", align_corners=True)
    return from_channels_first(b, y, 2), grid
