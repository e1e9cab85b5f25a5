"""The faults behind the work-arounds for what the plugin fuses, and for the borders of convolutions."""

import math

import numpy as np

from tests.oracles import noise

from .faults import fault, fixed, given, ops

ANY_ERROR = "."


def product(a, b):
    return ops.matmul(a, b, False, False)


def ones(*shape):
    return np.ones(shape, np.float32)


def attended(q, k, v):
    weights = np.exp(q @ k.swapaxes(-1, -2) / np.sqrt(q.shape[-1]))
    return weights / weights.sum(-1, keepdims=True) @ v


@fault("keep_attention_unfused", needs="avx512")
def test_attention_overwrites_its_queries():
    data = [noise(1, 4, 4, 8, seed=seed) for seed in range(3)]
    heads = [ops.transpose(ops.reshape(fixed(x.reshape(1, 4, 32)), x.shape, False), [0, 2, 1, 3]) for x in data]
    return ops.scaled_dot_product_attention(*heads), attended(*(x.swapaxes(1, 2) for x in data))


@fault("keep_attention_unfused", raises="Mish", needs="avx512")
def test_mish_after_attention_does_not_compile():
    x = given(0 * ones(2, 2, 5, 8), shape=[-1, 2, -1, 8])
    return ops.mish(ops.scaled_dot_product_attention(x, x, x)), 0 * ones(2, 2, 5, 8)


@fault("keep_attention_unfused", raises="Mish", needs="avx512")
def test_mish_is_lifted_into_attention():
    x = given(0 * ones(2, 2, 5, 8), shape=[-1, 2, -1, 8])
    return ops.mish(ops.gather(ops.scaled_dot_product_attention(x, x, x), 0, 2)), 0 * ones(2, 2, 8)


@fault("pad_wide_borders_explicitly", crashes=True, needs="avx512")
def test_columns_in_the_padding_are_misplaced():
    x = ones(1, 1, 5, 2)
    y = ops.convolution(given(x, shape=[-1, 1, -1, -1]), ones(1, 1, 3, 1), [1, 1], [0, 2], [0, 2], [1, 1])
    return y, ones(1, 1, 3, 1) * [0, 0, 3, 3, 0, 0]


@fault("pad_wide_borders_explicitly")
def test_a_convolution_of_padding_alone_is_skipped():
    x = given(ones(1, 2, 5), ones(1, 2, 0), shape=[1, 2, -1])
    return ops.add(ops.convolution(x, ones(4, 2, 3), [1], [2], [2], [1]), np.float32(1)), ones(1, 4, 2)


@fault("convolve_a_spare_column", needs="avx512")
def test_a_single_strided_column_is_misread():
    x, weights = noise(2, 1, 9, 3), noise(8, 1, 1, 3)
    y = ops.convolution(given(x, shape=[-1, 1, -1, -1]), weights, [1, 2], [0, 0], [0, 0], [1, 1])
    return y, np.einsum("nchw,ociw->nohi", x, weights)


@fault("shield_transposed_convolution_from_padding")
def test_padding_is_folded_without_the_stride():
    padded = ops.pad(fixed(0 * ones(1, 1, 3)), [0, 0, 0], [0, 0, 1], "constant", np.float32(0))
    y = ops.convolution_backprop_data(padded, ones(1, 1, 3), [2], pads_begin=[1], pads_end=[1], dilations=[1])
    return y, 0 * ones(1, 1, 7)


@fault("shield_convolution_from_spatial_scale")
def test_a_spatial_scale_is_folded_into_the_kernel():
    scaled = ops.multiply(given(ones(1, 2, 3), shape=[-1, 2, 3]), np.float32([[[1, 2, 8]]]))
    return ops.convolution(scaled, np.float32([[[1, 0, 0], [1, 0, 0]]]), [1], [1], [1], [1]), [[[0.0, 2, 4]]]


@fault("shield_convolution_from_stretching_scale", raises=ANY_ERROR)
def test_the_scale_that_gives_the_channels_is_folded_away():
    scaled = ops.multiply(given(ones(1, 1, 2), shape=[-1, 1, 2]), np.float32([[1], [2], [3]]))
    return ops.convolution(scaled, ones(1, 3, 1), [1], [0], [0], [1]), 6 * ones(1, 1, 2)


@fault("restore_reduced_axes_afterwards", raises=ANY_ERROR)
def test_an_added_axis_is_miscounted_after_a_reduction():
    x = noise(2, 3, 4)
    return ops.reduce_sum(ops.unsqueeze(fixed(x), [2]), [0], True), x[:, :, None].sum(0, keepdims=True)


@fault("shield_products_from_broadcasts", raises=ANY_ERROR)
def test_a_broadcast_is_fused_as_scales():
    x, weights = noise(1, 3, 4, 4), noise(4, 1)
    y = product(given(x, shape=[-1, 3, -1, 4]), weights)
    return ops.broadcast(y, np.int64([3, 1, 1]), broadcast_spec="BIDIRECTIONAL"), x @ weights


