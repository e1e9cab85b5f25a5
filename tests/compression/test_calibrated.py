"""`--quantize int8`, in the runtime."""

import os
import subprocess
import sys

import numpy as np
import onnx
import pytest
from PIL import Image

import mo
from mo.cli.main import run
from mo.testing import assert_invariants
from tests.compression.networks import WIDTH, chain, cnn, encoder, images, sentences, weights
from tests.oracles import CORE, compile_ir, layers, noise, onnx_model, onnxruntime_answers, read_ir
from tests.stateful import decoders

pytestmark = pytest.mark.quantize
NARROW = "int8 with their activations"


def quantized(model, samples, **options):
    converted = mo.convert_model(model, quantize="int8", calibration_data=samples, **options)
    assert_invariants(converted.graph)
    return converted, converted.graph.meta.compression


def batched(samples):
    return {name: np.concatenate(stacked) for name, stacked in samples.items()}


def error_of(model, converted, feed):
    """The worse of f32 and the default precision."""
    want = next(iter(onnxruntime_answers(model, feed).values()))
    both = (compile_ir(converted), CORE.compile_model(read_ir(converted), "CPU"))
    return max(np.linalg.norm(compiled(feed)[0] - want) / np.linalg.norm(want) for compiled in both)


def integer_kernels(converted):
    infos = [op.get_rt_info() for op in compile_ir(converted).get_runtime_model().get_ops()]
    kernels = [(info["layerType"].astype(str), info["runtimePrecision"].astype(str)) for info in infos]
    return sum(kind.endswith(("onvolution", "FullyConnected")) and dtype in ("u8", "i8") for kind, dtype in kernels)


def test_a_cnn_runs_in_int8_at_any_size():
    converted, done = quantized(cnn(), images(32))
    assert done.counts[NARROW] + len(done.left_wide) == 6
    assert integer_kernels(converted) >= done.counts[NARROW] - 1 >= 3
    measured = error_of(cnn(), converted, batched(images(16, seed=1)))
    assert 1e-3 < measured < 0.04
    assert float(done.loss.split()[1][:-1]) == pytest.approx(100 * measured, rel=0.6)
    assert done.loss.endswith("samples held out")
    assert error_of(cnn(), converted, batched(images(2, seed=1, size=20))) < 0.04


def test_a_transformer_rounds_only_what_its_matrices_read():
    converted, done = quantized(encoder(), sentences(32))
    rounded = [node.output for node in converted.graph.of_type("FakeQuantize")]
    assert all(port.node.type == "MatMul" and port.idx == 0 for x in rounded for port in x.readers)
    assert (len(rounded), integer_kernels(converted), dict(done.counts)) == (4, 6, {NARROW: 6, "int8": 1})
    assert error_of(encoder(), converted, batched(sentences(8, seed=1))) < 0.03


def test_outliers_move_into_the_weights():
    model = encoder(outlier=100)
    converted, done = quantized(model, sentences(32))
    assert not done.left_wide
    assert error_of(model, converted, batched(sentences(8, seed=1))) < 0.04


