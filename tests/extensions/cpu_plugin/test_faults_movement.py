"""The faults behind the work-arounds for data movement, shapes and loops."""

import numpy as np

from tests.oracles import noise, ov

from .faults import fault, fixed, given, ops

ANY_ERROR = "."


@fault("select_padding_value")
def test_pad_rounds_its_value():
    return ops.pad(given([1]), [1], [0], "constant", np.int64(2**24 + 1)), [2**24 + 1, 1]


@fault("gather_without_a_batch_of_one", crashes=True, threads=2)
def test_gather_over_a_batch_of_one_reads_out_of_bounds():
    return ops.gather(fixed(np.int32([[5, 7]])), fixed([[1, 0]]), 1, batch_dims=1), [[7, 5]]


@fault("slice_for_top_none", raises=ANY_ERROR, crashes=True)
def test_top_none_is_rejected():
    return ops.topk(given(noise(2, 3)), fixed(np.int64(0)), 1, "max", "value").output(0), np.zeros((2, 0))


@fault("tile_by_stretching", crashes=True)
def test_tile_mistakes_the_layout_of_one_channel():
    x = noise(2, 1, 4, 5)
    return ops.tile(given(x, shape=[-1, 1, -1, -1]), [1, 2, 2, 1]), np.tile(x, [1, 2, 2, 1])


@fault("slice_forwards", raises=ANY_ERROR, crashes=True)
def test_a_backward_slice_is_taken_too_short():
    x, stop = noise(5, 2), ops.add(ops.multiply(ops.shape_of(given(noise(5))), -1), -1)
    return ops.slice(given(x, shape=[-1, 2]), [1], stop, [-1], [1]), x[:, ::-1]


@fault("stop_range_at_its_start", crashes=True)
def test_range_runs_away_from_its_stop():
    return ops.range(given(7), given(5), given(1), "i64"), np.arange(0)


@fault("reshape_past_unknown_rank", raises="rank")
def test_an_unknown_rank_does_not_compile():
    return ops.reshape(ops.relu(ops.squeeze(given([[1.0, 2.0]]), given([0]))), [-1], False), [1.0, 2.0]


@fault("spell_out_length_of_sizes", raises="rank")
def test_the_open_lengths_of_two_lists_are_not_added_up():
    count = given([1])
    sizes = ops.concat([ops.tile(np.int64([2]), count), ops.tile(np.int64([3]), ops.subtract(np.int64([2]), count))], 0)
    return ops.reshape(given(noise(6)), sizes, False), noise(6).reshape(2, 3)


@fault("rebuild_what_is_always_empty", raises=ANY_ERROR, crashes=True)
def test_an_empty_tensor_loses_its_open_size():
    return ops.unsqueeze(ops.relu(given(noise(3, 0), shape=[-1, 0])), [1]), np.zeros((3, 1, 0))


def loop(trips, *initial, body, shape):
    """A Loop whose `body` gives the next states and then any rows. Returns the last states, and the rows stacked."""
    states = [ops.parameter(shape, np.float32) for _ in initial]
    results = [ops.result(x) for x in body(*states)]
    node = ops.loop(trips.output(0), ops.constant(True).output(0))
    node.set_function(ov.Model([ops.result(ops.constant(True)), *results], states))
    node.set_special_body_ports([-1, 0])
    for state, x, result in zip(states, initial, results, strict=False):
        node.set_merged_input(state, x.output(0), result.output(0))
    outputs = [node.get_iter_value(result.output(0), -1) for result in results[: len(states)]]
    outputs += [node.get_concatenated_slices(result.output(0), 0, 1, 1, -1, 0) for result in results[len(states) :]]
    node.validate_and_infer_types()
    return outputs


@fault("read_growing_state", raises=ANY_ERROR, crashes=True)
def test_an_unread_state_cannot_grow():
    def body(seen):
        mean = ops.reduce_mean(seen, [1], True)
        return ops.concat([seen, mean], 1), ops.unsqueeze(mean, [0])

    x = noise(2, 1, 4)
    _, rows = loop(ops.constant(np.int64(3)), given(x, shape=[-1, 1, 4]), body=body, shape=[-1, -1, 4])
    return rows, np.stack([x] * 3)


@fault("copy_moved_state")
def test_a_moved_state_is_overwritten():
    ends = loop(given(3), fixed([1.0]), fixed([1.0]), body=lambda p, q: (ops.add(p, q), p), shape=[1])
    return ops.concat(ends, 0), [5.0, 3.0]


@fault("skip_idle_loops", raises=ANY_ERROR)
def test_an_idle_loop_keeps_its_last_result():
    _, rows = loop(given(2, 0), fixed([1.0]), body=lambda p: [ops.add(p, p), ops.negative(p)], shape=[1])
    return rows, np.zeros(0)


@fault("spell_out_distance_of_sizes")
def test_the_abs_of_a_difference_of_sizes_is_dropped():
    x = given([0.0])
    distance = ops.abs(ops.subtract(ops.gather(ops.shape_of(x), [0], 0), [3]))
    return ops.add(x, ops.convert(distance, "f32")), [2.0]


@fault("gather_many_along_the_first_axis", threads=2)
def test_a_large_gather_along_the_last_axis_loses_its_place():
    x = np.random.default_rng(0).integers(0, 256, (3501, 3501, 3), np.uint8)
    return ops.gather(given(x), [2, 1, 0], -1), x[..., ::-1]


@fault("round_negative_quotients_down")
def test_a_negative_quotient_is_rounded_up():
    return ops.divide(ops.subtract(ops.shape_of(given([0.0])), np.int64([7])), np.int64([16])), [-1]


@fault("negate_tied_filters")
def test_a_transposed_convolution_takes_the_packed_filters_of_a_plain_one():
    x, k = noise(1, 8, 3, 3), ops.constant(filters := noise(8, 8, 1, 1))
    encoded = ops.convolution(fixed(x), k, [1, 1], [0, 0], [0, 0], [1, 1])
    decoded = ops.convolution_backprop_data(encoded, k, [1, 1])
    return decoded, np.einsum("oj,oi,nihw->njhw", filters[..., 0, 0], filters[..., 0, 0], x)


@fault("crop_by_slicing", crashes=True)
def test_a_crop_beyond_the_data_writes_out_of_bounds():
    return ops.pad(given(noise(2, 5)), [0, 3], [0, -6], "constant"), np.zeros((2, 2))


@fault("separate_aliased_outputs", raises="Port for tensor name")
def test_outputs_of_one_tensor_keep_one_name():
    y = ops.relu(given([1.0]))
    return {"first": y, "second": y}, [1.0]


@fault("copy_branch_results")
def test_an_if_loses_a_dynamic_result():
    values = noise(30, 4), noise(4)
    inputs = [[ops.parameter([-1] * x.ndim, np.float32) for x in values] for _ in ("then", "else")]
    results = [[ops.result(ops.negative(x)) for x in parameters] for parameters in inputs]
    node = ops.if_op(fixed(True).output(0))
    node.set_then_body(ov.Model(results[0], inputs[0]))
    node.set_else_body(ov.Model(results[1], inputs[1]))
    for x, *parameters in zip(values, *inputs, strict=True):
        node.set_input(given(x).output(0), *parameters)
    rows, row = (node.set_output(*pair) for pair in zip(*results, strict=True))
    node.validate_and_infer_types()
    return ops.transpose(ops.add(rows, ops.add(row, np.float32(1))), [1, 0]), (1 - values[0] - values[1]).T
