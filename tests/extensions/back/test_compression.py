"""The fp16 policy: which weights become f16, why the others do not, and that the answers stay right.

PYTEST_DONT_REWRITE: explaining the difference between megabytes would take minutes.
"""

import numpy as np
import pytest

import mo
from mo.graph.types import F16, F32
from tests.oracles import compile_ir, noise, onnx_model, onnxruntime_answers

PRODUCT = "(float[2, 64] x) => (y) { y = MatMul(x, w) }"
X, AT = {"x": noise(2, 64)}, {"at": np.array([0, 5, 63])}


def fates(model, feed=None, tolerance=3e-3):
    """For each large float constant, "f16" or the reason against. Each output column must be right at its own scale."""
    converted = mo.convert_model(model, compress_to_fp16=True)
    compiled = compile_ir(converted)
    for name, want in onnxruntime_answers(model, feed).items() if feed else ():
        got, want = np.atleast_2d(compiled(feed)[name], want)
        assert got.shape == want.shape
        assert np.abs(got - want).max() <= tolerance * np.abs(want).max()
    nodes = [node for graph in converted.graph.with_bodies() for node in graph.of_type("Const")]
    large = [converted.storage[node] for node in nodes if node.output.dtype == F32 and node.value.size >= 1024]
    return sorted("f16" if stored.dtype == F16 else stored.reason for stored in large)


def changed(weight, index, value=None, factor=None):
    weight[index] = value if factor is None else weight[index] * factor
    return weight


@pytest.mark.parametrize(
    ("text", "shape", "feed"),
    [
        (PRODUCT, (64, 64), X),
        ("(float[64, 2] x) => (y) { y = MatMul(w, x) }", (3, 64, 64), {"x": noise(64, 2)}),
        ("(float[2, 64] x) => (y) { y = Gemm <transB = 1> (x, w) }", (32, 64), X),
        ('(float[2, 64] x) => (y) { y = Einsum <equation = "ab,cbd->acd"> (x, w) }', (4, 64, 8), X),
        ("(int64[N] at) => (y) { y = Gather(w, at) }", (64, 32), AT),
        ("(float[1, 16, 5, 5] x) => (y) { y = Conv(x, w) }", (16, 16, 3, 3), {"x": noise(1, 16, 5, 5)}),
        ("(float[1, 128, 5, 5] x) => (y) { y = Conv <group = 128> (x, w) }",
         (128, 1, 3, 3), {"x": noise(1, 128, 5, 5)}),
        ("(float[1, 16, 5] x) => (y) { y = ConvTranspose(x, w) }", (16, 32, 3), {"x": noise(1, 16, 5)}),
        ("""(float[2, N] x) => (y) <int64[1] zero = {0}> {
            n = Shape <start = 1> (x) v = Slice(w, zero, n) y = MatMul(x, v) }""", (128, 64), X),
    ],
)  # fmt: skip
def test_weights_become_f16(text, shape, feed):
    assert fates(onnx_model(text, w=noise(*shape)), feed) == ["f16"]


@pytest.mark.parametrize(("op", "gates"), [("LSTM", 4), ("GRU", 3), ("RNN", 1)])
def test_recurrent_weights_become_f16(op, gates):
    text = f"(float[3, 1, 32] x) => (y) {{ y = {op} <hidden_size = 32> (x, w, r) }}"
    weights = {name: noise(1, 32 * gates, 32, seed=seed) / 8 for seed, name in enumerate("wr")}
    assert fates(onnx_model(text, **weights), {"x": noise(3, 1, 32)}) == ["f16", "f16"]


def test_weights_in_bodies_become_f16():
    text = """(float[2, 64] x, int64 trips, bool flag) => (y) {
        looped = Loop <body = step (int64 i, bool go, float[2, 64] h) => (bool again, float[2, 64] next) {
            again = Identity(go)
            next = MatMul(h, w)
        }> (trips, "", x)
        y = If <then_branch = yes () => (float[2, 64] a) { a = MatMul(looped, v) },
                else_branch = no () => (float[2, 64] b) { b = Neg(looped) }> (flag)
    }"""
    model = onnx_model(text, w=noise(64, 64) / 8, v=noise(64, 64, seed=1))
    assert fates(model, {**X, "trips": np.array(2), "flag": np.array(True)}) == ["f16", "f16"]


