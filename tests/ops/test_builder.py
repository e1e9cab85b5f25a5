"""The builder holds attributes against their declarations, and keeps annotations apart from them."""

import numpy as np
import pytest

import mo
from mo.ops.catalog import built_in_ops
from mo.testing import graph_of
from tests.oracles import CORE, EXACT, noise, onnx_model


def built(formula):
    return graph_of(formula, x="f32[2,3]").results[0].inputs[0].node


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        (lambda b, x: b.Softmax(x, dim=-1), "Softmax has no attribute 'dim'; did you mean 'axis'"),
        (lambda b, x: b.ReduceSum(x, [1], keepdims=True), "did you mean 'keep_dims'"),
        (lambda b, x: b.MatMul(x, x, transB=True), "did you mean 'transpose_b'"),
        (lambda b, x: b.Relu(x, alpha=1), "it has none"),
        (lambda b, x: b.TopK(x, 1, mode="largest"), "cannot be 'largest'; it is one of max, min"),
        (lambda b, x: b.Pad(x, [0, 1], [0, 1], pad_mode="reflection"), "did you mean 'reflect'"),
        (lambda b, x: b.Softmax(x, axis=[1]), "must be an integer"),
        (lambda b, x: b.Softmax(x, axis=0.5), "must be an integer"),
        (lambda b, x: b.ReduceSum(x, [1], keep_dims="false"), "must be True or False"),
        (lambda b, x: b.MaxPool(x, kernel=2), "must be a list"),
        (lambda b, x: b.Convert(x, destination_type="flaot"), "must be an element type"),
        (lambda b, x: b.annotated(precice=True).Relu(x), "did you mean 'precise'"),
        (lambda b, x: b.Sofmax(x), "did you mean 'Softmax'"),
    ],
)
def test_a_slip_is_refused_with_the_nearest_name(formula, message):
    with pytest.raises(mo.Error, match=message):
        built(formula)


def test_values_take_the_declared_form():
    assert built(lambda b, x: b.Gelu(x, approximation_mode="tanh")).approximation_mode == "TANH"
    assert built(lambda b, x: b.ReduceSum(x, [1], keep_dims=np.int64(1))).keep_dims is True
    assert [built(lambda b, x, t=t: b.Convert(x, destination_type=t)).output.dtype for t in ("f16", np.int32)] == [
        np.float16,
        np.int32,
    ]


def test_every_default_is_among_the_choices():
    for op in built_in_ops().values():
        assert all(op.attributes[name] in values for name, values in op.choices.items()), op
        texts = {name for name, default in op.attributes.items() if default and isinstance(default, str)}
        assert texts <= op.choices.keys(), op


def test_annotations_show_in_dumps_and_keep_nodes_apart():
    b = mo.Builder(mo.Graph())
    x = b.parameter("x", np.float32, (2,))
    plain, precise = b.Exp(x), b.annotated(precise=True).Exp(x)
    assert plain is b.Exp(x) is not precise
    assert repr(precise.node) == "Exp_1 = Exp(x) {precise} -> f32[2]"
    assert precise.node.attrs == {}
    assert b.rebuild(precise.node, plain).node.meta.precise


def test_a_precise_node_is_written_so_and_read_back(tmp_path):
    exactly = mo.rule("Relu")(lambda b, node: b.annotated(precise=True).Abs(*node.inputs))
    mo.convert_model(onnx_model("(float[N] x) => (y) { y = Relu(x) }"), extensions=[exactly]).save(tmp_path / "m.xml")
    (layer,) = (op for op in CORE.read_model(tmp_path / "m.xml").get_ops() if op.get_type_name() == "Abs")
    assert any("precis" in key.lower() for key in layer.rt_info)
    assert mo.load_model(tmp_path / "m.xml").graph.of_type("Abs")[0].meta.precise


@pytest.mark.parametrize("declared", [{}, {"variable_type": np.float32, "variable_shape": [3]}])
def test_state_that_a_rule_builds_is_kept(tmp_path, declared):
    @mo.rule("Relu")
    def accumulate(b, node):
        (x,) = node.inputs
        total = b.Add(b.ReadValue(np.zeros(3, np.float32), variable_id="total", **declared), x)
        b.Assign(total, variable_id="total")
        return total

    mo.convert_model(onnx_model("(float[3] x) => (y) { y = Relu(x) }"), extensions=[accumulate]).save(
        tmp_path / "m.xml"
    )
    for model in (tmp_path / "m.xml", mo.convert_model(tmp_path / "m.xml").to_openvino()):
        request, x = CORE.compile_model(model, "CPU", EXACT).create_infer_request(), noise(3)
        np.testing.assert_allclose([request.infer(x)["y"] for _ in range(3)], [x, 2 * x, 3 * x], rtol=1e-6)


@pytest.mark.parametrize(("half", "missing"), [("ReadValue", "Assign"), ("Assign", "ReadValue")])
def test_half_a_state_is_refused(half, missing):
    add_half = mo.rule("Relu")(lambda b, node: b.make(half, node.inputs[0], variable_id="v"))
    with pytest.raises(mo.Error, match=f"the state 'v' has no {missing}"):
        mo.convert_model(onnx_model("(float[3] x) => (y) { y = Relu(x) }"), extensions=[add_half]).to_ir()
