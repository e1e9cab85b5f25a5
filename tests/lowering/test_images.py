"""Convolution, pooling, resizing, sampling and suppression, against stated values."""

import numpy as np
import pytest

from mo.error import Error
from mo.lowering.convolution import convolution_gradient, convolve, convolve_deformed, convolve_transposed
from mo.lowering.nms import non_max_suppression
from mo.lowering.patches import fold, unfold
from mo.lowering.pooling import average_pool, lp_pool, max_pool, max_unpool
from mo.lowering.regions import crop_and_resize, roi_align, roi_pool
from mo.lowering.resampling import Goal, Method
from mo.lowering.resize import resize, to_fit, to_scales
from mo.lowering.sampling import affine_grid, grid_sample
from mo.lowering.windows import Window

from .formulas import check_formula, compiled, graph_for, layers_of


def floats(values):
    return np.array(values, np.float32)


ROW, TAPS = floats([[[1, 2, 3, 4, 5]]]), floats([[[1, 10]]])
PLANE = np.arange(16, dtype=np.float32).reshape(1, 1, 4, 4)


@pytest.mark.parametrize(
    ("window", "want"),
    [
        (Window.of(1), [21, 32, 43, 54]),
        (Window.of(1, dilations=[2], pads_begin=[1]), [20, 31, 42, 53]),
        (Window.of(1, auto_pad="same_lower"), [10, 21, 32, 43, 54]),
        (Window.of(1, strides=[2], auto_pad="same_upper"), [21, 43, 5]),
    ],
)
def test_convolution(window, want):
    check_formula(lambda b, x, taps: convolve(b, x, taps, window), ROW, TAPS, want=[[want]])


def test_depthwise_convolution_with_channels_last_and_a_bias():
    def formula(b, x, weights, bias):
        return convolve(b, x, weights, Window.of(1), bias, groups=2, channels_last=True)

    x, weights = floats([[[1, 4], [2, 5], [3, 6]]]), floats([[[1, 1]], [[1, -1]]])
    check_formula(formula, x, weights, floats([10, 20]), want=[[[13, 19], [15, 19]]])


@pytest.mark.parametrize(
    ("window", "extra", "want"),
    [
        (Window.of(1, [2], pads_begin=[1]), [1], [10, 102, 20, 200, 0]),
        (Window.of(1, [2], auto_pad="same_upper"), None, [1, 10, 102, 20]),
        (Window.of(1, [2], auto_pad="same_lower"), None, [10, 102, 20, 200]),
    ],
)
def test_transposed_convolution(window, extra, want):
    def formula(b, x, taps):
        return convolve_transposed(b, x, taps, window, output_padding=extra)

    check_formula(formula, floats([[[1, 2]]]), floats([[[1, 10, 100]]]), want=[[want]])


def test_a_gradient_has_zeros_where_no_window_reached():
    def formula(b, x, taps):
        return convolution_gradient(b, x, taps, Window.of(1, [2]), b.const([5]))

    check_formula(formula, floats([[[1, 2]]]), TAPS, want=[[[1, 10, 2, 20, 0]]])


def test_deformed_convolution():
    def formula(b, x):
        offsets = b.const(np.broadcast_to(floats([0, 0.5]).reshape(1, 2, 1, 1), (1, 2, 2, 2)).copy())
        return convolve_deformed(b, x, b.const(floats([[[[2]]]])), Window.of(2, [2, 2]), offsets)

    check_formula(formula, PLANE, want=[[[[1, 5], [17, 21]]]])


def test_folding_adds_up_what_unfolding_repeats():
    def formula(b, x):
        kernel, window = b.const([3]), Window.of(1, pads_end=[1])
        return fold(b, unfold(b, x, kernel, window)[0], b.const([1, 1]), b.const([5]), kernel, window)

    check_formula(formula, ROW, want=[[[1, 4, 9, 12, 10]]])


SAME, PADDED = Window.of(1, [2], auto_pad="same_lower"), Window.of(1, [3], pads_begin=[1])


@pytest.mark.parametrize(
    ("formula", "want"),
    [
        (lambda b, x: max_pool(b, x, [2], Window.of(1, [2]), ceil_mode=True), [2, 4, 5]),
        (lambda b, x: max_pool(b, x, [2], SAME)[1], [0, 2, 4]),
        (lambda b, x: average_pool(b, x, [2], SAME), [1, 2.5, 4.5]),
        (lambda b, x: average_pool(b, x, [2], SAME, count_padding=True), [0.5, 2.5, 4.5]),
        (lambda b, x: average_pool(b, x, [4], PADDED, ceil_mode=True, count_padding=True), [1.5, 4]),
        (lambda b, x: average_pool(b, x, [2], Window.of(1, None, [2], [1], [1])), [2, 2, 3, 4, 4]),
        (lambda b, x: lp_pool(b, x, [2], Window.of(1, [2]), 2), [5**0.5, 5]),
        (lambda b, x: max_unpool(b, *max_pool(b, x, [2], Window.of(1, [2])), b.const([1, 1, 5])), [0, 2, 0, 4, 0]),
    ],
)
def test_pooling(formula, want):
    check_formula(formula, ROW, want=[[want]])


