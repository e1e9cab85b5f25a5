"""Convolution, pooling, resizing and detection, against TensorFlow."""

from itertools import product

import numpy as np
import pytest

import mo
from tests.front.tf.oracle import cases, check, floats, freeze, ints, tf
from tests.narrowing import at_low_precision
from tests.oracles import layers, noise

pytestmark = pytest.mark.tensorflow
raw = tf.raw_ops
IMAGE, VOLUME = "N,H,W,4", "N,H,W,6,2"
PADDINGS = ("SAME", "VALID")
WINDOWS = list(product([(1, 1), (2, 3), (4, 4)], [(1, 1), (2, 2), (3, 2)], PADDINGS))


def transposed(x):
    """Each transposed convolution restores the shape of `x`, which its strides need not divide."""
    results = []
    for kernel, strides, padding in WINDOWS:
        small = tf.nn.conv2d(x, noise(*kernel, 4, 2), strides, padding)
        results.append(tf.nn.conv2d_transpose(small, noise(*kernel, 4, 2), tf.shape(x), strides, padding))
    return results


def upsampled(x):
    sizes = tf.shape(x) * [1, 2, 2, 1]
    return [tf.nn.conv2d_transpose(x, noise(width, width, 4, 4), sizes, 2, "SAME") for width in (1, 2, 3, 4)]


def batch_norm(x, op=raw.FusedBatchNormV3, **settings):
    terms = {"scale": noise(4), "offset": noise(4, seed=1), "mean": noise(4, seed=2), "variance": noise(4) ** 2}
    return op(x=x, **terms, **settings)[: 3 if settings.get("is_training", True) else 1]


