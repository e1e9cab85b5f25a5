import numpy as np
import openvino as ov
import pytest
from PIL import Image

import mo
from tests.front.boundary.running import convert, named_model, refused, runnable, shapes
from tests.oracles import assert_same, compile_ir, noise, onnxruntime_answers, read_ir

CAMERA = {"input": "x{u8}", "layout": "nchw->nhwc"}
MEAN, SCALE = np.float32([123.7, 116.3, 103.5]), np.float32([58.4, 57.1, 57.4])
MODES = ["linear", "nearest", "cubic", "letterbox", "linear_pillow", "cubic_pillow"]
PAIR = named_model(
    "(float[1,3,4,6] a, float[1,7] b, float[1,3,2,2] c) => (u, v, w) {u=Neg(a) v=Neg(b) w=Neg(c)}",
)


def copying(dims="1,3,6,8", dtype="float"):
    return named_model(f"({dtype}[{dims}] x) => (y) {{y=Max(x,x)}}")


def pixels(*shape):
    return np.random.default_rng(shape).integers(0, 256, shape, np.uint8)


def planes(nhwc):
    return np.ascontiguousarray(nhwc.transpose(0, 3, 1, 2), np.float32)


def by_onnxruntime(nhwc, height, width, mode="linear"):
    """ONNX's Resize, set to sample as OpenCV does."""
    nearest = 'coordinate_transformation_mode="asymmetric",nearest_mode="floor",' * (mode == "nearest")
    body = f'y=Resize<{nearest}mode="{mode}">(x,"","",sizes)'.replace('"","",', ",,")
    model = named_model(f"(float[N,C,H,W] x) => (y) {{{body}}}", sizes=[len(nhwc), nhwc.shape[3], height, width])
    return onnxruntime_answers(model, {"x": planes(nhwc)})["y"].clip(0, 255)


def assert_close(got, want, levels=0.01):
    assert got.shape == want.shape
    np.testing.assert_allclose(got, want, atol=levels, rtol=0)


def verified(model, **options):
    found = mo.verify(model, compress_to_fp16=False, **options)
    assert found, str(found)
    return found


@pytest.mark.parametrize("mode", MODES[:3])
def test_one_ir_takes_frames_of_any_size(mode):
    ir = runnable(copying(), resize=mode, **CAMERA)
    assert shapes([*ir.inputs, *ir.outputs]) == [("x", "[1,?,?,3]"), ("y", "[1,3,6,8]")]
    for size in (6, 8), (12, 32), (3, 2), (1, 1), (47, 23):
        frame = pixels(1, *size, 3)
        assert_close(ir(frame)[0], by_onnxruntime(frame, 6, 8, mode))


@pytest.mark.parametrize("mode", ["bilinear", "bicubic"])
def test_pillows_modes_smooth_what_they_shrink(mode):
    options, sampling = {"resize": f"{mode}_pillow"}, Image.Resampling[mode.upper()]
    of_floats, of_bytes = runnable(copying(), **options), runnable(copying(), **options, **CAMERA)
    for size in (6, 8), (3, 2), (4, 300), (23, 47):
        frame = pixels(1, *size, 3)
        want = [Image.fromarray(plane).resize((8, 6), sampling) for plane in planes(frame)[0]]
        assert_close(of_floats(planes(frame))[0], np.array([want]))
        gaps = abs(of_bytes(frame)[0] - planes(np.array([Image.fromarray(frame[0]).resize((8, 6), sampling)])))
        assert gaps.max() <= 1
    assert gaps.mean() < 0.05  # the last size has few ties


@pytest.mark.parametrize(
    ("dims", "layout", "to_ir", "to_model"),
    [
        ("1,3,6,8", None, (0, 3, 1, 2), (0, 1, 2, 3)),
        ("1,6,8,3", None, (0, 1, 2, 3), (0, 2, 3, 1)),
        ("1,6,8,3", "nhwc->nchw", (0, 3, 1, 2), (0, 2, 3, 1)),
        ("1,6,8,3", "n...c", (0, 1, 2, 3), (0, 2, 3, 1)),
        ("1,3,8,6", "ncwh->hwnc", (1, 2, 0, 3), (0, 1, 3, 2)),
        ("1,3,6,8", "nchw->nwhc", (0, 2, 1, 3), (0, 1, 2, 3)),
    ],
)
def test_the_layouts_say_where_the_height_and_width_are(dims, layout, to_ir, to_model):
    frame, ir = pixels(1, 9, 13, 3), runnable(copying(dims), resize="linear", layout=layout)
    got = ir(np.ascontiguousarray(frame.transpose(to_ir), np.float32))[0]
    assert_close(got, by_onnxruntime(frame, 6, 8).transpose(to_model))


