"""Ops that resample images, which are always channels-last."""

from __future__ import annotations

import numpy as np

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tf import layout
from mo.graph.dim import quotient
from mo.graph.port import Tensor
from mo.graph.types import F32
from mo.lowering.operands import cast, polynomial, positions, reshaped
from mo.utils import shape

_BICUBIC_STEPS = 1024  # TensorFlow reads its cubic weights from a table


def _floats(b: Translation, x: Tensor) -> Tensor:
    return cast(b, x, F32)


def _interpolate(b: Translation, x: Tensor, size: Tensor, **attributes: str) -> Tensor:
    pads = {"pads_begin": [0] * 4, "pads_end": [0] * 4}
    return layout.channels_first(b, x, "NHWC", 4, lambda x: b.Interpolate(x, size, [2, 3], **pads, **attributes))


def _grid(b: Translation, x: Tensor, size: Tensor, axis: int, align_corners: bool) -> tuple[Tensor, Tensor, Tensor]:
    """Along one axis: the new pixels' numbers, the old pixels to a new one, and the last old pixel's number."""
    old, new = shape.sizes_of(b, x, axis), shape.as_int64(b, b.Gather(size, axis - 1, 0))
    spans = (old, new)
    if align_corners:
        shortening = b.Minimum(b.Subtract(new, 1), 1)
        spans = (b.Subtract(old, shortening), b.Subtract(new, shortening))
    return _floats(b, positions(b, new)), b.Divide(*(_floats(b, span) for span in spans)), b.Subtract(old, 1)


@translator("ResizeBilinear")
def resize_bilinear(
    b: Translation, x: Tensor, size: Tensor, *, align_corners: bool = False, half_pixel_centers: bool = False
) -> Tensor:
    coordinates = "align_corners" if align_corners else "half_pixel" if half_pixel_centers else "asymmetric"
    return _interpolate(b, _floats(b, x), size, mode="linear_onnx", coordinate_transformation_mode=coordinates)


@translator("ResizeNearestNeighbor")
def resize_nearest(
    b: Translation, x: Tensor, size: Tensor, *, align_corners: bool = False, half_pixel_centers: bool = False
) -> Tensor:
    """Interpolate rounds differently on the border between two pixels, so it serves only where it repeats each."""
    if x.shape is not None and size.elements is not None and x.dtype == F32 and not align_corners:
        ratios = [quotient(new, old) for new, old in zip(size.elements, x.dims[1:3], strict=True)]
        if all(isinstance(ratio, int) and (half_pixel_centers or ratio.bit_count() == 1) for ratio in ratios):
            return _interpolate(b, x, size, coordinate_transformation_mode="tf_half_pixel_for_nn", nearest_mode="floor")
    for axis in (2, 1):
        pixels, scale, last = _grid(b, x, size, axis, align_corners)
        places = b.Multiply(b.Add(pixels, 0.5 * half_pixel_centers), scale)
        x = b.Gather(x, b.Minimum(shape.as_int64(b, b.Floor(b.Add(places, 0.5 * align_corners))), last), axis)
    return x


@translator("ResizeBicubic")
def resize_bicubic(
    b: Translation, x: Tensor, size: Tensor, *, align_corners: bool = False, half_pixel_centers: bool = False
) -> Tensor:
    """With half-pixel centres, taps outside the image are left out; otherwise they repeat its edge."""
    x, half, a = _floats(b, x), 0.5 * half_pixel_centers, -0.5 if half_pixel_centers else -0.75
    offsets = np.arange(-1, 3)
    for axis in (1, 2):
        pixels, scale, last = _grid(b, x, size, axis, align_corners)
        places = b.Unsqueeze(b.Subtract(b.Multiply(b.Add(pixels, half), scale), half), [1])
        whole = b.Floor(places)
        part = b.Divide(b.Round(b.Multiply(b.Subtract(places, whole), _BICUBIC_STEPS)), _BICUBIC_STEPS)
        distance = b.Abs(b.Subtract(part, offsets.astype(F32)))
        near, far = (a + 2, -a - 3, 0, 1), (a, -5 * a, 8 * a, -4 * a)
        weights = polynomial(
            b, distance, [[outer, inner, inner, outer] for inner, outer in zip(near, far, strict=True)]
        )
        taps = b.Add(shape.as_int64(b, whole), offsets)
        inside = b.Minimum(b.Maximum(taps, 0), last)
        if half_pixel_centers:
            weights = b.Select(b.Equal(taps, inside), weights, 0)
            weights = b.Divide(weights, b.ReduceSum(weights, [1], keep_dims=True))
        x = b.ReduceSum(
            b.Multiply(b.Gather(x, inside, axis), b.Unsqueeze(weights, list(range(2, 5 - axis)))), [axis + 1]
        )
    return x


