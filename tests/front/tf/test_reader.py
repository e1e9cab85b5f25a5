"""Reading GraphDefs, and refusing what is none. These tests need no TensorFlow."""

import subprocess
import sys

import numpy as np
import pytest

import mo
from mo.error import Error, InternalError
from mo.front.common.origin import Origin
from mo.front.tf.reader import read_tf
from tests.front.tf.text import answers, binary, convert, names, node, placeholder, stored, weights
from tests.oracles import assert_same, layers, noise, onnx_model

X = placeholder("x", [-1, 4])
RELU = X + node("y", "Relu", "x")


@pytest.mark.parametrize(
    ("dtype", "values", "want"),
    [
        ("FLOAT", "float_val: [1, 2, 3, 4]", [1, 2, 3, 4]),
        ("FLOAT", "float_val: 2", [2, 2, 2, 2]),
        ("FLOAT", "float_val: [1, 2]", [1, 2, 2, 2]),
        ("FLOAT", "", [0, 0, 0, 0]),
        ("HALF", "half_val: [15360, 49152]", [1, -2, -2, -2]),
        ("BFLOAT16", "half_val: 16256", [1, 1, 1, 1]),
        ("DOUBLE", "double_val: 0.5", [0.5] * 4),
        ("INT8", "int_val: [-3, 4]", [-3, 4, 4, 4]),
        ("INT64", "int64_val: -7", [-7] * 4),
        ("BOOL", "bool_val: [true, false]", [1, 0, 0, 0]),
        ("UINT8", r'tensor_content: "\001\002\003\377"', [1, 2, 3, 255]),
    ],
)
def test_every_encoding_of_a_constant(dtype, values, want):
    graph = X + stored("c", [4], values, dtype=dtype) + node("f", "Cast", "c", DstT="type: DT_FLOAT")
    got = answers(convert(graph + node("y", "AddV2", "x", "f")), {"x:0": np.zeros((1, 4), np.float32)})
    assert_same(got["y:0"], np.array([want], np.float32))


@pytest.mark.parametrize("rows", [600, 5000])
def test_a_long_list_of_floats_that_stops_short(rows):
    listed = noise(500)
    graph = X + stored("c", [rows, 4], f"float_val: {listed.tolist()}") + node("y", "AddV2", "x", "c")
    got = answers(convert(graph), {"x:0": np.zeros((1, 4), np.float32)})
    assert_same(got["y:0"], np.pad(listed, (0, rows * 4 - 500), "edge").reshape(rows, 4))


def test_one_value_that_fills_a_huge_constant_is_not_spelled_out():
    graph = (
        placeholder("x", [1]) + stored("c", [30000, 30000], "float_val: 2") + node("y", "ConcatV2", "c", "c", "axis")
    )
    converted = convert(graph + stored("axis", [], "int_val: 0", dtype="INT32"))
    assert max(const.output.constant.size for const in converted.graph.of_type("Const")) <= 2


def test_weights_are_views_of_the_file(tmp_path):
    (path := tmp_path / "m.pb").write_bytes(binary(X + weights("w", noise(4, 300)) + node("y", "MatMul", "x", "w")))
    (const,) = mo.convert_model(path, compress_to_fp16=False).graph.of_type("Const")
    assert not const.output.constant.flags.writeable


def test_the_outputs_are_the_nodes_that_nothing_uses():
    graph = (
        node("Identity_1", "Identity", "halves:1", "^wait")
        + X
        + placeholder("unused_control_flow_input", [], "VARIANT")
        + stored("axis", [], "int_val: 1", dtype="INT32")
        + stored("spare", [], "float_val: 1")
        + node("halves", "Split", "axis", "x:0", num_split="i: 2")
        + node("check", "Unknown", "x")
        + node("wait", "NoOp", "^check", "^unused_control_flow_input")
        + node("Identity", "Identity", "halves")
    )
    converted, x = convert(graph), noise(3, 4)
    assert names(converted) == (["x:0"], ["Identity:0", "Identity_1:0"])
    assert converted.graph.graph["layout"] == "NHWC"
    assert_same(answers(converted, {"x:0": x})["Identity_1:0"], x[:, 2:])


def test_an_empty_shape_meant_any_shape_in_early_versions():
    for version, shape in ((21, None), (22, ())):
        graph = binary(placeholder("x", []) + node("y", "Relu", "x") + f"versions {{ producer: {version} }}")
        assert read_tf(Origin(graph)).inputs[0].shape == shape


def test_a_slice_that_is_always_empty_keeps_its_other_sizes():
    bounds = "".join(
        stored(name, [2], f"int_val: {values}", dtype="INT32") for name, values in [("a", [0, 0]), ("b", [1, 1])]
    )
    graph = placeholder("x", [-1, -1]) + bounds + node("y", "StridedSlice", "x", "a", "a", "b", new_axis_mask="i: 2")
    assert answers(convert(graph), {"x:0": noise(2, 3)})["y:0"].shape == (0, 1, 3)


