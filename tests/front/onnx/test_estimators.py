"""The outputs that scikit-learn's exporter writes by default."""

import json

import numpy as np
import pytest
from onnx import helper, numpy_helper

import mo
from tests.narrowing import check_narrowed
from tests.oracles import assert_same, compile_ir, noise, onnx_model, onnxruntime_answers, read_ir

X = {"x": noise(5, 2)}
WEIGHTS = "coefficients=[1.0,2.0,-1.0,0.5,0.0,-2.0], intercepts=[0.0,1.0,0.5]"


def exported(text):
    model = onnx_model(text)
    model.opset_import.append(helper.make_opsetid("ai.onnx.ml", 3))
    model.producer_name = "skl2onnx"
    return model


def classifier(labels):
    own, zipped = ("strings", "strings") if isinstance(labels[0], str) else ("ints", "int64s")
    listed = json.dumps(labels, ensure_ascii=False)
    return exported(f"""(float[N,2] x) => (label, chances) {{
        label, scores = ai.onnx.ml.LinearClassifier<{WEIGHTS}, classlabels_{own}={listed}>(x)
        chances = ai.onnx.ml.ZipMap<classlabels_{zipped}={listed}>(scores) }}""")


@pytest.mark.parametrize("labels", [[7, 2, 4], ["red", "rosé", "<white> & dry"]])
def test_maps_become_a_matrix_and_its_labels(labels):
    model = classifier(labels)
    model.metadata_props.add(key="author", value="someone")
    converted = mo.convert_model(model, rt_info={"team": "wine"})
    got, want, ir = compile_ir(converted)(X), onnxruntime_answers(model, X), read_ir(converted)
    assert json.loads(ir.get_rt_info(["framework", "chances.labels"]).astype(str)) == labels
    assert ir.get_rt_info(["framework", "author"]).astype(str) == "someone"
    assert ir.get_rt_info(["team"]).astype(str) == "wine"
    assert got["label"].tolist() == want["label"].tolist()
    assert_same(got["chances"], np.float32([[row[label] for label in labels] for row in want["chances"]]))


def test_a_list_of_outputs_becomes_several():
    model = exported("(float[N,2] x) => (both) { a = Relu(x) b = Neg(x) both = SequenceConstruct(a, b) }")
    got = compile_ir(mo.convert_model(model))(X)
    for at, want in enumerate(onnxruntime_answers(model, X)["both"]):
        assert_same(got[f"both.{at}"], want)


def test_numbers_map_to_categories():
    text = '(int64[N] x) => (y) { y = ai.onnx.ml.CategoryMapper<cats_int64s=[4,1], cats_strings=["a","b"]>(x) }'
    assert compile_ir(mo.convert_model(exported(text)))(np.array([1, 9, 4]))["y"].tolist() == ["b", "_Unused", "a"]


def test_plain_ops_on_raw_features_stay_in_full_precision():
    model = exported("(float[N,2] x) => (y) { d = MatMul(x, w) y = Sigmoid(d) }")
    model.graph.initializer.append(numpy_helper.from_array(np.float32([[1] * 5, [-1] * 5]), "w"))
    check_narrowed(model, {"x": np.float32([[2025, 2021], [2021, 2022], [2022, 2024]])})


def test_verify_compares_the_matrix_and_the_labels():
    assert mo.verify(classifier(["a", "b", "c"])).passed
