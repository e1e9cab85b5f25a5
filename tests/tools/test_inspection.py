import json
import shlex

import mo
from tests.oracles import noise, onnx_model
from tests.tools.models import command, perceptron, saved

MYSTERY = """(float[N,4] x) => (y, z) {
    a = Exp(x) n = Shape(a) m = com.microsoft.Mystery(a) y = Reshape(m, n) z = Tanh(x) }"""


def test_what_is_in_a_model():
    found = mo.inspect(perceptron())
    assert [(x.name, x.signature) for x in found.inputs + found.outputs] == [("x", "f32[N,64]"), ("y", "f32[N,32]")]
    assert found.ops == {"MatMul": 2, "Elu": 1, "Tanh": 1}
    assert [(weight.name, weight.bytes) for weight in found.weights] == [("w", 16384), ("v", 8192)]
    assert [x.name for x in found.tensors] == ["hidden", "bent", "squashed", "y"]
    assert (found.format, found.converts, found.cut) == ("onnx", True, [])


def test_an_ir(tmp_path):
    mo.convert_model(perceptron(), compress_to_fp16=True).save(xml := tmp_path / "model.xml")
    found = mo.inspect(xml, "tanh")
    assert (found.format, found.converts, found.weights[0].type) == ("ir", True, "f16")
    assert [x.name for x in found.tensors] == ["squashed"]


def test_search_and_options():
    assert [x.name for x in mo.inspect(perceptron(), "MATMUL").tensors] == ["hidden", "y"]
    assert [x.signature for x in mo.inspect(perceptron(), "s*d", batch=5).tensors] == ["f32[5,64]"]


def test_the_proposed_cut_avoids_an_unsupported_op(tmp_path, capsys):
    model = saved(onnx_model(MYSTERY), tmp_path / "m.onnx")
    found = mo.inspect(model)
    assert (found.converts, found.unsupported, found.cut) == (False, {"com.microsoft.Mystery": ["m"]}, ["z", "a"])
    assert [x.signature for x in found.outputs] == ["?", "f32[N,4]"]
    proposal = next(line for line in command(capsys, "inspect", model)[1].splitlines() if "--output" in line)
    assert command(capsys, model, "-o", tmp_path, *shlex.split(proposal.partition(": ")[2]))[0] == 0


def test_a_node_that_its_translator_refuses_is_cut_off_too():
    found = mo.inspect(onnx_model("(float[2,4] x) => (y) { a = Exp(x) y = MatMul(a, w) }", w=noise(5, 3)))
    assert (found.converts, found.cut) == (False, ["a"])


def test_no_cut_helps_at_the_very_start():
    found = mo.inspect(onnx_model("(float[2] x) => (y) { a = com.microsoft.Mystery(x) y = Exp(a) }"))
    assert not found.cut
    assert "--input" in str(found)


def test_the_command(tmp_path, capsys):
    model = perceptron()
    model.graph.node[1].name = "\x1b[2J"
    path = saved(model, tmp_path / "m.onnx")
    status, out, _ = command(capsys, "inspect", path, "--tensors", "elu")
    assert (status, out.splitlines()[-1].split()) == (0, ["bent", "f32[N,64]", "Elu", r"'\x1b[2J'"])
    assert json.loads(command(capsys, "inspect", "--json", path)[1])["inputs"][0]["shape"] == ["N", 64]
    assert command(capsys, "inspect", tmp_path / "missing.onnx")[0] == 1
    assert list(tmp_path.iterdir()) == [path]
