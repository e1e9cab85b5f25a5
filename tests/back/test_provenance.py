"""What the IR says of the model as a whole: the record of its conversion, and users' own notes."""

from dataclasses import fields
from pathlib import Path

import numpy as np
import onnx
import pytest

import mo
from mo.cli.main import run
from mo.options import Options
from mo.options.spelling import UNRECORDED, spelled
from tests.oracles import CORE, onnx_model, read_ir

MODEL = onnx_model("(float[N,3,H,W] x, float[K] k) => (y) {s=ReduceSum<keepdims=0>(k) y=Mul(x,s)}")
# As the record spells them. Those of one line go together.
SPELLED = [
    {"input": "x[1,3,1..9,?]{u8},k[2]->[1.5,2.0]", "output": "y{f16},s", "output_names": "a,b", "static_shape": "True"},
    {"input_shape": "[..4,3,2..,8],[]", "freeze_placeholder_with_value": "f->False", "compress_to_fp16": "False"},
    {"batch": "?", "dims": "H=8,W=1..9", "keep_f32": "a*,b", "disable_passes": "fuse_mvn", "scale": "255"},
    {"mean_values": "[1,2.5,1e-07],[3]", "scale_values": "x[58.395]", "reverse_input_channels": "True"},
    {"layout": "k(N...),x(NCHW->NHWC)", "resize": "x(letterbox)", "color_format": "NV12"},
    {"source_layout": "[N,TIME,?]", "target_layout": "x([TIME,N,?])", "stateful": "h=h_out,c=c_out"},
    {"stateful": "True", "last_logits": "True", "weight_format": "int4", "group_size": "64", "plain_rounding": "True"},
    {"quantize": "int8", "saved_model_tags": "gpu,serve", "tflite_signature": "encode"},
]


@pytest.fixture(autouse=True)
def model_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    onnx.save(MODEL, "m.onnx")


def at(model, *path):
    ir = CORE.read_model(model) if isinstance(model, str) else read_ir(model)
    return ir.get_rt_info(list(path)).astype(str)


@pytest.mark.parametrize("keywords", SPELLED)
def test_options_are_spelled_as_their_flags_take_them(keywords):
    samples = {"calibration_data": "samples.npz"} if "quantize" in keywords else {}
    assert spelled(Options.from_keywords(**keywords, **samples)) == keywords


def test_every_option_is_either_recorded_or_known_not_to_be():
    covered = {"own", "output_types", *UNRECORDED, *(name for line in SPELLED for name in line)}
    assert not {field.name for field in fields(Options)} - covered


def test_paths_samples_and_objects_stay_out():
    options = Options.from_keywords(
        input_checkpoint="/a/b", input_proto=b"layer {}", example_input=np.ones(3), extensions=[print, "/c.py"],
        dump_passes="/d", weight_format="int4", calibration_data=[{"x": np.ones(3)}],
        freeze_placeholder_with_value={"table": np.arange(99)},
    )  # fmt: skip
    assert spelled(options) == {"freeze_placeholder_with_value": "table->[...]", "weight_format": "int4"}


@pytest.mark.parametrize("kind", [str, Path])
def test_the_models_name_has_no_folders(kind, tmp_path):
    assert mo.convert_model(MODEL, model_name=kind(tmp_path / "net.v2")).to_openvino().friendly_name == "net.v2"


def test_the_runtime_reads_the_record():
    model = mo.convert_model(MODEL, mean_values={"x": [1, 2, 3]}, batch=2, data_type="FP16")
    assert at(model, "mo_version") == mo.__version__
    assert [at(model, "mo_options", key) for key in ("mean_values", "batch", "compress_to_fp16")] == [
        "x[1,2,3]", "2", "True",
    ]  # fmt: skip


def test_the_same_options_give_the_same_bytes_by_any_door(tmp_path):
    flags = ["--dims", "W=4,H=2", "--input", "x[1 3 2 4]", "--dump_passes", "dumps", "--silent", "--framework", "onnx"]
    assert run([str(tmp_path / "m.onnx"), "-o", str(tmp_path / "ir"), *flags]) == 0
    model = mo.convert_model(MODEL, model_name="m", dims={"H": 2, "W": 4}, input={"x": [1, 3, 2, 4]})
    assert Path("ir/m.xml").read_bytes() == model.to_ir()[0]


