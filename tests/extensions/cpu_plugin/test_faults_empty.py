"""The plugin's faults on tensors of no elements."""

import numpy as np

from .faults import fault, fixed, given, ops


def zeros(*shape):
    return np.zeros(shape, np.float32)


@fault("pad_empty_operands_to_gather", crashes=True)
def test_a_gather_of_empty_rows_divides_by_zero():
    return ops.gather(fixed(zeros(2, 3, 0)), np.array(1), np.array(1)), zeros(2, 0)


@fault("pad_empty_operands_to_gather", crashes=True)
def test_a_gather_of_no_indices_divides_by_zero():
    return ops.gather(fixed(zeros(1, 1, 4, 4)), np.zeros(0, np.int32), np.array(3)), zeros(1, 1, 4, 0)


@fault("pad_empty_data_to_reflect", raises="REFLECT", crashes=True)
def test_an_empty_axis_cannot_be_mirrored_by_nothing():
    return ops.pad(given(zeros(0, 3)), [0, 1], [0, 1], "reflect"), zeros(0, 5)


@fault("broadcast_empty_data_by_product", raises="cannot be broadcasted", crashes=True)
def test_an_empty_axis_is_broadcast_to_one():
    return ops.broadcast(fixed(zeros(0, 3)), np.int64([2, 1, 1]), broadcast_spec="BIDIRECTIONAL"), zeros(2, 0, 3)


@fault("compute_empty_outputs", until="2024.6", crashes=True)
def test_an_empty_constant_output_crashes():
    return ops.constant(np.zeros(0, np.int64)), zeros(0)
