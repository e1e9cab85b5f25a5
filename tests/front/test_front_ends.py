"""The table of front ends, and what their records decide."""

import re
import subprocess
import sys
from collections import Counter
from importlib import import_module
from pathlib import Path

import onnx
import pytest

import mo
from mo import front_ends
from mo.front.common.source import Dialect, Input, Output, Record, Source
from mo.front.common.translators import catalog_of, translators_in
from mo.front.onnx.front_end import FRONT_END as ONNX
from mo.graph.types import F32
from mo.plugins import submodules
from tests.front.tf.text import binary, node, placeholder
from tests.oracles import layers, onnx_model

RELU = {
    "onnx": onnx_model("(float[2] x) => (y) { y = Relu(x) }"),
    "tf": binary(placeholder("x", [2]) + node("y", "Relu", "x")),
}


def relu_as(op, **where):
    return mo.translator("Relu", **where)(lambda b, x: b.make(op, x))


def ops_with(*extensions):
    return {name: set(layers(mo.convert_model(model, extensions=extensions))) for name, model in RELU.items()}


def test_every_folder_with_a_record_is_in_the_table():
    folders = {file.parent.name for file in Path(mo.__file__).parent.glob("front/*/front_end.py")}
    assert folders == {front_end.name for front_end in front_ends.front_ends()} == set(front_ends.FRONT_ENDS)


def test_converting_onnx_imports_no_other_front_end(tmp_path):
    onnx.save(RELU["onnx"], path := tmp_path / "m.onnx")
    code = (
        f"import sys; from mo.cli.main import run; run([{str(path)!r}, '-o', {str(tmp_path)!r}]); print(*sys.modules)"
    )
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "SUCCESS" in modules
    assert set(re.findall(r"\bmo\.front\.(\w+)", modules)) & set(front_ends.FRONT_ENDS) == {"onnx"}


@pytest.mark.parametrize("front_end", [x for x in front_ends.front_ends() if x.translators], ids=lambda x: x.name)
def test_no_version_of_an_op_has_two_translators(front_end):
    entries = [entry[:3] for module in submodules(front_end.translators) for entry in translators_in(module)]
    assert len(entries) == len(set(entries)) == sum(map(len, catalog_of(front_end.translators).entries.values())) > 0


@pytest.mark.parametrize("front_end", [x for x in front_ends.front_ends() if x.translators], ids=lambda x: x.name)
def test_every_function_that_is_marked_as_a_translator_is_found(front_end):
    """One is lost if its file is not loaded, or if a later function has its name."""
    files = Path(import_module(front_end.translators).__file__).parent.rglob("*.py")
    marked = Counter(
        (file.stem, name)
        for file in files
        for name in re.findall(r"(?ms)^@translator\(.*?^def (\w+)", file.read_text("utf-8"))
    )
    functions = {
        entry.function for versions in catalog_of(front_end.translators).entries.values() for entry in versions
    }
    assert marked
    assert marked <= Counter((function.__module__.rpartition(".")[2], function.__name__) for function in functions)


@pytest.mark.parametrize("front_end", [x for x in front_ends.front_ends() if x.translators], ids=lambda x: x.name)
def test_the_modules_that_spell_an_op_have_all_its_versions(front_end):
    catalog = catalog_of(front_end.translators)
    for (domain, op), versions in catalog.entries.items():
        assert [catalog.find(domain, op, entry.since) for entry in versions] == versions


def test_a_translator_serves_all_front_ends_or_the_one_that_it_names():
    assert ops_with(relu_as("Abs")) == {"onnx": {"Abs"}, "tf": {"Abs"}}
    assert ops_with(relu_as("Abs", framework="onnx")) == {"onnx": {"Abs"}, "tf": {"Relu"}}
    assert ops_with(relu_as("Exp", framework="tensorflow"), relu_as("Abs")) == {"onnx": {"Abs"}, "tf": {"Exp"}}
    with pytest.raises(mo.Error, match="framework of a translator: 'onxx' is not onnx"):
        relu_as("Abs", framework="onxx")


def test_a_translator_in_a_front_end_s_folder_serves_it_alone(tmp_path):
    (file := tmp_path / "front/tf/relu.py").parent.mkdir(parents=True)
    file.write_text("import mo\n\n@mo.translator('Relu')\ndef relu(b, x): return b.Abs(x)")
    assert ops_with(tmp_path) == ops_with(file) == {"onnx": {"Relu"}, "tf": {"Abs"}}


class Chain(Dialect):
    """A format for the tests: a list of ONNX's op names, in memory or in two files of a folder."""

    def __init__(self):
        self.front_end = CHAIN

    def find(self, record):
        return catalog_of(ONNX.translators).find("", record.op, 17)

    def attributes(self, record):
        return {}


def read_chain(origin):
    ops = origin.object or [origin.files.map(origin.path / name).tobytes().decode() for name in ("first", "second")]
    records = [Record(op, op, [f"t{i}"], [f"t{i + 1}"], None) for i, op in enumerate(ops)]
    return Source("chain", [Input("t0", F32, (2,))], [Output(f"t{len(ops)}", "y")], records, Chain())


CHAIN = front_ends.FrontEnd(
    name="chain",
    title="a chain",
    suffixes=(),
    recognizes=lambda origin: isinstance(origin.object, list) or bool(origin.path and (origin.path / "first").exists()),
    read=read_chain,
    runner=None,
)


def test_one_record_adds_a_format_of_objects_and_folders(monkeypatch, tmp_path):
    monkeypatch.setattr(front_ends, "FRONT_ENDS", (*front_ends.FRONT_ENDS, "chain"))
    monkeypatch.setitem(sys.modules, "mo.front.chain.front_end", sys.modules[__name__])
    monkeypatch.setattr(sys.modules[__name__], "FRONT_END", CHAIN, raising=False)
    (tmp_path / "first").write_text("Sin")
    (tmp_path / "second").write_text("Exp")
    assert mo.convert_model(tmp_path).to_ir() == mo.convert_model(["Sin", "Exp"], framework="chain").to_ir()
    assert set(layers(mo.convert_model(tmp_path, output="Sin"))) == {"Sin"}
    found = mo.inspect(["Sin", "Nonsense"])
    assert (found.format, found.converts, found.cut) == ("chain", False, ["t1"])


def test_only_an_ir_is_compared(tmp_path):
    onnx.save(RELU["onnx"], path := tmp_path / "m.onnx")
    with pytest.raises(mo.Error, match="it is an ONNX file, not an IR"):
        mo.diff(path, path)
