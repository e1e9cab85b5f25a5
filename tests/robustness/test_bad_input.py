"""Bad input gets a short refusal that names the cause, and awkward input is ordinary."""

import gzip
import io
import os
import pickle
import zipfile
from pathlib import Path

import numpy as np
import pytest
from onnx import AttributeProto, TensorProto, helper

import mo
from mo.cli.main import run
from mo.error import Error, InternalError
from tests.oracles import check, noise, onnx_model
from tests.robustness.targets import TF_TEXT, onnx_samples, tf_samples

LFS_POINTER = b"version https://git-lfs.github.com/spec/v1\noid sha256:" + b"ab" * 32 + b"\nsize 102400\n"


@pytest.fixture
def refusal(tmp_path, capsys):
    """Converts a path, or a file with this content, through both doors. Returns the message."""

    def convert(model, name="x.onnx"):
        if not isinstance(path := model, Path):
            (path := tmp_path / name).write_bytes(model if isinstance(model, bytes) else model.SerializeToString())
        with pytest.raises(Error) as caught:
            mo.convert_model(path).save(tmp_path / "out/x.xml")
        assert not isinstance(caught.value, InternalError), caught.value
        assert run(["--input_model", str(path), "--output_dir", str(tmp_path / "out")]) == 1
        lines = capsys.readouterr().err.splitlines()
        assert str(caught.value).splitlines()[0] in lines[0]
        assert len(lines) <= 10
        assert not list(tmp_path.glob("out/*"))
        return str(caught.value)

    return convert


def zipped(name):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(name, "content")
    return data.getvalue()


FOREIGN = {
    "empty": b"",
    "LFS": LFS_POINTER,
    "git-annex": b"/annex/objects/SHA256E-s1--ab.onnx\n",
    "web page": b"\n<!DOCTYPE html>\n<html>Sign in</html>\n",
    "HTML": b'<?xml version="1.0"?><html><body>Not found</body></html>',
    "PyTorch": zipped("archive/data.pkl"),
    "pickle": pickle.dumps({"weight": 1}),
    "zip": zipped("model.onnx"),
    "archive": gzip.compress(b"model"),
    "safetensors": (2).to_bytes(8, "little") + b'{"w":{}}',
    "GGUF": b"GGUF\3\0\0\0",
    "JSON": b'{"error": "Repository not found"}',
    "ONNX as text": b"ir_version: 8\ngraph {}",
    "Entry not found": b"Entry not found",
    "zeros": bytes(100),
}


@pytest.mark.parametrize("name", ["x.onnx", "x.pb", "x.pbtxt", "x.xml"])
@pytest.mark.parametrize("cause", FOREIGN)
def test_a_foreign_file_is_named_for_what_it_is(refusal, cause, name):
    message = refusal(FOREIGN[cause], name)
    assert name in message
    assert cause in message.split(f"{name}'")[1]


def test_paths_that_are_no_files(refusal, tmp_path):
    assert "x.onnx': No such file" in refusal(tmp_path / "x.onnx")
    assert "it is a folder" in refusal(tmp_path)
    if os.name == "posix":
        os.mkfifo(tmp_path / "pipe")
        assert "not a regular file" in refusal(tmp_path / "pipe")
        (tmp_path / "link").symlink_to("gone")
        assert "link to 'gone'" in refusal(tmp_path / "link")


@pytest.mark.parametrize("model", [None, 7, io.StringIO("text"), [b""], "a\0b"], ids=lambda x: type(x).__name__)
def test_objects_that_are_no_models(model):
    with pytest.raises(Error, match="cannot read") as caught:
        mo.convert_model(model)
    assert caught.type is Error


def test_an_onnx_file_cut_short_anywhere_is_refused():
    data = onnx_samples()[0]
    for size in range(1, len(data)):
        with pytest.raises(Error, match=r"truncated|damaged"):
            mo.convert_model(data[:size])


def test_other_formats_cut_short(refusal):
    assert "truncated" in refusal(tf_samples()[1][:-9], "x.pb")
    assert "text format" in refusal(TF_TEXT[:-9], "x.pbtxt")
    assert "XML" in refusal(mo.convert_model(onnx_samples()[0]).to_ir()[0][:-9], "x.xml")


def test_xml_entities_are_never_expanded(refusal):
    assert "entities" in refusal(b'<!DOCTYPE net [<!ENTITY a "aa">]><net name="&a;" version="11"/>', "x.xml")


@pytest.mark.parametrize(
    ("nodes", "causes"),
    [
        ("a = Add(x, y) y = Neg(a)", ["cycle"]),
        ("y = Add(x, y)", ["cycle", "'y'"]),
        ("y = Add(x, phantom)", ["phantom"]),
        ("z = Neg(x)", ["'y'", "nothing makes"]),
        ("twin = Neg(x) twin = Abs(x) y = Relu(twin)", ["twin"]),
        ("w = Neg(x) y = Relu(w)", ["'w'", "twice"]),
        ("x = Neg(w) y = Relu(x)", ["'x'", "twice"]),
        ("t = acme.Frobnicate(x) y = acme.Quuxify(t)", ["Frobnicate", "Quuxify"]),
        ("y = Add(x, w)", ["'y'", "[4,4]", "[3,5]"]),
        ("y = MatMul(x, w)", ["'y'", "4 and 3"]),
        ("y, at = TopK(x, nine)", ["'y'", "9"]),
        ("y = Reshape(x, nine)", ["'y'"]),
        ("y = Softmax <axis = 7> (x)", ["'y'", "7"]),
        ('y = Softmax <axis = "last"> (x)', ["'y'", "axis"]),
        ("y = Add(x)", ["'y'"]),
        ('y = Concat <axis = 0> (x, "", x)', ["'y'"]),
        ("y = Add(x, nine)", ["'y'", "i64"]),
    ],
)
def test_a_malformed_graph(refusal, nodes, causes):
    message = refusal(onnx_model(f"(float[4, 4] x) => (y) {{ {nodes} }}", w=noise(3, 5), nine=[9]))
    assert [cause for cause in causes if cause not in message] == []


