"""How a model's files are found and read, and the options on them."""

import json
import subprocess
import sys

import pytest

import mo
from mo.front.paddle.proto import ProgramDesc
from tests.front.paddle.recordings import FORMATS, Recording
from tests.front.paddle.writing import Writer
from tests.oracles import assert_same, compile_ir, layers, noise


@pytest.fixture(params=FORMATS)
def recording(request):
    return Recording(request.param, "prelu")


def ir_of(model):
    return mo.convert_model(model, model_name="m").to_ir()


def test_a_file_a_folder_a_prefix_and_a_pair_are_one_model(recording, tmp_path):
    path = recording.save(tmp_path, "inference")
    (tmp_path / "config.json").write_text("{}")
    ways = (path, tmp_path, tmp_path / "inference", (path, path.with_suffix(".pdiparams")))
    assert {ir_of(way) for way in ways} == {ir_of(recording.model)}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_reads_alike_after_an_editor(encoding):
    program, weights = Recording("json", "prelu").model
    edited = json.dumps(json.loads(program), indent=1).replace("\n", "\r\n").encode(encoding)
    assert ir_of((edited, weights)) == ir_of((program, weights))


@pytest.mark.parametrize("is_joined", [True, False])
def test_folders_of_paddle_1(is_joined, tmp_path):
    program, weights = Recording("pdmodel", "prelu").model
    (tmp_path / "__model__").write_bytes(program)
    stored = [
        x for x in ProgramDesc.FromString(program).blocks[0].vars if x.persistable and x.type.HasField("dense_tensor")
    ]
    rest = weights
    for variable in () if is_joined else sorted(stored, key=lambda x: x.name):
        size = 24 + 4 * variable.type.dense_tensor.tensor.dims[0]
        (tmp_path / variable.name).write_bytes(rest[:size])
        rest = rest[size:]
    if is_joined:
        (tmp_path / "__params__").write_bytes(weights)
    assert ir_of(tmp_path) == ir_of((program, weights))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (None, r"its weights are in '.*model.pdiparams', which is missing"),
        (lambda data: data[:-3], "the file ends within it, so it is truncated"),
        (lambda data: data[:30], "truncated"),
        (lambda data: data + data, "bytes follow the program's 3 tensors"),
        (lambda data: b"", "it is empty"),
        (lambda data: b"version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"),
        (lambda data: Recording("json", "products").model[1], "belongs to another model"),
    ],
)
def test_wrong_weights_are_refused(recording, change, message, tmp_path):
    weights = recording.save(tmp_path).with_suffix(".pdiparams")
    weights.write_bytes(change(weights.read_bytes())) if change else weights.unlink()
    with pytest.raises(mo.Error, match=message):
        mo.convert_model(weights.with_suffix(f".{recording.format}"))


@pytest.mark.parametrize(
    ("part", "data", "message"),
    [
        ("weights", None, "model.pdiparams', which is missing"),
        ("program", None, "but not the program 'model.json' or 'model.pdmodel'"),
        ("program", b"", r"model\.\w+': it is empty"),
        ("program", b"version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"),
    ],
)
def test_a_folder_s_faulty_file_is_named(recording, part, data, message, tmp_path):
    program = recording.save(tmp_path)
    file = program if part == "program" else program.with_suffix(".pdiparams")
    file.unlink() if data is None else file.write_bytes(data)
    with pytest.raises(mo.Error, match=message):
        mo.convert_model(tmp_path)


def test_other_json_of_the_same_name_hides_no_model(tmp_path):
    path = Recording("pdmodel", "prelu").save(tmp_path)
    path.with_suffix(".json").write_text('{"labels": []}')
    assert ir_of(tmp_path) == ir_of(path)


def test_near_misses_get_advice(recording, tmp_path):
    path = recording.save(tmp_path)
    recording.save(tmp_path, "other")
    (tmp_path / "best.pdparams").write_bytes(b"\x80\x04\x95 a pickle")
    (tmp_path / "cut").write_bytes(recording.model[0][:900])
    for model, message in {
        path.with_suffix(".pdiparams"): "only the weights",
        tmp_path / "best.pdparams": "paddle.jit.save",
        tmp_path / "cut": "truncated or damaged",
        tmp_path: "several models",
        recording.model[0]: "holds no weights",
    }.items():
        with pytest.raises(mo.Error, match=message):
            mo.convert_model(model)


