"""IRs that the runtime itself has written go through read and write, and keep their meaning."""

import re
from collections import Counter

import numpy as np
import openvino as ov
import pytest

import mo
from mo.convert import read_ir
from mo.testing import differences
from tests.oracles import CORE, assert_same, noise, onnx_model
from tests.versions import openvino_module

opset1, opset13, runtime_op = map(openvino_module, ("opset1", "opset13", "op"))
NodeFactory = openvino_module("utils.node_factory").NodeFactory
X = noise(2, 3, 4, 4)


def ints(values):
    return np.array(values, np.int64)


@pytest.fixture
def stored(tmp_path):
    def store(formula, shape=(-1, 3, 4, 4), compress=False):
        x = opset1.parameter(ov.PartialShape(shape if isinstance(shape, str) else list(shape)), np.float32, name="x")
        made = formula(x)
        model = made if isinstance(made, ov.Model) else ov.Model([made], [x])
        model.output().set_names({"y"})
        ov.save_model(model, path := tmp_path / "in.xml", compress)
        return path

    return store


def compiled(model):
    return CORE.compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})


def described(model):
    return Counter(
        (op.friendly_name, op.get_type_name(), op.type_info.version_id, str(sorted(op.rt_info)),
         str([(sorted(x.names), x.partial_shape, x.element_type, sorted(x.rt_info)) for x in op.outputs()]))
        for op in model.get_ordered_ops()
    )  # fmt: skip


def loop(x):
    state, go = opset1.parameter(x.partial_shape, np.float32), opset1.constant(np.array([True]))
    body = ov.Model([go, opset1.tanh(opset1.add(state, np.float32(1)))], [state])
    node = runtime_op.loop(opset1.constant(ints(3)), opset1.constant(np.array(True)))
    node.set_function(body)
    node.set_special_body_ports([-1, 0])
    node.set_merged_input(state, x.output(0), body.results[1].output(0))
    node.get_iter_value(body.results[1].output(0))
    node.validate_and_infer_types()
    return node


def branches(x):
    inner = [opset1.parameter(x.partial_shape, np.float32) for _ in range(2)]
    bodies = [ov.Model([opset1.reshape(op(p), opset13.shape_of(p), False)], [p])
              for op, p in zip((opset1.relu, opset1.exp), inner, strict=True)]  # fmt: skip
    node = opset13.if_op(opset1.greater(opset1.reduce_sum(x, ints([0, 1, 2, 3])), np.float32(0)).output(0))
    node.set_then_body(bodies[0])
    node.set_else_body(bodies[1])
    node.set_input(x.output(0), *inner)
    node.set_output(*(body.results[0] for body in bodies))
    return node


def packed(kind):
    def formula(x):
        weights = runtime_op.Constant(getattr(ov.Type, kind), ov.Shape([4, 8]), [i % 2 for i in range(32)])
        return opset1.matmul(x, opset1.convert(weights, np.float32), False, False)

    return formula


def upsampled(x):
    operands = map(opset1.constant, (ints([8]), np.float32([2]), ints([3])))
    attributes = {"mode": "nearest", "shape_calculation_mode": "scales", "pads_begin": [0] * 4, "pads_end": [0] * 4}
    return NodeFactory("opset4").create("Interpolate", [x, *operands], attributes)


FORMULAS = {
    "gather_1": lambda x: opset1.gather(x, ints(1), ints(1)),
    "softmax_1": lambda x: opset1.softmax(x, 2),
    "explicit_broadcast": lambda x: opset1.add(x, opset13.broadcast(noise(3), ints([3, 4, 4]), ints([0]), "explicit")),
    "interpolate_4": upsampled,
    "max_pool_8": lambda x: opset13.max_pool(x, [2, 2], [1, 1], [0, 0], [0, 0], [2, 2]).output(0),
    "avg_pool_1": lambda x: opset1.avg_pool(x, [2, 2], [1, 1], [0, 0], [2, 2], False),
    "strided_slice": lambda x: opset1.strided_slice(x, ints([0, 1]), ints([0, 3]), ints([1, 1]), [1, 0], [1, 0]),
    "no_class": lambda x: opset1.grn(x, 0.5),
    "index_out_of_range": lambda x: opset1.add(x, opset13.gather(noise(3), ints([7]), ints(0))),
    "weights": lambda x: opset1.add(opset1.matmul(x, noise(4, 5), False, False), noise(5)),
    "loop": loop,
    "if": branches,
    **{kind: packed(kind) for kind in ("u1", "u4", "i4", "nf4", "bf16", "f8e4m3")},
}


@pytest.mark.parametrize("name", FORMULAS)
def test_read_then_write_is_lossless_and_optimizing_is_right(name, stored, tmp_path):
    path = stored(FORMULAS[name], compress=True)
    original = CORE.read_model(path)
    mo.load_model(path).save(again := tmp_path / "again.xml")
    assert described(CORE.read_model(again)) == described(original)
    assert differences(read_ir(again), read_ir(path)) == []
    assert differences(mo.convert_model(path).graph, mo.convert_model(again).graph) == []
    want = compiled(original)(X)["y"]
    for model in (again, mo.convert_model(path, compress_to_fp16=False).to_openvino()):
        assert_same(compiled(model)(X)["y"], want)


def test_other_versions_have_types_of_their_own(stored):
    graph = read_ir(stored(lambda x: opset1.grn(opset1.softmax(opset1.relu(x), 1), 0.5)))
    assert [node.type for node in graph.ordered()] == ["Parameter", "Relu", "Softmax-1", "GRN", "Result"]
    assert not graph.get_op_nodes(type="Softmax")


