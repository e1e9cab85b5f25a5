"""SavedModels, MetaGraphs and checkpoints, and refusing those that are damaged. These tests need no TensorFlow."""

import subprocess
import sys

import numpy as np
import pytest

import mo
from mo.cli.main import run
from mo.error import Error, InternalError
from mo.front.tf.table import read_table
from tests.front.tf import saved
from tests.front.tf.saved import (
    DATA,
    INDEX,
    LAYER,
    SAVER,
    SERVING,
    TENSORS,
    B,
    W,
    meta_graph,
    signature,
    write_saved_model,
)
from tests.front.tf.text import answers, binary, names, node, placeholder, stored
from tests.oracles import assert_same, layers, noise

X = noise(3, 4)


def check(converted, fed="rows", result="scores"):
    assert names(converted) == ([fed], [result])
    assert_same(answers(converted, {fed: X})[result], X @ W + B)


def refusal(*model, **options):
    with pytest.raises(Error) as caught:
        mo.convert_model(*model, **options)
    assert not isinstance(caught.value, InternalError)
    return str(caught.value)


def test_a_saved_model_by_its_folder_its_file_or_the_flag(tmp_path):
    folder = write_saved_model(tmp_path, shards=2)
    check(mo.convert_model(folder))
    check(mo.convert_model(folder / "saved_model.pb"))
    check(mo.convert_model(saved_model_dir=folder))
    assert "names another model" in refusal(folder, saved_model_dir=folder / "other")


@pytest.mark.parametrize(("flags", "name"), [((), "net.v2"), (("--saved_model_dir",), "saved_model")])
def test_the_command_names_the_ir(tmp_path, monkeypatch, flags, name):
    monkeypatch.chdir(write_saved_model(tmp_path / "net.v2"))
    assert run([*flags, ".", "-o", str(tmp_path)]) == 0
    assert (tmp_path / f"{name}.xml").exists()


def test_a_saved_model_in_text_as_windows_saves_it(tmp_path):
    (write_saved_model(tmp_path) / "saved_model.pb").unlink()
    text = saved.saved_model(meta_graph(LAYER + SAVER, SERVING))
    (tmp_path / "saved_model.pbtxt").write_text(text, "utf-8-sig", newline="\r\n")
    check(mo.convert_model(tmp_path))


def test_variables_are_views_of_the_file_and_need_no_framework(tmp_path):
    script = """import sys, mo
from mo.graph.source_files import mapping_of
(const,) = mo.convert_model(sys.argv[1]).graph.of_type("Const")
assert mapping_of(const.output.constant) and not {"tensorflow", "onnx"} & set(sys.modules)"""
    graph = placeholder("x", [1]) + saved.variable("w", [9000]) + node("y", "AddV2", "x", "w")
    write_saved_model(tmp_path, meta_graph(graph, SERVING), tensors={"w": noise(9000)})
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True)


def test_more_shards_than_files_are_kept_open(tmp_path):
    tensors = {f"w{i}": noise(20000 if i > 58 else 1, seed=i) for i in range(60)}
    graph = "".join(saved.variable(name, x.shape) for name, x in tensors.items()) + placeholder("x", [1])
    graph += node("y", "ConcatV2", "x", *tensors, "axis") + stored("axis", [], "int_val: 0", dtype="INT32")
    write_saved_model(tmp_path, meta_graph(graph, SERVING), tensors=tensors, shards=60)
    got = answers(mo.convert_model(tmp_path), {"rows": X[0, :1]})["scores"]
    assert_same(got, np.concatenate([X[0, :1], *tensors.values()]))


def test_tags_choose_the_graph(tmp_path):
    other = meta_graph(placeholder("x", [2]) + node("y", "Relu", "x"), SERVING, tags=("serve", "gpu"))
    write_saved_model(tmp_path, other, meta_graph(LAYER + SAVER, SERVING))
    check(mo.convert_model(tmp_path))
    for tags in ("gpu,serve", ["serve", "gpu"]):
        assert layers(mo.convert_model(tmp_path, saved_model_tags=tags)) == {"Relu": 1}
    assert "one of 'gpu,serve', 'serve'" in refusal(tmp_path, saved_model_tags="train")


def test_a_graph_without_tags_serves(tmp_path):
    training = meta_graph(placeholder("x", [2]) + node("y", "Relu", "x"), SERVING, tags=["train"])
    write_saved_model(tmp_path, training, meta_graph(LAYER + SAVER, SERVING, tags=()))
    check(mo.convert_model(tmp_path))


def test_a_signatures_names_go_before_those_of_nodes(tmp_path):
    crossed = signature("serving_default", {"a": "b:0", "b": "a:0"}, {"sum": "difference:0", "difference": "sum:0"})
    graph = placeholder("a", [-1]) + placeholder("b", [-1]) + node("sum", "AddV2", "a", "b")
    write_saved_model(tmp_path, meta_graph(graph + node("difference", "Sub", "a", "b"), crossed))
    converted = mo.convert_model(tmp_path, input="a[4],b[1]", output="sum")
    assert_same(answers(converted, {"a": X[0], "b": X[1, :1]})["sum"], X[1, :1] - X[0])


