import json

import pytest

import mo
from tests.oracles import noise, onnx_model
from tests.tools.models import command, perceptron


@pytest.fixture
def ir(tmp_path):
    def save(name, model, **options):
        mo.convert_model(model, **options).save(path := tmp_path / f"{name}.xml")
        return path

    return save


def test_layer_names_and_order_do_not_count(ir, capsys):
    first = onnx_model("(float[2] x) => (y) { a = Exp(x) b = Sin(x) y = Sub(a, b) }")
    second = onnx_model("(float[2] x) => (y) { q = Sin(x) p = Exp(x) y = Sub(p, q) }")
    assert command(capsys, "diff", ir("a", first), ir("b", second)) == (0, "The IRs are equal.\n", "")


def test_the_least_change_of_one_weight_is_pinpointed(ir):
    weights = noise(64, 64)
    first = ir("a", perceptron(weights), compress_to_fp16=False)
    weights[3, 5] *= 1 + 2e-7
    second = ir("b", perceptron(weights), compress_to_fp16=False)
    (change,) = mo.diff(first, second).changes
    assert (change.kind, change.layer) == ("weights", "hidden")
    assert "1 of 4096" in change.detail
    assert mo.diff(first, second, rtol=1e-6).equal


def test_an_attribute(ir, capsys):
    status, out, _ = command(capsys, "diff", ir("a", perceptron(alpha=0.5)), ir("b", perceptron(alpha=2.0)), "--json")
    (change,) = json.loads(out)["changes"]
    assert (status, change["kind"], change["layer"]) == (1, "attribute", "bent")


def test_many_changes_take_a_few_lines():
    def chain(size):
        steps = " ".join(f"t{index + 1} = Sin(t{index})" for index in range(40))
        return mo.convert_model(onnx_model(f"(float[{size}] t0) => (t40) {{ {steps} }}"))

    found = mo.diff(chain(2), chain(3))
    assert len(str(found).splitlines()) <= 12 < 40 < len(found.text(None).splitlines())


def test_an_error_is_status_2(ir, tmp_path, capsys):
    (broken := tmp_path / "broken.xml").write_text("<net")
    good = ir("a", perceptron())
    for arguments in ((good, broken), (tmp_path / "missing.xml", good), (good,), (good, good, "--atol", "-1")):
        assert command(capsys, "diff", *arguments)[0] == 2
