import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from textwrap import dedent

import pytest

import mo
from mo.convert import list_passes
from mo.ops.catalog import UnknownOpError
from mo.options import Options
from tests.oracles import assert_same, compile_ir, layers, noise, onnx_model

RELU = onnx_model("(float[N,3] x) => (y) { y = Relu(x) }")
REPLACE = """
import mo

@mo.rule("Relu")
def replace(b, node):
    return b.{}(node.inputs[0])
"""


def write(folder, **files):
    for name, text in files.items():
        path = folder / f"{name.replace('__', '/')}.py"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text))
    return folder


def order_of(*extensions, **options):
    return [run.name for run in mo.convert_model(RELU, extensions=extensions, **options).runs]


def idle(name, **place):
    def function(graph):
        pass

    function.__name__ = name
    return mo.graph_pass(**place)(function)


def test_every_kind_of_source_gives_the_same_bytes(tmp_path, capsys):
    (path := tmp_path / "g.onnx").write_bytes(data := RELU.SerializeToString())
    irs = {mo.convert_model(source, model_name="g").to_ir() for source in (RELU, data, BytesIO(data), path, str(path))}
    stepwise = mo.load_model(RELU, model_name="g").run_phase("front").run_phase("middle").run_phase("back")
    assert irs == {stepwise.to_ir()}
    assert capsys.readouterr() == ("", "")


def test_a_model_is_transformed_further_and_handed_over():
    model = mo.convert_model(RELU).apply(mo.rule("Relu")(lambda b, node: b.Abs(*node.inputs)))
    assert [op.get_type_name() for op in model.to_openvino().get_ordered_ops()] == ["Parameter", "Abs", "Result"]


def test_options_hold_when_no_phase_is_run():
    model = mo.load_model(RELU, input_shape=[2, 3], scale=2)
    assert str(model.to_openvino().input().partial_shape) == "[2,3]"
    assert_same(compile_ir(model)(x := noise(2, 3))["y"], x.clip(0) / 2)


def test_a_plain_conversion_imports_nothing_for_extensions(tmp_path):
    (path := tmp_path / "g.onnx").write_bytes(RELU.SerializeToString())
    code = f"import sys, mo; mo.convert_model({str(path)!r}).to_ir(); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    unwanted = ("mo.legacy", "extensions", "mo.extending.contents", "mo.front.ir", "defusedxml")
    assert [name for name in modules if name.startswith(unwanted)] == []


@pytest.mark.parametrize(
    "line",
    [
        "from ops.shared import OP",
        "from mine.ops.shared import OP",
        "from ..ops.shared import OP",
        "import ops.shared; OP = ops.shared.OP",
        "from ops import shared; OP = shared.OP",
    ],
)
def test_the_files_of_a_folder_import_each_other(line, tmp_path):
    rule = f"import mo\n{line}\nswap = mo.rule('Relu')(lambda b, node: b.make(OP, *node.inputs))"
    shared = (
        "from __future__ import annotations\nimport dataclasses\n@dataclasses.dataclass\nclass A:\n a: int\nOP='Abs'"
    )
    folder = write(tmp_path / "mine", ops__shared=shared, back__swap=rule, front__tf__broken="1 / 0")
    paths = list(sys.path)
    model = mo.convert_model(RELU, extensions=[folder])
    assert layers(model) == {"Abs": 1}
    assert [run.phase for run in model.runs if run.name == "<lambda>"] == ["back"]
    assert sys.path == paths
    assert not [name for name in sys.modules if name.endswith("ops.shared")]


def test_conversions_in_threads_keep_their_own_extensions(tmp_path):
    ops = ["Abs", "Tanh", "Relu", "Exp"] * 4
    folders = {op: [write(tmp_path / op / "mine", middle__it=REPLACE.format(op))] * (op != "Relu") for op in ops}
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda op: layers(mo.convert_model(RELU, extensions=folders[op])), ops)
    assert list(found) == [{op: 1} for op in ops]


def test_an_entry_point(tmp_path, monkeypatch):
    write(tmp_path, installed_for_mo=REPLACE.format("Abs"))
    (info := tmp_path / "installed_for_mo-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: installed_for_mo\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[mo.extensions]\nmine = installed_for_mo\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert layers(mo.convert_model(RELU)) == {"Abs": 1}
    (info / "entry_points.txt").write_text("[mo.extensions]\nmine = not_installed_for_mo\n")
    with pytest.raises(mo.Error, match="installed extension 'mine'"):
        mo.convert_model(RELU)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x = (", r"it.py:1: SyntaxError"),
        ("\nimport absent_module", r"it.py:2: ModuleNotFoundError"),
        (REPLACE.format("Nonsense"), r"it.py:6: in the pass replace: .*node 'y' \(Relu of f32\[N,3\]\).*Nonsense"),
        ("import mo\n@mo.translator('Relu')\ndef f(b, x):\n 1 / 0", r"it.py:4: node 'y' .*ZeroDivisionError"),
        (
            "import mo\n@mo.graph_pass\ndef f(g):\n for n in g.of_type('Relu'):\n  n.absent",
            r"it.py:5: in the pass f.*node 'y'",
        ),
        (
            "import mo\n@mo.graph_pass\ndef f(g):\n g.results[0].in_port(0).disconnect()",
            r"it.py:2: in the pass f.*not connected",
        ),
        ("import mo\n@mo.rule('Relu')\ndef f(b, node):\n return 3", r"it.py:2: in the pass f.*node 'y'"),
        ("import mo\n@mo.rule\ndef f(b, node): ...", r"it.py:2: @rule takes the ops"),
    ],
)
def test_a_failure_names_its_place(text, message, tmp_path):
    with pytest.raises(mo.Error, match=message) as caught:
        mo.convert_model(RELU, extensions=[write(tmp_path, it=text) / "it.py"])
    assert type(caught.value) in (mo.Error, UnknownOpError)


