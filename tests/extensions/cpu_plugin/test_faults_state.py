import numpy as np

from .faults import fault, given, ops, state


@fault("copy_before_storing")
def test_an_input_is_not_stored():
    x = given([[1.0, 2.0]], [[30.0, 40.0]], shape=[1, 2])
    return ops.add(x, state(np.zeros((1, 2), np.float32), [1, 2], lambda _: x)), [[31.0, 42.0]]


@fault("copy_state_before_joining", raises="Invalid graph status")
def test_a_computed_state_cannot_be_joined():
    x, axis = given([[1.0, 2.0]], shape=[-1, 2]), np.int64([1])
    zeros = ops.broadcast(np.float32(0), ops.shape_of(x))
    joined = []

    def latest(before):
        joined.append(ops.concat([before, x], 1))
        return ops.slice(joined[0], 2 * axis, 4 * axis, axis, axis)

    state(zeros, [-1, 2], latest)
    return ops.cumsum(joined[0], 1), [[0.0, 0.0, 1.0, 3.0]]


@fault("open_growing_state", raises="incompatible with provided dimensions", crashes=True)
def test_a_computed_state_cannot_grow():
    x = given([[1.0, 2.0]], [[3.0, 4.0]], shape=[-1, 2])
    empty = ops.broadcast(np.float32(0), ops.multiply(ops.shape_of(x), np.int64([1, 0])))
    joined = []
    state(empty, [-1, -1], lambda before: joined.append(ops.concat([ops.maximum(before, before), x], 1)) or joined[0])
    return ops.cumsum(joined[0], 1), [[1.0, 3.0, 6.0, 10.0]]


@fault("store_states_in_32_bits", raises="does not support i64", crashes=True)
def test_an_int64_state_cannot_be_stored():
    x = given(np.int64([1, 2]), np.int64([3, 4]), shape=[2])
    return ops.add(x, state(np.zeros(2, np.int64), [2], lambda before: ops.add(before, x))), [4, 6]
