"""PYTEST_DONT_REWRITE: explaining the difference between megabytes would take minutes."""

import numpy as np
import pytest

from tests.oracles import check, layers, noise, onnx_model

TABLE = noise(300, 40)
FEED = {"at": np.array([0, 39, 7])}
TIED = "(int64[N] at) => (y) { h = Gather(table, at) y = MatMul(h, head) }"


def stored_matrices(converted):
    return len(converted.to_ir()[1]) // TABLE.nbytes


def test_tied_embeddings_are_stored_once():
    converted = check(onnx_model(TIED, table=TABLE, head=TABLE.T), FEED)
    assert (stored_matrices(converted), layers(converted)) == (1, {"Gather": 1, "MatMul": 1})


@pytest.mark.parametrize("index", [(0, 1), (20, 150), (-1, -1)])
def test_a_near_transpose_is_not_taken_for_one(index):
    head = TABLE.T.copy()
    head[index] += 1
    assert stored_matrices(check(onnx_model(TIED, table=TABLE, head=head), FEED)) == 2


def test_other_readers_get_a_transpose():
    text = "(int64[N] at) => (y, z) { y = Gather(a, at) z = Gather(b, at) }"
    assert stored_matrices(check(onnx_model(text, a=TABLE, b=TABLE.T), FEED)) == 1


def test_square_matrices_on_either_side():
    text = "(float[40, 40] x) => (y) { p = MatMul(x, a) r = Relu(p) y = MatMul(b, r) }"
    converted = check(onnx_model(text, a=TABLE[:40], b=TABLE[:40].T), {"x": noise(40, 40)}, tolerance=1e-3)
    assert len(converted.to_ir()[1]) == TABLE[:40].nbytes


@pytest.mark.parametrize(("shape", "order"), [((300, 40), [1, 0]), ((2, 2, 300, 40), [0, 1, 3, 2])])
def test_a_transposed_view_becomes_a_flag(shape, order):
    text = f"(float[3, 40] x) => (y) {{ t = Transpose <perm = {order}> (w) y = MatMul(x, t) }}"
    converted = check(onnx_model(text, w=noise(*shape)), {"x": noise(3, 40)}, tolerance=1e-3)
    assert converted.to_ir()[1] == noise(*shape).tobytes()


@pytest.mark.parametrize("size", [3, 40])
@pytest.mark.parametrize("second", ["Gemm<transB = 1>(r, a)", "Gemm<transB = 1>(r, equal)", "MatMul(r, turned)"])
def test_a_square_matrix_that_is_read_both_ways(second, size):
    square = TABLE[:size, :size] / 6
    text = f"(float[N, {size}] x) => (y) {{ p = MatMul(x, a) r = Relu(p) y = {second} }}"
    check(onnx_model(text, a=square, equal=square.copy(), turned=square.T.copy()), {"x": noise(2, size)})


def test_the_same_bytes_as_matrices_of_opposite_shapes():
    text = "(float[N, 300] x) => (y, z) { y = MatMul(x, a) z = Gemm<transB = 1>(x, b) }"
    check(onnx_model(text, a=TABLE / 17, b=TABLE.reshape(40, 300) / 17), {"x": noise(2, 300)})


def test_a_stack_of_one_matrix_that_is_read_both_ways():
    text = """(float[N, 40] x) => (y) {
        p = MatMul(x, a)  r = Relu(p)  t = Transpose<perm = [0, 2, 1]>(a)  y = MatMul(r, t) }"""
    check(onnx_model(text, a=TABLE[None, :40] / 6), {"x": noise(2, 40)}, tolerance=0.05, compress_to_fp16=True)


def test_a_narrow_stack_of_one_matrix_with_two_readers():
    model = onnx_model(
        "(float[N, 64] x) => (y) { p = MatMul(x, a) r = Tanh(p) y = MatMul(r, a) }", a=noise(1, 64, 64) / 8
    )
    converted = check(model, {"x": noise(1, 64)}, tolerance=0.3, weight_format="int8")
    assert len(converted.to_ir()[1]) < 2 * 64 * 64