@cases(
    conv=(lambda x: [tf.nn.conv2d(x, noise(*kernel, 4, 3), *window) for kernel, *window in WINDOWS], IMAGE),
    explicit=(lambda x: tf.nn.conv2d(x, noise(3, 3, 4, 2), 2, [[0, 0], [1, 2], [0, 3], [0, 0]]), IMAGE),
    dilated=(
        lambda x: [tf.nn.conv2d(x, noise(3, 2, 4, 2), 1, padding, dilations=[2, 3]) for padding in PADDINGS],
        IMAGE,
    ),
    grouped=(lambda x: tf.nn.conv2d(x, noise(3, 3, 2, 6), 1, "SAME"), IMAGE),
    computed_weights=(lambda x, weights: tf.nn.conv2d(x, weights, 2, "SAME"), IMAGE, "3,3,4,2"),
    open_kernel=(
        lambda x, weights: [
            tf.nn.conv2d(x, weights, 2, "SAME"),
            tf.nn.conv2d(x, weights[:, :, :2], 1, "VALID"),
            tf.nn.depthwise_conv2d(x, weights, [1] * 4, "SAME"),
            tf.nn.conv2d_transpose(x[:, ::2, ::2, :2], weights, tf.shape(x), 2, "SAME"),
        ],
        IMAGE,
        "T,N,4,2",
    ),
    conv1d=(lambda x: tf.nn.conv1d(x, noise(3, 4, 2), 2, "SAME"), "N,H,4"),
    conv3d=(lambda x: tf.nn.conv3d(x, noise(3, 2, 3, 2, 3), [1, 2, 1, 2, 1], "SAME"), VOLUME),
    batches=(lambda x: tf.nn.conv2d(x, noise(3, 3, 4, 2), 1, "SAME"), "N,T,H,W,4"),
    depthwise=(lambda x: [tf.nn.depthwise_conv2d(x, noise(3, 3, 4, n), [1, n, n, 1], "SAME") for n in (1, 2)], IMAGE),
    transposed=(transposed, IMAGE),
    upsampled=(upsampled, IMAGE),
    transposed3d=(
        lambda x: tf.nn.conv3d_transpose(x, noise(3, 3, 3, 2, 2), tf.shape(x) * [1, 2, 2, 2, 1], 2, "SAME"),
        VOLUME,
    ),
    depthwise_transposed=(
        lambda x: tf.nn.depthwise_conv2d_backprop_input(
            tf.shape(x) * [1, 2, 2, 1], noise(3, 3, 4, 1), x, [1, 2, 2, 1], "SAME"
        ),
        IMAGE,
    ),
    padded=(
        lambda x: raw.FusedPadConv2D(
            input=x,
            paddings=[[0, 0], [1, 1], [2, 0], [0, 0]],
            filter=noise(3, 3, 4, 2),
            mode="REFLECT",
            strides=[1] * 4,
            padding="VALID",
        ),
        "1,H,W,4",
    ),
    max_pool=(lambda x: [tf.nn.max_pool2d(x, *window) for window in WINDOWS], IMAGE),
    avg_pool=(lambda x: [tf.nn.avg_pool2d(x, *window) for window in WINDOWS], IMAGE),
    pool3d=(lambda x: [tf.nn.max_pool3d(x, 3, 2, "SAME"), tf.nn.avg_pool3d(x, 3, 2, "SAME")], VOLUME),
    pool_v2=(lambda x: raw.MaxPoolV2(input=x, ksize=[1, 3, 3, 1], strides=[1, 2, 2, 1], padding="SAME"), IMAGE),
    argmax=(
        lambda x: [tf.nn.max_pool_with_argmax(x, 3, 2, "SAME", include_batch_in_index=flag) for flag in (False, True)],
        IMAGE,
    ),
    patches=(
        lambda x: [
            tf.image.extract_patches(x, [1, 3, 2, 1], [1, 2, 3, 1], [1, 1, 2, 1], padding) for padding in PADDINGS
        ],
        IMAGE,
    ),
    dilation=(lambda x: tf.nn.dilation2d(x, noise(3, 2, 4), [1, 2, 1, 1], "SAME", "NHWC", [1, 1, 2, 1]), IMAGE),
    batch_norm=(
        lambda x: [
            batch_norm(x, op, is_training=False)
            for op in (raw.FusedBatchNorm, raw.FusedBatchNormV2, raw.FusedBatchNormV3)
        ],
        IMAGE,
    ),
    training_norm=(lambda x: [batch_norm(x), batch_norm(x, exponential_avg_factor=0.3)], IMAGE),
    first_norm=(lambda x: [batch_norm(x, data_format="NCHW", is_training=flag) for flag in (False, True)], "N,4,H,W"),
    lrn=(lambda x: [tf.nn.lrn(x, 1, 2, 0.3, 0.75), tf.nn.lrn(x)], IMAGE),
    depth=(lambda x: [tf.nn.depth_to_space(x, 2), tf.nn.space_to_depth(tf.tile(x, [1, 2, 2, 1]), 2)], "N,H,W,8"),
    contrast=(lambda x: tf.image.adjust_contrast(x, 1.5), IMAGE),
)
def test_windows(case, dynamic):
    check(*case, dynamic=dynamic, tolerance=3e-4)


def through_batch(x):
    paddings, crops = tf.required_space_to_batch_paddings(tf.shape(x)[1:3], [2, 3], [[1, 0], [2, 2]])
    blocks = tf.space_to_batch(x, [2, 3], paddings)
    return [blocks, tf.batch_to_space(tf.nn.relu(blocks), [2, 3], crops)]


@cases(
    blocks=(through_batch, IMAGE),
    square=(
        lambda x: raw.BatchToSpace(
            input=-raw.SpaceToBatch(input=x, paddings=[[1, 1], [0, 2]], block_size=2),
            crops=[[0, 1], [1, 0]],
            block_size=2,
        ),
        "N,4,6,3",
    ),
    pooling=(lambda x: tf.nn.pool(x, [2, 2], "MAX", dilations=[2, 2]), IMAGE),
)
def test_space_to_batch(case, dynamic):
    check(*case, dynamic=dynamic)


def atrous(x, weights, rates, padding):
    def convolve(blocks, _, padding):
        return tf.nn.convolution(blocks, weights, padding=padding)

    return tf.nn.with_space_to_batch(x, rates, padding, convolve, weights.shape)


