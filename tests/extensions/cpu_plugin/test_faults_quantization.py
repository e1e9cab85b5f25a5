import numpy as np

from .faults import fault, given, ops

CODES = np.random.default_rng(0).integers(-100, 100, (64, 64), np.int8)
ROWS = np.int32([1, 50])


def decompressed(codes, scales):
    """The weights as ops and as values."""
    scales = np.linspace(1, 2, np.prod(scales), dtype=np.float32).reshape(scales)
    return ops.multiply(ops.convert(ops.constant(codes), "f32"), scales), codes * scales


@fault("round_to_16_bit_floats")
def test_a_round_trip_through_f16_does_not_round():
    return ops.subtract(ops.convert(ops.convert(given([2049.0]), "f16"), "f32"), np.float32(2047)), [1]


@fault("hide_crosswise_blocks", raises="Incompatible MatMul matrix dimension")
def test_matmul_fails_on_blocks_of_output_channels():
    blocks, values = decompressed(CODES.reshape(64, 4, 16), (64, 4, 1))
    x = np.ones((2, 64), np.float32)
    product = ops.matmul(given(x, shape=[-1, 64]), ops.reshape(blocks, [64, 64], False), False, False)
    return product, x @ values.reshape(64, 64)


@fault("hide_crosswise_blocks")
def test_gather_takes_a_block_of_rows_for_a_row():
    blocks, values = decompressed(CODES.reshape(4, 16, 64), (4, 1, 64))
    return ops.gather(ops.reshape(blocks, [64, 64], False), given(ROWS), 0), values.reshape(64, 64)[ROWS]


@fault("gather_before_scaling_columns", until="2024.6")
def test_gather_takes_the_scales_of_columns_for_those_of_rows():
    table, values = decompressed(CODES, (1, 64))
    return ops.gather(table, given(ROWS), 0), values[ROWS]


@fault("expand_weights_scaled_by_input", crashes=True)
def test_matmul_takes_the_scales_of_inputs_for_those_of_outputs():
    weights, values = decompressed(CODES, (64, 1))
    x = np.ones((2, 64), np.float32)
    return ops.matmul(given(x, shape=[-1, 64]), weights, False, False), x @ values


@fault("repeat_single_scales", until="2024.6", tolerance=0.1)
def test_matmul_drops_a_single_scale():
    weights = ops.multiply(ops.convert(ops.constant(CODES), "f32"), np.float32(0.01))
    x = np.ones((1, 64), np.float32)
    return ops.matmul(given(x, shape=[-1, 64]), weights, False, False), x @ CODES * 0.01
