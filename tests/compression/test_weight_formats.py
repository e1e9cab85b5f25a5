"""`--weight_format`, in the runtime."""

import sys
from collections import Counter

import numpy as np
import onnx
import pytest

import mo
from mo.cli.main import run
from mo.graph.types import short_name
from mo.testing import assert_invariants
from tests.oracles import compile_ir, layers, noise, onnx_model, onnxruntime_answers
from tests.stateful import decoders


def stored_types(converted):
    constants = (node.output for part in converted.graph.with_bodies() for node in part.of_type("Const"))
    return Counter(short_name(x.dtype) for x in constants if x.constant.size >= 1024)


def error_of(model, converted, feed):
    assert_invariants(converted.graph)
    got, want = compile_ir(converted)(feed)[0], next(iter(onnxruntime_answers(model, feed).values()))
    return np.linalg.norm(got - want) / np.linalg.norm(want)


def perceptron(width=128, scale=1.0):
    text = (
        "(float[N,%d] x) => (y) { a = MatMul(x, u) r = Relu(a) b = Gemm<transB=1>(r, v) s = Tanh(b) y = MatMul(s, w) }"
    )
    u, v, w = noise(width, 256) * np.float32(scale), noise(64, 256) / np.float32(200 * scale), noise(64, 32)
    return onnx_model(text % width, u=u, v=v, w=w)


def correlated(count, width=128, seed=0):
    """Rows that vary in few directions, as a layer's inputs do."""
    return noise(count, 12, seed=seed) @ noise(12, width) / 3 + noise(count, width, seed=seed) / 20


@pytest.mark.parametrize("scale", [1, 1e-9, 1e6])
def test_int8_matrices_of_any_magnitude(scale):
    model = perceptron(scale=scale)
    converted = mo.convert_model(model, weight_format="int8")
    assert stored_types(converted) == {"u8": 3}
    assert 1e-4 < error_of(model, converted, {"x": noise(5, 128)}) < 0.02
    assert "weights differ by 0." in converted.graph.meta.compression.loss
    assert mo.verify(model, converted)


@pytest.mark.parametrize(
    ("op", "shape"),
    [("Conv", (16, 8, 3, 3)), ("Conv<group=2>", (32, 4, 3, 3)), ("ConvTranspose", (8, 16, 3, 3))],
)
def test_int8_convolutions(op, shape):
    model = onnx_model(f"(float[N,8,H,W] x) => (y) {{ y = {op}(x, w) }}", w=noise(*shape))
    converted = mo.convert_model(model, weight_format="int8")
    assert stored_types(converted) == {"u8": 1}
    assert error_of(model, converted, {"x": noise(2, 8, 6, 7)}) < 0.01


def test_int8_needs_no_runtime(monkeypatch):
    monkeypatch.setitem(sys.modules, "openvino", None)
    assert len(mo.convert_model(perceptron(), weight_format="int8").to_ir()[1]) < 60_000
    with pytest.raises(mo.Error, match=r'pip install ".\[quantize\]"'):
        mo.convert_model(perceptron(), weight_format="int4", calibration_data=[noise(1, 128)])


def test_an_ir_is_compressed_once(tmp_path):
    mo.convert_model(perceptron(), compress_to_fp16=True).save(wide := tmp_path / "wide.xml")
    mo.load_model(wide, weight_format="int8").save(narrow := tmp_path / "narrow.xml")
    again = mo.convert_model(narrow, weight_format="int8")
    assert (stored_types(again), again.graph.meta.compression.lines()) == ({"u8": 3}, ["none"])
    assert error_of(perceptron(), again, {"x": noise(5, 128)}) < 0.02


def test_weights_in_a_branch():
    model = onnx_model(
        """(float[N,64] x, bool c) => (y) {
            y = If(c) <then_branch = t () => (a) { a = MatMul(x, w) }, else_branch = e () => (b) { b = Neg(x) }> }""",
        w=noise(64, 64),
    )
    converted = mo.convert_model(model, weight_format="int8")
    assert stored_types(converted) == {"u8": 1}
    assert error_of(model, converted, {"x": noise(2, 64), "c": np.array(True)}) < 0.01


def test_what_must_stay_exact_is_listed():
    odd = noise(64, 64)
    odd[3, 5] = np.inf
    model = onnx_model(
        "(float[N,64] x) => (y, z) { y = MatMul(x, odd) a = MatMul(x, angles) z = Sin(a) }",
        odd=odd,
        angles=noise(64, 32),
    )
    done = mo.convert_model(model, weight_format="int8").graph.meta.compression
    assert done.left_wide == {"odd": "holds NaN or infinity", "angles": "a frequency table"}


