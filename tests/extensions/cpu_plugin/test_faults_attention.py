"""The fault behind the work-around for what follows attention."""

import numpy as np

from tests.oracles import noise

from .faults import fault, given, ops
from .test_faults_fusions import attended


@fault("keep_row_factors_out_of_attention", crashes=True)
def test_attention_with_wide_heads_misreads_a_factor_for_each_row():
    data, factors = [noise(2, 4, 13, 192, seed=seed) for seed in range(3)], np.abs(noise(2, 1, 13, 1))
    y = ops.scaled_dot_product_attention(*(given(x, shape=[-1, 4, -1, 192]) for x in data))
    return ops.multiply(y, given(factors, shape=[-1, 1, -1, 1])), attended(*data) * factors
