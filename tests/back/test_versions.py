"""Each op is written in its oldest version that means the same, and is read back as the op that it was."""

import re

import numpy as np
import pytest

import mo
from mo.back.releases import later_requirements
from mo.graph.graph import Graph
from mo.graph.types import F32, named
from mo.ops.versions import OLDER_VERSIONS
from mo.testing import differences
from tests.oracles import check, compile_ir, noise, onnx_model
from tests.versions import needs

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


def test_late_element_types_are_named():
    b = mo.Builder(graph := Graph(), simplify=False)
    b.result(b.Convert(b.parameter("x", named("f8e4m3"), (2,)), destination_type=F32), "y")
    b.result(b.Convert(b.const(np.zeros(4, named("u2")), name="w"), destination_type=F32), "z")
    found = {(needed.feature, needed.layer) for needed in later_requirements(graph)}
    assert found == {("an input of f8e4m3", "x"), ("the element type u2", "w")}


WINDOW = {"kernel": (3, 3), "strides": (2, 2), "pads_begin": (1, 0), "pads_end": (0, 1), "dilations": (1, 1)}
BOXES = np.float32([[[0, 0, 1, 1], [0, 0, 1, 2], [0, 0, 2, 2], [3, 3, 4, 4], [0, 0, 1, 1], [3, 3, 5, 4]]])
TWINS = {
    "AvgPool-1": lambda b, x: b.AvgPool(x, **WINDOW, rounding_type="ceil", exclude_pad=False),
    "AvgPool-14": lambda b, x: b.AvgPool(x, **WINDOW, rounding_type="ceil_torch"),
    "MaxPool-1": lambda b, x: b.MaxPool(x, **WINDOW, rounding_type="ceil"),
    "GatherND-5": lambda b, x: b.GatherND(x, [[[1, 2], [0, 5]]], batch_dims=1),
    "TopK-3": lambda b, x: b.TopK(x, 2, axis=-1, stable=False),
    "Pad-1": lambda b, x: b.Pad(x, [0, 0, 1, 2], [0, 0, 2, 0], pad_mode="reflect"),
    "NonMaxSuppression-5": lambda b, x: b.NonMaxSuppression(BOXES, b.Gather(x, 0, 2), 4, 0.5, -1.0),
    "DeformableConvolution-1": lambda b, x: b.DeformableConvolution(
        x, x, noise(3, 2, 1, 1), strides=(1, 1), dilations=(1, 1), pads_begin=(0, 0), pads_end=(0, 0),
        bilinear_interpolation_pad=False,
    ),
}  # fmt: skip


@needs("openvino>=2025.3", "it has AvgPool-16")
@pytest.mark.parametrize("layer", TWINS)
def test_an_older_version_answers_as_the_newest(layer):
    @mo.rule("Relu")
    def replace(b, node):
        return TWINS[layer](b, node.inputs[0])

    model = mo.load_model(onnx_model("(float[1, 2, 6, 6] x) => (y) { y = Relu (x) }")).apply(replace)
    assert layer in written(model)
    oldest = compile_ir(model)(X)[0]
    (node,) = model.graph.of_type(layer.partition("-")[0])
    node.version = node.definition.version
    assert layer not in written(model)
    np.testing.assert_array_equal(oldest, compile_ir(model)(X)[0])
