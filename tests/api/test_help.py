"""What `help`, editors and type checkers see."""

import dataclasses
import inspect
import pydoc
import re
from pathlib import Path

import pytest

import mo
from mo.front_ends import own_options
from mo.ops.catalog import built_in_ops
from mo.options import Options, legacy
from mo.options.keywords import Keywords
from mo.testing import assert_same_graph, graph_of

FUNCTIONS = ("convert_model", "load_model", "convert_folder", "verify", "inspect")


def test_the_keywords_are_the_options():
    parsed = {field.name for field in dataclasses.fields(Options)} - {"own", "output_types"}
    restated = {"data_type", "transform", "extension", "verbose"}
    assert set(Keywords.__annotations__) == {*parsed, *own_options(), *legacy.ALWAYS_ON, *legacy.NEEDLESS, *restated}


def test_each_keyword_is_described_once():
    rows = re.findall(r"^ +(\w+(?:, \w+)*)(?:  |$)", inspect.getdoc(Keywords), re.MULTILINE)
    described = [name for row in rows if row != "likewise" for name in row.split(", ")]
    assert sorted(described) == sorted(Keywords.__annotations__)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_help_shows_the_keywords(name):
    function = getattr(mo, name)
    assert function.__annotations__["options"] == "Unpack[Keywords]"
    assert set(Keywords.__annotations__) < set(inspect.signature(function).parameters)
    assert pydoc.render_doc(function).count("swaps RGB and BGR") == 1


def test_help_shows_an_op():
    b = mo.Builder(mo.Graph())
    assert list(inspect.signature(b.TopK).parameters)[:4] == ["x", "k", "axis", "mode"]
    assert "value, index, none" in pydoc.render_doc(b.TopK)
    assert "TopK" in dir(b) and mo.Builder.Einsum.__doc__
    assert hasattr(b, "TopK") and not hasattr(b, "BottomK") and not hasattr(b, "")
    for op in built_in_ops().values():
        assert op.attributes.keys() <= inspect.signature(getattr(b, op.type)).parameters.keys()


def test_inputs_may_be_given_by_name():
    by_name = graph_of(lambda b, x: b.ReduceSum(b.TopK(x, k=2, axis=0), axes=[1], keep_dims=True), x="f32[4,3]")
    assert_same_graph(
        by_name, graph_of(lambda b, x: b.ReduceSum(b.TopK(x, 2, axis=0), [1], keep_dims=True), x="f32[4,3]")
    )


def test_an_optional_input_may_be_none():
    assert_same_graph(
        graph_of(lambda b, x: b.Swish(x, None), x="f32[3]"), graph_of(lambda b, x: b.Swish(x), x="f32[3]")
    )


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        (lambda b, x: b.TopK(x, 2, k=2), "its input 'k' twice"),
        (lambda b, x: b.Slice(x, [0], [1], axes=[1]), "needs its input 'step' before 'axes'"),
        (lambda b, x: b.TopK(x), "1 input; it takes x, k"),
        (lambda b, x: b.Softmax(x, 1), r"its attributes \(axis\) are keywords"),
        (lambda b, x: b.Einsum(x, others=[x]), "its 'others' one by one"),
        (lambda b, x: b.ReduceSum(x, axis=1), "did you mean 'axes'"),
        (lambda b, x: b.Concat([x, x], axis=0), "a list cannot hold tensors"),
        (lambda b, x: b.Sofmax(x), "did you mean 'Softmax'"),
    ],
)
def test_a_wrong_call_is_explained(formula, message):
    with pytest.raises(mo.Error, match=message):
        graph_of(formula, x="f32[4,3]")


PROGRAM = """
import mo

model = mo.convert_model("m.onnx", input_shape=[1, 3], mean_values={"x": [1.0]}, compress_to_fp16=None)
b = mo.Builder(model.graph)
x = b.TopK(model.graph.parameters[0].output, k=model.inputs[0].shape, axis=1, mode="min")
mo.convert_model("m.onnx", inptu_shape=[1, 3])  # wrong
mo.load_model("m.onnx", compress_to_fp16=[1])  # wrong
mo.verify("m.onnx", mean_value=[1])  # wrong
mo.convert("m.onnx")  # wrong
b.Softmax(x, dim=1)  # wrong
b.Sofmax(x)  # wrong
b.Add(x)  # wrong
"""


def test_mypy_finds_the_mistakes_in_a_program(tmp_path, monkeypatch):
    checker = pytest.importorskip("mypy.api")
    root = Path(mo.__file__).parents[1]
    (tmp_path / "program.py").write_text(PROGRAM)
    monkeypatch.chdir(root)  # for its cache
    report, _, _ = checker.run([str(tmp_path / "program.py")])
    wrong = {number for number, line in enumerate(PROGRAM.splitlines(), 1) if line.endswith("# wrong")}
    assert set(map(int, re.findall(r"program.py:(\d+): error", report))) == wrong, report
