"""Reading archives: weights, names, options, and what is refused."""

import io
import json
import subprocess
import sys
import zipfile
from random import Random

import ml_dtypes
import numpy as np
import pytest

import mo
from mo.error import InternalError
from mo.graph.source_files import mapping_of
from tests.front.pytorch.archives import Program, zipped
from tests.front.pytorch.checking import check
from tests.front.pytorch.record import recorded
from tests.oracles import compile_ir, layers, noise
from tests.robustness.targets import only_refusals

WEIGHT = noise(3, 4)
GRAPH, CONFIG = "models/model.json", "data/weights/model_weights_config.json"


def classifier(batch="s0"):
    """The entries of an archive for `logits = relu(x @ WEIGHT.T).view(batch, 3)`."""
    program = Program()
    weight, x = program.weight("w", WEIGHT), program.input("x", [batch, 4])
    y = program.call(
        "aten.relu_.default", x=program.call("aten.linear.default", ([batch, 3], "float32"), input=x, weight=weight)
    )
    return program.entries(logits=program.call("aten.view.default", x=y, size=[-1 if batch == "s0" else batch, 3]))


def turn(rows):
    return [noise(rows, 4)], [np.maximum(noise(rows, 4) @ WEIGHT.T, 0)]


def test_a_conversion_imports_no_framework_and_no_unpickler_runs(tmp_path):
    entries = classifier() | {"data/sample_inputs/model.pt": b"cbuiltins\nprint\n(S'unpickled'\ntR."}
    (path := tmp_path / "renamed.bin").write_bytes(zipped(entries))
    flags = [str(path), "-o", str(tmp_path / "ir")]
    code = f"import sys; from mo.cli.main import run; run({flags!r}); print(*sys.modules)"
    words = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "SUCCESS" in words
    assert not {"torch", "sympy", "openvino", "unpickled"} & set(words)


