"""`--weight_format`, in the runtime."""

import sys
from collections import Counter

import numpy as np
import onnx
import openvino as ov
import pytest

import mo
from mo.cli.main import run
from mo.graph.types import short_name
from mo.testing import assert_invariants
from tests.oracles import compile_ir, layers, noise, onnx_model, onnxruntime_answers
from tests.stateful import decoders
from tests.versions import openvino_module

ops = openvino_module("opset13")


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


@pytest.mark.parametrize(
    ("text", "fed", "stored", "copies"),
    [
        ("y = Gemm<transB=1>(w, x)", (5, 64), (32, 64), 1),
        ("y = Gemm<transA=1>(w, x)", (64, 5), (64, 32), 1),
        ("y = MatMul(x, w)", (3, 5, 64), (3, 64, 32), 1),
        ('y = Einsum<equation="abc,cde->abde">(x, w)', (2, 5, 64), (64, 4, 16), 1),
        ('y = Einsum<equation="ac,...c->a...">(x, w)', (2, 64), (4, 16, 64), 1),
        ("y = RNN<hidden_size=32>(x, w, w)", (4, 2, 32), (1, 32, 32), 1),
        ("a = MatMul(x, w) r = Relu(a) y = Gemm<transB=1>(r, w)", (5, 64), (64, 128), 2),
    ],
)
def test_int8_has_no_scales_along_a_summed_axis(text, fed, stored, copies):
    model = onnx_model(f"(float{list(fed)} x) => (y) {{ {text} }}", w=noise(*stored) / 8)
    converted = mo.convert_model(model, weight_format="int8")
    assert stored_types(converted) == {"u8": copies}
    assert error_of(model, converted, {"x": noise(*fed)}) < 0.02


@pytest.mark.parametrize("width", [64, 67, 100])
def test_the_runtime_keeps_narrow_only_the_widths_that_all_its_releases_get_right(width):
    model = onnx_model(f"(float[N,{width}] x) => (y) {{ y = MatMul(x, w) }}", w=noise(width, 32))
    converted = mo.convert_model(model, weight_format="int8")
    in_memory = {
        op.get_output_element_type(0).get_type_name() for op in compile_ir(converted).get_runtime_model().get_ops()
    }
    assert (stored_types(converted), "u8" in in_memory) == ({"u8": 1}, width == 64)
    assert error_of(model, converted, {"x": noise(5, width)}) < 0.01


@pytest.mark.parametrize("options", [{"plain_rounding": True}, {"calibration_data": [noise(200, 64)]}])
def test_weights_may_have_the_same_name(options):
    text = "(float[N,64] x) => (y) { a = MatMul(x, u) r = Relu(a) b = MatMul(r, v) s = Relu(b) y = MatMul(s, w) }"
    model = onnx_model(text, **{name: noise(64, 64, seed=seed) for seed, name in enumerate("uvw")})
    loaded = mo.load_model(model, weight_format="int4", **options)
    for node in loaded.graph.of_type("Const"):
        node.name = "weight"
    assert error_of(model, loaded.optimize(), {"x": noise(9, 64)}) < 0.2
    assert loaded.graph.meta.compression.loss


def test_a_product_before_a_convolution_is_not_the_last_layer():
    text = "(float[N,32,64] x) => (y) { a = MatMul(x, u) r = Relu(a) y = Conv(r, w) }"
    model = onnx_model(text, u=noise(64, 64), w=noise(16, 32, 3))
    assert stored_types(mo.convert_model(model, weight_format="int4", plain_rounding=True)) == {"u4": 1, "u8": 1}


def test_verify_judges_an_index_by_its_scores():
    model = onnx_model(
        "(float[500,64] x) => (y) { a = MatMul(x, w) v, y = TopK(a, k) }", w=noise(64, 400), k=np.array([200])
    )
    found = mo.verify(model, weight_format="int8")
    assert found
    assert 1e-4 < found.error < 0.02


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


def test_the_scales_of_narrow_weights_are_not_taken_for_weights(tmp_path):
    options = {"weight_format": "int4", "plain_rounding": True, "group_size": 16}
    mo.convert_model(perceptron(), **options).save(narrow := tmp_path / "narrow.xml")
    assert mo.convert_model(narrow, **options).graph.meta.compression.lines() == ["none"]


def test_a_state_without_a_first_value_begins_at_zero(tmp_path):
    x, state = ops.parameter([1, 64], np.float32, name="x"), ops.read_value("sum", np.float32, [1, 64])
    total = ops.add(x, state)
    y = ops.matmul(ops.relu(ops.matmul(total, noise(64, 64), False, False)), noise(64, 32), False, False)
    ov.save_model(ov.Model([ops.result(y)], [ops.assign(total, "sum")], [x]), path := tmp_path / "state.xml")
    converted = mo.convert_model(path, weight_format="int4", calibration_data={"x": noise(16, 1, 64)})
    assert stored_types(converted) == {"u4": 1, "u8": 1}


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


@pytest.mark.parametrize("batch", ["1", "20"])
def test_a_fixed_batch_writes_text_too(batch):
    converted = mo.convert_model(decoders.Decoder(batch=batch).model(), weight_format="int4", stateful=True)
    assert float(converted.graph.meta.compression.loss.split()[2]) < 0.2


def test_a_decoder_that_takes_only_one_token_is_not_calibrated_on_that():
    model = decoders.Decoder().model()
    model.graph.input[0].type.tensor_type.shape.dim[1].dim_value = 1
    with pytest.raises(mo.Error, match="must take one token as well as many"):
        mo.convert_model(model, weight_format="int4")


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
        ({"weight_format": "int4", "group_size": 48}, "neither 16 nor a multiple of 32"),
        ({"weight_format": "int8", "group_size": 32}, "--group_size is for --weight_format int4"),
        ({"weight_format": "int8", "calibration_data": "x.npz"}, "--calibration_data is for"),
        ({"weight_format": "int8", "quantize": "int8"}, "cannot be used together"),
        ({"quantize": "int8"}, "needs samples"),
    ],
)
def test_refusals(options, complaint):
    with pytest.raises(mo.Error, match=complaint):
        mo.convert_model(perceptron(), **options)
