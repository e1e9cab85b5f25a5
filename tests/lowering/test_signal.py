import numpy as np
import pytest

from mo.lowering import ranges, signal
from tests.lowering.formulas import check_formula
from tests.oracles import noise


def parts(z):
    return np.stack([z.real, z.imag], -1)


@pytest.mark.parametrize("length", [8, 9, 400])
def test_transforms(length):
    x, z = noise(2, length), noise(2, length, 2)
    complex_ = z.astype(float) @ [1, 1j]
    check_formula(lambda b, x: signal.real_dft(b, x, 1, onesided=False), x, want=parts(np.fft.fft(x)), atol=1e-4)
    check_formula(lambda b, z: b.DFT(z, [-1]), z, want=parts(np.fft.fft(complex_)), atol=2e-4)
    check_formula(lambda b, z: signal.inverse_real_dft(b, z, 1), z, want=np.fft.irfft(complex_))
    check_formula(lambda b, z, n: signal.inverse_real_dft(b, z, 1, n), z, 19, want=np.fft.irfft(complex_, 19))


def test_frames():
    check_formula(lambda b, x, *sizes: signal.frames(b, x, 0, *sizes), np.arange(6), 3, 2, want=[[0, 1, 2], [2, 3, 4]])


def test_windows():
    check_formula(lambda b, n: signal.cosine_window(b, n, (0.42, -0.5, 0.08), False), 9, want=np.blackman(9))
    check_formula(lambda b, n: signal.cosine_window(b, n, (0.5, -0.5), True), 9, want=np.hanning(10)[:-1])


def test_evenly_spaced_numbers():
    check_formula(ranges.arange, *np.float32([1, -0.1, -0.5]), want=[1, 0.5, 0])
    check_formula(ranges.linspace, *np.float32([1, 2]), 5, want=np.linspace(1, 2, 5))
