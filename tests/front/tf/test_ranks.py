"""Placeholders of unknown shape, which take their ranks from their readers."""

import numpy as np
import openvino as ov
import pytest

import mo
from tests.front.tf.oracle import tf
from tests.oracles import assert_same, compile_ir, noise

pytestmark = pytest.mark.tensorflow

IMAGES, ROWS, ONES = noise(2, 5, 6, 3), noise(2, 3), np.ones(3, np.float32)


def doubled(x, count):
    return tf.while_loop(lambda i, _: i < count, lambda i, y: (i + 1, y * 2), [0, x])[1]


def matrix(x):
    return tf.ensure_shape(x, [None, 3])


CASES = {
    "convolution": (lambda x: tf.nn.conv2d(x - ONES, noise(3, 3, 3, 4), 1, "SAME"), IMAGES),
    "resizing": (lambda x, size: tf.raw_ops.ResizeBilinear(images=x, size=size), IMAGES, np.int32([4, 3])),
    "normalization": (lambda x: tf.compat.v1.nn.fused_batch_norm(x, *[ONES] * 4, is_training=False)[0], IMAGES),
    "tile": (lambda x: tf.tile(x, [1, 2]), ROWS),
    "top_k": (lambda x, k: tf.math.top_k(matrix(x), k)[0], ROWS, np.array(2, np.int32)),
    "suppression": (lambda x, s, t: tf.image.non_max_suppression(x, s, 3, t), noise(5, 4), noise(5), np.float32(0.5)),
    "condition": (lambda x, flag: tf.cond(flag, lambda: x * 2, lambda: x + 1) + matrix(x), ROWS, np.array(True)),
    "loop": (lambda x, count: doubled(matrix(x), count), ROWS, np.array(3, np.int32)),
}


@pytest.mark.parametrize("name", CASES)
def test_a_placeholder_takes_its_rank_from_its_readers(name):
    (function, *arrays), v1 = CASES[name], tf.compat.v1
    v1.disable_control_flow_v2()
    try:
        with tf.Graph().as_default() as graph:
            inputs = [v1.placeholder(array.dtype) for array in arrays]
            output = tf.identity(function(*inputs))
    finally:
        v1.enable_control_flow_v2()
    compiled = compile_ir(mo.convert_model(graph.as_graph_def(), output=output.name, compress_to_fp16=False))
    feed = {x.name: np.asarray(array) for x, array in zip(inputs, arrays, strict=True)}
    with v1.Session(graph=graph) as session:
        assert_same(compiled(feed)[0], session.run(output, feed))


def test_a_while_converts_with_a_count_of_unknown_rank():
    traced = tf.function(doubled).get_concrete_function(tf.TensorSpec([2, 3]), tf.TensorSpec(None, tf.int32))
    model = mo.convert_model(traced).to_openvino()
    model.reshape({1: []})
    assert_same(ov.compile_model(model, "CPU")([ROWS, np.array(3, np.int32)])[0], ROWS * 8)