@pytest.mark.parametrize(
    "fields",
    [
        {"dims": [4, 4], "raw_data": bytes(20)},
        {"dims": [4, 4], "raw_data": bytes(5000)},
        {"dims": [4, 4], "float_data": [1]},
        {"dims": [4, 4]},
        {"dims": [-4, -4], "raw_data": bytes(64)},
        {"dims": [2**62, 2**62, 0]},
        {"dims": [1] * 100, "raw_data": bytes(4)},
        {"dims": [2], "data_type": TensorProto.STRING, "string_data": [b"a"]},
        {"data_type": 0},
        {"data_type": 999},
    ],
)
def test_a_malformed_weight(refusal, fields):
    model = onnx_model("(float[4, 4] x) => (y) { y = Mul(x, gain) }")
    model.graph.initializer.add(**{"name": "gain", "data_type": TensorProto.FLOAT, **fields})
    assert "gain" in refusal(model)


@pytest.mark.parametrize("callees", ["A", "BA", "BCB"])
def test_recursive_functions(refusal, callees):
    model = onnx_model("(float[4] x) => (y) { y = local.A(x) }")
    for name, callee in zip("ABC", callees, strict=False):
        call = helper.make_node(callee, ["x"], ["y"], domain="local")
        model.functions.append(helper.make_function("local", name, ["x"], ["y"], [call], []))
    assert f"{callees[-1]}' is recursive" in refusal(model)


def test_functions_that_double_at_each_level(refusal):
    model = onnx_model("(float[4] x) => (y) { y = local.F0(x) }")
    for level in range(30):
        op, domain = (f"F{level + 1}", "local") if level < 29 else ("Sin", "")
        calls = [helper.make_node(op, [a], [b], domain=domain) for a, b in ("xt", "ty")]
        model.functions.append(helper.make_function("local", f"F{level}", ["x"], ["y"], calls, []))
    assert "more than 1,000,000 nodes" in refusal(model)


def nested_ifs(depth):
    model = onnx_model("(float[4] x, bool flag) => (y) { y = Abs(x) }")
    graph = model.graph
    del graph.node[:]
    for level in range(depth):  # grown in place: protobuf will not copy a message this deep
        other = helper.make_graph([helper.make_node("Neg", ["x"], [f"n{level}"])], "else", [], [])
        other.output.add(name=f"n{level}")
        graph.node.append(helper.make_node("If", ["flag"], [graph.output[0].name], else_branch=other))
        graph = graph.node[0].attribute.add(name="then_branch", type=AttributeProto.GRAPH).g
        graph.output.add(name=f"t{level}")
    graph.node.append(helper.make_node("Abs", ["x"], [graph.output[0].name]))
    return model


@pytest.mark.parametrize("depth", [34, 3000])
def test_nesting_past_the_limit(refusal, depth):
    assert "nested too deeply" in refusal(nested_ifs(depth))


def test_nesting_at_the_limit():
    assert mo.convert_model(nested_ifs(31)).to_ir()[0].count(b'type="If"') == 31


def test_a_long_chain_costs_no_recursion():
    nodes = " ".join(f"t{i + 1} = Sin(t{i})" for i in range(3000))
    assert mo.convert_model(onnx_model(f"(float[4] t0) => (t3000) {{ {nodes} }}")).to_ir()[0].count(b'"Sin"') == 3000


def test_a_huge_fill_is_not_stored():
    text = "(float[R, C] x) => (y) { fill = ConstantOfShape <value = float[1] {3}> (size) y = Add(x, fill) }"
    assert len(mo.convert_model(onnx_model(text, size=[32768, 65536])).to_ir()[1]) < 1000


@pytest.mark.parametrize("name", ["mes modèles 模型/x.onnx", "x.ONNX", "x", "x.pb", "x.xml", "{0} %s.onnx"])
def test_the_content_decides_whatever_the_path(tmp_path, name):
    (path := tmp_path / name).parent.mkdir(exist_ok=True)
    path.write_bytes(onnx_samples()[0])
    assert mo.convert_model(path).to_ir()[1] == mo.convert_model(onnx_samples()[0]).to_ir()[1]


def test_the_input_model_is_never_written_over(tmp_path):
    (path := tmp_path / "x.bin").write_bytes(onnx_samples()[0])
    with pytest.raises(Error, match="part of the input model"):
        mo.convert_model(path).save(tmp_path / "x.xml")
    assert path.read_bytes() == onnx_samples()[0]


@pytest.mark.parametrize("count", [4, 400])
def test_weights_stored_as_lists(count):
    model = onnx_model(f"(float[{count}] x) => (y) {{ d = Cast <to = 1> (v) t = Mul(x, w) y = Add(t, d) }}")
    model.graph.initializer.add(name="w", data_type=TensorProto.FLOAT, dims=[count], float_data=noise(count))
    model.graph.initializer.add(name="v", data_type=TensorProto.DOUBLE, dims=[count], double_data=np.arange(count))
    check(model, {"x": noise(count, seed=1)})


def test_a_fault_of_ours_says_so(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("mo.ops.normalization.Softmax.infer_shape", lambda *_: 1 / 0)
    (tmp_path / "x.onnx").write_bytes(onnx_samples()[0])
    assert run(["--input_model", str(tmp_path / "x.onnx"), "--output_dir", str(tmp_path)]) == 1
    assert "bug in mo. Run again with MO_TRACEBACK=1" in capsys.readouterr().err
