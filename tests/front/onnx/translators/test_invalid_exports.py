"""Files that break ONNX's rules convert as they were meant or are refused."""

import numpy as np
import pytest

import mo
from tests.oracles import assert_same, compile_ir, noise, onnx_model

PRELU = "(float[N,3,4,5] x) => (y) { y = PRelu(x, slope) }"


def test_slopes_that_fit_only_the_channels():
    x, slope = noise(2, 3, 4, 5), noise(3)
    got = compile_ir(mo.convert_model(onnx_model(PRELU, slope=slope)))(x)["y"]
    assert_same(got, np.where(x < 0, x * slope[:, None, None], x))


def test_slopes_that_fit_nothing():
    with pytest.raises(mo.Error, match="5 and 7"):
        mo.convert_model(onnx_model(PRELU, slope=noise(7)))


def test_a_single_update_as_a_vector():
    model = onnx_model("(float[N] x, float[1] v) => (y) { y = ScatterND(x, at, v) }", at=[2])
    got = compile_ir(mo.convert_model(model))({"x": np.zeros(4, np.float32), "v": np.float32([5])})["y"]
    assert got.tolist() == [0, 0, 5, 0]