@translator("ResizeArea")
def resize_area(b: Translation, x: Tensor, size: Tensor, *, align_corners: bool = False) -> Tensor:
    """A new pixel is the mean of the old ones that it covers. The last old pixel reaches on for ever."""
    x = _floats(b, x)
    for axis in (1, 2):
        pixels, scale, last = _grid(b, x, size, axis, align_corners)
        begin, end = (b.Unsqueeze(b.Multiply(b.Add(pixels, side), scale), [1]) for side in (0, 1))
        old = _floats(b, positions(b, b.Add(last, 1)))
        covered_to = b.Select(b.Equal(old, _floats(b, last)), end, b.Minimum(end, b.Add(old, 1)))
        x = _mix(b, x, b.Divide(b.Relu(b.Subtract(covered_to, b.Maximum(begin, old))), scale), axis)
    return x


def _mix(b: Translation, x: Tensor, weights: Tensor, axis: int) -> Tensor:
    """Make each new pixel along `axis` from its row of weights for the old ones."""
    order = [0, 2, 1, 3] if axis == 1 else [0, 1, 2, 3]
    return b.Transpose(b.MatMul(weights, b.Transpose(x, order)), order)


@translator("ScaleAndTranslate")
def scale_and_translate(
    b: Translation,
    x: Tensor,
    size: Tensor,
    scales: Tensor,
    shifts: Tensor,
    *,
    kernel_type: str = "lanczos3",
    antialias: bool = True,
) -> Tensor:
    x = _floats(b, x)
    for axis in (1, 2):
        pixels, _, last = _grid(b, x, size, axis, False)
        count, step = b.Add(last, 1), b.Divide(1, b.Gather(scales, axis - 1, 0))
        places = b.Unsqueeze(b.Multiply(b.Subtract(b.Add(pixels, 0.5), b.Gather(shifts, axis - 1, 0)), step), [1])
        distance = b.Abs(b.Subtract(b.Add(_floats(b, positions(b, count)), 0.5), places))
        weights = _kernel(b, b.Divide(distance, b.Maximum(step, 1)) if antialias else distance, kernel_type)
        total = b.ReduceSum(weights, [1], keep_dims=True)
        is_inside = b.LogicalAnd(b.GreaterEqual(places, 0), b.LessEqual(places, _floats(b, count)))
        x = _mix(b, x, b.Select(b.LogicalAnd(is_inside, b.NotEqual(total, 0)), b.Divide(weights, total), 0), axis)
    return x


_CUBICS = {
    "keyscubic": ((1.5, -2.5, 0, 1), (-0.5, 2.5, -4, 2)),
    "mitchellcubic": ((7 / 6, -2, 0, 8 / 9), (-7 / 18, 2, -10 / 3, 16 / 9)),
}


