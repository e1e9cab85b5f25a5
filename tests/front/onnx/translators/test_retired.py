import numpy as np
import pytest

import mo
from tests.front.onnx.translators.single_ops import Stored, check_against, check_op, ints, op_model
from tests.oracles import noise

X = noise(2, 3, 5, 6)


@pytest.mark.parametrize(
    ("op", "attributes"),
    [
        ("Affine", {"alpha": 2.0, "beta": -0.5}),
        ("Scale", {"scale": 3.0}),
        ("ScaledTanh", {"alpha": 2.0, "beta": 0.5}),
        ("ParametricSoftplus", {"alpha": 2.0, "beta": -1.5}),
        ("ThresholdedRelu", {"alpha": 0.5}),
        ("ImageScaler", {"scale": 0.5, "bias": [1.0, 2.0, -3.0]}),
        ("Crop", {"border": [1, 0, 2, 1]}),
        ("Crop", {"border": [0, 2, 0, 0]}),
        ("Crop", {"border": [1, 2, 0, 0], "scale": [2, 4]}),
        ("MeanVarianceNormalization", {"across_channels": 0, "normalize_variance": 1}),
        ("MeanVarianceNormalization", {"across_channels": 1, "normalize_variance": 0}),
    ],
)
def test_op(op, attributes):
    check_op(op, X, opset=8, **attributes)


def test_dynamic_slice():
    check_op("DynamicSlice", X, ints(1, -4), ints(2, 99), Stored(ints(0, 3)), opset=9)
    check_op("DynamicSlice", X, Stored(ints(1, 1)), Stored(ints(2, -1)), opset=9)
    check_op("DynamicSlice", X, Stored(ints(1, 2)), Stored(ints(2, -1)), ints(-1, 2), opset=9)


def test_fills():
    check_against([np.full((2, 3, 5, 6, 2), 1.5, np.float32)], "ConstantFill", X, value=1.5, extra_shape=[2], opset=6)
    check_against([np.zeros((2, 3), np.int32)], "ConstantFill", Stored(ints(2, 3)), input_as_shape=1, dtype=6, opset=6)
    check_against([np.float32([[1], [2]])], "GivenTensorFill", shape=[2, 1], values=[1.0, 2.0], opset=6)


def test_a_crop_needs_four_borders():
    with pytest.raises(mo.Error, match="four borders"):
        mo.convert_model(op_model("Crop", X, border=[1, 1], opset=8)[0])
