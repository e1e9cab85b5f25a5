"""The plugin's faults in recurrent layers and attention."""

import numpy as np
import openvino as ov
import pytest

from .faults import fault, fixed, given, ops


def ones(*shape):
    return np.ones(shape, np.float32)


def rnn(x, state, lengths, w=None):
    """Two units, each of which yields tanh of the step's one feature."""
    weights = ones(1, 2, 1) if w is None else w, 0 * ones(1, 2, 2), 0 * ones(1, 2)
    return ops.rnn_sequence(x, state, lengths, *weights, 2, "forward")


@fault("stop_at_sequence_lengths")
def test_lengths_are_ignored_on_open_sizes():
    steps = rnn(given(ones(1, 3, 1), shape=[1, -1, 1]), ones(1, 1, 2), fixed(np.int32([1]))).output(0)
    return steps, np.tanh([[[[1, 1], [0, 0], [0, 0]]]])


@fault("zero_states_after_no_step")
def test_no_step_leaves_the_state_of_the_inference_before():
    x = given(ones(1, 3, 1), ones(1, 0, 1), shape=[1, -1, 1])
    return rnn(x, 0 * ones(1, 1, 2), ops.gather(ops.shape_of(x), [1], 0)).output(1), np.zeros((1, 1, 2))


@fault("skip_empty_recurrence", raises="primitive descriptor")
def test_a_fixed_length_of_zero_does_not_compile():
    return rnn(fixed(ones(1, 0, 1)), 0 * ones(1, 1, 2), np.int32([0])).output(1), np.zeros((1, 1, 2))


@fault("spell_out_recurrent_weights", raises="OC")
def test_weights_of_open_sizes_do_not_compile():
    x, w = given(ones(1, 1, 1)), given(ones(1, 2, 1))
    lengths = ops.broadcast(ops.gather(ops.shape_of(x), [1], 0), ops.gather(ops.shape_of(x), [0], 0))
    layer = ops.rnn_sequence(
        x, given(ones(1, 1, 2)), lengths, w, given(0 * ones(1, 2, 2)), np.float32([[1, 2]]), 2, "forward"
    )
    return layer.output(0), np.tanh([[[[2, 3]]]])


@fault("zero_attention_without_keys")
def test_attention_without_keys_leaves_the_inference_before():
    query, key, value = given(ones(2, 3, 8)), *(given(ones(2, 4, 8), ones(2, 0, 8)) for _ in "kv")
    weights = ops.softmax(ops.matmul(query, key, False, True), -1)
    return ops.matmul(weights, value, False, False), np.zeros((2, 3, 8))


@fault("keep_loop_from_folding", raises="dynamic shape")
def test_a_loop_on_constants_with_open_rows_does_not_compile():
    index = ops.parameter([1], np.int64)
    row = ops.result(ops.slice(np.float32([5, 6, 7]), index, ops.add(index, np.int64(1)), [1]))
    loop = ops.loop(ops.constant(3, np.int64).output(0), ops.constant(True).output(0))
    loop.set_function(ov.Model([ops.result(ops.constant(True)), row], [index]))
    loop.set_special_body_ports([0, 0])
    rows = loop.get_concatenated_slices(row.output(0), 0, 1, 1, -1, 0)
    loop.validate_and_infer_types()
    return ops.add(rows, fixed(np.float32(0))), [5, 6, 7]


@fault("pad_state_that_starts_empty", until="2024.6")
def test_a_state_that_starts_empty_stays_so():
    state, piece = ops.parameter([-1], np.float32), ops.parameter([-1], np.float32)
    longer = ops.result(ops.concat([state, piece], 0))
    loop = ops.loop(ops.constant(3, np.int64).output(0), ops.constant(True).output(0))
    loop.set_function(ov.Model([ops.result(ops.constant(True)), longer], [state, piece]))
    loop.set_special_body_ports([-1, 0])
    loop.set_invariant_input(piece, given(ones(2)).output(0))
    loop.set_merged_input(state, ops.constant(ones(0)).output(0), longer.output(0))
    last = loop.get_iter_value(longer.output(0), -1)
    loop.validate_and_infer_types()
    return last, ones(6)


@fault("tell_branch_shapes_apart", until="2024.6")
def test_the_other_branch_leaves_the_result_of_the_inference_before():
    first, second = (ops.parameter([-1], np.float32) for _ in range(2))
    negated, doubled = ops.result(ops.negative(first)), ops.result(ops.add(second, second))
    choice = ops.if_op(given(True, False).output(0))
    choice.set_then_body(ov.Model([negated], [first]))
    choice.set_else_body(ov.Model([doubled], [second]))
    choice.set_input(given(ones(2)).output(0), first, second)
    return choice.set_output(negated, doubled), 2 * ones(2)


def test_a_branch_that_is_ruled_out_must_fit():
    """The reason for `hide_sizes_from_unfit_branches`. The error comes before there is a model to compile."""
    first, second = (ops.parameter([-1], np.float32) for _ in range(2))
    single, negated = ops.result(ops.reshape(first, [1], False)), ops.result(ops.negative(second))
    x = ops.parameter([3], np.float32)
    choice = ops.if_op(ops.equal(ops.gather_elements(ops.shape_of(x), np.int64([0]), 0), np.int64(1)).output(0))
    choice.set_then_body(ov.Model([single], [first]))
    choice.set_else_body(ov.Model([negated], [second]))
    with pytest.raises(RuntimeError, match="Reshape"):
        choice.set_input(x.output(0), first, second)


@fault("spell_out_softsign", until="2024.6")
def test_softsign_is_wrong_after_a_sum():
    x, y = given(-2 * ones(3, 4)), given(ones(3, 4))
    return ops.subtract(y, ops.softsign(ops.add(x, y))), 1.5 * ones(3, 4)


@fault("unshare_time_major_input")
def test_another_reader_of_a_time_major_input_gets_it_reshaped():
    steps = np.arange(6, dtype=np.float32).reshape(3, 2, 1)
    x = ops.transpose(fixed(steps), [1, 0, 2])
    y = ops.transpose(rnn(x, ones(2, 1, 2), np.int32([3, 3])).output(0), [2, 1, 0, 3])
    return {"other": ops.negative(x), "y": y}, -steps.swapaxes(0, 1)