def test_blocks_nested_past_the_limit_are_refused():
    w = Writer()
    w.op("if", w.input("x", [], "bool"))
    op = w.ops[-1]
    for _ in range(60):
        inner = {"#": "1.if", "A": [], "I": [], "O": []}
        op["regions"], op = [{"blocks": [{"args": [], "ops": [inner]}]}], inner
    with pytest.raises(mo.Error, match="nested more than 48 deep"):
        mo.convert_model(w.program(2))


def test_a_fusion_by_paddle_s_optimizer_is_refused():
    program, weights = Recording("pdmodel", "convolutions").model
    message = ProgramDesc.FromString(program)
    next(op for op in message.blocks[0].ops if op.type == "conv2d").attrs.add(name="fuse_activation", type=2, s="relu")
    with pytest.raises(mo.Error, match="fuse_activation set by Paddle's optimizer"):
        mo.convert_model((message.SerializeToString(), weights))


def test_an_input_that_no_translator_takes_is_refused():
    program, weights = Recording("pdmodel", "convolutions").model
    message = ProgramDesc.FromString(program)
    next(op for op in message.blocks[0].ops if op.type == "conv2d").inputs.add(parameter="Residual", arguments=["x0"])
    with pytest.raises(mo.Error, match="its conv2d has the input 'Residual'"):
        mo.convert_model((message.SerializeToString(), weights))


def test_what_paddle_1_leaves_out_has_the_value_that_it_had_there():
    def without(name, attribute, value=None):
        program, weights = Recording("pdmodel", name).model
        message = ProgramDesc.FromString(program)
        for op in message.blocks[0].ops:
            for found in [each for each in op.attrs if each.name == attribute]:
                found.i = value or 0
                if value is None:
                    op.attrs.remove(found)
        return message.SerializeToString(), weights

    assert ir_of(without("paddle_1", "quant_axis")) == ir_of(without("paddle_1", "quant_axis", 0))
    with pytest.raises(mo.Error, match="only the sorted form"):
        mo.convert_model(without("orderings", "is_sorted"))


def test_a_result_declared_as_a_vector_is_one_as_before_paddle_2_5():
    program, weights = Recording("pdmodel", "reductions").model
    message = ProgramDesc.FromString(program)
    (name,) = next(op for op in message.blocks[0].ops if op.type == "reduce_sum").outputs[0].arguments
    next(x for x in message.blocks[0].vars if x.name == name).type.dense_tensor.tensor.dims[:] = [1]
    shapes = [mo.convert_model((data, weights), output=name).graph.results[0].inputs[0].shape
              for data in (program, message.SerializeToString())]  # fmt: skip
    assert shapes == [(), (1,)]


def chain():
    w = Writer()
    x = w.op("reshape", w.op("relu", w.input("x", [1, 2, 3])), w.ints(1, 6))
    return w.program(w.op("exp", x))


def test_cutting_and_a_new_batch():
    assert set(layers(mo.convert_model(chain(), input="relu.2", output="reshape.4"))) == {"Reshape"}
    assert compile_ir(mo.convert_model(chain(), batch=4))([noise(4, 2, 3)])["y0"].shape == (4, 6)


def test_inspect(recording):
    found = mo.inspect(recording.model)
    assert (found.format, found.converts) == ("paddle", True)


def test_a_user_s_translator_serves_both_formats(recording):
    @mo.translator("maxout", framework="paddle")
    def maxout(b, x, *, groups, axis):
        return b.Multiply(x, groups)

    feed = recording.feed(0)
    assert_same(compile_ir(mo.convert_model(recording.model, extensions=[maxout]))(feed)[2], feed["x0"] * 2)


def test_converting_imports_no_framework(recording, tmp_path):
    arguments = [str(recording.save(tmp_path)), "-o", str(tmp_path)]
    code = f"import sys; from mo.cli.main import run; run({arguments!r}); print(*sys.modules)"
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "SUCCESS" in printed
    assert not {"paddle", "openvino", "onnx"} & set(printed.split())
