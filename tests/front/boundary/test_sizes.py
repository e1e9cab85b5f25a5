import numpy as np
import openvino as ov
import pytest

from tests.front.boundary.running import convert, named_model, refused, runnable, shapes
from tests.oracles import CORE, assert_same, check, compile_ir, layers, noise

PAIR = named_model("(float[batch,length] a, float[batch,length] b) => (y) {y=Sub(a,b)}")
# The mean of each row, by a count that is read from the shape.
MEAN = named_model(
    "(float[batch,length] x) => (y) {s=Shape(x) n=Gather(s,one) f=Cast<to=1>(n) t=ReduceSum(x,axes) y=Div(t,f)}",
    one=1,
    axes=[1],
)


@pytest.mark.parametrize(
    ("options", "a", "b"),
    [
        ({"dims": "batch=2,length=1..8"}, "[2,1..8]", "[2,1..8]"),
        ({"dims": {"length": "?"}, "input": "a[2,5]"}, "[2,5]", "[?,5]"),
        ({"batch": 2}, "[2,?]", "[2,?]"),
        ({"batch": 5, "layout": "a(cn),b(?n)"}, "[?,5]", "[?,5]"),
        ({"batch": 2, "input": "a[?,5]"}, "[2,5]", "[2,?]"),
        ({"input_shape": "[2,..9],(-1,5)"}, "[2,..9]", "[?,5]"),
        ({"input": [[2, 5], ov.PartialShape([2, ov.Dimension(1, 9)])]}, "[2,5]", "[2,1..9]"),
        ({"input": {"a": [2, 5]}}, "[2,5]", "[?,?]"),
    ],
)
def test_sizes_reach_the_ir(options, a, b):
    converted = check(PAIR, {"a": noise(2, 5), "b": noise(2, 5, seed=1)}, **options)
    assert shapes(compile_ir(converted).inputs) == [("a", a), ("b", b)]


def test_tied_axes_are_known_to_be_equal():
    model = named_model("(float[n] a, float[n] b) => (y) {s=Shape(b) y=Expand(a,s)}")
    feed = {"a": noise(3), "b": noise(3)}
    assert layers(check(model, feed))["Broadcast"] == 1
    assert not layers(check(model, feed, dims="n=?"))["Broadcast"]


def test_pinned_sizes_can_be_changed_in_the_runtime():
    converted = check(MEAN, {"x": noise(2, 5)}, input_shape=[2, 5])
    assert converted.graph.results[0].inputs[0].shape == (2, 1)
    model = converted.to_openvino()
    assert shapes(model.inputs) == [("x", "[2,5]")]
    model.reshape([3, 7])
    x = noise(3, 7)
    assert_same(CORE.compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})(x)[0], x.mean(1, keepdims=True))


@pytest.mark.parametrize("options", [{"input_shape": [2, 5], "static_shape": True}, {"dims": "batch=2,length=5"}])
def test_static_sizes_fold(options):
    assert "ShapeOf" not in layers(check(MEAN, {"x": noise(2, 5)}, **options))


def test_a_model_that_needs_the_numbers_gets_them():
    model = named_model("(float[n,m,3] x) => (y) {s=Squeeze(x) y=Softmax(s)}")
    assert convert(model, input_shape=[1, 2, 3]).graph.results[0].inputs[0].shape == (2, 3)
    check(model, {"x": noise(1, 2, 3)}, input_shape=[1, 2, 3])


def test_a_shape_may_have_another_rank():
    x = noise(2, 3, 4)
    assert_same(runnable(named_model("(float[1,4] x) => (y) {y=Neg(x)}"), input="x[2 3 4]")(x)[0], -x)


def test_a_type_changes_only_what_the_ir_takes():
    model = named_model("(int64[3] ids) => (y) {y=Gather(table,ids)}", table=noise(5, 2))
    ir = runnable(model, input=("ids", np.int32))
    assert ir.inputs[0].element_type == ov.Type.i32
    assert_same(ir(np.int32([4, 0, 1]))[0], noise(5, 2)[[4, 0, 1]])


DENSE = named_model("(float[N,K] x) => (y) {y=MatMul(x,w)}", w=noise(4, 2))


@pytest.mark.parametrize(
    ("model", "options", "cause"),
    [
        (DENSE, {"input_shape": "[1,5]"}, r"with 'x' \[1,5\].*matmul0"),
        (DENSE, {"dims": "K=5..9"}, "matmul0"),
        (PAIR, {"input_shape": "[1,5]"}, r"one shape for each input \('a', 'b'\), and has 1"),
        (PAIR, {"input_shape": "[1,5],[1,6]"}, "sub0"),
        (PAIR, {"dims": "lenght=3"}, "did you mean 'length'"),
        (PAIR, {"dims": "length=1..4", "input": "a[1,5]"}, "contradict"),
        (PAIR, {"dims": "batch=3", "batch": 2}, "contradict"),
        (PAIR, {"batch": 2, "input": "a[3,5]"}, "another batch"),
        (named_model("(float[3,4] x) => (y) {y=Neg(x)}"), {"batch": 2}, "may not be a batch"),
    ],
)
def test_nonsense_is_refused(model, options, cause):
    refused(model, cause, **options)