@pytest.mark.parametrize("fragile", [3, 9])
def test_the_costly_layer_stays_in_floats(fragile):
    model = chain(fragile)
    converted, done = quantized(model, {"x0": noise(32, 8, WIDTH)})
    assert list(done.left_wide) == [f"layer{fragile}"]
    assert "by itself" in done.left_wide[f"layer{fragile}"]
    at_f32 = CORE.compile_model(read_ir(converted), "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    feed = {"x0": noise(16, WIDTH, seed=1)}  # with narrow weights, this would round the layer's input again
    assert np.abs(at_f32(feed)[0] - compile_ir(converted)(feed)[0]).max() < 0.3
    assert error_of(model, converted, {"x0": noise(16, WIDTH, seed=1)}) < 0.1


def test_a_costly_layer_keeps_narrow_weights_where_they_are_harmless():
    """One row in a sample is huge. A range for each row serves the others, and a fixed one does not."""
    rest = " ".join(f"x{at + 1} = MatMul(x{at}, w{at})" for at in range(1, 12))
    text = f"(float[N,32] x) => (x12) {{ [first] p = MatMul(x, w0) x1 = LayerNormalization(p, ones) {rest} }}"
    rotations = {f"w{at}": np.linalg.qr(noise(WIDTH, WIDTH, seed=at))[0] for at in range(12)}
    model, samples = onnx_model(text, ones=np.ones(WIDTH, "f"), **rotations), noise(32, 8, WIDTH)
    samples[:, 0] *= 100
    converted, done = quantized(model, {"x": samples})
    assert done.left_wide["first"].startswith("only its weights are int8")
    assert dict(done.counts) == {NARROW: 11, "int8": 1}
    assert error_of(model, converted, {"x": samples[0]}) < 0.08


def test_names_metadata_and_marks_are_kept():
    text = """(float[N,32] x, int64[N,1] step) => (y, z) {
        t = Cast<to=1>(step)  angle = Mul(t, rates)  wave = Sin(angle)  both = Add(x, wave)
        [first] h = MatMul(both, u)  r = Relu(h)  [second] y = MatMul(r, v)  z = Identity(r)
    }"""
    model = onnx_model(text, rates=noise(32), u=weights(40, 32).T, v=weights(32, 40).T)
    model.metadata_props.add(key="author", value="someone")
    samples = {"x": noise(16, 4, 32), "step": np.arange(64).reshape(16, 4, 1) * 50}
    plain, (narrow, _) = mo.convert_model(model), quantized(model, samples)

    def kept(converted):
        nodes = [node for node in converted.graph.ordered() if node.type != "Const"]
        return {(node.name, node.meta.precise, *(name for x in node.outputs for name in x.names)) for node in nodes}

    assert any(is_precise for _, is_precise, *_ in kept(plain))
    assert kept(plain) < kept(narrow)
    assert read_ir(narrow).get_rt_info(["framework", "author"]).astype(str) == "someone"
    assert [port.names for port in read_ir(narrow).outputs] == [port.names for port in read_ir(plain).outputs]
    assert error_of(model, narrow, batched(samples)) < 0.03


def test_the_plugins_faults_are_avoided():
    text = "(float[N,8,6,6] x) => (y) { a = Conv(x, u) n = InstanceNormalization<epsilon=0.5>(a, s, s) y = Conv(n, u) }"
    model = onnx_model(text, u=weights(8, 8, 1, 1), s=noise(8))
    converted, _ = quantized(model, {"x": noise(16, 1, 8, 6, 6)})
    assert any(
        "shield_normalization_from_dequantization" in node.meta.workarounds for node in converted.graph.ordered()
    )
    assert error_of(model, converted, {"x": noise(4, 8, 6, 6, seed=1)}) < 0.05


def test_padding_is_averaged_as_zero():
    text = """(float[N,8,6,6] x) => (y) {
        a = Conv(x, u)  m = MaxPool<kernel_shape=[2,2]>(a)  b = Conv(m, u)
        p = AveragePool<kernel_shape=[3,3], pads=[1,1,1,1], count_include_pad=1>(m)  c = Conv(p, v)  y = Add(b, c)
    }"""
    model = onnx_model(text, u=weights(8, 8, 1, 1), v=weights(8, 8, 1, 1, seed=1))
    converted, _ = quantized(model, {"x": noise(16, 1, 8, 6, 6)})
    assert error_of(model, converted, {"x": noise(4, 8, 6, 6, seed=1)}) < 0.03


def test_what_follows_the_last_layer_is_not_rounded():
    tail = "s = Sigmoid(logits) far = Constant<value_float=640.0>() box = Mul(logits, far) j = Concat<axis=1>(box, s)"
    model = cnn(f"{tail} y = Add(j, j)")
    feed = batched(images(4, seed=1))
    got = compile_ir(quantized(model, images(16))[0])(feed)[0]
    np.testing.assert_allclose(got[:, 30:], onnxruntime_answers(model, feed)["y"][:, 30:], atol=0.03)


def test_choices_are_judged_by_what_they_choose_from():
    model = cnn("k = Constant<value_ints=[20]>() top, y = TopK(logits, k)", "y, top")
    converted, done = quantized(model, images(16))
    assert "before the outputs are chosen" in done.loss
    found = mo.verify(model, converted)
    assert found
    assert [gap.name for gap in found.runs[0].outputs] == ["logits"]


@pytest.mark.parametrize("halved", [False, True])
@pytest.mark.parametrize("optimizes", [False, True])
def test_an_ir(tmp_path, halved, optimizes):
    mo.convert_model(cnn(), compress_to_fp16=halved).save(wide := tmp_path / "wide.xml")
    loaded = mo.load_model(wide, quantize="int8", calibration_data=iter(images(16)["x"]))
    (loaded.optimize() if optimizes else loaded).save(narrow := tmp_path / "narrow.xml")
    assert integer_kernels(loaded) >= 3
    assert error_of(cnn(), mo.load_model(narrow), batched(images(4, seed=1))) < 0.04
    with pytest.raises(mo.Error, match="quantized already"):
        quantized(narrow, images(16))


def test_a_model_in_f16():
    text = "(float16[N,32] x) => (y) { h = MatMul(x, u) r = Relu(h) y = MatMul(r, v) }"
    model = onnx_model(text, u=weights(40, 32).T.astype(np.float16), v=weights(32, 40).T.astype(np.float16))
    converted, _ = quantized(model, {"x": noise(16, 8, 32)})
    assert integer_kernels(converted) == 2
    assert error_of(model, converted, {"x": noise(8, 32).astype(np.float16)}) < 0.04


def test_layers_in_a_branch_are_named():
    text = """(float[N,32] x, bool flag) => (y) {
        h = MatMul(x, u)
        y = If(flag)<then_branch = a () => (float[N,32] p) { [inner] p = MatMul(h, v) },
                     else_branch = b () => (float[N,32] q) { q = Neg(h) }>
    }"""
    model = onnx_model(text, u=weights(32, 32), v=weights(32, 32, seed=1))
    converted, done = quantized(model, {"x": noise(16, 8, 32), "flag": np.zeros(16, bool)})
    assert done.left_wide == {"inner": "in a loop or a branch"}
    assert error_of(model, converted, {"x": noise(8, 32), "flag": np.array(True)}) < 0.04


def test_a_stateful_decoder():
    model, tokens = decoders.Decoder().model(), np.random.default_rng(0).integers(0, decoders.WORDS, (16, 1, 20))
    converted, done = quantized(model, {"input_ids": tokens}, stateful=True)
    assert done.counts[NARROW] >= decoders.LAYERS
    assert decoders.fused_layers(decoders.compile_stateful(converted)) == decoders.LAYERS
    assert mo.verify(model, converted)


def test_images_go_through_the_preprocessing(tmp_path):
    pixels = np.random.default_rng(0).integers(0, 256, (12, 12, 12, 3), np.uint8)
    for at, image in enumerate(pixels):
        Image.fromarray(image).save(tmp_path / f"{at}.png")
    options = {"input_shape": [1, 3, 12, 12], "mean_values": [120, 110, 100], "scale": 60}
    feed = {"x": pixels[:1].transpose(0, 3, 1, 2).astype(np.float32)}
    got, want = (
        compile_ir(ir)(feed)[0] for ir in (quantized(cnn(), tmp_path, **options)[0], mo.convert_model(cnn(), **options))
    )
    assert 0 < np.linalg.norm(got - want) < 0.04 * np.linalg.norm(want)


def test_the_same_samples_give_the_same_bytes():
    first, second = (quantized(cnn(), images(3))[0] for _ in range(2))
    assert first.to_ir() == second.to_ir()
    assert "too few" in first.graph.meta.compression.loss


def test_verify_uses_the_samples_and_notices_other_inputs():
    samples = {"x": images(16)["x"] / 50}
    converted, _ = quantized(cnn(), samples)
    assert layers(converted)["FakeQuantize"]
    assert mo.verify(cnn(), converted)
    assert not mo.verify(cnn(), converted, inputs={"x": 500 * samples["x"][0]})


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("(float[N,32] x) => (y) { y = Relu(x) }", "finds no convolution or matrix product"),
        ("(float[N,32] x) => (y) { r = Sqrt(x) y = MatMul(r, w) }", "the float model's 'y' is all NaN"),
        ("(float[N,32] x) => (y) { d = Sub(x, x) e = Exp(x) r = Div(e, d) y = MatMul(r, ones) }", "'r' NaN or inf"),
        ("(float[N,32] z) => (y) { y = MatMul(z, w) }", "has no input 'x'"),
    ],
)
def test_refusals(text, complaint):
    with pytest.raises(mo.Error, match=complaint):
        quantized(onnx_model(text, w=weights(32, 32), ones=np.ones((32, 2), "f")), {"x": noise(8, 4, 32)})


def test_the_command(tmp_path, capsys):
    onnx.save(chain(3), model := tmp_path / "model.onnx")
    np.savez(samples := tmp_path / "samples.npz", x0=noise(32, 8, WIDTH))
    flags = ["--quantize", "int8", "--calibration_data", str(samples), "--progress", "--verify"]
    assert run([str(model), "-o", str(tmp_path), *flags, "--report", str(page := tmp_path / "report.html")]) == 0
    assert f"11 in {NARROW}; 1 wider than asked" in capsys.readouterr().out
    assert "by itself" in page.read_text()


def test_nncf_is_silent_and_loads_no_telemetry():
    script = """
import sys, mo
from tests.compression.networks import cnn, images
mo.convert_model(cnn(), quantize="int8", calibration_data=images(4))
assert "nncf" in sys.modules and not [name for name in sys.modules if name.startswith("openvino_telemetry")]
"""
    script = "from mo.back.runtime import import_openvino; import_openvino()" + script
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, env={**os.environ, "FORCE_COLOR": "1"})
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
