"""Extensions that reach tensors through `in_node()` and `out_node()`."""

import numpy as np
import pytest

import mo
from extensions.ops.elementwise import Mul
from mo.front.common.layout import get_batch_dim, get_features_dim, get_height_dim, get_width_dim, shape_for_layout
from mo.front.common.partial_infer.elemental import single_output_infer
from mo.front.common.partial_infer.utils import (
    dynamic_dimension_value,
    int64_array,
    is_fully_defined,
    mo_array,
    shape_array,
)
from mo.front.common.replacement import FrontReplacementPattern
from mo.front.extractor import FrontExtractorOp
from mo.ops.op import Op
from tests.extending.test_legacy import X, answer, of_x, whole_graph
from tests.oracles import assert_same, compile_ir, onnx_model


def op_with(infer, **more):
    class Layer(Op):
        op = "Layer"

        def __init__(self, graph, attrs):
            super().__init__(graph, {"type": self.op, "op": self.op, "infer": infer, **more}, attrs)

    class Extractor(FrontExtractorOp):
        op = "Mine"

        @classmethod
        def extract(cls, node):
            Layer.update_node_stat(node)

    return [Layer, Extractor]


def signatures(infer, outputs="y", **more):
    text = f"(float[N,3,8,W] x, float[N,5,7,2] g) => ({outputs}) {{ {outputs} = com.microsoft.Mine(x, g, k) }}"
    model = mo.convert_model(onnx_model(text, k=int64_array([4, 6])), extensions=op_with(infer, **more))
    return " ".join(result.inputs[0].signature for result in model.graph.results)


def edited_in_place(node):
    assert len(node.in_nodes()) == 3
    node.out_node(0).shape = node.in_node(0).shape
    node.out_node(0).shape[2] = node.in_node(1).shape[1]
    node.out_node(0).shape[3] = node.in_node(1).shape[2]


def edited_afterwards(node):
    node.out_node().shape = shape = node.in_node().shape.copy()
    shape[2:] = node.in_node(2).value


def by_layout(node):
    layout, shape = node.graph.graph["layout"], node.in_node()["shape"]
    axes = get_batch_dim, get_features_dim, get_height_dim, get_width_dim
    batch, features, height, width = (shape[axis(layout, 4)] for axis in axes)
    node.out_node().shape = shape_for_layout(layout, batch=batch, features=features * 4, height=height / 2, width=width)


def by_both_doors(node):
    node.out_port(0).data.set_shape(node.in_node().shape)
    node.out_node().shape[1] *= 2
    node.out_node().shape[1] += 1


def partly_open(node):
    assert is_fully_defined(node.in_node(2).shape) and not is_fully_defined([1, dynamic_dimension_value])
    assert node.in_node(2).has_valid("value") and not node.in_node(0).has_valid("value")
    node.out_node().shape = shape_array([dynamic_dimension_value, 2])


@pytest.mark.parametrize(
    ("infer", "signature"),
    [
        (edited_in_place, "f32[N,3,5,7]"),
        (edited_afterwards, "f32[N,3,4,6]"),
        (by_layout, "f32[N,12,4,W]"),
        (by_both_doors, "f32[N,7,8,W]"),
        (partly_open, "f32[?,2]"),
        (lambda node: setattr(node.out_node(), "shape", (1, 2)), "f32[1,2]"),
        (lambda node: setattr(node.out_node(), "shape", np.ma.array([1, 2], mask=[1, 0])), "f32[?,2]"),
        (lambda node: single_output_infer(node, lambda node: node.in_node(1).shape[:2]), "f32[N,5]"),
    ],
)
def test_infer_reads_and_sets_shapes(infer, signature):
    assert signatures(infer) == signature


