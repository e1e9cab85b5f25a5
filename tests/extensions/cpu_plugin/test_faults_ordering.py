"""The fault behind the work-around for what follows a TopK."""

import numpy as np

from .faults import fault, fixed, ops


@fault("compare_top_values_with_zero", raises="Default output not supported")
def test_top_values_cannot_become_booleans():
    top = ops.topk(fixed(np.int32([0, 2, 0])), 2, 0, "max", "value")
    return ops.convert(top.output(0), "boolean"), [True, False]
