"""Names, signatures, options, the places of weights, and refusals."""

import io
import subprocess
import sys

import flatbuffers
import numpy as np
import pytest
from flatbuffers import flexbuffers

import mo
from mo.error import Error, InternalError
from mo.front.common.origin import Origin
from mo.front.formats import recognize
from mo.front.tflite.custom_options import decoded
from tests.front.tflite import models
from tests.front.tflite.oracle import assert_close, convert, runtime_answers
from tests.front.tflite.writer import Subgraph, grid, write_table
from tests.oracles import layers, noise, read_ir


def names(converted):
    model = read_ir(converted)
    return [port.get_names() for port in (*model.inputs, *model.outputs)]


def unary(op="NEG", graph=None, **options):
    graph = graph or Subgraph()
    return graph.returns(graph.op(op, graph.input(shape=(3,)), **options))


def refusal(model, **options):
    with pytest.raises(Error) as caught:
        mo.convert_model(bytes(model) if isinstance(model, Subgraph) else model, **options)
    assert not isinstance(caught.value, InternalError)
    return str(caught.value)


def test_the_content_decides_the_format(tmp_path):
    (path := tmp_path / "model.bin").write_bytes(content := bytes(models.classifier()))
    assert len({mo.convert_model(each, model_name="m").to_ir() for each in (path, content, io.BytesIO(content))}) == 1


def test_a_root_at_byte_8_is_not_taken_for_onnx():
    assert recognize(Origin(b"\x08\0\0\0TFL3")).name == "tflite"


def test_converting_imports_neither_a_framework_nor_protobuf(tmp_path):
    (path := tmp_path / "m.tflite").write_bytes(bytes(models.classifier()))
    code = f"import sys, mo; mo.convert_model({str(path)!r}).to_ir(); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"ai_edge_litert", "tensorflow", "google.protobuf", "flatbuffers"} & set(modules)


def test_ports_have_the_names_of_their_tensors_and_of_the_signature():
    both = [{"serving_default_image:0", "image"}, {"y0", "logits"}]
    assert names(convert(models.classifier())) == both
    assert names(convert(models.classifier(), input="image[1,4,4,2]", output="logits")) == both


def test_names_that_repeat_or_are_missing():
    graph = Subgraph()
    x = graph.input(shape=(3,), name="x")
    graph.table["outputs"] = [graph.op(op, x, to=graph.tensor(name=name)) for op, name in (("NEG", "x"), ("ABS", ""))]
    assert names(convert(graph.signature("f", {"a": x}, {"a": 1, "b": 2}))) == [{"x", "a"}, {"x_1"}, {"tensor_2", "b"}]


def test_a_signature_s_name_goes_before_an_inner_tensor_s():
    graph = Subgraph()
    y = graph.op("ABS", graph.op("NEG", graph.input(shape=(3,)), to=graph.tensor(name="logits")))
    assert names(convert(graph.returns(y).signature("f", {}, {"logits": y}), output="logits"))[1] == {"y0", "logits"}


def test_an_output_that_is_listed_twice_keeps_both_places():
    graph = Subgraph()
    y = graph.op("NEG", x := graph.input(shape=(3,)))
    got = runtime_answers(convert(graph.returns(y, y, graph.op("ABS", x))), [x := noise(3)])[0]
    assert_close(got, [-x, -x, abs(x)])


def test_a_resized_input_outdates_its_shape_signature():
    graph = changed(lambda graph: graph.table["tensors"][0].update(shape=[1, 5], shape_signature=[-1, 3]))
    assert str(read_ir(convert(graph)).input().partial_shape) == "[?,5]"


def signatures(*keys):
    graph = Subgraph()
    for key, op, part in zip(keys, ("NEG", "EXP"), (graph, graph.subgraph()), strict=True):
        unary(op, part).signature(key, {"x": 0}, {"y": 1})
    return graph


