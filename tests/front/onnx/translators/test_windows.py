import numpy as np
import pytest

from mo.error import Error
from tests.front.onnx.translators.single_ops import Single, fixed, ints
from tests.oracles import layers, noise

X, WEIGHTS = noise(2, 4, 5, 7), noise(4, 2, 3, 2)
CEIL = {"kernel_shape": [3, 3], "strides": [3, 2], "pads": [1, 0, 1, 1], "ceil_mode": 1}


@pytest.mark.parametrize(
    "single",
    [
        Single("Conv", 11, X, fixed(WEIGHTS), noise(4), group=2, strides=[2, 1], pads=[1, 0, 2, 1]),
        Single("Conv", 11, X, WEIGHTS, group=2, strides=[2, 3], auto_pad="SAME_LOWER"),
        Single("Conv", 11, noise(1, 2, 3, 3, 3, 3), fixed(noise(2, 2, 2, 1, 2, 2))),
        Single("ConvTranspose", 11, X, WEIGHTS, group=2, strides=[2, 3], pads=[1, 0, 0, 1], output_padding=[1, 2]),
        Single("ConvTranspose", 11, X, fixed(WEIGHTS), noise(2), strides=[2, 2], auto_pad="SAME_UPPER"),
        Single("ConvTranspose", 11, X, fixed(WEIGHTS), strides=[2, 2], output_shape=[10, 15]),
        Single("MaxPool", 12, X, **CEIL, outputs=2, storage_order=1),
        Single("MaxPool", 12, X, kernel_shape=[4, 2], auto_pad="SAME_LOWER", outputs=2),
        Single("MaxPool", 12, noise(1, 1, 2), kernel_shape=[3], strides=[2], ceil_mode=1),
        Single("AveragePool", 19, X, **CEIL),
        Single("AveragePool", 19, X, **CEIL, count_include_pad=1),
        Single("AveragePool", 19, X, kernel_shape=[2, 2], dilations=[2, 3]),
        Single("AveragePool", 19, noise(1, 1, 8), kernel_shape=[3], dilations=[2], strides=[2], ceil_mode=1),
        Single("LpPool", 18, X, **CEIL, p=3),
        Single("MaxUnpool", 11, noise(1, 1, 2), ints([[1, 2]]), kernel_shape=[2], strides=[2]),
    ],
    ids=repr,
)
def test_agrees_with_onnxruntime(single):
    single.check()


def test_ceil_mode_takes_one_layer():
    assert layers(Single("MaxPool", 12, X, **CEIL).convert("dynamic")) == {"MaxPool": 1}


@pytest.mark.parametrize(
    ("single", "message"),
    [
        (Single("Conv", 11, X, WEIGHTS), "channel counts"),
        (Single("Conv", 11, X, WEIGHTS, group=3), "do not make 3 groups"),
        (Single("Conv", 11, X, WEIGHTS, group=2, strides=[1]), "do not fit 2 spatial axes"),
        (Single("MaxPool", 12, X, kernel_shape=[2, 2], strides=[0, 1]), "must be positive"),
        (Single("MaxPool", 12, np.ones([1] * 6, np.float32), kernel_shape=[1] * 4), "up to three axes"),
    ],
)
def test_refusals(single, message):
    with pytest.raises(Error, match=message):
        single.convert()