@pytest.mark.parametrize("value", [65520, -65520, 3e38, np.inf, -np.inf, np.nan])
@pytest.mark.parametrize("index", [(0, 0), (63, 9999)])
def test_one_value_that_overflows_keeps_f32(value, index):
    weight = changed(noise(64, 10_000), index, value)
    converted = mo.convert_model(onnx_model(PRODUCT, w=weight), compress_to_fp16=True)
    assert converted.to_ir()[1] == weight.tobytes()
    assert converted.storage[converted.graph.of_type("Const")[0]].reason == "overflows f16"


@pytest.mark.parametrize("shape", [(64, 64), (64, 10_000), (3, 64, 64), (2, 64, 5000)], ids=str)
@pytest.mark.parametrize("index", [np.s_[...], np.s_[..., 0, :], np.s_[..., -1, :], np.s_[..., 7]], ids=str)
def test_a_faint_tensor_row_or_column_keeps_f32(shape, index):
    weight = noise(*shape)
    changed(weight[-1] if len(shape) > 2 else weight, index, factor=1e-7)
    assert fates(onnx_model(PRODUCT, w=weight), X) == ["too small for f16"]


@pytest.mark.parametrize("index", [np.s_[3], np.s_[:, 3]], ids=str)
@pytest.mark.parametrize("group", [1, 2])
def test_a_faint_channel_of_a_convolution_keeps_f32(index, group):
    weight = noise(32, 8, 3, 3)
    changed(weight[16:] if group > 1 else weight, index, factor=1e-9)
    text = f"(float[1, {8 * group}, 5, 5] x) => (y) {{ y = Conv <group = {group}> (x, w) }}"
    assert fates(onnx_model(text, w=weight)) == ["too small for f16"]


@pytest.mark.parametrize(
    ("index", "value"), [(np.s_[0], 0), (np.s_[:, 0], 0), (np.s_[:-1, 0], 1e-9), (np.s_[3, :-1], 1e-9), ((5, 5), 65519)]
)
def test_zeros_and_stray_small_values_do_not(index, value):
    assert fates(onnx_model(PRODUCT, w=changed(noise(64, 10_000), index, value)), X) == ["f16"]


def test_a_faint_channel_that_the_next_layer_amplifies_keeps_f32():
    text = "(float[2, 64] x) => (y) { h = MatMul(x, w) r = Relu(h) y = MatMul(r, v) }"
    w, v = changed(noise(64, 2048) / 50, np.s_[:, 9], factor=1e-4), changed(noise(2048, 8), 9, factor=1e4)
    assert fates(onnx_model(text, w=w, v=v), X) == ["f16", "too small for f16"]


@pytest.mark.parametrize(("rows", "seed", "dtype"), [(1954, 1, F16), (1953, 1, F32), (1954, 0, F32)])
def test_by_default_f16_must_save_32_megabytes(rows, seed, dtype):
    """With the same seed the two weights are equal, and so stored once."""
    text = f"(float[1, {rows}] x, float[1, {rows}] u) => (y, z) {{ y = MatMul(x, w) z = MatMul(u, v) }}"
    w = np.tile(noise(rows, 64), 64)
    converted = mo.convert_model(onnx_model(text, w=w, v=w + np.float32(seed)))
    converted.to_ir()
    assert {stored.dtype for stored in converted.storage.values()} == {dtype}


ANGLES = np.arange(64)[:, None] * 1e4 ** -np.linspace(0, 1, 32)
LOOKUP = "(int64[N] at) => (y) { y = Gather(w, at) }"


