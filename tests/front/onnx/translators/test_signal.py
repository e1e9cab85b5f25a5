import numpy as np
import pytest

import mo
from tests.front.onnx.translators.single_ops import Stored, check_op, op_model
from tests.oracles import assert_same, check, compile_ir, noise


@pytest.mark.parametrize("length", [None, Stored(4), np.array(9), Stored(1)])
@pytest.mark.parametrize(("parts", "inverse", "onesided"), [(1, 0, 0), (1, 0, 1), (2, 0, 0), (2, 1, 0), (1, 1, 0)])
def test_dft(length, parts, inverse, onesided):
    check_op("DFT", noise(2, 6, 3, parts), length, inverse=inverse, onesided=onesided, opset=17, tolerance=1e-3)


def test_the_axis_of_a_dft_may_be_an_input():
    model, feed = op_model("DFT", noise(2, 5, 4, 1), None, np.array(0), onesided=1, opset=20)
    check(model, *(feed | {"in2": np.array(axis)} for axis in (0, 1, -2)), tolerance=1e-3)


@pytest.mark.parametrize(
    ("parts", "onesided", "operands"),
    [
        (1, 1, [noise(10)]),
        (1, 0, [None, np.array(8)]),
        (2, 0, [None, Stored(6)]),
        (1, 1, [Stored(noise(16)), Stored(16)]),
    ],
)
def test_stft(parts, onesided, operands):
    check_op("STFT", noise(1, 37, parts), Stored(3), *operands, onesided=onesided, opset=17, tolerance=1e-3)


@pytest.mark.parametrize("op", ["HannWindow", "HammingWindow", "BlackmanWindow"])
def test_windows(op):
    check_op(op, np.array(9), periodic=0, opset=17)


@pytest.mark.parametrize("form", [np.asarray, Stored])
@pytest.mark.parametrize("sizes", [(8, 16, 8192, 0, 4096), (80, 400, 16000, 20, 7600), (40, 512, 22050, 125, 8000)])
def test_mel_weight_matrix(form, sizes):
    operands = [*map(np.int64, sizes[:3]), *map(np.float32, sizes[3:])]
    check(*op_model("MelWeightMatrix", *map(form, operands), opset=17))


@pytest.mark.parametrize("length", [None, np.array(4), np.array(9), np.array(15)])
def test_half_a_spectrum_gives_a_real_signal(length):
    x = noise(2, 6, 2)
    model, feed = op_model("DFT", x, length, inverse=1, onesided=1, opset=20, dynamic=True)
    want = np.fft.irfft(x[..., 0] + 1j * x[..., 1], length and int(length))
    assert_same(compile_ir(mo.convert_model(model))(feed)[0], want[..., None].astype(np.float32))
