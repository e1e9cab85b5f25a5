"""Extensions in the Model Optimizer's form."""

import networkx as nx
import numpy as np
import onnx
import pytest

import mo
from extensions.middle.pass_separator import MiddleFinish, MiddleStart
from extensions.ops.Cast import Cast
from extensions.ops.elementwise import Add, Mul
from extensions.ops.parameter import Parameter
from extensions.ops.rank import Rank
from extensions.ops.split import Split
from extensions.ops.topk import TopK
from extensions.ops.transpose import Transpose
from mo.back.replacement import BackReplacementPattern
from mo.front.common.partial_infer.elemental import copy_shape_infer
from mo.front.common.partial_infer.utils import int64_array
from mo.front.common.replacement import FrontReplacementOp, FrontReplacementSubgraph
from mo.front.extractor import FrontExtractorOp
from mo.front.onnx.extractors.utils import get_onnx_opset_version, onnx_attr
from mo.front.tf.graph_utils import create_op_node_with_second_input, create_op_with_const_inputs
from mo.graph.graph import rename_nodes
from mo.legacy.patterns import Pattern
from mo.middle.replacement import MiddleReplacementPattern
from mo.ops.concat import Concat
from mo.ops.const import Const
from mo.ops.op import Op
from mo.ops.reshape import Reshape
from mo.ops.result import Result
from mo.ops.strided_slice import StridedSlice
from mo.testing import assert_same_graph, graph_of
from tests.golden.tf_text import tf_case
from tests.oracles import assert_same, check, compile_ir, layers, noise, onnx_model

X = noise(2, 6)
RELU = onnx_model("(float[N,6] x) => (y) { y = Relu(x) }")


def of_x(nodes, **weights):
    return onnx_model(f"(float[N,6] x) => (y) {{ {nodes} }}", **weights)


def answer(model, *extensions, x=X, **options):
    return compile_ir(mo.convert_model(model, extensions=extensions, **options))(x)["y"]


def whole_graph(function, base=MiddleReplacementPattern, **members):
    return type("Whole", (base,), {"find_and_replace_pattern": lambda self, graph: function(graph), **members})


def after_relu(make):
    def insert(graph):
        graph.get_op_nodes(op="ReLU")[0].out_port(0).get_connection().insert_node(make(graph))

    return whole_graph(insert)


def layer_op(infer):
    class Layer(Op):
        op = "Layer"

        def __init__(self, graph, attrs):
            own = {"type": self.op, "op": self.op, "infer": infer, "in_ports_count": 1, "out_ports_count": 1}
            super().__init__(graph, own, attrs)

        def supported_attrs(self):
            return ["gain", "absent", ("twice", lambda node: 2 * node.gain)]

    class Extractor(FrontExtractorOp):
        op = "Mine"

        @classmethod
        def extract(cls, node):
            assert get_onnx_opset_version(node) == 1
            Op.get_op_class_by_name("Layer").update_node_stat(node, {"gain": onnx_attr(node, "gain", "i", default=1)})
            return cls.enabled

    return [Layer, Extractor]


class Scale(FrontReplacementOp):
    op = "Mine"

    def replace_op(self, graph, node):
        product = create_op_node_with_second_input(graph, Mul, np.array(onnx_attr(node, "gain", "f")))
        node.in_port(0).get_connection().set_destination(product.in_port(0))
        rename_nodes([(node, "old"), (product, "scaled")])
        return [product.id]


def test_an_extractor_and_its_op_become_a_layer():
    model = mo.convert_model(of_x("y = com.microsoft.Mine<gain=3>(x)"), extensions=layer_op(copy_shape_infer))
    assert b'type="Layer" version="extension"><data gain="3" twice="6"/>' in model.to_ir()[0]
    assert model.graph.results[0].inputs[0].signature == "f32[N,6]"


def test_arithmetic_on_an_open_size_does_not_make_it_a_number():
    def infer(node):
        batch, width = node.in_port(0).data.get_shape()
        node["seen"] = True
        node.out_port(0).data.set_shape([batch, batch + 2, width * 2, min(batch, 4)])

    model = mo.convert_model(of_x("y = com.microsoft.Mine(x)"), extensions=layer_op(infer))
    assert model.graph.results[0].inputs[0].signature == "f32[N,?,12,?]"