@pytest.mark.parametrize(
    ("reason", "text", "weight", "feed"),
    [
        ("not a weight matrix", "(float[2, 64] x) => (y) { y = Add(x, w) }", noise(32, 2, 64), X),
        ("not a weight matrix", "(float[2, 64] x) => (y, w) { y = MatMul(x, w) }", noise(64, 64), X),
        ("not a weight matrix", LOOKUP, noise(4096), AT),
        ("a lookup table", LOOKUP, noise(1024, 4), AT),
        ("a mask", "(int64[3] at, float[3, 32] x) => (y) { m = Gather(w, at) s = Add(x, m) y = Softmax(s) }",
         noise(64, 32) * 100, {**AT, "x": noise(3, 32)}),
        ("rounded or compared", "(int64[N] at) => (y) { v = Gather(w, at) y = Cast <to = 6> (v) }",
         np.arange(4097, 6145, dtype=F32).reshape(64, 32), AT),
        ("a frequency table", "(float[2, 64] x) => (y) { p = MatMul(x, w) q = Add(p, p) y = Sin(q) }",
         noise(64, 64), X),
        ("a frequency table", "(int64[3] at, float[3, 1] x) => (y) { f = Gather(w, at) p = Mul(x, f) y = Cos(p) }",
         noise(64, 32), {**AT, "x": noise(3, 1)}),
        ("a frequency table", LOOKUP, np.cos(ANGLES).astype(F32), AT),
        ("a frequency table", LOOKUP, np.sin(ANGLES).astype(F32), AT),
        ("a frequency table", """(int64[3] at, float[3, 32] x) => (y) {
            c = Gather(w, at) n = Abs(x) a = Mul(x, c) b = Mul(n, x) y = Add(a, b) }""",
         noise(64, 32), {**AT, "x": noise(3, 32)}),
        ("decides a shape", "(float[2, 64] x) => (y) { s = MatMul(x, w) r = Relu(s) y = NonZero(r) }",
         noise(64, 64), X),
        ("decides a shape", """(int64 at, float[1, 1, 100, 1] x) => (y) <int64[1] a = {0}, int64[1] b = {4}> {
            row = Gather(w, at) scales = Slice(row, a, b) y = Resize(x, "", scales) }""",
         np.tile(F32.type([1, 1, 1.31, 1]), (64, 8)), {"at": np.array(3), "x": noise(1, 1, 100, 1)}),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)  # fmt: skip
def test_sensitive_constants_keep_f32(reason, text, weight, feed):
    assert fates(onnx_model(text, w=weight), feed, tolerance=1e-4) == [reason]


def test_small_constants_keep_f32_and_the_option_keeps_all():
    assert (
        mo.convert_model(onnx_model(PRODUCT, w=noise(64, 4)), compress_to_fp16=True).to_ir()[1]
        == noise(64, 4).tobytes()
    )
    converted = mo.convert_model(onnx_model(PRODUCT, w=noise(64, 64)), compress_to_fp16=False)
    assert converted.to_ir()[1] == noise(64, 64).tobytes()


def test_a_weight_shares_the_bytes_of_an_exact_equal():
    text = "(float[64, 64] x) => (y, z) { y = MatMul(x, w) z = Add(x, v) }"
    model = onnx_model(text, w=noise(64, 64), v=noise(64, 64))
    assert fates(model, {"x": noise(64, 64, seed=1)}, 1e-5) == ["equals a constant kept in f32", "not a weight matrix"]
    assert len(mo.convert_model(model, compress_to_fp16=True).to_ir()[1]) == 4 * 64 * 64


@pytest.mark.parametrize("other", ["r = Relu(x) z = MatMul(r, w)", "z = Gather(w, at)"])
def test_a_matrix_with_two_readers_is_stored_once_and_right_for_both(other):
    model = onnx_model(f"(float[2, 64] x, int64[3] at) => (y, z) {{ y = MatMul(x, w) {other} }}", w=noise(64, 64))
    assert set(fates(model, X | AT)) == {"f16"}
    assert len(mo.convert_model(model, compress_to_fp16=True).to_ir()[1]) < 64 * 64 * 3
