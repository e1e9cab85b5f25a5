"""--verify at the precision that the runtime picks. Each fault here is one that `mo` avoids, with that undone."""

import json
import shlex
from itertools import product

import numpy as np
import pytest

import mo
from mo.lowering.kept_layers import named_layers
from mo.tools.verify.proposal import fewest_layers
from tests.narrowing import HAS_BF16
from tests.oracles import noise, onnx_model
from tests.tools.models import command, perceptron, saved

needs_bf16 = pytest.mark.skipif(not HAS_BF16, reason="the CPU has no bf16")
SAME = np.eye(2, dtype=np.float32)


@mo.graph_pass(phase="back", run_after="isolate_precise_floats")
def drop_marks(graph):
    for node in graph.ordered():
        node.annotate(precise=False)


@mo.rule("Interpolate", phase="front")
def widen_by_float_positions(b, node):
    """The nearest resize below, the obvious way."""
    if node.mode != "nearest":
        return None
    x = node.inputs[0]
    for axis in (2, 3):
        length = b.Divide(b.Multiply(b.Gather(b.ShapeOf(x), axis, 0), 5), 4)
        places = b.Multiply(b.Convert(b.Range(0, length, 1), destination_type="f32"), 0.8000001)
        x = b.Gather(x, b.Convert(places, destination_type="i64"), axis)
    return x


UNGUARDED = {
    "extensions": [drop_marks, widen_by_float_positions],
    "disable_passes": "isolate_precise_floats,sum_integers_cumulatively",
}


def resize_by_a_quarter():
    text = """(float[1,2,H,W] x) => (y) {
        up = Resize<coordinate_transformation_mode="asymmetric", nearest_mode="floor">(x, , s) y = Conv(up, w) }"""
    return onnx_model(text, s=[1, 1, 1.25, 1.25], w=SAME[:, :, None, None]), {"x": noise(1, 2, 8, 700)}


def scales_as_an_input():
    text = '(float[1,2,4,700] x, float[4] s) => (y) { up = Resize<mode="linear">(x, , s) y = Conv(up, w) }'
    return onnx_model(text, w=SAME[:, :, None, None]), {"x": noise(1, 2, 4, 700), "s": [1, 1, 2, 2]}


def sum_as_an_index():
    text = """(int64[T,2] mask) => (y) { count = ReduceSum<keepdims=0>(mask, first)
        at = Add(count, one) rows = Gather(table, at) y = MatMul(rows, w) }"""
    return onnx_model(text, first=[0], one=1, table=noise(400, 2), w=SAME), {"mask": np.ones((301, 2), int)}


def integer_product():
    model = onnx_model("(uint8[4,64] x) => (y) { y = MatMulInteger(x, w) }", w=(noise(64, 8) * 8).astype(np.int8))
    return model, {"x": (noise(4, 64) * 24 + 100).astype(np.uint8)}


def sampled_volume():
    text = "(float[1,2,1,1,512] x, float[1,1,1,512,3] grid) => (y) { at = GridSample(x, grid) y = Conv(at, w) }"
    grid = np.zeros((1, 1, 1, 512, 3))
    grid[..., 0] = (2 * np.arange(512) + 1) / 512 - 1
    return onnx_model(text, 20, w=SAME[:, :, None, None, None]), {"x": noise(1, 2, 1, 1, 512), "grid": grid}


def raw_features():
    model = onnx_model(
        "(float[1,2] x) => (y) { y = ai.onnx.ml.LinearRegressor<coefficients=[1.0, -1.0], intercepts=[0.0]>(x) }"
    )
    model.opset_import.add(domain="ai.onnx.ml", version=3)
    return model, {"x": [[2025, 2021]]}


FAULTS = [resize_by_a_quarter, scales_as_an_input, sum_as_an_index, integer_product, sampled_volume, raw_features]


@pytest.mark.parametrize("case", FAULTS)
def test_the_guarded_ir_is_a_plain_pass(case):
    model, feed = case()
    found = mo.verify(model, inputs=feed)
    assert (found.passed, found.has_warnings) == (True, False), found


@needs_bf16
@pytest.mark.parametrize("case", FAULTS)
def test_a_fault_is_caught_and_its_cure_works(case):
    model, feed = case()
    found = mo.verify(model, inputs=feed, **UNGUARDED)
    default = found.default_precision
    assert (found.passed, found.error < 1e-3, default.precision, default.is_fault) == (False, True, "bf16", True), found
    assert "only at f32" in found.verdict()[0]
    cured = mo.verify(model, inputs=feed, keep_f32=default.keep_f32, **UNGUARDED)
    assert (cured.passed, cured.has_warnings) == (True, False), cured


