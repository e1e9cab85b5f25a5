import numpy as np
import openvino as ov
import pytest

from mo.options import LayoutMap
from tests.front.boundary.running import convert, named_model, refused, runnable, shapes
from tests.oracles import assert_same, compile_ir, layers, noise, onnxruntime_answers

MEAN, SCALE = np.float32([123.7, 116.3, 103.5]), np.float32([58.4, 57.1, 57.4])
IMAGENET = {"mean_values": MEAN, "scale_values": SCALE, "reverse_input_channels": True}
CONV = "y=Conv<pads=[1,1,1,1]>(x,w)"
PAIR = named_model("(float[1,3,4,5] a, float[1,7] b) => (y, z) {y=Neg(a) z=Neg(b)}")


def image_model(body=CONV, dims="1,3,4,5", **weights):
    return named_model(f"(float[{dims}] x) => (y) {{{body}}}", w=noise(2, 3, 3, 3), **weights)


def normalized(nhwc):
    return np.ascontiguousarray(((nhwc[..., ::-1] - MEAN) / SCALE).transpose(0, 3, 1, 2))


@pytest.mark.parametrize(
    ("body", "weights", "folds"),
    [
        (CONV, {}, True),
        ("p=Pad(x,pads) y=Conv(p,w)", {"pads": [0, 0, 1, 1, 0, 0, 2, 2]}, True),
        ("m=Mul(x,k) s=Sub(k,m) y=Conv(s,w)", {"k": noise(3, 1, 1)}, True),
        ("a=Conv(x,w) b=Conv<strides=[2,2]>(x,w) c=ReduceMax(b) y=Add(a,c)", {}, True),
        ("a=Conv(x,w) b=ReduceMax(x) c=Gather<axis=1>(x,zero) d=ReduceMax(c) y=Sum(a,b,d)", {"zero": 0}, False),
        ("y=Conv<group=3>(x,depthwise)", {"depthwise": noise(3, 1, 3, 3)}, False),
        ("p=Pad(x,pads) y=Conv(p,wider)", {"pads": [0, 1, 0, 0, 0, 0, 0, 0], "wider": noise(2, 4, 1, 1)}, False),
    ],
)
def test_camera_input_gives_the_steps_done_in_numpy(body, weights, folds):
    model = image_model(body, **weights)
    converted = convert(model, input="x{u8}", layout="nchw->nhwc", **IMAGENET)
    ir, x = compile_ir(converted), np.random.default_rng(0).integers(0, 256, (1, 4, 5, 3), np.uint8)
    assert ir.inputs[0].element_type == ov.Type.u8
    assert_same(ir(x)[0], onnxruntime_answers(model, {"x": normalized(x)})["y"], 1e-3)
    assert layers(converted).keys().isdisjoint({"Gather", "Slice"}) == folds


def test_scale_and_reversal_leave_only_the_mean():
    assert layers(convert(image_model(), **IMAGENET)) == {"Subtract": 1, "Convolution": 1}
    assert layers(convert(image_model(), scale=255, reverse_input_channels=True)) == {"Convolution": 1}


def test_they_fold_in_a_model_that_takes_channels_last():
    model, x = image_model("t=Transpose<perm=[0,3,1,2]>(x) y=Conv(t,w)", "1,4,5,3"), noise(1, 4, 5, 3) * 99
    converted = convert(model, **IMAGENET)
    assert layers(converted) == {"Subtract": 1, "Transpose": 1, "Convolution": 1}
    want = onnxruntime_answers(model, {"x": normalized(x).transpose(0, 2, 3, 1)})["y"]
    assert_same(compile_ir(converted)(x)[0], want, 1e-3)


@pytest.mark.parametrize(
    "options",
    [
        {"layout": "x(nchw->nhwc),y(nchw->nhwc)"},
        {"layout": {"x": LayoutMap("nc...", "n...c"), "y": "[N,C,H,W]->[N,H,W,C]"}},
        {"source_layout": "x(?c??),y(NCHW)", "target_layout": {"x": ov.Layout("???c"), "y": "nhwc"}},
    ],
)
def test_layouts_change_and_are_written(options):
    model, x = image_model(dims="N,3,H,W"), noise(2, 4, 5, 3)
    converted = convert(model, input_shape=[2, 3, 4, 5], **options)
    ir, read = compile_ir(converted), converted.to_openvino()
    assert shapes(ir.inputs) == [("x", "[2,4,5,3]")]
    assert_same(ir(x)["y"], onnxruntime_answers(model, {"x": x.transpose(0, 3, 1, 2)})["y"].transpose(0, 2, 3, 1))
    for node in (read.get_parameters()[0], read.get_results()[0]):
        assert node.layout.get_index_by_name("C") in (3, -1)


def test_a_guessed_layout_is_not_written():
    assert convert(image_model(), **IMAGENET).to_openvino().get_parameters()[0].layout.empty


def test_values_go_to_the_inputs_that_they_name():
    a, b = noise(1, 3, 4, 5), noise(1, 7)
    converted = convert(PAIR, mean_values={"b": [2]}, scale_values="a[1,2,4]", reverse_input_channels=True)
    got = compile_ir(converted)([a, b])
    assert_same(got["y"], -a[:, ::-1] / np.float32([1, 2, 4])[:, None, None])
    assert_same(got["z"], 2 - b)
    assert "'b' [1,7]" in converted.graph.graph["warnings"][0]


def test_scale_divides_a_cut_input_and_one_that_is_an_output():
    x = noise(1, 3, 4, 5)
    assert_same(runnable(image_model("t=Exp(x) y=Neg(t)"), input="t", scale=4)(x)[0], -x / 4)
    assert_same(runnable(image_model("y=Identity(x)"), scale=4)(x)["y"], x / 4)


def test_an_open_channel_axis_takes_the_size_that_the_steps_need():
    ir = runnable(image_model("y=Neg(x)", "N,C,4,5"), layout="nchw", reverse_input_channels=True)
    assert shapes(ir.inputs) == [("x", "[?,3,4,5]")]
    assert_same(ir(noise(1, 3, 4, 5))[0], -noise(1, 3, 4, 5)[:, ::-1])


@pytest.mark.parametrize(
    ("model", "options", "cause"),
    [
        (image_model(dims="1,3,4,3"), {"mean_values": [1, 2, 3]}, "axis 1 or on axis 3"),
        (image_model(dims="1,3,4,3"), {"reverse_input_channels": True}, "axis 1 or on axis 3"),
        (image_model("y=Neg(x)", "1,4,5,5"), {"reverse_input_channels": True}, "no axis of 3 channels"),
        (image_model(), {"mean_values": [1, 2]}, "name it C in --layout"),
        (image_model(), {"mean_values": [1, 2], "layout": "nchw"}, "3 channels, and 2 mean"),
        (image_model(), {"scale": 1e-60}, "beyond the range of f32"),
        (image_model(), {"layout": "nhw"}, "does not fit its 4 axes"),
        (image_model(), {"layout": "nchw->ndhw"}, "do not name the same axes"),
        (image_model(), {"layout": "y(nc)"}, "the output 'y'"),
        (image_model(), {"mean_values": "xx[1,2,3]"}, "did you mean 'x'"),
        (PAIR, {"layout": "nchw"}, "for each input"),
        (PAIR, {"mean_values": [1, 2, 3]}, "one list for each input"),
        (named_model("(int64[3] x) => (y) {y=Neg(x)}"), {"scale": 2}, "takes it as i64"),
    ],
)
def test_nonsense_is_refused(model, options, cause):
    refused(model, cause, **options)
