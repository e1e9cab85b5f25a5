"""The faults behind the work-arounds for reductions, indexing, computed axes, and functions that lose digits."""

import numpy as np

from tests.oracles import noise

from .faults import fault, fixed, given, ops


@fault("reach_infinite_extremes")
def test_a_maximum_is_never_negative_infinity():
    return ops.reduce_max(given([-np.inf, -np.inf]), [0]), -np.inf


@fault("reduce_three_joined_parts", until="2024.6")
def test_the_maximum_of_two_joined_parts_is_taken_pair_by_pair():
    return ops.reduce_max(ops.concat([given(np.int32([3, 5])), given(np.int32([4]))], 0), [0], True), [5]


@fault("reduce_booleans_as_integers", raises="ReduceLogicalOr")
def test_logical_reductions_need_constant_axes():
    return ops.reduce_logical_or(fixed([[True, False]]), fixed([1]), True), [[True]]


@fault("fill_empty_products", tolerance=0)
def test_an_empty_product_is_left_unwritten():
    # Freed memory that is not zero, for the result to come to lie in.
    for _ in range(8):
        np.ones((64, 64), np.float32).sum()
    x = given(*(np.ones((rows, 0), np.float32) for rows in (1, 8, 64, 200)))
    return ops.matmul(x, np.ones((0, 64), np.float32), False, False), np.zeros((200, 64))


@fault("count_indices_from_the_front", until="2024.6", crashes=True)
def test_gather_elements_misreads_negative_indices():
    return ops.gather_elements(fixed([[1.0, 2.0], [3.0, 4.0]]), fixed([[0], [-1]]), 1), [[1], [4]]


@fault("trim_data_to_indices", raises="not consistent", crashes=True)
def test_gather_elements_rejects_short_indices():
    return ops.gather_elements(given([[1.0, 2.0], [3.0, 4.0]]), given([[1]]), 0), [[3]]


@fault("reorder_sorted_unique", crashes=True)
def test_unsorted_unique_needs_its_unused_outputs():
    return ops.unique(given(np.int32([5, 2, 5, 9])), sorted=False).output(0), [5, 2, 9]


@fault("reverse_integers_by_gathering")
def test_reverse_sequence_rounds_integers():
    return ops.reverse_sequence(given(np.int32([[2**24 + 1, 0]])), given(np.int32([2])), 0, 1), [[0, 2**24 + 1]]


@fault("count_indices_from_the_front", until="2024.6", crashes=True)
def test_gather_nd_misreads_negative_indices():
    return ops.gather_nd(fixed([[1.0, 2.0], [3.0, 4.0]]), fixed([[1, -1]])), [4]


@fault("use_plain_einsum_labels", until="2024.6", raises="[Nn]ot [Ii]mplemented")
def test_einsum_cannot_take_a_diagonal():
    return ops.einsum([fixed([[1.0, 2.0], [3.0, 4.0]])], "ii->i"), [1, 4]


@fault("keep_computed_axes", raises="dynamic rank")
def test_a_reduction_cannot_drop_computed_axes():
    return ops.reduce_sum(fixed(np.ones((2, 2, 2), np.float32)), fixed([0, 1])), [4, 4]


@fault("reshape_for_computed_axes", raises="dynamic rank")
def test_unsqueeze_cannot_add_computed_axes():
    return ops.unsqueeze(fixed([1.0, 2.0]), fixed([0])), [[1, 2]]


@fault("keep_softplus_positive", tolerance=0.01)
def test_softplus_loses_its_small_results():
    x = np.float32([-20, -15, -12])
    return ops.softplus(given(x)), np.logaddexp(x, 0)


@fault("transform_parts_separately", tolerance=2e-5)
def test_the_complex_transform_loses_digits():
    x = noise(1000, 2)
    spectrum = np.fft.fft(x.astype(float) @ [1, 1j])
    return ops.dft(fixed(x), np.array([0])), np.stack([spectrum.real, spectrum.imag], -1)


@fault("invert_the_whole_spectrum", raises="static")
def test_irdft_of_fixed_sizes_needs_a_constant_length():
    return ops.irdft(fixed([[2.0, 0.0], [0.0, 0.0]]), np.array([0]), fixed([2])), [1, 1]