def test_infer_sets_every_output_and_its_type():
    def infer(node):
        for idx, output in node.out_nodes().items():
            output.shape = [*node.in_nodes()[idx].shape[:2], idx + 1]

    def type_infer(node):
        node.out_node(0).data_type = node.in_node(0).data_type
        node.out_node(1).data_type = np.int32

    assert signatures(infer, "y, z", type_infer=type_infer) == "f32[N,3,1] i32[N,5,2]"


def test_a_value_that_infer_sets_is_folded():
    def infer(node):
        node.out_node().value = node.in_node().value * mo_array(0.5)
        node.out_node().value[0] = 9
        node.out_node().shape = node.in_node().shape

    model = of_x("h = com.microsoft.Mine(k) y = Add(x, h)", k=np.arange(6, dtype="f"))
    assert_same(answer(model, *op_with(infer)), X + np.float32([9, 0.5, 1, 1.5, 2, 2.5]))


def test_the_runtime_runs_a_layer_so_inferred():
    def infer(node):
        node.out_node().shape = node.in_node().shape

    model = of_x("h = com.microsoft.Mine(x) s = Shape(h) y = Reshape(h, s)")
    converted = mo.convert_model(model, extensions=op_with(infer, type="Abs", version="opset1"))
    assert_same(compile_ir(converted)(X)["y"], np.abs(X))


def test_infer_may_restate_an_input_but_not_change_it():
    def times(factor):
        def infer(node):
            node.in_node(2).value = node.in_node(2).value * factor
            node.out_node().shape = node.in_node(2).value

        return infer

    assert signatures(times(1)) == "f32[4,6]"
    with pytest.raises(mo.Error, match="`infer` cannot change the value of input 2"):
        signatures(times(2))


def test_a_middle_pass_walks_through_data_nodes():
    def square_and_double(graph):
        (add,) = graph.get_op_nodes(op="Add")
        data = add.in_node(0)
        assert data.kind == "data" and data.shape.tolist() == [-1, 6]
        assert data.in_node().op == "ReLU" and data == data.in_node().out_node() and data.out_nodes() == [add]
        add.in_node(1).value = add.in_node(1).value * 2
        add.in_port(0).get_connection().set_source(Mul(graph, {}).create_node([data, data]).out_port(0))

    model = of_x("r = Relu(x) y = Add(r, k)", k=np.arange(6, dtype="f"))
    assert_same(answer(model, whole_graph(square_and_double)), X.clip(0) ** 2 + np.arange(6, dtype="f") * 2)


@pytest.mark.parametrize("rewires", [False, True])
def test_a_pass_may_edit_a_small_value_in_place(rewires):
    def edit(graph):
        (add,) = graph.get_op_nodes(op="Add")
        add.in_node(1).value[0] = 7
        add.in_node(1).value[1:] *= 2
        if rewires:
            product = Mul(graph, {}).create_node([add.in_node(0), add.in_node(1)])
            add.out_port(0).get_connection().set_source(product.out_port(0))
            graph.remove_node(add.id)

    model, edited = of_x("y = Add(x, k)", k=np.arange(6, dtype="f")), np.float32([7, 2, 4, 6, 8, 10])
    assert_same(answer(model, whole_graph(edit)), X * edited if rewires else X + edited)


def test_such_an_edit_spares_the_values_other_readers():
    def edit(graph):
        graph.get_op_nodes(op="Add")[0].in_node(1).value[:] = 1

    model = of_x("r = Relu(x) s = Add(r, k) y = Max(s, k)", k=(k := np.arange(6, dtype="f")))
    assert_same(answer(model, whole_graph(edit)), np.maximum(X.clip(0) + 1, k))


def test_a_front_pass_sees_ops():
    seen = []

    def look(graph):
        (relu,) = graph.get_op_nodes(op="ReLU")
        seen.extend([relu.in_nodes()[0].type, relu.out_node().type])

    mo.convert_model(of_x("r = Relu(x) y = Exp(r)"), extensions=[whole_graph(look, FrontReplacementPattern)])
    assert seen == ["Parameter", "Exp"]