def test_an_infer_function_folds_values_and_sets_types():
    class Halves(Op):
        op = type = "Halves"

        @staticmethod
        def infer(node):
            node.out_port(0).data.set_value(node.in_port(0).data.get_value() / 2)

        @staticmethod
        def type_infer(node):
            node.out_port(0).set_data_type(np.float32)

    def add_halves(graph):
        halves = Halves(graph, {}).create_node([Const(graph, {"value": np.arange(6)}).create_node()])
        total = Add(graph, {}).create_node()
        total.in_port(1).connect(halves.out_port(0))
        return total

    assert_same(answer(RELU, after_relu(add_halves)), X.clip(0) + np.arange(6, dtype="f") / 2)


def test_an_extractor_reads_a_large_tensor_attribute():
    class Table(FrontExtractorOp):
        op = "Mine"

        @classmethod
        def extract(cls, node):
            Const.update_node_stat(node, {"value": onnx.numpy_helper.to_array(onnx_attr(node, "table", "t"))})

    model, table = of_x("t = com.microsoft.Mine() y = MatMul(x, t)"), noise(6, 100)
    model.graph.node[0].attribute.append(onnx.helper.make_attribute("table", onnx.numpy_helper.from_array(table)))
    assert_same(answer(model, Table), X @ table)


def test_later_nodes_see_the_shapes_of_a_replaced_op():
    model = of_x("s = com.microsoft.Mine<gain=3.0>(x) y = Gemm<transB=1>(s, s)")
    assert_same(answer(model, Scale), 9 * X @ X.T)


def test_a_replacement_inside_a_body():
    scaled = "then_branch = t () => (a) { a = com.microsoft.Mine<gain=3.0>(x) }"
    model = onnx_model(
        f"(float[N,6] x, bool c) => (y) {{ y = If<{scaled}, else_branch = e () => (b) {{ b = Abs(x) }}>(c) }}"
    )
    assert_same(answer(model, Scale, x={"x": X, "c": np.array(True)}), 3 * X)


def test_a_replacement_of_an_op_that_we_know():
    class Leaky(Scale):
        op = "LeakyRelu"

        def replace_op(self, graph, node):
            if node.alpha > 0.4:
                return [create_op_node_with_second_input(graph, Mul, node.alpha, input_node=node.in_node()).id]
            return []

    class Subtraction(FrontReplacementOp):
        op = "Sub"

        def replace_op(self, graph, node):
            return [(Add(graph, {}).create_node([node.in_port(i).get_source() for i in (0, 1)]).id, 0)]

    assert_same(answer(of_x("a = LeakyRelu<alpha=0.5>(x) y = Sub(a, x)"), Leaky, Subtraction), 1.5 * X)
    check(of_x("y = LeakyRelu<alpha=0.25>(x)"), {"x": X}, extensions=[Leaky])


@pytest.mark.parametrize("op", ["LeakyRelu", "Ceil"])
def test_a_front_pattern_that_keeps_its_node(op):
    class Double(FrontReplacementSubgraph):
        def pattern(self):
            return {"nodes": [("it", {"op": op})], "edges": []}

        def replace_sub_graph(self, graph, match):
            match["it"]["alpha"] = 0.5
            match["it"].out_port(0).get_connection().insert_node(create_op_node_with_second_input(graph, Mul, 2.0))

    model = of_x("y = LeakyRelu<alpha=0.1>(x)" if op == "LeakyRelu" else "y = Ceil(x)")
    assert_same(answer(model, Double), 2 * (np.maximum(X, X / 2) if op == "LeakyRelu" else np.ceil(X)))


def test_an_extractor_for_tensorflow():
    class Mine(FrontExtractorOp):
        op = "Mine"

        @classmethod
        def extract(cls, node):
            Op.get_op_class_by_name("Elu").update_node_stat(node, {"alpha": node.pb.attr["gain"].f})

    case = tf_case("Mine", [-1, 6], gain="f: 2")
    model = mo.convert_model(case["source"], extensions=[Mine], **case["options"])
    assert_same(compile_ir(model)(X)[0], np.where(X > 0, X, 2 * np.expm1(X)))


def test_a_pattern_over_an_op_without_translator():
    class Pair(FrontReplacementSubgraph):
        def pattern(self):
            return {"nodes": [("mine", {"op": "Mine"}), ("tanh", {"type": "Tanh"})], "edges": [("mine", "tanh")]}

        def replace_sub_graph(self, graph, match):
            match["tanh"].in_port(0).get_connection().set_source(match["mine"].in_port(0).get_source())

    assert_same(answer(of_x("a = com.microsoft.Mine(x) y = Tanh(a)"), Pair), np.tanh(X))
    with pytest.raises(mo.UnsupportedError, match=r"node 'a'.*no pass has replaced the op Mine"):
        mo.convert_model(of_x("a = com.microsoft.Mine(x) y = Relu(a)"), extensions=[Pair])


