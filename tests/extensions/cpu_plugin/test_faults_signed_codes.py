"""The plugin's fault in convolutions of signed codes."""

import numpy as np

from .faults import fault, fixed, ops
from .test_faults_fusions import quantized


@fault("requantize_signed_codes", raises="No suitable implementations", needs="bf16")
def test_signed_codes_with_a_zero_point_cannot_be_convolved():
    def real(codes, zero):
        return ops.multiply(ops.subtract(ops.convert(codes, "f32"), np.float32(zero)), np.float32(0.5))

    x = real(fixed(np.full((1, 16, 8, 8), 3, np.int8)), 3)
    for _ in range(2):
        weights = real(ops.constant(np.ones((16, 16, 3, 3), np.int8)), 0)
        x = quantized(ops.convolution(x, weights, [1, 1], [1, 1], [1, 1], [1, 1]), 0, 2)
    return x, np.zeros((1, 16, 8, 8))
