import numpy as np
import onnx
import pytest

from tests.front.boundary.running import convert, named_model, refused, runnable, shapes
from tests.oracles import assert_same, layers, noise

CHAIN = named_model(
    "(float[N,4] x) => (float[N,4] y) {t=Neg(x) u=Exp(t) v=Sub(u,t) p,q=Split<axis=1>(v) y=Concat<axis=1>(q,p)}"
)
GATED = named_model("(float[1,3] x, float[3] k, bool f) => (float[1,3] y) {m=Mul(x,k) y=Where(f,m,x)}")
THREE = named_model("(float[2] a, float[2] b, float[2] c) => (y, z) {y=Sub(a,b) z=Neg(c)}")
X = noise(2, 4)


def test_outputs_come_in_the_order_asked_for():
    ir = runnable(CHAIN, output="split3:1, exp1 ,1:sub2")
    assert [port.any_name for port in ir.outputs] == ["q", "u", "t"]
    for got, want in zip(ir(X).to_tuple(), [(np.exp(-X) + X)[:, 2:], np.exp(-X), -X], strict=True):
        assert_same(got, want)


@pytest.mark.parametrize(("listed", "order"), [("c,a,b", "cab"), ("c,a", "cba"), ("b[2]", "abc"), (["b", "a"], "bac")])
def test_inputs_come_in_the_order_asked_for(listed, order):
    ir = runnable(THREE, input=listed)
    assert "".join(port.any_name for port in ir.inputs) == order
    feed = {name: noise(2, seed=seed) for seed, name in enumerate("abc")}
    assert_same(ir([feed[name] for name in order])["y"], feed["a"] - feed["b"])


def test_inputs_that_a_cut_makes_useless_go():
    assert shapes(runnable(THREE, output="z").inputs) == [("c", "[2]")]


@pytest.mark.parametrize(("place", "names"), [("v", {"v"}), ("sub2:0", {"v", "sub2:0"}), ("split3", {"v", "split3"})])
def test_a_cut_input_has_the_inferred_shape_and_both_names(place, names):
    ir = runnable(CHAIN, input=place)
    assert [(port.names, str(port.partial_shape)) for port in ir.inputs] == [(names, "[?,4]")]
    assert_same(ir(X)[0], np.roll(X, 2, 1))


def test_a_cut_at_a_port_leaves_the_other_readers():
    ir, t = runnable(CHAIN, input="0:exp1", output="v,t"), noise(2, 4, seed=1)
    got = ir({"0:exp1": t, "x": X})
    assert_same(got["v"], np.exp(t) + X)
    assert_same(got["t"], -X)


def test_one_output_of_a_node_can_be_replaced():
    q = noise(2, 2)
    assert_same(runnable(CHAIN, input="split3:1")({"q": q, "x": X})[0], np.hstack([q, (np.exp(-X) + X)[:, :2]]))


def test_names_may_hold_colons_and_slashes():
    model = named_model("(float[2,4] x) => (y) {t=Neg(x) u=Exp(t) y=Abs(u)}")
    first, second, third = model.graph.node
    first.output[0] = second.input[0] = "onnx::Exp_0"
    second.name, third.name = "/block.0/Exp:1", "0:last"
    ir = runnable(model, input="onnx::Exp_0[2,4]", output="/block.0/Exp:1")
    assert_same(ir(X)["u"], np.exp(X))
    assert_same(runnable(model, output="0:0:last")(X)["u"], np.exp(-X))


def test_an_unknown_op_can_be_cut_away_on_either_side():
    model = named_model("(float[2,4] x) => (y) {t=Neg(x) u=com.microsoft.Unheard(t) y=Exp(u)}")
    assert_same(runnable(model, output="t")(X)[0], -X)
    assert_same(runnable(model, input="u[2,4]")(X)[0], np.exp(X))
    model.graph.value_info.append(onnx.helper.make_tensor_value_info("u", onnx.TensorProto.FLOAT, [2, 4]))
    assert shapes(runnable(model, input="u").inputs) == [("u", "[2,4]")]


@pytest.mark.parametrize(
    "options",
    [
        {"input": "x,k[3]{f32}->[2,3,4],f->True"},
        {"input": "x,k,f", "freeze_placeholder_with_value": "f->true,k->[2 3 4]", "scale_values": "[1]"},
        {"freeze_placeholder_with_value": {"f": True, "k": np.array([2, 3, 4])}},
        {"input": "0:where1->1,k->(2.0, 3e0, 4)"},
    ],
)
def test_frozen_inputs_disappear(options):
    ir, x = runnable(GATED, **options), noise(1, 3)
    assert shapes(ir.inputs) == [("x", "[1,3]")]
    assert_same(ir(x)[0], x * np.float32([2, 3, 4]))


def test_a_frozen_flag_prunes_the_branch():
    assert not layers(convert(GATED, input="f->False")).keys() & {"Select", "Multiply"}


def test_a_flat_value_takes_the_input_s_shape():
    ir = runnable(CHAIN, input="1:sub2->[1,2,3,4,5,6,7,8]", output="v")
    assert_same(ir(X)[0], np.exp(-X) - np.arange(1, 9, dtype=np.float32).reshape(2, 4))


def test_an_ir_can_be_cut(tmp_path):
    convert(CHAIN).save(tmp_path / "chain.xml")
    assert_same(runnable(tmp_path / "chain.xml", input="t[2,4]", output="v")(X)[0], np.exp(X) - X)


@pytest.mark.parametrize(
    ("model", "options", "cause"),
    [
        (CHAIN, {"output": "splt3"}, "no tensor or node 'splt3'; did you mean 'split3'"),
        (CHAIN, {"input": "X"}, "did you mean 'x'"),
        (CHAIN, {"output": "split3:2"}, "no output 2; it has 0, 1"),
        (CHAIN, {"output": "u,exp1"}, "'u' is given twice"),
        (CHAIN, {"input": "x,x"}, "given twice"),
        (CHAIN, {"input": "v", "output": "u"}, "no output depends on 'v'"),
        (GATED, {"input": "k->2"}, r"shape \[3\], and its frozen value has 1 element"),
        (GATED, {"input": "k->[1,2,3,4]"}, "has 4 element"),
        (GATED, {"input": "f->2"}, "boolean, which cannot hold 2"),
        (GATED, {"input": "k{i32}->[1,2.5,3]"}, "i32, which cannot hold 2.5"),
        (GATED, {"input": "k->[1,2,1e99]"}, "f32, which cannot hold"),
    ],
)
def test_nonsense_is_refused(model, options, cause):
    refused(model, cause, **options)
