"""Fixed sizes stay symbols for the built-in passes, and are numbers for users. An idle user changes nothing."""

import numpy as np
import pytest

import mo
from mo.middle.replacement import MiddleReplacementPattern
from mo.testing import assert_invariants
from tests.oracles import CORE, EXACT, assert_same, layers, noise, onnx_model, onnxruntime_answers

MEAN = """(float[{}] x) => (y) {{
    length = Shape<start = 1, end = 2>(x)  count = Cast<to = 1>(length)
    r = Relu(x)  total = ReduceSum<keepdims = 0>(r, one)  y = Div(total, count) }}"""
FIXED, OPEN = (onnx_model(MEAN.format(shape), one=[1]) for shape in ("1,4,3", "N,T,C"))
TIED = onnx_model(
    """(float[N,2] a, float[M,2] b) => (y, z) {
        c = Concat<axis = 1>(a, b)  d = Add(c, one)  e = Mul(d, one)  y = Reshape(e, flat)  z = Shape(b) }""",
    one=1.0,
    flat=[0, -1, 2],
)


class Idle(MiddleReplacementPattern):
    def find_and_replace_pattern(self, graph):
        assert graph.get_op_nodes(op="Const")


IDLE = [
    Idle,
    *(mo.rule("Relu", "Concat", phase=phase)(lambda b, node: None) for phase in ("front", "middle", "back")),
    mo.rule("Relu", "Concat")(lambda b, node: b.Add(node.inputs[0], 7) and None),
    mo.graph_pass(lambda graph: None),
]
FIRING = mo.rule("Relu")(lambda b, node: b.Maximum(node.inputs[0], 0))


def assert_follows_reshape(converted):
    model = converted.to_openvino()
    assert str(model.input().partial_shape) == "[1,4,3]"
    model.reshape([2, 10, 5])
    feed = {"x": noise(2, 10, 5)}
    assert_same(CORE.compile_model(model, "CPU", EXACT)(feed)["y"], onnxruntime_answers(OPEN, feed)["y"])


@pytest.mark.parametrize("extensions", [[], [FIRING]])
def test_a_fixed_file_follows_reshape(extensions):
    assert_follows_reshape(mo.convert_model(FIXED, extensions=extensions))
    assert_follows_reshape(mo.load_model(FIXED).apply(*extensions).optimize())


def test_so_does_its_ir_when_it_is_converted_again(tmp_path):
    mo.convert_model(FIXED).save(tmp_path / "m.xml")
    assert_follows_reshape(mo.convert_model(tmp_path / "m.xml"))


def test_static_shape_folds_the_sizes():
    assert "ShapeOf" not in layers(mo.convert_model(FIXED, static_shape=True))


def test_a_model_that_needs_its_numbers_gets_them():
    converted = mo.convert_model(onnx_model("(float[2,1,3] x) => (y) { s = Squeeze(x)  y = Transpose(s) }"))
    assert converted.graph.results[0].inputs[0].shape == (3, 2)


def test_a_branch_that_the_fixed_sizes_rule_out_need_not_fit_them():
    text = """(float[3] x) => (y) { n = Size(x)  single = Equal(n, one)  y = If(single) <
        then_branch = t () => (float[] a) { s = Squeeze(x, zero)  a = Unsqueeze(s, zero) },
        else_branch = e () => (float[] b) { b = Neg(x) }> }"""
    source = onnx_model(text, one=1, zero=[0])
    for converted in (mo.convert_model(source), mo.load_model(source), mo.load_model(source).optimize()):
        assert_same(CORE.compile_model(converted.to_openvino(), "CPU", EXACT)(x := noise(3))["y"], -x)


@pytest.mark.parametrize("size", ["n = Size(x)", "m = Shape(x)  n = GatherElements(m, zero)"])
def test_a_branch_that_the_fixed_sizes_rule_out_runs_after_a_reshape(size):
    text = f"""(float[3] x) => (y) {{ {size}  single = Equal(n, one)  y = If(single) <
        then_branch = t () => (float[] a) {{ s = Squeeze(x, zero)  a = Unsqueeze(s, zero) }},
        else_branch = e () => (float[] b) {{ b = Neg(x) }}> }}"""
    model = mo.convert_model(onnx_model(text, one=1, zero=[0])).to_openvino()
    for length, sign in [(3, -1), (1, 1), (4, -1)]:
        model.reshape([length])
        assert_same(CORE.compile_model(model, "CPU", EXACT)(x := noise(length))["y"], sign * x)