def test_patterns():
    graph = graph_of(lambda b, x: b.Add(b.Multiply(b.Relu(x), 2), b.Multiply(x, x)), x="f32[3]")

    def count(edges, **nodes):
        return len(Pattern(list(nodes.items()), edges).matches(graph))

    assert count([("m", "a")], m={"op": "Mul"}, a={"type": "Add"}) == 2
    assert count([("m", "a", {"in": 1})], m={"type": "Multiply"}, a={"kind": "op"}) == 1
    assert count([("x", "m"), ("x", "m")], m={"op": "Mul"}) == 1
    assert count([("c", "m")], c={"value": lambda value: value == 2}, m={"op": lambda op: op in ("Mul", "Add")}) == 1
    assert count([("r", "m", {"out": 1})], r={"op": "ReLU"}, m={}) == 0


@pytest.mark.parametrize("way", ["input port", "output port", "attribute", "in place"])
def test_a_constant_that_is_shared_changes_for_one_reader(way):
    class Triple(MiddleReplacementPattern):
        def pattern(self):
            return {"nodes": [("two", {"op": "Const"}), ("mul", {"op": "Mul"})], "edges": [("two", "mul")]}

        def replace_pattern(self, graph, match):
            if way == "attribute":
                match["two"].value = np.float32(3)
            elif way == "in place":
                match["two"].value += 1
            else:
                (match["mul"].in_port(1) if way == "input port" else match["two"].out_port(0)).data.set_value(3.0)

    assert_same(answer(of_x("m = Mul(x, a) y = Add(m, b)", a=2.0, b=2.0), Triple), 3 * X + 2)


def test_set_value_outside_a_pass_changes_one_reader():
    model = mo.load_model(of_x("m = Mul(x, a) y = Add(m, a)", a=noise(1, 6)))
    model.graph.get_op_nodes(op="Mul")[0].in_port(1).data.set_value(np.ones((1, 6)))
    assert_same(compile_ir(model)(X)["y"], X + noise(1, 6))


@pytest.mark.parametrize(
    ("make", "expect"),
    [
        (lambda g: Cast(g, {"dst_type": np.int32}).create_node(), lambda x: x.astype("i")),
        (lambda g: Rank(g, {}).create_node(), lambda x: np.array(2)),
        (lambda g: Transpose(g, {"order": int64_array([1, 0])}).create_node(), lambda x: x.T),
        (lambda g: create_op_node_with_second_input(g, Reshape, int64_array([0, 2, 3])), lambda x: x.reshape(2, 2, 3)),
        (lambda g: create_op_node_with_second_input(g, Add, int64_array(1)), lambda x: x + 1),
        (lambda g: create_op_with_const_inputs(g, Split, {1: 1}, {"num_splits": 2}), lambda x: x[:, :3]),
        (
            lambda g: create_op_with_const_inputs(g, Concat, {1: X}, {"axis": 0, "in_ports_count": 3}),
            lambda x: np.r_[x, X],
        ),
        (
            lambda g: TopK(g, {"k": 2, "axis": 1, "mode": "min", "sort": "none"}).create_node(),
            lambda x: np.sort(x)[:, :2],
        ),
    ],
)
def test_the_ops(make, expect):
    assert_same(answer(RELU, after_relu(make)), expect(X.clip(0)))


@pytest.mark.parametrize(
    ("begin", "end", "step", "masks", "index"),
    [
        ([0, 1], [0, 5], [1, 2], {"begin_mask": [0, 1], "end_mask": [0, 1]}, np.s_[:, 1:5:2]),
        ([0, 0], [0, 0], [1, -1], {"begin_mask": [0, 0], "end_mask": [0, 0]}, np.s_[:, ::-1]),
        (
            [0, 0, -1],
            [0, 0, 0],
            [1, 1, 1],
            {"ellipsis_mask": [1], "new_axis_mask": [0, 1], "shrink_axis_mask": [0, 0, 1]},
            np.s_[..., None, -1],
        ),
    ],
)
def test_strided_slice(begin, end, step, masks, index):
    operands = dict(enumerate(map(int64_array, (begin, end, step)), 1))
    masks = {key: int64_array(mask) for key, mask in masks.items()}
    extension = after_relu(lambda graph: create_op_with_const_inputs(graph, StridedSlice, operands, masks))
    model, want = mo.convert_model(RELU, extensions=[extension]), X.clip(0)[index]
    assert_same(compile_ir(model)(X)["y"], want)
    assert model.graph.results[0].inputs[0].shape[1:] == want.shape[1:]


