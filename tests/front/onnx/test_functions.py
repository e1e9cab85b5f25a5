import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper

import mo
from mo.error import Error, UnsupportedError
from mo.front.onnx import dialect
from tests.oracles import assert_same, check, compile_ir, noise, onnx_model


def with_functions(graph, *functions, opset=17):
    text = f'<ir_version: 10, opset_import: ["": 17, "f": 1]> g {graph}'
    header = f'<domain: "f", opset_import: ["": {opset}, "f": 1]>'
    return onnx.parser.parse_model(text + "".join(f"\n{header}\n{function}" for function in functions))


def answer(model, **feed):
    return compile_ir(mo.convert_model(model))(feed)["y"]


def test_attributes_reach_nested_calls_and_subgraphs():
    leak = "Leak <slope: float = 0.5> (x) => (y) { y = LeakyRelu<alpha: float = @slope>(x) }"
    maybe = """Maybe <a> (p, x) => (y) { y = If(p) <then_branch = t() => (u) { u = f.Leak<slope: float = @a>(x) },
                                                     else_branch = e() => (v) { v = Neg(x) }> }"""
    graph = "(bool p, float[N] x) => (y, z) { y = f.Maybe<a=0.25>(p, x) z = f.Maybe(p, x) }"
    x = noise(6)
    got = compile_ir(mo.convert_model(with_functions(graph, leak, maybe)))({"p": np.array(True), "x": x})
    assert_same(got["y"], np.maximum(x, x / 4))
    assert_same(got["z"], np.maximum(x, x / 2))


def test_inputs_and_outputs_may_be_left_out_and_inner_names_stay_inside():
    both = "Both (x, least) => (y, z) { y = Clip(x, least) z = Neg(y) }"
    graph = '(float[N] x) => (y, z) { "", a = f.Both(x) y = Exp(a) m = ReduceMax<keepdims=0>(a) z = f.Both(x, m) }'
    assert_same(answer(with_functions(graph, both), x=noise(5)), np.exp(-noise(5)))


def test_a_function_has_its_own_opset():
    model = with_functions("(float[2,3,4] x) => (y) { y = f.Old(x) }", "Old (x) => (y) { y = Softmax(x) }", opset=11)
    assert_same(answer(model, x=noise(2, 3, 4)).sum((1, 2)), np.ones(2, np.float32))


def test_overloads():
    model = with_functions(
        "(float[N] x) => (y) { y = f.F(x) }", "F (x) => (y) { y = Neg(x) }", "F (x) => (y) { y = Abs(x) }"
    )
    model.functions[1].overload = model.graph.node[0].overload = "second"
    assert_same(answer(model, x=noise(5)), abs(noise(5)))


def test_recursion_is_refused_by_name():
    functions = ("A (x) => (y) { y = f.B(x) }", "B (x) => (y) { y = f.A(x) }")
    with pytest.raises(Error, match="recursive: A -> B -> A"):
        mo.convert_model(with_functions("(float[2] x) => (y) { y = f.A(x) }", *functions))


@pytest.mark.parametrize(
    ("count", "calls", "message"),
    [(40, "a = f.F{0}(x) y = f.F{0}(a)", "more than 1,000,000 nodes"), (2000, "y = f.F{0}(x)", "more than 48 deep")],
)
def test_expansion_is_limited(count, calls, message):
    functions = [f"F{i} (x) => (y) {{ {calls.format(i + 1)} }}" for i in range(count)]
    model = with_functions("(float[2] x) => (y) { y = f.F0(x) }", *functions, f"F{count} (x) => (y) {{ y = Neg(x) }}")
    with pytest.raises(UnsupportedError, match=message):
        mo.convert_model(model)


@pytest.mark.parametrize("attributes", ["", '<reduction="none", ignore_index=1>', '<reduction="sum">'])
def test_an_op_without_a_translator_follows_its_definition(attributes):
    text = f"(float[N,C,D] x, int64[N,D] t) => (y, p) {{ y, p = SoftmaxCrossEntropyLoss{attributes}(x, t, w) }}"
    check(onnx_model(text, w=abs(noise(3))), {"x": noise(2, 3, 2), "t": np.array([[0, 1], [2, 1]])})


def test_a_newer_opset_converts_unless_an_op_has_changed(monkeypatch):
    assert_same(answer(onnx_model("(float[N] x) => (y) { y = Neg(x) }", 99), x=noise(3)), -noise(3))
    monkeypatch.setitem(dialect.NEWEST_OPSETS, "", 12)
    with pytest.raises(UnsupportedError, match="Neg changed in opset 13"):
        mo.convert_model(onnx_model("(float[N] x) => (y) { y = Neg(x) }", 14))


@pytest.mark.parametrize("indices", [[1, 5], [[0, 1], [1, 2]]])
def test_sparse_tensors(indices):
    parts = numpy_helper.from_array(np.float32([3, 4]), "w"), numpy_helper.from_array(np.array(indices))
    sparse = helper.make_sparse_tensor(*parts, [2, 3])
    model = onnx_model("(float[2,3] x) => (y) { a = Add(x, w) y = Add(a, c) }")
    model.graph.sparse_initializer.append(sparse)
    model.graph.node.append(helper.make_node("Constant", [], ["c"], sparse_value=sparse))
    assert_same(answer(model, x=np.zeros((2, 3), np.float32)), np.float32([[0, 6, 0], [0, 0, 8]]))
    model.graph.sparse_initializer[0].dims[1] = 1
    with pytest.raises(Error, match="sparse tensor 'w'"):
        mo.convert_model(model)


def test_attributes_need_no_type():
    model = onnx_model("(float[2,3] x) => (y) { a = Transpose<perm=[1,0]>(x) y = LeakyRelu<alpha=2.0>(a) }", 6)
    for node in model.graph.node:
        node.attribute[0].ClearField("type")
    assert_same(answer(model, x=-abs(noise(2, 3))), -2 * abs(noise(2, 3)).T)
