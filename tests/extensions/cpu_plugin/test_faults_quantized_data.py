"""The faults in how the plugin computes on the codes of a FakeQuantize, and moves their scale."""

import numpy as np

from .faults import fault, fixed, given, ops
from .test_faults_fusions import ANY_ERROR, ones, product

# On the grid of halves, so that quantizing changes nothing.
HALVES = np.float32(np.arange(48).reshape(2, 4, 2, 3) % 11) / 2


def int8_weights(codes, scales=0.5):
    return ops.multiply(ops.convert(ops.constant(np.int8(codes)), "f32"), np.float32(scales))


def pointwise(x, weights, stride=1):
    return ops.convolution(x, weights, [stride] * 2, [0, 0], [0, 0], [1, 1])


def quantized(x, least, most):
    return ops.fake_quantize(x, *np.float32([least, most, least, most]), 256)


@fault("shield_padding_from_dequantization")
def test_codes_are_padded():
    padded = ops.pad(quantized(given(ones(1, 3, 1), shape=[-1, 3, 1]), -1.5, 126), [0, 0, 1], [0, 0, 1], "constant")
    return padded, ones(1, 3, 1) * [0, 1, 0]


@fault("shield_deconvolution_from_dequantization")
def test_a_deconvolution_misreads_unsigned_weights():
    codes = np.arange(110, 174, dtype=np.uint8).reshape(4, 4, 2, 2)
    weights = ops.multiply(ops.subtract(ops.convert(ops.constant(codes), "f32"), np.float32(120)), np.float32(0.5))
    x = quantized(given(ones(1, 4, 1, 1), shape=[-1, 4, 1, 1]), 0, 127.5)
    return ops.convolution_backprop_data(x, weights, [2, 2]), ((codes - 120.0) / 2).sum(0, keepdims=True)


@fault("shield_flat_volumes_from_dequantization", needs="avx512")
def test_a_volume_of_one_slice_is_misread():
    x, weights = quantized(fixed(ones(1, 1, 1, 2, 2)), 0, 127.5), int8_weights(ones(4, 1, 3, 3, 3))
    return ops.convolution(x, weights, *[[1, 1, 1]] * 4), 2 * ones(1, 4, 1, 2, 2)


@fault("shield_concatenation_from_dequantization", raises=ANY_ERROR)
def test_joined_codes_share_a_scale():
    x = given(HALVES, shape=[-1, 4, 2, 3])
    joined = ops.concat([quantized(x, 0, 127.5), quantized(x, -32, 31.75)], 0)
    return pointwise(joined, int8_weights(ones(1, 4, 1, 1))), np.concatenate([HALVES] * 2).sum(1, keepdims=True) / 2


@fault("shield_shared_convolution")
def test_an_int8_convolution_that_is_added_to_itself_loses_its_scale():
    scales = np.float32([0.5, 0.25, 0.125, 1]).reshape(4, 1, 1, 1)
    weights = ops.multiply(ops.convert(ops.constant(np.ones((4, 4, 1, 1), np.int8)), "f32"), scales)
    x = quantized(given(ones(1, 4, 2, 2), shape=[-1, 4, -1, -1]), 0, 127.5)
    y = ops.convolution(x, weights, [1, 1], [0, 0], [0, 0], [1, 1])
    return ops.add(y, y), ones(1, 4, 2, 2) * 8 * scales.reshape(4, 1, 1)


@fault("add_constants_last_before_quantizing")
def test_a_quantized_sum_with_its_constant_first_is_wrong():
    x, term = np.arange(28, dtype=np.float32).reshape(2, 2, 7), np.float32([[[1], [-2]]])
    data = ops.relu(given(x, shape=[-1, 2, -1]))
    return {"y": quantized(ops.add(ops.constant(term), data), -64, 63.5), "data": data}, x + term


@fault("shield_grids_from_uneven_terms")
def test_negative_scales_cross_the_limits():
    x, scales = np.float32([[2, 1, -1]]), np.float32([[4, -0.5, -0.5]])
    shifted = ops.add(ops.divide(given(x, shape=[-1, 3]), scales), np.float32(2**-9))
    return quantized(shifted, -64, 63.5), x / scales


@fault("shield_average_from_dequantization")
def test_padding_is_averaged_as_the_code_0():
    x = quantized(given(ones(1, 4, 2, 2), shape=[-1, 4, 2, 2]), -1.5, 126)
    return ops.avg_pool(x, [4, 4], [0, 0], [1, 1], [3, 3], False), ones(1, 4, 1, 1) * 4 / 9


