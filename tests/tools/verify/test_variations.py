"""Faults that show only with left padding, at other sizes, or in later steps; and runtimes that fail."""

import re
import subprocess
import sys

import numpy as np
import pytest

import mo
from mo.front.ir.runner import OpenVinoRunner
from tests.oracles import noise, onnx_model, read_ir
from tests.stateful.decoders import Decoder
from tests.stateful.test_named_pairs import lstm
from tests.tools.models import perceptron, saved, shifted, wrong_tanh

CAUSAL = onnx_model(
    """(float[B,6,4] x, float[B,6] attention_mask) => (y) {
        keys = Unsqueeze(attention_mask, one) seen = Mul(keys, causal) sum = MatMul(seen, x)
        count = ReduceSum(seen, last) safe = Max(count, tiny) y = Div(sum, safe) }""",
    one=[1], last=[2], tiny=1e-9, causal=np.tri(6, dtype=np.float32),
)  # fmt: skip


def test_nans_in_a_row_that_is_padded_on_the_left():
    assert mo.verify(CAUSAL)
    found = mo.verify(CAUSAL, extensions=[mo.rule("Maximum", phase="front")(lambda b, node: node.inputs[0])])
    assert [run.kind for run in found.runs if run.error > found.tolerance] == ["padded on the left"]


def test_other_numbers_at_that_padding_are_no_fault():
    @mo.rule("Divide", phase="front")
    def mark_blind_rows(b, node):
        x, count = node.inputs
        return b.Select(b.Less(count, 0.5), 7.0, b.Multiply(x, b.Power(count, -1.0)))

    assert mo.verify(CAUSAL, extensions=[mark_blind_rows])


MEAN = onnx_model("(float[1,3,8,8] x) => (y) { y = ReduceMean<axes=[2,3]>(x) }")


def in_place_of_the_mean(build):
    return [mo.rule("ReduceMean", phase="front")(lambda b, node: build(b, node.inputs[0]))]


def test_a_size_that_is_folded_into_the_ir():
    assert [run.kind for run in mo.verify(MEAN).runs] == ["", "after reshape()"]
    folded = in_place_of_the_mean(lambda b, x: b.Multiply(b.ReduceSum(x, [2, 3], keep_dims=True), 1 / 64))
    found = mo.verify(MEAN, extensions=folded)
    assert [run.error > found.tolerance for run in found.runs] == [False, True]
    assert not found
    assert mo.verify(MEAN, extensions=folded, static_shape=True)


def test_an_ir_that_refuses_other_sizes_gets_a_warning():
    def by_rows(b, x):
        return b.Multiply(b.ReduceSum(b.Reshape(x, [1, 3, 1, 64]), [3], keep_dims=True), 1 / 64)

    found = mo.verify(MEAN, extensions=in_place_of_the_mean(by_rows))
    assert (found.passed, found.has_warnings, "after reshape()" in found.warnings[0]) == (True, True, True)


def test_sizes_that_the_original_cannot_follow_are_not_tried():
    model = onnx_model("(float[1,3,8,8] x) => (y) { y = Reshape(x, rows) }", rows=[1, 192])
    found = mo.verify(model)
    assert (found.passed, found.has_warnings, len(found.runs)) == (True, False, 1)


@pytest.mark.parametrize(("model", "pairs"), [(lambda: Decoder().model(), True), (lstm, "h=h_out,c=c_out")])
def test_a_stateful_ir_as_the_original(model, pairs, tmp_path):
    @mo.rule("Assign", phase="back")
    def forget(b, node):
        if node.inputs[0].node.type != "Multiply":
            node.input_ports[0].set_source(b.Multiply(node.inputs[0], 0.5))

    mo.convert_model(model(), stateful=pairs).save(xml := tmp_path / "m.xml")
    found = mo.verify(xml)
    assert (found.passed, len(found.runs)) == (True, 2), found
    first, *later = mo.verify(xml, extensions=[forget]).runs[0].outputs
    assert first.error < 1e-3 < later[-1].error


RUNNING_SUM = onnx_model("(float[2] x, float[2] h) => (y, z, sum) { sum = Add(x, h) y = Tanh(sum) z = Exp(sum) }")


def test_a_stateful_ir_whose_outputs_have_no_names(tmp_path):
    mo.convert_model(RUNNING_SUM, stateful="h=sum").save(xml := tmp_path / "m.xml")
    xml.write_text(re.sub(' (output_)?names="[yz]"', "", xml.read_text()))
    assert not any(port.get_names() for port in read_ir(mo.load_model(xml)).outputs)
    assert mo.verify(xml)
    y, z, *_ = mo.verify(xml, extensions=[shifted("Exp", 0.5)]).runs[0].outputs
    assert y.error < 1e-3 < z.error


def test_a_stateful_ir_that_has_lost_an_output():
    lose = mo.graph_pass(phase="back")(lambda graph: graph.remove(graph.results[1]))
    assert mo.verify(RUNNING_SUM, stateful="h=sum")
    found = mo.verify(RUNNING_SUM, stateful="h=sum", extensions=[lose])
    assert found.runs[0].outputs[1].mismatch == "missing from the IR"


def test_labels_grow_with_the_batch():
    model = onnx_model("(float[1,3] x, int64[1] labels) => (y) { y = SoftmaxCrossEntropyLoss(x, labels) }")
    found = mo.verify(model)
    assert (found.passed, found.has_warnings, found.runs[-1].inputs) == (True, False, {"x": (2, 3), "labels": (2,)})


def test_a_second_name_of_an_output():
    model = onnx_model("(float[N,8] x) => (y, z) { t = Tanh(x) y = Identity(t) z = Identity(t) }")
    assert mo.verify(model, inputs={"x": noise(2, 8)})
    assert mo.verify(model, inputs={"x": noise(2, 8)}, extensions=[wrong_tanh(2)]).divergence.tensor.name in "tyz"


def test_any_failure_of_the_runtime_is_a_verdict(monkeypatch):
    monkeypatch.setattr(OpenVinoRunner, "run", lambda *_: {}["lost"])
    found = mo.verify(perceptron())
    assert (found.passed, found.runs[0].failure) == (False, "KeyError 'lost'")


CRASH = """
import os, signal
from mo.front.ir.runner import OpenVinoRunner
from tests.tools.models import wrong_tanh

OpenVinoRunner.run = lambda *_: os.kill(os.getpid(), signal.SIGSEGV)
rule = wrong_tanh(1)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it takes a fork")
def test_the_command_outlives_a_crash(tmp_path):
    (extension := tmp_path / "crash.py").write_text(CRASH)
    arguments = [sys.executable, "-m", "mo", saved(perceptron(), tmp_path / "m.onnx"), "-o", tmp_path, "--verify"]
    assert subprocess.run(arguments, capture_output=True).returncode == 0
    done = subprocess.run([*arguments, "--extensions", extension], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "crashed while running the IR at f32 (Segmentation fault)" in done.stderr


def test_the_sides_of_a_square_do_not_grow_apart():
    assert mo.verify(onnx_model("(float[2,2] x) => (y) { y = Det(x) }")).passed