def test_a_choice_of_signature():
    assert layers(convert(signatures("encode", "serving_default"))) == {"Exp": 1}
    assert layers(convert(signatures("encode", "serving_default"), tflite_signature="encode")) == {"Negative": 1}
    assert "choose one with --tflite_signature: 'a', 'b'" in refusal(signatures("a", "b"))
    assert "no signature 'c'; it has 'a', 'b'" in refusal(signatures("a", "b"), tflite_signature="c")


def test_open_sizes_scalars_and_unknown_ranks():
    graph = Subgraph()
    inputs = graph.input(shape=(-1, 3), has_rank=True), graph.input(has_rank=True), graph.input()
    graph.returns(*(graph.op("NEG", x) for x in inputs))
    assert [str(port.partial_shape) for port in read_ir(convert(graph)).inputs] == ["[?,3]", "[]", "[...]"]


def test_cuts_a_new_batch_and_preprocessing():
    assert layers(convert(models.classifier(), input="conv", output="relu")) == {"Relu": 1}
    x = noise(3, 4, 4, 2)
    singles = runtime_answers(convert(models.classifier()), *([row[None] / 2] for row in x))
    changed = convert(models.classifier(), batch=3, scale=2, layout="image(nhwc->nchw)")
    assert_close(runtime_answers(changed, [x.transpose(0, 3, 1, 2)])[0], [np.concatenate(singles)[:, 0]])


def test_inspect():
    found = mo.inspect(bytes(models.classifier()))
    assert (found.format, found.converts, found.ops["CONV_2D"], found.weights[0].shape) == ("tflite", True, 1, [3, 64])
    assert [output.name for output in mo.inspect(bytes(models.lstm())).outputs] == ["y0"]


def test_a_user_s_translator_gets_options_and_real_values():
    graph = Subgraph()
    x, y = graph.input("int8", (2,), quantization=grid(0.5, 1)), graph.tensor("uint8", quantization=grid(0.25))
    graph.returns(graph.op("Shift", x, to=y, amount=1.5))
    assert "Shift (node 'y0')" in refusal(graph)
    shift = mo.translator("Shift", framework="tflite")(lambda b, x, *, amount: b.Add(x, amount))
    assert runtime_answers(convert(graph, extensions=[shift]), [np.int8([1, 4])])[0][0].tolist() == [6, 12]


def adding(**place):
    graph = Subgraph()
    graph.model["buffers"].append(place.pop("buffer", {}))
    return graph.returns(graph.op("ADD", graph.input(shape=(3,)), graph.tensor(shape=(3,), buffer=1, **place)))


def test_weights_beyond_4_gb(tmp_path):
    start, weights = 5 << 30, noise(3)
    with (path := tmp_path / "m.tflite").open("wb") as file:
        file.write(bytes(adding(buffer={"offset": start, "size": 12})))
        file.seek(start)  # a hole, which takes no space
        file.write(weights.tobytes())
    assert_close(runtime_answers(mo.convert_model(path), [0 * weights])[0], [weights])
    assert "it is truncated" in refusal(adding(buffer={"offset": start, "size": 12}))


def test_weights_in_another_file(tmp_path):
    def saved(location):
        graph = adding(external_buffer=7)
        graph.model["external_files"] = [{"name": location}]
        graph.model["external_buffers"] = [{"id": 7, "offset": 4, "length": 12}]
        (path := tmp_path / f"{len(location)}.tflite").write_bytes(bytes(graph))
        return path

    assert "cannot read the external data 'w.bin'" in refusal(saved("w.bin"))
    (tmp_path / "w.bin").write_bytes((weights := noise(4)).tobytes())
    assert_close(runtime_answers(mo.convert_model(saved("w.bin")), [0 * weights[1:]])[0], [weights[1:]])
    assert "outside the model's folder" in refusal(saved("../w.bin"))


def test_every_truncation_is_refused():
    content = bytes(unary()).rstrip(b"\0")
    for end in range(8, len(content) - 4, 3):
        assert "truncated" in refusal(content[:end])


def changed(change):
    change(graph := unary())
    return graph


def recursive():
    graph = unary("STABLEHLO_COMPOSITE", decomposition_subgraph_index=1)
    unary("STABLEHLO_COMPOSITE", graph.subgraph(), decomposition_subgraph_index=1)
    return graph


