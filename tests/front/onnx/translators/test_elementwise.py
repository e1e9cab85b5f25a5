import numpy as np
import pytest

from mo.error import Error
from tests.front.onnx.translators.single_ops import Single, fixed, floats, ints
from tests.oracles import layers, noise

X, INF, NAN = noise(2, 3, 3), np.inf, np.nan


@pytest.mark.parametrize(
    "single",
    [
        Single("LeakyRelu", 16, X, alpha=0.3),
        Single("LeakyRelu", 16, np.array(-2, np.float32)),
        Single("PRelu", 16, X, [0.1, 0.2, 0.3]),
        Single("PRelu", 16, X, noise(3, 1)),
        Single("Selu", 6, X),
        Single("Celu", 12, X, alpha=2.0),
        Single("HardSigmoid", 6, X, alpha=0.3, beta=0.4),
        Single("Shrink", 9, X, bias=0.25, lambd=0.75),
        Single("ThresholdedRelu", 10, X, alpha=0.5),
        Single("Clip", 6, X, min=-0.5),
        Single("Clip", 13, X, 1.0, -1.0),
        Single("Clip", 13, ints(-5, 2, 2**25 + 1), np.array(0), 2**26),
        Single("IsInf", 10, floats(INF, -INF, NAN, 1), detect_negative=0),
        Single("IsNaN", 13, floats(INF, NAN, 1)),
        Single("Mean", 13, X, noise(3), noise(2, 1, 1)),
        Single("Pow", 15, ints(4, 9), floats(0.5, 2)),
        Single("BitShift", 11, ints(200, 3, dtype=np.uint8), ints(1, 2, dtype=np.uint8), direction="LEFT"),
        Single("Dropout", 13, X, outputs=2),
    ],
    ids=repr,
)
def test_agrees_with_onnxruntime(single):
    single.check()


def test_old_broadcasting_starts_at_the_axis():
    y = noise(3)
    Single("Add", 1, X, y, broadcast=1, axis=1, consumed_inputs=[0, 0]).check(X + y[:, None])
    Single("Less", 1, X, y, broadcast=1).check(y > X)


def test_old_prelu_has_a_slope_for_each_channel():
    slope = floats(2, 3, 4)
    Single("PRelu", 6, X, fixed(slope)).check(np.where(X < 0, X * slope[:, None], X))


def test_expm1_and_log1p_are_precise_near_zero():
    x = floats(1e-9, -1e-6, 0.4, 3)
    for op, function in (("Expm1", np.expm1), ("Log1p", np.log1p)):
        (got,) = Single(op, 29, x).answers("static")
        np.testing.assert_allclose(got, function(x), rtol=1e-5)


def test_dropout_in_training_mode_drops_and_rescales():
    y, kept = Single("Dropout", 13, np.ones(4000, np.float32), 0.25, True, outputs=2).answers("static")
    assert 0.7 < kept.mean() < 0.8
    np.testing.assert_allclose(y, kept / 0.75, rtol=1e-6)


@pytest.mark.parametrize(
    ("single", "layer"),
    [(Single("Clip", 13, X, 0.0, 6.0), "Clamp"), (Single("HardSigmoid", 6, X, alpha=1 / 6), "HSigmoid")],
)
def test_takes_one_layer(single, layer):
    assert layers(single.convert("dynamic")) == {layer: 1}


def test_an_unknown_attribute_value_is_named():
    with pytest.raises(Error, match="direction is 'UP'"):
        Single("BitShift", 11, ints(1), ints(1), direction="UP").convert()
