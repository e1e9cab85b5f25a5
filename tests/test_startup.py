"""The command's lean start changes what is loaded, and nothing else."""

import subprocess
import sys

import onnx

from tests.oracles import onnx_model


def run(code):
    return subprocess.run([sys.executable, "-c", code], check=True, capture_output=True, text=True).stdout


def test_the_rest_of_networkx_loads_when_it_is_missed():
    code = """
import sys, mo.startup
mo.startup.prepare_process()
import networkx as nx
print("networkx.algorithms" in sys.modules, list(nx.topological_sort(nx.path_graph(3, nx.DiGraph))))
"""
    assert run(code) == "False [0, 1, 2]\n"


def test_numpy_and_protobuf_are_left_as_they_are():
    code = """
import mo.startup
mo.startup.prepare_process()
import numpy
from google.protobuf.internal import python_message
print("Return a new array" in numpy.zeros.__doc__, type(python_message).__name__)
"""
    assert run(code) == "True module\n"


def test_an_extension_gets_all_of_networkx(tmp_path):
    onnx.save(onnx_model("(float[2] x) => (y) { y = Relu(x) }"), tmp_path / "m.onnx")
    (tmp_path / "uses.py").write_text(
        "from networkx import *\nfrom networkx.algorithms.dag import ancestors\nimport mo\n\n"
        "@mo.middle.passes.graph_pass()\ndef count(graph):\n    print('longest', dag_longest_path_length(graph))\n"
    )
    flags = ["-m", tmp_path / "m.onnx", "-o", tmp_path, "--extensions", tmp_path / "uses.py"]
    done = subprocess.run([sys.executable, "-m", "mo", *flags], check=True, capture_output=True, text=True)
    assert "longest 2" in done.stdout


def test_a_plain_conversion_imports_no_framework_or_runtime(tmp_path):
    onnx.save(onnx_model("(float[N] x) => (y) { y = Relu(x) }"), path := tmp_path / "m.onnx")
    code = f"""
import sys, mo
mo.convert_model({str(path)!r}).to_ir()
print([name for name in ("onnx", "onnxruntime", "openvino", "tensorflow", "mo.tools") if name in sys.modules])
"""
    assert run(code) == "[]\n"


def test_only_the_translators_of_the_models_ops_are_imported(tmp_path):
    onnx.save(onnx_model("(float[N] x) => (y) { y = Softplus(x) }"), path := tmp_path / "m.onnx")
    code = f"""
import sys, mo
mo.convert_model({str(path)!r})
print("mo.front.onnx.translators.convolution" in sys.modules, "mo.lowering.cells" in sys.modules)
"""
    assert run(code) == "False False\n"
