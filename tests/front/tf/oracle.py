"""Small graphs from Python functions, and their answers in TensorFlow and in the OpenVINO runtime."""

from typing import NamedTuple

import numpy as np
import pytest

import mo
from tests.oracles import assert_same, compile_ir

tf = pytest.importorskip("tensorflow")

# What the letters in a shape stand for, in each feed.
SIZES = ({"N": 2, "H": 7, "W": 8, "T": 5}, {"N": 1, "H": 12, "W": 9, "T": 1}, {"N": 3, "H": 10, "W": 13, "T": 6})


class Feed(NamedTuple):
    """Random input of a shape such as "N,H,W,3". It is normal noise unless it has a range."""

    shape: str
    dtype: type = np.float32
    low: float | None = None
    high: float | None = None

    def sizes(self, letters):
        return [int(size) if size.isdigit() else letters.get(size) for size in self.shape.split(",") if size]

    def draw(self, letters, rng):
        sizes = self.sizes(letters)
        values = rng.standard_normal(sizes) if self.low is None else rng.uniform(self.low, self.high, sizes)
        return np.asarray(values if np.dtype(self.dtype).kind == "f" else np.floor(values)).astype(self.dtype)


def ints(shape, low, high, dtype=np.int32):
    return Feed(shape, dtype, low, high)


def floats(shape, low, high):
    return Feed(shape, np.float32, low, high)


def flags(shape):
    return Feed(shape, np.bool_, 0, 2)


def freeze(function, specs, **options):
    from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2

    traced = tf.function(lambda *inputs: tf.nest.flatten(function(*inputs)), autograph=False)
    return convert_variables_to_constants_v2(
        traced.get_concrete_function(*specs), **{"lower_control_flow": False, **options}
    )


def check(function, *feeds, dynamic=True, tolerance=1e-4, frozen=True, **freezing):
    """Require TensorFlow's answers from the IR, in each setting of the sizes that it admits. Returns the model."""
    feeds = [Feed(feed) if isinstance(feed, str) else feed for feed in feeds]
    specs = [
        tf.TensorSpec(feed.sizes({} if dynamic else SIZES[0]), feed.dtype, f"x{i}") for i, feed in enumerate(feeds)
    ]
    traced = tf.function(lambda *inputs: tf.nest.flatten(function(*inputs)), autograph=False)
    traced = traced.get_concrete_function(*specs)
    graph = (freeze(function, specs, **freezing) if frozen else traced).graph
    return _compare(graph, graph.outputs, lambda *x: traced(*map(tf.constant, x)), feeds, dynamic, tolerance)


def check_session(function, *feeds, dynamic=True, tolerance=1e-4):
    """`check` for a graph that is built as in TF1, with its control flow."""
    v1, feeds = tf.compat.v1, [Feed(feed) if isinstance(feed, str) else feed for feed in feeds]
    v1.disable_control_flow_v2()
    try:
        with tf.Graph().as_default() as graph:
            sizes = {} if dynamic else SIZES[0]
            inputs = [v1.placeholder(feed.dtype, feed.sizes(sizes), f"x{i}") for i, feed in enumerate(feeds)]
            outputs = [tf.identity(y) for y in tf.nest.flatten(function(*inputs))]
    finally:
        v1.enable_control_flow_v2()
    with v1.Session(graph=graph) as session:
        return _compare(graph, outputs, session.make_callable(outputs, inputs), feeds, dynamic, tolerance)


def _compare(graph, outputs, oracle, feeds, dynamic, tolerance):
    converted = mo.convert_model(graph.as_graph_def(), compress_to_fp16=False)
    compiled, rng = compile_ir(converted), np.random.default_rng(0)
    for letters in SIZES if dynamic else SIZES[:1] * 2:
        arrays = [feed.draw(letters, rng) for feed in feeds]
        got = compiled({f"x{i}:0": array for i, array in enumerate(arrays)})
        for output, want in zip(outputs, oracle(*arrays), strict=True):
            assert_same(got[output.name], np.asarray(want), tolerance, output.name)
    return converted


def cases(**table):
    """Run a test on each entry, `name=(function, *feeds)`, with static and with dynamic shapes."""

    def mark(test):
        test = pytest.mark.parametrize("dynamic", [False, True], ids=["static", "dynamic"])(test)
        return pytest.mark.parametrize("case", table.values(), ids=table)(test)

    return mark
