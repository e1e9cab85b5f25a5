import numpy as np
import pytest

import mo
from tests.front.onnx.translators.single_ops import check_op, op_model
from tests.narrowing import check_narrowed
from tests.oracles import check, noise

ML = {"domain": "ai.onnx.ml"}
KERNELS = ["LINEAR", "POLY", "RBF", "SIGMOID"]
X = noise(20, 3)


def classifier(counts, kernel="RBF", probabilities=False, gamma=0.4):
    classes, total = len(counts), sum(counts)
    pairs = classes * (classes - 1) // 2
    return {
        "kernel_type": kernel, "kernel_params": [gamma, 0.5, 3.0], "support_vectors": noise(3 * total),
        "vectors_per_class": counts, "coefficients": noise(total * (classes - 1), seed=1), "rho": noise(pairs) / 4,
        "classlabels_ints": [7, 2, 4, 9, 1][:classes], "outputs": "y,p", **ML,
        **({"prob_a": -1 - abs(noise(pairs)), "prob_b": noise(pairs, seed=2) / 4} if probabilities else {}),
    }  # fmt: skip


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize(("counts", "probabilities"), [([3, 2], False), ([2, 3], True), ([2, 1, 3, 2], False)])
def test_classifier(kernel, counts, probabilities):
    check_op("SVMClassifier", X, tolerance=1e-3, **classifier(counts, kernel, probabilities))


@pytest.mark.parametrize("counts", [[2, 3, 2], [2, 0, 3, 1, 2]])
def test_probabilities_of_several_classes(counts):
    check_op("SVMClassifier", X, **classifier(counts, probabilities=True))


def test_other_batch_sizes():
    model, _ = op_model("SVMClassifier", X, dynamic=True, **classifier([2, 3, 2], probabilities=True))
    check(model, {"in0": X}, {"in0": X[:1]}, {"in0": X[5:9]})


@pytest.mark.parametrize("transform", ["NONE", "SOFTMAX", "LOGISTIC"])
def test_a_row_of_weights_for_each_class(transform):
    weights = {"coefficients": noise(9), "rho": [0.5], "classlabels_ints": [4, 5, 6], "kernel_params": [0.0] * 3}
    check_op("SVMClassifier", X, outputs="y,p", post_transform=transform, **weights, **ML)


@pytest.mark.parametrize("one_class", [0, 1])
@pytest.mark.parametrize("kernel", KERNELS)
def test_regressor(kernel, one_class):
    vectors = {"support_vectors": noise(12), "n_supports": 4, "coefficients": noise(4), "rho": [0.1]}
    check_op("SVMRegressor", X, kernel_type=kernel, kernel_params=[0.4, 0.5, 2.0], one_class=one_class, **vectors, **ML)


def test_linear_regressor():
    check_op("SVMRegressor", X, coefficients=noise(3), rho=[0.1], kernel_params=[0.0] * 3, **ML)


@pytest.mark.parametrize("dynamic", [False, True])
@pytest.mark.parametrize("spread", [1, 1000])
def test_raw_features_stay_apart_at_low_precision(spread, dynamic):
    vectors = 2020 + spread * noise(7, 3)
    attributes = classifier([2, 3, 2], probabilities=True) | {"support_vectors": vectors.ravel()}
    check_narrowed(*op_model("SVMClassifier", vectors + X[:7] / 2, dynamic=dynamic, **attributes))


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"rho": [0.0]}, "do not fit"), ({"support_vectors": noise(5)}, "5 support_vectors"),
     ({"coefficients": noise(4)}, "2 coefficients for each"), ({"prob_a": [1.0]}, "3 pairs")],
)  # fmt: skip
def test_lists_that_do_not_fit(change, cause):
    with pytest.raises(mo.Error, match=cause):
        mo.convert_model(op_model("SVMClassifier", X, **classifier([2, 3, 2]) | change)[0])


def test_probit():
    chances = np.float32([[0.02], [0.3], [0.6], [0.97]])
    check_op(
        "LinearRegressor", chances, coefficients=[1.0], intercepts=[0.0], post_transform="PROBIT", tolerance=1e-3, **ML
    )
