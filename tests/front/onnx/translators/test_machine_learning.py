import numpy as np
import pytest
from onnx import helper, numpy_helper

import mo
from mo.error import Error
from tests.front.onnx.translators.single_ops import check_op, op_model
from tests.narrowing import check_narrowed
from tests.oracles import check, noise, onnx_model

X = np.where(noise(9, 3, seed=1) > 1, np.nan, noise(9, 3)).astype(np.float32)
TREES = {
    "nodes_treeids": [0, 0, 0, 0, 0, 1, 1, 1],
    "nodes_nodeids": [0, 1, 2, 3, 4, 0, 1, 2],
    "nodes_modes": ["BRANCH_LEQ", "LEAF", "BRANCH_GT", "LEAF", "LEAF", "BRANCH_LT", "LEAF", "LEAF"],
    "nodes_featureids": [0, 0, 2, 0, 0, 1, 0, 0],
    "nodes_values": [-0.2, 0, 0.1, 0, 0, 0.3, 0, 0],
    "nodes_truenodeids": [1, 0, 3, 0, 0, 1, 0, 0],
    "nodes_falsenodeids": [2, 0, 4, 0, 0, 2, 0, 0],
    "nodes_missing_value_tracks_true": [1, 0, 0, 0, 0, 1, 0, 0],
}


def ml_model(op, *operands, **attributes):
    model, feed = op_model(op, *operands, dynamic=True, **attributes)
    model.graph.node[0].domain = "ai.onnx.ml"
    model.opset_import.append(helper.make_opsetid("ai.onnx.ml", 3))
    return model, feed


def votes(voter, ids, weights=(0.1, 0.45, 0.3, 0.15, 0.4)):
    lists = {"treeids": [0, 0, 0, 1, 1], "nodeids": [1, 3, 4, 1, 2], "ids": ids, "weights": weights}
    return TREES | {f"{voter}_{name}": listed for name, listed in lists.items()}


@pytest.mark.parametrize(
    ("op", "operands", "attributes"),
    [
        ("ArrayFeatureExtractor", [noise(4), np.array([3, 0])], {}),
        ("Binarizer", [noise(3, 4)], {"threshold": 0.2}),
        ("Scaler", [noise(3, 2)], {"offset": [1.0, 2.0], "scale": [0.5, 3.0]}),
        *[("Normalizer", [np.float32([[1, -3], [0, 0], [2, 5]])], {"norm": norm}) for norm in ("MAX", "L1", "L2")],
        ("Imputer", [X], {"imputed_value_floats": [1.0, 2.0, 3.0], "replaced_value_float": np.nan}),
        ("FeatureVectorizer", [noise(2, 3), noise(2, 1)], {"inputdimensions": [2, 2]}),
        ("OneHotEncoder", [np.array([[4], [1], [9]])], {"cats_int64s": [1, 4]}),
        ("LabelEncoder", [np.array([4, 1, 9])], {"keys_int64s": [1, 4], "values_floats": [0.5, 2.0],
                                                 "default_float": 7.0}),
        ("LinearRegressor", [noise(3, 2)], {"coefficients": noise(4), "intercepts": noise(2), "targets": 2}),
        ("LinearClassifier", [noise(9, 2)], {"coefficients": noise(6), "intercepts": noise(3), "outputs": "y,p",
                                             "classlabels_ints": [5, 3, 8], "post_transform": "SOFTMAX"}),
        *[("TreeEnsembleRegressor", [X], votes("target", [0, 1, 0, 0, 1]) | {"n_targets": 2, "aggregate_function": how})
          for how in ("SUM", "AVERAGE", "MIN", "MAX")],
        *[("TreeEnsembleClassifier", [X], {"outputs": "y,p", "classlabels_int64s": [0, 1], **more}) for more in (
            votes("class", [0, 1, 2, 0, 1]) | {"classlabels_int64s": [7, 2, 4], "post_transform": "SOFTMAX_ZERO"},
            votes("class", [0] * 5),
            votes("class", [0, 1, 2, 0, 1], [-0.1, -2.0, -0.5, -0.7, -0.3]) | {"classlabels_int64s": [7, 2, 4]},
            votes("class", [0] * 5, [-1.0, 2.0, 0.5, -0.7, 0.1]) | {"post_transform": "LOGISTIC", "base_values": [0.1]},
        )],
    ],
)  # fmt: skip
def test_op(op, operands, attributes):
    check(*ml_model(op, *operands, **attributes))


