"""The faults behind the work-arounds for integer arithmetic."""

import numpy as np

from .faults import fault, given, ops

ODD = 2**24 + 1  # the first integer that f32 cannot hold


@fault("divide_large_integers")
def test_integers_are_divided_in_f32():
    return ops.divide(given([ODD]), given([1])), [ODD]


@fault("widen_byte_arithmetic")
def test_bytes_saturate():
    return ops.add(given(np.uint8([200])), given(np.uint8([100]))), [44]
