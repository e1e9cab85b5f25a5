"""A verification passes only where it has compared the IR's outputs with those of something else."""

import numpy as np
import pytest

import mo
from tests.oracles import onnx_model
from tests.tools.models import command, perceptron, wrong_tanh

TANH = onnx_model("(float[2,8] x) => (y) { y = Tanh(x) }")
WRONG_TANH = "from tests.tools.models import wrong_tanh\n\nrule = wrong_tanh(2)"


def replacing_the_output(build, name):
    @mo.graph_pass(phase="front", in_bodies=False)
    def replace_output(graph):
        b, (old,) = mo.Builder(graph), graph.results
        b.result(build(b, old.inputs[0]), name)
        graph.remove_node(old.id)

    return replace_output


def test_an_inner_tensor_does_not_stand_in_for_the_output_that_it_was():
    found = mo.verify(TANH, extensions=[replacing_the_output(lambda b, y: b.Multiply(y, 1000.0), "scores")])
    assert not found.passed
    assert found.error == pytest.approx(999, rel=1e-3)


def test_a_renamed_output_is_compared_by_its_position():
    found = mo.verify(TANH, extensions=[replacing_the_output(lambda b, y: b.Maximum(y, -2.0), "scores")])
    assert (found.passed, [gap.name for gap in found.runs[0].outputs]) == (True, ["y"])


def test_an_added_output_is_mentioned():
    expose = mo.graph_pass(phase="front")(lambda graph: mo.Builder(graph).result(graph.of_type("Elu")[0].output, "z"))
    assert "1 more output" in mo.verify(perceptron(), extensions=[expose]).notes[0]


def test_an_ir_that_replaces_its_original_is_compared_with_what_was_read(tmp_path, capsys):
    mo.convert_model(perceptron()).save(xml := tmp_path / "net.xml")
    assert command(capsys, xml, "-o", tmp_path, "-n", "net", "--scale", "2", "--verify")[0] == 0
    (extension := tmp_path / "wrong.py").write_text(WRONG_TANH)
    status, _, err = command(capsys, xml, "-o", tmp_path, "-n", "net", "--extensions", extension, "--verify")
    assert (status, "The IR differs from the original" in err) == (1, True)


def test_a_file_is_not_compared_with_itself(tmp_path):
    mo.convert_model(perceptron()).save(xml := tmp_path / "net.xml")
    with pytest.raises(mo.Error, match="is the original itself"):
        mo.verify(xml, mo.convert_model(xml, extensions=[wrong_tanh(2)]), xml_path=xml)


def test_an_output_that_is_a_draw_is_not_compared_with_itself():
    with pytest.raises(mo.Error, match="every output is random"):
        mo.verify(onnx_model("(float[2,8] x) => (y) { y = RandomNormalLike(x) }"))
    found = mo.verify(onnx_model("(float[2,8] x) => (y, z) { y = RandomUniformLike(x) z = Add(x, y) }"))
    assert [gap.name for gap in found.runs[0].outputs] == ["z"]
    assert "'y' is random" in found.notes[0]


def test_a_dropout_s_draws_do_not_hide_the_layers_before_it():
    text = "(float[2,8] x) => (y) { t = Tanh(x) d = Dropout(t, half, on) y = Exp(d) }"
    model = onnx_model(text, half=0.5, on=True)
    assert mo.verify(model).passed
    assert mo.verify(model, extensions=[wrong_tanh(2)]).divergence.tensor.name == "t"


@pytest.mark.parametrize("body", ["m = Less(x, low) y = NonZero(m)", "m = Min(x, low) y = Sqrt(m)"])
def test_outputs_without_a_number_verify_nothing(body):
    model = onnx_model(f"(float[2,8] x) => (y) {{ {body} }}", low=-100.0)
    with pytest.raises(mo.Error, match="nothing to compare"):
        mo.verify(model)


def test_quantizing_only_weights_does_not_widen_the_tolerance():
    text = "(float[2,8] x) => (y) { q = QuantizeLinear(w, s) v = DequantizeLinear(q, s) y = MatMul(x, v) }"
    found = mo.verify(onnx_model(text, w=np.eye(8, dtype=np.float32), s=0.25))
    assert (found.passed, found.tolerance) == (True, 0.001)