@fault("multiply_by_a_column", raises="MatMulMultiplyFusion")
def test_a_scale_is_folded_into_a_vector():
    return ops.multiply(product(given(ones(2, 5, 8), shape=[-1, 5, 8]), ones(8)), np.float32(4)), 32 * ones(2, 5)


@fault("multiply_by_a_single_weight", raises="Layout rank", needs="avx512")
def test_a_chain_of_single_weights_does_not_compile():
    x = fixed(ones(1, 1))
    for _ in range(2):
        x = ops.add(product(x, 2 * ones(1, 1)), ones(1))
    return x, [[7.0]]


@fault("shield_matmul_from_stretching_terms", raises=ANY_ERROR, crashes=True)
def test_a_fused_term_cannot_stretch_a_product():
    scores = product(given(ones(2, 3, 4), shape=[-1, -1, 4]), given(ones(2, 4, 1), shape=[-1, 4, -1]))
    return ops.add(scores, noise(6)), 4 * ones(2, 3, 1) + noise(6)


@fault("shield_matmul_from_channel_terms")
def test_a_channel_term_lands_on_the_last_axis():
    x, weights, term = noise(2, 3, 2, 5), noise(5, 3), noise(1, 3, 1, 1)
    return ops.add(ops.tanh(product(given(x, shape=[-1, 3, 2, 5]), weights)), term), np.tanh(x @ weights) + term


@fault("shield_reduction_from_channel_terms", crashes=True)
def test_a_reduction_loses_track_of_its_channels():
    x, term = noise(4, 3, 2), noise(3, 1)
    mean = ops.reduce_mean(given(x, shape=[-1, 3, 2]), [2], True)
    return ops.multiply(mean, term), x.mean(2, keepdims=True) * term


@fault("raise_rank_explicitly", raises=ANY_ERROR)
def test_a_fused_term_loses_its_axes():
    x, weights, term = noise(4, 2), noise(2, 3), noise(1, 1, 3)
    return ops.add(product(given(x, shape=[-1, 2]), weights), term), x @ weights + term


@fault("raise_rank_before_broadcasting", raises=ANY_ERROR)
def test_a_fused_broadcast_loses_its_axes():
    x = noise(1, 1, 3, 4, 2)
    rows = ops.reshape(
        ops.erf(ops.sigmoid(given(x, shape=[1, 1, -1, 4, -1]))), given(np.int64([1, 3, 4, 2]), shape=[4]), False
    )
    wanted = np.vectorize(math.erf)(1 / (1 + np.exp(-x)))
    return ops.broadcast(rows, np.ones(5, np.int64), broadcast_spec="BIDIRECTIONAL"), wanted


@fault("normalize_bf16_groups_in_f32", raises="Unsupported operation")
def test_groups_of_bf16_have_no_kernel():
    x, ones = np.float32([[[-1, 1]] * 4]), ops.convert(ops.constant(np.ones(4, np.float32)), "bf16")
    return ops.convert(ops.group_normalization(ops.convert(fixed(x), "bf16"), ones, ones, 2, 1e-5), "f32"), x + 1


@fault("count_axes_from_the_front", raises=ANY_ERROR)
def test_a_reshape_moves_past_negative_axes():
    x = noise(2, 3, 4)
    return ops.reduce_max(ops.unsqueeze(fixed(x), [3]), [-2], True), x.max(2)[..., None, None]


@fault("shield_random_bounds", raises=ANY_ERROR)
def test_a_negative_factor_swaps_random_bounds():
    draws = ops.random_uniform(fixed([2]), np.float32(0.1), np.float32(0.4), "f32", 1, 1)
    return ops.floor(ops.multiply(draws, np.float32(-2))), [-1.0, -1.0]


@fault("skip_gather_of_an_added_axis")
def test_a_gathered_axis_is_dropped():
    return ops.gather(ops.unsqueeze(ops.relu(given(ones(3, 2))), [0]), [0], 0), ones(1, 3, 2)


@fault("unshare_scalars", raises="Scalar expression")
def test_ops_around_a_softmax_cannot_share_a_number():
    query, key, zero = fixed(noise(2, 3, 4, 8)), fixed(noise(2, 3, 6, 8)), ops.constant(np.float32(0))
    mask = ops.select(fixed(np.ones((4, 6), bool)), zero, np.float32(-np.inf))
    attended = ops.scaled_dot_product_attention(query, key, fixed(noise(2, 3, 6, 8)), mask, ops.constant(np.float32(1)))
    return ops.select(fixed(np.zeros((4, 1), bool)), attended, zero), np.zeros((2, 3, 4, 8))


@fault("raise_stacked_weights", raises="could not create a primitive", needs="bf16")
def test_one_matrix_times_a_stack_does_not_compile():
    x, weights = np.ones((5, 64), np.float32), np.ones((3, 64, 64), np.float32)
    return ops.matmul(given(x, shape=[-1, 64]), weights, False, False), x @ weights
