"""The plugin's faults with signs, in layers that run in int8."""

import numpy as np

from .faults import fault, fixed, ops
from .test_faults_quantized_data import quantized


@fault("requantize_signed_codes", raises="No suitable implementations", needs="bf16")
def test_signed_codes_with_a_zero_point_cannot_be_convolved():
    def real(codes, zero):
        return ops.multiply(ops.subtract(ops.convert(codes, "f32"), np.float32(zero)), np.float32(0.5))

    x = real(fixed(np.full((1, 16, 8, 8), 3, np.int8)), 3)
    for _ in range(2):
        weights = real(ops.constant(np.ones((16, 16, 3, 3), np.int8)), 0)
        x = quantized(ops.convolution(x, weights, [1, 1], [1, 1], [1, 1], [1, 1]), 0, 2)
    return x, np.zeros((1, 16, 8, 8))


@fault("shield_rounding_from_layers", crashes=True)
def test_rounding_away_from_zero_loses_the_signs():
    x = quantized(fixed(np.ones((1, 16, 8, 8), np.float32)), 0, 255)
    weights = ops.multiply(ops.convert(ops.constant(np.full((16, 16, 1, 1), -1, np.int8)), "f32"), np.float32(0.3))
    y = ops.convolution(x, weights, [1, 1], [0, 0], [0, 0], [1, 1])
    return ops.round(y, "half_away_from_zero"), np.full((1, 16, 8, 8), -5)