@needs_bf16
def test_made_up_inputs_are_long_enough_to_show_rounded_positions():
    text = """(float[1,T,2] x) => (y) { s = Shape<start=1, end=2>(x) n = Squeeze(s) at = Range(zero, n, one)
        turns = Cast<to=1>(at) wave = Sin(turns) column = Unsqueeze(wave, last) a = Add(x, column) y = MatMul(a, w) }"""
    model = onnx_model(text, zero=0, one=1, last=[1], w=SAME)
    assert mo.verify(model)
    found = mo.verify(model, **UNGUARDED)
    assert (found.passed, found.default_precision.divergence.tensor.name) == (False, "wave")


@needs_bf16
def test_a_fault_is_one_even_if_ordinary_rounding_follows():
    text = """(int64[T,2] mask) => (y) { count = ReduceSum<keepdims=0>(mask, first) at = Add(count, one)
        rows = Gather(table, at) turns = MatMul(rows, w) wave = Sin(turns) y = MatMul(wave, v) }"""
    model = onnx_model(text, first=[0], one=1, table=noise(400, 16), w=noise(16, 16) * 2, v=noise(16, 16, seed=1))
    feed = {"mask": np.ones((301, 2), int)}
    assert 0.01 < mo.verify(model, inputs=feed).default_precision.error < 0.1
    found = mo.verify(model, inputs=feed, **UNGUARDED)
    assert (found.passed, found.default_precision.is_fault) == (False, True), found


def test_ordinary_rounding_is_no_alarm():
    found = mo.verify(perceptron())
    assert (found.passed, found.has_warnings, found.default_precision.passed) == (True, False, True)
    assert (found.default_precision.error > 1e-4) == HAS_BF16


def magnifier():
    """Of four products, the two before the sine must be exact."""
    text = """(float[N,16] x) => (y) { one = MatMul(x, w) a = Tanh(one) two = MatMul(a, large) wave = Sin(two)
        three = MatMul(wave, v) b = Tanh(three) y = MatMul(b, w) }"""
    return onnx_model(text, w=noise(16, 16) / 4, large=noise(16, 16, seed=1) * 20, v=noise(16, 16, seed=2) / 8)


@needs_bf16
def test_drift_is_a_warning_with_the_fewest_layers_and_leaves_the_model_as_it_was():
    converted = mo.convert_model(magnifier())
    before = converted.to_ir()
    found = mo.verify(magnifier(), converted, inputs={"x": noise(8, 16)})
    default = found.default_precision
    assert (found.passed, found.has_warnings, default.passed, default.is_fault) == (True, True, False, False)
    assert default.divergence.tensor.name == "wave"
    assert default.keep_f32 == ["one", "two"]
    assert converted.to_ir() == before


@needs_bf16
def test_the_proposed_flag_can_be_pasted(tmp_path, capsys):
    np.savez(inputs := tmp_path / "inputs.npz", x=noise(8, 16))
    arguments = (saved(magnifier(), tmp_path / "m.onnx"), "-o", tmp_path, "--verify_inputs", inputs)
    status, out, err = command(capsys, *arguments)
    assert (status, "DRIFTS" in out, "[ VERIFIED ]" in out, err.startswith("[ WARNING ]")) == (0, True, False, True)
    status, out, _ = command(capsys, *arguments, "--json", *shlex.split(err.partition("convert with ")[2]))
    assert (status, json.loads(out)["default_precision"]["error"] < 0.02) == (0, True)


@pytest.mark.parametrize(
    ("needed", "has_real_inputs", "proposed"),
    [
        ({"b/3", "c/0"}, True, ["b/3", "c/0"]),
        ({*(f"b/{index}" for index in range(8)), "c/0"}, True, ["b/*", "c/0"]),
        ({"b/3", "c/0"}, False, ["b/3", "c/0"]),
        ({f"{scope}/{index}" for scope in "abc" for index in (0, 3, 6)}, False, ["all"]),
    ],
)
def test_the_search(needed, has_real_inputs, proposed):
    graph = deep_model()
    assert fewest_layers(graph, lambda names: len(needed - kept(graph, names)), has_real_inputs) == proposed


def test_a_search_that_spares_few_layers_leaves_a_margin():
    graph = deep_model()
    proposed = fewest_layers(graph, lambda names: (24 - len(kept(graph, names))) * 0.0009, True)
    assert len(kept(graph, proposed)) == 23
    proposed = fewest_layers(graph, lambda names: 0.005 + len({"a/0", "c/7"} - kept(graph, names)), True)
    assert proposed == ["a/0", "c/7"]


def deep_model():
    b = mo.Builder(graph := mo.Graph())
    x = b.parameter("x", np.float32, (1, 2))
    for scope, index in product("abc", range(8)):
        (x := b.MatMul(x, noise(2, 2))).node.name = f"{scope}/{index}"
    b.result(x)
    return graph


def kept(graph, names):
    return {node.name for node in named_layers(graph, names) if node.type == "MatMul"}
