"""Each entry of docs/runtime-limits.md, shown by a minimal IR that is built with OpenVINO alone.

A failure here means that the runtime has lost a limit, and the page should lose it too.
"""

import numpy as np
import pytest

import mo
from tests.oracles import CORE, onnx_model, ov
from tests.versions import openvino_module

ops = openvino_module("opset14")
INF, NAN, LARGEST = np.inf, np.nan, float(np.finfo(np.float32).max)


def run(build, values, dtype=np.float32):
    data = np.array(values, dtype)
    x = ops.parameter([-1] * data.ndim, dtype)
    model = ov.Model([build(x).output(0)], [x])
    return CORE.compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})(data)[0].tolist()


def max_pool(x):
    return ops.max_pool(x, [1], [1], [0], [0], [2])


def test_integers_are_held_in_32_signed_bits():
    assert run(ops.absolute, [-(2**40)], np.int64) != [2**40]
    assert run(lambda x: ops.maximum(x, np.uint32(1)), [2**31], np.uint32) != [2**31]


def test_f64_is_computed_in_f32():
    assert run(ops.negative, [1 + 2**-40], np.float64) == [-1]


def test_f64_loses_its_infinities():
    assert run(lambda x: ops.convert(x, np.float64), [INF]) == [LARGEST]


def test_integer_extremes_and_products_are_computed_in_f32():
    assert run(lambda x: ops.reduce_max(x, 0), [2**24 + 1, 1], np.int32) == 2**24
    assert run(lambda x: ops.matmul(x, x, False, False), [4097], np.int32) != 4097**2


def test_float_remainders_come_from_a_rounded_quotient():
    assert run(lambda x: ops.mod(x, np.float32(3)), [1e10]) != [1]


def test_nan_is_not_always_passed_on():
    assert run(ops.relu, [NAN]) == [0]
    assert run(lambda x: ops.reduce_max(x, 0), [NAN, 1]) == 1


def test_max_pool_never_yields_negative_infinity():
    assert run(max_pool, [[[-INF, -INF]]]) == [[[-LARGEST]]]


@pytest.mark.parametrize("shape", [(0, 1, 2), (1, 1, 1)])
def test_pooling_needs_a_batch_and_a_whole_window(shape):
    with pytest.raises(RuntimeError, match=r"Batch size is zero|larger than the data"):
        run(max_pool, np.zeros(shape))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("(int64[N] x) => (y) <int64 big = {4294967311}> { y = Mul(x, big) }", "32 bits"),
        ("(int64[N] x, int64 n) => (y) <int64 even = {1000000}> { p = Mul(x, even) y = Mod(p, n) }", "32 bits"),
    ],
)
def test_what_is_bound_to_meet_a_limit_is_refused(text, cause):
    with pytest.raises(mo.UnsupportedError, match=cause):
        mo.convert_model(onnx_model(text))
