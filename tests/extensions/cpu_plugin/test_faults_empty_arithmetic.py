"""The runtime's fault in folding arithmetic on empty tensors."""

import numpy as np

from .faults import fault, ops


@fault("skip_arithmetic_on_nothing", crashes=True)
def test_folding_an_empty_sum_writes_out_of_bounds():
    nothing = ops.broadcast(np.float32(0), np.int64([0, 4, 1]))
    return ops.add(nothing, np.ones(1 << 20, np.float32)), np.zeros((0, 4, 1 << 20))
