import io
import json
import math
import os
import subprocess
import sys

import numpy as np
import pytest

import mo
from mo.middle.passes import graph_pass, rule
from mo.tools.verify.results import measure
from tests.oracles import noise, onnx_model
from tests.tools.models import command, perceptron, saved, wrong_tanh


def test_a_right_conversion_passes_at_two_sizes():
    found = mo.verify(perceptron())
    assert found.passed
    assert 0 < found.error < 2e-3
    assert [run.inputs for run in found.runs] == [{"x": (1, 64)}, {"x": (2, 64)}]
    assert found == mo.verify(perceptron())


def test_a_file_that_was_read_already_serves():
    file = io.BytesIO(perceptron().SerializeToString())
    assert mo.verify(file, mo.convert_model(file)).passed


@pytest.mark.parametrize("compress", [True, False])
@pytest.mark.parametrize("factor", [2, 1.005])
def test_a_wrong_pass_is_caught_at_its_tensor_even_within_the_fp16_tolerance(factor, compress):
    found = mo.verify(perceptron(), extensions=[wrong_tanh(factor)], compress_to_fp16=compress)
    assert not found
    assert (found.divergence.tensor.name, found.fp16_is_cause) == ("squashed", False)
    assert found.divergence.tensor.error == pytest.approx(factor - 1, rel=0.01)


def test_a_pass_that_drops_a_layer_is_caught_at_that_layers_tensor():
    drop = rule("Elu")(lambda b, node: node.inputs[0])
    assert mo.verify(perceptron(), extensions=[drop]).divergence.tensor.name == "bent"


def test_a_harmless_difference_is_not_blamed():
    model = onnx_model("(float[2,8] x) => (y) { a = Neg(x) b = Cos(a) c = Tanh(b) y = Exp(c) }")
    harmless = rule("Negative")(lambda b, node: b.Abs(node.inputs[0]))
    assert mo.verify(model, extensions=[harmless]).passed
    assert mo.verify(model, extensions=[harmless, wrong_tanh(2)]).divergence.tensor.name == "c"


def test_a_lost_output_fails():
    lose = graph_pass()(
        lambda graph: setattr(graph.results[0], "output_names", ["z"]) or graph.remove(graph.results[1])
    )
    found = mo.verify(onnx_model("(float[2] x) => (z, y) { z = Abs(x) y = Exp(x) }"), extensions=[lose])
    assert [gap.mismatch for gap in found.runs[0].outputs] == ["", "missing from the IR"]


def test_fp16_is_named_as_the_cause_and_the_model_stays_compressed():
    converted = mo.convert_model(perceptron(), compress_to_fp16=True)
    before = converted.to_ir()
    found = mo.verify(perceptron(), converted, tolerance=1e-5)
    assert (found.passed, found.fp16_is_cause, found.divergence.tensor.name) == (False, True, "hidden")
    assert found.recheck.error < 1e-5
    assert converted.to_ir() == before


def test_random_ops_share_their_draws():
    model = onnx_model("(float[N,8] x) => (y) { r = RandomNormalLike(x) t = Tanh(r) y = Add(x, t) }")
    assert mo.verify(model).error < 1e-5
    assert mo.verify(model, extensions=[wrong_tanh(2)]).divergence.tensor.name == "t"


def test_quantized_activations_widen_the_default_tolerance():
    model = onnx_model("(float[N,8] x) => (y) { q, s, z = DynamicQuantizeLinear(x) y = DequantizeLinear(q, s, z) }")
    found = mo.verify(model)
    assert (found.passed, found.tolerance) == (True, 0.15)


def test_a_small_fault_is_caught_between_quantizers():
    text = """(float[N,64] x) => (y) { a = Sin(x) q, s, z = DynamicQuantizeLinear(a) b = DequantizeLinear(q, s, z)
        t = Tanh(b) p, r, o = DynamicQuantizeLinear(t) y = DequantizeLinear(p, r, o) }"""
    assert mo.verify(onnx_model(text)).passed
    found = mo.verify(onnx_model(text), extensions=[wrong_tanh(1.05)])
    assert (found.passed, found.error < found.tolerance, found.divergence.tensor.name) == (False, True, "t")