YEARS = np.float32([[2025, 2021], [2021, 2022], [2022, 2024], [2023, 2023]])
DIFFERENCE = "ai.onnx.ml.LinearRegressor<coefficients=[1.0,-1.0], intercepts=[0.5]>"


@pytest.mark.parametrize("batch", ["N", "4"])
@pytest.mark.parametrize(
    "nodes",
    [
        "s = ai.onnx.ml.Scaler<offset=[2022.0,2023.0], scale=[0.5,0.7]>(x) y = MatMul(s, same)",
        "s = ai.onnx.ml.Binarizer<threshold=2022.5>(x) y = MatMul(s, same)",
        "s = ai.onnx.ml.OneHotEncoder<cats_int64s=[2021,2022]>(x) y = MatMul(s, same)",
        "s = ai.onnx.ml.LabelEncoder<keys_floats=[2021.0,2022.0], values_floats=[1.0,2.0]>(x) y = MatMul(s, same)",
        f"s = ai.onnx.ml.Imputer<imputed_value_floats=[2020.0], replaced_value_float=2021.0>(x) y = {DIFFERENCE}(s)",
        f's = ai.onnx.ml.Normalizer<norm="L2">(x) y = {DIFFERENCE.replace("0.5", "0.0")}(s)',
        f"a = Gather<axis=1>(x, one) b = Gather<axis=1>(x, zero) s = Concat<axis=1>(a, b) y = {DIFFERENCE}(s)",
    ],
)
def test_raw_features_stay_apart_at_low_precision(nodes, batch):
    text = f"(float[{batch},2] raw) => (y) {{ x = Gather<axis=1>(raw, swap) {nodes} }}"
    model = onnx_model(text, swap=[1, 0], same=np.eye(2, dtype=np.float32), zero=[0], one=[1])
    model.opset_import.append(helper.make_opsetid("ai.onnx.ml", 3))
    check_narrowed(model, {"raw": YEARS})


@pytest.mark.parametrize("batch", [4, "N"])
def test_integer_features_are_scaled_in_full_precision(batch):
    text = f"""(int64[{batch},2] x) => (y) {{
        s = ai.onnx.ml.Scaler<offset=[2022.0,2023.0], scale=[0.5,0.7]>(x) y = MatMul(s, same) }}"""
    model = onnx_model(text, same=np.eye(2, dtype=np.float32))
    model.opset_import.append(helper.make_opsetid("ai.onnx.ml", 3))
    check_narrowed(model, {"x": YEARS.astype(np.int64)})


@pytest.mark.parametrize("options", [{}, {"input_shape": [4, 3]}], ids=["open", "fixed"])
def test_trees_compare_raw_features_at_low_precision(options):
    attributes = votes("target", [0] * 5) | {"n_targets": 1, "nodes_values": [2022.5] * 8}
    model, feed = ml_model("TreeEnsembleRegressor", YEARS[:, [0, 1, 1]], **attributes)
    model.graph.node[0].output[0] = "scores"
    model.graph.initializer.append(numpy_helper.from_array(np.float32([[1, 2]]), "w"))
    model.graph.node.append(helper.make_node("MatMul", ["scores", "w"], ["y"]))
    check_narrowed(model, feed, **options)


def test_an_empty_batch_passes_through_trees():
    model, feed = ml_model("TreeEnsembleRegressor", X, n_targets=1, **votes("target", [0] * 5))
    check(model, feed, dict.fromkeys(feed, X[:0]), feed)


def test_a_tree_with_a_cycle_is_refused():
    attributes = votes("target", [0] * 5) | {"n_targets": 1, "nodes_truenodeids": [1, 0, 0, 0, 0, 1, 0, 0]}
    with pytest.raises(Error, match="cycle"):
        mo.convert_model(ml_model("TreeEnsembleRegressor", X, **attributes)[0])


@pytest.mark.parametrize("length", [5, 1, 0])
@pytest.mark.parametrize("mode", ["TF", "IDF", "TFIDF"])
def test_counts_of_n_grams(mode, length):
    pool = {"pool_int64s": [2, 3, 1, 2, 3, 3], "ngram_counts": [0, 2], "ngram_indexes": [1, 0, 3, 2]}
    lengths = {"min_gram_length": 1, "max_gram_length": 2, "max_skip_count": 5}
    tokens = np.array([[1, 2, 3, 3, 2], [3, 1, 1, 3, 2]])[:, :length]
    check_op("TfIdfVectorizer", tokens, mode=mode, weights=[0.5, 2.0, 3.0, 4.0], **pool, **lengths)