@pytest.mark.parametrize(
    ("size", "inner", "offsets"),
    [((30, 80), (3, 8), (0, 1)), ((12, 4), (6, 2), (3, 0)), ((3, 4), (6, 8), (0, 0)), ((1, 99), (1, 8), (0, 2)),
     ((5, 16), (2, 8), (0, 2)), ((7, 16), (4, 8), (0, 1))],
)  # fmt: skip
def test_a_letterbox_keeps_the_proportions_and_says_where_the_frame_is(size, inner, offsets):
    frame, (left, top) = pixels(1, *size, 3), offsets
    got = runnable(copying(), resize="letterbox", **CAMERA)(frame)
    want = np.full((1, 3, 6, 8), 114, np.float32)
    want[..., top : top + inner[0], left : left + inner[1]] = by_onnxruntime(frame, *inner)
    assert_close(got["y"], want)
    assert_same(got["letterbox_scale"], np.float32([min(6 / size[0], 8 / size[1])]))
    assert_same(got["letterbox_offsets"], np.float32(offsets))


def test_the_margins_are_normalized_like_the_frame():
    ir = runnable(copying(), resize="letterbox:7", mean_values=[1, 2, 3], scale=2, **CAMERA)
    assert ir(pixels(1, 2, 8, 3))["y"][0, :, 0, 0].tolist() == [3, 2.5, 2]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("size", [(9, 4001), (16001, 5)])
def test_positions_are_exact_at_the_default_precision(mode, size):
    model = named_model("(float[1,3,701,603] x) => (y) {y=Conv(x,w)}", w=np.eye(3, dtype="f")[..., None, None])
    converted, frame = convert(model, resize=mode, **CAMERA), pixels(1, *size, 3)
    narrow, exact = ov.compile_model(read_ir(converted), "CPU")(frame), compile_ir(converted)(frame)
    assert_close(narrow[0], exact[0], 6)
    for at in range(1, len(exact)):
        assert_same(narrow[at], exact[at], 1e-6)
    verified(model, inputs={"x": frame}, resize=mode, **CAMERA)


@pytest.mark.parametrize("mode", MODES)
def test_one_request_follows_changing_sizes_at_the_default_precision(mode):
    model = named_model("(float[N,3,64,48] x) => (y) {y=Conv(x,w)}", w=np.eye(3, dtype="f")[..., None, None])
    converted = convert(model, resize=mode, **CAMERA)
    assert not converted.graph.of_type("Loop")  # OpenVINO 2024.6 loses its results on these sizes
    narrow, exact = ov.compile_model(read_ir(converted), "CPU"), compile_ir(converted)
    for size in (1, 8, 80), (3, 13, 64), (1, 27, 71):
        assert_close(narrow(frame := pixels(*size, 3))[0], exact(frame)[0], 6)


def test_a_large_batch_is_right_on_several_threads():
    frames = pixels(36, 2, 5, 1)
    got = runnable(copying("N,1,999,999", "uint8"), resize="nearest", layout="nchw->nhwc")(frames)[0]
    rows, columns = np.arange(999) * 2 // 999, np.arange(999) * 5 // 999
    assert (got[:, 0] == frames[..., 0].take(columns, 2).take(rows, 1)).all()
    frames = pixels(7, 2, 5, 3)
    got = runnable(copying("N,999,999,3", "uint8"), resize="nearest")(frames)[0]
    assert (got == frames.take(columns, 2).take(rows, 1)).all()


@pytest.mark.parametrize("mode", MODES)
def test_the_runtime_sees_a_model_of_fixed_sizes(mode):
    model = named_model("(float[1,3,H,W] x) => (y) {s=Shape(x) r=Relu(x) y=Reshape(r,s)}")
    converted = convert(model, resize=mode, input_shape=[1, 3, 6, 8], **CAMERA)
    assert read_ir(converted).output("y").partial_shape == ov.PartialShape([1, 3, 6, 8])


def yuv_frame(color, height, width):
    """A frame, and the RGB that Pillow makes of it, whose YCbCr has the full range."""
    luma, chroma = pixels(height, width) // 2 + 60, pixels(2, height // 2, width // 2) // 4 + 96
    stored = chroma if color == "I420" else chroma.transpose(1, 2, 0)
    full = [(luma - 16.0) * 255 / 219, *((chroma.repeat(2, 1).repeat(2, 2) - 128.0) * 255 / 224 + 128)]
    rgb = Image.merge("YCbCr", [Image.fromarray(plane.round().astype(np.uint8)) for plane in full]).convert("RGB")
    return np.concatenate([luma.ravel(), stored.ravel()]).reshape(1, -1, width, 1), np.array(rgb)[None]


