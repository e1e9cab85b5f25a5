import numpy as np
import pytest

from tests.front.onnx.translators.single_ops import Single, fixed, floats
from tests.oracles import noise

X = noise(2, 4, 3, 2)
SCALE, BIAS, MEAN, VARIANCE = TERMS = [fixed(abs(noise(4, seed=seed))) for seed in range(4)]


@pytest.mark.parametrize(
    "single",
    [
        Single("Softmax", 11, X),
        Single("LogSoftmax", 11, X, axis=-2),
        Single("Hardmax", 11, X, axis=2),
        Single("Hardmax", 13, np.sign(X), axis=1),
        Single("LayerNormalization", 17, X, noise(3, 2), axis=2, outputs=3),
        Single("RMSNormalization", 23, X, noise(2)),
        Single("InstanceNormalization", 6, X, SCALE, BIAS),
        Single("GroupNormalization", 21, X, SCALE, BIAS, num_groups=2),
        Single("BatchNormalization", 9, X, *TERMS, epsilon=0.1),
        Single("BatchNormalization", 15, X, *TERMS, training_mode=1, outputs=3),
        Single("BatchNormalization", 7, X, *[fixed(abs(noise(4, 3, 2, seed=seed))) for seed in range(4)], spatial=0),
        Single("MeanVarianceNormalization", 13, X),
        Single("LpNormalization", 17, floats([0, 0], [3, -4]), p=1),
        Single("LRN", 13, X, size=3, alpha=0.5),
    ],
    ids=repr,
)
def test_agrees_with_onnxruntime(single):
    single.check()


def test_first_group_normalization_scales_whole_groups():
    scale, bias = floats(2, 3), floats(-1, 1)
    later = Single("GroupNormalization", 21, X, scale.repeat(2), bias.repeat(2), num_groups=2)
    Single("GroupNormalization", 18, X, scale, bias, num_groups=2).check(*later.onnxruntime_answers())


def test_lrn_of_even_size_reaches_further_up():
    squares = np.pad(X**2, [(0, 0), (0, 1), (0, 0), (0, 0)])
    Single("LRN", 13, X, size=2, alpha=2.0, beta=1.0).check(X / (1 + squares[:, :-1] + squares[:, 1:]))