@pytest.mark.parametrize("root", ["archive/", "my model.v2/", "models/"])
@pytest.mark.parametrize("compression", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_any_folder_name_and_compression(root, compression):
    check(zipped(classifier(), root, compression), [turn(1), turn(3)])


def test_large_weights_are_mapped_and_tied_ones_are_one(tmp_path):
    program, table = Program(), noise(600, 64)
    first, second, ids = (
        program.weight("first", table),
        program.weight("second", table),
        program.input("ids", [2], "int64"),
    )
    rows = program.call("aten.embedding.default", ([2, 64], "float32"), weight=first, indices=ids)
    (path := tmp_path / "m.pt2").write_bytes(
        program.archive(program.call("aten.linear.default", input=rows, weight=second))
    )
    converted = check(path, [([np.int64([3, 5])], [table[[3, 5]] @ table.T])])
    (stored,) = [node.value for node in converted.graph.of_type("Const") if node.value.size > 100]
    assert mapping_of(stored) is not None


@pytest.mark.parametrize(
    ("shape", "strides", "offset"), [((300, 200), (1, 300), 0), ((150, 100), (400, 2), 7), ((90, 200), (0, 1), 5)]
)
def test_a_weight_is_read_with_its_strides(shape, strides, offset):
    program, storage = Program(), noise(60010)
    y = program.call(
        "aten.add.Tensor", x=program.input("x", shape), other=program.weight("w", storage, shape, strides, offset)
    )
    wanted = np.lib.stride_tricks.as_strided(storage[offset:], shape, [4 * stride for stride in strides])
    check(program.archive(y), [([np.zeros(shape, np.float32)], [wanted])])


def test_bfloat16_weights():
    program, weight = Program(), WEIGHT.astype(ml_dtypes.bfloat16)
    widened = program.call("aten.to.dtype", (WEIGHT.shape, "float32"), x=program.weight("w", weight))
    y = program.call("aten.mul.Tensor", x=program.input("x", [3, 4]), other=widened)
    check(program.archive(y), [([WEIGHT], [WEIGHT * weight.astype(np.float32)])])


def test_only_the_greatest_size_is_a_bound():
    entries = classifier()
    entries[GRAPH]["range_constraints"] = {"s0": {"min_val": 2, "max_val": 64}, "2*s0": {"min_val": 4, "max_val": 128}}
    assert str(compile_ir(check(zipped(entries), [turn(1)])).input("x").partial_shape) == "[..64,4]"


def test_a_size_that_export_has_fixed_behind_the_user_s_back_is_a_warning():
    entries = classifier()
    entries[GRAPH]["guards_code"] = ["L['x'].size()[0] % 2 == 0", "math.trunc(L['x'].size()[0] / 3) == 3"]
    (warning,) = mo.convert_model(zipped(entries)).graph.graph["warnings"]
    assert "/ 3) == 3" in warning


def test_the_options_work_on_names_of_the_program():
    archive = zipped(classifier())
    assert set(layers(mo.convert_model(archive, output="linear_0"))) == {"MatMul"}
    assert "MatMul" not in layers(mo.convert_model(archive, input="linear_0[2,3]"))
    assert compile_ir(mo.convert_model(archive, dims="s0=5", framework="torch")).output("logits").shape == [5, 3]
    check(zipped(classifier(batch=1)), [turn(4)], batch=4)


def test_inspect_and_the_report(tmp_path):
    program = Program()
    y = program.call("aten.lgamma.default", x=program.call("aten.exp.default", x=program.input("x", [2])))
    found = mo.inspect(program.archive(y))
    assert (found.format, found.converts, found.cut) == ("pytorch", False, ["exp_0"])
    mo.report(mo.convert_model(zipped(classifier())), tmp_path / "report.html")
    assert "linear_0" in (tmp_path / "report.html").read_text()


def test_a_translator_in_an_extension_s_folder(tmp_path):
    (file := tmp_path / "front/pytorch/snake.py").parent.mkdir(parents=True)
    file.write_text(
        "import mo\n\n@mo.translator('scale', domain='mine')\ndef scale(b, x, *, by): return b.Multiply(x, by)"
    )
    program = Program()
    y = program.call("mine.scale.default", x=program.input("x", [3, 4]), by=2.0)
    check(program.archive(y), [([WEIGHT], [WEIGHT * 2])], extensions=tmp_path)


def test_an_unknown_write_is_refused_although_nothing_reads_its_result():
    program = Program()
    y = program.call("aten.exp.default", x=program.input("x", [2, 2]))
    program.call("aten.lgamma_.default", x=program.call("aten.t.default", x=y))
    with pytest.raises(mo.UnsupportedError, match=r"aten\.lgamma \(node 'lgamma__2'\)"):
        mo.convert_model(program.archive(y))


def stepping():
    """`mine.step` doubles `x` in place, and returns its negation."""
    program = Program()
    y = program.call("aten.relu.default", x=program.input("x", [3, 4]))
    entries = program.entries(program.call("mine.step.default", x=y), y)
    return entries, mo.translator("step", domain="mine")(lambda b, x: [b.Negative(x), b.Multiply(x, 2)])


@pytest.mark.parametrize("frame", ["{}", "\ufeff{}\r\n\r\n"])
def test_a_schema_tells_what_a_custom_op_writes_to(frame):
    (entries, step), y = stepping(), np.maximum(WEIGHT, 0)
    entries["extra/schemas"] = frame.format("mine::step(Tensor(a0!) self) -> Tensor").encode()
    assert not check(zipped(entries), [([WEIGHT], [-y, y * 2])], extensions=[step]).graph.graph["warnings"]


def test_a_custom_op_without_a_schema_is_a_warning():
    (warning,) = mo.convert_model(
        zipped(stepping()[0]), extensions=[mo.translator("step", domain="mine")(lambda b, x: b.Negative(x))]
    ).graph.graph["warnings"]
    assert "torch.ops.mine.step.default._schema" in warning


def test_a_random_mask_is_a_warning():
    program = Program()
    y = program.call("aten.bernoulli.p", x=program.input("x", [2]), p=0.5)
    (warning,) = mo.convert_model(program.archive(y)).graph.graph["warnings"]
    assert "eval()" in warning


def test_a_write_after_a_resize_reaches_earlier_views():
    program = Program()
    y = program.call("aten.neg.default", x=program.input("x", [3, 4]))
    row = program.call("aten.select.int", ([4], "float32"), x=y, dim=0, index=1)
    program.call("aten.relu_.default", x=program.call("aten.resize_.default", ([6], "float32"), x=y, size=[6]))
    check(program.archive(row), [([np.float32([[1, -1, 1, -1]] * 3)], [np.float32([0, 1, -1, 1])])])
    program.call("aten.resize_.default", ([20], "float32"), x=y, size=[20])
    with pytest.raises(mo.UnsupportedError, match="enlarges a tensor that shares"):
        mo.convert_model(program.archive(row))


def test_a_written_buffer_that_shares_its_memory_is_refused_by_name():
    program = Program()
    part, whole = program.weight("part", WEIGHT, [4], kind="buffer"), program.weight("whole", WEIGHT, kind="buffer")
    program.call("aten.add_.Tensor", x=part, other=program.input("x", [4]))
    with pytest.raises(mo.UnsupportedError, match="writes to 'part'"):
        mo.convert_model(program.archive(whole))


def test_training_mode_is_refused():
    program = Program()
    y = program.call("aten.dropout.default", input=program.input("x", [2]), p=0.5, train=True)
    with pytest.raises(mo.UnsupportedError, match=r"dropout_0.*model\.eval\(\)"):
        mo.convert_model(program.archive(y))


def test_many_writes_take_a_graph_of_linear_size():
    program = Program()
    y = program.call("aten.exp.default", x=program.input("x", [2, 2]))
    for _ in range(1500):
        y = program.call("aten.add_.Tensor", x=program.call("aten.alias.default", x=y), other=y)
    assert layers(mo.convert_model(program.archive(y)))["Add"] == 1500


def changed(entry, *path, to):
    entries = classifier()
    inner = entries[entry]
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = to
    return zipped(entries)


def without(name):
    return zipped({key: content for key, content in classifier().items() if key != name})


REFUSALS = {
    r"(?s)before 2\.9.*torch\.export\.save": zipped({"serialized_exported_program.json": {}}, ""),
    "pickled the weights": without(CONFIG),
    "truncated or damaged": zipped(classifier())[:-40],
    "lacks the entry 'data/weights/weight_0'": without("data/weights/weight_0"),
    "'models/model.json' is damaged": zipped(classifier()).replace(b"aten.relu_", b"aten.tanh_"),
    "not valid JSON": zipped(classifier() | {GRAPH: b"{"}),
    "version 9": changed(GRAPH, "schema_version", "major", to=9),
    "big-endian": zipped(classifier() | {"byteorder": b"big"}),
    "'w' is a sparse tensor or one of a subclass": changed(CONFIG, "config", "w", "use_pickle", to=True),
    "'w' does not fit": changed(CONFIG, "config", "w", "tensor_meta", "storage_offset", to={"as_int": 1}),
    "'w' has no data": zipped(classifier() | {"data/weights/weight_0": b""}),
    "no op's schema: step": zipped(classifier() | {"extra/schemas": b"step"}),
    "malformed": changed(GRAPH, "graph_module", "graph", "nodes", to=7),
    "AOTInductor": zipped({"data/aotinductor/model/kernel.so": b"", "archive_format": b"pt2"}),
    "TorchScript": zipped({"data.pkl": b"", "constants.pkl": b""}),
    r"(?s)checkpoint.*torch\.export\.export": zipped({"data.pkl": b""}),
}


@pytest.mark.parametrize("message", REFUSALS)
def test_a_refusal_names_its_cause(message):
    with pytest.raises(mo.Error, match=message) as caught:
        mo.convert_model(REFUSALS[message])
    assert not isinstance(caught.value, InternalError)


def test_the_text_of_a_size_is_never_executed(tmp_path):
    program = Program()
    y = program.call("aten.contiguous.default", x=program.input("x", ["u0", 2]))
    entries = program.entries(program.call("aten.relu_.default", x=y))
    size = entries[GRAPH]["graph_module"]["graph"]["tensor_values"]["x"]["sizes"][0]
    size["as_expr"] = {"expr_str": f"open({str(tmp_path / 'made')!r}, 'w')", "hint": None}
    assert layers(mo.convert_model(zipped(entries))) == {"Relu": 1}
    assert not list(tmp_path.iterdir())


def places_in(tree):
    for key, value in enumerate(tree) if isinstance(tree, list) else tree.items():
        yield tree, key
        if isinstance(value, list | dict):
            yield from places_in(value)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_malformed_programs_convert_or_are_refused():
    """The zip's checksums catch damaged bytes, so the JSON is changed before it is packed."""
    samples = [
        zipfile.ZipFile(io.BytesIO(recorded(name)[0]))
        for name in ("in_place_forms", "buffers_become_state", "branches")
    ]
    for random in map(Random, range(200)):
        sample = random.choice(samples)
        entries = {name.partition("/")[2]: sample.read(name) for name in sample.namelist()}
        entries[name] = tree = json.loads(entries[name := random.choice([GRAPH, GRAPH, GRAPH, CONFIG])])
        places = list(places_in(tree))
        (owner, key), (other, other_key) = random.choice(places), random.choice(places)
        owner[key] = random.choice([None, -1, 0, 9, 2**70, "x", [], {}, json.loads(json.dumps(other[other_key]))])
        with only_refusals():
            mo.convert_model(zipped(entries)).to_ir()