def test_what_is_no_extension_is_refused(tmp_path):
    for given, message in [
        (tmp_path / "absent", "does not exist"),
        (tmp_path, "no .py file"),
        (len, "not an extension"),
    ]:
        with pytest.raises(mo.Error, match=message):
            mo.convert_model(RELU, extensions=[given])


def test_passes_run_as_early_as_they_may():
    first, late = idle("first"), idle("late", run_after="fold_batch_normalization")
    order = order_of(
        idle("last", phase="back"), late, first, idle("before", run_before=first), idle("front", phase="front")
    )
    assert order[0] == "front"
    assert order.index("before") + 1 == order.index("first") < order.index("simplify")
    assert order.index("late") == order.index("absorb") + 1 < order.index("last") < order.index("choose_fp16_weights")


def test_impossible_orders_are_refused():
    with pytest.raises(mo.Error, match=r"no order .* a, b|no order .* b, a"):
        order_of(idle("a", run_after="b"), idle("b", run_after="a"))
    with pytest.raises(mo.Error, match="did you mean 'simplify'"):
        order_of(idle("a", run_after="simplfy"))


def test_listing_disabling_dumping_and_timing(tmp_path):
    extensions = [write(tmp_path, it=REPLACE.format("Abs")) / "it.py"]
    assert "middle:\n  replace (disabled)\n" in list_passes(Options(extensions=extensions, disable_passes=["replace"]))
    assert "replace" not in order_of(*extensions, disable_passes=["replace"])
    with pytest.raises(mo.Error, match="did you mean 'replace'"):
        order_of(*extensions, disable_passes=["replase"])
    model = mo.convert_model(RELU, extensions=extensions, dump_passes=tmp_path / "dumps")
    dumps = {path.name: path.read_text() for path in (tmp_path / "dumps").iterdir()}
    assert dumps.keys() == {"00_loaded.txt", "01_middle_replace.txt"}
    assert "y = Abs(x) -> f32[N,3]\n" in dumps["01_middle_replace.txt"]
    assert "replace x1" in model.pass_times()


def test_a_user_s_op_is_not_taken_for_the_built_in_one_of_its_name():
    class Negative(mo.Op):
        @classmethod
        def infer_shape(cls, node, x):
            return x.dims

    twice = mo.rule("Relu")(lambda b, node: b.make(Negative, *b.make(Negative, *node.inputs)))
    assert mo.convert_model(RELU, extensions=[twice]).to_ir()[0].count(b'type="Negative" version="extension"') == 2


def test_what_a_translator_may_return():
    model = onnx_model("(float[N,3] x) => (y, z) { y, z = com.microsoft.Pair(x) }")
    pair = mo.translator("Pair", domain="com.microsoft")
    converted = mo.convert_model(model, extensions=pair(lambda b, x: (b.Abs(x), b.Exp(x).node)))
    assert layers(converted) == {"Abs": 1, "Exp": 1}
    with pytest.raises(mo.Error, match=r"node 'y'.*test_loading.py:\d+\) returned None"):
        mo.convert_model(model, extensions=pair(lambda b, x: None))


def test_the_later_import_paths(tmp_path):
    text = """
    from openvino.tools.mo.middle.pass_separator import MiddleFinish
    from openvino.tools.mo.middle.replacement import MiddleReplacementPattern
    from openvino.tools.mo.ops.const import Const
    from openvino.tools.mo.ops.elementwise import Mul

    class Mine(MiddleReplacementPattern): ...
    """
    assert "Mine" in order_of(write(tmp_path, middle__mine=text))


def test_sizes_that_a_removed_op_had_tied_are_free_again():
    text = "(float[N,2] a, float[M,2] b) => (y, z) { y = Concat<axis=1>(a, b) z = Shape(b) }"
    first_only = mo.rule("Concat")(lambda b, node: b.Abs(node.inputs[0]) if node.name == "y" else None)
    compiled = compile_ir(mo.convert_model(onnx_model(text), extensions=[first_only]))
    assert compiled({"a": noise(3, 2), "b": noise(5, 2)})["z"].tolist() == [5, 2]
