import numpy as np
import pytest

from tests.front.onnx.translators.single_ops import Single, floats, ints
from tests.oracles import layers, noise

X = noise(1, 2, 4, 5)


def resize(x=X, scales=None, sizes=None, roi=None, coordinates="half_pixel", **attributes):
    return Single("Resize", 19, x, roi, scales, sizes, coordinate_transformation_mode=coordinates, **attributes)


@pytest.mark.parametrize(
    "single",
    [
        Single("Upsample", 7, X, scales=[1.0, 1.0, 2.0, 3.0]),
        Single("Upsample", 9, X, floats(1, 1, 2, 1.5), mode="linear"),
        Single("Resize", 10, X, [1.0, 1.0, 0.6, 0.6]),
        resize(scales=[1.0, 1.0, 1.2, 0.7], nearest_mode="floor"),
        resize(scales=[1.0, 1.0, 0.3, 3.0], mode="linear", coordinates="pytorch_half_pixel"),
        resize(scales=[1.0, 2.0, 2.0, 1.0], mode="linear", coordinates="align_corners"),
        resize(scales=[1.0, 1.0, 1.7, 0.7], mode="linear", coordinates="half_pixel_symmetric"),
        resize(scales=[1.0, 1.0, 2.0, 0.5], mode="cubic"),
        resize(scales=[1.0, 1.0, 2.0, 0.5], mode="cubic", exclude_outside=1, cubic_coeff_a=-0.5),
        resize(sizes=[2, 2], axes=[3, 2], mode="linear", antialias=1),
        resize(sizes=[3, 9], axes=[2, 3], keep_aspect_ratio_policy="not_larger"),
        resize(noise(100), scales=floats(1.31)),
        resize(noise(6, 4), scales=[3.0, 1.5], nearest_mode="ceil"),
        resize(noise(2, 2), sizes=ints(7, 3)),
        resize(ints([2**24 + 1, 3], dtype=np.int32), scales=[2.0, 2.0]),
        resize(noise(3, 4), sizes=[4, 3], roi=[0.1, -0.2, 0.8, 1.1], mode="linear", coordinates="tf_crop_and_resize"),
    ],
    ids=repr,
)
def test_agrees_with_onnxruntime(single):
    single.check()


def test_first_upsample():
    Single("Upsample", 1, X, height_scale=2.0, width_scale=3.0).check(X.repeat(2, 2).repeat(3, 3))


def test_a_long_signal_gains_no_samples():
    (y,) = resize(np.zeros((1, 1, 1_100_000), np.float32), scales=[1.0, 1.0, 2.0]).answers("dynamic")
    assert y.shape == (1, 1, 2_200_000)


@pytest.mark.parametrize("mode", ["nearest", "linear", "cubic"])
def test_usual_forms_take_one_layer(mode):
    assert layers(resize(scales=[1.0, 1.0, 2.0, 2.0], mode=mode).convert("dynamic")) == {"Interpolate": 1}
    assert layers(resize(sizes=[1, 2, 7, 3], mode=mode).convert("static")) == {"Interpolate": 1}