def _kernel(b: Translation, distance: Tensor, name: str) -> Tensor:
    if name == "triangle":
        return b.Relu(b.Subtract(1, distance))
    if name == "gaussian":
        return b.Select(b.Less(distance, 1.5), b.Exp(b.Multiply(b.Multiply(distance, distance), -2)), 0)
    if name in _CUBICS:
        near, far = (polynomial(b, distance, coefficients) for coefficients in _CUBICS[name])
        return b.Select(b.Less(distance, 1), near, b.Select(b.Less(distance, 2), far, 0))
    if name not in ("lanczos1", "lanczos3", "lanczos5"):
        raise UnsupportedError(f"the kernel '{name}' is not supported")
    radius, angle = int(name[-1]), b.Multiply(distance, np.pi)
    lobes = b.Divide(
        b.Multiply(b.Multiply(b.Sin(angle), b.Sin(b.Divide(angle, radius))), radius), b.Multiply(angle, angle)
    )
    return b.Select(b.Greater(distance, radius), 0, b.Select(b.Greater(distance, 1e-3), lobes, 1))


@translator("CropAndResize")
def crop_and_resize(
    b: Translation,
    images: Tensor,
    boxes: Tensor,
    owners: Tensor,
    size: Tensor,
    *,
    method: str = "bilinear",
    extrapolation_value: float = 0,
) -> Tensor:
    """Each box is (y1, x1, y2, x2), where 0 and 1 are the centres of the first and last pixels."""
    rows, columns = (b.Unsqueeze(_samples(b, images, boxes, size, axis), [3 - axis]) for axis in (1, 2))
    height, width = (shape.sizes_of(b, images, axis) for axis in (1, 2))
    ends = [_floats(b, b.Subtract(count, 1)) for count in (height, width)]
    y, x = (b.Minimum(b.Maximum(places, 0), end) for places, end in zip((rows, columns), ends, strict=True))
    pixels = reshaped(b, _floats(b, images), -1, shape.sizes_of(b, images, 3))
    first_row = b.Multiply(b.Unsqueeze(shape.as_int64(b, owners), [1, 2]), height)

    def at(row: Tensor, column: Tensor) -> Tensor:
        start = b.Multiply(b.Add(first_row, shape.as_int64(b, row)), width)
        return b.Gather(pixels, b.Add(start, shape.as_int64(b, column)), 0)

    def between(low: Tensor, high: Tensor, places: Tensor) -> Tensor:
        return b.Add(low, b.Multiply(b.Subtract(high, low), b.Unsqueeze(b.Subtract(places, b.Floor(places)), [3])))

    if method == "nearest":
        crops = at(b.Floor(b.Add(y, 0.5)), b.Floor(b.Add(x, 0.5)))
    else:
        top, bottom = (between(at(row, b.Floor(x)), at(row, b.Ceiling(x)), x) for row in (b.Floor(y), b.Ceiling(y)))
        crops = between(top, bottom, y)
    return b.Select(b.Unsqueeze(b.LogicalAnd(b.Equal(y, rows), b.Equal(x, columns)), [3]), crops, extrapolation_value)


def _samples(b: Translation, images: Tensor, boxes: Tensor, size: Tensor, axis: int) -> Tensor:
    """For each box, where its new pixels lie along one axis of the image. A single one lies in the middle."""
    low, high = (b.Gather(boxes, [axis + side], 1) for side in (-1, 1))
    count, end = b.Gather(size, axis - 1, 0), _floats(b, b.Subtract(shape.sizes_of(b, images, axis), 1))
    step = b.Divide(b.Multiply(b.Subtract(high, low), end), _floats(b, b.Maximum(b.Subtract(count, 1), 1)))
    spread = b.Add(b.Multiply(low, end), b.Multiply(_floats(b, positions(b, count)), step))
    if count.scalar is not None and count.scalar > 1:
        return spread
    return b.Select(b.Greater(count, 1), spread, b.Multiply(b.Multiply(b.Add(low, high), 0.5), end))


@translator("AdjustContrastv2")
def adjust_contrast(b: Translation, x: Tensor, factor: Tensor) -> Tensor:
    mean = b.ReduceMean(x, [-3, -2], keep_dims=True)
    return b.Add(b.Multiply(b.Subtract(x, mean), cast(b, factor, x.dtype)), mean)
