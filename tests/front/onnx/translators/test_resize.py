import numpy as np
import pytest

import mo
from tests.front.onnx.translators.single_ops import Single, floats, ints
from tests.narrowing import check_narrowed
from tests.oracles import (
    CORE,
    EXACT,
    assert_same,
    check,
    compile_ir,
    layers,
    noise,
    onnx_model,
    onnxruntime_answers,
    read_ir,
)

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
        resize(scales=[1.0, 1.0, 2.0, 0.1], coordinates="half_pixel_symmetric"),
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


def resized(operands, sizes="1,2,40,50", settings="", **weights):
    return onnx_model(f"(float[{sizes}] x) => (y) {{ y = Resize{settings}(x, , {operands}) }}", 19, **weights)


@pytest.mark.parametrize("scale", [0.3, 0.7, 1.25, 1.5, 2.0, 0.7071, 31 / 41])
@pytest.mark.parametrize("mode", ["nearest", "linear"])
def test_fixed_sizes_stay_right_after_a_reshape(scale, mode):
    settings, scales = f'<mode="{mode}">', [1.0, 1.0, scale, scale]
    converted = check(resized("s", settings=settings, s=scales), {"x": noise(1, 2, 40, 50)})
    found = layers(converted)
    is_trimmed = scale in (1.25, 0.7071, 31 / 41) and found["Interpolate"] == found["Slice"] == 1
    assert found == {"Interpolate": 1} or is_trimmed
    for sizes in [(2, 3, 41, 10), (1, 1, 30, 1697), *([(1, 1, 3, 8)] if scale > 1 else [])]:
        model, feed = read_ir(converted), {"x": noise(*sizes)}
        model.reshape(list(sizes))
        want = onnxruntime_answers(resized("s", "N,C,H,W", settings, s=scales), feed)["y"]
        assert_same(CORE.compile_model(model, "CPU", EXACT)(feed)[0], want, 2e-3)


def test_a_scaled_size_is_still_fixed():
    text = "(float[1,2,40,50] x) => (y) { small = Resize(x, , down) y = Resize(small, , up) }"
    model = onnx_model(text, down=[1, 1, 0.3, 0.3], up=[1, 1, 1.75, 1.75])
    assert layers(check(model, {"x": noise(1, 2, 40, 50)})) == {"Interpolate": 2}


def test_a_static_shape_needs_no_margin():
    model = resized("s", s=[1.0, 1.0, 1.25, 1.25])
    assert layers(check(model, {"x": noise(1, 2, 40, 50)}, static_shape=True)) == {"Interpolate": 1}


def test_spelled_out_channels_may_come_last():
    converted = check(resized(", s", "1,4,5,3", s=[1, 7, 9, 3]), {"x": noise(1, 4, 5, 3)})
    assert layers(converted) == {"Interpolate": 1, "Transpose": 2}


@pytest.mark.parametrize("settings", ["", '<mode="linear", antialias=1>'])
def test_a_spelled_out_batch_can_be_replaced(settings):
    model, x = resized(", s", "1,2,8,8", settings, s=[1, 2, 3, 5]), noise(3, 2, 8, 8)
    want = np.concatenate([onnxruntime_answers(model, {"x": sample[None]})["y"] for sample in x])
    assert_same(compile_ir(mo.convert_model(model, batch=3))(x)[0], want)


def test_scales_that_are_ratios_of_sizes():
    text = """(float[N,2,H,W] x, float[1,1,A,B] like) => (y) {
        old = Shape<start=2>(x) new = Shape<start=2>(like) o = Cast<to=1>(old) n = Cast<to=1>(new)
        ratios = Div(n, o) scales = Concat<axis=0>(ones, ratios) y = Resize(x, , scales) }"""
    converted = check(onnx_model(text, ones=[1.0, 1.0]), {"x": X, "like": noise(1, 1, 9, 7)})
    assert layers(converted)["Interpolate"] == 1 and "Divide" not in layers(converted)


def test_ratios_of_sizes_reach_those_sizes():
    """In f32, 7 * (31 / 7) falls short of 31."""
    text = """(float[1,1,1,7] x, float[1,1,1,31] like) => (y) {
        old = Shape(x) new = Shape(like) o = Cast<to=1>(old) n = Cast<to=1>(new)
        scales = Div(n, o) y = Resize<mode="linear">(x, , scales) }"""
    model, feed = onnx_model(text), {"x": noise(1, 1, 1, 7), "like": noise(1, 1, 1, 31)}
    assert onnxruntime_answers(model, feed)["y"].shape == (1, 1, 1, 30)
    assert compile_ir(mo.convert_model(model))(feed)[0].shape == (1, 1, 1, 31)


SWAP = np.float32([[0, 1], [1, 0]])[:, :, None, None]
FLOOR = 'coordinate_transformation_mode="asymmetric", nearest_mode="floor"'
CROP = 'mode="linear", coordinate_transformation_mode="tf_crop_and_resize"'


@pytest.mark.parametrize("sizes", ["1,2,4,700", "N,2,4,700", "N,2,H,W"])
@pytest.mark.parametrize(
    ("settings", "operands"),
    [
        (FLOOR, ", quarter"),
        (FLOOR, ", odd"),
        (FLOOR, ", fed"),
        ('mode="linear"', ", fed"),
        ('mode="cubic", exclude_outside=1', ", odd"),
        ('mode="linear", antialias=1', ", , sizes"),
        ('mode="linear", coordinate_transformation_mode="half_pixel_symmetric"', ", odd"),
        ('mode="linear", axes=[2,3], keep_aspect_ratio_policy="not_larger"', ", , box"),
        (CROP, "region, , sizes"),
    ],
)
def test_wide_images_at_low_precision(settings, operands, sizes):
    text = f"""(float[{sizes}] x, float[4] fed) => (y) {{
        a = Conv(x, w) b = Resize<{settings}>(a, {operands}) y = Conv(b, w) }}"""
    weights = {"quarter": [1, 1, 1.25, 1.25], "odd": [1, 1, 1, 0.7071], "sizes": [1, 2, 3, 531], "box": [9, 531]}
    model = onnx_model(text, 19, w=SWAP, region=[0, 0, 0, 0.1013, 1, 1, 1, 0.9027], **weights)
    check_narrowed(model, {"x": noise(1, 2, 4, 700), "fed": floats(1, 1, 1.5, 1.3)})