def function(name, body, result):
    signature = f'signature {{ name: "{name}" input_arg {{ name: "a" }} output_arg {{ name: "out" }} }}'
    return f'library {{ function {{ {signature} {body} ret {{ key: "out" value: "{result}" }} }} }}'


def call(name, callee, operand, **more):
    return node(name, "PartitionedCall", operand, f=f'func {{ name: "{callee}" }}', Tout="list { type: 1 }", **more)


def test_a_function_reads_outputs_by_name():
    library = function("best", node("top", "TopK", "a", kind="node_def", k="i: 2"), "top:indices:0")
    x = noise(3, 4)
    got = answers(convert(X + call("y", "best", "x") + library), {"x:0": x})
    assert_same(got["y:0"], np.argsort(-x)[:, :2].astype(np.int32))


def test_text_is_known_by_its_content_and_may_have_fields_that_are_not_read(tmp_path):
    text = "# a comment\n" + RELU.replace('op: "Relu"', 'op: "Relu" device: "/CPU:0"') + "versions { producer: 27 }"
    (path := tmp_path / "m.pbtxt").write_text(text)
    for options in ({}, {"input_model_is_text": True}):
        assert layers(mo.convert_model(path, **options)) == {"Relu": 1}


def test_a_pb_that_holds_onnx_converts(tmp_path):
    (path := tmp_path / "m.pb").write_bytes(onnx_model("(float[N] x) => (y) { y = Relu(x) }").SerializeToString())
    assert mo.convert_model(path).graph.graph["fw"] == "onnx"


def test_a_conversion_imports_neither_framework(tmp_path):
    (path := tmp_path / "m.pb").write_bytes(binary(RELU))
    script = "import sys, mo; mo.convert_model(sys.argv[1]); assert not {'tensorflow', 'onnx'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", script, path], check=True)


@pytest.mark.parametrize(
    ("graph", "message"),
    [
        (node("w", "VariableV2") + node("y", "Odd", "x", "w"), "not frozen: 'w' is a variable"),
        (placeholder("w", [], "RESOURCE") + node("y", "ReadVariableOp", "w"), "not frozen: 'w' is a variable"),
        (node("y", "Odd", "x"), r"not supported:\s+Odd \(node 'y'\)"),
        (node("y", "Relu", "z"), "'z', which nothing makes"),
        (node("y", "Relu", "x:one"), "'x:one', which nothing makes"),
        (node("x", "Relu", "x"), "two nodes are named 'x'"),
        (node("y", "Split", "x", "x"), "no valid attribute 'num_split'"),
        (node("y", "MaxPool", "x"), "do not fit the op"),
        (stored("w", [1, 4, 4], "") + node("y", "Conv2D", "x", "w"), "strides"),
        (node("y", "TopKV2", "x"), "do not fit the op"),
        (node("y", "TopK", "x", k="i: 5"), "k is 5"),
        (node("y", "TopKV2", "x", "x"), "must be a scalar"),
        (stored("c", [3], 'tensor_content: "ab"') + node("y", "Mul", "x", "c"), "2 bytes do not fit"),
        (stored("c", [1], "float_val: [1, 2]") + node("y", "Mul", "x", "c"), "2 values do not fit"),
        (stored("c", [-1], "") + node("y", "Mul", "x", "c"), "cannot have the shape"),
        (call("y", "gone", "x"), "'gone' is not in the graph's library"),
        (
            call("y", "f", "x") + function("f", call("again", "f", "a", kind="node_def"), "again:output:0"),
            "calls itself",
        ),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_graph_is_refused(graph, message):
    with pytest.raises(Error, match=message) as caught:
        convert(X + graph)
    assert not isinstance(caught.value, InternalError)


@pytest.mark.parametrize(
    ("file", "content", "given", "message"),
    [
        ("m.pbtxt", b"saved_model_schema_version: 1", "m.pbtxt", "no SavedModel"),
        ("m.index", b"\0" * 40 + bytes.fromhex("57fb808b247547db"), "m.index", "checkpoint"),
        ("m.ckpt.index", b"", "m.ckpt", "checkpoint"),
        ("m.data-00000-of-00001", b"\0" * 9, "m.data-00000-of-00001", "checkpoint"),
        ("m.h5", b"\x89HDF\r\n\x1a\n\0", "m.h5", "Keras"),
        ("m.keras", b"PK\3\4model.weights.h5", "m.keras", "Keras file that is truncated"),
        ("m.pb", binary(RELU)[:-3], "m.pb", "truncated"),
        ("m.pbtxt", RELU.encode()[:-4], "m.pbtxt", "not a GraphDef in text format"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_file_is_named_for_what_it_is(tmp_path, file, content, given, message):
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).write_bytes(content)
    with pytest.raises(Error, match=message):
        mo.convert_model(tmp_path / given)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_text_as_any_editor_saves_it(tmp_path, encoding):
    (path := tmp_path / "m.pbtxt").write_text("# modèle\n" + RELU, encoding=encoding)
    got = answers(mo.convert_model(path), {"x:0": np.float32([[-1, 2, -3, 4]])})
    assert_same(got["y:0"], np.float32([[0, 2, 0, 4]]))