@pytest.mark.parametrize("is_uneven", [False, True])
def test_a_tied_table_is_stored_once_and_evened_where_that_helps(is_uneven):
    table, gain = noise(300, 64), np.ones(64, np.float32)
    if is_uneven:
        table, gain[:2] = table + 30 * noise(64), 20
    model = onnx_model(
        """(int64[N,S] ids) => (y) { e = Gather(table, ids) t = Tanh(e) n = Add(t, e)
            m = LayerNormalization(n, gain) y = MatMul(m, turned) }""",
        table=table,
        gain=gain * (1 + noise(64) / 10),
        turned=table.T.copy(),
    )
    converted, feed = mo.convert_model(model, weight_format="int8"), {"ids": np.arange(12).reshape(2, 6)}
    assert (stored_types(converted), layers(converted)["ReduceSum"]) == ({"u8": 1}, is_uneven)
    assert error_of(model, converted, feed) < (1e-3 if is_uneven else 0.02)


def test_a_wide_tied_table_gets_several_scales_to_a_row():
    table = noise(40, 384)
    model = onnx_model("(int64[S] ids) => (y) { e = Gather(table, ids) y = Gemm<transB=1>(e, table) }", table=table)
    converted = mo.convert_model(model, weight_format="int8")
    assert [node.value.shape for node in converted.graph.of_type("Const") if node.value.size > 1000] == [(40, 2, 192)]
    assert error_of(model, converted, {"ids": np.arange(5)}) < 0.01


def test_error_feedback_halves_the_loss_on_unseen_samples():
    model, unseen = perceptron(), {"x": correlated(200, seed=1)}
    plain = mo.convert_model(model, weight_format="int4", plain_rounding=True)
    fitted = mo.convert_model(
        model, weight_format="int4", calibration_data={"x": correlated(1024).reshape(16, 64, 128)}
    )
    assert stored_types(plain) == stored_types(fitted) == {"u4": 2, "u8": 1}
    measured = error_of(model, fitted, unseen)
    assert measured < error_of(model, plain, unseen) / 2 < 0.1
    assert float(fitted.graph.meta.compression.loss.split()[1][:-1]) == pytest.approx(100 * measured, rel=0.3)


@pytest.mark.parametrize(("width", "asked", "groups"), [(192, None, 3), (128, 32, 4), (160, 64, 5), (100, None, 0)])
def test_groups_fit_the_width(width, asked, groups):
    converted = mo.convert_model(perceptron(width), weight_format="int4", plain_rounding=True, group_size=asked)
    first = next(
        node.output for node in converted.graph.ordered() if node.type == "Const" and node.value.size == width * 256
    )
    assert first.shape == ((256, groups, width // groups) if groups else (width, 256))
    assert error_of(perceptron(width), converted, {"x": noise(9, width)}) < 0.2


@pytest.mark.parametrize("stateful", [True, False])
def test_a_decoder_calibrates_itself(stateful):
    decoder = decoders.Decoder(kv_heads=2, masking="guard")
    first, second = (mo.convert_model(decoder.model(), weight_format="int4", stateful=stateful) for _ in range(2))
    done = first.graph.meta.compression
    assert done.counts["int4"] >= decoders.LAYERS
    assert done.loss.startswith("KL divergence")
    assert done.loss.endswith("its own text held out")
    assert first.to_ir() == second.to_ir()
    assert mo.verify(decoder.model(), first)
    if stateful:
        assert decoders.fused_layers(decoders.compile_stateful(first)) == decoders.LAYERS


def test_a_decoders_samples_need_only_tokens():
    tokens = np.random.default_rng(0).integers(0, decoders.WORDS, (8, 1, 30))
    options = {"weight_format": "int4", "stateful": True, "calibration_data": {"input_ids": tokens}}
    assert mo.convert_model(decoders.Decoder().model(), **options).graph.meta.compression.loss.endswith(
        "samples held out"
    )


def test_verify_is_not_fooled_by_the_wide_tolerance():
    @mo.rule("Relu")
    def leak(b, node):
        return b.PRelu(node.inputs[0], [0.02])

    found = mo.verify(perceptron(), weight_format="int8", extensions=[leak])
    assert not found
    assert found.error < 0.15


def test_the_command(tmp_path, capsys):
    onnx.save(perceptron(), model := tmp_path / "model.onnx")
    np.savez(samples := tmp_path / "samples.npz", x=correlated(64).reshape(16, 4, 128))
    flags = ["--weight_format", "int4", "--calibration_data", str(samples), "--progress", "--verify"]
    assert run([str(model), "-o", str(tmp_path), *flags, "--report", str(page := tmp_path / "report.html")]) == 0
    assert "weights  2 in int4, 1 in int8; 1 wider than asked" in capsys.readouterr().out
    assert "the last layer" in page.read_text()


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"weight_format": "int3"}, "is not int8 or int4"),
        ({"weight_format": "int4"}, "give --calibration_data, or ask for --plain_rounding"),
        ({"weight_format": "int4", "group_size": 20}, "not a multiple of 16"),
        ({"weight_format": "int8", "group_size": 32}, "--group_size is for --weight_format int4"),
        ({"weight_format": "int8", "calibration_data": "x.npz"}, "--calibration_data is for"),
        ({"weight_format": "int8", "quantize": "int8"}, "cannot be used together"),
        ({"quantize": "int8"}, "needs samples"),
    ],
)
def test_refusals(options, complaint):
    with pytest.raises(mo.Error, match=complaint):
        mo.convert_model(perceptron(), **options)
