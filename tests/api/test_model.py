"""A model describes itself, and OpenVINO's own model serves as an IR."""

import numpy as np
import pytest

import mo
from mo.testing import assert_golden, assert_same_graph
from tests.oracles import CORE, layers, noise, onnx_model

DENSE = onnx_model("(float[N,4] x) => (y) { p = MatMul(x, w) y = Relu(p) }", w=noise(4, 8))


@pytest.mark.parametrize("read", [mo.load_model, mo.convert_model])
@pytest.mark.parametrize(("shape", "size"), [(None, "N"), ([2, 4], 2), ("[1..8,4]", "1..8")])
def test_inputs_and_outputs(read, shape, size):
    model = read(DENSE, input_shape=shape)
    assert [(x.name, x.dtype, x.shape) for x in model.inputs] == [("x", np.float32, (size, 4))]
    assert [(y.name, y.shape) for y in model.outputs] == [("y", (size, 8))]
    assert f"y  f32[{size},8]" in repr(model) and str(model) == repr(model)


def test_an_output_lists_the_names_that_the_runtime_finds_it_by():
    model = mo.convert_model(onnx_model("(float[N] x) => (y) { inner = Relu(x) y = Identity(inner) }"))
    assert model.outputs[0].names == ("y",) and model.to_openvino().output("y")
    assert "1 layer after" in repr(model)


def test_the_description_fits_a_screen():
    names = [f"y{'_' * 100}{i}" for i in range(1000)]
    nodes = " ".join(f"{name} = LeakyRelu<alpha = {i}.5>(x)" for i, name in enumerate(names))
    model = mo.load_model(onnx_model(f"(float[N] x) => ({', '.join(names)}) {{ {nodes} }}"))
    lines = repr(model).splitlines()
    assert len(model.outputs) == 1000 and "  and 993 more" in lines
    assert len(lines) <= 24 and max(map(len, lines)) <= 80


def test_a_model_that_is_half_edited_still_prints():
    model = mo.load_model(DENSE)
    model.graph.of_type("Relu")[0].in_port(0).disconnect()
    assert "not connected" in repr(model)


def test_the_runtime_quotes_the_way_to_run_it():
    with pytest.raises(RuntimeError, match=r"model\.to_openvino\(\)") as caught:
        CORE.compile_model(mo.convert_model(DENSE), "CPU")
    assert len(str(caught.value)) < 1000


@pytest.fixture
def theirs():
    return mo.convert_model(DENSE).to_openvino()


def test_an_openvino_model_is_a_source(theirs):
    assert mo.convert_model(theirs, input_shape=[3, 4]).outputs[0].shape == (3, 8)
    assert mo.inspect(theirs).converts and mo.verify(theirs, scale=2)
    loaded = mo.load_model(theirs)
    theirs.reshape([5, 4])
    assert loaded.inputs[0].shape[0] != 5 and layers(loaded) == layers(mo.convert_model(DENSE))


def test_an_openvino_model_is_compared(theirs, tmp_path):
    ours = mo.convert_model(DENSE)
    assert mo.diff(ours, theirs).equal and not mo.diff(theirs, mo.convert_model(DENSE, scale=2)).equal
    assert_same_graph(theirs, ours)
    assert_golden(theirs, tmp_path / "golden.xml", update=True)
    assert_golden(ours, tmp_path / "golden.xml")


def test_a_model_of_ours_is_a_source():
    assert mo.convert_model(mo.convert_model(DENSE), batch=3).outputs[0].shape == (3, 8)


def test_a_compiled_model_is_refused(theirs):
    with pytest.raises(mo.Error, match="that it was compiled from"):
        mo.convert_model(CORE.compile_model(theirs, "CPU"))


def test_inspect_proposes_a_cut_that_can_be_typed():
    nodes = " ".join(f"tensor{i + 1} = Sin(tensor{i})" for i in range(300))
    read = ", ".join(f"tensor{i + 1}" for i in range(300))
    source = onnx_model(f"(float[N] tensor0) => (y) {{ {nodes} y = Mystery({read}) }}")
    found = mo.inspect(source)
    proposal = str(found).partition("--output ")[2].split()[0]
    assert len(found.cut) == 300 and len(proposal) <= 200 and proposal.startswith("tensor300,")
    assert mo.convert_model(source, output=proposal).outputs[0].name == "tensor300"


def test_an_openvino_model_is_verified_against_the_source(theirs):
    assert mo.verify(DENSE, theirs)
    assert not mo.verify(DENSE, mo.convert_model(DENSE, scale=2).to_openvino())
    assert mo.verify(DENSE, mo.convert_model(DENSE, scale=2).to_openvino(), scale=2)


def test_an_openvino_model_is_reported_on(theirs, tmp_path):
    mo.report(theirs, tmp_path / "report.html")
    assert "MatMul" in (tmp_path / "report.html").read_text("utf-8")
