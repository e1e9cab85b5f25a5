"""The examples, and the code in the pages about the Python API."""

import re
import runpy
import sys
from importlib import import_module
from pathlib import Path

import numpy as np
import onnx
import pytest

import mo
from mo.testing import assert_golden
from tests.oracles import assert_same, check, compile_ir, layers, noise, onnx_model, onnxruntime_answers

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "examples"
X = noise(2, 6)


def run_script(monkeypatch, name, *arguments):
    monkeypatch.setattr(sys, "argv", [name, *map(str, arguments)])
    runpy.run_path(str(EXAMPLES / name), run_name="__main__")


@pytest.fixture
def classifier(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_script(monkeypatch, "make_model.py", "model.onnx")
    return onnx.load("model.onnx")


def custom(op):
    return onnx_model(f"(float[N,6] x) => (y) {{ y = com.example.{op}(x) }}")


def with_example_domain(model):
    model.opset_import.append(onnx.helper.make_opsetid("com.example", 1))
    return model


def blocks(page):
    return re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def guide(tmp_path, name):
    (block,) = (block for block in blocks("extensions.md") if re.search(rf"(def|class) {name}\(", block))
    (path := tmp_path / f"{name}.py").write_text(block)
    return [path]


def test_the_example_model_converts(classifier):
    check(classifier, {"image": noise(2, 3, 8, 9)})


@pytest.mark.parametrize("in_guide", [False, True])
def test_custom_op(in_guide, tmp_path):
    extensions = guide(tmp_path, "snake") if in_guide else [EXAMPLES / "custom_op.py"]
    model = mo.convert_model(with_example_domain(custom("Snake<alpha=2.0>")), extensions=extensions)
    assert_same(compile_ir(model)(X)["y"], X + np.sin(2 * X) ** 2 / 2)


def test_fusion():
    model = onnx_model("(float[N,6] x) => (y) { e = Exp(x) s = Add(one, e) y = Log(s) }", one=1.0)
    assert layers(check(model, {"x": X}, extensions=[EXAMPLES / "fusion.py"])) == {"SoftPlus": 1}


@pytest.mark.parametrize("target", [[1, 12], [1, -1]])
def test_dynamic_shape(target):
    model = onnx_model("(float[N,3,4] x) => (y) { r = Reshape(x, target) y = Relu(r) }", target=target)
    compiled = compile_ir(mo.convert_model(model, extensions=[EXAMPLES / "dynamic_shape.py"]))
    for batch in (1, 5):
        x = noise(batch, 3, 4)
        assert_same(compiled(x)["y"], np.maximum(x, 0).reshape(batch, 12))


def test_edit_of_an_ir(classifier, monkeypatch):
    mo.convert_model(classifier, compress_to_fp16=False).save("in.xml")
    run_script(monkeypatch, "edit_ir.py", "in.xml", "out.xml")
    feed = {"image": noise(2, 3, 8, 8)}
    got, logits = compile_ir(mo.load_model("out.xml"))(feed), onnxruntime_answers(classifier, feed)["logits"]
    assert_same(got["logits"], logits)
    assert got["classes"].tolist() == np.argsort(-logits)[:, :3].tolist()


def test_the_guide_s_layer(tmp_path):
    model = mo.convert_model(with_example_domain(custom("Blur<radius=2>")), extensions=guide(tmp_path, "Blur"))
    assert b'type="Blur" version="extension"><data radius="2"/>' in model.to_ir()[0]
    assert model.graph.results[0].inputs[0].signature == "f32[N,2]"


def test_the_guide_s_rule_that_declines(tmp_path):
    extensions = guide(tmp_path, "fuse_log_of_exp")
    text = "(float[N,6] x) => (y) { e = Exp(x) s = Add(c, e) y = Log(s) }"
    assert layers(check(onnx_model(text, c=1.0), {"x": X}, extensions=extensions)) == {"SoftPlus": 1}
    (declined,) = mo.convert_model(onnx_model(text, c=2.0), extensions=extensions, log_level="DEBUG").declined
    assert f"[ DEBUG ] {declined}\n" in (ROOT / "docs/extensions.md").read_text()


def test_the_guide_s_passes(tmp_path):
    model = onnx_model("(float[N,6] x) => (y) { p = Mul(x, x) s = Sqrt(p) r = Relu(s) y = Add(r, r) }")
    extensions = [guide(tmp_path, name)[0] for name in ("root_of_square", "expose_activations", "DoubleRelu")]
    converted = check(model, {"x": X}, extensions=extensions)
    assert layers(converted) == {"Abs": 1, "Relu": 1, "Multiply": 1}
    assert_same(compile_ir(converted)(X)["r/activation"], abs(X))


@pytest.mark.parametrize("block", blocks("api.md") + blocks("testing.md"), ids=range(4))
def test_the_other_pages(block, classifier, capsys):
    names = {"__name__": "page"}
    exec(block, names)
    tests = [value for name, value in names.items() if name.startswith("test_")]
    for test in tests:
        for update in (True, False):
            test(
                *[lambda model, update=update: assert_golden(model, "golden.xml", update)][: test.__code__.co_argcount]
            )
    assert tests or capsys.readouterr().out


def test_the_listed_import_paths():
    table = (ROOT / "docs/api.md").read_text().partition("## Model Optimizer import paths")[2]
    rows = [re.findall(r"`(.*?)`", line) for line in table.splitlines() if line.startswith("| `")]
    assert len(rows) > 30
    assert [(path, name) for path, *names in rows for name in names if not hasattr(import_module(path), name)] == []
