"""Each op is written in its oldest version that means the same, and is read back as the op that it was."""

import re

import numpy as np
import pytest

import mo
from mo.back.releases import later_requirements
from mo.ops.versions import OLDER_VERSIONS
from mo.testing import differences
from tests.oracles import check, compile_ir, noise, onnx_model

X = noise(1, 2, 6, 6)
POOL = "kernel_shape = [3, 3], strides = [2, 2], pads = [1, 1, 1, 1]"
WEIGHTS = {"first": np.int64([[0]]), "back": np.int64([[-1]]), "ones": np.zeros((1, 1, 6, 6), np.int64) + 1}
WEIGHTS |= {"grow": np.int64([0, 0, 1, 2] * 2), "roi": np.float32([[0, 1, 4, 5]]), "image": np.int64([0])}
WEIGHTS |= {"low": np.float32(0), "plane": noise(1, 1, 6, 6)}
CASES = {
    f"y = AveragePool <{POOL}> (x)": "AvgPool-1",
    f"y = AveragePool <{POOL}, count_include_pad = 1> (x)": "AvgPool-1",
    f"y = MaxPool <{POOL}> (x)": "MaxPool-1",
    f"y = MaxPool <{POOL}, dilations = [2, 1]> (x)": "MaxPool-8",
    f"m, at = MaxPool <{POOL}> (x) y = Cast <to = 1> (at)": "MaxPool-8",
    "t = Tanh (x) y = ScatterND (x, back, t)": "ScatterNDUpdate-4",
    't = Tanh (x) y = ScatterND <reduction = "add"> (x, first, t)': "ScatterNDUpdate-15",
    "y = ScatterElements <axis = 1> (x, ones, plane)": "ScatterElementsUpdate-3",
    "at = Neg (ones) y = ScatterElements <axis = 1> (x, at, plane)": "ScatterElementsUpdate-12",
    "y = Pad (x, grow)": "Pad-1",
    'y = RoiAlign <coordinate_transformation_mode = "output_half_pixel"> (x, roi, image)': "ROIAlign-3",
}


def model_of(text):
    weights = {name: value for name, value in WEIGHTS.items() if re.search(rf"\b{name}\b", text)}
    return onnx_model(f"(float[1, 2, 6, 6] x) => (float[] y) {{ {text} }}", 19, **weights)


def written(model):
    return ["-".join(pair) for pair in re.findall(r'type="(\w+)" version="opset(\d+)"', model.to_ir()[0].decode())]


@pytest.mark.parametrize(("text", "layer"), CASES.items())
def test_oldest_version(text, layer, tmp_path):
    model = check(model_of(text), {"x": X})
    assert layer in written(model)
    assert later_requirements(model.graph) == []
    model.save(path := tmp_path / "model.xml")
    assert layer.partition("-")[0] in {node.type for node in mo.load_model(path).graph.ordered()}
    assert written(mo.load_model(path)) == written(mo.convert_model(path)) == written(model)


def test_a_model_that_no_pass_has_seen_is_written_alike():
    assert "AvgPool-1" in written(mo.load_model(model_of(f"y = AveragePool <{POOL}> (x)")))


def test_an_ir_keeps_its_versions_until_it_is_optimized(tmp_path):
    model = mo.convert_model(model_of(f"y = MaxPool <{POOL}> (x)"))
    model.save(oldest := tmp_path / "oldest.xml")
    model.graph.of_type("MaxPool")[0].version = "opset14"
    model.save(newest := tmp_path / "newest.xml")
    assert "MaxPool-14" in written(mo.load_model(newest))
    assert "MaxPool-1" in written(mo.convert_model(newest))
    assert differences(mo.load_model(oldest).graph, mo.load_model(newest).graph) == []


def test_a_stated_version_gives_way_to_an_edit_that_it_cannot_express(tmp_path):
    mo.convert_model(model_of(f"y = MaxPool <{POOL}> (x)")).save(path := tmp_path / "model.xml")
    model = mo.load_model(path)
    model.graph.of_type("MaxPool")[0]["dilations"] = (2, 2)
    assert "MaxPool-8" in written(model)


def test_the_table_names_only_declared_attributes():
    for op, versions in OLDER_VERSIONS.items():
        assert all(version.lacks.keys() <= mo.ops.catalog.op_class(op).attributes.keys() for version in versions), op


def test_an_open_bound_is_written_finite_and_stays_open(tmp_path):
    model, x = mo.convert_model(model_of("h = Exp (low) y = Clip (x, h)")), np.where(X > 1.5, np.inf, X)
    np.testing.assert_array_equal(compile_ir(model)(x)["y"], np.maximum(x, 1))
    assert b'inf"' not in model.to_ir()[0]
    model.save(path := tmp_path / "model.xml")
    assert mo.load_model(path).graph.of_type("Clamp")[0].max == np.inf


@pytest.mark.parametrize(
    ("type", "x"), [("float[N]", X.ravel()), ("int64", np.array(7)), ("string[N]", np.array(["a", "bc"]))]
)
def test_two_names_for_one_value_need_no_identity(type, x):
    text = f"({type} x) => ({type} y, {type} z) {{ y = Identity (x) z = Identity (x) }}"
    model = mo.convert_model(onnx_model(text))
    assert {layer.partition("-")[2] for layer in written(model)} == {"1"}
    compiled = compile_ir(model)
    for fed in (x, x[:1] if x.ndim else x):
        answers = compiled([fed])
        assert answers["y"].tolist() == answers["z"].tolist() == fed.tolist()