@pytest.mark.parametrize("color", ["NV12", "I420"])
def test_yuv_frames_become_rgb(color):
    frame, rgb = yuv_frame(color, 6, 8)
    ir = runnable(copying(), color_format=color.lower())
    assert (ir.inputs[0].element_type, shapes(ir.inputs)) == (ov.Type.u8, [("x", "[1,9,8,1]")])
    assert_close(ir(frame)[0], planes(rgb), 3)
    assert_close(
        runnable(copying(), color_format=color, reverse_input_channels=True)(frame)[0], planes(rgb)[:, ::-1], 3
    )
    assert_close(runnable(copying("3,6,8"), color_format=color)(frame[0])[0], planes(rgb)[0], 3)
    assert_close(runnable(copying("1,1,6,8"), color_format=color)(frame)[0], planes(frame[:, :6]))
    frame, rgb = yuv_frame(color, 10, 14)
    assert_close(runnable(copying(), color_format=color, resize="linear")(frame)[0], by_onnxruntime(rgb, 6, 8), 3)


@pytest.mark.parametrize("stated", ["x{f32}", "{f32}"])
def test_yuv_frames_may_have_the_models_own_type(stated):
    (frame, rgb), ir = yuv_frame("NV12", 6, 8), runnable(copying(), color_format="NV12", input=stated)
    assert ir.input().element_type == ov.Type.f32
    assert_close(ir(frame.astype(np.float32))[0], planes(rgb), 3)


def test_a_yuv_ir_follows_the_runtimes_reshape():
    model = named_model("(float[1,3,6,8] x) => (y) {s=Shape(x) r=Relu(x) y=Reshape(r,s)}")
    ir, (frame, rgb) = read_ir(convert(model, color_format="NV12")), yuv_frame("NV12", 10, 14)
    ir.reshape(frame.shape)
    assert_close(ov.compile_model(ir, "CPU")(frame)[0], planes(rgb), 3)


@pytest.mark.parametrize(
    ("color", "channels", "reverse", "picks"),
    [
        ("gray", 1, False, [0, 0, 0]),
        ("RGB", 3, False, [0, 1, 2]),
        ("rgb", 3, True, [2, 1, 0]),
        ("bgr", 3, False, [2, 1, 0]),
        ("BGR", 3, True, [0, 1, 2]),
        ("bgra", 4, False, [2, 1, 0]),
        (ov.preprocess.ColorFormat.RGBX, 4, False, [0, 1, 2]),
    ],
)
def test_channels_reach_the_model_in_its_order(color, channels, reverse, picks):
    frame = pixels(1, 6, 8, channels)
    ir = runnable(copying(), color_format=color, reverse_input_channels=reverse, mean_values=MEAN, **CAMERA)
    assert_close(ir(frame)[0], planes(frame[..., picks] - MEAN))


def test_a_model_with_one_channel_gets_gray():
    frame = pixels(1, 6, 8, 3)
    gray = np.array(Image.fromarray(frame[0]).convert("L"), np.float32)[None, None]
    assert_close(runnable(copying("1,1,6,8"), color_format="RGB", **CAMERA)(frame)[0], gray, 0.51)
    assert_close(runnable(copying("1,1,6,8"), color_format="BGR", **CAMERA)(frame[..., ::-1])[0], gray, 0.51)


def test_a_model_that_takes_bytes_gets_rounded_pixels():
    frame = pixels(1, 11, 17, 3)
    got = runnable(copying("1,6,8,3", "uint8"), resize="cubic")(frame)[0]
    assert got.dtype == np.uint8
    assert_close(planes(got), by_onnxruntime(frame, 6, 8, "cubic"), 0.51)


def test_without_a_name_every_image_is_meant():
    assert [shape for _, shape in shapes(runnable(PAIR, resize="linear").inputs)] == ["[1,3,?,?]", "[1,7]", "[1,3,?,?]"]
    ir = runnable(PAIR, resize="c(nearest)", color_format={"a": "NV12"})
    assert [shape for _, shape in shapes(ir.inputs)] == ["[1,6,6,1]", "[1,7]", "[1,3,?,?]"]
    names = [name for name, _ in shapes(runnable(PAIR, resize="letterbox:0").outputs)]
    assert names[3:] == ["a/letterbox_scale", "a/letterbox_offsets", "c/letterbox_scale", "c/letterbox_offsets"]


@pytest.mark.parametrize("mode", [None, *MODES])
@pytest.mark.parametrize("color", [None, "NV12", "I420", "GRAY", "BGRA"])
def test_verify_follows_frames_among_the_other_steps(mode, color):
    model = named_model("(float[1,3,6,8] x) => (y) {c=Conv(x,w) y=Reshape(c,flat)}", w=noise(2, 3, 3, 3), flat=[1, -1])
    steps = {"mean_values": MEAN, "scale_values": SCALE, "reverse_input_channels": True, "batch": -1}
    found = verified(model, resize=mode, color_format=color, **steps, **CAMERA)
    assert len(found.runs) >= 2
    assert len(found.runs[0].outputs) == (3 if mode == "letterbox" else 1)