def test_new_inputs_and_outputs_have_names():
    def extend(graph):
        bias = Parameter(graph, {"name": "bias", "shape": int64_array([-1, 6]), "data_type": np.float32}).create_node()
        total = Add(graph, {}).create_node([graph.get_op_nodes(name="y")[0], bias])
        Result(graph, {"name": "total"}).create_node([total])
        assert bias.data_type == np.float32

    assert_same(answer_of(whole_graph(extend, BackReplacementPattern))({"x": X, "bias": X})["total"], X.clip(0) + X)


def answer_of(extension):
    return compile_ir(mo.convert_model(RELU, extensions=[extension]))


def test_a_pass_sees_the_sizes_that_the_options_give():
    seen = []
    look = whole_graph(lambda graph: seen.append(graph.results[0].in_port(0).data.get_shape().tolist()))
    for options in ({}, {"input_shape": [4, 6]}):
        mo.convert_model(RELU, extensions=[look], **options)
    assert seen == [[-1, 6], [4, 6]]


def test_anchors_conditions_and_the_environment(monkeypatch):
    ran = []

    def noting(name, **members):
        return whole_graph(lambda graph: ran.append(name), id=name, **members)

    passes = [
        noting("late", run_after=lambda self: [MiddleFinish]),
        noting("usual"),
        noting("early", run_before=lambda self: [MiddleStart]),
        noting("off", enabled=False),
        noting("tf", graph_condition=[lambda graph: graph.graph["fw"] == "tf"]),
    ]
    mo.convert_model(RELU, extensions=passes)
    monkeypatch.setenv("MO_ENABLED_TRANSFORMS", "off")
    monkeypatch.setenv("MO_DISABLED_TRANSFORMS", "late,early")
    mo.convert_model(RELU, extensions=passes)
    assert ran == ["early", "usual", "late", "usual", "off"]


def test_a_middle_pattern_runs_before_the_fusions():
    class Gate(MiddleReplacementPattern):
        def pattern(self):
            return {"nodes": [("gate", {"op": "Sigmoid"}), ("mul", {"op": "Mul"})], "edges": [("gate", "mul")]}

        def replace_pattern(self, graph, match):
            match["mul"].out_port(0).get_connection().set_source(match["gate"].out_port(0))

    assert layers(mo.convert_model(of_x("s = Sigmoid(x) y = Mul(x, s)"), extensions=[Gate])) == {"Sigmoid": 1}


@pytest.mark.parametrize(
    ("edit", "advice"),
    [
        (lambda graph: graph.remove_edge("x", "y"), r"in_port\(j\).disconnect\(\)"),
        (lambda graph: graph.add_edge("x", "y"), r"connect\("),
        (lambda graph: graph.results[0].in_edge(0), r"in_port\(i\).get_connection"),
        (lambda graph: Const(graph, {"value": 1}).create_node_with_data(), r"create_node\("),
        (lambda graph: Pattern([("d", {"kind": "data"})]), "join the ops directly"),
    ],
)
def test_what_stays_behind_says_what_to_write(edit, advice):
    with pytest.raises(mo.Error, match=rf"test_legacy.py:\d+: in the pass Whole: .*{advice}"):
        mo.convert_model(RELU, extensions=[whole_graph(edit)])


def test_networkx_reads_a_graph_and_a_copy_stands_apart():
    branches = "then_branch = t () => (a) { a = Relu(x) }, else_branch = e () => (b) { b = Abs(x) }"
    graph = mo.load_model(onnx_model(f"(float[N,6] x, bool c) => (y) {{ y = If<{branches}>(c) }}")).graph
    order = list(nx.topological_sort(graph))
    assert nx.is_directed_acyclic_graph(graph)
    assert nx.ancestors(graph, order[-1]) == set(order[:-1]) == nx.descendants(graph.reverse(), order[-1])
    assert len(graph.subgraph(order[1:]).copy()) == len(nx.MultiDiGraph(graph)) - 1
    assert nx.is_connected(graph.to_undirected())
    twin, text = graph.copy(), str(graph)
    assert_same_graph(twin, graph)
    for part in twin.with_bodies():
        part.remove_nodes_from(node.id for node in part.of_type("Relu", "If"))
    assert str(graph) == text != str(twin)