@pytest.mark.parametrize("size", [2, 5])
def test_arithmetic_in_a_branch_that_is_ruled_out_need_not_fit_either(size):
    text = """(float[3] x) => (y) { n = Size(x)  fits = Equal(n, size)  y = If(fits) <
        then_branch = t () => (float[] a) { a = Add(x, terms) },
        else_branch = e () => (float[] b) { b = Neg(x) }> }"""
    model = mo.convert_model(onnx_model(text, size=size, terms=(terms := noise(size, seed=1)))).to_openvino()
    assert_same(CORE.compile_model(model, "CPU", EXACT)(x := noise(3))["y"], -x)
    model.reshape([size])
    assert_same(CORE.compile_model(model, "CPU", EXACT)(x := noise(size))["y"], x + terms)


def test_sizes_that_do_not_fit_are_still_refused():
    for op in ("Add", "MatMul"):
        with pytest.raises(mo.Error, match=r"3 and 4|4 and 3"):
            mo.convert_model(onnx_model(f"(float[3] a, float[4] b) => (y) {{ y = {op}(a, b) }}"))


def test_users_see_the_numbers():
    seen = []

    @mo.translator("Relu")
    def relu(b, x):
        seen.append(x.shape)
        return b.Relu(x)

    look = mo.rule("Divide")(lambda b, node: seen.append(node.inputs[1].ints))
    assert_follows_reshape(mo.convert_model(FIXED, extensions=[relu, look]))
    assert seen == [(1, 4, 3), [4.0]]
    assert mo.load_model(FIXED).graph.results[0].inputs[0].shape == (1, 3)


@pytest.mark.parametrize("source", [FIXED, OPEN, TIED])
@pytest.mark.parametrize("idle", IDLE)
def test_an_idle_extension_leaves_the_bytes_as_they_are(source, idle):
    converted = mo.convert_model(source, extensions=[idle])
    assert_invariants(converted.graph)
    assert converted.to_ir() == mo.convert_model(source).to_ir()


@pytest.mark.parametrize("source", [FIXED, OPEN, TIED])
def test_so_does_going_step_by_step(source):
    model = mo.load_model(source)
    for phase in ("front", "middle", "back"):
        model.apply(*IDLE).run_phase(phase)
    assert model.to_ir() == mo.convert_model(source).to_ir()


DROP_CONCAT = mo.rule("Concat")(lambda b, node: b.Abs(node.inputs[0]))


def drop_in_a_conversion(source):
    return mo.convert_model(source, extensions=DROP_CONCAT)


def drop_in_a_step(source):
    return mo.load_model(source).apply(DROP_CONCAT).optimize()


def drop_by_hand(source):
    model = mo.load_model(source).run_phase("front")
    (concat,) = model.graph.of_type("Concat")
    model.graph.replace(concat.output, concat.inputs[0])
    return model.optimize()


def drop_while_holding_the_graph(source):
    model = mo.load_model(source)
    graph = model.graph
    assert model.apply(DROP_CONCAT).optimize().graph is graph
    return model


@pytest.mark.parametrize("drop", [drop_in_a_conversion, drop_in_a_step, drop_by_hand, drop_while_holding_the_graph])
def test_sizes_that_a_removed_op_had_forced_are_free_again(drop):
    source = onnx_model("(float[M,2] b) => (y, z) { y = Concat<axis=1>(b, w) z = Shape<end=1>(b) }", w=noise(3, 2))
    assert "ShapeOf" not in layers(mo.convert_model(source))
    assert CORE.compile_model(drop(source).to_openvino(), "CPU", EXACT)(noise(5, 2))["z"].tolist() == [5]


