"""Command lines that were written for Intel's Model Optimizer, or for `ovc`."""

import shlex
from pathlib import Path

import numpy as np
import onnx
import pytest

import mo
from mo.cli.main import run
from mo.options import Options
from tests.oracles import CORE, assert_same, noise, onnx_model

GATED = "(float[N,3] image, bool[K] train, float[M,3] bias) => (y) {r=Add(image,bias) y=Where(train,image,r)}"


@pytest.fixture(autouse=True)
def model_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    onnx.save(onnx_model("(float[N,3] x) => (y) {y=Neg(x)}"), "m.onnx")


def status(line):
    return run(shlex.split(line))


def compiled():
    return CORE.compile_model("m.xml", "CPU", {"INFERENCE_PRECISION_HINT": "f32"})


@pytest.mark.parametrize(
    "flags",
    [
        "--input= --output= --mean_values= --scale_values= --input_shape= --layout= --transform= --extensions=",
        "--input '' -b '' -s ' ' -o '' -n '' --tolerance '' --report '' --saved_model_dir '' --input_sh '' '' ''",
        "--batch= --compress_to_fp16= --data_type= --output_model= --mean_file= --input_model= --rt_info=",
        "--input= --input x --output \"''\"",
        "--use_new_frontend --use_legacy_frontend=False --dynamo --move_to_preprocess --disable_resnet_optimization",
        "--disable_fusing=False --verbose",
    ],
)
def test_what_asks_for_nothing_changes_nothing(flags):
    assert status("m.onnx -n plain") == status(f"m.onnx {flags}") == 0
    assert run(["diff", "m.xml", "plain.xml"]) == 0


def test_a_switch_before_an_empty_word_is_on():
    assert status("m.onnx --reverse_input_channels '' --layout nc") == 0
    x = noise(2, 3)
    assert_same(compiled()(x)[0], -x[:, ::-1])


def test_an_empty_search_lists_every_tensor(capsys):
    assert status("inspect m.onnx --tensors") == 0
    listing = capsys.readouterr().out
    assert status("inspect m.onnx --tensors ''") == 0
    assert capsys.readouterr().out == listing


def test_a_misspelled_flag_is_refused_even_if_empty(capsys):
    assert status("m.onnx --inptu=") == 2
    assert "did you mean '--input'" in capsys.readouterr().err


def test_the_keywords_that_ask_for_nothing():
    empty = {"input": "", "output": [], "mean_values": (), "scale_values": [], "layout": (), "transform": ""}
    old = {"use_new_frontend": False, "share_weights": True, "verbose": False, "disable_omitting_optional": False}
    options = Options.from_keywords(**empty, **old, batch=" ")
    assert not options.changes_boundary and not options.preprocesses
    assert Options.from_keywords(extension="a.py", extensions=["b.py"]).extensions == ("b.py", "a.py")


@pytest.mark.parametrize(
    ("path", "written"),
    [
        ("ir/net.xml", "ir/net"),
        ("ir/net.v1", "ir/net.v1"),
        ("net", "net"),
        ("ir/", "ir/m"),
        ("there", "there/m"),
        (".", "m"),
    ],
)
def test_output_model_is_a_name_or_a_folder(path, written):
    Path("there").mkdir()
    assert status(f"m.onnx --output_model {path}") == 0
    assert sorted(map(str, Path().rglob("*.[xb][mi][ln]"))) == [f"{written}.bin", f"{written}.xml"]


def test_output_model_stands_alone(capsys):
    assert status("m.onnx --output_model a.xml -o ir") == 2
    assert "--output_model and --output_dir cannot be used together" in capsys.readouterr().err
    with pytest.raises(mo.Error, match="call save"):
        mo.convert_model("m.onnx", output_model="a.xml")


@pytest.mark.parametrize(
    "flags",
    [
        "--freeze_placeholder_with_value train->False --input image,train,bias --input_shape [2,3],[1],[1,3]",
        "--freeze_placeholder_with_value train->False --input image,bias --input_shape [2,3],[1,3]",
        "--freeze_placeholder_with_value train->False --input_shape [2,3],[1],[1,3]",
        "--freeze_placeholder_with_value train->False --input_shape [2,3],[1,3]",
        "--input train->False,image,bias --input_shape [],[2,3],[1,3]",
        "--input train->False --input_shape [2,3],[1,1],[1,3]",
    ],
)
def test_a_frozen_input_may_have_a_shape_or_none(flags):
    onnx.save(onnx_model(GATED), "m.onnx")
    assert status(f"m.onnx {flags}") == 0
    ir, image, bias = compiled(), noise(2, 3), noise(1, 3, seed=1)
    assert [(port.any_name, list(port.shape)) for port in ir.inputs] == [("image", [2, 3]), ("bias", [1, 3])]
    assert_same(ir([image, bias])[0], image + bias)


def test_that_shape_is_the_frozen_values(capsys):
    onnx.save(onnx_model("(float[N,3] x, float[A,B] k) => (y) {y=MatMul(x,k)}"), "m.onnx")
    line = "m.onnx --freeze_placeholder_with_value k->[1,2,3,4,5,6] --input x,k --input_shape [1,3],"
    assert status(line + "[3,2]") == 0
    assert_same(compiled()(x := noise(1, 3))[0], x @ np.float32([[1, 2], [3, 4], [5, 6]]))
    assert status(line + "[3,3]") == 1
    assert "has the shape [3,3], and its frozen value has 6" in capsys.readouterr().err


def test_a_port_of_a_numbered_node(capsys):
    model = onnx_model("(float[3] x) => (y) {a=Neg(x) b=Exp(a) y=Sub(a,b)}")
    for number, node in enumerate(model.graph.node):
        node.name = str(number)
    onnx.save(model, "m.onnx")
    assert status("m.onnx --input 0:2") == 0
    x, fed = noise(3), noise(3, seed=1)
    assert_same(compiled()({"x": x, "0:2": fed})[0], fed - np.exp(-x))
    assert status("m.onnx --input 2:1") == 1
    assert "'2' has no output 1; it has 0, and the node '1' has no input 2" in capsys.readouterr().err
