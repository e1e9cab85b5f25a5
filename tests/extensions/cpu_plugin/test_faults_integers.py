"""The faults behind the work-arounds for arithmetic and comparisons."""

import numpy as np

from .faults import fault, fixed, given, ops

ODD = 2**24 + 1  # the first integer that f32 cannot hold


@fault("divide_large_integers")
def test_integers_are_divided_in_f32():
    return ops.divide(given([ODD]), given([1])), [ODD]


@fault("widen_byte_arithmetic")
def test_bytes_saturate():
    return ops.add(given(np.uint8([200])), given(np.uint8([100]))), [44]


@fault("multiply_integer_powers")
def test_integer_powers_are_computed_in_f32():
    return ops.power(given([1001]), given([3])), [1001**3]


@fault("keep_large_integers_whole")
def test_relu_rounds_integers():
    return ops.relu(given([ODD])), [ODD]


@fault("sum_integers_cumulatively")
def test_integers_are_summed_in_f32():
    return ops.reduce_sum(given([2**24, 1]), 0), ODD


@fault("select_large_integers_by_arithmetic")
def test_a_fused_select_rounds_integers():
    return ops.select(ops.logical_not(given([False])), given([ODD]), np.int64(0)), [ODD]


@fault("reduce_inner_axes_as_floats")
def test_a_fused_integer_reduction_goes_wrong():
    x = np.arange(12).reshape(2, 2, 3)
    return ops.subtract(ops.reduce_sum(fixed(x), [1], True), np.int64(1)), x.sum(1, keepdims=True) - 1


@fault("reduce_before_overflow", "scale_integers_as_floats")
def test_products_wrap_at_32_bits():
    return ops.multiply(given([29000]), np.int64(1000003)), [29000 * 1000003]


@fault("divide_exactly_before_rounding", "divide_to_the_last_bit")
def test_a_whole_quotient_falls_short():
    divisors = np.arange(1, 500, dtype=np.float32)
    return ops.floor(ops.divide(given(41 * divisors), given(divisors))), np.full(499, 41.0)


@fault("allow_infinite_divisors")
def test_the_remainder_by_infinity_is_nan():
    return ops.mod(given([5.0]), given([np.inf])), [5.0]


@fault("compare_floats_by_less", needs="avx512")
def test_nan_is_greater():
    return ops.greater(given([np.nan]), given([1.0])), [False]


@fault("select_large_integers_by_arithmetic", until="2024.6")
def test_a_plain_select_rounds_integers():
    return ops.select(given([True]), given([ODD]), np.int64(0)), [ODD]


@fault("classify_floats_by_comparison", needs="avx512")
def test_a_fused_test_misses_infinity():
    return ops.is_inf(ops.multiply(given([np.inf, 2.0]), given([1.0, 1.0]))), [True, False]


@fault("invert_u16_by_xor", until="2024.6")
def test_the_inverse_of_a_u16_saturates():
    return ops.bitwise_not(given(np.uint16([5]))), [65530]