def test_an_ir_that_is_converted_again_keeps_its_history():
    mo.convert_model(MODEL, scale=2, compress_to_fp16=False).save("1.xml")
    for options in ({}, {"compress_to_fp16": False}):
        assert mo.convert_model("1.xml", **options).graph.get_rt_info() == mo.load_model("1.xml").graph.get_rt_info()
        assert b"mo_earlier" not in mo.convert_model("1.xml", **options).to_ir()[0]
    mo.convert_model("1.xml", scale=2).save("2.xml")
    mo.convert_model("2.xml", static_shape=True).save("3.xml")
    found = mo.load_model("3.xml").graph.get_rt_info()
    assert found["mo_options"] == {"static_shape": "True"}
    assert [entry["mo_options"] for entry in found["mo_earlier"].values()] == [
        {"compress_to_fp16": "False", "scale": "2"}, {"scale": "2"},
    ]  # fmt: skip
    assert at("3.xml", "mo_earlier", "2", "mo_version") == mo.__version__


@pytest.mark.parametrize("stamp", [f'<mo_version value="{mo.__version__}"/>', '<mo_version value="0.0"/>', ""])
def test_loading_and_saving_records_nothing(stamp):
    mo.convert_model(MODEL, scale=2, rt_info="a=b").save("m.xml")
    text = Path("m.xml").read_text().replace(f'<mo_version value="{mo.__version__}"/>', stamp)
    Path("m.xml").write_text(text)
    assert mo.load_model("m.xml").to_ir()[0].decode() == text
    assert at(mo.convert_model("m.xml"), "mo_version") == mo.__version__


def test_notes_by_flag_stay_text_and_are_no_difference():
    note = '<a b="c"/>&amp; é, x=y\n]]>'
    flags = ["--rt_info", f"model_info/my <note>={note}", "--rt_info=model_info/labels=cat,", "--rt_info", "2=[1,"]
    assert run([*flags, "m.onnx", "--rt_info", "blank="]) == run(["m.onnx", "-n", "plain"]) == 0
    assert at("m.xml", "model_info", "my <note>") == note
    assert [at("m.xml", "model_info", "labels"), at("m.xml", "2"), at("m.xml", "blank")] == ["cat,", "[1,", ""]
    assert run(["diff", "m.xml", "plain.xml"]) == 0


def test_notes_by_keyword_read_back_in_their_types():
    notes = {"a": {"on": True, "b/gain": np.float32(0.1)}, "a/sizes": np.array([1, 2]), ("x/y",): ["cat", "hot dog"]}
    ir = read_ir(mo.convert_model(MODEL, rt_info=notes))
    assert ir.get_rt_info(["a", "on"]).astype(bool) is True
    assert ir.get_rt_info(["a", "b", "gain"]).astype(str) == "0.1"
    assert ir.get_rt_info(["a", "sizes"]).aslist(int) == [1, 2]
    assert ir.get_rt_info(["x/y"]).astype(str) == '["cat", "hot dog"]'


def test_rows_of_one_item_stay_rows():
    assert at(mo.convert_model(MODEL, rt_info={"anchors": np.array([[1], [2]])}), "anchors") == "[[1], [2]]"


def test_a_note_is_no_list_under_a_shortened_flag():
    assert run(["--rt", "labels=cat,", "m.onnx"]) == 0
    assert at("m.xml", "labels") == "cat,"


def test_notes_join_those_that_the_model_has():
    mo.convert_model(MODEL, rt_info={"info": {"kept": 1, "changed": 1}}).save("m.xml")
    model = mo.convert_model("m.xml", rt_info=["info/changed=2", "info/new=2"])
    model.graph.set_rt_info(3, ["info", "new"])
    assert model.graph.get_rt_info("info") == {"kept": "1", "changed": "2", "new": "3"}
    assert [at(model, "info", key) for key in ("kept", "changed", "new")] == ["1", "2", "3"]
    with pytest.raises(mo.Error, match="has no 'info/kept/more'"):
        model.graph.get_rt_info("info/kept/more")


def test_a_pass_may_leave_a_note():
    @mo.graph_pass
    def count(graph):
        graph.set_rt_info({"products": len(graph.of_type("Multiply"))}, "counts")

    assert at(mo.convert_model(MODEL, extensions=[count]), "counts", "products") == "1"


@pytest.mark.parametrize(
    ("notes", "cause"),
    [
        ("labels", "not KEY=VALUE"),
        ("a//b=1", "a name is missing"),
        (["a/b=1", "a/b=2"], "'a/b' is given twice"),
        (["a=1", "a/b=2"], "'a' is given twice"),
        ("version=2", "such as 'model_version'"),
        ("mo_options/scale=2", "mo's record"),
        ({"a": object()}, "not object"),
        ({"a": {1, 2}}, "not set"),
        ("a/" * 999 + "b=1", "levels deep"),
        (7, "cannot take 7"),
    ],
)
def test_a_note_that_could_not_be_read_back_is_refused(notes, cause):
    with pytest.raises(mo.Error, match=f"--rt_info.*{cause}"):
        Options.from_keywords(rt_info=notes)