@pytest.mark.parametrize("is_ir", [False, True])
@pytest.mark.parametrize("kind", [tuple, list, np.array])
def test_an_input_with_a_new_shape_follows_reshape(kind, is_ir, tmp_path):
    source = onnx_model(MEAN.format("1,6,3"), one=[1])
    if is_ir:
        mo.convert_model(source).save(source := tmp_path / "m.xml")
    model = mo.load_model(source)
    model.graph.parameters[0]["shape"] = kind([1, 4, 3])
    assert_follows_reshape(model.optimize())


def test_a_value_that_follows_from_fixed_sizes_can_be_set():
    model = mo.load_model(FIXED)
    model.graph.of_type("Divide")[0].in_port(1).data.set_value(np.array([0.5]))
    got = CORE.compile_model(model.optimize().to_openvino(), "CPU", EXACT)(x := noise(1, 4, 3))
    assert_same(got["y"], np.maximum(x, 0).sum(1) * 2)


def test_a_constant_that_only_gains_an_axis_has_changed(tmp_path):
    mo.convert_model(onnx_model("(float[3] x) => (y) { y = Add(x, c) }", c=[2.0])).save(tmp_path / "m.xml")
    model = mo.load_model(tmp_path / "m.xml")
    (constant,) = model.graph.of_type("Const")
    constant["value"] = constant.value.reshape(1, 1)
    assert model.optimize().graph.results[0].inputs[0].shape == (1, 3)


@pytest.mark.parametrize("options", [{"batch": 1}, {"input_shape": [1, 4, 3]}])
def test_the_other_sizes_follow_reshape_when_the_batch_is_changed(options):
    assert_follows_reshape(mo.convert_model(onnx_model(MEAN.format("2,4,3"), one=[1]), layout="n...", **options))


def test_an_infer_function_is_given_the_fixed_sizes_and_no_stand_ins():
    seen = set()

    def infer(node):
        seen.add(tuple(shape := node.in_port(0).data.get_shape()))
        node.out_port(0).data.set_shape(shape)

    @mo.translator("Relu")
    def relu(b, x):
        return mo.Op(b.graph, {"op": "Relu", "type": "Relu", "version": "opset1", "infer": infer}).create_node([x])

    text = """(float[1,4,3] x) => (y) { r = Relu(x)  length = Shape<start = 1, end = 2>(r)
        count = Cast<to = 1>(length)  total = ReduceSum<keepdims = 0>(r, one)  y = Div(total, count) }"""
    source = onnx_model(text, one=[1])
    assert_follows_reshape(mo.convert_model(source, extensions=[relu]))
    assert seen == {(1, 4, 3)}


def test_looking_at_the_graph_costs_no_optimization():
    """Only ONNX's Reshape shows that N is not 0, so that z is a constant."""
    text = """(float[N,2] a, float[M,2] b) => (y, z) {
        c = Concat<axis = 1>(a, b)  y = Reshape(c, flat)  s = Shape<end = 1>(a)  z = Min(s, one) }"""
    source = onnx_model(text, flat=[0, -1, 2], one=[1])
    model = mo.load_model(source)
    assert len(model.graph)
    assert layers(model.optimize()) == layers(mo.convert_model(source)) == {"Concat": 1, "Reshape": 1}


@pytest.mark.parametrize(
    ("body", "weights"),
    [
        ("y = Expand(x, target)", {"target": [2, 4]}),
        ("y = Mul(x, ones)", {"ones": np.ones((2, 1), np.float32)}),
        ("rest, y = Split<axis = 1, num_outputs = 2>(x)", {}),
    ],
)
def test_what_does_nothing_or_is_even_only_at_the_fixed_sizes(body, weights):
    fixed, open_ = (onnx_model(f"(float[{shape}] x) => (y) {{ {body} }}", 18, **weights) for shape in ("2,4", "N,C"))
    model, feed = mo.convert_model(fixed).to_openvino(), {"x": noise(1, 5 if "Split" in body else 4)}
    model.reshape(list(feed["x"].shape))
    assert_same(CORE.compile_model(model, "CPU", EXACT)(feed)["y"], onnxruntime_answers(open_, feed)["y"])