def test_notes_layouts_and_bounds_survive(stored):
    def formula(x):
        model = ov.Model([opset1.relu(x)], [x])
        for end in (x, model.results[0]):
            end.set_layout(ov.Layout("NCHW"))
        model.set_rt_info("a & b", ["my notes", "labels"])
        return model

    model = mo.convert_model(stored(formula, "[1..8,3,2..,?]")).to_openvino()
    assert str(model.input().partial_shape) == "[1..8,3,2..,?]"
    assert {str(end.get_layout()) for end in (*model.get_parameters(), *model.results)} == {"[N,C,H,W]"}
    assert model.get_rt_info(["my notes", "labels"]).astype(str) == "a & b"


@pytest.mark.parametrize("has_port", [True, False])
def test_state_survives(has_port, stored):
    def formula(x):
        info = runtime_op.util.VariableInfo()
        info.data_shape, info.data_type, info.variable_id = x.partial_shape, ov.Type.f32, "total"
        variable = runtime_op.util.Variable(info)
        before = opset13.read_value(opset1.constant(np.zeros_like(X)), variable)
        return ov.Model(
            [opset1.result(opset1.add(before, x))], [opset13.assign(opset1.subtract(before, x), variable)], [x]
        )

    path = stored(formula, X.shape)
    if not has_port:
        path.write_text(re.sub(r'(?s)(type="Assign".*?)<output>.*?</output>', r"\1", path.read_text()))
    request = compiled(mo.convert_model(path).to_openvino()).create_infer_request()
    for step in range(3):
        assert_same(request.infer(X)["y"], (1 - step) * X)


@pytest.mark.parametrize("inner", [upsampled, branches, loop])
@pytest.mark.parametrize("how", ["option", "edit", "text"])
def test_the_file_s_sizes_are_dropped_when_an_input_changes(inner, how, stored):
    path, x = stored(lambda x: opset13.shape_of(inner(x)), X.shape), noise(1, 3, 5, 6)
    reference = CORE.read_model(path)
    reference.reshape(list(x.shape))
    if how == "text":
        path.write_text(path.read_text().replace('shape="2,3,4,4"', 'shape="1,3,5,6"', 1))
    model = mo.load_model(path, input_shape=list(x.shape) if how == "option" else None)
    if how == "edit":
        model.graph.parameters[0]["shape"] = x.shape
    assert_same(compiled(model.optimize().to_openvino())(x)["y"], compiled(reference)(x)["y"])


def test_cutting_freezing_and_preprocessing(tmp_path):
    text = "(float[1] k, float[N,3,4,4] x) => (y) { a = Tanh(x) b = Mul(a, k) y = Exp(b) }"
    mo.convert_model(onnx_model(text)).save(path := tmp_path / "in.xml")

    def run(feed, output, /, **options):
        return compiled(mo.convert_model(path, **options).to_openvino())(feed)[output]

    assert_same(run({"x": X}, "a", output="a"), np.tanh(X))
    assert_same(run({"b": X}, "y", input="b"), np.exp(X))
    assert_same(run({"x": X}, "y", freeze_placeholder_with_value="k->[2]", scale=4), np.exp(2 * np.tanh(X / 4)))


def test_strings(tmp_path):
    words = runtime_op.Constant(ov.Tensor(np.array(["a", "", "çé"])))
    ov.save_model(ov.Model([words], []), path := tmp_path / "in.xml")
    assert read_ir(path).of_type("Const")[0].value.tolist() == ["a", "", "çé"]
    assert mo.load_model(path).to_ir()[1].startswith(path.with_suffix(".bin").read_bytes())


def test_version_10_names_its_ends_after_layers(stored):
    path = stored(lambda x: opset1.relu(x, name="last"))
    path.write_text(path.read_text().replace('version="11"', 'version="10"').replace(' output_names="y"', ""))
    assert mo.convert_model(path).to_openvino().output().names == CORE.read_model(path).output().names


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("<net", '<!DOCTYPE net [<!ENTITY a "b">]><net', "DTD or entities"),
        ("</net>", "", "not well-formed"),
        ('version="11"', 'version="7"', "version 7"),
        ('<layer id="1"', '<layer id="0"', "both have the id 0"),
        ('<layer id="1"', '<layer id="one"', "not an integer"),
        ('from-layer="0"', 'from-layer="9"', "layer 9, which does not exist"),
        ('from-layer="0" from-port="0"', 'from-layer="2" from-port="2"', "cycle"),
        ('offset="0"', 'offset="4000"', "outside the 80 of the .bin"),
        ('size="80"', 'size="8"', "8 bytes do not hold f32"),
        ('shape="?,3,4,4"', 'shape="N,3,4,4"', "'N'"),
        ('shape="?,3,4,4"', 'shape="?,3,4,9"', "MatMul.*inner sizes"),
        ('element_type="f32"', 'element_type="f33"', "f33"),
    ],
)
def test_a_damaged_ir_is_refused(old, new, message, stored):
    path = stored(lambda x: opset1.matmul(x, noise(4, 5), False, False))
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(mo.Error, match=message) as caught:
        mo.convert_model(path)
    assert "Internal" not in type(caught.value).__name__


def test_missing_weights_are_named(stored):
    (path := stored(FORMULAS["weights"])).with_suffix(".bin").unlink()
    with pytest.raises(mo.Error, match=r"in\.bin"):
        mo.convert_model(path)


def test_a_tensor_is_cut_by_any_of_its_names(stored):
    def formula(x):
        (inner := opset1.tanh(x)).output(0).set_names({"first", "second"})
        return opset1.exp(inner)

    for name in ("first", "second"):
        assert_same(compiled(mo.convert_model(stored(formula), output=name).to_openvino())(X)[name], np.tanh(X))
        assert_same(compiled(mo.convert_model(stored(formula), input=name).to_openvino())({name: X})["y"], np.exp(X))