@fault("shield_normalization_from_dequantization")
def test_epsilon_counts_in_quantization_steps():
    x, grid = np.float32([[-1, 1]]) / 512, [np.float32(-0.25), np.float32(127 / 512)]
    y = ops.mvn(ops.fake_quantize(given(x, shape=[-1, 2]), *grid, *grid, 256), [1], True, 1e-3, "inside_sqrt")
    return y, x / np.sqrt(x * x + 1e-3)


@fault("keep_attention_unfused", crashes=True, needs="avx512")
def test_the_shape_of_quantized_scores_cannot_be_read():
    x = given(ones(4, 4, 4))
    scores = product(ops.tanh(x), ops.tanh(x))
    y = product(ops.softmax(ops.multiply(scores, np.float32(0.3)), -1), quantized(x, -32, 31.75))
    return {"y": y, "sizes": ops.shape_of(scores)}, ones(4, 4, 4)


@fault("shield_clamp_from_dequantization")
def test_limits_are_rounded_to_whole_steps():
    return ops.clamp(quantized(fixed(HALVES), 0, 127.5), 0.3, 0.9), HALVES.clip(0.3, 0.9)


@fault("shield_quantization_from_extremes")
def test_a_maximum_is_rounded_before_it_is_quantized():
    x = HALVES / 4
    y = quantized(ops.reduce_max(fixed(x), [3], True), -16, 15.875)
    return ops.reshape(y, [2, -1], False), x.max(3).reshape(2, -1)


@fault("shield_quantization_from_distant_limits")
def test_ranges_that_do_not_meet_are_intersected():
    clamped = ops.clamp(ops.reduce_mean(fixed(HALVES), [1], True), -1, -0.5)
    return quantized(clamped, 0, 127.5), 0 * HALVES[:, :1]


@fault("shield_layers_from_shifted_codes")
def test_an_added_term_is_taken_for_a_zero_point():
    shifted = ops.add(quantized(fixed(HALVES), 0, 127.5), np.float32(-0.7))
    return pointwise(shifted, int8_weights(ones(4, 4, 1, 1))), (HALVES - 0.7).sum(1, keepdims=True) * ones(4, 1, 1) / 2


@fault("shield_narrow_pointwise_convolution")
def test_a_convolution_between_transposes_loses_its_stride():
    x = ones(1, 4, 4, 4)
    y = pointwise(ops.transpose(fixed(x), [0, 3, 1, 2]), int8_weights(ones(4, 4, 1, 1), ones(4, 1, 1, 1) / 2), stride=2)
    return ops.transpose(y, [0, 2, 3, 1]), 2 * ones(1, 2, 2, 4)


@fault("spell_out_uneven_grids", raises=ANY_ERROR)
def test_limits_along_the_last_axis_go_astray():
    most, least = np.float32([127.5, 63.75, 31.875]), np.float32(0)
    y = ops.fake_quantize(given(HALVES, shape=[-1, 4, -1, 3]), least, most, least, most, 256)
    return ops.reduce_mean(y, [3], True), HALVES.mean(3, keepdims=True)


@fault("shield_uneven_factors_from_grids", raises=ANY_ERROR)
def test_a_factor_is_folded_into_the_grid_before_it():
    x, factors = HALVES.reshape(2, 4, 6)[:1], np.float32([[-1.5], [-1], [1], [2]])
    y = quantized(product(fixed(x), fixed(np.eye(6, dtype=np.float32))), -64, 63.5)
    return ops.multiply(y, factors), x * factors


@fault("shield_readers_from_uneven_factors", raises=ANY_ERROR)
def test_the_scales_of_columns_are_moved_past_their_pooling():
    y = product(quantized(fixed(HALVES), 0, 127.5), int8_weights(np.eye(3), [[1, 2, 4]]))
    pooled = ops.max_pool(y, [1, 1], [1, 1], [0, 0], [0, 0], [1, 3]).output(0)
    return pooled, (HALVES * [1, 2, 4]).max(3, keepdims=True)


@fault("shield_products_from_row_factors", raises=ANY_ERROR)
def test_the_factors_of_rows_land_on_the_columns():
    x, weights, factors = HALVES.reshape(8, 6)[:2], ones(6, 1), np.float32([[1], [2]])
    y = product(quantized(given(x, shape=[-1, 6]), 0, 127.5), int8_weights(weights))
    return ops.multiply(y, factors), x @ weights / 2 * factors
