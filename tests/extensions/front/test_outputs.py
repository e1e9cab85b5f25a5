import numpy as np
import pytest

import mo
from mo.tools.verify.tolerances import FP16_TOLERANCE
from tests.front.boundary.running import convert, named_model, refused, runnable
from tests.oracles import assert_same, read_ir

CHAIN = named_model("(float[2,3] x) => (y, z) {t=Mul(x,k) y=Neg(t) z=Abs(t)}", k=100.0)
X = np.float32([[-3, -0.017, 0], [0.255, 1.5, 4]])


def names(model, **options):
    return [output.names for output in read_ir(convert(model, **options)).outputs]


@pytest.mark.parametrize("new", [["b", "a"], ["z", "y"], ["y", "t"]])
def test_outputs_have_their_new_names_alone(new):
    assert names(CHAIN, output_names=new) == [{name} for name in new]
    assert_same(runnable(CHAIN, output_names=",".join(new))(X)[new[1]], abs(X * 100))
    assert mo.verify(CHAIN, output_names=new)


def test_a_layer_that_goes_leaves_no_name_behind():
    model = named_model("(float[2,3] x) => (y) {a=Relu(x) b=Neg(a) y=Neg(b)}")
    converted = convert(model, output_names="z")
    assert b'names="a' not in converted.to_ir()[0]
    assert read_ir(converted).output().any_name == "z"


def test_names_follow_the_order_of_the_cut_and_types_and_layouts_use_the_old_names():
    options = {"output": "z,t{f16}", "output_names": "scores,boxes", "layout": "t(ab->ba)"}
    assert names(CHAIN, **options) == [{"scores"}, {"boxes"}]
    assert_same(runnable(CHAIN, **options)(X)["boxes"], (X * 100).T.astype(np.float16))
    assert mo.verify(CHAIN, **options)


@pytest.mark.parametrize(
    ("dtype", "want"),
    [
        ("u8", np.uint8([[255, 1, 0], [0, 0, 0]])),
        ("i8", np.int8([[127, 1, 0], [-25, -128, -128]])),
        ("i64", np.int64([[300, 1, 0], [-25, -150, -400]])),
        ("f64", (X * -100).astype(np.float64)),
        ("boolean", X != 0),
    ],
)
def test_an_output_takes_a_type(dtype, want):
    assert_same(runnable(CHAIN, output=f"y{{{dtype}}}")(X)["y"], want)
    assert mo.verify(CHAIN, output=f"y{{{dtype}}}", inputs={"x": X})


def test_a_letterboxs_outputs_may_be_named_too():
    model, options = named_model("(float[1,3,4,4] x) => (y) {y=Neg(x)}"), {"resize": "letterbox:0"}
    assert names(model, output_names="a", **options) == [{"a"}, {"letterbox_scale"}, {"letterbox_offsets"}]
    assert names(model, output_names="a,b,c", **options) == [{"a"}, {"b"}, {"c"}]
    assert mo.verify(model, output_names="a,b,c", **options)


def test_outputs_that_become_state_need_no_name():
    model = named_model("(float[2] x, float[2] h) => (next, y) {next=Add(x,h) y=Neg(next)}")
    options = {"stateful": "h=next", "output_names": "answer"}
    assert names(model, **options) == [{"answer"}]
    assert mo.verify(model, **options)


@pytest.mark.parametrize("new", [None, "a,b,c"])
def test_a_cut_model_with_state_keeps_a_letterboxs_outputs(new):
    model = named_model(
        "(float[1,3,4,4] x, float[1] h) => (next, y, z) {next=Neg(h) y=Add(x,h) z=Neg(y)}",
    )
    options = {"stateful": "h=next", "output": "y", "resize": "letterbox:0", "output_names": new}
    assert names(model, **options) == [{name} for name in (new or "y,letterbox_scale,letterbox_offsets").split(",")]
    assert mo.verify(model, **options)


def test_an_output_in_f16_is_verified_to_its_own_precision():
    assert mo.verify(CHAIN, output="y{f16}").tolerance == FP16_TOLERANCE


def test_an_input_that_is_an_output_keeps_its_name():
    ir = runnable(CHAIN, output="x{f16},y", output_names="copy,y")
    assert_same(ir({"x": X})["copy"], X.astype(np.float16))
    refused(CHAIN, "needs a name of its own", output="x{f16}")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"output_names": "a"}, r"one name for each output \('y', 'z'\), and has 1"),
        ({"output_names": "a,b,c"}, "and has 3"),
        ({"output_names": "a,a"}, "'a' is given twice"),
        ({"output_names": ["a", ""]}, "a name is empty"),
        ({"output_names": "x,b"}, "two inputs or outputs would be named 'x'"),
        ({"output": "y{string}"}, "f32 cannot be converted to string"),
    ],
)
def test_what_cannot_be_meant_is_refused(options, cause):
    refused(CHAIN, cause, **options)