def test_a_kernel_must_fit_its_window():
    with pytest.raises(Error, match="must hold 1 positive sizes"):
        layers_of(lambda b, x: max_pool(b, x, [0], Window.of(1)), ROW)


@pytest.mark.parametrize(
    ("method", "size", "want"),
    [
        (Method("nearest", "asymmetric", "floor"), 7, [1, 1, 2, 3, 3, 4, 5]),
        (Method("nearest", "tf_half_pixel_for_nn", "floor", by_step=True), 2, [2, 4]),
        (Method("linear"), 2, [1.75, 4.25]),
        (Method("linear", "align_corners"), 3, [1, 3, 5]),
        (Method("linear", antialias=True, exclude_outside=True), 1, [3]),
        (Method("cubic", cubic_coeff_a=-0.5), 2, [1.7265625, 4.2734375]),
        (Method("area"), 2, [1.8, 4.2]),
    ],
)
def test_resize(method, size, want):
    check_formula(lambda b, x: resize(b, x, Goal([2], b.const([size])), method), ROW, want=[[want]])
    check_formula(lambda b, x: resize(b, x, Goal([0], b.const([size])), method), ROW[0, 0], want=want)


def test_a_scale_samples_an_axis_that_keeps_its_size():
    def formula(b, x):
        return resize(b, x, to_scales(b, x, [2], b.const([1.125])), Method("nearest", "asymmetric", "floor"))

    check_formula(formula, ROW, want=[[[1, 1, 2, 3, 4]]])


@pytest.mark.parametrize(("covers", "want"), [(False, [2, 2]), (True, [7, 7])])
def test_fitting_a_box(covers, want):
    check_formula(lambda b, x: to_fit(b, x, [2, 3], b.const([2, 7]), covers).sizes, PLANE, want=want)


@pytest.mark.parametrize("image", [ROW, ROW[None], ROW[None, None]], ids=np.shape)
def test_sampling_at_a_grid_that_halves(image):
    def formula(b, x, theta):
        grid = affine_grid(b, theta, [b.const(size) for size in image.shape[2:]], True)
        return grid_sample(b, x, grid, "linear", "zeros", True)

    theta = np.eye(image.ndim - 2, image.ndim - 1, dtype=np.float32)[None] / 2
    check_formula(formula, image, theta, want=np.reshape([2, 2.5, 3, 3.5, 4], image.shape))


@pytest.mark.parametrize(
    ("formula", "region", "want"),
    [
        (lambda b, x, r: roi_pool(b, x, r, [1, 2], 1.0), [0, 0, 0, 3, 1], [5, 7]),
        (lambda b, x, r: roi_align(b, x, r, b.const([0]), [1, 2], 0.5), [0, 0, 4, 2], [2.5, 3.5]),
        (lambda b, x, r: roi_align(b, x, r, b.const([0]), [1, 2], 1.0, half_pixel=True), [1, 1, 1, 3], [0, 0]),
        (lambda b, x, r: roi_align(b, x, r, b.const([0]), [1, 2], 1.0, largest=True), [0, 0, 2, 1], [1.25, 1.5]),
    ],
)
def test_regions(formula, region, want):
    check_formula(formula, PLANE, floats([region]), want=[[[want]]])


@pytest.mark.parametrize(("nearest", "want"), [(False, [6.75, 8.625, -1]), (True, [9, 11, -1])])
def test_crop_and_resize(nearest, want):
    def formula(b, x, boxes):
        return crop_and_resize(b, x, boxes, b.const([0]), b.const([1, 3]), nearest=nearest, fill=-1)

    check_formula(formula, PLANE.reshape(1, 4, 4, 1), floats([[0, 0.25, 1, 1.5]]), want=np.reshape(want, (1, 1, 3, 1)))


@pytest.mark.parametrize(("overlap", "kept"), [(0.5, [0, 1, 2]), (0.49, [0, 2]), (0, [0, 2])])
def test_suppression_spares_an_overlap_at_its_threshold(overlap, kept):
    def formula(b, boxes, scores, limit):
        return non_max_suppression(b, boxes, scores, b.const(9), limit)[0]

    boxes = floats([[[0, 0, 1, 1], [0, 0, 1, 2], [5, 5, 6, 6]]])
    check_formula(formula, boxes, floats([[[3, 2, 1]]]), floats(overlap), want=[[0, 0, box] for box in kept])


def test_crops_of_a_wide_image_at_the_default_precision_and_of_no_boxes():
    def formula(b, x, boxes, owners):
        crops = crop_and_resize(b, x, boxes, owners, b.const([2, 3]))
        return convolve(b, crops, b.const(np.ones((1, 1, 1, 1), np.float32)), Window.of(2), channels_last=True)

    feed = [floats(np.arange(1001) % 7).reshape(1, 1, -1, 1), floats([[0, 0.601, 1, 0.905]]), np.int32([0])]
    run = compiled(graph_for(formula, *feed), {})
    np.testing.assert_allclose(run(feed)[0].ravel(), [601 % 7, 753 % 7, 905 % 7] * 2, atol=0.05)
    assert run([feed[0], feed[1][:0], feed[2][:0]])[0].shape == (0, 2, 3, 1)