def nested(depth, calls):
    graphs = [first := Subgraph(), *(first.subgraph() for _ in range(depth))]
    for graph in graphs[:-1]:
        y = graph.input(shape=(3,))
        for _ in range(calls):
            y = graph.op("STABLEHLO_COMPOSITE", y, decomposition_subgraph_index=graph.index + 1)
        graph.returns(y)
    unary("NEG", graphs[-1])
    return first


def test_subgraphs_may_lie_as_deep_as_the_limit():
    assert layers(convert(nested(48, 1))) == {"Negative": 1}


def custom(name):
    code = {"builtin_code": 32, "deprecated_builtin_code": 32, "custom_code": name}
    return changed(lambda graph: graph.model["operator_codes"][0].update(code))


def quantized(weights, result):
    graph = Subgraph()
    x, stored = (
        graph.input("int8", (1, 2), quantization=grid(1)),
        graph.constant(np.int8([[1, 2]]), quantization=weights),
    )
    return graph.returns(graph.op("FULLY_CONNECTED", x, stored, None, to=graph.tensor("int8", quantization=result)))


def test_offsets_that_all_lead_to_one_table():
    builder = flatbuffers.Builder()

    def repeated(table):
        builder.StartVector(4, 2000, 4)
        for _ in range(2000):
            builder.PrependUOffsetTRelative(table)
        return builder.EndVector()

    table = write_table(builder, "", {})
    for slot in (0, 2):  # a subgraph's tensors, and the model's subgraphs
        items = repeated(table)
        builder.StartObject(3)
        builder.PrependUOffsetTRelativeSlot(slot, items, 0)
        table = builder.EndObject()
    builder.Finish(table, b"TFL3")
    assert "truncated or damaged" in refusal(bytes(builder.Output()))


def test_custom_options_that_repeat_one_long_text_stay_bytes():
    builder = flexbuffers.Builder(share_strings=True)
    builder.Add({"texts": ["a" * 1000] * 1000})
    assert list(decoded("Own", bytes(builder.Finish()))) == ["custom_options"]


def unset_variable():
    graph = Subgraph()
    return graph.returns(graph.op("READ_VARIABLE", graph.op("VAR_HANDLE", to="resource", shared_name="v")))


@pytest.mark.parametrize(
    ("model", "cause"),
    [
        (changed(lambda graph: graph.model.update(version=2)), "its schema has the version 2"),
        (changed(lambda graph: graph.table.update(outputs=[9])), "it refers to the tensor 9, and has 2"),
        (changed(lambda graph: graph.table["tensors"][0].update(type="string")), "'x0' has the type string"),
        (changed(lambda graph: graph.model["operator_codes"][0].update(builtin_code=999)), "BUILTIN_999 (node 'y0')"),
        (unary("FlexRegexReplace"), "not supported:\n  FlexRegexReplace"),
        (unary("L2_NORMALIZATION", fused_activation_function="SIGN_BIT"), "the fused activation SIGN_BIT"),
        (unary("ADD"), "its inputs or attributes do not fit the op"),
        (adding(buffer={"data": np.zeros(8, np.uint8)}), "it has 8 bytes, but f32[3] takes 12"),
        (recursive(), "the subgraph 1 calls itself"),
        (nested(49, 1), "its subgraphs are nested more than 48 deep"),
        (nested(40, 2), "its subgraphs expand to more than 1,000,000"),
        (custom("NEG"), "not supported:\n  CUSTOM_NEG"),
        (custom("State"), "not supported:\n  State"),
        (quantized(grid(1), None), "its int8 result 'y0' has no scale"),
        (quantized(grid([1, 2, 3]), grid(1)), "has 3 scales, which do not fit its axis 0"),
        (unset_variable(), "it reads the variable 'v', which nothing has set"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(model, cause):
    assert cause in refusal(model)


def test_a_file_that_only_has_the_suffix(tmp_path):
    (path := tmp_path / "m.tflite").write_bytes(b"\1" * 64)
    assert "it is not a TensorFlow Lite file" in refusal(path)