def test_the_choice_of_a_signature(tmp_path):
    half = signature("half", {"rows": "x:0"}, {"out_10": "y", "out_2": "product:0", "rows": "y:0"})
    init = signature("__saved_model_init_op", {}, {"op": "init"})
    write_saved_model(tmp_path / "one", meta_graph(LAYER + SAVER + node("init", "NoOp"), half, init))
    assert names(mo.convert_model(tmp_path / "one")) == (["rows"], ["out_2", "out_10", "rows_out"])
    write_saved_model(tmp_path, meta_graph(LAYER + SAVER, half, SERVING.replace("serving_default", "whole")))
    assert "one of 'half', 'whole'" in refusal(tmp_path)
    check(mo.convert_model(tmp_path, saved_model_signature="whole"))


def test_cutting_by_the_names_of_the_signature_and_of_the_graph(tmp_path):
    loss = placeholder("labels", [-1, 300]) + node("loss", "Sub", "y", "labels")
    write_saved_model(tmp_path, meta_graph(LAYER + SAVER + loss, SERVING))
    check(mo.convert_model(tmp_path, input="rows[3,4]", output="scores"))
    assert names(mo.convert_model(tmp_path, output="product")) == (["rows"], ["product:0"])
    assert "name it in --input" in refusal(tmp_path, output="loss")
    assert names(mo.convert_model(tmp_path, input="rows,labels", output="loss"))[0] == ["rows", "labels"]


def test_inspect_lists_the_variables(tmp_path):
    found = mo.inspect(write_saved_model(tmp_path))
    assert found.converts and found.ops == {"MatMul": 1, "AddV2": 1}
    assert [weight.name for weight in found.weights] == ["w:0", "b:0"]
    assert [end.name for end in (*found.inputs, *found.outputs)] == ["rows", "scores"]


TRAINING = (
    node("gradients/y_grad", "Mul", "y", "product")
    + node("clipped", "Relu6", "gradients/y_grad")
    + node("step", "ApplyGradientDescent", "w", "clipped", "clipped")
    + node("b/read", "Identity", "b")
)


@pytest.mark.parametrize("name", ["model.ckpt-7", ""])
def test_a_checkpoint_by_any_of_its_names(tmp_path, name):
    saved.write_checkpoint(prefix := f"{tmp_path}/{name}", TENSORS)
    saved.write_checkpoint(tmp_path / "older", {})
    (tmp_path / f"{name}.meta").write_bytes(saved.message("MetaGraph", meta_graph(LAYER + SAVER + TRAINING)))
    (tmp_path / "checkpoint").write_text(f'model_checkpoint_path: "/moved/from/{name}"\r\n')
    for suffix in ("", ".meta", ".index", ".data-00000-of-00001"):
        check(mo.convert_model(prefix + suffix), "x:0", "y:0")
    check(mo.convert_model(tmp_path), "x:0", "y:0")
    check(mo.convert_model(input_meta_graph=f"{prefix}.meta"), "x:0", "y:0")


def test_a_graph_without_a_saver_takes_its_variables_by_their_names(tmp_path):
    saved.write_checkpoint(tmp_path / "m", {"w": W, "b": B})
    for given in ("m", "m.index", "m.data-00000-of-00001", "."):
        check(mo.convert_model(binary(LAYER), input_checkpoint=tmp_path / given), "x:0", "y:0")
    assert "--input_checkpoint" in refusal(binary(LAYER))
    assert "holds weights and no graph" in refusal(tmp_path / "m")
    assert "other.index': No such file" in refusal(binary(LAYER), input_checkpoint=tmp_path / "other")


def test_an_empty_file_at_the_prefix_is_not_the_checkpoint(tmp_path):
    saved.write_checkpoint(tmp_path / "m", {"w": W, "b": B})
    (tmp_path / "m").touch()
    check(mo.convert_model(binary(LAYER), input_checkpoint=tmp_path / "m"), "x:0", "y:0")


def test_the_parts_of_a_variable_are_found_by_their_names(tmp_path):
    parts = saved.variable("w/part_0", [4, 101]) + saved.variable("w/part_1", [4, 199])
    joined = node("w", "ConcatV2", "w/part_0", "w/part_1", "axis") + stored("axis", [], "int_val: 1", dtype="INT32")
    graph = binary(LAYER.replace(saved.variable("w", [4, 300]), parts + joined))
    saved.write_checkpoint(tmp_path / "m", {"w": W, "b": B})
    check(mo.convert_model(graph, input_checkpoint=tmp_path / "m"), "x:0", "y:0")
    saved.write_checkpoint(tmp_path / "wider", {"w": noise(4, 301), "b": B})
    assert "do not make up" in refusal(graph, input_checkpoint=tmp_path / "wider")


def test_a_variable_that_is_saved_through_a_copy(tmp_path):
    copy = saved.variable("copy", [300]) + node("value", "ReadVariableOp", "b")
    copy += node("copying", "AssignVariableOp", "copy", "value")
    copy += saved.saver({"w": "layer/kernel", "copy": "layer/bias"})
    check(mo.convert_model(write_saved_model(tmp_path, meta_graph(LAYER + copy, SERVING) + "object_graph_def {}")))
    assert "does not restore" in refusal(write_saved_model(tmp_path / "tf1", meta_graph(LAYER + copy, SERVING)))