def test_an_ir_is_verified_against_the_ir_that_it_came_from(tmp_path):
    mo.convert_model(perceptron(), compress_to_fp16=False).save(xml := tmp_path / "model.xml")
    assert mo.verify(xml).passed
    assert mo.verify(xml, output="bent", input="hidden[3,64]").passed
    assert mo.verify(xml, input="0:squashed").passed
    found = mo.verify(xml, extensions=[wrong_tanh(2)])
    assert (found.oracle, found.divergence.tensor.name) == ("OpenVINO", "squashed")


@pytest.mark.parametrize(
    ("got", "want", "error"),
    [
        ([1.0, 4.5], [1.0, 5.0], 0.1),
        ([np.nan, np.inf, 1.0], [np.nan, np.inf, 2.0], 0.5),
        ([np.nan], [1.0], math.inf),
        ([np.inf], [-np.inf], math.inf),
        ([-3e38, 1.0], [-3e38, 2.0], 0.5),
        ([1.0], [[1.0]], math.inf),
        ([1], [1.0], math.inf),
        ([1000, 5, 6, 7], [1001, 5, 6, 7], 0.25),
        ([2**62], [2**62 + 1], 1),
        ([True, False], [True, True], 0.5),
        (["a", "b"], ["a", "c"], 0.5),
        ([], [], 0),
    ],
)
def test_error_measure(got, want, error):
    assert measure("y", np.array(got), np.array(want)).error == pytest.approx(error)


def test_the_command_passes_on_given_inputs(tmp_path, capsys):
    np.savez(inputs := tmp_path / "inputs.npz", x=noise(5, 64).astype(float))
    status, out, _ = command(
        capsys, saved(perceptron(), tmp_path / "m.onnx"), "-o", tmp_path, "--verify_inputs", inputs
    )
    assert status == 0
    assert "x[5,64]" in out
    assert "matches the original" in out


def test_the_command_fails_beyond_the_tolerance_and_prints_only_json(tmp_path, capsys):
    model = saved(perceptron(), tmp_path / "m.onnx")
    flags = ("--compress_to_fp16", "--verify", "--tolerance", "1e-5", "--json")
    status, out, err = command(capsys, model, "-o", tmp_path, *flags)
    assert status == 1
    assert json.loads(out)["divergence"]["tensor"]["name"] == "hidden"
    assert "fp16 is the cause" in err


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"X": noise(1, 64)}, "lack 'x'.*'X'"),
        ({"x": noise(1, 63)}, r"is \[N,64\], but .* \[1,63\]"),
        ({"x": np.full((1, 64), "a")}, "cannot hold"),
        ("missing.npz", "cannot read"),
        (__file__, "not an .npz"),
    ],
)
def test_bad_inputs_are_refused(inputs, message):
    with pytest.raises(mo.Error, match=message):
        mo.verify(perceptron(), inputs=inputs)


def test_a_missing_extra_takes_one_line_and_nothing_is_written(tmp_path, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    status, _, err = command(capsys, saved(perceptron(), tmp_path / "m.onnx"), "-o", tmp_path / "ir", "--verify")
    assert (status, err.count("\n")) == (1, 1)
    assert "pip install" in err
    assert not (tmp_path / "ir").exists()


def test_only_verifying_loads_the_tools_and_it_starts_no_telemetry(tmp_path):
    script = """if True:
        import os, sys
        from mo.cli.main import run
        assert run(sys.argv[1:]) == 0 and not any(name.startswith("mo.tools") for name in sys.modules)
        assert run([*sys.argv[1:], "--verify"]) == 0 and not any("telemetry" in name for name in sys.modules)
    """
    (home := tmp_path / "home").mkdir()
    arguments = [sys.executable, "-c", script, saved(perceptron(), tmp_path / "m.onnx"), "-o", tmp_path]
    subprocess.run(arguments, check=True, env={**os.environ, "HOME": str(home)}, stdin=subprocess.DEVNULL)
    assert not list(home.iterdir())
