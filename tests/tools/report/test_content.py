import errno
import json
import re
from collections import Counter
from pathlib import Path

import pytest

import mo
from mo.tools.report.weights import EXPLANATIONS
from mo.tools.verify.results import DefaultPrecision, Gap, Run, Verification
from tests.oracles import noise, onnx_model
from tests.tools.models import command, perceptron, saved
from tests.tools.report.models import MARKUP, branches, deep, loop, named_by_weights, with_markup


def content(path):
    return json.loads(re.search('type="application/json">(.*?)</script>', path.read_text("utf-8"))[1])


@pytest.fixture
def reported(tmp_path):
    def report(model, **options):
        mo.report(mo.convert_model(model, **options), page := tmp_path / "r.html")
        return content(page)

    return report


def test_the_command_reports_layers_passes_weights_and_verification(tmp_path, capsys):
    weights = noise(64, 64)
    weights[0, 0] = 1e6
    model = saved(perceptron(weights), tmp_path / "m.onnx")
    page = tmp_path / "new/r.html"
    assert command(capsys, model, "-o", tmp_path, "--compress_to_fp16", "--verify", "--report", page)[0] == 0
    found = content(page)
    assert dict(found["before"]) == dict(found["after"]) == {"MatMul": 2, "Elu": 1, "Tanh": 1}
    assert found["steps"][-1]["layers"] == 4
    (kept,) = found["weights"]["kept"]
    assert (kept["reason"], found["tensors"][kept["tensors"][0]]["names"]) == ("overflows f16", ["w"])
    assert found["weights"]["halved"]["count"] == 1
    assert found["verification"]["outcome"] == "Verified"


def in_bf16(error, is_fault=False):
    runs = [Run({}, [Gap("fine", 0, 0), Gap("y", error, error)])]
    return {"default_precision": DefaultPrecision("bf16", error, 0.1, runs, is_fault=is_fault)}


@pytest.mark.parametrize(
    ("passed", "findings", "outcome", "first_row"),
    [
        (True, in_bf16(0.01), ("Verified", "good"), ("fine", "")),
        (True, in_bf16(0.3), ("Drifts in bf16", "warning"), ("y", "warning")),
        (False, in_bf16(0.9, is_fault=True), ("Wrong in bf16", "bad"), ("y", "bad")),
        (False, {"own_error": 0.5}, ("Undecided", "warning"), ("y", "")),
        (True, {"warnings": ["It fails at other sizes."]}, ("Verified, with warnings", "warning"), ("y", "")),
    ],
)
def test_each_outcome_of_verifying_has_its_words(passed, findings, outcome, first_row, tmp_path):
    result = Verification(passed, "onnxruntime", 0.001, 0, [Run({}, [Gap("y", 0, 0)])], **findings)
    mo.report(mo.convert_model(perceptron()), page := tmp_path / "r.html", result)
    found = content(page)["verification"]
    row = found["runs"][-1]["rows"][0]
    assert ((found["outcome"], found["tone"]), (row["name"], row["tone"])) == (outcome, first_row)


def test_the_report_never_overwrites_a_model(tmp_path, capsys):
    model = saved(perceptron(), tmp_path / "m.onnx")
    assert command(capsys, model, "-o", tmp_path, "--report", model)[0] == 1
    assert model.read_bytes() == perceptron().SerializeToString()


def test_a_failed_write_leaves_the_previous_report(tmp_path, monkeypatch):
    def fill_the_disk(path, data):
        with path.open("wb") as file:
            file.write(data[:100])
        raise OSError(errno.ENOSPC, "No space left on device")

    (page := tmp_path / "r.html").write_text("previous")
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(mo.Error, match=r"r\.html.*disk is full"):
        mo.report(mo.convert_model(perceptron()), page)
    assert (page.read_text(), list(tmp_path.iterdir())) == ("previous", [page])


@pytest.mark.parametrize(
    ("path", "flags", "title"),
    [
        ("voices/amy.onnx", [], "amy.onnx"),
        ("piper/model.onnx", [], "piper/model.onnx"),
        ("MiniLM/onnx/model_quantized.onnx", [], "MiniLM/onnx/model_quantized.onnx"),
        ("piper/model.onnx", ["--model_name", "voice"], "voice"),
    ],
)
def test_the_title_tells_models_apart(path, flags, title, tmp_path, capsys, monkeypatch):
    (model := tmp_path / path).parent.mkdir(parents=True)
    monkeypatch.chdir(model.parent)
    assert command(capsys, saved(perceptron(), model.name), "--report", "r.html", *flags)[0] == 0
    assert content(Path("r.html"))["title"] == title


def test_the_steps_lead_from_the_ops_to_the_layers(reported):
    text = "(float[2,3] x) => (y) { a = Identity(x) b = Neg(a) c = Neg(b) y = Sin(c) }"
    steps = [(step["name"], step["layers"]) for step in reported(onnx_model(text))["steps"] if step["effects"]]
    assert steps[:2] == [("translation", 3), ("simplify", 1)]


def test_a_model_that_no_pass_has_seen_is_reported(tmp_path):
    mo.report(mo.load_model(perceptron()), page := tmp_path / "r.html")
    assert [step["layers"] for step in content(page)["steps"]] == [4]


def test_every_documented_reason_for_f32_is_explained():
    section = (Path(__file__).parents[3] / "docs/fp16.md").read_text("utf-8").partition("## What stays f32")[2]
    reasons = re.findall(r"^\| ([a-z].*?) \|", section.partition("\n#")[0], re.MULTILINE)
    assert reasons
    assert not set(reasons) - EXPLANATIONS.keys()


@pytest.mark.parametrize("scoped", [True, False])
def test_no_scope_is_crowded(scoped, reported):
    found = reported(deep(15, scoped=scoped))
    members = Counter([layer["scope"] for layer in found["layers"]] + [scope["parent"] for scope in found["scopes"]])
    assert max(members.values()) <= 80


def test_weights_name_the_scopes_where_nodes_do_not(reported):
    found = reported(named_by_weights(5))
    sizes = Counter(found["scopes"][layer["scope"]]["name"] for layer in found["layers"] if layer["kind"] != "end")
    assert sizes == {f"blocks.{at}": 12 for at in range(5)}


@pytest.mark.parametrize(("model", "owner", "names"), [(branches, "If", ["then", "else"]), (loop, "Loop", ["body"])])
def test_bodies_are_scopes(model, owner, names, reported):
    found = reported(model())
    bodies = [(found["layers"][scope["owner"]]["type"], scope["name"]) for scope in found["scopes"][1:]]
    assert bodies == [(owner, name) for name in names]


def test_names_survive_as_data(reported, tmp_path):
    assert reported(with_markup())["layers"][-1]["name"] == MARKUP
    assert "<img" not in (tmp_path / "r.html").read_text("utf-8")