@pytest.mark.parametrize(
    "naming",
    [
        signature("__saved_model_init_op", {}, {"op": "init"}),
        'collection_def { key: "saved_model_main_op" value { node_list { value: "init" } } }',
    ],
)
def test_a_variable_that_is_changed_as_the_model_is_loaded(tmp_path, naming):
    graph = LAYER + SAVER + node("double", "AssignAdd", "b", "b") + node("init", "NoOp", "^double")
    assert "init op sets this variable" in refusal(write_saved_model(tmp_path, meta_graph(graph, SERVING, naming)))
    assert names(mo.convert_model(tmp_path, output="product"))[1] == ["product:0"]


def test_a_variable_that_is_a_part_of_a_tensor(tmp_path):
    whole = noise(9, 300, seed=3)
    graph = placeholder("x", [-1, 4]) + saved.variable("w", [4, 300]) + node("y", "MatMul", "x", "w")
    graph += saved.saver({"w": "all"}, "9 300 2,4:-")
    write_saved_model(tmp_path, meta_graph(graph, SERVING), tensors={"all": whole})
    assert_same(answers(mo.convert_model(tmp_path), {"rows": X})["scores"], X @ whole[2:6])


def flipped(content):
    return content[:20] + bytes([content[20] ^ 1]) + content[21:]


@pytest.mark.parametrize(
    ("file", "damage", "message"),
    [
        (DATA, flipped, "checksum does not match"),
        (DATA, lambda content: content[:-1], "truncated"),
        (DATA, lambda content: b"version https://git-lfs.github.com/spec/v1", "Git LFS"),
        (DATA, None, "data-00000-of-00001': No such file"),
        (INDEX, flipped, "checksum does not match"),
        (INDEX, lambda content: content[:-1], "truncated"),
        (INDEX, None, "variables.index': No such file"),
        ("saved_model.pb", lambda content: content[:-9], "truncated"),
        ("saved_model.pb", lambda content: b"", "saved_model.pb': it is empty"),
        ("saved_model.pb", None, "saved_model.pb is missing"),
    ],
)
def test_a_damaged_or_missing_file_is_named(tmp_path, file, damage, message):
    path = write_saved_model(tmp_path) / file
    path.write_bytes(damage(path.read_bytes())) if damage else path.unlink()
    assert message in refusal(tmp_path)


@pytest.mark.parametrize(
    ("tensors", "message"),
    [({"layer/bias": B}, "has no tensor 'layer/kernel'"), (TENSORS | {"layer/kernel": W.T}, "another model's")],
)
def test_the_checkpoint_of_another_model(tmp_path, tensors, message):
    assert message in refusal(write_saved_model(tmp_path, tensors=tensors))


@pytest.mark.parametrize("given", ["", "10/variables", f"10/{INDEX}", "10/fingerprint.pb"])
def test_a_path_within_or_above_a_saved_model_leads_to_it(tmp_path, given):
    write_saved_model(tmp_path / "9")
    (write_saved_model(tmp_path / "10") / "fingerprint.pb").write_bytes(b"\x08\x01")
    assert f"give '{tmp_path / '10'}'" in refusal(tmp_path / given)


def test_a_compressed_index():
    """Snappy's elements: bytes as they stand, a copy that overlaps its own output, and one with a longer distance."""
    plain = saved.block([(b"key", b"abababababX" + b"abab")])
    elements = bytes([7 << 2]) + plain[:8] + bytes([4 << 2 | 1, 2]) + b"\0X" + bytes([3 << 2 | 2, 11, 0])
    compressed = saved.varints(len(plain)) + elements + bytes([60 << 2, 7]) + plain[-8:]
    found = read_table(np.frombuffer(saved.table(compressed, compression=1), np.uint8))
    assert {key: value.tobytes() for key, value in found.items()} == {b"key": b"abababababXabab"}


def test_a_variable_that_the_model_changes(tmp_path):
    update = (
        placeholder("training", [], "BOOL")
        + node("gate", "RefSwitch", "b", "training")
        + node("rows", "Switch", "y", "training")
        + node("update", "AssignAdd", "gate:1", "b")
        + node("updated", "Identity", "rows:1", "^update")
        + node("z", "Merge", "rows", "updated")
    )
    write_saved_model(tmp_path, meta_graph(LAYER + SAVER + update, SERVING.replace("y:0", "z:0")))
    for frozen in (None, "training->True"):
        assert "changes the variable 'b'" in refusal(tmp_path, input=frozen)
    check(mo.convert_model(tmp_path, input="training->False"))


def test_the_old_configurations_are_accepted_with_a_warning(tmp_path, capsys):
    flags = ["--transformations_config", "ssd.json", "--tensorflow_object_detection_api_pipeline_config", "p.config"]
    assert run([str(write_saved_model(tmp_path / "m")), "-o", str(tmp_path), *flags]) == 0
    assert capsys.readouterr().err.count("is not needed") == 2