@cases(
    same=(lambda x: atrous(x, noise(3, 3, 4, 2), [2, 3], "SAME"), IMAGE),
    valid=(lambda x: atrous(x, noise(3, 2, 4, 2), [2, 3], "VALID"), IMAGE),
    depthwise=(lambda x: tf.nn.depthwise_conv2d(x, noise(3, 3, 4, 1), [1] * 4, "SAME", dilations=[2, 2]), IMAGE),
    sequence=(lambda x: atrous(x, noise(3, 4, 2), [4], "SAME"), "N,H,4"),
)
def test_a_convolution_of_blocks_is_one_dilated_convolution(case, dynamic):
    found = layers(check(*case, dynamic=dynamic))
    assert not {"Pad", "Slice", "ShapeOf"} & set(found)


def resized(op):
    def apply(x):
        sizes = ([5, 17], [1, 1], tf.shape(x)[1:3] * 2, tf.shape(x)[1:3] * 3, tf.shape(x)[1:3] // 2)
        modes = [{}, {"align_corners": True}, *([] if op is raw.ResizeArea else [{"half_pixel_centers": True}])]
        return [op(images=x, size=size, **mode) for size in sizes for mode in modes]

    return apply


def filtered(x):
    methods = ("bilinear", "bicubic", "lanczos3", "lanczos5", "gaussian", "mitchellcubic")
    return [tf.image.resize(x, [4, 17], method, antialias=True) for method in methods]


def cropped(x, boxes):
    owners = tf.range(tf.shape(boxes)[0]) % tf.shape(x)[0]
    return [
        tf.image.crop_and_resize(x, boxes, owners, size, method, 7)
        for size in ([3, 4], [1, 2])
        for method in ("bilinear", "nearest")
    ]


@cases(
    bilinear=(resized(raw.ResizeBilinear), IMAGE),
    nearest=(resized(raw.ResizeNearestNeighbor), IMAGE),
    bicubic=(resized(raw.ResizeBicubic), IMAGE),
    area=(resized(raw.ResizeArea), IMAGE),
    filtered=(filtered, IMAGE),
    pixels=(
        lambda x: [tf.image.resize(x, [5, 9], method) for method in ("bilinear", "nearest")],
        ints(IMAGE, 0, 256, np.uint8),
    ),
    computed_size=(
        lambda x, size: [tf.image.resize(x, size, method) for method in ("bilinear", "nearest")],
        IMAGE,
        ints("2", 1, 20),
    ),
    crops=(cropped, IMAGE, floats("T,4", -0.2, 1.2)),
    whole_crop=(lambda x: tf.image.crop_and_resize(x, [[0.0, 0, 1, 1]], [0], [5, 9]), IMAGE),
)
def test_resizing(case, dynamic):
    check(*case, dynamic=dynamic, tolerance=3e-4)


def suppressed(boxes, scores):
    given = {"boxes": boxes, "scores": scores, "max_output_size": 6, "iou_threshold": 0.2}
    return [
        raw.NonMaxSuppression(**given),
        raw.NonMaxSuppressionV2(**given),
        raw.NonMaxSuppressionV3(**given, score_threshold=0.3),
        raw.NonMaxSuppressionV3(**given, score_threshold=9.0),
        raw.NonMaxSuppressionV3(**{**given, "scores": tf.round(scores)}, score_threshold=0.0),
        raw.NonMaxSuppressionV4(**given, score_threshold=0.3, pad_to_max_output_size=True),
        raw.NonMaxSuppressionV5(**given, score_threshold=-np.inf, soft_nms_sigma=0.0),
    ]


def combined(boxes, scores):
    return [
        tf.image.combined_non_max_suppression(boxes, scores, 2, 9, 0.3, threshold, pad_per_class=pad, clip_boxes=pad)
        for threshold, pad in [(0.4, False), (-np.inf, True), (9.0, False)]
    ]


@cases(
    plain=(suppressed, floats("H,4", 0, 1), "H"),
    soft=(
        lambda boxes, scores: tf.image.non_max_suppression_with_scores(boxes, scores, 6, 0.2, 0.1, 0.5),
        floats("H,4", 0, 1),
        floats("H", 0, 1),
    ),
    shared_boxes=(combined, floats("N,H,1,4", -0.2, 1.2), "N,H,3"),
    own_boxes=(combined, floats("N,H,3,4", -0.2, 1.2), "N,H,3"),
)
def test_suppression(case, dynamic):
    check(*case, dynamic=dynamic)


def test_an_overlap_at_its_threshold_stays():
    boxes = np.float32([[0, 0, 1, 1], [0, 0, 1, 2], [5, 5, 6, 6]])
    check(lambda s: [tf.image.non_max_suppression(boxes, s, 3, overlap) for overlap in (0.5, 0.0, 0.4)], "3")


def test_nearest_pixels_at_ties():
    """At these sizes a multiple of old / new in f32 falls just short of the border between two pixels."""
    sizes = [(2, 41), (14, 46), (26, 22), (6, 37), (30, 29)]
    modes = [{}, {"align_corners": True}, {"half_pixel_centers": True}]

    def apply(x):
        parts = [(x[:, :, :old], [2, new]) for old, new in sizes]
        return [raw.ResizeNearestNeighbor(images=part, size=size, **mode) for part, size in parts for mode in modes]

    check(lambda x: apply(tf.tile(x, [1, 1, 4, 1])), "1,2,W,1")
    check(apply, "1,2,32,1", dynamic=False)


@pytest.mark.parametrize(
    ("function", "layer"),
    [
        (lambda x: tf.nn.conv2d(x, noise(3, 3, 2, 6), 2, "SAME"), "GroupConvolution"),
        (lambda x: tf.nn.conv2d_transpose(x, noise(3, 3, 2, 4), [2, 14, 15, 2], 2, "SAME"), "ConvolutionBackpropData"),
        (lambda x: tf.image.resize(x, [14, 24], "nearest"), "Interpolate"),
    ],
)
def test_fixed_sizes_get_the_runtimes_own_op(function, layer):
    assert layers(check(function, IMAGE, dynamic=False)) == {layer: 1, "Transpose": 2}


BOXES = np.float32([[0, 0.1013, 1, 0.9027], [0.2, 0.7, 0.8, 0.3]])
WIDE = {
    "nearest": lambda x, boxes: tf.image.resize(x, [5, 531], "nearest"),
    "bilinear": lambda x, boxes: tf.image.resize(x, [5, 531]),
    "bicubic": lambda x, boxes: tf.image.resize(x, [5, 531], "bicubic"),
    "area": lambda x, boxes: tf.image.resize(x, [3, 531], "area"),
    "lanczos": lambda x, boxes: tf.image.resize(x, [3, 531], "lanczos3", antialias=True),
    "crop": lambda x, boxes: tf.image.crop_and_resize(x, boxes, [0, 0], [3, 300]),
    "nearest_crop": lambda x, boxes: tf.image.crop_and_resize(x, boxes, [0, 0], [3, 300], "nearest"),
}


@pytest.mark.parametrize("sizes", [[1, 4, 700, 2], [None, 4, 700, 2], [None, None, None, 2]], ids=str)
@pytest.mark.parametrize("name", WIDE)
def test_wide_images_at_low_precision(name, sizes):
    def mixed(x):
        return tf.nn.conv2d(x, np.float32([[[[0, 1], [1, 0]]]]), 1, "VALID")

    def function(x, boxes):
        return mixed(WIDE[name](mixed(x), boxes))

    graph = freeze(function, [tf.TensorSpec(sizes, name="x"), tf.TensorSpec([2, 4], name="boxes")]).graph
    feed = {"x:0": noise(1, 4, 700, 2), "boxes:0": BOXES}
    want = function(*feed.values()).numpy()
    for compiled in at_low_precision(mo.convert_model(graph.as_graph_def())):
        got = compiled({fed.any_name: feed[fed.any_name] for fed in compiled.inputs})[0]
        np.testing.assert_allclose(got, want, rtol=0, atol=0.02 * abs(want).max())
