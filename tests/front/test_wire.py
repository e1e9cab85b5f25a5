"""Protobuf lets a list come in several runs, and a message in several pieces. The weights are their sum."""

import numpy as np
import onnx
import pytest
from google.protobuf.internal.encoder import _VarintBytes as varint

import mo
from mo.front.extractor import FrontExtractorOp
from mo.front.tf.proto import GraphDef
from tests.front.tf.text import binary, node, placeholder, stored
from tests.oracles import noise, onnx_model

# The lengths of the runs. Those of more than 1 kB are left in the file.
RUNS = [(900,), (400, 500), (890, 10), (10, 890), (10, 400, 10, 470, 10)]


def field(number, content):
    return varint(number << 3 | 2) + varint(len(content)) + content


def runs_of(values, lengths, number):
    return [field(number, run.tobytes()) for run in np.split(values, np.cumsum(lengths)[:-1])]


def weights_of(model):
    (const,) = [node for node in mo.load_model(model).graph.of_type("Const") if node.output.dims == (900,)]
    return const.output.value


@pytest.mark.parametrize("in_pieces", [False, True])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("lengths", RUNS, ids=str)
def test_onnx(lengths, dtype, in_pieces):
    values, is_double = noise(900).astype(dtype), dtype is np.float64
    head = onnx.TensorProto(dims=[900], data_type=11 if is_double else 1).SerializeToString()
    pieces = [head, *runs_of(values, lengths, 10 if is_double else 4)]
    tensor = b"".join(field(5, piece) for piece in pieces) if in_pieces else field(5, b"".join(pieces))
    attribute = onnx.AttributeProto(name="value", type=onnx.AttributeProto.TENSOR).SerializeToString() + tensor
    constant = onnx.NodeProto(op_type="Constant", output=["w"]).SerializeToString() + field(5, attribute)
    model = onnx_model(f"({'double' if is_double else 'float'}[900] x) => (y) {{ y = Add(x, w) }}")
    data = model.SerializeToString() + field(7, field(1, constant))
    parsed = onnx.ModelProto.FromString(data).graph.node[-1].attribute[0].t
    np.testing.assert_array_equal(onnx.numpy_helper.to_array(parsed), values)
    np.testing.assert_array_equal(weights_of(data), values)


def graph_def(pieces, dtype="FLOAT", op="Const"):
    """A graph that adds a tensor of 900 elements, whose message goes on with these pieces."""
    const = GraphDef.FromString(binary(stored("w", [900], "", dtype=dtype))).node[0]
    value = const.attr["value"].SerializeToString() + b"".join(field(8, piece) for piece in pieces)
    const.op = op
    const.ClearField("attr")
    entry = field(5, field(1, b"value") + field(2, value))
    return binary(placeholder("x", [900], dtype) + node("y", "Add", "x", "w")) + field(
        1, const.SerializeToString() + entry
    )


@pytest.mark.parametrize("in_pieces", [False, True])
@pytest.mark.parametrize(("dtype", "name", "number"), [(np.float32, "FLOAT", 5), (np.float64, "DOUBLE", 6)])
@pytest.mark.parametrize("lengths", RUNS, ids=str)
def test_tensorflow(lengths, dtype, name, number, in_pieces):
    runs = runs_of(values := noise(900).astype(dtype), lengths, number)
    np.testing.assert_array_equal(weights_of(graph_def(runs if in_pieces else [b"".join(runs)], name)), values)


def test_a_short_list_in_two_runs_repeats_its_last_value():
    values = noise(800)
    np.testing.assert_array_equal(
        weights_of(graph_def(runs_of(values, (400, 400), 5))), np.pad(values, (0, 100), "edge")
    )


def test_a_run_that_ends_within_an_element_is_damage():
    data = noise(900).tobytes()
    with pytest.raises(mo.Error, match="damaged"):
        mo.convert_model(graph_def([field(5, data[:1802]) + field(5, data[1802:])]))


def test_an_extractor_gets_the_list_as_the_file_has_it():
    seen = []

    class Mine(FrontExtractorOp):
        op = "Mine"

        @classmethod
        def extract(cls, node):
            seen.extend(node.pb.attr["value"].tensor.float_val)
            mo.Op.get_op_class_by_name("Const").update_node_stat(node, {"value": np.float32(seen)})

    mo.convert_model(graph_def(runs_of(noise(900), (400, 10, 490), 5), op="Mine"), extensions=[Mine])
    assert seen == noise(900).tolist()


@pytest.mark.parametrize("lengths", RUNS, ids=str)
def test_an_unpacked_list_is_read_between_other_fields(lengths):
    values, version = noise(900), b"\x18\x00"
    runs = [b"".join(b"\x2d" + value.tobytes() for value in run) for run in np.split(values, np.cumsum(lengths)[:-1])]
    np.testing.assert_array_equal(weights_of(graph_def([version.join(runs)])), values)
    with pytest.raises(mo.error.Error, match="truncated or damaged"):
        weights_of(graph_def([version.join(runs)[:-1]]))