@pytest.mark.parametrize(
    ("model", "options"),
    [
        (PAIR, {"resize": "a(letterbox:0),c(cubic)", "color_format": "c(I420)"}),
        (copying("1,6,8"), {"resize": "letterbox:1", "layout": "nhw"}),
        (copying("3,6,8"), {"resize": "linear", "color_format": "NV12"}),
        (copying("1,3,2,6,8"), {"resize": "cubic", "color_format": "BGR", "layout": "ncdhw->ndhwc"}),
        (copying("1,1,6,8"), {"resize": "letterbox", "color_format": "BGR", **CAMERA}),
        (copying("1,6,8,1"), {"resize": "linear", "color_format": "I420"}),
        (copying("N,3,H,W"), {"color_format": "NV12", "input": "x{f32}"}),
        (copying("1,6,8,3", "uint8"), {"resize": "letterbox", "color_format": "NV12"}),
        (copying("1,1,6,8", "int64"), {"resize": "nearest"}),
        (copying(dtype="float16"), {"resize": "linear", **CAMERA}),
        (copying(), {"resize": "linear", "static_shape": True, "color_format": "NV12"}),
    ],
)
def test_verify_follows_unusual_images(model, options):
    verified(model, **options)


def test_verify_notices_another_mode():
    converted = convert(copying(), resize="linear", **CAMERA)
    converted.options = convert(copying(), resize="cubic", **CAMERA).options
    assert not mo.verify(copying(), converted)


def test_an_ir_gets_frames_and_converts_again(tmp_path):
    convert(copying()).save(tmp_path / "plain.xml")
    options, frame = {"resize": "letterbox", "color_format": "NV12"}, pixels(1, 15, 22, 1)
    convert(tmp_path / "plain.xml", **options).save(tmp_path / "frames.xml")
    assert_close(runnable(tmp_path / "frames.xml")(frame)["y"], runnable(copying(), **options)(frame)["y"])


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        ({"color_format": "BGR", "reverse_input_channels": True}, "stays BGR"),
        ({"resize": "letterbox"}, "margins of 'x' hold 114"),
    ],
)
def test_doubtful_options_are_warned_of(options, warning):
    (found,) = convert(copying(), **options).graph.graph["warnings"]
    assert warning in found


@pytest.mark.parametrize(
    ("model", "options", "cause"),
    [
        (copying("1,3,H,W"), {"resize": "linear"}, "height and width that the model is to work at.*--input_shape"),
        (copying("1,7"), {"resize": "linear"}, "name them H and W in --layout"),
        (copying("1,5,6,8"), {"color_format": "BGR", "layout": "nchw"}, "1 channel or 3, and the model takes 5"),
        (copying("1,6,8"), {"color_format": "BGR", "layout": "nhw"}, "name it C in --layout"),
        (copying("1,3,5,8"), {"color_format": "NV12"}, "even height and width"),
        (copying("1,6,8,3"), {"color_format": "NV12", "layout": "nhwc->nchw"}, "have the layout nhwc"),
        (copying("1,6,8,3", "uint8"), {"resize": "letterbox:-1"}, "cannot hold -1"),
        (copying("1,6,8,3", "int8"), {"color_format": "NV12"}, "i8, which cannot hold the pixels"),
        (copying("1,6,8,3", "int8"), {"resize": "linear", "input": "x{u8}"}, "i8, which cannot hold the pixels"),
        (copying(), {"resize": "linear", "input": "x{string}"}, "string cannot be converted to f32"),
        (copying(), {"resize": "area"}, "'area' is not one of linear"),
        (copying(), {"resize": "linear:3"}, "letterbox:0"),
        (copying(), {"color_format": "YUY2"}, "'YUY2' is not one of NV12"),
        (copying(), {"resize": "z(linear)"}, "--resize: the model has no input 'z'"),
        (named_model("(float[2] a, float[2] b) => (y) {y=Add(a,b)}"), {"resize": "cubic"}, r"NAME\(cubic\)"),
    ],
)
def test_what_cannot_be_meant_is_refused(model, options, cause):
    refused(model, cause, **options)


@pytest.mark.parametrize("dims", ["1,3,6,8", "N,C,H,W"])
@pytest.mark.parametrize("body", ["y=Conv(x,w)", "y=Neg(x)"])
def test_a_shape_in_the_irs_layout_gets_a_hint(dims, body):
    model = named_model(f"(float[{dims}] x) => (y) {{{body}}}", w=noise(2, 3, 3, 3))
    hint = r"model's layout, not the IR's: for 'x', \[1,3,10,12\]"
    refused(model, hint, input_shape=[1, 10, 12, 3], layout="nchw->nhwc", mean_values=MEAN)
